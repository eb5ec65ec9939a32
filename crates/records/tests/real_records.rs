//! Files from real sites and programs, which lie beside the repository.

mod common;

use common::{main_lines, only_game, shared, warnings};
use crossflip_core::{Game, GameKind, Side};
use crossflip_records::{Cause, Ending, Record, Refusal, to_ggf, to_pgn};
use std::collections::BTreeMap;
use std::fs;

/// The columns `status`, `start`, `transcript`, `discs` and `official` of `expected.tsv`.
fn columns(record: &Record) -> [String; 5] {
    let (history, end) = (&record.history, record.history.end().any_othello().unwrap());
    let pair = |[black, white]: [u8; 2]| format!("{black}-{white}");
    let status = match end.outcome() {
        _ if history.moves().is_empty() => "position",
        Some(_) => "finished",
        None => "unfinished",
    };
    let is_standard = history.start() == GameKind::Othello.start();
    [
        status.to_owned(),
        if is_standard { "standard".to_owned() } else { history.start().to_string() },
        history.transcript(),
        pair(end.discs()),
        end.outcome().map(|_| pair(end.tournament_score())).unwrap_or_default(),
    ]
}

#[test]
#[ignore = "needs ../shared"]
fn every_row_of_the_expected_table_comes_out_right() {
    let folder = shared("records");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut files = BTreeMap::<&str, Vec<Vec<&str>>>::new();
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        files.entry(row[0]).or_default().push(row);
    }
    assert_eq!(files.values().flatten().count(), 3719);
    for (file, rows) in files {
        let games = main_lines(&[&fs::read(folder.join(file)).unwrap()]).unwrap();
        assert_eq!(games.len(), rows.len(), "{file}");
        for (game, row) in games.iter().zip(rows) {
            match game {
                Ok(record) => {
                    // The table expects anti-Othello to be refused, and has no moves for it.
                    if row[2] == "refuse" && row[7].starts_with("anti-Othello") {
                        assert_eq!(record.history.start(), GameKind::Anti.start());
                        assert_eq!(columns(record)[0], "finished");
                    } else {
                        assert_eq!(columns(record), row[2..7], "{file}, game {}", row[1]);
                    }
                    assert_eq!(&only_game(to_ggf(record)), record);
                    assert_eq!(&only_game(to_pgn(record)), record);
                }
                Err(Refusal { cause, .. }) => {
                    let word = match cause {
                        Cause::BoardSize(size) => format!("{size}x{size}"),
                        _ => panic!("{file}, game {}: {cause}", row[1]),
                    };
                    assert!(row[2] == "refuse" && row[7].contains(&word), "{file}: {cause}");
                }
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn wthor_names_agree_with_the_pgn_made_from_them() {
    let folder = shared("records");
    let [games, players, tournaments, pgn] =
        ["wthor/WTH_1977.wtb", "wthor/WTHOR.JOU", "wthor/WTHOR.TRN", "pgn/wthor_1977.pgn"]
            .map(|file| fs::read(folder.join(file)).unwrap());
    let named = main_lines(&[&tournaments, &games, &players]).unwrap();
    assert_eq!(named.len(), 12);
    for (binary, text) in named.into_iter().zip(main_lines(&[&pgn]).unwrap()) {
        let (binary, text) = (binary.unwrap(), text.unwrap());
        assert_eq!((&binary.players, &binary.date), (&text.players, &text.date));
        assert_eq!(binary.event.as_deref(), Some("World Championship"));
    }
    assert_eq!(main_lines(&[&players, &tournaments]), Err(Cause::NamesOnly));
}

#[test]
#[ignore = "needs ../shared"]
fn names_dates_and_endings_are_kept() {
    let folder = shared("records");
    let game = |file| only_game(fs::read(folder.join(file)).unwrap());
    for (file, players, date) in [
        ("pgn/flyordie_2025.pgn", ["black_c4", "white_e6"], "2025-01-30"),
        ("ggf/ggs_komi.ggf", ["black_c4", "white_e6"], "2010-10-11"),
        ("json/othello_quest.json", ["b_player", "w_player"], "2024-12-24"),
    ] {
        assert_eq!(game(file).players, players.map(|name| Some(name.to_owned())));
        assert_eq!(game(file).date.as_deref(), Some(date));
    }
    assert_eq!(game("derived/resigned.ggf").ending, Some(Ending::Resigned(Side::First)));
    assert_eq!(game("derived/timeout.ggf").ending, Some(Ending::OutOfTime(Side::Second)));
}

#[test]
#[ignore = "needs ../shared"]
fn lists_of_short_games_keep_one_game_a_line() {
    let folder = shared("reference");
    for file in ["xot_small.txt", "shortest_games_f5.txt"] {
        let list = fs::read_to_string(folder.join(file)).unwrap();
        assert_eq!(common::summary(&list), list.lines().collect::<Vec<_>>());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_anti_games_are_won_by_the_side_with_fewer_discs() {
    let list = fs::read_to_string(shared("reference").join("anti_games.txt")).unwrap();
    assert_eq!(list.lines().count(), 60);
    for transcript in list.lines() {
        let plain = only_game(transcript).history;
        assert_eq!(plain.start(), GameKind::Othello.start());
        let [black, white] = plain.end().discs().unwrap().map(i32::from);
        let margin = (white - black).signum() * (64 - 2 * black.min(white));
        let winner = (margin != 0).then_some(if margin > 0 { Side::First } else { Side::Second });

        let moves = plain.moves().iter().zip(plain.positions());
        let moves = moves.map(|(mv, at)| format!("{}[{mv}]", ["B", "W"][at.turn().index()]));
        let ggf = format!("(;GM[Othello]TY[8a]RE[{margin:+}.000]{};)", String::from_iter(moves));
        let squares = plain.moves().iter().filter_map(|mv| Some(mv.square()?.to_string()));
        let json = format!(
            r#"[{{"no":7,"type":1,"players":["Ann","Bo"],"scores":[1080,1053],"moves":{:?}}}]"#,
            Vec::from_iter(squares)
        );
        for text in [ggf, json] {
            let game = only_game(&text);
            assert_eq!(game.history.start(), GameKind::Anti.start(), "{text}");
            assert_eq!(game.history.end().outcome().unwrap().winner, winner, "{text}");
            assert_eq!(warnings(&text), [""; 0], "{text}");
            assert!(to_ggf(&game).contains(&format!("RE[{margin:+}.000]")), "{text}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_awkward_file_opens_rightly() {
    let folder = shared("awkward");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let describe = |game: Result<Record, Refusal>| {
        let [_, start, moves, ..] = columns(&game.unwrap());
        if start == "standard" { moves } else { format!("{}:{moves}", start.replace(' ', "")) }
    };
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let games = main_lines(&[&fs::read(folder.join(row[0])).unwrap()]).unwrap();
        assert_eq!(
            games.into_iter().map(describe).collect::<Vec<_>>().join(" "),
            row[2],
            "{}",
            row[0]
        );
    }
}
