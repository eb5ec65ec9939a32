//! Writing the part of the address after `#`.
//!
//! Browsers refuse more than a few changes a second, as when an arrow key is held. The latest one
//! is then tried again.

use crate::dom::{later, window};
use std::cell::RefCell;
use wasm_bindgen::JsValue;
use web_sys::Url;

const RETRY_MS: i32 = 1_000;

struct Change {
    fragment: String,
    is_new_entry: bool,
}

thread_local! {
    static REFUSED: RefCell<Option<Change>> = const { RefCell::new(None) };
}

pub fn write(fragment: String, is_new_entry: bool) {
    let earlier = REFUSED.take();
    let is_new_entry = is_new_entry || earlier.as_ref().is_some_and(|change| change.is_new_entry);
    let change = Change { fragment, is_new_entry };
    if apply(&change) != Ok(true) {
        REFUSED.set(Some(change));
        if earlier.is_none() {
            later(RETRY_MS, retry);
        }
    }
}

/// The fragment that a person has just gone to. It wins over a change that was refused.
pub fn read() -> String {
    REFUSED.set(None);
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').to_owned()
}

fn retry() {
    if let Some(change) = REFUSED.take() {
        write(change.fragment, change.is_new_entry);
    }
}

/// Returns whether it took effect: one browser throws, and another silently does nothing.
fn apply(change: &Change) -> Result<bool, JsValue> {
    let (location, history) = (window().location(), window().history()?);
    let address = Url::new(&location.href()?)?;
    address.set_hash(&change.fragment);
    if change.is_new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(&address.href()))?;
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&address.href()))?;
    }
    Ok(location.hash()? == address.hash())
}
