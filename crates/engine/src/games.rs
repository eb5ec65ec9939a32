//! Which opponents each game has.

use crate::Level;
use crossflip_core::GameKind;

/// The levels and the built players of one game.
pub(crate) struct Opponents {
    /// Weakest first.
    pub levels: &'static [Level],
    /// How often, in percent, Easy plays a random move.
    pub easy_random_percent: u32,
    /// The most moves that a built player may look ahead.
    pub max_built_depth: i16,
}

pub(crate) const fn opponents(game: GameKind) -> Opponents {
    match game {
        GameKind::Othello => {
            Opponents { levels: &Level::ALL, easy_random_percent: 25, max_built_depth: 6 }
        }
        GameKind::Othello6 | GameKind::Anti => Opponents {
            levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Max],
            easy_random_percent: 25,
            max_built_depth: 6,
        },
        GameKind::Cube => Opponents {
            levels: &[Level::Easy, Level::Medium, Level::Hard, Level::Max],
            easy_random_percent: 25,
            max_built_depth: 3,
        },
        GameKind::TicTacToe => Opponents {
            levels: &[Level::Easy, Level::Medium, Level::Hard],
            easy_random_percent: 70,
            max_built_depth: 9,
        },
    }
}

/// The game whose built players may look furthest ahead, and so the one that accepts them all.
pub(crate) fn deepest_game() -> GameKind {
    let games = GameKind::ALL.into_iter();
    games.max_by_key(|&game| opponents(game).max_built_depth).expect("there are games")
}
