//! Which move the solver tries first. A good move ends a node's search at once, and one that leaves
//! few replies is cheap to prove. The weights were fitted to the nodes that solves take.

use super::stability::anchored;
use crate::board::{FixedRules, QUADRANTS, SquareSet, VectorBoard};
use crossflip_core::bitboard::with_neighbours;

/// Puts a move before or after all others.
pub const DECISIVE: i32 = 1000;

/// The merit of a move that leads to `after`, where the opponent has `replies`. A `DEEP` node has
/// more work below it, so it can afford a closer look.
#[inline(always)]
pub fn merit<R: FixedRules, const DEEP: bool>(
    after: VectorBoard<impl SquareSet>,
    replies: u64,
    is_in_odd_quadrant: bool,
) -> i32 {
    let count = |set: u64| set.count_ones() as i32;
    let (rules, own) = (R::RULES, after.opponent.bits());
    let (empties, corner_replies) =
        (rules.empties(after.plain()), count(replies & rules.wanted_corners));
    // Both the last move of a region and a stable disc gain discs.
    let gains = 4 * i32::from(is_in_odd_quadrant) + 6 * count(anchored(rules, own));
    let basic = rules.margin_of(gains) - 16 * count(replies);
    if !DEEP {
        return basic - 8 * corner_replies;
    }
    basic + 4 * count(after.passed().moves() & rules.squares)
        - 12 * corner_replies
        - 8 * count(replies & isolated(empties))
        - 3 * count(with_neighbours(own) & empties)
}

/// The `empties` that touch no other. A move there is the last in its region.
#[inline(always)]
pub fn isolated(empties: u64) -> u64 {
    let beside = (empties << 1 & 0xfefe_fefe_fefe_fefe) | (empties >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    let row = beside | empties;
    empties & !(beside | row << 8 | row >> 8)
}

/// The squares of the quadrants that hold an odd number of `empties`, where the mover can hope to
/// play last.
#[inline(always)]
pub fn odd_quadrants(empties: u64) -> u64 {
    // Fold each quadrant onto its first square, then spread that bit over the quadrant.
    let mut folded = empties ^ empties >> 16;
    folded ^= folded >> 8;
    folded ^= folded >> 2;
    folded ^= folded >> 1;
    (folded & 0x11_0000_0011) * QUADRANTS[0]
}
