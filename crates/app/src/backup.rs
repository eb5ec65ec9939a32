//! Everything stored, in one file, and merging such a file back in.

use crate::app::App;
use crate::event::Effect;
use crate::saving::{SETTINGS_KEY, TABLE_KEYS};
use crate::settings::Settings;
use crate::store::{VERSION, to_json, unseal};
use crate::table::Table;
use crate::{puzzles, shelf};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "crossflip-backup";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// Keys and values exactly as stored, so that even an unreadable entry is carried along.
    entries: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// The file's text, if it is meant to be a backup, whole or not.
pub fn recognise(file: &[u8]) -> Option<String> {
    let opening = String::from_utf8_lossy(&file[..file.len().min(100)]);
    let is_backup = opening.contains(&format!("\"{FORMAT}\""));
    is_backup.then(|| String::from_utf8_lossy(file).trim_start_matches('\u{feff}').to_owned())
}

impl App {
    pub(crate) fn save_backup(&mut self) {
        let entries = self.store.entries("").map(|(key, value)| (key.to_owned(), value.to_owned()));
        let backup =
            Backup { format: FORMAT.to_owned(), version: VERSION, entries: entries.collect() };
        let name = format!("{FORMAT}-{}.json", shelf::date(self.now));
        self.effects.push(Effect::SaveFile { name, text: to_json(&backup) });
    }

    /// Adds what is missing here. Nothing that is here is lost.
    pub(crate) fn merge_backup(&mut self, file: &str) {
        if serde_json::from_str(file).is_ok_and(|header: Header| header.version > VERSION) {
            return self.refuse(self.text().backup_newer.to_owned());
        }
        let Ok(backup) = serde_json::from_str::<Backup>(file) else {
            return self.refuse(self.text().backup_damaged.to_owned());
        };
        let count =
            backup.entries.into_iter().filter(|(key, value)| self.merge_entry(key, value)).count();
        self.open_sheet(crate::app::Sheet::MyGames);
        self.inform(say!(self.text().backup_merged, count = count));
    }

    /// Returns whether the entry brought anything new.
    fn merge_entry(&mut self, key: &str, value: &str) -> bool {
        let slot = key.trim_end_matches('+');
        if slot == SETTINGS_KEY
            && let Some(settings) = unseal(value).ok().filter(Settings::is_sound)
        {
            // Choices made on this device stand.
            let is_untouched =
                self.settings == Settings { game: self.game(), ..Settings::default() };
            let settings = Settings { game: self.game(), ..settings };
            return is_untouched
                && std::mem::replace(&mut self.settings, settings) != self.settings;
        }
        if TABLE_KEYS.contains(&slot)
            && let Some(table) =
                unseal(value).ok().filter(|table: &Table| table.is_sound(table.game()))
        {
            return self.merge_table(table);
        }
        let is_slot = slot == SETTINGS_KEY || TABLE_KEYS.contains(&slot);
        // An unreadable save is kept beside the slots, where it cannot displace a good one.
        let key = if is_slot {
            format!("unreadable.{:016x}", crate::store::fingerprint(&value))
        } else {
            key.to_owned()
        };
        let is_new = self.store.get(&key).is_none_or(|known| puzzles::is_later(&key, value, known));
        if is_new {
            self.store.set(&key, Some(value.to_owned()));
        }
        is_new
    }

    fn merge_table(&mut self, table: Table) -> bool {
        let here = &mut self.tables[table.game() as usize];
        if here.history == table.history {
            false
        } else if here.is_blank() && self.visit.is_none() {
            *here = table;
            true
        } else {
            !table.is_blank() && self.shelve(&table)
        }
    }
}
