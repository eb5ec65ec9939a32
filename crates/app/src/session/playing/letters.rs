//! Sending and receiving the links of a game by link.

use super::Playing;
use crate::model::{Game, GameId, Letter, Seat, Table};
use crossflip_core::{History, Side};

impl Playing<'_> {
    /// Takes the letter's moves as the game's, which is begun if it is new, and puts that on the table.
    pub fn take_letter(&mut self, letter: &Letter) {
        let seats =
            Side::BOTH.map(|side| if side == letter.side { Seat::Human } else { Seat::Remote });
        if self.games.get(letter.id).is_none() {
            let mut game = Game::seated(letter.id, History::new(letter.line.start()), seats, false);
            game.reseat(|seating| seating.is_side_assumed = true);
            self.games.admit(game);
        }
        let own_name = self.preferences.settings.own_name;
        self.games.edit(letter.id, |game| {
            game.reseat(|seating| {
                if seating.is_side_assumed && seating.seats != seats {
                    seating.seats = seats;
                    seating.names[letter.side.other().index()].clear();
                }
                if !letter.sender.is_empty() {
                    seating.names[letter.side.other().index()] = letter.sender;
                }
                for (seat, name) in seating.seats.iter().zip(&mut seating.names) {
                    if *seat == Seat::Human && name.trim().is_empty() {
                        *name = own_name;
                    }
                }
            })
        });
        self.go_on_with(letter.id, &letter.line);
    }

    /// The link for the friend in a game by link. Once it has the last move, that move is final.
    pub fn send_letter(&mut self, id: GameId) -> Option<Letter> {
        if self.table().game == id {
            self.claim();
            self.take_new_names();
        }
        let now = self.now;
        let letter = self.games.edit(id, |game| {
            // Its answer must find it, even if the friend is to make the first move.
            game.touch(now);
            game.share_result();
            Letter::of(game, game.main())
        })??;
        self.tables.follow(self.games.get(id)?, false);
        Some(letter)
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
            game.follow_line(line, now.utc);
            game.share_result();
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
