//! The rating. The `rating` example measures it with real games.

use crossflip_coach::Rating;
use crossflip_engine::{Level, Opponent, Step};
use fastrand::Rng;

#[test]
fn a_win_never_costs_a_loss_never_gains_and_a_wider_margin_is_never_worse() {
    let (mut rng, mut rating) = (Rng::with_seed(1), Rating::default());
    assert_eq!(rating.fair_step(), Step::FIRST);
    for _ in 0..5_000 {
        let (opponent, margin) = (Step::nearest(rng.u8(1..=20)).into(), rng.i32(-64..=64));
        let next = rating.after(opponent, margin);
        assert!((i32::from(next.points()) - i32::from(rating.points())) * margin.signum() >= 0);
        assert!(margin <= 0 || rating.after(opponent, margin + 2).points() >= next.points());
        let [lost, drawn, won] = [-2, 0, 2].map(|margin| rating.after(opponent, margin).points());
        assert!(lost <= drawn && drawn <= won, "{rating:?} {opponent:?}");
        rating = if rng.u8(..8) == 0 { Rating::default() } else { next };
    }
}

#[test]
fn it_finds_a_steady_player_of_any_strength_within_ten_games() {
    for strength in Step::all() {
        let mut rating = Rating::default();
        for _ in 0..10 {
            let step = rating.fair_step();
            let gap = i32::from(strength.number()) - i32::from(step.number());
            rating = rating.after(step.into(), (8 * gap).clamp(-44, 44));
        }
        assert_eq!(rating.fair_step(), strength);
    }
}

#[test]
fn no_one_game_moves_the_fair_step_by_more_than_three() {
    let opponents = Step::all().map(Opponent::from).chain(Level::ALL.map(Opponent::from));
    let (mut rng, mut rating) = (Rng::with_seed(2), Rating::default());
    for _ in 0..2_000 {
        for (opponent, margin) in opponents.clone().flat_map(|it| [(it, -64), (it, 0), (it, 64)]) {
            let [before, after] = [rating, rating.after(opponent, margin)].map(Rating::fair_step);
            assert!(before.number().abs_diff(after.number()) <= 3, "{rating:?} {opponent:?}");
        }
        let next = rating.after(Step::nearest(rng.u8(1..=20)).into(), rng.i32(-40..=64));
        rating = if rng.u8(..12) == 0 { Rating::default() } else { next };
    }
}

#[test]
fn a_first_game_counts_in_full_up_to_three_steps() {
    assert_eq!(Rating::default().after(Level::Easy.into(), 8).points(), 322);
    assert_eq!(Rating::default().after(Step::nearest(12).into(), 64).points(), 400);
}
