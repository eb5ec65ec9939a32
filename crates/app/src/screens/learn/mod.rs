//! Learn: the screens for someone who wants to get better.

pub mod hub;
pub mod lab;
pub mod puzzles;
pub mod rules;
