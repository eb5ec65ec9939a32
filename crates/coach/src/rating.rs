//! A person's strength in Othello, on the scale on which step `n` of the ladder is `100 n`.

use crossflip_engine::{Opponent, Step};
use serde::{Deserialize, Serialize};

const LOWEST: i32 = 50;
const HIGHEST: i32 = 2_400;

/// What winning is worth besides its margin.
const WIN: i32 = 30;

/// The least share, in percent, of the way to a game's performance that the rating goes. It lets
/// the rating follow a player who improves.
const LEAST_SHARE: i32 = 15;

/// The most that one game changes the rating: three steps. Any one game may be a fluke.
const LARGEST_CHANGE: i32 = 300;

/// A rating, made by adding the results of games in the order that they were played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    points: i32,
    /// How often a win has followed a loss or a loss a win, or a game was drawn.
    turns: i32,
    /// The sign of the latest result that was no draw.
    trend: i32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 100, turns: 0, trend: 0 }
    }
}

impl Rating {
    /// The rating after a game that ended `margin` discs ahead, or behind if that is negative.
    pub fn after(self, opponent: Opponent, margin: i32) -> Self {
        let (level, sign) = (i32::from(opponent.rating()), margin.signum());
        let turns = self.turns + i32::from(sign == 0 || sign == -self.trend);
        // A step is worth about ten discs, and fewer between strong players.
        let per_disc = 9 + (level - 1_200).max(0) / 100;
        let performance = level + sign * WIN + margin * per_disc;
        // Only mixed results show that the rating is near the truth, so only they slow it down.
        let share = (100 / (1 + turns)).max(LEAST_SHARE);
        let change =
            ((performance - self.points) * share / 100).clamp(-LARGEST_CHANGE, LARGEST_CHANGE);
        // However narrow, a win never costs and a loss never gains.
        let change = if change * sign < 0 { 0 } else { change };
        let trend = if sign == 0 { self.trend } else { sign };
        Self { points: (self.points + change).clamp(LOWEST, HIGHEST), turns, trend }
    }

    /// The number to show.
    pub fn points(self) -> u16 {
        self.points as u16
    }

    /// The step against which the person should score about half.
    pub fn fair_step(self) -> Step {
        Step::nearest(((self.points + 50) / 100) as u8)
    }
}
