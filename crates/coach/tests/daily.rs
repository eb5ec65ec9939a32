//! The daily puzzle and its calendar.

use crossflip_coach::{Day, daily_puzzle, puzzle_grade};
use crossflip_core::Game;
use crossflip_engine::Engine;
use std::collections::BTreeSet;
use std::hash::Hasher;

fn days(count: i32) -> impl Iterator<Item = Day> {
    let first: Day = "2027-01-01".parse().unwrap();
    (0..count).map(move |later| first.plus(later))
}

/// People on different releases compare their answers, so these must never change.
#[test]
fn a_date_always_has_the_same_puzzle() {
    let mut hasher = fnv::FnvHasher::default();
    days(365).for_each(|day| hasher.write(daily_puzzle(day).to_string().as_bytes()));
    let first = daily_puzzle("2027-01-01".parse().unwrap()).to_string();
    assert_eq!(first, "X-XXXOOOOXXXXX-OOOXXXOOXOXOOXOXXO-XOXXXXOOXXXOXXO-XOOX-XOXXXXXXX O");
    assert_eq!(hasher.finish(), 5_315_399_619_183_980_975);
}

#[test]
fn ten_years_have_no_repeat_and_the_engine_finds_one_winning_move_in_each() {
    let (mut engine, mut seen) = (Engine::new(|| 0.0), BTreeSet::new());
    for day in days(3_653) {
        let puzzle = daily_puzzle(day);
        assert!(seen.insert(puzzle.to_string()), "{day}");
        assert!(puzzle_grade(&mut engine, &puzzle).is_some(), "{day}");
        assert_eq!(puzzle.empties().size(), [3, 4, 4, 5, 5, 6, 7][day.weekday()], "{day}");
        let discs = |side| puzzle.pieces(side).size();
        assert!(discs(puzzle.turn()) < discs(puzzle.turn().other()), "{day}");
    }
}

#[test]
fn only_real_dates_are_days() {
    for text in ["1970-01-01", "2028-02-29", "9999-12-31"] {
        assert_eq!(text.parse::<Day>().unwrap().to_string(), text);
    }
    for text in ["", "2027", "2027-02-29", "2027-13-01", "1969-12-31", "10000-01-01", "2027-1-x"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
    assert_eq!(Day::at(u64::MAX).plus(1).whole_month().count(), 31);
    assert_eq!((Day::at(86_399_999).plus(-1), Day::millis_left(86_399_999)), (Day::at(0), 1));
}
