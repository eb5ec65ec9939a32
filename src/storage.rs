//! `localStorage`, which may be blocked or full.

use crate::dom::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

/// Every entry, or `None` where storage is blocked.
pub fn read_all() -> Option<Vec<(String, String)>> {
    let storage = storage().ok()?;
    let mut entries = Vec::new();
    for index in 0..storage.length().ok()? {
        // Another tab may remove an entry meanwhile.
        let Some(key) = storage.key(index).ok()? else { continue };
        entries.extend(storage.get_item(&key).ok()?.map(|value| (key, value)));
    }
    Some(entries)
}

pub fn write(key: &str, value: Option<&str>) -> Result<(), JsValue> {
    match value {
        Some(value) => storage()?.set_item(key, value),
        None => storage()?.remove_item(key),
    }
}

/// Asks the browser not to clear this page's storage, IndexedDB included, when it needs room.
pub fn ask_to_persist() {
    // Pages that are not served securely cannot ask.
    if let Ok(request) = window().navigator().storage().persist() {
        wasm_bindgen_futures::spawn_local(async {
            _ = wasm_bindgen_futures::JsFuture::from(request).await
        });
    }
}
