//! Which game is on the board of each kind, and saving that.

use super::loaded_games::LoadedGames;
use super::storage::LocalStorage;
use crossflip_core::GameKind;
use crossflip_library::{
    Game, GameId, Table, Timestamp, Unreadable, keys, read_table, table_to_stored,
};
use crossflip_links::Address;
use fastrand::Rng;

struct SavedTable {
    table: Table,
    key: String,
    /// Only a change is written, so that an idle tab does not undo what a busy one saves.
    has_changed: bool,
}

pub struct Tables {
    /// In the order of [`GameKind::ALL`].
    own: [SavedTable; GameKind::ALL.len()],
    /// A link's game, with the link. It is shown in place of the saved one until it is claimed.
    guest: Option<(Table, Address)>,
    /// The table before the last new game, for Undo to return to.
    pub(super) previous: Option<Table>,
}

impl Tables {
    pub fn load(
        store: &LocalStorage,
        games: &mut LoadedGames,
        rng: &mut Rng,
        now: Timestamp,
    ) -> (Self, Option<Unreadable>) {
        let mut trouble = None;
        let own = GameKind::ALL.map(|kind| {
            let read = |value: &str| {
                let read = Some(read_table(value, now)?);
                read.filter(|(table, _)| table.kind() == kind).ok_or(Unreadable::Damaged)
            };
            let (slot, old) =
                (store.slot(&keys::table(kind), read), store.slot(&keys::old_table(kind), read));
            trouble = trouble.or(slot.trouble).or(old.trouble.filter(|_| slot.value.is_none()));
            // A tab of version 1 may have played on since its table was migrated.
            let migrated = old.value.filter(|(old, _)| {
                slot.value.as_ref().is_none_or(|(new, _)| is_further_on(old, new))
            });
            let has_changed = migrated.is_some();
            let (mut table, mut game) = migrated.or(slot.value).unwrap_or_else(|| {
                let table = Table::new(kind, 0, rng.u64(..));
                let game = Game::seated(0, table.line.clone(), table.seats(), false);
                (table, game)
            });
            // Tabs that open on a game that no one has moved in each play one of their own.
            if !game.is_saved() && game.facts().seating().is_some() {
                table.game = rng.u64(..);
                game = game.with_id(table.game);
            }
            game.add(&table.line);
            games.load_game(game);
            SavedTable { table, key: slot.key, has_changed }
        });
        (Self { own, guest: None, previous: None }, trouble)
    }

    /// The table that is shown while `kind` is the chosen game.
    pub fn shown(&self, kind: GameKind) -> &Table {
        self.guest.as_ref().map_or(self.own(kind), |(table, _)| table)
    }

    pub fn shown_mut(&mut self, kind: GameKind) -> &mut Table {
        match &mut self.guest {
            Some((table, _)) => table,
            None => {
                let saved = &mut self.own[kind.index()];
                saved.has_changed = true;
                &mut saved.table
            }
        }
    }

    /// The saved table of a kind, even while a link's game is shown.
    pub fn own(&self, kind: GameKind) -> &Table {
        &self.own[kind.index()].table
    }

    pub fn previous(&self) -> Option<&Table> {
        self.previous.as_ref()
    }

    /// The link whose game is shown in place of the saved one.
    pub fn link(&self) -> Option<&Address> {
        self.guest.as_ref().map(|(_, link)| link)
    }

    pub fn set_guest(&mut self, guest: Option<(Table, Address)>) {
        self.guest = guest;
    }

    pub fn take_guest(&mut self) -> Option<Table> {
        self.guest.take().map(|(table, _)| table)
    }

    /// Drops the link's table and the previous one, if their games are among `deleted`.
    pub fn drop_unsaved(&mut self, deleted: &[GameId]) {
        self.guest.take_if(|(table, _)| deleted.contains(&table.game));
        self.previous.take_if(|table| deleted.contains(&table.game));
    }

    /// Saves `table` as the one of its kind, and returns the one that was there.
    pub fn replace(&mut self, table: Table) -> Table {
        let saved = &mut self.own[table.kind().index()];
        saved.has_changed = true;
        std::mem::replace(&mut saved.table, table)
    }

    pub fn games(&self) -> Vec<GameId> {
        let own = self.own.iter().map(|saved| &saved.table);
        let others = self.guest.iter().map(|(table, _)| table).chain(&self.previous);
        own.chain(others).map(|table| table.game).collect()
    }

    /// Keeps the tables true to a game that was changed away from them.
    pub fn follow(&mut self, game: &Game, has_new_main_line: bool) {
        for table in self.showing(game.id()) {
            table.cut_at(game.tree().walk(table.line.moves()).count());
            table.follow_link_state(game);
            if has_new_main_line {
                table.catch_up(game);
                table.extends_main_line = table.line == *game.main();
            }
        }
    }

    /// Puts the tables that show `game` at the end of its main line.
    pub fn go_to_main_line(&mut self, game: &Game) {
        for table in self.showing(game.id()) {
            table.extends_main_line = true;
            table.catch_up(game);
            (table.line, table.cursor) = (game.main().clone(), game.main().moves().len());
        }
    }

    fn showing(&mut self, id: GameId) -> impl Iterator<Item = &mut Table> {
        let own = self.own.iter_mut().map(|saved| &mut saved.table);
        let others = self.guest.iter_mut().map(|(table, _)| table).chain(&mut self.previous);
        own.chain(others).filter(move |table| table.game == id)
    }

    /// Writes the tables that this tab has changed, or whose game is among `edited`.
    pub fn save(&mut self, store: &mut LocalStorage, games: &LoadedGames, edited: &[GameId]) {
        for saved in &mut self.own {
            let has_changed = std::mem::take(&mut saved.has_changed);
            if (has_changed || edited.contains(&saved.table.game))
                && let Some(game) = games.get(saved.table.game)
            {
                store.set(&saved.key, table_to_stored(&saved.table, game));
            }
        }
    }
}

fn is_further_on(old: &Table, new: &Table) -> bool {
    let (old_moves, new_moves) = (old.line.moves(), new.line.moves());
    old.seed == new.seed && old_moves.len() > new_moves.len() && old_moves.starts_with(new_moves)
}
