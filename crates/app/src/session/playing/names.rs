//! Giving a game the names that people have typed.

use super::TableController;
use crossflip_core::GameKind;
use crossflip_library::Table;

impl TableController<'_> {
    /// The names in the settings have changed. A game that has begun takes them only if it is
    /// played on, since they may be those of the next two players.
    pub fn offer_names(&mut self) {
        self.table_mut().has_new_names = true;
        if !self.game().is_saved() {
            self.take_new_names();
        }
        for kind in GameKind::ALL {
            let table = self.tables.own(kind).clone();
            if self.games.get(table.game).is_some_and(|game| !game.is_saved()) {
                self.name_players(&table);
            }
        }
    }

    pub(super) fn take_new_names(&mut self) {
        if self.table().has_new_names {
            self.table_mut().has_new_names = false;
            self.name_players(&self.table().clone());
        }
    }

    pub(super) fn name_players(&mut self, table: &Table) {
        let settings = &self.settings.current;
        self.games.edit(table.game, |game| {
            game.edit_seating(|seating| {
                seating.names = settings.names_for(table.lineup, seating.names)
            })
        });
    }
}
