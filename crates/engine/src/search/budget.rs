//! When a search has to stop.

use crate::report::Limits;

/// The search ran out of nodes or time, or was interrupted.
#[derive(Debug)]
pub struct Stopped;

/// About half a millisecond of midgame search.
const NODES_BETWEEN_CHECKS: u64 = 4096;

pub struct Budget {
    now_ms: fn() -> f64,
    max_nodes: u64,
    deadline_ms: Option<f64>,
    is_interrupted: fn() -> bool,
    next_check: u64,
}

impl Budget {
    /// Starts the clock. Nothing is stopped before [`enforce`](Self::enforce).
    pub fn new(now_ms: fn() -> f64, is_interrupted: fn() -> bool, limits: Limits) -> Self {
        let deadline_ms = limits.millis.map(|millis| now_ms() + f64::from(millis));
        let max_nodes = limits.nodes.unwrap_or(u64::MAX);
        Self { now_ms, max_nodes, deadline_ms, is_interrupted, next_check: u64::MAX }
    }

    /// To be called once there is a move to answer with.
    pub fn enforce(&mut self) {
        self.next_check = NODES_BETWEEN_CHECKS.min(self.max_nodes);
    }

    #[inline(always)]
    pub fn check(&mut self, nodes: u64) -> Result<(), Stopped> {
        if nodes < self.next_check { Ok(()) } else { self.look_at_limits(nodes) }
    }

    #[cold]
    fn look_at_limits(&mut self, nodes: u64) -> Result<(), Stopped> {
        let is_late = self.deadline_ms.is_some_and(|end| (self.now_ms)() >= end);
        if nodes >= self.max_nodes || is_late || (self.is_interrupted)() {
            return Err(Stopped);
        }
        self.next_check = (nodes + NODES_BETWEEN_CHECKS).min(self.max_nodes);
        Ok(())
    }
}
