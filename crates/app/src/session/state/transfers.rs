//! The session's long tasks: saving a backup, merging one, and keeping a file as a collection.

use super::Session;
use crate::host::Effect;
use crate::services::{BackupSummary, Reply, Upload};
use crate::session::backup::{Merging, Progress, Saving};
use crate::session::collection_import::CollectionImport;
use crate::session::report::Report;
use crossflip_library::{
    Answer, Entry, Game, ImportProgress, KeyValue, Settings, collection_id, from_stored, keys,
    read_table,
};

impl Session {
    /// How many games have been added since a backup was last saved.
    pub fn games_without_backup(&self) -> usize {
        self.store.get(keys::UNSAVED_GAMES).and_then(|count| from_stored(count).ok()).unwrap_or(0)
    }

    pub fn save_backup(&mut self) {
        // A backup is never without settings, and so never empty.
        self.preferences.save(&mut self.store);
        self.saving.get_or_insert_with(|| Saving::new(&self.store));
    }

    pub fn is_saving_backup(&self) -> bool {
        self.saving.is_some()
    }

    pub fn merge_backup(&mut self, upload: Upload, backup: BackupSummary) {
        self.merging = Some(Merging::new(upload, backup));
        self.ask_to_persist();
    }

    /// How many entries of a backup are merged, of how many.
    pub fn merge_progress(&self) -> Option<(usize, usize)> {
        self.merging.as_ref().map(|merging| (merging.done, merging.total))
    }

    /// Adds the `total` games of a file to a collection, which is begun if there is none by that name.
    pub fn keep(&mut self, upload: Upload, name: String, total: usize) {
        if !self.is_importing() {
            self.collection_import = Some(CollectionImport::new(upload, name, total));
            self.ask_to_persist();
        }
    }

    /// The collection that is being filled, and how many games are in, of how many.
    pub fn collection_import(&self) -> Option<(&str, usize, usize)> {
        self.collection_import.as_ref().map(|collection_import| {
            (&*collection_import.name, collection_import.done, collection_import.total)
        })
    }

    /// Whether the reader's file is on its way to the library, so that no other can be opened.
    pub fn is_importing(&self) -> bool {
        self.merging.is_some() || self.collection_import.is_some()
    }

    pub(super) fn on_exported(&mut self, reply: Reply) {
        let Some(mut saving) = self.saving.take() else { return };
        if let Reply::Library(Answer::Exported(_, created)) = &reply
            && self.note_database(created.clone())
        {
            // It begins again, after what this tab still had has been stored.
            return self.save_backup();
        }
        let report = match saving.receive(reply) {
            Progress::Going => {
                self.saving = Some(saving);
                return;
            }
            // The games that wait for the library are worth saving without it.
            Progress::Failed => Report::BackupPartial,
            Progress::Done if self.status.was_deleted => Report::BackupAfterDeletion,
            Progress::Done => {
                self.store.remove(keys::UNSAVED_GAMES);
                Report::BackupSaved
            }
        };
        self.note_storage_advice();
        for (name, text) in saving.writer.finish(&self.now.date()) {
            self.outputs.push(Effect::SaveFile { name, text });
        }
        self.reports.push(report);
    }

    pub(super) fn on_merge_step(&mut self, reply: Reply) {
        let Some(mut merging) = self.merging.take() else { return };
        let report = match merging.receive(reply, self.now) {
            Progress::Going => {
                self.merging = Some(merging);
                return;
            }
            Progress::Failed => Report::MergeFailed,
            Progress::Done => {
                // Keys are in order, and those of the latest version come last.
                let slots = merging.slots.iter().rev();
                let news = merging.news + slots.filter(|slot| self.adopt(slot)).count();
                match merging.skipped() {
                    skipped if skipped.is_empty() => Report::Merged(news),
                    skipped => Report::MergedInPart(news, skipped),
                }
            }
        };
        self.outdate_all_tabs();
        self.reports.push(report);
    }

    pub(super) fn on_keep_step(&mut self, reply: Reply) {
        let Some(collection_import) = &mut self.collection_import else { return };
        let report = match collection_import.receive(reply, self.now) {
            Progress::Going => return,
            Progress::Failed => Report::KeepFailed,
            Progress::Done => {
                if collection_import.is_repeated {
                    let id = collection_id(&collection_import.name);
                    self.progress.push(Entry::Import(ImportProgress::finished(
                        id,
                        ImportProgress::UNKNOWN_FILE,
                    )));
                }
                Report::Kept { added: collection_import.added, total: collection_import.done }
            }
        };
        self.collection_import = None;
        self.outdate_all_tabs();
        self.reports.push(report);
    }

    /// Takes a backup's settings or table, unless there is one here. Returns whether that is
    /// something new that the library has not counted.
    fn adopt(&mut self, (key, value): &KeyValue) -> bool {
        if keys::is_settings(key) {
            let settings = Settings::from_stored(value);
            return settings
                .is_ok_and(|settings| self.preferences.adopt(&mut self.store, settings));
        }
        let Ok((table, game)) = read_table(value, self.now) else { return false };
        let here = self.tables.own(table.kind());
        let is_free = here.is_blank() && !self.game(here.game).is_some_and(Game::is_kept);
        if table.is_blank() || !is_free {
            return false;
        }
        let is_counted = game.is_kept();
        self.games.load_game(game);
        self.tables.replace(table);
        !is_counted
    }
}
