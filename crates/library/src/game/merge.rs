//! Merging two copies of a game, from two tabs or from a backup.

use crate::{Deletions, Game, GameFacts};

impl Game {
    /// Merges in another copy of this game. One with a different start position is ignored.
    pub fn merge(&mut self, other: &Self, deletions: Deletions) {
        if other.tree.start() != self.tree.start() {
            return;
        }
        self.tree.merge(&other.tree, deletions);
        self.note_reopening(other.facts.reopened_at);
        let reopened = (other.facts.reopened_at < self.facts.reopened_at).then(|| {
            let mut copy = other.clone();
            copy.note_reopening(self.facts.reopened_at);
            copy
        });
        let other = reopened.as_ref().unwrap_or(other);
        let seatings = self.facts.seating().cloned().zip(other.facts.seating());
        let is_shared = self.main == other.main
            && self.facts.ending == other.facts.ending
            && (self.is_result_shared() || other.is_result_shared());
        if other.takes_precedence_over(self) {
            self.main = other.main.clone();
            self.facts.players = other.facts.players.clone();
            (self.facts.ending, self.facts.ended_at) = (other.facts.ending, other.facts.ended_at);
        }
        if let Some((one, another)) = seatings {
            let names = if other.facts.edited_at > self.facts.edited_at {
                another.names
            } else {
                one.names
            };
            self.edit_seating(|seating| {
                seating.names = names;
                seating.merge(&one);
                seating.merge(another);
            });
        }
        if is_shared {
            self.share_result();
        }

        let (ours, theirs) = (&mut self.facts, &other.facts);
        let is_listed = |facts: &GameFacts| facts.first_saved.is_some() && !facts.is_in_bin();
        let either_is_listed = is_listed(ours) || is_listed(theirs);
        ours.first_saved =
            ours.first_saved.into_iter().chain(theirs.first_saved).min_by_key(|time| time.utc);
        ours.edits.merge(&theirs.edits);
        ours.edited_at = ours.edited_at.max(theirs.edited_at);
        ours.main_chosen_at = ours.main_chosen_at.max(theirs.main_chosen_at);
        ours.binned_at = ours.binned_at.max(theirs.binned_at);
        ours.restored_at = ours.restored_at.max(theirs.restored_at);
        if deletions == Deletions::Undone && either_is_listed {
            self.set_in_bin(false, 0);
        }
        self.align_main();
    }

    /// Whether this copy's main line, players and result win over the other's. The earlier ending
    /// wins; otherwise the line that goes on from the other; otherwise the line that was chosen
    /// later. In a game by link, a resignation wins, and other endings count only if the lines are
    /// the same.
    fn takes_precedence_over(&self, other: &Self) -> bool {
        let ended = |game: &Self| game.facts.ending.map_or(u64::MAX, |_| game.facts.ended_at);
        let (ours, theirs) = (self.main.moves(), other.main.moves());
        let resigns_first = |one: &Self, another: &Self| {
            one.resigner().is_some_and(|loser| another.yields_to_resignation(&one.main, loser))
        };
        if self.is_by_link() && (resigns_first(self, other) || resigns_first(other, self)) {
            resigns_first(self, other)
        } else if ended(self) != ended(other) && (ours == theirs || !self.is_by_link()) {
            ended(self) < ended(other)
        } else if ours != theirs && (ours.starts_with(theirs) || theirs.starts_with(ours)) {
            ours.len() > theirs.len()
        } else {
            (self.facts.main_chosen_at, ours) > (other.facts.main_chosen_at, theirs)
        }
    }
}
