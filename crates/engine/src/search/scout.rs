//! The null-window search, which visits nearly all nodes.

use super::moves::Candidate;
use super::{Confidence, Searcher, Stopped};
use crate::board::squares;
use crate::eval::{Node, Prediction};
use crate::kernel::{Kernel, vectorized};
use crate::score::{DISC, INFINITY, Score};
use crate::solver::stability;
use crate::transposition::NO_MOVE;
use arrayvec::ArrayVec;

/// From this depth, it pays to look the children up in the table before searching any.
const MIN_LOOKAHEAD_DEPTH: u8 = 7;
/// A selective solve hands over to the solver only with this few empty squares: cuts pay until then.
const MAX_UNCUT_EMPTIES: u8 = 7;
/// An exact search hands over with this many empty squares if it has not evaluated the node.
const USUAL_HANDOVER: u8 = 13;

/// The most empty squares with which an exact search leaves a node to the solver. Ranking moves by
/// the network pays longest where the result is close to the window.
#[inline(always)]
fn exact_handover(prediction: Option<Prediction>, alpha: Score) -> u8 {
    prediction.map_or(USUAL_HANDOVER, |Prediction { score, .. }| {
        let distance = (score - alpha - DISC).abs();
        (12 + distance / (7 * DISC)).min(15) as u8
    })
}

/// What a node asks about each of its moves: whether it scores above `alpha`.
#[derive(Clone, Copy)]
pub struct Scouted {
    /// The node's own depth.
    pub depth: u8,
    pub alpha: Score,
    /// Whether the evaluation that ranked a move may stand in for its search.
    pub cuts_at_sight: bool,
}

/// A node's best move so far.
pub struct Best {
    pub score: Score,
    pub square: u8,
}

impl Best {
    #[inline(always)]
    pub fn consider(&mut self, square: u8, score: Score) {
        if score > self.score {
            *self = Self { score, square };
        }
    }
}

impl Searcher<'_> {
    /// Tells whether the score is above `alpha`, by a bound on that side of it.
    #[inline(always)]
    pub(super) fn scout(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        depth: u8,
        alpha: Score,
    ) -> Result<Score, Stopped> {
        self.scout_knowing(kernel, node, depth, alpha, None)
    }

    /// [`scout`](Self::scout), where the node may have been evaluated already.
    #[inline(always)]
    pub(super) fn scout_knowing(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        depth: u8,
        alpha: Score,
        prediction: Option<Prediction>,
    ) -> Result<Score, Stopped> {
        let is_exact = self.confidence == Confidence::EXACT;
        let handover = if is_exact { exact_handover(prediction, alpha) } else { MAX_UNCUT_EMPTIES };
        match depth {
            _ if depth <= handover && self.solves(node, depth) => {
                self.budget.check(self.nodes)?;
                let margin =
                    self.solver.solve(kernel, self.rules.variant, node.board, alpha / DISC);
                self.nodes += std::mem::take(&mut self.solver.nodes);
                Ok(margin * DISC)
            }
            0 => Ok(self.prediction(kernel, node).score),
            1 => Ok(self.scout_one_ply(kernel, node, alpha)),
            _ => self.scout_deep(kernel, node, depth, alpha, prediction),
        }
    }

    #[inline(always)]
    pub(super) fn prediction(&mut self, kernel: impl Kernel, node: &Node) -> Prediction {
        self.nodes += 1;
        self.evaluator.prediction(kernel, node)
    }

    #[inline(always)]
    pub(super) fn prediction_after(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        square: u8,
        flips: u64,
    ) -> Prediction {
        self.nodes += 1;
        self.evaluator.prediction_after(kernel, node, square, flips)
    }

    fn scout_one_ply(&mut self, kernel: impl Kernel, node: &Node, alpha: Score) -> Score {
        vectorized!(kernel, {
            self.nodes += 1;
            let moves = kernel.moves(self.rules, node.board);
            if moves == 0 {
                return match kernel.moves(self.rules, node.board.passed()) {
                    0 => self.rules.final_margin(node.board) * DISC,
                    _ => -self.scout_one_ply(kernel, &node.passed(), -alpha - 1),
                };
            }
            let stage = usize::from(self.rules.empty_count(node.board));
            let (mut best, mut untried) = (-INFINITY, moves);
            for preferred in
                [1 << self.killers[stage], self.rules.wanted_corners, !self.poor_squares, u64::MAX]
            {
                for square in squares(untried & preferred) {
                    best = best.max(
                        -self
                            .prediction_after(
                                kernel,
                                node,
                                square,
                                kernel.flips(node.board, square),
                            )
                            .score,
                    );
                    if best > alpha {
                        self.killers[stage] = square;
                        return best;
                    }
                }
                untried &= !preferred;
            }
            best
        })
    }

    fn scout_deep(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        depth: u8,
        alpha: Score,
        prediction: Option<Prediction>,
    ) -> Result<Score, Stopped> {
        vectorized!(kernel, {
            self.nodes += 1;
            self.budget.check(self.nodes)?;
            let (board, step) = (node.board, self.resolution(node, depth));
            if self.solves(node, depth)
                && let Some(bound) = stability::cutoff(self.rules, board, alpha / DISC)
            {
                return Ok(bound * DISC);
            }
            let mut moves = kernel.moves(self.rules, board);
            if moves == 0 {
                return Ok(match kernel.moves(self.rules, board.passed()) {
                    0 => self.rules.final_margin(board) * DISC,
                    _ => -self.scout_deep(kernel, &node.passed(), depth, -alpha - step, None)?,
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
            if let Some(bound) = self.probcut(kernel, node, depth, alpha, prediction)? {
                return Ok(bound);
            }
            if depth >= MIN_LOOKAHEAD_DEPTH
                && let Some(bound) = self.known_refutation(kernel, node, moves, depth, alpha)
            {
                return Ok(bound);
            }

            // The hash move is often enough, and then the others need not be ranked.
            let mut best = Best { score: -INFINITY, square: hash_move };
            if hash_move != NO_MOVE && moves >> hash_move & 1 != 0 {
                let child = node.after(hash_move, kernel.flips(board, hash_move));
                best.score = -self.scout(kernel, &child, depth - 1, -alpha - step)?;
                moves ^= 1 << hash_move;
            }
            if best.score <= alpha {
                self.rank_moves(kernel, node, moves, NO_MOVE, depth, alpha)?;
                let scouted = Scouted { depth, alpha, cuts_at_sight: true };
                if let Some((mv, score)) = self.scout_moves(kernel, node, scouted, &mut best)? {
                    best.consider(mv.square, score);
                }
            }
            self.table.put(hash, draft, [alpha, alpha + step], best.score, best.square);
            Ok(best.score)
        })
    }

    /// Takes moves from the node's list until one scores above alpha, and returns that with its
    /// bound. Those that fail count towards `best`.
    #[inline(always)]
    pub(super) fn scout_moves(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        scouted: Scouted,
        best: &mut Best,
    ) -> Result<Option<(Candidate, Score)>, Stopped> {
        loop {
            if let Some(team) = self.team_for(node, scouted.depth)
                && best.score > -INFINITY
                && self.solver.lists.of(node.board).len() > 1
            {
                return self.scout_moves_with(team, node, scouted, best);
            }
            let list = self.solver.lists.of(node.board);
            let Some(mv) = list.take_best() else { return Ok(None) };
            let prediction = list.predictions[usize::from(mv.square)];
            let score = self.scout_move(kernel, node, mv, prediction, scouted)?;
            if score > scouted.alpha {
                return Ok(Some((mv, score)));
            }
            best.consider(mv.square, score);
        }
    }

    #[inline(always)]
    pub(super) fn scout_move(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        mv: Candidate,
        prediction: Prediction,
        Scouted { depth, alpha, cuts_at_sight }: Scouted,
    ) -> Result<Score, Stopped> {
        let (empty_count, child_alpha) =
            (self.rules.empty_count(node.board) - 1, -alpha - self.resolution(node, depth));
        if cuts_at_sight
            && let Some(bound) = self.cut_at_sight(prediction, empty_count, depth - 1, child_alpha)
        {
            return Ok(-bound);
        }
        self.table.prefetch(kernel, node.board.after(mv.square, mv.flips).hash());
        let (child, known) = (node.after(mv.square, mv.flips), cuts_at_sight.then_some(prediction));
        Ok(-self.scout_knowing(kernel, &child, depth - 1, child_alpha, known)?)
    }

    /// The score of a move that the table already shows to beat `alpha`.
    #[inline(always)]
    fn known_refutation(
        &self,
        kernel: impl Kernel,
        node: &Node,
        moves: u64,
        depth: u8,
        alpha: Score,
    ) -> Option<Score> {
        let (draft, child_alpha) = (self.draft(depth - 1), -alpha - self.resolution(node, depth));
        // All the buckets are asked for first, so that memory fetches them side by side.
        let mut hashes = ArrayVec::<u64, 64>::new();
        for square in squares(moves) {
            let hash = node.board.after(square, kernel.flips(node.board, square)).hash();
            self.table.prefetch(kernel, hash);
            hashes.push(hash);
        }
        hashes.iter().find_map(|&hash| {
            let bound = self.table.get(hash)?.verdict(draft, child_alpha)?;
            (-bound > alpha).then_some(-bound)
        })
    }
}
