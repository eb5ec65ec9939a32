//! Finds the games in a row, whose fields may hold whole records or links.

use super::{Row, squares_in};
use crate::games::Games;
use crate::{Cause, embedded, text};

impl Row {
    /// The unnamed fields that each begin a game of their own, which is not another's opening.
    fn rival_games(&self) -> Vec<&str> {
        let begins_game = |moves: &&str| {
            squares_in(moves) > 2
                && text::opens_othello(moves)
                && self.get("opening") != Some(moves)
        };
        let lists: Vec<_> = self.unnamed_moves().filter(begins_game).collect();
        let squeezed: Vec<_> = lists.iter().map(|moves| text::squeeze(moves)).collect();
        let opens_another = |at: usize| {
            let others = squeezed.iter().enumerate().filter(|&(other, _)| other != at);
            others.map(|(_, other)| other).any(|other| other.starts_with(&squeezed[at]))
        };
        if lists.len() < 2 || self.board().is_some() {
            return Vec::new();
        }
        (0..lists.len()).filter(|&at| !opens_another(at)).map(|at| lists[at]).collect()
    }

    /// The fields that hold a game amid other text: a record, a link or a sentence.
    pub fn texts_with_games(&self) -> impl Iterator<Item = &str> {
        let has_run = |value: &str| {
            let mut words = value.split(|c: char| !c.is_ascii_alphanumeric());
            words.any(|word| word.len() >= 6 && text::is_run(word) && text::opens_othello(word))
        };
        let values = self.0.iter().map(|(_, value)| value.as_str());
        values.filter(move |value| {
            (embedded::is_record(value) || has_run(value)) && squares_in(value) < 2
        })
    }

    /// Adds the row's game, if it has one. Where no field is named for it, there may be several.
    pub fn read(&self, games: &mut Games) -> Result<(), Cause> {
        let named = self.named_moves().filter(|value| !value.is_empty());
        let rivals = if named.is_none() { self.rival_games() } else { Vec::new() };
        if rivals.len() > 1 {
            return rivals.into_iter().try_for_each(|moves| games.add(self.game(moves)));
        }
        let moves = named.or_else(|| self.unnamed_moves().max_by_key(|value| squares_in(value)));
        match moves {
            Some(record) if embedded::is_record(record) => embedded::read_field(record, games),
            Some(moves) => games.add(self.game(moves)),
            None if self.board().is_some() => games.add(self.game("")),
            None => {
                let before = games.list.len();
                for (_, value) in
                    self.0.iter().filter(|(_, value)| value.len() >= 6 && text::has_square(value))
                {
                    if games.list.len() == before {
                        embedded::read_field(value, games)?;
                    }
                }
                let is_empty = games.list.len() == before && self.named_moves().is_some();
                if is_empty { games.add(Err(Cause::NoGameFound.into())) } else { Ok(()) }
            }
        }
    }
}
