//! The games that this tab has in memory.

use crossflip_coach::GameReview;
use crossflip_library::{Deletions, Entry, Game, GameId, NodeId, Note, Timestamp};
use itertools::Itertools;

/// How many games stay open besides those on the tables, for Back to return to.
const RECENT: usize = 12;

struct LoadedGame {
    game: Game,
    review: GameReview,
    /// Whether the library's copy has yet to be merged in.
    is_stale: bool,
    /// Whether it has just come from a file or text, and so keeps moves that the library has deleted.
    is_imported: bool,
}

#[derive(Default)]
pub struct LoadedGames {
    /// The one opened last is last.
    open: Vec<LoadedGame>,
    changed: Vec<GameId>,
    reviewed: Vec<GameId>,
    /// The notes that this event has changed, each of which is saved without the rest of its game.
    noted: Vec<(GameId, NodeId)>,
    /// The games that are to be saved whole once the typing pauses.
    typed_in: Vec<GameId>,
    /// Counts the changes to notes, so that each starts that pause again.
    note_edits: u32,
}

impl LoadedGames {
    pub fn get(&self, id: GameId) -> Option<&Game> {
        self.find(id).map(|open| &open.game)
    }

    /// `None` until the library has been asked for it.
    pub fn review(&self, id: GameId) -> Option<&GameReview> {
        self.find(id).filter(|open| !open.is_stale).map(|open| &open.review)
    }

    /// Opens a game, or merges it into the copy that is open.
    pub fn load_game(&mut self, game: Game) {
        let index = self.open.iter().position(|open| open.game.id() == game.id());
        let open = match index.map(|index| self.open.remove(index)) {
            Some(mut open) => {
                let before = open.game.clone();
                merge(&mut open.game, &game);
                if open.game != before {
                    self.changed.push(game.id());
                }
                open
            }
            None => {
                // A record's id comes from its content, so it may be in the library already.
                let is_stale = game.is_saved() || game.facts().seating().is_none();
                LoadedGame { game, review: GameReview::default(), is_stale, is_imported: false }
            }
        };
        self.open.push(open);
    }

    pub fn mark_imported(&mut self, id: GameId) {
        if let Some(open) = self.find_mut(id) {
            (open.is_stale, open.is_imported) = (true, true);
        }
    }

    /// Has every open game and review saved again.
    pub fn save_all(&mut self) {
        for open in self.open.iter().filter(|open| !open.game.facts().is_in_bin()) {
            self.changed.push(open.game.id());
            self.reviewed.extend((open.review != GameReview::default()).then_some(open.game.id()));
        }
    }

    /// Every change of this tab's own goes through here, and is saved if the game is kept.
    pub fn edit<T>(&mut self, id: GameId, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        self.changed.push(id);
        self.find_mut(id).map(|open| change(&mut open.game))
    }

    /// Like [`edit`](Self::edit), for a note. Saving a large tree takes too long to do at every key.
    pub fn edit_note(
        &mut self,
        id: GameId,
        node: NodeId,
        now: Timestamp,
        change: impl FnOnce(&mut Note),
    ) {
        let Some(open) = self.find_mut(id) else { return };
        let was_saved = open.game.is_saved();
        open.game.mark_edited(now);
        change(open.game.note_mut(node));
        if !was_saved {
            return self.changed.push(id);
        }
        self.noted.push((id, node));
        self.typed_in.retain(|&known| known != id);
        self.typed_in.push(id);
        self.note_edits = self.note_edits.wrapping_add(1);
    }

    /// What is to be saved of the notes that have changed since the last call.
    pub fn take_notes(&mut self) -> Vec<Entry> {
        let noted = std::mem::take(&mut self.noted).into_iter().dedup();
        let copies = noted.filter_map(|(id, node)| Some(self.get(id)?.with_only_note(node)));
        copies.map(|game| Entry::Game(game.into())).collect()
    }

    /// While a game waits for the typing to pause: a number that changes at every key.
    pub fn typing(&self) -> Option<u32> {
        (!self.typed_in.is_empty()).then_some(self.note_edits)
    }

    pub fn end_typing(&mut self) {
        self.changed.append(&mut self.typed_in);
    }

    pub fn edit_review(&mut self, id: GameId, change: impl FnOnce(&mut GameReview)) {
        self.reviewed.push(id);
        if let Some(open) = self.find_mut(id) {
            change(&mut open.review);
        }
    }

    /// Takes in what another tab has saved, if that game is open here.
    pub fn merge_game(&mut self, game: &Game) {
        if let Some(open) = self.find_mut(game.id()) {
            merge(&mut open.game, game);
        }
    }

    /// Takes in a review that is saved already.
    pub fn merge_review(&mut self, id: GameId, review: GameReview) {
        if let Some(open) = self.find_mut(id) {
            open.review.merge(review);
        }
    }

    /// The latest game whose copy in the library has not been looked at.
    pub fn stale(&self) -> Option<GameId> {
        self.open.iter().rfind(|open| open.is_stale).map(|open| open.game.id())
    }

    pub fn outdate(&mut self) {
        self.open.iter_mut().for_each(|open| open.is_stale = open.game.is_saved());
    }

    pub fn refresh(&mut self, id: GameId, stored: Option<Game>, review: GameReview) {
        let Some(open) = self.find_mut(id) else { return };
        open.is_stale = false;
        open.review.merge(review);
        let is_imported = std::mem::take(&mut open.is_imported);
        if let Some(stored) = stored {
            if is_imported {
                open.game.merge(&stored, Deletions::Undone);
            } else {
                merge(&mut open.game, &stored);
            }
            // A file may have brought lines and notes that the library lacks.
            if open.game.tree().size() != stored.tree().size() {
                self.changed.push(id);
            }
        }
    }

    /// The games that have changed since the last call, and what is to be saved of them.
    pub fn take_changes(&mut self) -> (Vec<GameId>, Vec<Entry>) {
        let (mut changed, mut reviewed) =
            (std::mem::take(&mut self.changed), std::mem::take(&mut self.reviewed));
        changed.dedup();
        reviewed.dedup();
        let kept = |id: &GameId| self.find(*id).filter(|open| open.game.is_saved());
        let games =
            changed.iter().filter_map(kept).map(|open| Entry::Game(open.game.clone().into()));
        let reviews = reviewed
            .iter()
            .filter_map(kept)
            .map(|open| Entry::Review(open.game.id(), open.review.clone()));
        let entries = games.chain(reviews).collect();
        (changed, entries)
    }

    pub fn close(&mut self, ids: &[GameId]) {
        self.open.retain(|open| !ids.contains(&open.game.id()));
    }

    /// Closes the oldest games that are not `in_use`. All that is kept of them has been saved.
    pub fn prune(&mut self, in_use: &[GameId]) {
        let idle =
            self.open.iter().rev().map(|open| open.game.id()).filter(|id| !in_use.contains(id));
        self.close(&Vec::from_iter(idle.skip(RECENT)));
    }

    fn find(&self, id: GameId) -> Option<&LoadedGame> {
        self.open.iter().find(|open| open.game.id() == id)
    }

    fn find_mut(&mut self, id: GameId) -> Option<&mut LoadedGame> {
        self.open.iter_mut().find(|open| open.game.id() == id)
    }
}

/// A record that has just been opened shows all its moves, even those once deleted from it.
fn merge(game: &mut Game, other: &Game) {
    let are_both_kept = game.is_saved() && other.is_saved();
    game.merge(other, if are_both_kept { Deletions::Honoured } else { Deletions::Undone });
}
