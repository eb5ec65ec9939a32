//! A short search of the middle game has few nodes worth sharing. So between offers, one helper
//! searches the root a ply deeper than the main thread, which then finds those results in the table.

use super::team::Team;
use super::{Searcher, Variation};
use crate::eval::Node;

impl Searcher<'_> {
    /// Returns when the team is dismissed, or the next depth would be beyond `max_depth`.
    pub(super) fn look_ahead(&mut self, team: &Team, root: &Node, max_depth: u8) {
        let (mut finished, mut guess) = (0, 0);
        while !team.is_dismissed() {
            let progress = team.progress();
            if let Some((split, mv)) = team.take_move(None) {
                self.work_on(&split, mv);
                continue;
            }
            let depth = progress.depth.max(finished) + 1;
            if depth > max_depth {
                return;
            }
            // Little is lost when this is stopped, since the table keeps what was finished.
            self.budget.looks_ahead_of = Some(progress);
            if self.aspire(root, depth, 0, &mut guess, &mut Variation::default()).is_ok() {
                finished = depth;
            }
            self.budget.looks_ahead_of = None;
        }
    }
}
