//! `localStorage`, which may be blocked or full, and asking the browser to keep what is stored.

use crate::dom::window;
use crate::inbox;
use crossflip_app::Event;
use crossflip_library::{ProfileId, keys};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

/// Firefox asks the person, who may never answer. After this long, that counts as a refusal.
const PERSIST_PATIENCE_MS: u32 = 10_000;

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

pub fn read(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

/// The profile that this tab had before it was reloaded.
pub fn tab_profile() -> Option<ProfileId> {
    ProfileId::parse(&window().session_storage().ok()??.get_item(keys::TAB_PROFILE).ok()??)
}

/// If this fails, a reload opens the profile that was chosen last in any tab.
pub fn remember_tab_profile(profile: ProfileId) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(keys::TAB_PROFILE, &profile.to_string());
    }
}

pub fn write(key: &str, value: Option<&str>) -> Result<(), JsValue> {
    match value {
        Some(value) => storage()?.set_item(key, value),
        None => storage()?.remove_item(key),
    }
}

/// Asks the browser not to clear this page's storage, IndexedDB included, when it needs room.
pub fn ask_to_persist() {
    let answer = |is_granted| _ = inbox::dispatch(Event::Persistence { is_granted });
    spawn_local(async move {
        let _cancelled_when_dropped = Timeout::new(PERSIST_PATIENCE_MS, move || answer(false));
        answer(persist().await.is_ok_and(|is_granted| is_granted.is_truthy()));
    });
}

/// Fails where the API is missing, as on a page that is not served securely.
async fn persist() -> Result<JsValue, JsValue> {
    JsFuture::from(window().navigator().storage().persist()?).await
}
