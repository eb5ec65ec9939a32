//! Words for what happens in Play: the opponent's move, and a loss.

use super::basic::Words;
use crossflip_coach::LossNote;
use crossflip_core::{Move, Position};
use crossflip_text::say;

impl Words {
    /// Like [`move_made_by`](Self::move_made_by), but it does not rely on coordinates that the
    /// board does not show.
    pub fn move_in_play(self, name: &str, before: &Position, mv: Move) -> String {
        let Some((places, cell)) = self.game_phrases().places.zip(mv.square()) else {
            return self.move_made_by(name, before, mv);
        };
        let place = places[usize::from(cell.row() * self.game.size() + cell.column())];
        say!(self.text.side_played_at, side = name, place = place)
    }

    pub fn loss_note(self, note: LossNote, winner: &str) -> String {
        let text = self.text;
        let (phrase, count) = match note {
            LossNote::OutOfTime => (text.lost_on_time, 0),
            LossNote::Resigned => (text.lost_by_resigning, 0),
            LossNote::WipedOut => (text.lost_every_disc, 0),
            LossNote::Close(count) => (text.lost_narrowly, count),
            LossNote::LostCorners(count) => (text.lost_corners, count),
            LossNote::LedLate => (text.lost_late, 0),
            LossNote::Passes(count) => (text.lost_by_passing, count),
            LossNote::WonCorners(count) => (text.lost_with_corners, count),
            LossNote::Discs(count) => (text.lost_with_discs, count),
            LossNote::FewTooMany(count) => (text.lost_narrowly_anti, count),
            LossNote::TookCorners(count) => (text.lost_by_taking_corners, count),
            LossNote::TooManyDiscs(count) => (text.lost_with_too_many, count),
            LossNote::MissedWin => (self.row_phrases().lost_missing_win, 0),
            LossNote::MissedBlock => (self.row_phrases().lost_missing_block, 0),
            LossNote::Fork => (text.lost_to_fork, 0),
        };
        say!(phrase, level = winner, count = count)
    }
}
