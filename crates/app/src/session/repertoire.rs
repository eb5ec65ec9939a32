//! The opening repertoire. It is small, so a tab holds all of it.

use super::loading::LoadState;
use super::storage::Storage;
use crossflip_coach::{LineId, Repertoire, RepertoireLine};
use crossflip_core::{History, Side};
use crossflip_library::Entry;

#[derive(Default)]
pub struct SavedRepertoire {
    repertoire: Repertoire,
    pub(super) loading: LoadState,
}

impl SavedRepertoire {
    /// `None` until the library has answered.
    pub fn get(&self) -> Option<&Repertoire> {
        self.loading.has_answered().then_some(&self.repertoire)
    }

    pub fn mark(&mut self, side: Side, line: &History, is_present: bool, storage: &mut Storage) {
        let repertoire = self.get().filter(|_| RepertoireLine::suits(side, line));
        self.save(
            repertoire.map(|it| it.marked(side, line, is_present, storage.now().utc)),
            storage,
        );
    }

    pub fn note_training(&mut self, id: LineId, solved: bool, storage: &mut Storage) {
        self.save(self.get().and_then(|it| it.tried(id, solved, storage.now().utc)), storage);
    }

    fn save(&mut self, line: Option<RepertoireLine>, storage: &mut Storage) {
        if let Some(line) = line {
            self.merge(line.clone());
            storage.save(Entry::RepertoireLine(line));
        }
    }

    pub(super) fn save_all(&self, storage: &mut Storage) {
        for (_, line) in Side::BOTH.into_iter().flat_map(|side| self.repertoire.lines(side)) {
            storage.save(Entry::RepertoireLine(line.clone()));
        }
    }

    pub(super) fn merge(&mut self, line: RepertoireLine) {
        self.repertoire.merge(line);
    }

    pub(super) fn on_loaded(&mut self, lines: Option<Vec<RepertoireLine>>) {
        self.loading.note_answer(lines.is_none());
        lines.into_iter().flatten().for_each(|line| self.merge(line));
    }
}
