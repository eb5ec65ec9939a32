//! Games of the ladder's steps against players that follow one simple rule, from the usual start.
//! Shared by the tests and by the `simple_players` example.

use crossflip_core::bitboard::CORNERS;
use crossflip_core::{Game, Move, Othello, Side, Squares};
use crossflip_engine::{Engine, Step};
use fastrand::Rng;

#[derive(Clone, Copy, Debug)]
pub enum SimplePlayer {
    /// Flips the most discs, and draws lots among equal moves.
    Greedy,
    /// Flips the most discs, and takes the first of equal moves, row by row.
    GreedyInOrder,
    /// Takes a corner if it can, and is greedy otherwise.
    CornerGrabber,
    Random,
}

impl SimplePlayer {
    pub const ALL: [Self; 4] =
        [Self::Greedy, Self::GreedyInOrder, Self::CornerGrabber, Self::Random];

    fn choose(self, position: &Othello, rng: &mut Rng) -> Move {
        let appeal = |square| {
            let (flips, lot) = (u32::from(position.flips(square).size()), rng.u32(..));
            match self {
                Self::Greedy => (flips, lot),
                Self::GreedyInOrder => (flips, square.bit().leading_zeros()),
                Self::CornerGrabber if Squares(CORNERS).contains(square) => (u32::MAX, lot),
                Self::CornerGrabber => (flips, lot),
                Self::Random => (0, lot),
            }
        };
        position
            .legal_squares()
            .map(appeal)
            .zip(position.legal_squares())
            .max_by_key(|it| it.0)
            .map_or(Move::Pass, |it| Move::Place(it.1))
    }
}

/// How a step has done.
#[derive(Debug, Default)]
pub struct Results {
    /// Its share of the points in percent, a draw counting half.
    pub score: f64,
    /// The games in which it lost every disc.
    pub wipeouts: u32,
}

/// Seeded games, in which the step has each colour in turn.
pub fn play(engine: &mut Engine, step: Step, rival: SimplePlayer, games: u32) -> Results {
    let mut results = Results::default();
    for (game, side) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let (mut position, mut rng) = (Othello::START, Rng::with_seed(game.into()));
        while position.outcome().is_none() {
            let mv = if position.turn() == side {
                let chosen =
                    engine.choose(&position.into(), step.into(), 0, rng.u64(..), &mut |_| {});
                chosen.expect("the game is not over")
            } else {
                rival.choose(&position, &mut rng)
            };
            position = position.play(mv).expect("both play legal moves");
        }
        let margin = position.outcome().map_or(0, |outcome| outcome.margin_for(side));
        results.score += f64::from(50 * (1 + margin.signum())) / f64::from(games);
        results.wipeouts += u32::from(position.pieces(side).is_empty());
    }
    results
}
