//! The events that wait for the page's loop.
//!
//! Rendering can fire listeners, as when the focus moves. What they send waits here for the loop
//! that is already running.

use crossflip_app::Event;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// Handles all that is waiting, and returns whether a key was used.
type Reader = fn() -> bool;

thread_local! {
    static WAITING: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
    static READER: Cell<Option<Reader>> = const { Cell::new(None) };
}

pub fn set_reader(reader: Reader) {
    READER.set(Some(reader));
}

/// Hands an event to the app, and returns whether it used a key.
pub fn dispatch(event: Event) -> bool {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(event));
    READER.get().is_some_and(|read| read())
}

pub fn next() -> Option<Event> {
    WAITING.with_borrow_mut(VecDeque::pop_front)
}
