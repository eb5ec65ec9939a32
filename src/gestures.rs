//! Dragging, pinching and the wheel, on an element that is marked `data-pannable`.

use crate::inbox::dispatch;
use crossflip_app::Gesture;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

/// A pointer that has moved further is dragging, and its click selects nothing.
const DRAG_PIXELS: f64 = 6.0;
/// The wheel's distance that doubles the size.
const DOUBLING_PIXELS: f64 = 250.0;
const LINE_PIXELS: f64 = 30.0;

thread_local! {
    /// The element's left edge and width, and the id and place of each pointer that is down on it.
    static FRAME: Cell<(f64, f64)> = const { Cell::new((0.0, 1.0)) };
    static POINTERS: RefCell<Vec<(i32, f64)>> = const { RefCell::new(Vec::new()) };
    static DRAGGED: Cell<f64> = const { Cell::new(0.0) };
}

/// Measures the element that `event` is on, if it is such a one.
fn measure(event: &Event) -> Option<()> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest("[data-pannable]").ok()??;
    let frame = element.get_bounding_client_rect();
    FRAME.set((frame.left(), frame.width()));
    Some(())
}

fn place(event: &Event) -> f64 {
    event.unchecked_ref::<MouseEvent>().client_x().into()
}

fn report(zoom: f64, at: f64, shift: f64) {
    let (left, width) = FRAME.get();
    dispatch(crossflip_app::Event::Gesture(Gesture::new(zoom, (at - left) / width, shift / width)));
}

pub fn on_pointer_down(event: Event) {
    DRAGGED.set(0.0);
    if measure(&event).is_some() {
        let pointer = event.unchecked_ref::<PointerEvent>();
        POINTERS.with_borrow_mut(|pointers| {
            // A finger's end can go unheard, if the element under it has gone.
            pointers.retain(|_| !pointer.is_primary());
            pointers.push((pointer.pointer_id(), place(&event)));
        });
    }
}

pub fn on_pointer_up(event: Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    POINTERS.with_borrow_mut(|pointers| pointers.retain(|(known, _)| *known != id));
}

pub fn on_pointer_move(event: Event) {
    let (id, now) = (event.unchecked_ref::<PointerEvent>().pointer_id(), place(&event));
    let moved = POINTERS.with_borrow_mut(|pointers| {
        let other = pointers.iter().find(|(known, _)| *known != id).map(|(_, place)| *place);
        Some((
            std::mem::replace(&mut pointers.iter_mut().find(|(known, _)| *known == id)?.1, now),
            other,
        ))
    });
    let Some((before, other)) = moved else { return };
    DRAGGED.set(DRAGGED.get() + (now - before).abs());
    // The other finger holds its place. Fingers above each other tell no width, so there is a least one.
    let apart = |place: f64, other: f64| (place - other).abs().max(10.0 * DRAG_PIXELS);
    match other {
        Some(other) => report(apart(now, other) / apart(before, other), other, 0.0),
        None if has_dragged() => report(1.0, now, now - before),
        None => {}
    }
}

pub fn on_wheel(event: Event) {
    if measure(&event).is_some() {
        event.prevent_default();
        let wheel = event.unchecked_ref::<WheelEvent>();
        let unit =
            if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_PIXELS };
        report(
            js_sys::Math::pow(2.0, -wheel.delta_y() * unit / DOUBLING_PIXELS),
            place(&event),
            -wheel.delta_x() * unit,
        );
    }
}

pub fn has_dragged() -> bool {
    DRAGGED.get() > DRAG_PIXELS
}
