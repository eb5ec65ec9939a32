//! The twenty steps.

mod matches;
mod simple;

use crossflip_core::{Game, GameKind};
use crossflip_engine::{Engine, Level, Limits, Opponent, Step};
use matches::{percent, play_games, random_move};
use simple::SimplePlayer;

fn step(number: u8) -> Opponent {
    Step::nearest(number).into()
}

/// `None` plays at random.
fn score(player: Opponent, rival: Option<Opponent>, games: u64) -> f64 {
    let mut engine = Engine::new(|| unreachable!("a step takes no notice of time"));
    percent(play_games(GameKind::Othello, games, |is_rival, position, rng| {
        match if is_rival { rival } else { Some(player) } {
            Some(opponent) => engine.choose(position, opponent, 0, rng.u64(..), &mut |_| {}),
            None => random_move(position, rng),
        }
    }))
}

fn assert_gaps(numbers: std::ops::RangeInclusive<u8>, games: u64, gap: std::ops::Range<f64>) {
    for number in numbers {
        let score = score(step(number), Some(step(number - 1)), games);
        assert!(gap.contains(&score), "step {number} scores {score}");
    }
}

#[test]
fn the_first_loses_to_random_moves() {
    assert!(score(step(1), None, 400) < 45.0);
}

#[test]
fn each_step_is_a_little_above_the_one_below() {
    assert_gaps(2..=16, 400, 58.0..80.0);
}

/// Their games take longer, so they play fewer, and the bounds allow for the luck in that.
#[test]
fn so_are_the_top_ones_and_the_last_beats_expert() {
    assert_gaps(17..=20, 60, 52.0..87.0);
    assert!(score(step(20), Some(Level::Expert.into()), 160) >= 80.0);
}

#[test]
fn from_step_9_on_no_simple_player_wipes_a_step_out_or_beats_it_often() {
    let mut engine = Engine::new(|| 0.0);
    for step in Step::all().skip(8) {
        // The steps that see least are the quickest, and the most at risk.
        let games = match step.number() {
            ..=13 => 100,
            14..=17 => 20,
            _ => 4,
        };
        for rival in SimplePlayer::ALL {
            let results = simple::play(&mut engine, step, rival, games);
            assert!(
                results.wipeouts == 0 && results.score > 94.0,
                "{step:?} {rival:?} {results:?}"
            );
        }
    }
}

#[test]
fn the_lower_steps_do_better_and_better_against_simple_players() {
    let mut engine = Engine::new(|| 0.0);
    let mean_score = |step| {
        let scores =
            SimplePlayer::ALL.map(|rival| simple::play(&mut engine, step, rival, 200).score);
        scores.iter().sum::<f64>() / scores.len() as f64
    };
    let scores = Vec::from_iter(Step::all().take(8).map(mean_score));
    // From step 6 on they win nearly every game, so these games no longer tell them apart.
    assert!(scores[0] < 40.0 && scores[..6].is_sorted(), "{scores:?}");
    assert!(scores[5..].iter().all(|&score| score > 90.0), "{scores:?}");
}

#[test]
fn a_step_leaves_out_the_move_that_walks_into_a_wipeout() {
    // Black takes White's last disc with the last of these moves.
    let game = "d3c5b6b5b4e3f5e6f2c3e7d2d1f3f4g6b3c4h7c6c7f6g7";
    let (mut engine, mut position) = (Engine::new(|| 0.0), GameKind::Othello.start());
    let mut refused = 0;
    for at in (0..game.len()).step_by(2) {
        let mv = game[at..at + 2].parse().unwrap();
        let considered = engine.move_values(&position, step(12)).unwrap().values;
        refused += usize::from(at % 4 == 2 && considered.iter().all(|&(other, _)| other != mv));
        position = position.play(mv).unwrap();
    }
    assert!(position.outcome().is_some() && refused > 0);
}

#[test]
fn a_seed_repeats_a_move_whatever_was_searched_before_and_with_or_without_an_engine() {
    let mut engine = Engine::new(|| 0.0);
    let (mut position, mut rng) = (GameKind::Othello.start(), fastrand::Rng::with_seed(3));
    for opponent in Step::all().map(Opponent::from) {
        position = position.play(random_move(&position, &mut rng).unwrap()).unwrap();
        let first = engine.choose(&position, opponent, 0, 7, &mut |_| {});
        engine.score_moves(&position.othello().unwrap(), Limits::depth(10), &mut |_| {});
        assert_eq!(engine.choose(&position, opponent, 0, 7, &mut |_| {}), first);
        assert_eq!(
            opponent.choose_unaided(&position, 7),
            first.filter(|_| !opponent.needs_engine())
        );
    }
}

#[test]
fn every_opponent_is_known_by_its_name_and_no_other() {
    for opponent in
        Level::ALL.map(Opponent::from).into_iter().chain(Step::all().map(Opponent::from))
    {
        assert_eq!(opponent.to_string().to_uppercase().parse(), Ok(opponent));
    }
    for name in ["step0", "step21", "step", "step01", "step 1", ""] {
        assert!(name.parse::<Opponent>().unwrap_err().to_string().contains("step1 to step20"));
    }
    assert!(!step(1).plays(GameKind::TicTacToe));
}
