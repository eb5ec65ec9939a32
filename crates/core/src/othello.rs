//! Othello's rules and positions.

use crate::{
    Game, Move, Moves, Notation, Outcome, Position, Rules, Side, Square, Squares, Symmetry, Tools,
    bitboard,
};
use std::cmp::Ordering;

pub(crate) const RULES: Rules = Rules {
    name: "othello",
    size: 8,
    squares: Squares(u64::MAX),
    start: Position::Othello(Othello::START),
    either_side_starts: false,
    flips_discs: true,
    has_passes: true,
    counts_discs: true,
    notation: Notation::columns_and_rows(["Black", "White"]),
    tools: Tools { ladder: true, openings: true, explorer: true, handicap: true },
};

/// The discs on an 8x8 board and the side to move. [`Side::First`] is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Othello {
    mover: u64,
    opponent: u64,
    turn: Side,
}

impl Othello {
    /// Black on e4 and d5, White on d4 and e5, Black to move.
    pub const START: Self =
        Self { mover: 1 << 28 | 1 << 35, opponent: 1 << 27 | 1 << 36, turn: Side::First };

    /// Any arrangement of discs, reachable or not; `None` if a square has two.
    pub fn new(black: Squares, white: Squares, turn: Side) -> Option<Self> {
        let (mover, opponent) = if turn == Side::First { (black, white) } else { (white, black) };
        (black & white).is_empty().then_some(Self { mover: mover.0, opponent: opponent.0, turn })
    }

    /// The mover's discs and the opponent's, as [`bitboard`] takes them.
    #[inline]
    pub const fn bitboards(&self) -> (u64, u64) {
        (self.mover, self.opponent)
    }

    /// The squares without a disc.
    #[inline]
    pub const fn empties(&self) -> Squares {
        Squares(!(self.mover | self.opponent))
    }

    /// The squares where `side` could play if it were its turn.
    #[inline]
    pub fn mobility(&self, side: Side) -> Squares {
        Squares(bitboard::legal_moves(self.pieces(side).0, self.pieces(side.other()).0))
    }

    /// The discs that the side to move would turn by playing on the empty `square`.
    #[inline]
    pub fn flips(&self, square: Square) -> Squares {
        Squares(bitboard::flips(self.mover, self.opponent, square.bit()))
    }

    /// The number of Black's discs and of White's.
    pub fn discs(&self) -> [u8; 2] {
        Side::BOTH.map(|side| self.pieces(side).size())
    }

    /// Black's and White's score if the game ends here: empty squares go to the winner, and a draw
    /// is 32-32.
    pub fn tournament_score(&self) -> [u8; 2] {
        let [black, white] = self.discs();
        match black.cmp(&white) {
            Ordering::Greater => [64 - white, white],
            Ordering::Less => [black, 64 - black],
            Ordering::Equal => [32, 32],
        }
    }

    /// The same position, turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let [mover, opponent] = [self.mover, self.opponent].map(|set| symmetry.apply(set));
        Self { mover, opponent, turn: self.turn }
    }

    /// One position that stands for all eight symmetries of this one.
    pub fn canonical(&self) -> Self {
        Symmetry::all().map(|symmetry| self.transformed(symmetry)).fold(*self, Ord::min)
    }
}

impl Game for Othello {
    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn pieces(&self, side: Side) -> Squares {
        Squares(if side == self.turn { self.mover } else { self.opponent })
    }

    #[inline]
    fn moves(&self) -> Moves {
        let squares = self.mobility(self.turn);
        Moves { squares, pass: squares.is_empty() && !self.mobility(self.turn.other()).is_empty() }
    }

    #[inline]
    fn play_unchecked(&self, mv: Move) -> Self {
        let gained = mv.square().map_or(0, |square| self.flips(square).0 | square.bit());
        Self {
            mover: self.opponent & !gained,
            opponent: self.mover | gained,
            turn: self.turn.other(),
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.moves().next().is_none().then(|| {
            let [black, white] = self.tournament_score();
            let leader = if black > white { Side::First } else { Side::Second };
            Outcome { winner: (black != white).then_some(leader), margin: black.abs_diff(white) }
        })
    }
}
