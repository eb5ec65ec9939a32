//! Tables with a move a row, as logs and analyses are.

use crate::games::Games;
use crate::row::Row;
use crate::{Cause, keys, text};
use csv::StringRecord;

/// The columns of such a table.
pub struct MoveRows {
    moves: usize,
    /// The column whose value changes from one game to the next.
    game: Option<usize>,
}

/// The game whose rows are being read.
pub struct PendingGame {
    name: String,
    first_row: Row,
    moves: String,
}

impl PendingGame {
    pub fn add_to(self, games: &mut Games) -> Result<(), Cause> {
        games.add(self.first_row.game(&self.moves))?;
        // In a log, a score belongs to the move.
        let mut row = self.first_row;
        row.0.retain(|(key, _)| key != "score");
        row.state_result(games);
        Ok(())
    }
}

impl MoveRows {
    /// A table of nothing but moves is left to loose text, which also finds where its games end.
    pub fn find(keys: &[String], below: &[StringRecord]) -> Option<Self> {
        let [first, second, ..] = below else { return None };
        let square = |cells: &StringRecord, at| text::square(cells.get(at)?.as_bytes());
        let varies = |&at: &usize| {
            square(first, at).zip(square(second, at)).is_some_and(|(one, other)| one != other)
        };
        let (asides, played): (Vec<_>, Vec<_>) =
            (0..keys.len()).filter(varies).partition(|&at| keys::names_aside(&keys[at]));
        let [moves] = played.try_into().ok()?;
        let game = keys.iter().position(|key| keys::names_game(key));
        let has_more = game.is_some() || !asides.is_empty();
        (has_more && keys::names_move(&keys[moves])).then_some(Self { moves, game })
    }

    /// Adds the move of `row` to its game. Returns the game before, if `row` begins another.
    pub fn gather(&self, row: Row, gathered: &mut Option<PendingGame>) -> Option<PendingGame> {
        let cell =
            |at| row.0.get(at).map_or(String::new(), |(_, value): &(_, String)| value.clone());
        let (name, written) = (self.game.map(cell).unwrap_or_default(), cell(self.moves));
        // A short word is a typo, which has to be refused. A longer one belongs to a footer.
        let is_remark =
            written.len() > 3 && !text::has_square(&written) && !text::is_pass(&written);
        if written.is_empty() || is_remark {
            return None;
        }
        let finished = gathered.take_if(|game| !name.is_empty() && game.name != name);
        let game =
            gathered.get_or_insert(PendingGame { name, first_row: row, moves: String::new() });
        game.moves.extend([&written, " "]);
        finished
    }
}
