//! The running score against one opponent.

use crate::{GameResult, Rating, Stars};
use crossflip_core::GameKind;
use crossflip_engine::{Level, Opponent, Step};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// After this many wins in a row, the next opponent is offered.
pub const WINS_TO_MOVE_ON: u32 = 3;

/// After this many draws in a row against a player that cannot be beaten, a harder game is offered.
const DRAWS_TO_MOVE_ON: u32 = 3;

/// One player's results against another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// Games that the first of them won.
    pub won: u32,
    /// Games that were drawn.
    pub drawn: u32,
    /// Games that the other won.
    pub lost: u32,
    /// How many of the latest games the first of them won.
    pub wins_in_a_row: u32,
    /// How many of the latest games were drawn.
    pub draws_in_a_row: u32,
    /// How often that has reached three.
    pub runs_of_draws: u32,
}

impl HeadToHead {
    /// The score after one more game. `Greater` is a win.
    pub fn after(self, outcome: Ordering) -> Self {
        let run = |of: Ordering, length: u32| if outcome == of { length + 1 } else { 0 };
        let draws_in_a_row = run(Ordering::Equal, self.draws_in_a_row);
        Self {
            won: self.won + u32::from(outcome.is_gt()),
            drawn: self.drawn + u32::from(outcome.is_eq()),
            lost: self.lost + u32::from(outcome.is_lt()),
            wins_in_a_row: run(Ordering::Greater, self.wins_in_a_row),
            draws_in_a_row,
            runs_of_draws: self.runs_of_draws + u32::from(draws_in_a_row == DRAWS_TO_MOVE_ON),
        }
    }

    /// Whether the latest game has completed the first run of three draws.
    pub fn has_mastered_the_draw(&self) -> bool {
        (self.draws_in_a_row, self.runs_of_draws) == (DRAWS_TO_MOVE_ON, 1)
    }
}

/// All that a game against one opponent can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scorecard {
    /// Every game counts here, also one with help.
    pub score: HeadToHead,
    /// From the rated games against all opponents.
    pub rating: Rating,
    /// From the rated games against this one.
    pub stars: Stars,
    /// When the latest rated game ended.
    pub rated_at: u64,
}

impl Scorecard {
    /// The card for `opponent` in `game` after one more result, which may be against anyone.
    pub fn after(mut self, result: &GameResult, game: GameKind, opponent: Opponent) -> Self {
        let is_against_them = result.counts() && (result.game, result.level) == (game, opponent);
        if is_against_them {
            self.score = self.score.after(result.margin.cmp(&0));
            // Results without a time are in no known order.
            if result.at == 0 {
                (self.score.wins_in_a_row, self.score.draws_in_a_row) = (0, 0);
            }
        }
        if result.is_rated() {
            self.rating = self.rating.after(result.level, result.margin);
            self.rated_at = self.rated_at.max(result.at);
            if is_against_them && result.margin > 0 {
                self.stars.add_win(result);
            }
        }
        self
    }
}

/// The next stronger opponent of the same sort: a level after a level, and a step after a step.
pub fn next_opponent(opponent: Opponent, game: GameKind) -> Option<Opponent> {
    match opponent {
        Opponent::Level(level) => {
            Level::of(game).iter().skip_while(|&&it| it != level).nth(1).map(|&it| it.into())
        }
        Opponent::Step(step) => {
            let next = Step::all().find(|it| it.number() > step.number());
            Some(next.map_or(Level::Max.into(), Opponent::from))
        }
        Opponent::Built(_) => None,
    }
}
