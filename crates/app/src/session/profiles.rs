//! Which profile this tab uses, and changing the list of profiles, which all tabs share.

use super::report::SessionNews;
use super::storage::{LocalStorage, Storage};
use crate::host::Effect;
use crossflip_engine::PlayerName;
use crossflip_library::{Profile, ProfileId, ProfileList, ProfileState, Settings, keys};

pub struct Profiles {
    list: ProfileList,
    /// It never changes: another profile gets another session.
    current: ProfileId,
}

impl Profiles {
    /// Uses `wanted` if that is still there, and otherwise the one that a new tab would.
    pub(super) fn load(local: &LocalStorage, wanted: Option<ProfileId>) -> Self {
        let list = local.profiles();
        let wanted = wanted.filter(|&id| list.find(id, ProfileState::Present).is_some());
        Self { current: wanted.unwrap_or(list.usual()), list }
    }

    pub fn list(&self) -> &ProfileList {
        &self.list
    }

    pub fn current_id(&self) -> ProfileId {
        self.current
    }

    /// `None` once it has been deleted, here or in another tab.
    pub fn current(&self) -> Option<&Profile> {
        self.list.find(self.current, ProfileState::Present)
    }

    /// Who is playing, unless that goes without saying.
    pub fn shown(&self) -> Option<&Profile> {
        self.current().filter(|_| self.list.is_shared())
    }

    pub(super) fn reload(&mut self, local: &LocalStorage) {
        self.list = local.profiles();
    }
}

/// Changes the list of profiles.
pub struct ProfileWriter<'a> {
    pub(super) profiles: &'a mut Profiles,
    pub(super) storage: &'a mut Storage,
    pub(super) settings: &'a Settings,
}

impl ProfileWriter<'_> {
    /// Adds a profile or changes it. Each has a key of its own, so tabs do not overwrite each other.
    pub fn save(&mut self, profile: &Profile) {
        if self.storage.local.is_blocked() {
            return self.storage.report(SessionNews::ProfileNotSaved);
        }
        self.storage.local.write(profile.id.key(), Some(profile.to_stored()));
        self.profiles.reload(&self.storage.local);
    }

    /// A new profile starts with the language, theme and sound of the one that adds it.
    pub fn add(&mut self, profile: &Profile) {
        let Settings { language, theme, sound, .. } = self.settings.clone();
        let inherited = Settings { language, theme, sound, ..Settings::default() };
        if inherited != Settings::default() {
            let key = profile.id.key_prefix() + keys::SETTINGS;
            self.storage.local.write(key, Some(inherited.to_stored()));
        }
        self.save(profile);
    }

    /// Destroys all the data of a profile that has been deleted.
    pub fn erase(&mut self, id: ProfileId) {
        if let Some(&deleted) = self.profiles.list.find(id, ProfileState::Deleted) {
            self.storage.local.erase(id);
            self.storage.output(Effect::DeleteDatabase(id));
            self.save(&Profile { name: PlayerName::new(), state: ProfileState::Erased, ..deleted });
        }
    }
}
