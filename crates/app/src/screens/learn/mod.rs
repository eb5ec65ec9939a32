//! Learn: the screens for someone who wants to get better.

pub mod course;
pub mod hub;
pub mod lab;
pub mod ladder;
pub mod lesson;
pub mod puzzles;
