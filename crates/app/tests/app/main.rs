//! The app, driven through its view by a stand-in for the browser.

mod addresses;
mod backups;
mod browser;
mod by_link;
mod clocks;
mod coach_reasons;
mod coaching;
mod daily;
mod details;
mod entering;
mod exercises;
mod exploring;
mod insights;
mod keyboard;
mod lab;
mod learning;
mod lessons;
mod library;
mod links;
mod losses;
mod migration;
mod monkey;
mod notes;
mod openings;
mod opponents;
mod person;
mod players;
mod playing;
mod profile;
mod publishing;
mod random_games;
mod records;
mod resigning;
mod results;
mod running_score;
mod saving;
mod shared_device;
mod study;
mod trainer;
mod two_people;
mod variants;
mod walkthroughs;
mod watching;
mod workers;

use crossflip_core::{Game, GameKind, History, Side};

/// Black wipes White out with `e3`.
const BEFORE_WIPE_OUT: &str = "f5d6c5f6e7f4g5e6";

const FRIENDS: &str = "p1=human&p2=human";

/// The moves of a random game up to the first position in which `side` must pass.
fn until_pass(side: Side) -> History {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut game = History::new(GameKind::Othello.start());
    while !(game.end().must_pass() && game.end().turn() == side && game.end().empties().size() > 6)
    {
        match rng.choice(game.end().moves().collect::<Vec<_>>()) {
            Some(mv) => game.play(mv).unwrap(),
            None => game.truncate(0),
        }
    }
    game
}
