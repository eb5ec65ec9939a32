//! The settings, which all tabs share, apart from the game that each shows.

use super::storage::LocalStorage;
use crossflip_library::{ColourScheme, Settings, Unreadable, keys};

pub struct SavedSettings {
    key: String,
    pub current: Settings,
}

impl SavedSettings {
    pub fn load(store: &LocalStorage) -> (Self, Option<Unreadable>) {
        let slot = store.slot(keys::SETTINGS, Settings::from_stored);
        let old = store.slot(keys::OLD_SETTINGS, Settings::from_stored);
        let trouble = slot.trouble.or(old.trouble.filter(|_| slot.value.is_none()));
        (Self { key: slot.key, current: slot.value.or(old.value).unwrap_or_default() }, trouble)
    }

    pub fn change(&mut self, store: &mut LocalStorage, change: impl FnOnce(&mut Settings)) {
        let before = self.current.clone();
        change(&mut self.current);
        if self.current != before {
            self.save(store);
        }
    }

    pub fn save(&self, store: &mut LocalStorage) {
        store.set(&self.key, self.current.to_stored());
    }

    /// Follows a change made in another tab.
    pub fn on_storage_event(&mut self, key: &str, value: &str) {
        if let Some(settings) =
            (key == self.key).then(|| Settings::from_stored(value).ok()).flatten()
        {
            self.current = Settings { game: self.current.game, ..settings };
        }
    }

    /// Takes a backup's settings, unless one has been changed here, and its names in any case. The
    /// language, theme and sound do not count as changes, since a new profile inherits them.
    /// Returns whether that changes anything.
    pub fn adopt(&mut self, store: &mut LocalStorage, theirs: Settings) -> bool {
        let before = self.current.clone();
        self.change(store, |settings| {
            let Settings { game, language, theme, sound, .. } = settings.clone();
            if *settings
                == (Settings {
                    game,
                    language: language.clone(),
                    theme,
                    sound,
                    ..Settings::default()
                })
            {
                *settings = Settings {
                    game,
                    language: language.or(theirs.language.clone()),
                    theme: if theme == ColourScheme::System { theirs.theme } else { theme },
                    sound: sound && theirs.sound,
                    ..theirs.clone()
                };
            }
            theirs.own_names.iter().for_each(|name| settings.claim(name, true));
        });
        self.current != before
    }
}
