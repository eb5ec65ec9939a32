//! Any game, from any position and with any names, survives GGF, PGN, SGF and a board string.
#![no_main]

use crossflip_core::{Game, GameKind, History, Position, Side, Squares};
use crossflip_records::{Annotated, ReadOptions, Record, read, to_ggf, to_pgn, to_sgf};

type Input = (u8, bool, [u64; 2], Vec<u8>, [String; 3]);

libfuzzer_sys::fuzz_target!(|input: Input| {
    let (kind, turn, [filled, black], choices, names) = input;
    let kind = GameKind::ALL[usize::from(kind) % GameKind::ALL.len()];
    let turn = Side::BOTH[usize::from(turn)];
    let pieces = [black, !black].map(|colour| Squares(filled & colour) & kind.squares());
    let mut history = History::new(Position::new(kind, pieces, turn).unwrap());
    for choice in choices {
        let Some(mv) = history.end().moves().cycle().nth(choice.into()) else { break };
        history.play(mv).unwrap();
    }

    let line = format!("{} {}", history.start(), history.transcript());
    let read = |text: &str| read(&[text.as_bytes()], ReadOptions::default());
    let games = read(&line).unwrap();
    let [Ok(game)] = &games[..] else { panic!("{line}: {games:?}") };
    let pasted = &game.record.history;
    assert_eq!((pasted.start(), pasted.transcript()), (history.start(), history.transcript()));

    let [black, white, event] = names.map(|name| Some(name).filter(|name| !name.is_empty()));
    let record = Record { players: [black, white], event, ..Record::new(history) };
    let game = Annotated::new(record, Vec::new());
    for text in [to_ggf(&game.record), to_pgn(&game.record), to_sgf(&game)] {
        assert_eq!(read(&text), Ok(vec![Ok(game.clone())]), "{text}");
    }
});
