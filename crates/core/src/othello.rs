//! Othello's rules and positions.

use crate::{Game, Move, Moves, Outcome, Side, Square, Squares, Symmetry, Variant, bitboard};
use std::cmp::Ordering;

/// The discs and the side to move, in any [`Variant`]. [`Side::First`] is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Othello {
    mover: u64,
    opponent: u64,
    turn: Side,
    variant: Variant,
}

impl Othello {
    /// Standard Othello, with Black on e4 and d5, White on d4 and e5, and Black to move.
    pub const START: Self = Self::start(Variant::Standard);

    /// The four discs of [`START`](Self::START), in the middle of the variant's board.
    pub const fn start(variant: Variant) -> Self {
        let (black, white, shift) =
            (1 << 28 | 1 << 35, 1 << 27 | 1 << 36, variant.centring_shift());
        Self { mover: black >> shift, opponent: white >> shift, turn: Side::First, variant }
    }

    /// Any arrangement of discs in standard Othello, reachable or not; `None` if a square has two.
    pub fn new(black: Squares, white: Squares, turn: Side) -> Option<Self> {
        Self::in_variant(Variant::Standard, [black, white], turn)
    }

    /// Black's and White's discs in any variant; `None` if one is off the board or on another.
    pub fn in_variant(variant: Variant, discs: [Squares; 2], turn: Side) -> Option<Self> {
        let (mover, opponent) = (discs[turn.index()].0, discs[turn.other().index()].0);
        let fits = mover & opponent == 0 && (mover | opponent) & !variant.squares().0 == 0;
        fits.then_some(Self { mover, opponent, turn, variant })
    }

    /// The rules that it is played by.
    #[inline]
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// The mover's discs and the opponent's, as [`bitboard`] takes them.
    #[inline]
    pub const fn bitboards(&self) -> (u64, u64) {
        (self.mover, self.opponent)
    }

    /// The squares without a disc.
    #[inline]
    pub const fn empties(&self) -> Squares {
        Squares(self.variant.squares().0 & !(self.mover | self.opponent))
    }

    /// The squares where `side` could play if it were its turn.
    #[inline]
    pub fn mobility(&self, side: Side) -> Squares {
        let moves = bitboard::legal_moves(self.pieces(side).0, self.pieces(side.other()).0);
        Squares(moves) & self.variant.squares()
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

    /// Black's and White's score if the game ends here. Empty squares go to the side with more
    /// discs, which in anti-Othello is the loser, and are shared in a draw.
    pub fn tournament_score(&self) -> [u8; 2] {
        let ([black, white], all) = (self.discs(), self.variant.squares().size());
        match black.cmp(&white) {
            Ordering::Greater => [all - white, white],
            Ordering::Less => [black, all - black],
            Ordering::Equal => [all / 2; 2],
        }
    }

    /// The same position, turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let shift = self.variant.centring_shift();
        let [mover, opponent] =
            [self.mover, self.opponent].map(|set| symmetry.apply(set << shift) >> shift);
        Self { mover, opponent, ..*self }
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
            variant: self.variant,
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.moves().next().is_none().then(|| {
            let [black, white] = self.tournament_score();
            let black_wins = (black > white) != self.variant.kind().rules().fewest_discs_win;
            let winner = if black_wins { Side::First } else { Side::Second };
            Outcome { winner: (black != white).then_some(winner), margin: black.abs_diff(white) }
        })
    }
}
