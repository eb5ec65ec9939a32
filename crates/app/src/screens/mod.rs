//! The screens, a folder each. One knows another only by its address.

pub mod games;
pub mod learn;
pub mod play;
pub mod profiles;
pub mod study;
