//! The stored form of a [`Profile`].

use crate::stored::{StoredForm, Unreadable, from_stored, to_stored};
use crate::{Profile, ProfileId, ProfileState};
use crossflip_engine::{Step, clipped_name};
use serde::{Deserialize, Serialize};

// No name is longer than the first, so a profile can be deleted when the storage is full.
stored_enum!(StoredProfileState for ProfileState {
    Present = "present",
    Deleted = "deleted",
    Erased = "erased",
});

#[derive(Serialize, Deserialize)]
struct StoredProfile {
    name: String,
    portrait: u8,
    state: StoredProfileState,
}

impl StoredForm for StoredProfile {}

impl Profile {
    /// The value for [`ProfileId::key`].
    pub fn to_stored(&self) -> String {
        let (name, portrait) = (self.name.to_string(), self.portrait.number());
        to_stored(&StoredProfile { name, portrait, state: self.state.into() })
    }

    /// The inverse of [`to_stored`](Self::to_stored).
    pub fn from_stored(id: ProfileId, value: &str) -> Result<Self, Unreadable> {
        let StoredProfile { name, portrait, state } = from_stored(value)?;
        let (name, portrait) = (clipped_name(&name), Step::nearest(portrait));
        Ok(Self { id, name, portrait, state: state.into() })
    }
}
