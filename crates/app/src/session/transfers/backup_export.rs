//! Saving a backup.

use crate::host::Effect;
use crate::session::report::SessionNews;
use crate::session::storage::{LocalStorage, Storage};
use crossflip_engine::PlayerName;
use crossflip_library::{BackupWriter, ExportEntries, ExportedEntries, keys};

pub struct BackupExport {
    writer: BackupWriter,
    last_key: String,
}

impl BackupExport {
    /// Begins with `localStorage`, which also holds whatever the library could not commit.
    pub fn new(local: &LocalStorage, owner: Option<PlayerName>) -> Self {
        let mut writer = BackupWriter::of(owner);
        local.entries().for_each(|(key, value)| writer.add(&(key.to_owned(), value.to_owned())));
        Self { writer, last_key: String::new() }
    }

    pub fn request(&self) -> ExportEntries {
        ExportEntries { after: self.last_key.clone() }
    }

    /// Returns itself if there is more to come. Otherwise it saves the files.
    pub fn on_entries(
        mut self,
        exported: Option<ExportedEntries>,
        storage: &mut Storage,
    ) -> Option<Self> {
        let entries = exported.map(|exported| exported.entries);
        entries.iter().flatten().for_each(|entry| self.writer.add(entry));
        let report = match entries.map(|mut entries| entries.pop()) {
            Some(Some((last_key, _))) => return Some(Self { last_key, ..self }),
            // The games that wait for the library are worth saving without it.
            None => SessionNews::BackupPartial,
            Some(None) if storage.database().was_deleted() => SessionNews::BackupAfterDeletion,
            Some(None) => {
                storage.local.remove(keys::UNSAVED_GAMES);
                SessionNews::BackupSaved
            }
        };
        storage.note_advice();
        for (name, text) in self.writer.finish(&storage.now().date()) {
            storage.output(Effect::SaveFile { name, text });
        }
        storage.report(report);
        None
    }
}
