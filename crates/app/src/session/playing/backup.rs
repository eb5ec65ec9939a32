//! Taking the settings and the tables from a backup.

use super::TableController;
use crossflip_library::{Game, KeyValue, Settings, keys, read_table};

impl TableController<'_> {
    /// Takes a backup's settings or table, unless there is one here. Returns whether that is
    /// something new that the library has not counted.
    pub(in crate::session) fn adopt(&mut self, (key, value): &KeyValue) -> bool {
        if keys::is_settings(key) {
            let settings = Settings::from_stored(value);
            return settings.is_ok_and(|it| self.settings.adopt(&mut self.storage.local, it));
        }
        let Ok((table, game)) = read_table(value, self.now) else { return false };
        let here = self.tables.own(table.kind());
        let is_free = here.is_blank() && !self.games.get(here.game).is_some_and(Game::is_saved);
        if table.is_blank() || !is_free {
            return false;
        }
        let is_counted = game.is_saved();
        self.games.load_game(game);
        self.tables.replace(table);
        !is_counted
    }
}
