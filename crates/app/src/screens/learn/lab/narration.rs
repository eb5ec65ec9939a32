//! Words for the steps of a minimax search.

use super::tree::Tree;
use crate::model::{BackedUpValue, Moment};
use crate::words::Words;
use crossflip_core::Game;
use crossflip_text::say;

impl Words {
    pub(super) fn bounded_value(self, backed_up: BackedUpValue) -> String {
        format!("{}{}", ["≤", "", "≥"][(backed_up.bound + 1) as usize], self.value(backed_up.value))
    }

    /// Why the search did what it has just done.
    pub(super) fn search_step(self, tree: &Tree, stop: usize) -> String {
        let (text, (moment, index)) = (self.text, tree.trace.stops[stop]);
        let node = &tree.trace.nodes[index];
        let (mover, is_max) = (tree.positions[node.parent].turn(), node.ply % 2 == 1);
        let (side, other, square) =
            (self.side(mover), self.side(mover.other()), self.move_name(node.mv));
        match (moment, node.backed_up) {
            (Moment::Start, _) => say!(text.search_start, side = side, other = other),
            (Moment::Entered, _) => {
                let phrase = match tree.positions[index].outcome() {
                    Some(_) => text.search_game_ends,
                    None if node.folded > 0 => text.search_folded,
                    None if tree.children[index].is_empty() => text.search_leaf,
                    None => text.search_deeper,
                };
                say!(phrase, side = side, other = other, square = square)
            }
            (Moment::BackedUp, Some(backed_up)) => {
                let phrase = match (backed_up.is_improvement, is_max) {
                    (true, true) => text.search_highest,
                    (true, false) => text.search_lowest,
                    (false, _) => text.search_no_better,
                };
                let (value, best) = (self.bounded_value(backed_up), self.value(backed_up.best));
                say!(phrase, side = side, square = square, value = value, best = best)
            }
            (Moment::Done, Some(backed_up)) => {
                let square = tree.trace.best.map(|mv| self.move_name(mv)).unwrap_or_default();
                say!(
                    text.search_done,
                    side = side,
                    square = square,
                    value = self.value(backed_up.value)
                )
            }
            _ => {
                let cut = tree.children[node.parent].iter().filter(|&&sibling| sibling >= index);
                let squares =
                    self.squares(cut.filter_map(|&it| tree.trace.nodes[it].mv.square()).collect());
                let [alpha, beta] = tree.window(node.parent, stop).map(|bound| self.value(bound));
                let phrase = if is_max { text.search_beta_cut } else { text.search_alpha_cut };
                say!(
                    phrase,
                    side = side,
                    other = other,
                    alpha = alpha,
                    beta = beta,
                    squares = squares
                )
            }
        }
    }
}
