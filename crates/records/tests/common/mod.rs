//! What the suites share.
#![allow(dead_code, reason = "each suite uses a part")]
#![allow(clippy::result_large_err, reason = "a refusal is little larger than a record")]

use crossflip_core::{Game, GameKind, History, Position, Side, Squares};
use crossflip_records::{Cause, ReadOptions, Record, Refusal, read, read_with_warnings};
use fastrand::Rng;
use std::path::PathBuf;

/// A folder of real data beside the repository.
pub fn shared(folder: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(folder)
}

/// The games of `files`, without their variations and notes.
pub fn main_lines(files: &[&[u8]]) -> Result<Vec<Result<Record, Refusal>>, Cause> {
    let games = read(files, ReadOptions { main_lines_only: true, ..ReadOptions::default() })?;
    Ok(games.into_iter().map(|game| game.map(|annotated| annotated.record)).collect())
}

/// Each game's transcript, or its refusal as `cause [legal part]`.
pub fn summary(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |game: Result<Record, Refusal>| match game {
        Ok(record) => record.history.transcript(),
        Err(Refusal { cause, legal_part: None }) => cause.to_string(),
        Err(Refusal { cause, legal_part: Some(part) }) => {
            format!("{cause} [{}]", part.history.transcript())
        }
    };
    match main_lines(&[input.as_ref()]) {
        Ok(games) => games.into_iter().map(describe).collect(),
        Err(cause) => vec![cause.to_string()],
    }
}

#[track_caller]
pub fn only_game(input: impl AsRef<[u8]>) -> Record {
    let input = input.as_ref();
    match main_lines(&[input]).as_deref() {
        Ok([Ok(record)]) => record.clone(),
        _ => panic!("{:?} from:\n{}", summary(input), String::from_utf8_lossy(input)),
    }
}

#[track_caller]
pub fn only_cause(input: impl AsRef<[u8]>) -> Cause {
    let input = input.as_ref();
    match main_lines(&[input]).as_deref() {
        Ok([Err(Refusal { cause, .. })]) | Err(cause) => cause.clone(),
        _ => panic!("{:?} from:\n{}", summary(input), String::from_utf8_lossy(input)),
    }
}

/// Random moves until the game ends or has `plies` of them.
pub fn random_game(rng: &mut Rng, start: impl Into<Position>, plies: usize) -> History {
    let mut history = History::new(start);
    while history.moves().len() < plies && history.end().outcome().is_none() {
        let moves: Vec<_> = history.end().moves().collect();
        history.play(pick(rng, &moves)).unwrap();
    }
    history
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}

/// A whole game of nine moves.
pub const SHORTEST: &str = "f5d6c5f6e7f4g5e6e3";

/// After these moves Black must pass, and White can play e3.
pub const BEFORE_PASS: &str = "d3c3b3b2f5a3a1c1";

/// Asserts on every case before failing, so that one run shows all that are wrong.
#[track_caller]
pub fn assert_readings(cases: &[(&str, &[&str])]) {
    let wrong = cases.iter().filter(|(text, expected)| summary(text) != *expected);
    let wrong: Vec<_> =
        wrong.map(|(text, _)| format!("{text:?}\n  gave {:?}", summary(text))).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

const CASES: u64 = 400;

pub fn for_each_seed(check: impl Fn(&mut Rng)) {
    for seed in 0..CASES {
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            check(&mut Rng::with_seed(seed));
        }));
        assert!(outcome.is_ok(), "seed {seed}");
    }
}

pub fn any_game(rng: &mut Rng) -> History {
    let kind = pick(rng, &GameKind::ALL);
    let filled = pick(rng, &[0, 1, u64::MAX, u64::MAX, u64::MAX]) & kind.squares().0;
    let (filled, black) = (filled & (rng.u64(..) | rng.u64(..)), rng.u64(..));
    let pieces = [filled & black, filled & !black].map(Squares);
    let set_up = Position::new(kind, pieces, pick(rng, &Side::BOTH)).unwrap();
    let (start, plies) = (pick(rng, &[set_up, kind.start()]), rng.u32(..80));
    random_game(rng, start, plies as usize)
}

pub fn awkward_text(rng: &mut Rng) -> Option<String> {
    let pieces = "]|[|\"|\\|\n|\r|\0|;)|(;GM[|%5D|%|?|-| |>|{|“|é|黒Ａ|f5d6|\"]\n[White \"x|B[f5]|}|(|)|;|*\n|&#93;|&|#|\u{202e}|\u{9b}|\u{feff}|\t|\"a\":|#moves=f5";
    let pieces: Vec<_> = pieces.split('|').collect();
    let text: String = (0..rng.u8(..5)).map(|_| pick(rng, &pieces)).collect();
    (!text.is_empty()).then_some(text)
}

/// What was left out or guessed, in words.
pub fn warnings(input: impl AsRef<[u8]>) -> Vec<String> {
    let report = read_with_warnings(&[input.as_ref()], ReadOptions::default());
    report.warnings.iter().map(ToString::to_string).collect()
}

/// Asserts that each text gives these games, and a warning that quotes `skipped`. If that is empty,
/// there must be no warning.
#[track_caller]
pub fn assert_reported(games: &[&str], skipped: &str, texts: &[impl AsRef<str>]) {
    let is_right = |text: &&str| {
        let warnings = warnings(text);
        let is_told = warnings.iter().any(|warning| warning.contains(skipped));
        summary(text) == games && if skipped.is_empty() { warnings.is_empty() } else { is_told }
    };
    let wrong = texts.iter().map(AsRef::as_ref).filter(|text| !is_right(text));
    let wrong =
        wrong.map(|text| format!("{text:?}\n  gave {:?} {:?}", summary(text), warnings(text)));
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
