//! The page's few listeners, installed once. They only turn DOM events into the app's.

use crate::page::{activate, dispatch, document, window};
use crossflip_app::{Event, KeyPress};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlSelectElement, KeyboardEvent, StorageEvent};

pub fn install() -> Result<(), JsValue> {
    let (window, document) = (window(), document());
    listen(&document, "click", on_click)?;
    listen(&document, "change", on_change)?;
    listen(&document, "keydown", on_key)?;
    listen(&document, "close", |event| {
        // The event comes a moment after the closing, when the next sheet may be open already.
        if target(&event).is_some_and(|dialog| !dialog.has_attribute("open")) {
            dispatch(Event::DialogDismissed);
        }
    })?;
    listen(&document, "visibilitychange", |_| {
        dispatch(Event::VisibilityChanged { visible: !crate::page::document().hidden() });
    })?;
    listen(&window, "hashchange", |_| {
        let hash = crate::page::window().location().hash().unwrap_or_default();
        dispatch(Event::FragmentChanged(hash.trim_start_matches('#').to_owned()));
    })?;
    listen(&window, "storage", |event| {
        let event: StorageEvent = event.unchecked_into();
        if let Some(key) = event.key() {
            dispatch(Event::StoredElsewhere { key, value: event.new_value() });
        }
    })
}

/// Listens in the capture phase, which also hears events that do not bubble.
fn listen(target: &EventTarget, kind: &str, handler: fn(web_sys::Event)) -> Result<(), JsValue> {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(handler).into_js_value();
    target.add_event_listener_with_callback_and_bool(kind, listener.unchecked_ref(), true)
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is_within(event: &web_sys::Event, selector: &str) -> bool {
    target(event).is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

fn on_click(event: web_sys::Event) {
    match target(&event) {
        // The sheet fills the dialog, so a click on the dialog itself is on its backdrop.
        Some(element) if element.tag_name() == "DIALOG" => {
            dispatch(Event::DialogDismissed);
        }
        Some(element) if !is_within(&event, "select") => activate(&element),
        _ => {}
    }
}

fn on_change(event: web_sys::Event) {
    let menu = target(&event).and_then(|element| element.dyn_into::<HtmlSelectElement>().ok());
    if let Some(option) = menu.and_then(|menu| menu.item(menu.selected_index() as u32)) {
        activate(&option);
    }
}

fn on_key(event: web_sys::Event) {
    let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
    let is_modifier = ["Shift", "Control", "Meta", "CapsLock"].contains(&press.key().as_str());
    if is_modifier || press.alt_key() || is_within(&event, "input, textarea, select") {
        return;
    }
    let was_used = dispatch(Event::Key(KeyPress {
        key: press.key(),
        control: press.ctrl_key() || press.meta_key(),
        shift: press.shift_key(),
        on_board: is_within(&event, "[data-square]"),
    }));
    if was_used {
        event.prevent_default();
    }
}
