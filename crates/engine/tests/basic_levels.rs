//! The strength of Easy, Medium and Hard.

mod matches;

use crossflip_core::{Game, GameKind, Move, Position, Side, TicTacToe};
use crossflip_engine::{Level, basic_levels};
use fastrand::Rng;
use std::collections::{BTreeSet, HashSet};

/// The margin that the side to move can force, by trying everything.
fn solve(position: &Position) -> i32 {
    let best = position.moves().map(|mv| -solve(&position.play_unchecked(mv))).max();
    best.unwrap_or_else(|| position.outcome().unwrap().margin_for(position.turn()))
}

/// Every tic-tac-toe position reached, whoever starts, when `moves` lists the choices.
fn reachable(moves: impl Fn(&Position) -> Vec<Move>) -> HashSet<Position> {
    let mut waiting = Side::BOTH.map(|first| TicTacToe::start(first).into()).to_vec();
    let mut seen = HashSet::<Position>::new();
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(moves(&position).into_iter().map(|mv| position.play(mv).unwrap()));
        }
    }
    seen
}

fn assert_favourites(level: Level, board: &str, expected: &str) {
    let favourites = basic_levels::favourites(&board.parse().unwrap(), level);
    assert_eq!(favourites.iter().map(Move::to_string).collect::<String>(), expected, "{board}");
}

fn percent_in(game: GameKind, rung: usize) -> f64 {
    let (level, rival) = matches::RUNGS[rung];
    matches::percent(matches::play_match(game, rival, |position, rng| {
        basic_levels::choose(position, level, rng)
    }))
}

#[test]
fn tictactoe_hard_never_loses() {
    assert_eq!(basic_levels::random_percent(&GameKind::TicTacToe.start(), Level::Hard), 0);
    for hard in Side::BOTH {
        let positions = reachable(|position| match position.turn() == hard {
            true => basic_levels::favourites(position, Level::Hard),
            false => position.moves().collect(),
        });
        let winners: BTreeSet<_> =
            positions.iter().filter_map(|at| Some(at.outcome()?.winner)).collect();
        assert_eq!(winners, [None, Some(hard)].into());
    }
}

#[test]
fn tictactoe_hard_chooses_among_exactly_the_quickest_wins() {
    let mut wins = 0;
    for position in reachable(|position| position.moves().collect()) {
        let value = solve(&position);
        let best = position.moves().filter(|&mv| -solve(&position.play_unchecked(mv)) == value);
        let favourites = BTreeSet::from_iter(basic_levels::favourites(&position, Level::Hard));
        assert_eq!(favourites, best.collect(), "{position}");
        wins += u32::from(value > 0);
    }
    assert!(wins > 0);
    // a3 wins too, but later.
    assert_favourites(Level::Hard, "XO--XO--- X", "c3");
}

#[test]
fn tictactoe_easy_follows_the_rule_list() {
    assert_favourites(Level::Easy, "XX-OO---- X", "c1");
    assert_favourites(Level::Easy, "XX-O----- O", "c1");
    assert_favourites(Level::Easy, "X-------- O", "b2");
    assert_favourites(Level::Easy, "----X---- O", "a1c1a3c3");
}

#[test]
fn a_casual_player_beats_easy_often_medium_seldom_and_hard_never() {
    let [easy, medium, hard] = matches::RUNGS.map(|(level, _)| matches::casual_win_chance(level));
    assert!((easy - 0.76).abs() < 0.01, "{easy}");
    assert!((medium - 0.06).abs() < 0.01, "{medium}");
    assert_eq!(hard, 0.0);
}

#[test]
fn choices_follow_the_stated_odds_and_the_seed() {
    let start = GameKind::TicTacToe.start();
    let choices = |level| -> Vec<Move> {
        let mut rng = Rng::with_seed(1);
        (0..if level == Level::Easy { 9000 } else { 100 })
            .filter_map(|_| basic_levels::choose(&start, level, &mut rng))
            .collect()
    };
    // The centre is Easy's favourite (30%) and one of its nine random moves (70% / 9).
    let centres = choices(Level::Easy).iter().filter(|mv| mv.to_string() == "b2").count();
    assert!(centres.abs_diff(2700 + 700) < 150, "{centres}");
    assert_eq!(BTreeSet::from_iter(choices(Level::Hard)).len(), 9);
    assert_eq!(choices(Level::Easy), choices(Level::Easy));
}

#[test]
fn othello_easy_is_a_beginner() {
    let percent = percent_in(GameKind::Othello, 0);
    assert!((50.0..=68.0).contains(&percent), "{percent}");
}

#[test]
fn othello_medium_outplays_easy() {
    let percent = percent_in(GameKind::Othello, 1);
    assert!(percent >= 80.0, "{percent}");
}

#[test]
fn othello_hard_outplays_medium() {
    let percent = percent_in(GameKind::Othello, 2);
    assert!(percent >= 80.0, "{percent}");
}

#[test]
fn in_each_variant_a_beginner_can_beat_easy_and_each_level_is_a_clear_step_up() {
    for game in [GameKind::Othello6, GameKind::Anti, GameKind::Cube] {
        let [easy, medium, hard] = [0, 1, 2].map(|rung| percent_in(game, rung));
        let are_steps = [medium, hard].iter().all(|percent| (70.0..=95.0).contains(percent));
        assert!(easy <= 68.0 && are_steps, "{game:?}: {easy}, {medium}, {hard}");
    }
}
