//! Progress in puzzles, and which one comes next.

use crate::shelf;
use crate::store::{Store, fingerprint, seal, unseal};
use crossflip_coach::Grade;
use crossflip_core::{Game, GameKind, History, Position};
use serde::{Deserialize, Serialize};

const FAMILY: &str = "puzzle.";

/// A missed puzzle comes back after this many others, or after [`REST_MS`].
const REST_PUZZLES: usize = 2;
const REST_MS: u64 = 60 * 60 * 1000;

/// How many of the latest games are searched for puzzles.
const GAMES_SEARCHED: usize = 30;

/// Positions with more empty squares are never puzzles.
const MOST_EMPTIES: u8 = 16;

/// Where puzzles come from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Fresh(Grade),
    /// The player's own games.
    Own,
}

/// The latest try at one puzzle.
#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub position: Position,
    pub source: Source,
    pub solved: bool,
    pub at: u64,
}

fn key_of(position: &Position) -> String {
    format!("{FAMILY}{:016x}", fingerprint(position))
}

pub fn save(store: &mut Store, attempt: &Attempt) {
    store.set(&key_of(&attempt.position), Some(seal(attempt)));
}

/// Whether `entry` is a later try at the puzzle under `key` than `known`.
pub fn is_later(key: &str, entry: &str, known: &str) -> bool {
    let time = |entry| unseal(entry).ok().map(|attempt: Attempt| attempt.at);
    key.starts_with(FAMILY) && time(known).is_some() && time(entry) > time(known)
}

/// The tries at one source's puzzles, oldest first.
pub fn attempts(store: &Store, game: GameKind, source: Source) -> Vec<Attempt> {
    let is_wanted = |attempt: &Attempt| {
        attempt.position.kind() == game
            && attempt.source == source
            && attempt.position.outcome().is_none()
    };
    let mut attempts: Vec<_> =
        store.all(FAMILY).map(|(_, attempt)| attempt).filter(is_wanted).collect();
    attempts.sort_by_key(|attempt| attempt.at);
    attempts
}

/// The missed puzzles, oldest first, each with whether it has rested long enough to come back.
pub fn missed(attempts: &[Attempt], now: u64) -> impl Iterator<Item = (Position, bool)> {
    let unsolved = attempts.iter().enumerate().filter(|(_, attempt)| !attempt.solved);
    unsolved.map(move |(index, attempt)| {
        (
            attempt.position,
            index + REST_PUZZLES < attempts.len() || attempt.at.saturating_add(REST_MS) <= now,
        )
    })
}

/// The untried late positions of `current` and of the latest kept games.
pub fn candidates(store: &Store, current: &History) -> Vec<Position> {
    let kept = shelf::games(store).into_iter().map(|(_, kept)| kept.table.history);
    // A puzzle from an unfinished game would be a hint for it.
    let games = [current.clone()].into_iter().chain(kept).filter(|game| {
        game.start().kind() == current.start().kind() && game.end().outcome().is_some()
    });
    let positions =
        games.take(GAMES_SEARCHED).flat_map(|game| game.positions().collect::<Vec<_>>());
    positions
        .filter(|position| {
            position.empties().size() <= MOST_EMPTIES && position.legal_squares().size() > 1
        })
        .filter(|position| store.get(&key_of(position)).is_none())
        .collect()
}
