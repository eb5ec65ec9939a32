//! The app, driven through its view by a stand-in for the browser.

mod browser;
mod coaching;
mod keyboard;
mod links;
mod monkey;
mod playing;
mod records;
mod saving;
mod workers;

/// Black wipes White out with `e3`.
const BEFORE_WIPE_OUT: &str = "f5d6c5f6e7f4g5e6";
