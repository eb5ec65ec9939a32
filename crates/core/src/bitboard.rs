//! Othello's rules on two 64-bit words: the mover's discs and the opponent's.

/// Each line direction as a shift, with the squares that a run along it may cover. Leaving out the
/// side columns keeps a run from wrapping into the next row.
const DIRECTIONS: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The four corner squares.
pub const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The unbroken runs of `discs` that begin one `step` from a square of `origins`.
#[inline(always)]
fn runs(origins: u64, discs: u64, step: impl Fn(u64) -> u64) -> u64 {
    let pairs = discs & step(discs);
    let mut run = discs & step(origins);
    run |= discs & step(run);
    run |= pairs & step(step(run));
    run | pairs & step(step(run))
}

/// The empty squares where the mover would turn at least one disc.
#[inline]
pub fn legal_moves(mover: u64, opponent: u64) -> u64 {
    let mut moves = 0;
    for (shift, inner) in DIRECTIONS {
        moves |= runs(mover, opponent & inner, |set| set << shift) << shift;
        moves |= runs(mover, opponent & inner, |set| set >> shift) >> shift;
    }
    moves & !(mover | opponent)
}

/// The discs turned when the mover plays on the empty square whose bit is `placed`.
#[inline]
pub fn flips(mover: u64, opponent: u64, placed: u64) -> u64 {
    let mut turned = 0;
    for (shift, inner) in DIRECTIONS {
        let forward = runs(placed, opponent & inner, |set| set << shift);
        let backward = runs(placed, opponent & inner, |set| set >> shift);
        turned |= if forward << shift & mover != 0 { forward } else { 0 };
        turned |= if backward >> shift & mover != 0 { backward } else { 0 };
    }
    turned
}

/// The squares that touch a square of `set`, sideways or diagonally, and `set` itself.
#[inline]
pub fn with_neighbours(set: u64) -> u64 {
    let row = set | (set << 1 & 0xfefe_fefe_fefe_fefe) | (set >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    row | row << 8 | row >> 8
}
