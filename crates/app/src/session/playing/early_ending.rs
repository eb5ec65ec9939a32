//! Ending the game at the table before its last move: by resigning, or on time.

use super::TableController;
use crossflip_coach::GameResult;
use crossflip_core::{Game as _, Side};
use crossflip_library::{Entry, lone_human};
use crossflip_records::Ending;

impl TableController<'_> {
    /// The game ends at the loser's last turn. Any moves after that stay as a variation.
    pub(super) fn lose_on_time(&mut self, loser: Side) {
        let table = self.table_mut();
        let turns = table.line.positions().enumerate();
        let last_turn = turns.filter(|(_, position)| position.turn() == loser).last();
        table.cut_at(last_turn.map_or(table.cursor, |(ply, _)| ply));
        self.end_early(Ending::OutOfTime(loser));
    }

    /// The game ends after the table's last move, even if an earlier one is shown.
    pub fn resign(&mut self, loser: Side) {
        self.claim();
        self.take_new_names();
        let now = self.now;
        self.games.edit(self.table().game, |game| game.mark_edited(now));
        self.end_early(Ending::Resigned(loser));
    }

    /// Lets the game go on as if no one had resigned.
    pub fn withdraw_resignation(&mut self) {
        let (now, id, result) = (self.now, self.table().game, self.game().counted_result());
        let reopened = self.games.edit(id, |game| {
            game.withdraw_resignation(now.utc);
            game.mark_edited(now);
            game.facts().reopened_at
        });
        let table = self.table_mut();
        (table.early_ending, table.finishers) = (None, None);
        if let Some((result, reopened_at)) = result.zip(reopened) {
            self.storage.save(Entry::Result(id, GameResult { reopened_at, ..result }));
        }
    }

    fn end_early(&mut self, ending: Ending) {
        let (now, table) = (self.now.utc, self.tables.shown_mut(self.settings.current.game));
        table.cursor = table.line.moves().len();
        let seats = table.seats();
        (table.early_ending, table.extends_main_line) = (Some(ending), true);
        let counted = self.games.edit(table.game, |game| {
            game.edit_seating(|seating| {
                // A level that was chosen but has not moved has no part in the game.
                if seating.weakest.is_none() || lone_human(seating.seats).is_none() {
                    seating.seats = seats;
                }
                seating.weakest = seating.weakest.or(table.lineup.opponent.level());
            });
            table.finishers = Some(game.facts().seating().map_or(seats, |seating| seating.seats));
            game.end_early(&table.line, ending, now);
            game.counted_result()
        });
        if let Some(result) = counted.flatten() {
            self.storage.save(Entry::Result(table.game, result));
        }
    }
}
