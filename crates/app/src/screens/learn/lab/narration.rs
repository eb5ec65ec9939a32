//! Words for the steps of a minimax search.

use super::tree::Tree;
use crate::model::{Backing, Moment};
use crate::words::Words;
use crossflip_core::Game;
use crossflip_text::say;

impl Words {
    pub(super) fn bounded_value(self, backing: Backing) -> String {
        format!("{}{}", ["≤", "", "≥"][(backing.bound + 1) as usize], self.value(backing.value))
    }

    /// Why the search did what it has just done.
    pub(super) fn search_step(self, tree: &Tree, stop: usize) -> String {
        let (text, (moment, index)) = (self.text, tree.trace.stops[stop]);
        let twig = &tree.trace.twigs[index];
        let (mover, is_max) = (tree.positions[twig.parent].turn(), twig.ply % 2 == 1);
        let (side, other, square) =
            (self.side(mover), self.side(mover.other()), self.move_name(twig.mv));
        match (moment, twig.backing) {
            (Moment::Start, _) => say!(text.search_start, side = side, other = other),
            (Moment::Entered, _) => {
                let phrase = match tree.positions[index].outcome() {
                    Some(_) => text.search_game_ends,
                    None if twig.folded > 0 => text.search_folded,
                    None if tree.children[index].is_empty() => text.search_leaf,
                    None => text.search_deeper,
                };
                say!(phrase, side = side, other = other, square = square)
            }
            (Moment::BackedUp, Some(backing)) => {
                let phrase = match (backing.is_improvement, is_max) {
                    (true, true) => text.search_highest,
                    (true, false) => text.search_lowest,
                    (false, _) => text.search_no_better,
                };
                let (value, best) = (self.bounded_value(backing), self.value(backing.best));
                say!(phrase, side = side, square = square, value = value, best = best)
            }
            (Moment::Done, Some(backing)) => {
                let square = tree.trace.best.map(|mv| self.move_name(mv)).unwrap_or_default();
                say!(
                    text.search_done,
                    side = side,
                    square = square,
                    value = self.value(backing.value)
                )
            }
            _ => {
                let cut = tree.children[twig.parent].iter().filter(|&&sibling| sibling >= index);
                let squares =
                    self.squares(cut.filter_map(|&it| tree.trace.twigs[it].mv.square()).collect());
                let [alpha, beta] = tree.window(twig.parent, stop).map(|bound| self.value(bound));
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
