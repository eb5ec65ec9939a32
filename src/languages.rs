//! Getting a language's file from the loader.

use crate::inbox::dispatch;
use crossflip_app::{Event, Language};
use js_sys::{Function, Promise};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

thread_local! {
    static LOADER: OnceCell<Function> = const { OnceCell::new() };
}

/// `loader` takes a language's tag, and returns a promise of its file.
pub fn install(loader: Function) {
    LOADER.with(|slot| _ = slot.set(loader));
}

pub fn load(language: Language) {
    spawn_local(async move {
        dispatch(Event::LanguageLoaded { language, file: fetch(language).await });
    });
}

async fn fetch(language: Language) -> Option<String> {
    let loader = LOADER.with(|slot| slot.get().cloned())?;
    let promise: Promise =
        loader.call1(&JsValue::NULL, &language.tag.into()).ok()?.unchecked_into();
    JsFuture::from(promise).await.ok()?.as_string()
}
