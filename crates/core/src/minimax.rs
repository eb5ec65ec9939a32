//! Minimax with alpha-beta pruning, for any [`Game`].
//!
//! Every value is seen from the side that moves at the root. That side, *Max*, picks the highest
//! value among its moves; its opponent, *Min*, picks the lowest. A finished game is worth its
//! result, and where the search runs out of depth a [`Heuristic`] guesses.
//!
//! Pruning rests on one idea. On the way down, `alpha` is the value that Max can already force by
//! playing differently higher up, and `beta` is the same for Min. Once `alpha >= beta`, one of the
//! two would never let the game get here, so the remaining moves need no look. The best move and
//! its value stay the same; only the work shrinks.

use crate::{Game, Move, Side};

/// A win is worth this plus its margin, which is more than any heuristic guess.
pub const WIN: i32 = 1_000_000;

/// More than any value.
pub const INFINITY: i32 = 2 * WIN;

/// Knowledge of a game that minimax lacks.
pub trait Heuristic<G> {
    /// How good the unfinished `position` looks for `side`, well inside `-WIN..WIN`.
    fn value(&self, position: &G, side: Side) -> i32;

    /// Puts promising moves first: the sooner a good move is found, the more can be pruned.
    fn order(&self, _position: &G, _moves: &mut [Move]) {}
}

/// One thing that the search did, for those who want to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum SearchEvent {
    /// It tries `mv` in the current position, handing down `alpha` and `beta`.
    Enter { mv: Move, alpha: i32, beta: i32 },
    /// It takes that move back, having found it worth `value`. In the position above, the best
    /// value so far is now `best`, and the bounds are `alpha` and `beta`.
    Leave { value: i32, best: i32, alpha: i32, beta: i32 },
    /// It skips `mv` in the current position, because `alpha` has reached `beta`.
    Prune { mv: Move },
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The first of the best moves; `None` if the game is over or the depth is 0.
    pub best: Option<Move>,
    /// The value of the position for the side to move.
    pub value: i32,
}

/// A minimax search.
pub struct Minimax<'a, H> {
    heuristic: H,
    pruning: bool,
    watcher: Option<&'a mut dyn FnMut(SearchEvent)>,
    nodes: u64,
}

impl<'a, H> Minimax<'a, H> {
    /// A search with pruning.
    pub fn new(heuristic: H) -> Self {
        Self { heuristic, pruning: true, watcher: None, nodes: 0 }
    }

    /// Turns pruning on or off. Without it, every move is tried.
    pub fn pruning(self, pruning: bool) -> Self {
        Self { pruning, ..self }
    }

    /// Reports every step to `watcher`.
    pub fn watched_by(self, watcher: &'a mut dyn FnMut(SearchEvent)) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// The positions visited so far, roots included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Looks `depth` moves ahead.
    pub fn search<G: Game>(&mut self, position: &G, depth: u8) -> Choice
    where
        H: Heuristic<G>,
    {
        self.visit(position, position.turn(), depth, -INFINITY, INFINITY)
    }

    /// Every move that shares the best value, `depth` moves ahead.
    pub fn best_moves<G: Game>(&mut self, position: &G, depth: u8) -> Vec<Move>
    where
        H: Heuristic<G>,
    {
        let (mut best, mut tied) = (-INFINITY, Vec::new());
        for mv in self.ordered_moves(position) {
            // With alpha just below the best so far, a tie comes back exact, not as a bound.
            let (next, deeper) = (position.play_unchecked(mv), depth.saturating_sub(1));
            let value = self.visit(&next, position.turn(), deeper, best - 1, INFINITY).value;
            if value > best {
                (best, tied) = (value, vec![mv]);
            } else if value == best {
                tied.push(mv);
            }
        }
        tied
    }

    fn visit<G: Game>(
        &mut self,
        position: &G,
        max: Side,
        depth: u8,
        mut alpha: i32,
        mut beta: i32,
    ) -> Choice
    where
        H: Heuristic<G>,
    {
        self.nodes += 1;
        if let Some(outcome) = position.outcome() {
            let margin = outcome.margin_for(max);
            return Choice { best: None, value: margin.signum() * WIN + margin };
        }
        if depth == 0 {
            return Choice { best: None, value: self.heuristic.value(position, max) };
        }

        let maximising = position.turn() == max;
        let mut choice =
            Choice { best: None, value: if maximising { -INFINITY } else { INFINITY } };
        for mv in self.ordered_moves(position) {
            if self.pruning && alpha >= beta {
                self.report(SearchEvent::Prune { mv });
                continue;
            }
            self.report(SearchEvent::Enter { mv, alpha, beta });
            let value = self.visit(&position.play_unchecked(mv), max, depth - 1, alpha, beta).value;
            if maximising && value > choice.value {
                choice = Choice { best: Some(mv), value };
                alpha = alpha.max(value);
            } else if !maximising && value < choice.value {
                choice = Choice { best: Some(mv), value };
                beta = beta.min(value);
            }
            self.report(SearchEvent::Leave { value, best: choice.value, alpha, beta });
        }
        choice
    }

    fn ordered_moves<G: Game>(&self, position: &G) -> Vec<Move>
    where
        H: Heuristic<G>,
    {
        let mut moves: Vec<Move> = position.moves().collect();
        self.heuristic.order(position, &mut moves);
        moves
    }

    fn report(&mut self, step: SearchEvent) {
        if let Some(watcher) = &mut self.watcher {
            watcher(step);
        }
    }
}
