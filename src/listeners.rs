//! The page's few listeners, installed once. They only turn DOM events into the app's.

use crate::dom::{document, window};
use crate::inbox::dispatch;
use crate::page::{self, activate};
use crate::taps::{self, Point};
use crate::{files, gestures, history, scrolling, storage};
use crossflip_app::{Event, Focus, KeyPress};
use crossflip_core::Notation;
use crossflip_library::LONGEST_NOTE_DRAFT;
use js_sys::{Array, JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, EventTarget, HtmlInputElement,
    HtmlSelectElement, KeyboardEvent, PageTransitionEvent, StorageEvent,
};

const TEXT_FIELDS: &str = "input[name], textarea[name]";

/// Marks a cell from a long press until the next touch, since a finger cannot point at it.
const HELD: &str = "data-held";

/// Longer text is handled as a file, since a text box that held it would stall the page.
const LONGEST_DRAFT: u32 = 20_000;

pub fn install(container: &Element) -> Result<(), JsValue> {
    let (window, document) = (window(), document());
    listen(&document, "touchstart", on_touch_start)?;
    listen(&document, "touchmove", |event| _ = taps::follow_touch(event.unchecked_ref()))?;
    listen(&document, "click", on_click)?;
    listen(&document, "touchend", on_touch_end)?;
    listen(&document, "pointerdown", gestures::on_pointer_down)?;
    listen(&document, "pointermove", gestures::on_pointer_move)?;
    listen(&document, "pointerup", gestures::on_pointer_up)?;
    listen(&document, "pointercancel", gestures::on_pointer_up)?;
    // One on the document could not keep the page from scrolling.
    listen(container, "wheel", gestures::on_wheel)?;
    listen(&document, "change", on_change)?;
    listen(&document, "input", on_input)?;
    listen(&document, "keydown", on_key)?;
    listen(&document, "paste", |event| {
        take_in(&event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
    })?;
    listen(&document, "dragover", |event| event.prevent_default())?;
    listen(&document, "drop", |event| {
        take_in(&event, event.unchecked_ref::<DragEvent>().data_transfer());
    })?;
    // Escape. Waiting for `close` would let the step back in the history overtake what comes next.
    listen(&document, "cancel", |event| {
        if is_within(&event, "dialog") {
            dispatch(Event::DialogDismissed);
        }
    })?;
    listen(&document, "close", |event| {
        // The event comes a moment after the closing, when the next sheet may be open already.
        if target(&event).is_some_and(|dialog| !dialog.has_attribute("open")) {
            dispatch(Event::DialogDismissed);
        }
    })?;
    listen(&document, "visibilitychange", |_| {
        dispatch(Event::VisibilityChanged { visible: !crate::dom::document().hidden() });
    })?;
    listen(&window, "popstate", |_| on_navigation(history::on_pop_state()))?;
    listen(&window, "hashchange", |_| on_navigation(history::on_hash_change()))?;
    for kind in ["pointerdown", "wheel", "keydown"] {
        listen(container, kind, |_| scrolling::stop_restoring())?;
    }
    // Whatever comes between two taps shows that they are not a double tap.
    for kind in ["keydown", "input", "paste"] {
        listen(&window, kind, |_| taps::forget_last_tap())?;
    }
    if let Some(viewport) = window.visual_viewport() {
        listen(&viewport, "resize", |_| scrolling::reveal_focused_field())?;
    }
    listen(&window, "pagehide", |_| page::leave())?;
    listen(&window, "pageshow", |event| {
        page::show();
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            dispatch(Event::Returned(storage::read_all()));
        }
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

fn on_navigation(event: Option<Event>) {
    if let Some(event) = event {
        taps::forget_last_tap();
        dispatch(event);
    }
}

fn on_click(event: web_sys::Event) {
    let Some(element) = target(&event) else { return };
    // A form is there only for its Enter key, and is sent nowhere.
    if is_within(&event, "form button") {
        event.prevent_default();
    }
    if gestures::has_dragged() && is_within(&event, "[data-pannable]") {
        return;
    }
    taps::unless_double_tap(Point::of_click(event.unchecked_ref()), &element, press);
}

/// Returns whether there was anything to press.
fn press(element: &Element) -> bool {
    // The sheet fills the dialog, so a click on the dialog itself is on its backdrop.
    if element.tag_name() == "DIALOG" {
        dispatch(Event::DialogDismissed);
        return true;
    }
    !matches!(element.closest("select"), Ok(Some(_))) && activate(element)
}

fn on_touch_start(event: web_sys::Event) {
    if let Ok(Some(cell)) = document().query_selector(&format!("[{HELD}]")) {
        _ = cell.remove_attribute(HELD);
    }
    taps::note_touch_start(event.unchecked_ref());
}

/// Plays a tapped cell at once and cancels the click. The browser would lay out the page within
/// that click's task, which together is too long for a slow phone.
fn on_touch_end(event: web_sys::Event) {
    let tap = taps::follow_touch(event.unchecked_ref()).filter(|_| event.cancelable());
    let cell = target(&event).filter(|cell| cell.has_attribute("data-square"));
    if let Some((tap, cell)) = tap.zip(cell) {
        event.prevent_default();
        if taps::is_long_press(tap) {
            _ = cell.set_attribute(HELD, "");
        } else {
            taps::unless_double_tap(Some(tap), &cell, press);
        }
    }
}

fn on_input(event: web_sys::Event) {
    let Some(element) = target(&event) else { return };
    let text = Reflect::get(&element, &"value".into()).ok().and_then(|value| value.as_string());
    if let Some((name, text)) = element.get_attribute("name").zip(text) {
        dispatch(Event::Typed { name, text });
    }
}

/// Opens what was pasted or dropped, unless it is text for the field that it landed in.
fn take_in(event: &web_sys::Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let dropped = data.files().map(|list| Array::from(&list)).unwrap_or_default();
    // Through `Reflect`, so that a huge text is not copied into the wasm's memory.
    let get_data = Reflect::get(&data, &"getData".into()).unwrap_or_default();
    let text = get_data.unchecked_into::<js_sys::Function>().call1(&data, &"text/plain".into());
    let text: JsString = text.map_or("".into(), JsCast::unchecked_into);
    // Word processors put a picture of the copied text beside it.
    let is_picture = dropped
        .iter()
        .all(|file| file.unchecked_into::<web_sys::Blob>().type_().starts_with("image/"));
    if dropped.length() > 0 && !(is_picture && text.length() > 0) {
        files::choose(dropped);
    } else if is_within(event, "[name=note]") {
        if text.length() as usize <= LONGEST_NOTE_DRAFT {
            return;
        }
        // The app refuses it, without the box having had to lay it out.
        dispatch(Event::Typed { name: "note".to_owned(), text: text.into() });
    } else if text.length() > LONGEST_DRAFT {
        files::choose(files::text_blob(&text).into_iter().collect());
    } else if is_within(event, TEXT_FIELDS) {
        return;
    } else if text.trim().length() > 0 {
        dispatch(Event::Pasted(text.into()));
    }
    event.prevent_default();
}

fn on_change(event: web_sys::Event) {
    if let Some(picker) =
        target(&event).and_then(|element| element.dyn_into::<HtmlInputElement>().ok())
        && let Some(list) = picker.files()
    {
        files::choose(Array::from(&list));
        // Otherwise choosing the same file again would be no change.
        picker.set_value("");
    }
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
    let places =
        [("[data-square]", Focus::Board), (".moves", Focus::MoveList), (".graph", Focus::Graph)];
    let was_used = dispatch(Event::Key(KeyPress {
        key: press.key(),
        control: press.ctrl_key() || press.meta_key(),
        shift: press.shift_key(),
        square: target(&event)
            .and_then(|cell| Notation::read_any_square(&cell.get_attribute("data-square")?)),
        focus: places
            .into_iter()
            .find(|(selector, _)| is_within(&event, selector))
            .map(|(_, focus)| focus)
            .unwrap_or_default(),
    }));
    if was_used {
        event.prevent_default();
    }
}
