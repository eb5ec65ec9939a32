//! The null-window search, which visits nearly all nodes.

use super::{Confidence, Searcher, Stopped, resolution, solves};
use crate::board::squares;
use crate::eval::{Node, Prediction};
use crate::score::{DISC, INFINITY, Score};
use crate::solver::{self, stability};
use crate::transposition::NO_MOVE;
use crossflip_core::bitboard::CORNERS;

/// From this depth, it pays to look the children up in the table before searching any.
const MIN_LOOKAHEAD_DEPTH: u8 = 7;
/// A selective solve hands over to the solver only with this few empty squares: cuts pay until then.
const MAX_UNCUT_EMPTIES: u8 = 7;
/// The squares that touch a corner, seldom good.
const NEXT_TO_CORNERS: u64 = 0x42c3_0000_0000_c342;

impl Searcher<'_> {
    /// Tells whether the score is above `alpha`, by a bound on that side of it.
    #[inline(always)]
    pub(super) fn scout(&mut self, node: &Node, depth: u8, alpha: Score) -> Result<Score, Stopped> {
        self.scout_knowing(node, depth, alpha, None)
    }

    /// [`scout`](Self::scout), where the node may have been evaluated already.
    #[inline(always)]
    pub(super) fn scout_knowing(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: Score,
        prediction: Option<Prediction>,
    ) -> Result<Score, Stopped> {
        let is_exact = self.confidence == Confidence::EXACT;
        let handover = if is_exact { solver::MAX_EMPTIES } else { MAX_UNCUT_EMPTIES };
        match depth {
            _ if depth <= handover && solves(node, depth) => {
                self.budget.check(self.nodes)?;
                let margin = self.solver.solve(node.board, alpha / DISC);
                self.nodes += std::mem::take(&mut self.solver.nodes);
                Ok(margin * DISC)
            }
            0 => Ok(self.prediction(node).score),
            1 => Ok(self.scout_one_ply(node, alpha)),
            _ => self.scout_deep(node, depth, alpha, prediction),
        }
    }

    #[inline(always)]
    pub(super) fn prediction(&mut self, node: &Node) -> Prediction {
        self.nodes += 1;
        self.evaluator.prediction(node)
    }

    #[inline(always)]
    pub(super) fn prediction_after(&mut self, node: &Node, square: u8, flips: u64) -> Prediction {
        self.nodes += 1;
        self.evaluator.prediction_after(node, square, flips)
    }

    fn scout_one_ply(&mut self, node: &Node, alpha: Score) -> Score {
        self.nodes += 1;
        let moves = node.board.moves();
        if moves == 0 {
            return match node.board.passed().moves() {
                0 => node.board.final_margin() * DISC,
                _ => -self.scout_one_ply(&node.passed(), -alpha - 1),
            };
        }
        let stage = usize::from(node.board.empty_count());
        let (mut best, mut untried) = (-INFINITY, moves);
        for preferred in [1 << self.killers[stage], CORNERS, !NEXT_TO_CORNERS, u64::MAX] {
            for square in squares(untried & preferred) {
                best =
                    best.max(-self.prediction_after(node, square, node.board.flips(square)).score);
                if best > alpha {
                    self.killers[stage] = square;
                    return best;
                }
            }
            untried &= !preferred;
        }
        best
    }

    fn scout_deep(
        &mut self,
        node: &Node,
        depth: u8,
        alpha: Score,
        prediction: Option<Prediction>,
    ) -> Result<Score, Stopped> {
        self.nodes += 1;
        self.budget.check(self.nodes)?;
        let (board, step) = (node.board, resolution(node, depth));
        if solves(node, depth)
            && let Some(bound) = stability::cutoff(board, alpha / DISC)
        {
            return Ok(bound * DISC);
        }
        let mut moves = board.moves();
        if moves == 0 {
            return Ok(match board.passed().moves() {
                0 => board.final_margin() * DISC,
                _ => -self.scout_deep(&node.passed(), depth, -alpha - step, None)?,
            });
        }

        let (hash, draft) = (board.hash(), self.draft(depth));
        let mut hash_move = NO_MOVE;
        if let Some(entry) = self.table.get(hash) {
            if let Some(bound) = entry.verdict(draft, alpha) {
                return Ok(bound);
            }
            hash_move = entry.best;
        }
        if let Some(bound) = self.probcut(node, depth, alpha, prediction)? {
            return Ok(bound);
        }
        if depth >= MIN_LOOKAHEAD_DEPTH
            && let Some(bound) = self.known_refutation(node, moves, depth, alpha)
        {
            return Ok(bound);
        }

        // The hash move is often enough, and then the others need not be ranked.
        let (mut best, mut best_square) = (-INFINITY, hash_move);
        if hash_move != NO_MOVE && moves >> hash_move & 1 != 0 {
            let child = node.after(hash_move, board.flips(hash_move));
            best = -self.scout(&child, depth - 1, -alpha - step)?;
            moves ^= 1 << hash_move;
        }
        if best <= alpha {
            self.rank_moves(node, moves, NO_MOVE, depth, alpha)?;
            while best <= alpha
                && let Some(mv) = self.solver.lists.of(board).take_best()
            {
                let prediction = self.solver.lists.of(board).predictions[usize::from(mv.square)];
                let (empty_count, child_alpha) = (board.empty_count() - 1, -alpha - step);
                let score = match self.cut_at_sight(prediction, empty_count, depth - 1, child_alpha)
                {
                    Some(bound) => -bound,
                    None => {
                        let child = node.after(mv.square, mv.flips);
                        -self.scout_knowing(&child, depth - 1, child_alpha, Some(prediction))?
                    }
                };
                if score > best {
                    (best, best_square) = (score, mv.square);
                }
            }
        }
        self.table.put(hash, draft, [alpha, alpha + step], best, best_square);
        Ok(best)
    }

    /// The score of a move that the table already shows to beat `alpha`.
    fn known_refutation(&self, node: &Node, moves: u64, depth: u8, alpha: Score) -> Option<Score> {
        let (draft, child_alpha) = (self.draft(depth - 1), -alpha - resolution(node, depth));
        squares(moves).find_map(|square| {
            let child = node.board.after(square, node.board.flips(square));
            let bound = self.table.get(child.hash())?.verdict(draft, child_alpha)?;
            (-bound > alpha).then_some(-bound)
        })
    }
}
