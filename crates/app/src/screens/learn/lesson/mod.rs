//! One lesson: a demonstration, guided practice, three positions to solve, and an opponent to try
//! it on.

mod screen;
mod walkthrough;
mod walkthrough_view;

pub use screen::{PARTS, open};
