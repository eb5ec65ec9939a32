//! Learn: the screens for someone who wants to get better.

pub mod course;
pub mod daily;
pub mod hub;
pub mod insights;
pub mod lab;
pub mod ladder;
pub mod lesson;
pub mod openings;
pub mod practice;
pub mod puzzles;
pub mod repertoire;
pub mod trainer;
