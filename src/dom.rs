//! The window, its document and its clocks.

use crossflip_library::Timestamp;
use js_sys::{Date, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Window};

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that is never put back. Workers have it too.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn performance_now() -> f64;
}

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

pub fn time_of_day() -> Timestamp {
    let now = Date::new_0();
    Timestamp::new(now.get_time() as u64, -now.get_timezone_offset() as i16)
        .with_steady(performance_now() as u64)
}

/// A timer that is never cancelled. Its closure frees itself, where a forgotten `Timeout` would leak.
pub fn later(millis: i32, act: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(act);
    let _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), millis);
}

/// On `file://`, WebKit gives a worker an origin of its own, with neither blobs nor a database.
pub fn workers_share_origin() -> bool {
    let vendor = Reflect::get(&window().navigator(), &"vendor".into()).unwrap_or_default();
    let is_webkit = vendor.as_string().is_some_and(|vendor| vendor.starts_with("Apple"));
    !(is_webkit && window().location().protocol().is_ok_and(|protocol| protocol == "file:"))
}
