//! Resigning, losing on time, and taking a resignation back.

use crate::Game;
use crossflip_core::{History, Side};
use crossflip_records::Ending;

/// Friends who play by link can both resign before either hears of the other. Both pages then
/// choose the resignation with the lower rank.
fn resignation_rank(line: &History, loser: Side) -> impl Ord + use<> {
    (line.moves().len(), line.transcript(), loser.index())
}

impl Game {
    /// Ends a game under way after `line`, with a resignation or a loss on time.
    pub fn end_early(&mut self, line: &History, ending: Ending, now: u64) {
        if self.is_under_way() {
            let is_by_link = self.is_by_link();
            self.edit_seating(|seating| seating.is_result_unsent |= is_by_link);
            self.make_main(line, now);
            let ended_at = now.max(self.facts.reopened_at.saturating_add(1));
            (self.facts.ending, self.facts.ended_at) = (Some(ending), ended_at);
        }
    }

    /// The side that has resigned a game played here.
    pub fn resigner(&self) -> Option<Side> {
        if let Some(Ending::Resigned(loser)) = self.facts.ending { Some(loser) } else { None }
    }

    /// Lets a game that was resigned go on.
    pub fn withdraw_resignation(&mut self, now: u64) {
        if self.resigner().is_some() {
            self.note_reopening(now.max(self.facts.ended_at));
        }
    }

    /// Drops a resignation that was taken back at `time`, here or in another copy.
    pub(super) fn note_reopening(&mut self, time: u64) {
        self.facts.reopened_at = self.facts.reopened_at.max(time);
        if self.resigner().is_some() && self.facts.ended_at <= self.facts.reopened_at {
            (self.facts.ending, self.facts.ended_at) = (None, 0);
            self.edit_seating(|seating| seating.is_result_unsent = false);
        }
    }

    /// Whether a resignation by `loser` after `line` decides this game by link, in place of how it
    /// stands now. A resignation comes before any moves that its sender had not seen.
    pub fn yields_to_resignation(&self, line: &History, loser: Side) -> bool {
        let known = self.resigner().map(|side| resignation_rank(&self.main, side));
        known.is_none_or(|known| resignation_rank(line, loser) < known)
    }

    /// Takes a resignation that has come by link, unless an earlier one stands.
    pub fn receive_resignation(&mut self, line: &History, loser: Side, now: u64) {
        if self.yields_to_resignation(line, loser) {
            (self.facts.ending, self.facts.ended_at) = (None, 0);
            self.end_early(line, Ending::Resigned(loser), now);
        }
    }
}
