//! Sequences of forcing threats.

use crate::{after, minimax, random_position};
use crossflip_core::minimax::WIN;
use crossflip_core::{Cube, Game, Move, Side};
use crossflip_cube::{forced_win, opening};
use fastrand::Rng;

/// Whether the side to move wins within `plies` by threats alone, by trying every move.
fn wins_by_threats(position: &Cube, plies: usize) -> bool {
    let (attacker, defender) = (position.turn(), position.turn().other());
    let forces_a_win = |mv| {
        let next = position.play_unchecked(mv);
        let block = next.threats(attacker).next().filter(|_| next.threats(defender).is_empty());
        block.is_some_and(|cell| wins_by_threats(&after(&next, &[Move::Place(cell)]), plies - 2))
    };
    !position.threats(attacker).is_empty() || (plies >= 3 && position.moves().any(forces_a_win))
}

#[test]
fn every_reply_is_forced_and_the_last_move_wins() {
    let mut rng = Rng::with_seed(1);
    let (mut longest, mut counter_threats) = (0, 0);
    for _ in 0..1_000 {
        let start = random_position(rng.u8(20..56), &mut rng);
        let Some(moves) = forced_win(&start) else { continue };
        let (attacker, defender) = (start.turn(), start.turn().other());
        for reply in (1..moves.len()).step_by(2) {
            let before = after(&start, &moves[..reply]);
            assert!(before.threats(defender).is_empty(), "{start:?}");
            assert!(before.threats(attacker).contains(moves[reply].square().unwrap()), "{start:?}");
            counter_threats += after(&start, &moves[..=reply]).threats(defender).count();
        }
        assert_eq!(after(&start, &moves).outcome().unwrap().winner, Some(attacker));
        longest = longest.max(moves.len());
    }
    assert!(longest >= 13 && counter_threats >= 10, "{longest}, {counter_threats}");
}

#[test]
fn no_shorter_sequence_wins_and_none_is_missed() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let position = random_position(rng.u8(10..56), &mut rng);
        let too_few = match forced_win(&position) {
            Some(moves) if moves.len() == 1 => continue,
            Some(moves) => moves.len() - 2,
            None => 64,
        };
        assert!(!wins_by_threats(&position, too_few), "{position:?}");
    }
}

#[test]
fn minimax_confirms_late_forced_wins() {
    let mut rng = Rng::with_seed(3);
    let positions = std::iter::repeat_with(|| random_position(14, &mut rng));
    let wins = positions.take(2_000).filter_map(|it| Some((it, forced_win(&it)?.len() as u8)));
    let wins = Vec::from_iter(wins.filter(|(_, plies)| (3..=7).contains(plies)).take(30));
    assert_eq!(wins.len(), 30);
    for (position, plies) in wins {
        assert!(minimax(&position, plies) > WIN, "{position:?}");
    }
}

#[test]
fn openings_vary_and_leave_neither_side_a_forced_win() {
    let mut seen = std::collections::HashSet::new();
    for seed in 0..200 {
        let position = after(&Cube::start(Side::First), &opening(seed));
        let [x, o] = Side::BOTH.map(|side| position.pieces(side));
        for turn in Side::BOTH {
            assert_eq!(forced_win(&Cube::new(x, o, turn).unwrap()), None);
        }
        assert!(seen.insert(position), "seed {seed}");
    }
}
