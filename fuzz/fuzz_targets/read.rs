//! Any bytes are read or refused without a panic, and what is read can be saved and read again.
#![no_main]

use crossflip_records::{opening_name, read, to_ggf, to_pgn};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(games) = read(&[bytes]) else { return };
    assert!(!games.is_empty());
    for record in
        games.into_iter().filter_map(|game| game.map_or_else(|no| no.legal_part, Some)).take(4)
    {
        opening_name(&record.history, usize::MAX);
        for text in [to_ggf(&record), to_pgn(&record)] {
            assert_eq!(read(&[text.as_bytes()]), Ok(vec![Ok(record.clone())]), "{text}");
        }
    }
});
