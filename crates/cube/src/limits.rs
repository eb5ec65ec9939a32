//! When a search ends.

/// A search ends at the first limit that it meets, or once it has proved the result. Whatever the
/// limits, it first looks for a [`forced_win`](crate::forced_win) and searches one move deep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// Moves to look ahead. Forced blocks and the threats of a forced win are not counted.
    pub depth: Option<u8>,
    /// Positions to visit, give or take a few thousand.
    pub nodes: Option<u64>,
    /// Thinking time.
    pub time: Option<TimeLimit>,
}

/// Thinking time, and the clock that measures it.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    /// How long to think.
    pub millis: u32,
    /// The time in milliseconds, from any start.
    pub now_ms: fn() -> f64,
}

impl Limits {
    /// A limit on the depth alone.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// A limit on the positions visited alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// A limit on the time alone.
    pub fn millis(millis: u32, now_ms: fn() -> f64) -> Self {
        Self { time: Some(TimeLimit { millis, now_ms }), ..Self::default() }
    }
}

/// Reading the clock is slow in a browser.
const NODES_BETWEEN_CLOCK_READINGS: u64 = 2_000;

/// The nodes and the time that a running search may use.
pub(crate) struct Budget {
    limits: Limits,
    started_ms: f64,
    next_reading: u64,
}

impl Budget {
    pub fn start(limits: Limits) -> Self {
        let started_ms = limits.time.map_or(0.0, |time| (time.now_ms)());
        Self { limits, started_ms, next_reading: 0 }
    }

    pub fn is_spent(&mut self, nodes: u64) -> bool {
        if let Some(time) = self.limits.time
            && nodes >= self.next_reading
        {
            if (time.now_ms)() - self.started_ms >= time.millis.into() {
                return true;
            }
            self.next_reading = nodes + NODES_BETWEEN_CLOCK_READINGS;
        }
        self.limits.nodes.is_some_and(|limit| nodes >= limit)
    }
}
