//! The player in the training games: a shallow search of its own, so that the weights do not depend
//! on how the engine's search is tuned.

use crossflip_engine::internals::{DISC, Network, Node, Score, squares};

/// A move that looks this much worse than the best so far is not searched, by the depth left.
const PRUNING: [Score; 5] = [0, 0, 3 * DISC, 5 * DISC, 6 * DISC];
const INFINITY: Score = 100 * DISC;

#[derive(Clone, Copy)]
pub struct Choice {
    pub square: u8,
    pub score: Score,
}

pub struct Player<'a>(pub &'a Network);

pub fn after(node: &Node, square: u8) -> Node {
    node.after(square, node.board.flips(square))
}

impl Player<'_> {
    /// Every legal move with the evaluation of its result, best first.
    pub fn glance(&self, node: &Node) -> Vec<Choice> {
        let choice = |square| Choice { square, score: -self.0.evaluate(&after(node, square)) };
        let mut choices = Vec::with_capacity(24);
        choices.extend(squares(self.0.rules().moves(node.board)).map(choice));
        choices.sort_unstable_by_key(|choice| (-choice.score, choice.square));
        choices
    }

    /// The best of `choices`, which are those of a [`glance`](Self::glance) at `node`.
    pub fn best(&self, node: &Node, choices: &[Choice], depth: u8) -> Choice {
        self.best_within(node, choices, depth, [-INFINITY, INFINITY])
    }

    fn best_within(
        &self,
        node: &Node,
        choices: &[Choice],
        depth: u8,
        window: [Score; 2],
    ) -> Choice {
        if depth == 1 {
            return choices[0];
        }
        let [alpha, beta] = window;
        let mut best = Choice { score: -INFINITY, ..choices[0] };
        for (rank, &Choice { square, score: looks }) in choices.iter().enumerate() {
            let floor = alpha.max(best.score);
            if floor >= beta || rank > 0 && looks + PRUNING[usize::from(depth)] < floor {
                break;
            }
            let score = -self.score(&after(node, square), depth - 1, [-beta, -floor]);
            if score > best.score {
                best = Choice { square, score };
            }
        }
        best
    }

    fn score(&self, node: &Node, depth: u8, [alpha, beta]: [Score; 2]) -> Score {
        let rules = self.0.rules();
        let moves = rules.moves(node.board);
        if moves == 0 {
            return match node.passed() {
                passed if rules.moves(passed.board) == 0 => self.0.evaluate(node),
                passed => -self.score(&passed, depth, [-beta, -alpha]),
            };
        }
        if depth > 1 {
            return self.best_within(node, &self.glance(node), depth, [alpha, beta]).score;
        }
        let mut best = -INFINITY;
        for square in squares(moves) {
            best = best.max(-self.0.evaluate(&after(node, square)));
            if best >= beta {
                break;
            }
        }
        best
    }
}
