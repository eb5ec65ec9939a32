//! Filling the screen with the page.

use crate::dom::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys drops the promises of these two, so a refusal would be an uncaught error.
#[wasm_bindgen]
extern "C" {
    type FullScreenTarget;

    #[wasm_bindgen(catch, method, js_name = requestFullscreen)]
    fn enter(this: &FullScreenTarget) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, method, js_name = exitFullscreen)]
    fn leave(this: &FullScreenTarget) -> Result<Promise, JsValue>;
}

/// A browser may refuse, as in a frame. The page then stays as it is.
pub fn toggle() {
    let document = document();
    let change = match (document.fullscreen_element(), document.document_element()) {
        (None, Some(html)) => html.unchecked_ref::<FullScreenTarget>().enter(),
        _ => document.unchecked_ref::<FullScreenTarget>().leave(),
    };
    if let Ok(change) = change {
        spawn_local(async { _ = JsFuture::from(change).await });
    }
}
