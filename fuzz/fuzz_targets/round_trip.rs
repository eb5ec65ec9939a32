//! Any game, from any position and with any names, survives GGF, PGN and a board string.
#![no_main]

use crossflip_core::{Game, GameKind, History, Position, Side, Squares};
use crossflip_records::{Record, read, to_ggf, to_pgn};

type Input = ([bool; 2], [u64; 2], Vec<u8>, [String; 3]);

libfuzzer_sys::fuzz_target!(|input: Input| {
    let ([kind, turn], [filled, black], choices, names) = input;
    let (kind, turn) = (GameKind::ALL[usize::from(kind)], Side::BOTH[usize::from(turn)]);
    let pieces = [black, !black].map(|colour| Squares(filled & colour) & kind.squares());
    let mut history = History::new(Position::new(kind, pieces, turn).unwrap());
    for choice in choices {
        let Some(mv) = history.end().moves().cycle().nth(choice.into()) else { break };
        history.play(mv).unwrap();
    }

    let line = format!("{} {}", history.start(), history.transcript());
    let games = read(&[line.as_bytes()]).unwrap();
    let [Ok(Record { history: pasted, .. })] = &games[..] else { panic!("{line}: {games:?}") };
    assert_eq!((pasted.start(), pasted.transcript()), (history.start(), history.transcript()));

    let [black, white, event] = names.map(|name| Some(name).filter(|name| !name.is_empty()));
    let record = Record { players: [black, white], event, ..Record::new(history) };
    for text in [to_ggf(&record), to_pgn(&record)] {
        assert_eq!(read(&[text.as_bytes()]), Ok(vec![Ok(record.clone())]), "{text}");
    }
});
