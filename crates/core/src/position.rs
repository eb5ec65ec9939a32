//! A position in any of the games, and its spelling as a board string.

use crate::{
    Cube, Game, GameKind, Move, Moves, NotationError, Othello, Outcome, Rules, Side, Square,
    Squares, TicTacToe, Variant,
};
use std::fmt;
use std::str::FromStr;

/// A position in any of the games.
///
/// As text it is the cells row by row (`X` for Black or X, `O`, `-`), a space, and the side to move.
/// Where an earlier game has as many cells, a space and the game's name follow.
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
    /// A position in 6x6 Othello.
    Othello6(Othello),
    /// A position in anti-Othello.
    Anti(Othello),
    /// A position in 4x4x4 tic-tac-toe.
    Cube(Cube),
}

impl Position {
    /// Any arrangement of pieces, reachable or not; `None` if one is off the board or on another.
    pub fn new(kind: GameKind, [first, second]: [Squares; 2], turn: Side) -> Option<Self> {
        let othello = |variant| Othello::in_variant(variant, [first, second], turn).map(Self::from);
        match kind {
            GameKind::Othello => othello(Variant::Standard),
            GameKind::Othello6 => othello(Variant::Small),
            GameKind::Anti => othello(Variant::Anti),
            GameKind::TicTacToe => TicTacToe::new(first, second, turn).map(Self::TicTacToe),
            GameKind::Cube => Cube::new(first, second, turn).map(Self::Cube),
        }
    }

    /// The game that this is a position of.
    pub const fn kind(&self) -> GameKind {
        match self {
            Self::Othello(_) => GameKind::Othello,
            Self::Othello6(_) => GameKind::Othello6,
            Self::Anti(_) => GameKind::Anti,
            Self::TicTacToe(_) => GameKind::TicTacToe,
            Self::Cube(_) => GameKind::Cube,
        }
    }

    /// The rules of its game.
    pub const fn rules(&self) -> &'static Rules {
        self.kind().rules()
    }

    /// The position, if it is one of standard Othello: the only game that the
    /// opening book and the explorer know. To ask anything else about the game, use its
    /// [`rules`](Self::rules).
    pub const fn othello(&self) -> Option<Othello> {
        match self {
            Self::Othello(position) => Some(*position),
            Self::TicTacToe(_) | Self::Othello6(_) | Self::Anti(_) | Self::Cube(_) => None,
        }
    }

    /// The position, if it is one of Othello in any [`Variant`].
    pub const fn any_othello(&self) -> Option<Othello> {
        match self {
            Self::Othello(position) | Self::Othello6(position) | Self::Anti(position) => {
                Some(*position)
            }
            Self::TicTacToe(_) | Self::Cube(_) => None,
        }
    }

    /// The same pieces and side to move in another game, if they fit its board.
    pub fn with_rules_of(&self, game: GameKind) -> Option<Self> {
        Self::new(game, Side::BOTH.map(|side| self.pieces(side)), self.turn())
    }

    /// The cells, a space and the side to move, which do not always tell the game.
    pub fn board_string(&self) -> String {
        let letter = |piece: Option<Side>| piece.map_or('-', |side| ['X', 'O'][side.index()]);
        let cells = self.kind().squares().map(|square| letter(self.piece_at(square)));
        cells.chain([' ', letter(Some(self.turn()))]).collect()
    }

    /// The number of each side's discs, in a game that [counts them](Rules::counts_discs).
    pub fn discs(&self) -> Option<[u8; 2]> {
        self.rules().counts_discs.then(|| Side::BOTH.map(|side| self.pieces(side).size()))
    }

    /// Each side's score if the game ends here, in a game that counts discs. Unlike
    /// [`discs`](Self::discs), it includes the empty squares.
    pub fn tournament_score(&self) -> Option<[u8; 2]> {
        self.any_othello().map(|position| position.tournament_score())
    }

    /// The discs that the side to move would flip by playing on the empty `square`.
    pub fn flips(&self, square: Square) -> Squares {
        self.any_othello().map_or(Squares(0), |position| position.flips(square))
    }

    /// The lines that have won the game, in a game that is won by filling one.
    pub fn winning_lines(&self) -> Vec<Squares> {
        let is_full =
            |&line: &Squares| Side::BOTH.iter().any(|&side| line & self.pieces(side) == line);
        self.rules().lines.iter().copied().filter(is_full).collect()
    }

    /// The empty squares on which `side` would fill such a line.
    pub fn threats(&self, side: Side) -> Squares {
        let missing = self.rules().lines.iter().map(|&line| line & !self.pieces(side));
        missing.filter(|cells| cells.size() == 1).flatten().collect::<Squares>() & self.empties()
    }

    /// The squares of the board without a piece.
    pub fn empties(&self) -> Squares {
        self.kind().squares() & !(self.pieces(Side::First) | self.pieces(Side::Second))
    }
}

impl From<Othello> for Position {
    fn from(position: Othello) -> Self {
        match position.variant() {
            Variant::Standard => Self::Othello(position),
            Variant::Small => Self::Othello6(position),
            Variant::Anti => Self::Anti(position),
        }
    }
}

impl From<TicTacToe> for Position {
    fn from(position: TicTacToe) -> Self {
        Self::TicTacToe(position)
    }
}

impl From<Cube> for Position {
    fn from(position: Cube) -> Self {
        Self::Cube(position)
    }
}

macro_rules! in_any_game {
    ($self:ident, $position:ident => $value:expr) => {
        match $self {
            Position::Othello($position)
            | Position::Othello6($position)
            | Position::Anti($position) => $value,
            Position::TicTacToe($position) => $value,
            Position::Cube($position) => $value,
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

fn games_with(cells: usize) -> impl Iterator<Item = GameKind> {
    GameKind::ALL.into_iter().filter(move |game| usize::from(game.squares().size()) == cells)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.board_string())?;
        let is_implied =
            games_with(self.kind().squares().size().into()).next() == Some(self.kind());
        if is_implied { Ok(()) } else { write!(f, " {}", self.rules().name) }
    }
}

impl FromStr for Position {
    type Err = NotationError;

    /// Without a name, it takes the game from the number of cells. Other spaces are optional.
    fn from_str(text: &str) -> Result<Self, NotationError> {
        let named = text.trim_end().rsplit_once(' ');
        let named = named.and_then(|(board, name)| Some((board, GameKind::named(name)?)));
        let mut cells = named
            .map_or(text, |(board, _)| board)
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
        let mut games = games_with(cells.len());
        let kind = games.find(|&game| named.is_none_or(|(_, named)| game == named));
        let kind = kind.ok_or(NotationError::Board)?;
        let pieces = Side::BOTH.map(|side| {
            let board = kind.squares().zip(&cells);
            board.filter(|(_, cell)| **cell == Some(side)).map(|(square, _)| square).collect()
        });
        Self::new(kind, pieces, turn).ok_or(NotationError::Board)
    }
}
