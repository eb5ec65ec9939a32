//! A position in any of the games, and its spelling as a board string.

use crate::{
    Game, GameKind, Move, Moves, NotationError, Othello, Outcome, Rules, Side, Square, Squares,
    TicTacToe,
};
use std::fmt::{self, Write};
use std::str::FromStr;

/// A position in any of the games.
///
/// As text it is the cells row by row (`X` for Black or X, `O`, `-`), a space, and the side to move.
///
/// ```
/// use crossflip_core::{Game, Position, Side};
///
/// let position: Position = "X---O---- X".parse()?;
/// assert_eq!(position.piece_at("b2".parse()?), Some(Side::Second));
/// # Ok::<(), crossflip_core::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// A position in Othello.
    Othello(Othello),
    /// A position in tic-tac-toe.
    TicTacToe(TicTacToe),
}

impl Position {
    /// Any arrangement of pieces, reachable or not; `None` if one is off the board or on another.
    pub fn new(kind: GameKind, [first, second]: [Squares; 2], turn: Side) -> Option<Self> {
        match kind {
            GameKind::Othello => Othello::new(first, second, turn).map(Self::Othello),
            GameKind::TicTacToe => TicTacToe::new(first, second, turn).map(Self::TicTacToe),
        }
    }

    /// The game that this is a position of.
    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Othello(_) => GameKind::Othello,
            Self::TicTacToe(_) => GameKind::TicTacToe,
        }
    }

    /// The rules of its game.
    pub const fn rules(&self) -> &'static Rules {
        self.kind().rules()
    }

    /// The position, if it is one of standard Othello: the only game that the strong engine, the
    /// opening book and the explorer know. To ask anything else about the game, use its
    /// [`rules`](Self::rules).
    pub const fn othello(&self) -> Option<Othello> {
        match self {
            Self::Othello(position) => Some(*position),
            Self::TicTacToe(_) => None,
        }
    }

    /// The number of each side's discs, in a game that [counts them](Rules::counts_discs).
    pub fn discs(&self) -> Option<[u8; 2]> {
        self.rules().counts_discs.then(|| Side::BOTH.map(|side| self.pieces(side).size()))
    }

    /// Each side's score if the game ends here, in a game that counts discs. Unlike
    /// [`discs`](Self::discs), it includes the empty squares.
    pub fn tournament_score(&self) -> Option<[u8; 2]> {
        match self {
            Self::Othello(position) => Some(position.tournament_score()),
            Self::TicTacToe(_) => None,
        }
    }

    /// The discs that the side to move would flip by playing on the empty `square`.
    pub fn flips(&self, square: Square) -> Squares {
        match self {
            Self::Othello(position) => position.flips(square),
            Self::TicTacToe(_) => Squares(0),
        }
    }

    /// The lines that have won the game, in a game that is won by filling one.
    pub fn winning_lines(&self) -> Vec<Squares> {
        match self {
            Self::Othello(_) => Vec::new(),
            Self::TicTacToe(position) => {
                Side::BOTH.into_iter().flat_map(|side| position.full_lines(side)).collect()
            }
        }
    }

    /// The squares of the board without a piece.
    pub fn empties(&self) -> Squares {
        self.kind().squares() & !(self.pieces(Side::First) | self.pieces(Side::Second))
    }
}

impl From<Othello> for Position {
    fn from(position: Othello) -> Self {
        Self::Othello(position)
    }
}

impl From<TicTacToe> for Position {
    fn from(position: TicTacToe) -> Self {
        Self::TicTacToe(position)
    }
}

macro_rules! in_any_game {
    ($self:ident, $position:ident => $value:expr) => {
        match $self {
            Position::Othello($position) => $value,
            Position::TicTacToe($position) => $value,
        }
    };
}

impl Game for Position {
    fn turn(&self) -> Side {
        in_any_game!(self, position => position.turn())
    }

    fn pieces(&self, side: Side) -> Squares {
        in_any_game!(self, position => position.pieces(side))
    }

    fn moves(&self) -> Moves {
        in_any_game!(self, position => position.moves())
    }

    fn play_unchecked(&self, mv: Move) -> Self {
        in_any_game!(self, position => position.play_unchecked(mv).into())
    }

    fn outcome(&self) -> Option<Outcome> {
        in_any_game!(self, position => position.outcome())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |piece: Option<Side>| piece.map_or('-', |side| ['X', 'O'][side.index()]);
        for square in self.kind().squares() {
            f.write_char(letter(self.piece_at(square)))?;
        }
        write!(f, " {}", letter(Some(self.turn())))
    }
}

impl FromStr for Position {
    type Err = NotationError;

    /// Takes the game from the number of cells. Spaces are optional.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut cells = text
            .chars()
            .filter(|letter| !letter.is_whitespace())
            .map(|letter| match letter.to_ascii_uppercase() {
                'X' => Ok(Some(Side::First)),
                'O' => Ok(Some(Side::Second)),
                '-' => Ok(None),
                _ => Err(NotationError::Board),
            })
            .collect::<Result<Vec<_>, _>>()?;
        let turn = cells.pop().flatten().ok_or(NotationError::Board)?;
        let fits = |kind: &GameKind| usize::from(kind.squares().size()) == cells.len();
        let kind = GameKind::ALL.into_iter().find(fits).ok_or(NotationError::Board)?;
        let pieces = Side::BOTH.map(|side| {
            let board = kind.squares().zip(&cells);
            board.filter(|(_, cell)| **cell == Some(side)).map(|(square, _)| square).collect()
        });
        Self::new(kind, pieces, turn).ok_or(NotationError::Board)
    }
}
