//! Ending the game at the table before its last move: by resigning, or on time.

use super::TableController;
use crossflip_coach::GameResult;
use crossflip_core::{Game as _, Side};
use crossflip_library::Entry;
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
        let (now, id, result) = (self.now, self.table().game, self.game().result());
        self.games.edit(id, |game| {
            game.withdraw_resignation(now.utc);
            game.mark_edited(now);
        });
        let table = self.table_mut();
        (table.early_ending, table.finishers) = (None, None);
        if let Some(result) = result {
            self.storage.save(Entry::Result(id, GameResult { is_withdrawn: true, ..result }));
        }
    }

    fn end_early(&mut self, ending: Ending) {
        let (now, table) = (self.now.utc, self.tables.shown_mut(self.settings.current.game));
        table.cursor = table.line.moves().len();
        let seats = table.seats();
        (table.early_ending, table.finishers, table.extends_main_line) =
            (Some(ending), Some(seats), true);
        let counted = self.games.edit(table.game, |game| {
            game.edit_seating(|seating| seating.seats = seats);
            game.end_early(&table.line, ending, now);
            game.result()
        });
        if let Some(result) = counted.flatten() {
            self.storage.save(Entry::Result(table.game, result));
        }
    }
}
