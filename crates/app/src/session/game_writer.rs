//! Opening and changing games away from the table. A table that shows one of them follows it.

use super::loaded_games::LoadedGames;
use super::report::SessionNews;
use super::storage::Storage;
use super::tables::Tables;
use crossflip_coach::{GameReview, Judgement};
use crossflip_core::Position;
use crossflip_library::{Game, GameId, NodeId, Note};

pub struct GameWriter<'a> {
    pub(super) games: &'a mut LoadedGames,
    pub(super) tables: &'a mut Tables,
    pub(super) storage: &'a mut Storage,
}

impl GameWriter<'_> {
    /// Opens a game to be looked at. It is not added to My games until it is changed.
    pub fn load_game(&mut self, game: Game) {
        self.change(game.id(), |games| games.load_game(game));
    }

    /// Opens a game that the person has brought in, and adds it to My games.
    pub fn import(&mut self, game: Game) {
        let id = game.id();
        self.load_game(game);
        self.edit(id, |_| ());
        self.games.mark_imported(id);
        // Where storage is failing, its warning says how long the game will last.
        if self.storage.can_save() {
            self.storage.report(SessionNews::GameImported);
        }
        self.storage.ask_to_persist();
    }

    /// Changes a game for a person, which puts it in the library.
    pub fn edit<T>(&mut self, id: GameId, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let now = self.storage.now();
        self.change(id, |games| {
            games.edit(id, |game| {
                game.mark_edited(now);
                change(game)
            })
        })
    }

    pub fn write_note(&mut self, id: GameId, node: NodeId, text: String) {
        let writer = self.storage.tab();
        self.edit_note(id, node, |note| note.edit(writer, text));
    }

    pub fn edit_note(&mut self, id: GameId, node: NodeId, change: impl FnOnce(&mut Note)) {
        self.games.edit_note(id, node, self.storage.now(), change);
    }

    pub fn add_judgement(&mut self, id: GameId, position: Position, judgement: Judgement) {
        if self.games.get(id).is_some_and(|game| !game.is_saved()) {
            self.edit(id, |_| ());
        }
        self.games.edit_review(id, |review| review.add(position, judgement));
    }

    /// Takes in what another tab has saved.
    pub(super) fn merge_saved(&mut self, game: &Game) {
        self.change(game.id(), |games| games.merge_game(game));
    }

    /// Takes in what the library holds of a game.
    pub(super) fn refresh(&mut self, id: GameId, stored: Option<Game>, review: GameReview) {
        self.change(id, |games| games.refresh(id, stored, review));
    }

    fn change<T>(&mut self, id: GameId, change: impl FnOnce(&mut LoadedGames) -> T) -> T {
        let course = |game: &Game| (game.main().clone(), game.early_ending());
        let before = self.games.get(id).map(course);
        let result = change(self.games);
        if let Some(game) = self.games.get(id) {
            self.tables.follow(game, before != Some(course(game)));
        }
        result
    }
}
