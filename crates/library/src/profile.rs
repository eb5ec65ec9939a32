//! Profiles: the people who share a browser. Each has a database and `localStorage` keys of its own.

use crate::stored::keys;
use crate::{from_stored, is_same_name, to_stored};
use crossflip_engine::{PlayerName, Step, clipped_name};
use std::fmt;

/// Names a profile for as long as it exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProfileId(pub u32);

impl ProfileId {
    /// The profile of someone who plays alone. It has what was stored before there were profiles.
    pub const FIRST: Self = Self(0);

    /// The inverse of `to_string`.
    pub fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self).filter(|id| id.to_string() == text)
    }

    /// The name of its database.
    pub fn database(self) -> String {
        if self == Self::FIRST { keys::ROOT.to_owned() } else { format!("{}-{self}", keys::ROOT) }
    }

    /// What its keys in `localStorage` begin with. No profile's prefix begins with another's.
    pub fn key_prefix(self) -> String {
        self.database() + "."
    }

    /// The full key of its entry in the list of profiles.
    pub fn key(self) -> String {
        format!("{}{self}", keys::PROFILES)
    }

    /// The value for [`keys::LAST_PROFILE`].
    pub fn to_stored(self) -> String {
        to_stored(&self.to_string())
    }
}

impl fmt::Display for ProfileId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProfileState {
    Present,
    /// Its data is untouched, so it can be restored.
    Deleted,
    /// Its data is gone. The entry stays, or the first profile would seem to be there again.
    Erased,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    pub id: ProfileId,
    pub name: PlayerName,
    /// The animal of this step of the ladder.
    pub portrait: Step,
    pub state: ProfileState,
}

impl Profile {
    /// Stands in where an entry is missing or unreadable, so that the data can still be reached.
    pub fn unnamed(id: ProfileId) -> Self {
        Self { id, name: clipped_name("?"), portrait: Step::FIRST, state: ProfileState::Present }
    }
}

/// Why a profile cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameError {
    Empty,
    Taken,
}

/// All the profiles in a browser, in the order of their names. At least one is present.
#[derive(Clone, Debug, PartialEq)]
pub struct ProfileList {
    profiles: Vec<Profile>,
    last_chosen: Option<ProfileId>,
    is_set_up: bool,
}

impl ProfileList {
    /// From the entries of `localStorage`, by full key.
    pub fn read<'a>(entries: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let (mut profiles, mut last_chosen) = (Vec::new(), None);
        for (key, value) in entries {
            if key == keys::LAST_PROFILE {
                last_chosen = from_stored(value).ok().and_then(|id: String| ProfileId::parse(&id));
            } else if let Some(id) = key.strip_prefix(keys::PROFILES).and_then(ProfileId::parse) {
                let profile = Profile::from_stored(id, value).unwrap_or(Profile::unnamed(id));
                let name = profile.name.to_lowercase();
                let place = profiles.partition_point(|it: &Profile| it.name.to_lowercase() <= name);
                profiles.insert(place, profile);
            }
        }
        let is_set_up = !profiles.is_empty();
        if profiles.iter().all(|profile| profile.id != ProfileId::FIRST) {
            profiles.push(Profile::unnamed(ProfileId::FIRST));
        }
        // Two tabs may have deleted the last two at the same moment.
        if profiles.iter().all(|profile| profile.state != ProfileState::Present) {
            let deleted = profiles.iter().position(|it| it.state == ProfileState::Deleted);
            profiles[deleted.unwrap_or(0)].state = ProfileState::Present;
        }
        Self { profiles, last_chosen, is_set_up }
    }

    /// False until the first profile has been given a name.
    pub fn is_set_up(&self) -> bool {
        self.is_set_up
    }

    /// Whether there is more than one to choose from.
    pub fn is_shared(&self) -> bool {
        self.with_state(ProfileState::Present).nth(1).is_some()
    }

    pub fn with_state(&self, state: ProfileState) -> impl Iterator<Item = &Profile> {
        self.profiles.iter().filter(move |profile| profile.state == state)
    }

    /// The profile with this id, if it is in this state.
    pub fn find(&self, id: ProfileId, state: ProfileState) -> Option<&Profile> {
        self.with_state(state).find(|profile| profile.id == id)
    }

    /// The one that a new tab opens: the one chosen last, if that is still there.
    pub fn usual(&self) -> ProfileId {
        let wanted = self.last_chosen.unwrap_or(ProfileId::FIRST);
        let any = || self.with_state(ProfileState::Present).next();
        self.find(wanted, ProfileState::Present).or_else(any).map_or(wanted, |profile| profile.id)
    }

    /// An id that no profile has ever had here, at or after `random`.
    pub fn unused_id(&self, random: u32) -> ProfileId {
        let mut id = ProfileId(random);
        while self.profiles.iter().any(|profile| profile.id == id) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }

    /// The first of the animals that the fewest people have.
    pub fn rarest_portrait(&self) -> Step {
        let present = || self.with_state(ProfileState::Present).filter(|_| self.is_set_up);
        let uses = |step: &Step| present().filter(|it| it.portrait == *step).count();
        Step::all().min_by_key(uses).unwrap_or(Step::FIRST)
    }

    /// `typed` as a name for the profile `id`.
    pub fn check_name(&self, id: ProfileId, typed: &str) -> Result<PlayerName, NameError> {
        let name = clipped_name(clipped_name(typed.trim()).trim());
        let mut others = self.with_state(ProfileState::Present).filter(|other| other.id != id);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if others.any(|other| is_same_name(&other.name, &name)) {
            Err(NameError::Taken)
        } else {
            Ok(name)
        }
    }
}
