//! Easy, Medium and Hard, and how Hard compares with Max.

use crate::{after, random_position};
use crossflip_core::{Cube, Game, Move, Side};
use crossflip_cube::levels::{Level, favourites, move_values};
use crossflip_cube::{Limits, best_move, opening};
use fastrand::Rng;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

type Player<'a> = &'a dyn Fn(&Cube, &mut Rng) -> Option<Move>;

/// The first player's score in percent, with each opening played from both sides.
fn score(players: [Player; 2], games: u64) -> u64 {
    let half_points = (0..games).map(|game| {
        let (mut rng, turn) = (Rng::with_seed(game), Side::BOTH[game as usize % 2]);
        let mut position = after(&Cube::start(turn), &opening(game / 2));
        while let Some(mv) = players[position.turn().index()](&position, &mut rng) {
            position = position.play(mv).unwrap();
        }
        (position.outcome().unwrap().margin_for(Side::First).signum() + 1) as u64
    });
    half_points.sum::<u64>() * 50 / games
}

#[test]
fn max_beats_hard() {
    let hard = |at: &Cube, rng: &mut Rng| rng.choice(favourites(at, Level::Hard));
    let max = |at: &Cube, rng: &mut Rng| best_move(at, Limits::nodes(300_000), rng.u64(..));
    let percent = score([&max, &hard], 20);
    assert!(percent >= 65, "{percent}%");
}

#[test]
fn every_level_likes_to_win_or_else_to_block() {
    let (mut rng, mut counts) = (Rng::with_seed(1), [0; 2]);
    for _ in 0..300 {
        let position = random_position(rng.u8(5..50), &mut rng);
        let threats = [position.turn(), position.turn().other()].map(|side| position.threats(side));
        let Some(urgent) = threats.iter().position(|cells| !cells.is_empty()) else { continue };
        counts[urgent] += 1;
        let expected = Vec::from_iter(threats[urgent].map(Move::Place));
        for level in LEVELS {
            let liked = favourites(&position, level);
            assert!(!liked.is_empty() && liked.iter().all(|mv| expected.contains(mv)), "{level:?}");
        }
        assert!(expected.contains(&best_move(&position, Limits::nodes(0), 0).unwrap()));
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn the_favourites_are_the_moves_with_the_highest_value() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let position = random_position(rng.u8(1..=64), &mut rng);
        for level in LEVELS {
            let (values, mut liked) = (move_values(&position, level), favourites(&position, level));
            let top = values.iter().map(|&(_, value)| value).max();
            let highest = values.iter().filter(|&&(_, value)| Some(value) == top);
            liked.sort();
            assert_eq!(liked, Vec::from_iter(highest.map(|&(mv, _)| mv)), "{level:?} {position:?}");
        }
    }
}
