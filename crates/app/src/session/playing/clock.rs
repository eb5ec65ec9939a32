//! Setting a game's clock, and charging it.

use super::TableController;

use crossflip_core::Game as _;
use crossflip_library::{ClockAt, Game, GameId, Table};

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
}
