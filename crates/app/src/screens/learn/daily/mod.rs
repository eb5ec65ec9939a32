//! The daily puzzle, with the calendar of the days that have been solved.

mod card;
mod screen;

pub use card::DailyCard;
pub use screen::{PARTS, open};

use crate::screen::Context;
use crossflip_workers::Timer;

/// Brings an event when the date changes. A timer stands still while the device sleeps, so this one
/// is set anew whenever the tab is shown again.
pub fn midnight(cx: &Context) -> Option<Timer> {
    cx.is_visible().then(|| Timer::new("midnight", cx.now().day(), cx.now().until_midnight()))
}
