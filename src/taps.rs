//! Telling a tap that is meant from a scroll, a long press and the second half of a double tap.
//!
//! A double tap presses a control once, unless the control is marked `data-repeatable`.

use crate::dom::{document, performance_now};
use std::cell::{Cell, RefCell};
use web_sys::{Element, MouseEvent, Touch, TouchEvent, UiEvent};

/// A finger that stays down for longer, or strays further, is not tapping.
const LONGEST_TAP_MS: f64 = 600.0;
const STRAY_PIXELS: f32 = 10.0;

/// How soon and how near the second half of a double tap comes.
const DOUBLE_TAP_MS: f64 = 500.0;
const FINGER_PIXELS: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Point {
    x: f32,
    y: f32,
    millis: f64,
    is_repeat: bool,
}

thread_local! {
    /// Where the one finger that may be tapping came down.
    static FINGER: Cell<Option<Point>> = const { Cell::new(None) };
    static LAST_TOUCH_MS: Cell<f64> = const { Cell::new(f64::MIN) };
    /// The last tap, if it pressed a control, and that control.
    static LAST_TAP: RefCell<Option<(Point, Element)>> = const { RefCell::new(None) };
}

impl Point {
    fn new(x: i32, y: i32, event: &UiEvent) -> Self {
        Self { x: x as f32, y: y as f32, millis: event.time_stamp(), is_repeat: event.detail() > 1 }
    }

    /// `None` for a click by a key, a screen reader or a script.
    pub fn of_click(click: &MouseEvent) -> Option<Self> {
        (click.detail() > 0).then(|| Self::new(click.client_x(), click.client_y(), click))
    }

    fn of_finger(finger: &Touch, event: &TouchEvent) -> Self {
        Self::new(finger.client_x(), finger.client_y(), event)
    }

    fn follows(self, earlier: Self, pixels: f32, millis: f64) -> bool {
        let distance = (self.x - earlier.x).hypot(self.y - earlier.y);
        distance <= pixels && self.millis - earlier.millis <= millis
    }
}

pub fn note_touch_start(event: &TouchEvent) {
    let finger = event.touches().get(0).filter(|_| event.touches().length() == 1);
    FINGER.set(finger.map(|finger| Point::of_finger(&finger, event)));
}

/// Follows a finger that moves or lifts. Returns where it is, unless it has strayed.
pub fn follow_touch(event: &TouchEvent) -> Option<Point> {
    LAST_TOUCH_MS.set(performance_now());
    let (start, now) = (FINGER.take()?, Point::of_finger(&event.changed_touches().get(0)?, event));
    now.follows(start, STRAY_PIXELS, f64::INFINITY).then(|| {
        FINGER.set(Some(start));
        now
    })
}

pub fn is_long_press(lifted: Point) -> bool {
    FINGER.get().is_some_and(|start| lifted.millis - start.millis > LONGEST_TAP_MS)
}

/// Calls `press`, which returns whether it did anything, unless `tap` is the second half of a
/// double tap. A press without a `tap` comes from a key, a screen reader or a script.
pub fn unless_double_tap(tap: Option<Point>, target: &Element, press: fn(&Element) -> bool) {
    if tap.is_some_and(is_second_half) {
        return;
    }
    // Pressing may take the target out of its control.
    let control = control_of(target);
    let has_pressed = press(target);
    LAST_TAP.set(tap.filter(|_| has_pressed).map(|tap| (tap, control)));
}

pub fn forget_last_tap() {
    LAST_TAP.set(None);
}

fn is_second_half(tap: Point) -> bool {
    // The system counts a mouse's clicks, but not a finger's taps.
    let is_finger = performance_now() - LAST_TOUCH_MS.get() < DOUBLE_TAP_MS;
    let Some((first, control)) = LAST_TAP.with_borrow(Clone::clone) else { return false };
    (is_finger || tap.is_repeat)
        && tap.follows(first, FINGER_PIXELS, DOUBLE_TAP_MS)
        && !(control.has_attribute("data-repeatable") && is_at(&control, first))
}

/// A control that has moved away or been replaced leaves something else under the finger.
fn is_at(control: &Element, point: Point) -> bool {
    let there = document().element_from_point(point.x, point.y);
    there.is_some_and(|there| control.is_equal_node(Some(&control_of(&there))))
}

fn control_of(element: &Element) -> Element {
    let control = element.closest("button, [data-repeatable]").ok().flatten();
    control.unwrap_or_else(|| element.clone())
}
