//! The inputs that wait for the page's loop.
//!
//! Rendering can fire listeners, as when the focus moves. What they send waits here for the loop
//! that is already running.

use crossflip_app::{Event, Input};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// Handles all that is waiting, and returns whether a key was used.
type Reader = fn() -> bool;

thread_local! {
    static WAITING: RefCell<VecDeque<Input>> = const { RefCell::new(VecDeque::new()) };
    static READER: Cell<Option<Reader>> = const { Cell::new(None) };
}

pub fn set_reader(reader: Reader) {
    READER.set(Some(reader));
}

/// Hands an input to the app, and returns whether it used a key.
pub fn send(input: Input) -> bool {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(input));
    READER.get().is_some_and(|read| read())
}

/// [`send`] for an event.
pub fn dispatch(event: Event) -> bool {
    send(Input::Event(event))
}

pub fn next() -> Option<Input> {
    WAITING.with_borrow_mut(VecDeque::pop_front)
}
