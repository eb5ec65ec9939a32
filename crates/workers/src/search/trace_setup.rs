//! Which search is traced: a position, a built player, and how a win at tic-tac-toe is scored.

use crossflip_core::minimax::{Choice, Heuristic, Minimax, SearchEvent};
use crossflip_core::{Game, Move, Moves, Outcome, Position, Side, Squares};
use crossflip_engine::{MinimaxConfig, Parameter};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceSetup {
    pub root: Position,
    pub config: MinimaxConfig,
    /// Without this, every win at tic-tac-toe is worth the same, as in a textbook.
    pub prefers_quick_wins: bool,
}

impl TraceSetup {
    /// Tells `watcher` every step. Also gives the number of positions visited.
    pub fn search(&self, depth: u8, watcher: &mut dyn FnMut(SearchEvent)) -> (Choice, u64) {
        let Some(root) = self.with_equal_wins() else {
            return self.config.search(&self.root, depth, &mut |event| watcher(event));
        };
        let mut search =
            Minimax::new(&self.config).pruning(self.config.pruning).watched_by(watcher);
        (search.search(&root, depth), search.nodes())
    }

    /// Every move that has the best value. A trace cannot tell, since pruning leaves only bounds.
    pub fn best_moves(&self) -> Vec<Move> {
        let mut config = self.config;
        config.pruning = true;
        match self.with_equal_wins() {
            Some(root) => Minimax::new(&config).best_moves(&root, config.depth()),
            None => config.favourites(&self.root),
        }
    }

    /// In a game of lines, the number of decimal places that puts every estimate between −1 and +1.
    pub fn estimate_decimals(&self) -> Option<u32> {
        let weights =
            Parameter::of_lines(self.root.kind()).map(|line| self.config.get(line).unsigned_abs());
        let largest = usize::from(weights.fold(1, u16::max));
        (largest * self.root.rules().lines.len()).checked_ilog10().map(|digits| digits + 1)
    }

    fn with_equal_wins(&self) -> Option<EqualWins> {
        (!self.root.rules().counts_discs && !self.prefers_quick_wins)
            .then_some(EqualWins(self.root))
    }
}

/// A game in which every win has a margin of 1. The search itself must see that, because ties
/// change what it cuts and which move it picks.
#[derive(Clone, Copy)]
struct EqualWins(Position);

impl Game for EqualWins {
    fn turn(&self) -> Side {
        self.0.turn()
    }

    fn pieces(&self, side: Side) -> Squares {
        self.0.pieces(side)
    }

    fn moves(&self) -> Moves {
        self.0.moves()
    }

    fn play_unchecked(&self, mv: Move) -> Self {
        Self(self.0.play_unchecked(mv))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(|outcome| Outcome { margin: outcome.margin.min(1), ..outcome })
    }
}

impl Heuristic<EqualWins> for &MinimaxConfig {
    fn value(&self, position: &EqualWins, side: Side) -> i32 {
        self.estimate(&position.0, side)
    }

    fn order(&self, position: &EqualWins, moves: &mut [Move]) {
        self.order_moves(&position.0, moves);
    }
}
