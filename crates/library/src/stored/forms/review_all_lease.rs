//! The stored form of a [`ReviewAllLease`].

use crate::ReviewAllLease;
use crate::stored::{StoredForm, Unreadable, from_stored, to_stored};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct StoredLease {
    collection: Option<String>,
    tab: u32,
    is_offered: bool,
}

impl StoredForm for StoredLease {}

impl ReviewAllLease {
    /// The value for [`keys::REVIEWING`](crate::keys::REVIEWING).
    pub fn to_stored(&self) -> String {
        let Self { collection, tab, is_offered } = self.clone();
        to_stored(&StoredLease { collection, tab, is_offered })
    }

    /// The inverse of [`to_stored`](Self::to_stored).
    pub fn from_stored(value: &str) -> Result<Self, Unreadable> {
        let StoredLease { collection, tab, is_offered } = from_stored(value)?;
        Ok(Self { collection, tab, is_offered })
    }
}
