//! Scrolling: to an element, to the field that is being typed in, and to where a screen was left.

use crate::dom::{document, window};
use js_sys::Array;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The parts of a screen that scroll.
const SCROLLERS: &str = "html, .column, .scroll";

/// Matches once a screen waits for no worker.
const SETTLED: &str = "[data-state]:not([data-state=thinking])";

const MOST_SCREENS: usize = 100;

/// How far down each of the [`SCROLLERS`] is, in document order.
type Offsets = Vec<i32>;

thread_local! {
    /// By the screens' addresses, the latest last.
    static SAVED: RefCell<Vec<(String, Offsets)>> = const { RefCell::new(Vec::new()) };
    static RESTORING: RefCell<Option<Offsets>> = const { RefCell::new(None) };
}

/// Remembers how far the screen that is about to be left is scrolled.
pub fn save(address: String) {
    // A screen that is left before its rows have arrived was never scrolled to its place.
    let offsets =
        RESTORING.take().unwrap_or_else(|| scrollers().map(|it| it.scroll_top()).collect());
    SAVED.with_borrow_mut(|saved| {
        saved.retain(|(known, _)| *known != address);
        if saved.len() == MOST_SCREENS {
            saved.remove(0);
        }
        saved.push((address, offsets));
    });
}

pub fn start_restoring(address: &str) {
    RESTORING.set(SAVED.with_borrow(|saved| {
        saved.iter().find(|(known, _)| known == address).map(|(_, offsets)| offsets.clone())
    }));
}

/// Called after each drawing, since a list's rows come from a worker some time after its screen.
pub fn continue_restoring() {
    let Some(offsets) = RESTORING.take() else { return };
    scrollers().zip(&offsets).for_each(|(scroller, &offset)| scroller.set_scroll_top(offset));
    if !matches!(document().query_selector(SETTLED), Ok(Some(_))) {
        RESTORING.set(Some(offsets));
    }
}

/// Once a person does something, the scrolling is theirs.
pub fn stop_restoring() {
    RESTORING.set(None);
}

fn scrollers() -> impl Iterator<Item = Element> {
    let found = document().query_selector_all(SCROLLERS).map(|list| Array::from(&list));
    found.unwrap_or_default().into_iter().map(JsCast::unchecked_into)
}

/// Scrolls the first element that matches `selector` into view.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        scroll_to(&element);
        // One that is taller than its room may now show only its end.
        if let Some(beginning) = element.first_element_child() {
            scroll_to(&beginning);
        }
    }
}

/// An on-screen keyboard comes after the focus, and takes the lower half of the window.
pub fn reveal_focused_field() {
    let is_field = |element: &Element| element.matches("input, textarea").unwrap_or(false);
    // A pinch resizes the viewport too, and whoever pinches chooses what to look at.
    let is_zoomed = window().visual_viewport().is_some_and(|viewport| viewport.scale() > 1.0);
    if let Some(field) = document().active_element().filter(|it| is_field(it) && !is_zoomed) {
        scroll_to(&field);
    }
}

fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
