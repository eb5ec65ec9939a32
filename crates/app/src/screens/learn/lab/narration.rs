//! Words for the steps of a minimax search.

use super::trace::{Frame, Moment, Progress, Snapshot, Trace};
use crate::words::{Words, signed};
use crossflip_core::Game;
use crossflip_core::minimax::{INFINITY, WIN};
use crossflip_text::say;
use std::cmp::Ordering;

impl Words {
    /// A minimax value. A win shows its margin, since a bigger one is worth more.
    pub(super) fn value(self, value: i32) -> String {
        match value {
            INFINITY => "+∞".to_owned(),
            _ if value == -INFINITY => "−∞".to_owned(),
            _ if value >= WIN => say!(self.text.value_win, count = value - WIN),
            _ if value <= -WIN => say!(self.text.value_loss, count = -value - WIN),
            _ => signed(value),
        }
    }

    pub(super) fn bounded_value(self, value: i32, bound: Ordering) -> String {
        format!("{}{}", ["≤", "", "≥"][(bound as i32 + 1) as usize], self.value(value))
    }

    /// Why the search did what it has just done.
    pub(super) fn search_step(self, trace: &Trace, now: &Snapshot) -> String {
        let (text, frame) = (self.text, &now.frames[now.active]);
        let is_max = now.active.is_multiple_of(2);
        let (side, other) =
            (self.side(frame.position.turn()), self.side(frame.position.turn().other()));
        let current = |frame: &Frame| self.move_name(frame.moves[frame.current].0);
        let (alpha, beta, best) =
            (self.value(frame.alpha), self.value(frame.beta), self.value(frame.best.unwrap_or(0)));
        match now.moment {
            Moment::Start => say!(text.search_start, side = side, other = other),
            Moment::Entered => {
                let phrase = match frame.position.outcome() {
                    Some(_) => text.search_game_ends,
                    None if frame.moves.is_empty() => text.search_leaf,
                    None => text.search_deeper,
                };
                say!(
                    phrase,
                    side = other,
                    other = side,
                    square = current(&now.frames[now.active - 1])
                )
            }
            Moment::BackedUp { improved } => {
                let Progress::Valued(value, bound) = frame.moves[frame.current].1 else {
                    return String::new();
                };
                let phrase = match (improved, is_max) {
                    (true, true) => text.search_highest,
                    (true, false) => text.search_lowest,
                    (false, _) => text.search_no_better,
                };
                let value = self.bounded_value(value, bound);
                say!(phrase, side = side, square = current(frame), value = value, best = best)
            }
            Moment::Pruned => {
                let pruned =
                    frame.moves.iter().filter(|(_, progress)| *progress == Progress::Pruned);
                let squares = self.squares(pruned.filter_map(|(mv, _)| mv.square()).collect());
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
            Moment::Done => say!(
                text.search_done,
                side = side,
                square = current(frame),
                value = self.value(trace.choice.value)
            ),
        }
    }
}
