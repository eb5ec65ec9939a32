//! A game's clock, in milliseconds.
//!
//! Taking a move back takes its increment back too, and never returns time that was used.

use crossflip_core::Side;
use serde::{Deserialize, Serialize};

/// One side's clock at one point of a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockAt {
    pub side: Side,
    /// How many moves that side has made by then, without passes.
    pub moves: u8,
}

/// Both sides' time in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameClock {
    /// Each side's time after its latest move.
    pub(crate) left: [u32; 2],
    pub(crate) increment: u32,
    /// The time that both sides have used, plus 1 for each move. It only grows, so it shows which
    /// of two copies is the later.
    pub(crate) used: u32,
    /// For each of a side's moves that earned an increment: how many moves that side had made
    /// before, and its time without the increment.
    pub(crate) before_increment: [Vec<(u8, u32)>; 2],
}

impl GameClock {
    pub fn new(time: u32, increment: u32) -> Self {
        Self { left: [time; 2], increment, used: 0, before_increment: Default::default() }
    }

    /// The time that a side has at that point of the game.
    pub fn left(&self, at: ClockAt) -> u32 {
        let side = at.side.index();
        let later = self.before_increment[side].iter().filter(|(moves, _)| *moves >= at.moves);
        later.map(|&(_, left)| left).fold(self.left[side], u32::min)
    }

    pub fn increment(&self) -> u32 {
        self.increment
    }

    /// Uses up time. It is also taken from every later point, so that Redo does not return it.
    pub fn spend(&mut self, at: ClockAt, millis: u32) {
        let side = at.side.index();
        let later = self.before_increment[side].iter_mut().filter(|(moves, _)| *moves >= at.moves);
        for left in later.map(|(_, left)| left).chain([&mut self.left[side]]) {
            *left = left.saturating_sub(millis);
        }
        self.used = self.used.saturating_add(millis);
    }

    /// Adds the increment for a move made `at` that point, in place of any later moves' increments.
    pub fn note_move(&mut self, at: ClockAt) {
        let (side, left) = (at.side.index(), self.left(at));
        self.before_increment[side].retain(|(moves, _)| *moves < at.moves);
        if self.increment > 0 {
            self.before_increment[side].push((at.moves, left));
        }
        self.left[side] = left.saturating_add(self.increment);
        self.used = self.used.saturating_add(1);
    }

    /// Of two copies, the one that has run for longer.
    pub fn later<'a>(one: Option<&'a Self>, other: Option<&'a Self>) -> Option<&'a Self> {
        one.into_iter().chain(other).max_by_key(|timing| timing.used)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn going_back_never_adds_time_and_never_takes_the_last_of_it() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut timing = GameClock::new(60_000, rng.u32(..30_000));
            let mut at = ClockAt { side: Side::First, moves: 0 };
            for _ in 0..40 {
                let left = timing.left(at);
                assert!((1..=60_000 + u32::from(at.moves) * timing.increment).contains(&left));
                if rng.u8(..4) == 0 {
                    at.moves = rng.u8(..=at.moves);
                    assert!(timing.left(at) <= left);
                } else {
                    let spent = rng.u32(..left);
                    timing.spend(at, spent);
                    timing.note_move(at);
                    at.moves += 1;
                    assert_eq!(timing.left(at), left - spent + timing.increment);
                }
            }
        }
    }
}
