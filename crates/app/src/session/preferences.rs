//! The settings, which all tabs share, apart from the game that each shows.

use crate::model::Settings;
use crate::saved::{Unreadable, keys, seal, unseal};
use crate::services::Store;

pub struct Preferences {
    key: String,
    pub settings: Settings,
}

pub fn read_settings(value: &str) -> Result<Settings, Unreadable> {
    Some(unseal(value)?).filter(Settings::is_sound).ok_or(Unreadable::Damaged)
}

impl Preferences {
    pub fn load(store: &Store) -> (Self, Option<Unreadable>) {
        let slot = store.slot(keys::SETTINGS, read_settings);
        let old = store.slot(keys::OLD_SETTINGS, read_settings);
        let trouble = slot.trouble.or(old.trouble.filter(|_| slot.value.is_none()));
        (Self { key: slot.key, settings: slot.value.or(old.value).unwrap_or_default() }, trouble)
    }

    pub fn change(&mut self, store: &mut Store, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.save(store);
        }
    }

    pub fn save(&self, store: &mut Store) {
        store.set(&self.key, seal(&self.settings));
    }

    /// Follows a change made in another tab.
    pub fn hear(&mut self, key: &str, value: &str) {
        if let Some(settings) = (key == self.key).then(|| read_settings(value).ok()).flatten() {
            self.settings = Settings { game: self.settings.game, ..settings };
        }
    }

    /// Takes a backup's settings, unless one has been changed here. Returns whether any differ.
    pub fn adopt(&mut self, store: &mut Store, theirs: Settings) -> bool {
        let game = self.settings.game;
        let theirs = Settings { game, ..theirs };
        let is_news =
            self.settings == Settings { game, ..Settings::default() } && self.settings != theirs;
        if is_news {
            self.change(store, |settings| *settings = theirs);
        }
        is_news
    }
}
