//! Telling a tap that is meant from a scroll, a long press and the second half of a double tap.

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
    /// The last tap, and the control that it hit.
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

/// Whether this is the second half of a double tap whose first half has put something else there,
/// or has pressed a control marked `data-once`.
pub fn is_stray(tap: Point, target: &Element) -> bool {
    let is_finger = performance_now() - LAST_TOUCH_MS.get() < DOUBLE_TAP_MS;
    // A mouse that has moved was aimed, unless the system counts its click as a second one.
    let reach = if is_finger || tap.is_repeat { FINGER_PIXELS } else { 0.0 };
    let is_stray = LAST_TAP.with_borrow(|last| {
        last.as_ref().is_some_and(|(first, hit)| {
            let there_now = || document().element_from_point(first.x, first.y);
            let has_stayed =
                || there_now().is_some_and(|there| hit.is_equal_node(Some(&control_of(&there))));
            tap.follows(*first, reach, DOUBLE_TAP_MS)
                && (hit.has_attribute("data-once") || !has_stayed())
        })
    });
    if !is_stray {
        LAST_TAP.set(Some((tap, control_of(target))));
    }
    is_stray
}

fn control_of(element: &Element) -> Element {
    let control = element.closest("button, [data-square], .graph").ok().flatten();
    control.unwrap_or_else(|| element.clone())
}
