//! The time that a player of a match has taken.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct TimeUsed {
    total: Duration,
    longest: Duration,
    moves: u32,
}

impl TimeUsed {
    pub fn add(&mut self, time: Duration) {
        self.total += time;
        self.longest = self.longest.max(time);
        self.moves += 1;
    }
}

impl fmt::Display for TimeUsed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (total, mean) = (self.total.as_secs_f64(), self.total / self.moves.max(1));
        write!(f, "{total:.1} s in all, {mean:.1?} a move, {:.1?} at most", self.longest)
    }
}
