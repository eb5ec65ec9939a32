//! The stable discs that Study shows.

use crossflip_coach::stable_discs;
use crossflip_core::{Game as _, Othello, Side, Squares};
use crossflip_engine::internals::stable;

/// The discs that some continuation flips.
fn ever_flipped(position: &Othello) -> u64 {
    let black = |it: &Othello| it.pieces(Side::First).0;
    let changed = |next: Othello| black(&next) ^ black(position) | ever_flipped(&next);
    let all = position.moves().map(|mv| changed(position.play_unchecked(mv)));
    all.fold(0, |sum, it| sum | it) & !position.empties().0
}

#[test]
fn no_continuation_flips_a_stable_disc_and_the_solvers_are_among_them() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let (mut position, mut earlier) = (Othello::START, [0; 2]);
        while let Some(mv) = rng.choice(Vec::from_iter(position.moves())) {
            position = position.play_unchecked(mv);
            let found = stable_discs(&position).0;
            for side in Side::BOTH {
                let (discs, earlier) = (position.pieces(side).0, &mut earlier[side.index()]);
                assert_eq!(*earlier & !discs, 0, "{position:?}");
                assert_eq!(stable(discs, position.empties().0) & !found, 0, "{position:?}");
                *earlier |= found & discs;
            }
            if position.empties().size() == 7 {
                assert_eq!(ever_flipped(&position) & found, 0, "{position:?}");
            }
        }
    }
}

#[test]
fn a_disc_that_is_wedged_on_an_edge_is_stable() {
    let board = format!("OXOXOXO-{}OX------XO{} X", "-".repeat(19), "-".repeat(27));
    let position = board.parse::<crossflip_core::Position>().unwrap().othello().unwrap();
    assert_eq!(stable_discs(&position), Squares(0b0011_1111));
}
