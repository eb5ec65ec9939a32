//! The rating. The `rating` example measures it with real games.

use crossflip_coach::Rating;
use crossflip_engine::Step;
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
