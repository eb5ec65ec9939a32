//! Taking a friend's link into its game.

use super::Playing;
use crate::model::{Game, GameId, Letter, Seat, Table};
use crossflip_core::{History, Side};

impl Playing<'_> {
    /// Takes the letter's moves as the game's, which is begun if it is new, and puts that on the table.
    pub fn take_letter(&mut self, letter: &Letter) {
        let own_name = self.preferences.settings.own_name;
        if self.games.get(letter.id).is_none() {
            let seats =
                Side::BOTH.map(|side| if side == letter.side { Seat::Human } else { Seat::Remote });
            let mut game = Game::seated(letter.id, History::new(letter.line.start()), seats, false);
            game.reseat(|seating| seating.names[letter.side.index()] = own_name);
            self.games.admit(game);
        }
        self.games.edit(letter.id, |game| {
            game.reseat(|seating| seating.names[letter.side.other().index()] = letter.sender)
        });
        self.go_on_with(letter.id, &letter.line);
    }

    /// A game by link that follows a finished one is a rematch, also once its colours are changed.
    pub(super) fn name_friend_again(&mut self, old: &Table, new: &Table) {
        let seating = self.games.get(old.game).and_then(|game| game.facts().seating());
        let is_between_games = old.is_finished() || old.line.moves().is_empty();
        let is_rematch = old.is_by_link() && new.is_by_link() && is_between_games;
        let Some(seating) = seating.filter(|_| is_rematch) else { return };
        let name = seating.names[old.lineup.side.other().index()];
        self.games.edit(new.game, |game| {
            game.reseat(|seating| seating.names[new.lineup.side.other().index()] = name)
        });
    }

    /// Makes `line` the main line of a game by link, and puts that on the table.
    pub fn go_on_with(&mut self, id: GameId, line: &History) {
        let now = self.now;
        self.games.edit(id, |game| {
            game.touch(now);
            if game.is_under_way() {
                game.make_main(line, now.utc);
                game.finish(line, now.utc);
            }
        });
        self.resume(id);
    }

    /// Puts an open game on the table, at the end of its main line.
    pub fn resume(&mut self, id: GameId) {
        if let Some(line) = self.games.get(id).map(|game| game.main().clone()) {
            self.play_from(id, line);
        }
    }
}
