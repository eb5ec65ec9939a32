//! Any bytes are read or refused without a panic, and what is read can be saved and read again.
#![no_main]

use crossflip_records::{Annotated, ReadOptions, opening_name, read, to_ggf, to_pgn};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let read = |bytes: &[u8]| read(&[bytes], ReadOptions::default());
    let Ok(games) = read(bytes) else { return };
    assert!(!games.is_empty());
    let records = games.into_iter().filter_map(|game| match game {
        Ok(game) => Some(game.record),
        Err(refusal) => refusal.legal_part,
    });
    for record in records.take(4) {
        opening_name(&record.history, usize::MAX);
        let game = Annotated::new(record.clone(), Vec::new());
        for text in [to_ggf(&record), to_pgn(&record)] {
            assert_eq!(read(text.as_bytes()), Ok(vec![Ok(game.clone())]), "{text}");
        }
    }
});
