//! The parallel search, by Young Brothers Wait: once a node's first move has failed to refute it,
//! the others are likely all to need a search, so idle threads may take them.

use super::moves::Candidate;
use super::scout::{Best, Scouted};
use super::team::{SplitPoint, Team};
use super::{Searcher, Stopped};
use crate::eval::Node;
use crate::kernel::{Kernel, dispatch, vectorized};
use crate::score::Score;
use std::sync::Arc;

/// The least depths at which a node is shared with a thread that is idle now, and at which it is
/// offered in case one becomes idle. A solve's plies are cheaper than those of the middle game.
const MIDGAME_DEPTHS: [u8; 2] = [7, 12];
const SOLVE_DEPTHS: [u8; 2] = [14, 18];

impl<'a> Searcher<'a> {
    /// The team, if the rest of this node's moves are worth sharing with it.
    #[inline(always)]
    pub(super) fn team_for(&self, node: &Node, depth: u8) -> Option<&'a Team> {
        let team = self.budget.team()?;
        let [if_idle, always] =
            if self.solves(node, depth) { SOLVE_DEPTHS } else { MIDGAME_DEPTHS };
        let is_worth_it = depth >= always || depth >= if_idle && team.has_idle_thread();
        (is_worth_it && self.budget.looks_ahead_of.is_none()).then_some(team)
    }

    /// [`scout_moves`](Self::scout_moves), together with other threads.
    pub(super) fn scout_moves_with(
        &mut self,
        team: &Team,
        node: &Node,
        scouted: Scouted,
        best: &mut Best,
    ) -> Result<Option<(Candidate, Score)>, Stopped> {
        let list = self.solver.lists.of(node.board);
        let (parent, predictions) = (self.budget.split_point.clone(), list.predictions);
        let moves: Vec<_> = std::iter::from_fn(|| list.take_best()).collect();
        let split =
            Arc::new(SplitPoint::new(parent, *node, scouted, self.confidence, moves, predictions));

        team.offer(&split);
        while let Some(mv) = split.take_move() {
            self.work_on(&split, mv);
        }
        team.withdraw(&split);
        // Only work below this node is sure to end before the wait does. It also has fewer empty
        // squares, so it leaves alone the move lists that this thread has in use.
        while let Some((below, mv)) = team.wait_for_move(Some(&split)) {
            self.work_on(&below, mv);
        }
        split.finish(best, self.solver.lists.of(node.board))
    }

    /// Searches the moves that other threads offer, until the team is dismissed. The first helper
    /// also looks ahead from `root`, up to `midgame_depth`.
    pub fn help(&mut self, team: &Team, root: &Node, midgame_depth: u8) {
        self.budget.enforce();
        if team.join() {
            self.look_ahead(team, root, midgame_depth);
            self.budget.share_nodes(self.nodes);
        }
        while let Some((split, mv)) = team.wait_for_move(None) {
            self.work_on(&split, mv);
        }
    }

    pub(super) fn work_on(&mut self, split: &Arc<SplitPoint>, mv: Candidate) {
        let mut claim = split.claim(mv);
        let outer = self.budget.split_point.replace(Arc::clone(split));
        let score = self.with_confidence(split.confidence, |this| {
            dispatch!(this.instructions, |kernel| this.scout_shared_move(kernel, split, mv))
        });
        self.budget.split_point = outer;
        self.budget.share_nodes(self.nodes);
        claim.score = score.ok();
    }

    fn scout_shared_move(
        &mut self,
        kernel: impl Kernel,
        split: &SplitPoint,
        mv: Candidate,
    ) -> Result<Score, Stopped> {
        vectorized!(kernel, {
            let prediction = split.predictions[usize::from(mv.square)];
            self.scout_move(kernel, &split.node, mv, prediction, split.scouted)
        })
    }
}
