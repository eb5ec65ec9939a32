//! Setting a game's clock, charging it, and losing on time.

use super::TableController;
use super::results::result;
use crossflip_core::{Game as _, Side};
use crossflip_library::{ClockAt, Entry, Game, GameId, Table};

impl TableController<'_> {
    pub(super) fn set_clock(&mut self, table: &Table) {
        let clock = table.terms.clock().filter(|_| !table.is_by_link());
        self.games.edit(table.game, |game| game.edit_seating(|seating| seating.clock = clock));
    }

    /// Takes time from a clock. Returns whether that ends the game on the table.
    pub fn spend(&mut self, id: GameId, at: ClockAt, millis: u32) -> bool {
        let spend = |game: &mut Game| {
            game.edit_seating(|seating| {
                seating.clock.iter_mut().for_each(|clock| clock.spend(at, millis))
            });
            game.is_under_way() && game.clock().is_some_and(|clock| clock.left(at) == 0)
        };
        // A move that came in time has given the turn away, or taken the game off the table.
        let table = self.table();
        let is_to_move = table.game == id && table.clock_at(table.position().turn()) == at;
        let has_ended = self.games.edit(id, spend) == Some(true) && is_to_move;
        if has_ended {
            self.lose_on_time(at.side);
        }
        has_ended
    }

    /// The game ends at the loser's last turn. Any moves after that stay as a variation.
    fn lose_on_time(&mut self, loser: Side) {
        let (now, table) = (self.now.utc, self.tables.shown_mut(self.settings.current.game));
        let turns = table.line.positions().enumerate();
        let last_turn = turns.filter(|(_, position)| position.turn() == loser).last();
        table.cut_at(last_turn.map_or(table.cursor, |(ply, _)| ply));
        table.cursor = table.line.moves().len();
        let seats = table.seats();
        (table.out_of_time, table.finishers, table.extends_main_line) =
            (Some(loser), Some(seats), true);
        let counted = self.games.edit(table.game, |game| {
            game.edit_seating(|seating| {
                seating.seats = seats;
                seating.weakest = seating.weakest.or(table.lineup.opponent.level());
            });
            game.time_out(&table.line, loser, now);
            result(game, if loser == Side::First { -1 } else { 1 }, now)
        });
        if let Some(result) = counted.flatten() {
            self.storage.save(Entry::Result(table.game, result));
        }
    }
}
