//! The browser layer.

mod protocol;
