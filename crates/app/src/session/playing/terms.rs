//! The names, the handicap and the clock of a game.

use super::{Playing, result};
use crate::model::{Game, GameId, Seat, Table, Terms};
use crate::saved::Entry;
use crossflip_core::Side;

impl Playing<'_> {
    /// Begins a game with them. A handicap takes the place of a chosen opening.
    pub fn choose_terms(&mut self, terms: Terms, can_find_opening: bool) {
        let mut old = self.table().clone();
        old.chosen_opening.take_if(|_| terms.handicap != old.terms.handicap);
        self.begin_like(Table { terms, ..old }, can_find_opening);
    }

    /// Gives the game on the table the names that are in the settings.
    pub fn take_names(&mut self) {
        let (table, now) = (self.table().clone(), self.now);
        self.name_players(&table);
        // The later of two copies has the say on names.
        self.games.edit(table.game, |game| {
            if game.is_kept() {
                game.touch(now);
            }
        });
    }

    pub(super) fn name_players(&mut self, table: &Table) {
        let settings = &self.preferences.settings;
        self.games.edit(table.game, |game| {
            game.reseat(|seating| match table.lineup.opponent {
                Seat::Human => seating.names = settings.names,
                Seat::Remote => seating.names[table.lineup.side.index()] = settings.own_name,
                Seat::Computer(_) => {}
            })
        });
    }

    pub(super) fn wind_clock(&mut self, table: &Table) {
        let clock = table.terms.clock().filter(|_| !table.is_by_link());
        self.games.edit(table.game, |game| game.reseat(|seating| seating.clock = clock));
    }

    /// Takes time from a side's clock. Returns whether that ends the game on the table.
    pub fn spend(&mut self, id: GameId, side: Side, millis: u32) -> bool {
        let spend = |game: &mut Game| {
            game.reseat(|seating| {
                seating.clock.iter_mut().for_each(|clock| clock.spend(side, millis))
            });
            game.is_under_way() && game.clock().is_some_and(|it| it.left(side) == 0)
        };
        // A move that came in time has given the turn away, or taken the game off the table.
        let is_waited_for = self.table().game == id && self.table().waited_for() == side;
        let has_ended = self.games.edit(id, spend) == Some(true) && is_waited_for;
        if has_ended {
            self.lose_on_time(side);
        }
        has_ended
    }

    fn lose_on_time(&mut self, loser: Side) {
        let (now, table) = (self.now.utc, self.tables.shown_mut(self.preferences.settings.game));
        table.cursor = table.line.moves().len();
        (table.out_of_time, table.finishers, table.leads) =
            (Some(loser), Some(table.seats()), true);
        let counted = self.games.edit(table.game, |game| {
            game.time_out(&table.line, loser, now);
            result(game, if loser == Side::First { -1 } else { 1 }, now)
        });
        self.results.extend(counted.flatten().map(|result| Entry::Result(table.game, result)));
    }
}
