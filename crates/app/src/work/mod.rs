//! Jobs and timers. Nothing starts or cancels one directly: after every event each owner lists what
//! its state waits for in a [`WorkList`], and the [`Scheduler`] starts what is missing and cancels the rest.

mod list;
mod scheduler;

pub use list::{Due, Handled, Timer, Wanted, WorkList};
pub use scheduler::{FIRST_SEARCHER, Owner, Scheduler};
