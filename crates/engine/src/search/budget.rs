//! When a search has to stop.

use super::team::{Progress, SplitPoint, Team};
use crate::report::Limits;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

/// The search ran out of nodes or time, was interrupted, or was made useless by another thread.
#[derive(Debug)]
pub struct Stopped;

/// About half a millisecond of midgame search.
const NODES_BETWEEN_CHECKS: u64 = 4096;
/// A thread looks more often at whether its work is still wanted, since that changes all the time.
const NODES_BETWEEN_TEAM_CHECKS: u64 = 256;

/// One thread's view of the limits.
#[derive(Clone)]
pub struct Budget<'a> {
    now_ms: fn() -> f64,
    max_nodes: u64,
    deadline_ms: Option<f64>,
    is_interrupted: fn() -> bool,
    next_check: u64,
    team: Option<&'a Team>,
    /// The nearest node above this thread's work that it shares with others.
    pub(super) split_point: Option<Arc<SplitPoint>>,
    /// While this thread looks ahead, how far the team had come when it began.
    pub(super) looks_ahead_of: Option<Progress>,
    /// This thread's nodes that are in the team's count.
    shared_nodes: u64,
}

impl<'a> Budget<'a> {
    /// Starts the clock. Nothing is stopped before [`enforce`](Self::enforce).
    pub fn new(
        now_ms: fn() -> f64,
        is_interrupted: fn() -> bool,
        limits: Limits,
        team: Option<&'a Team>,
    ) -> Self {
        let deadline_ms = limits.millis.map(|millis| now_ms() + f64::from(millis));
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        Self {
            now_ms,
            max_nodes,
            deadline_ms,
            is_interrupted,
            next_check: u64::MAX,
            team,
            split_point: None,
            looks_ahead_of: None,
            shared_nodes: 0,
        }
    }

    /// To be called once there is a move to answer with.
    pub fn enforce(&mut self) {
        self.next_check = NODES_BETWEEN_CHECKS.min(self.max_nodes);
    }

    #[inline(always)]
    pub fn check(&mut self, nodes: u64) -> Result<(), Stopped> {
        if nodes < self.next_check { Ok(()) } else { self.look_at_limits(nodes) }
    }

    /// Always `None` in WebAssembly, which lets the compiler leave out the parallel search there.
    #[inline(always)]
    pub fn team(&self) -> Option<&'a Team> {
        self.team.filter(|_| !cfg!(target_family = "wasm"))
    }

    /// Brings the team's count up to date with this thread's `nodes`.
    pub fn share_nodes(&mut self, nodes: u64) {
        if let Some(team) = self.team() {
            team.nodes.fetch_add(nodes - std::mem::replace(&mut self.shared_nodes, nodes), Relaxed);
        }
    }

    /// The nodes of all threads, given those of this one.
    pub fn total_nodes(&self, nodes: u64) -> u64 {
        self.team().map_or(nodes, |team| team.nodes.load(Relaxed) + nodes - self.shared_nodes)
    }

    #[cold]
    fn look_at_limits(&mut self, nodes: u64) -> Result<(), Stopped> {
        let Some(team) = self.team() else {
            self.next_check = (nodes + NODES_BETWEEN_CHECKS).min(self.max_nodes);
            return if self.is_spent(nodes) { Err(Stopped) } else { Ok(()) };
        };
        if nodes - self.shared_nodes >= NODES_BETWEEN_CHECKS {
            self.share_nodes(nodes);
        }
        if self.is_spent(self.total_nodes(nodes)) {
            team.dismiss();
        }
        if team.is_dismissed()
            || self.split_point.as_ref().is_some_and(|it| it.is_cut_off())
            || self.looks_ahead_of.is_some_and(|progress| progress != team.progress())
        {
            return Err(Stopped);
        }
        self.next_check = nodes + NODES_BETWEEN_TEAM_CHECKS;
        Ok(())
    }

    fn is_spent(&self, nodes: u64) -> bool {
        let is_late = self.deadline_ms.is_some_and(|end| (self.now_ms)() >= end);
        nodes >= self.max_nodes || is_late || (self.is_interrupted)()
    }
}
