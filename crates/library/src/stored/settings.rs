//! The stored form of the [`Settings`].

use super::envelope::{Unreadable, from_stored, to_stored};
use crate::Settings;

impl Settings {
    pub fn to_stored(&self) -> String {
        to_stored(self)
    }

    pub fn from_stored(value: &str) -> Result<Self, Unreadable> {
        Some(from_stored(value)?).filter(Self::is_sound).ok_or(Unreadable::Damaged)
    }
}
