//! Principal variation search, for the midgame and the endgame alike.
//!
//! A pass costs no depth, so a search as deep as there are empty squares *solves*: its leaves are
//! finished games and its scores are whole even discs.

mod budget;
pub mod deepening;
mod evaluator;
mod look_ahead;
pub mod moves;
mod ordering;
pub mod probcut;
mod scout;
mod split;
mod team;

pub use budget::{Budget, Stopped};
pub use probcut::{Confidence, Margins};
pub use team::Team;

use crate::board::BoardRules;
use crate::eval::{Network, Node};
use crate::kernel::{InstructionSet, Kernel, dispatch, vectorized};
use crate::score::{DISC, INFINITY, MARGIN_STEP, Score};
use crate::solver::Solver;
use crate::transposition::{Draft, NO_MOVE, TranspositionTable};
use crossflip_core::Move;
use evaluator::Evaluator;
use scout::{Best, Scouted};
use std::sync::Arc;

/// A line of play and its score for the side that starts it.
#[derive(Clone, Debug, Default)]
pub struct Variation {
    pub score: Score,
    pub moves: Vec<Move>,
}

impl Variation {
    /// The line that starts with `mv` and goes on with this one.
    pub fn preceded_by(mut self, mv: Move) -> Self {
        self.moves.insert(0, mv);
        Self { score: -self.score, ..self }
    }
}

/// What a thread keeps for itself from one search to the next.
pub struct ThreadMemory {
    evaluator: Evaluator,
    solver: Box<Solver>,
}

impl ThreadMemory {
    /// `None` if there is no memory for it.
    pub fn new(network: Arc<Network>) -> Option<Self> {
        Some(Self { evaluator: Evaluator::new(network)?, solver: bytemuck::try_zeroed_box().ok()? })
    }

    pub fn clear(&mut self) {
        self.evaluator.clear();
        bytemuck::write_zeroes(&mut *self.solver);
    }
}

/// One thread's part in a search, from its first shallow pass to its last.
pub struct Searcher<'a> {
    instructions: InstructionSet,
    pub rules: BoardRules,
    /// Where a move is seldom good.
    poor_squares: u64,
    evaluator: &'a mut Evaluator,
    margins: &'a Margins,
    table: &'a TranspositionTable,
    solver: &'a mut Solver,
    pub budget: Budget<'a>,
    pub confidence: Confidence,
    pub nodes: u64,
    /// By the number of empty squares, the last move that refuted a line just above the leaves.
    killers: [u8; 65],
}

impl<'a> Searcher<'a> {
    pub fn new(
        instructions: InstructionSet,
        ThreadMemory { evaluator, solver }: &'a mut ThreadMemory,
        margins: &'a Margins,
        table: &'a TranspositionTable,
        budget: Budget<'a>,
    ) -> Self {
        let (confidence, rules) = (Confidence::MIDGAME, evaluator.rules());
        Self {
            instructions,
            rules,
            poor_squares: rules.poor_squares(),
            evaluator,
            margins,
            table,
            solver,
            budget,
            confidence,
            nodes: 0,
            killers: [0; 65],
        }
    }

    /// Finds the best line that starts on no `excluded` square, in a window that starts narrow
    /// around `guess` and widens until it holds the score. If it is stopped, `guess` is the latest
    /// bound, and `best` the last line that beat the window's lower end.
    pub fn aspire(
        &mut self,
        node: &Node,
        depth: u8,
        excluded: u64,
        guess: &mut Score,
        best: &mut Variation,
    ) -> Result<(), Stopped> {
        let (middle, mut width) = match depth {
            _ if self.solves(node, depth) => {
                ((*guess + DISC).div_euclid(MARGIN_STEP) * MARGIN_STEP, MARGIN_STEP)
            }
            ..=2 => (*guess, 2 * INFINITY),
            _ => (*guess, 5 * DISC),
        };
        let (mut alpha, mut beta) = (middle - width, middle + width);
        loop {
            let window = [alpha.max(-INFINITY), beta.min(INFINITY)];
            let score = dispatch!(self.instructions, |kernel| self
                .search(kernel, node, depth, excluded, window, best))?;
            *guess = score;
            let step = self.resolution(node, depth);
            if score <= alpha {
                (alpha, beta) = (score - width, score + step);
            } else if score >= beta {
                (alpha, beta) = (score - step, score + width);
            } else {
                return Ok(());
            }
            // A selective search can contradict itself, so the window must grow on both sides.
            if width > 2 * MARGIN_STEP {
                (alpha, beta) = (score - width, score + width);
            }
            width *= 2;
        }
    }

    /// The score if it is inside the window, else a bound. A move that scores above the window's
    /// lower end leaves its line in `line`.
    fn search(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        depth: u8,
        excluded: u64,
        window: [Score; 2],
        line: &mut Variation,
    ) -> Result<Score, Stopped> {
        vectorized!(kernel, {
            let [mut alpha, beta] = window;
            self.nodes += 1;
            let moves = [
                kernel.moves(self.rules, node.board),
                kernel.moves(self.rules, node.board.passed()),
            ];
            if moves == [0, 0] || depth == 0 {
                *line = Variation {
                    score: self.evaluator.prediction(kernel, node).score,
                    moves: Vec::new(),
                };
                return Ok(line.score);
            }
            if moves[0] == 0 {
                let mut reply = Variation::default();
                let score =
                    -self.search(kernel, &node.passed(), depth, 0, [-beta, -alpha], &mut reply)?;
                *line = Variation { score, ..reply.preceded_by(Move::Pass) };
                return Ok(score);
            }
            self.budget.check(self.nodes)?;

            let hash = node.board.hash();
            let hash_move = self.table.get(hash).map_or(NO_MOVE, |entry| entry.best);

            self.rank_moves(kernel, node, moves[0] & !excluded, hash_move, depth, alpha)?;
            let mut best = Best { score: -INFINITY, square: NO_MOVE };
            let mut next = self.solver.lists.of(node.board).take_best().map(|mv| (mv, None));
            while let Some((mv, bound)) = next {
                let mut reply = Variation::default();
                let score = match bound {
                    Some(bound) if bound >= beta => bound,
                    _ => {
                        let child = node.after(mv.square, mv.flips);
                        -self.search(kernel, &child, depth - 1, 0, [-beta, -alpha], &mut reply)?
                    }
                };
                if score > alpha {
                    *line = Variation { score, ..reply.preceded_by(self.rules.move_on(mv.square)) };
                    alpha = score;
                }
                best.consider(mv.square, score);
                if score >= beta {
                    break;
                }
                let scouted = Scouted { depth, alpha, cuts_at_sight: false };
                let challenger = self.scout_moves(kernel, node, scouted, &mut best)?;
                next = challenger.map(|(mv, bound)| (mv, Some(bound)));
            }
            if excluded == 0 {
                self.table.put(hash, self.draft(depth), window, best.score, best.square);
            }
            Ok(best.score)
        })
    }

    #[inline(always)]
    fn draft(&self, depth: u8) -> Draft {
        Draft { depth, confidence: self.confidence.0 }
    }

    /// Whether a search of `depth` reaches the end of the game.
    #[inline(always)]
    fn solves(&self, node: &Node, depth: u8) -> bool {
        depth >= self.rules.empty_count(node.board)
    }

    /// The least difference between two scores of a search.
    #[inline(always)]
    fn resolution(&self, node: &Node, depth: u8) -> Score {
        if self.solves(node, depth) { MARGIN_STEP } else { 1 }
    }
}
