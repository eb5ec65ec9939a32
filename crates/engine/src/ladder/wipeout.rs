//! Keeping a step from losing all its discs.
//!
//! Good play keeps few discs, and the evaluation was trained on games in which nobody lost them all.
//! So a step that sees only a move or two ahead needs a search of its own for this one danger.

use crossflip_core::{Game, Move, Othello, Side};

/// How many of the opponent's moves the search looks ahead.
const HORIZON: u8 = 5;

/// A side that keeps more discs than this after the opponent's move is taken to have escaped. That
/// ends nearly every line at once.
const FEW_DISCS: u8 = 3;

/// How near `mv` brings the mover to a wipe-out. It is 0 for a safe move, and highest if the reply
/// can take every disc.
pub fn danger(position: &Othello, mv: Move) -> u8 {
    let (victim, next) = (position.turn(), position.play_unchecked(mv));
    let leaves_one_disc = |reply| next.play_unchecked(reply).pieces(victim).size() <= 1;
    match (1..=HORIZON).find(|&moves| can_wipe_out(&next, victim, moves)) {
        Some(moves) => 2 + HORIZON - moves,
        // A single disc has so few moves that the end may be forced beyond the horizon.
        None => next.moves().any(leaves_one_disc).into(),
    }
}

/// Whether the side to move can take all of `victim`'s discs within `moves` of its own, whatever
/// `victim` does.
fn can_wipe_out(position: &Othello, victim: Side, moves: u8) -> bool {
    position.moves().any(|attack| {
        let next = position.play_unchecked(attack);
        let fails = |defence| can_wipe_out(&next.play_unchecked(defence), victim, moves - 1);
        match next.pieces(victim).size() {
            0 => true,
            1..=FEW_DISCS => moves > 1 && next.outcome().is_none() && next.moves().all(fails),
            _ => false,
        }
    })
}
