//! Which move to try first: one that looks good and leaves the opponent little choice.

use super::moves::{Candidate, weighted_mobility};
use super::{Confidence, Searcher, Stopped, solves};
use crate::board::squares;
use crate::eval::Node;
use crate::score::{DISC, INFINITY, Score};

/// What each reply that it allows takes off a move's merit, short of the endgame.
const MIDGAME_REPLY_COST: Score = DISC / 4;

/// The score that went into the merit of a move in the midgame.
#[inline(always)]
pub(super) fn ranked_score(mv: Candidate) -> Score {
    mv.merit + MIDGAME_REPLY_COST * weighted_mobility(mv.replies)
}

impl Searcher<'_> {
    /// Fills the node's list with `moves`, to be searched to `depth` against `alpha`.
    pub(super) fn rank_moves(
        &mut self,
        node: &Node,
        moves: u64,
        hash_move: u8,
        depth: u8,
        alpha: Score,
    ) -> Result<(), Stopped> {
        let (look_ahead, reply_cost) = if solves(node, depth) {
            (depth.saturating_sub(17) / 2, 2 * DISC)
        } else {
            (depth.saturating_sub(8) / 3, MIDGAME_REPLY_COST)
        };
        self.solver.lists.of(node.board).clear();
        let needs_ranking = depth > 1;
        for square in squares(moves) {
            let flips = node.board.flips(square);
            if square == hash_move || !needs_ranking {
                self.solver.lists.of(node.board).push(
                    square,
                    flips,
                    0,
                    if square == hash_move { 4 * INFINITY } else { 0 },
                );
                continue;
            }
            let child = node.after(square, flips);
            let replies = child.board.both_moves();
            self.nodes += 1;
            let mut score = -self.network.evaluate_with(&child, replies);
            if look_ahead > 0 && moves.count_ones() > 1 && score > alpha - 12 * DISC {
                score = -self.estimate(&child, look_ahead, -alpha)?;
            }
            self.solver.lists.of(node.board).push(
                square,
                flips,
                replies[0],
                score - reply_cost * weighted_mobility(replies[0]),
            );
        }
        Ok(())
    }

    /// The score of a shallow search, true if it is anywhere near `around`.
    fn estimate(&mut self, node: &Node, depth: u8, around: Score) -> Result<Score, Stopped> {
        let window = [(around - 16 * DISC).max(-INFINITY), (around + 8 * DISC).min(INFINITY)];
        self.with_confidence(Confidence::MIDGAME, |searcher| {
            searcher.search(node, depth, window, &mut Default::default())
        })
    }
}
