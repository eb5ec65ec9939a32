//! Which move to try first: one that looks good and, in a solve, leaves the opponent little choice.

use super::moves::weighted_mobility;
use super::{Confidence, Searcher, Stopped};
use crate::board::squares;
use crate::eval::Node;
use crate::kernel::{Kernel, vectorized};
use crate::score::{DISC, INFINITY, Score};

/// What each reply that it allows takes off a move's merit in a solve.
const REPLY_COST: Score = 7 * DISC / 2;

impl Searcher<'_> {
    /// Fills the node's list with `moves`, to be searched to `depth` against `alpha`.
    pub(super) fn rank_moves(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        moves: u64,
        hash_move: u8,
        depth: u8,
        alpha: Score,
    ) -> Result<(), Stopped> {
        vectorized!(kernel, {
            let look_ahead = if self.solves(node, depth) {
                depth.saturating_sub(21) / 2
            } else {
                depth.saturating_sub(11) / 3
            };
            self.solver.lists.of(node.board).clear();
            let needs_ranking = depth > 1;
            for square in squares(moves) {
                let flips = kernel.flips(node.board, square);
                if square == hash_move || !needs_ranking {
                    self.solver.lists.of(node.board).push(
                        square,
                        flips,
                        0,
                        if square == hash_move { 4 * INFINITY } else { 0 },
                    );
                    continue;
                }
                let prediction = self.prediction_after(kernel, node, square, flips);
                let mut merit = -prediction.score;
                if look_ahead > 0 && moves.count_ones() > 1 && merit > alpha - 12 * DISC {
                    merit =
                        -self.estimate(kernel, &node.after(square, flips), look_ahead, -alpha)?;
                }
                if self.solves(node, depth) {
                    merit -= REPLY_COST
                        * weighted_mobility(
                            self.rules,
                            kernel.moves(self.rules, node.board.after(square, flips)),
                        );
                }
                let list = self.solver.lists.of(node.board);
                list.push(square, flips, 0, merit);
                list.predictions[usize::from(square)] = prediction;
            }
            Ok(())
        })
    }

    /// The score of a shallow search, true if it is anywhere near `around`.
    fn estimate(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        depth: u8,
        around: Score,
    ) -> Result<Score, Stopped> {
        let window = [(around - 16 * DISC).max(-INFINITY), (around + 8 * DISC).min(INFINITY)];
        self.with_confidence(Confidence::MIDGAME, |searcher| {
            searcher.search(kernel, node, depth, 0, window, &mut Default::default())
        })
    }
}
