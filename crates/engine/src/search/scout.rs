//! The null-window search, which visits nearly all nodes.

use super::ordering::ranked_score;
use super::{Searcher, Stopped, resolution, solves};
use crate::board::squares;
use crate::eval::Node;
use crate::score::{DISC, INFINITY, Score};
use crate::solver::{self, stability};
use crate::table::NO_MOVE;
use crossflip_core::bitboard::CORNERS;

/// From this depth, it pays to look the children up in the table before searching any.
const MIN_LOOKAHEAD_DEPTH: u8 = 7;
/// The squares that touch a corner, seldom good.
const NEXT_TO_CORNERS: u64 = 0x42c3_0000_0000_c342;

impl Searcher<'_> {
    /// Tells whether the score is above `alpha`, by a bound on that side of it.
    #[inline(always)]
    pub(super) fn scout(&mut self, node: &Node, depth: u8, alpha: Score) -> Result<Score, Stopped> {
        match depth {
            ..=solver::MAX_EMPTIES if solves(node, depth) => {
                let margin = self.solver.solve(node.board, alpha / DISC);
                self.nodes += std::mem::take(&mut self.solver.nodes);
                Ok(margin * DISC)
            }
            0 => Ok(self.evaluate(node)),
            1 => Ok(self.scout_one_ply(node, alpha)),
            _ => self.scout_deep(node, depth, alpha),
        }
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self, node: &Node) -> Score {
        self.nodes += 1;
        self.network.evaluate(node)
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
                best = best.max(-self.evaluate(&node.after(square, node.board.flips(square))));
                if best > alpha {
                    self.killers[stage] = square;
                    return best;
                }
            }
            untried &= !preferred;
        }
        best
    }

    fn scout_deep(&mut self, node: &Node, depth: u8, alpha: Score) -> Result<Score, Stopped> {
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
                _ => -self.scout_deep(&node.passed(), depth, -alpha - step)?,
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
        if let Some(bound) = self.probcut(node, depth, alpha)? {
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
            let margin = self.margin_of_children(node, depth);
            while best <= alpha
                && let Some(mv) = self.solver.lists.of(board).take_best()
            {
                let score = match margin {
                    Some(margin) if ranked_score(mv) > alpha + margin => alpha + step,
                    Some(margin) if ranked_score(mv) < alpha - margin => alpha,
                    _ => -self.scout(&node.after(mv.square, mv.flips), depth - 1, -alpha - step)?,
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
