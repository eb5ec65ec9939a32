//! The stored form of a [`ReviewAllLease`].

use super::envelope::{Unreadable, from_stored, to_stored};
use crate::ReviewAllLease;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct StoredLease {
    collection: Option<String>,
    tab: u32,
    is_offered: bool,
}

impl ReviewAllLease {
    pub fn to_stored(&self) -> String {
        let Self { collection, tab, is_offered } = self.clone();
        to_stored(&StoredLease { collection, tab, is_offered })
    }

    pub fn from_stored(value: &str) -> Result<Self, Unreadable> {
        let StoredLease { collection, tab, is_offered } = from_stored(value)?;
        Ok(Self { collection, tab, is_offered })
    }
}
