//! The list of games, and each game's rules as one value.
//!
//! Code that works for several games asks the [`Rules`] what it needs to know, or matches on every
//! [`GameKind`]. It never compares a kind with one game, so the compiler finds each place where a
//! new game needs a decision.

use crate::{Move, Position, Side, Square, Squares, Variant, cube, tictactoe, variant};
use strum::EnumCount;

/// Which game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumCount,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    /// Othello on 8x8.
    Othello,
    /// Tic-tac-toe on 3x3.
    TicTacToe,
    /// Othello on 6x6.
    Othello6,
    /// Othello on 8x8, won by the side with fewer discs.
    Anti,
    /// Tic-tac-toe on 4x4x4.
    Cube,
}

impl GameKind {
    /// Every game, in the order of their [`index`](Self::index).
    pub const ALL: [Self; Self::COUNT] =
        [Self::Othello, Self::TicTacToe, Self::Othello6, Self::Anti, Self::Cube];

    /// The games that the others are variants of.
    pub const BASES: [Self; 2] = [Self::Othello, Self::TicTacToe];

    /// The rules, which each game defines in its own module.
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Othello => &variant::STANDARD_RULES,
            Self::Othello6 => &variant::SMALL_RULES,
            Self::Anti => &variant::ANTI_RULES,
            Self::TicTacToe => &tictactoe::RULES,
            Self::Cube => &cube::rules::RULES,
        }
    }

    /// The game whose [`name`](Rules::name) this is, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.rules().name.eq_ignore_ascii_case(name))
    }

    /// The games with the same [`base`](Rules::base), that one first.
    pub fn family(self) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |game| game.rules().base == self.rules().base)
    }

    /// Whether it is a variant of another game, and not plain Othello or tic-tac-toe.
    pub fn is_variant(self) -> bool {
        self != self.rules().base
    }

    /// Which Othello it is, if it has Othello's moves.
    pub const fn othello_variant(self) -> Option<Variant> {
        match self.start().any_othello() {
            Some(start) => Some(start.variant()),
            None => None,
        }
    }

    /// The corners of the board, in a game where a disc there can never be flipped.
    pub fn stable_corners(self) -> Squares {
        self.othello_variant().map_or(Squares(0), Variant::corners)
    }

    /// Its place in an array with an entry for each game.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The number of rows, and of columns.
    pub const fn size(self) -> u8 {
        self.rules().size
    }

    /// Every square of the board.
    pub const fn squares(self) -> Squares {
        self.rules().squares
    }

    /// The usual start, with Black or X to move.
    pub const fn start(self) -> Position {
        self.rules().start
    }
}

/// All that sets a game apart, except its moves, which are its [`Game`](crate::Game) implementation.
///
/// ```
/// use crossflip_core::GameKind;
///
/// let rules = GameKind::TicTacToe.rules();
/// assert_eq!(rules.name, "tictactoe");
/// assert!(!rules.has_passes && !rules.tools.ladder);
/// ```
#[derive(Debug)]
pub struct Rules {
    /// The game's name in links.
    pub name: &'static str,
    /// The game that this is a variant of, or else itself.
    pub base: GameKind,
    pub(crate) size: u8,
    pub(crate) layers: u8,
    pub(crate) squares: Squares,
    pub(crate) start: Position,
    /// Whether a new game may begin with the second side's move.
    pub either_side_starts: bool,
    /// Whether a move flips discs, and must. If not, a move puts a mark on any empty square.
    pub flips_discs: bool,
    /// Whether a side that cannot move passes.
    pub has_passes: bool,
    /// Whether the result is a count of discs. If not, a game is only won, drawn or lost.
    pub counts_discs: bool,
    /// Whether that count is won by the side with fewer discs.
    pub fewest_discs_win: bool,
    /// The lines that win the game when one side fills them.
    pub lines: &'static [Squares],
    /// How its sides and squares are written.
    pub notation: Notation,
    /// What Crossflip offers for it.
    pub tools: Tools,
}

/// How a game's sides and squares are written.
#[derive(Debug)]
pub struct Notation {
    pub(crate) side_names: [&'static str; 2],
    pub(crate) write_square: fn(Square) -> String,
    pub(crate) read_transcript: fn(&str) -> Option<Vec<Square>>,
}

impl Notation {
    /// A column's letter and a row's number, such as `f5`.
    pub(crate) const fn columns_and_rows(side_names: [&'static str; 2]) -> Self {
        Self {
            side_names,
            write_square: |square| square.to_string(),
            read_transcript: |text| {
                let pairs = text.as_bytes().chunks(2);
                pairs.map(|pair| std::str::from_utf8(pair).ok()?.parse().ok()).collect()
            },
        }
    }

    /// The side's name in English, for the command's output and for error messages.
    pub const fn side_name(&self, side: Side) -> &'static str {
        self.side_names[side.index()]
    }

    /// The square's name.
    pub fn square_name(&self, square: Square) -> String {
        (self.write_square)(square)
    }

    /// The name of the move's square, or `pass`.
    pub fn move_name(&self, mv: Move) -> String {
        mv.square().map_or_else(|| mv.to_string(), self.write_square)
    }

    /// The square with this name, whether or not it is on the board.
    pub fn read_square(&self, name: &str) -> Option<Square> {
        match self.read_transcript(name)?[..] {
            [square] => Some(square),
            _ => None,
        }
    }

    /// The square with this name in any game. No name means different squares in two games.
    pub fn read_any_square(name: &str) -> Option<Square> {
        GameKind::ALL.into_iter().find_map(|game| game.rules().notation.read_square(name))
    }

    /// The squares of a [transcript](crate::History::transcript), whether or not they are legal moves.
    pub fn read_transcript(&self, text: &str) -> Option<Vec<Square>> {
        (self.read_transcript)(text)
    }
}

/// The features that only some games have.
#[derive(Debug)]
pub struct Tools {
    /// The ladder of opponents, and the rating that is measured against them.
    pub ladder: bool,
    /// The opening book, the names of openings, balanced openings and the repertoire.
    pub openings: bool,
    /// Collections of games, the explorer and insights.
    pub explorer: bool,
    /// Starting with corners as a handicap.
    pub handicap: bool,
    /// Puzzles, which also bring back the positions that were missed in a lesson.
    pub puzzles: bool,
}

impl Tools {
    pub(crate) const NONE: Self =
        Self { ladder: false, openings: false, explorer: false, handicap: false, puzzles: false };
}
