//! Loading the settings and the games in progress, and saving them whenever they change.

use crate::app::App;
use crate::settings::Settings;
use crate::store::{Store, Unreadable, seal, unseal};
use crate::table::Table;
use crossflip_core::GameKind;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const SETTINGS_KEY: &str = "settings";

/// In the order of [`GameKind::BOTH`].
pub const TABLE_KEYS: [&str; 2] = ["table.othello", "table.tictactoe"];

/// Where one value is saved, and how it stood when this tab last read or wrote it. Only a change
/// is written, so that an idle tab does not undo what a busy one saves.
pub struct Slot {
    key: String,
    saved: String,
}

/// Reads `value` from `key`. An unreadable entry is left as it is, and a `+` is added to the key
/// until one is readable or free. Returns the trouble, if it is the reason that nothing was read.
fn open_slot<T: Serialize + DeserializeOwned>(
    store: &mut Store,
    key: &str,
    value: &mut T,
    is_sound: impl Fn(&T) -> bool,
) -> Option<Unreadable> {
    let (mut key, mut trouble) = (key.to_owned(), None);
    while let Some(entry) = store.get(&key) {
        match unseal(entry) {
            Ok(read) if is_sound(&read) => {
                (*value, trouble) = (read, None);
                break;
            }
            result => trouble = Some(result.err().unwrap_or(Unreadable::Damaged)),
        }
        key.push('+');
    }
    store.slots.push(Slot { key, saved: seal(value) });
    trouble
}

impl App {
    pub(crate) fn load(&mut self) {
        let mut trouble =
            open_slot(&mut self.store, SETTINGS_KEY, &mut self.settings, Settings::is_sound);
        for game in GameKind::BOTH {
            let (key, table) = (TABLE_KEYS[game as usize], &mut self.tables[game as usize]);
            trouble =
                open_slot(&mut self.store, key, table, |table| table.is_sound(game)).or(trouble);
        }
        match trouble {
            Some(Unreadable::Damaged) => self.warn(self.text().save_damaged),
            Some(Unreadable::Newer) => self.warn(self.text().save_newer),
            None if self.store.is_blocked => self.warn(self.text().storage_blocked),
            None => {}
        }
    }

    pub(crate) fn save(&mut self) {
        let mut settings = self.settings.clone();
        let mut tables: [&Table; 2] = self.tables.each_ref();
        if let Some(visit) = &self.visit {
            if settings.game == visit.saved_table.game() {
                settings.game = visit.saved_game;
            }
            tables[visit.saved_table.game() as usize] = &visit.saved_table;
        }
        let values = [seal(&settings), seal(tables[0]), seal(tables[1])];
        for (index, value) in values.into_iter().enumerate() {
            let slot = &mut self.store.slots[index];
            if slot.saved != value {
                let ours = std::mem::replace(&mut slot.saved, value.clone());
                let key = slot.key.clone();
                if let Some(Ok(theirs)) =
                    self.store.get(&key).filter(|stored| *stored != ours).map(unseal::<Table>)
                {
                    self.shelve_from_other_tab(&theirs);
                }
                self.store.set(&key, Some(value));
            }
        }
    }

    /// Says so once: every later move would fail in the same way.
    pub(crate) fn report_full_storage(&mut self) {
        if !std::mem::replace(&mut self.store.is_known_full, true) {
            self.warn(self.text().storage_full);
        }
    }
}
