//! JSON and CSV: an object or a row is one game.

mod common;

use common::{
    BEFORE_PASS, assert_readings, for_each_seed, only_cause, only_game, pick, random_game, summary,
};
use crossflip_core::{History, Othello};
use crossflip_records::{Cause, Record, to_ggf, to_pgn};

const CELLS: &str = "------------------XO------OXXO-----XXX------O-------------------";
const CUT: &str = "the record is cut short or damaged";

type Spelling = fn(&History) -> String;

fn joined(game: &History, separator: &str) -> String {
    game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

/// Short games are often legal as the sequel of the one before.
fn archive(rng: &mut fastrand::Rng) -> Vec<History> {
    let plies = |rng: &mut fastrand::Rng| pick(rng, &[3, 3, 4, 9, 70]);
    (0..rng.u8(2..6))
        .map(|_| plies(rng))
        .collect::<Vec<_>>()
        .into_iter()
        .map(|plies| random_game(rng, Othello::START, plies))
        .collect()
}

#[test]
fn each_object_is_one_game() {
    let objects: [Spelling; 9] = [
        |game| format!(r#"{{"id":"e6","black":"K9","moves":"{}","best":"c4"}}"#, game.transcript()),
        |game| format!(r#"{{"opening":"f5d6","x":"{}"}}"#, game.transcript()),
        |game| format!(r#"{{"players":["C4","E6"],"Move List":["{}"]}}"#, joined(game, "\",\"")),
        |game| {
            format!(r#"{{"turns":[{{"best":"a1","move":"{}"}}]}}"#, joined(game, r#""},{"move":""#))
        },
        |game| format!(r#"{{"moves":60,"game":{{"kifu":"{}"}}}}"#, joined(game, " ")),
        |game| format!(r#"{{"pgn":{:?}}}"#, to_pgn(&Record::new(game.clone()))),
        |game| format!(r#"[7,"B2","{}"]"#, game.transcript()),
        |game| format!(r#"["{}"]"#, joined(game, "\",\"")),
        |game| format!("{:?}", game.transcript()),
    ];
    for_each_seed(|rng| {
        let (games, object) = (archive(rng), pick(rng, &objects));
        let (before, between, after) =
            pick(rng, &[("[", ",", "]"), ("{\"n\": 2, \"games\": [\n", ",\n", "\n]}")]);
        let text =
            [before, &games.iter().map(object).collect::<Vec<_>>().join(between), after].concat();
        assert_eq!(
            summary(&text),
            games.iter().map(History::transcript).collect::<Vec<_>>(),
            "{text}"
        );
    });
}

#[test]
fn each_row_is_one_game() {
    let tables: [(&str, Spelling); 7] = [
        ("id,winner,moves\n", |game| format!("101,-1,{}", game.transcript())),
        ("Club games\n\nBlack,Transcript,Table\n", |game| format!("E6,{},B2", joined(game, " "))),
        ("", |game| format!("C4,{},\"f4 was better\"", game.transcript())),
        ("nr,verlauf\n", |game| format!("1,{}", game.transcript().to_uppercase())),
        ("note,moves,opening\n", |game| format!(",\"{}\",f5d6c3", joined(game, ", "))),
        ("id,moves\n", |game| format!("1,{}", joined(game, ","))),
        ("id,game\n", |game| {
            format!(
                "1,{}",
                to_ggf(&Record::new(game.clone())).trim().replace(";)", ")").replace("(;", "\"(;")
                    + "\""
            )
        }),
    ];
    for_each_seed(|rng| {
        let (games, (header, row)) = (archive(rng), pick(rng, &tables));
        let rows: String =
            games.iter().map(|game| row(game) + pick(rng, &["\n", "\r\n", "\n\n"])).collect();
        let text = (header.to_owned() + &rows).replace(',', pick(rng, &[",", ";", "\t", "|"]));
        assert_eq!(
            summary(&text),
            games.iter().map(History::transcript).collect::<Vec<_>>(),
            "{text}"
        );
    });
}

#[test]
fn other_fields_give_names_and_the_start() {
    for text in [
        format!(
            "White,Black Player,Date,Start,Turn,Moves\nBo,\"Ann, A\",2025/3/4,{CELLS},White,b3"
        ),
        format!(
            r#"{{"players":[{{"name":"Ann, A"}},"Bo"],"date":"2025-03-04","board":"{CELLS} O","moves":["b3"]}}"#
        ),
    ] {
        let record = only_game(&text);
        assert_eq!(record.players, [Some("Ann, A".into()), Some("Bo".into())], "{text}");
        assert_eq!(record.date.as_deref(), Some("2025-03-04"));
        assert_eq!(record.history.start().to_string(), format!("{CELLS} O"));
        assert_eq!(record.history.transcript(), "b3");
    }
    assert_readings(&[(&format!(r#"{{"board":"{CELLS}","moves":"f5d6"}}"#), &["f5d6"])]);
    let digits = CELLS.replace('-', "0,").replace('X', "1,").replace('O', "2,");
    for start in [format!("\"{CELLS}\""), format!("[{}]", digits.trim_end_matches(','))] {
        assert_eq!(only_cause(format!(r#"{{"start":{start},"moves":"f5d6"}}"#)), Cause::BadBoard);
    }
}

#[test]
fn a_bad_row_or_object_is_refused_in_its_place() {
    let typo = "move 2, \"c9\", is not a square [d3]";
    let none = "no game or position was found";
    assert_readings(&[
        (
            "id,moves\n1,f5d6\n2,d3c9\n3,\n4,c4\n,\nid,moves\n5,e6",
            &["f5d6", typo, none, "c4", "e6"],
        ),
        ("id,moves\n1,f5d6\n2,\"d3c5\n3,c4e3", &["f5d6", CUT]),
        (
            r#"[{"moves":"f5"},{"moves":["d3","c9"]},{"moves":[]},{"moves":"c4"}]"#,
            &["f5", typo, none, "c4"],
        ),
        (r#"[{"moves":"f5d6"},{"moves":"d3c5"#, &["f5d6", CUT]),
        (r#"{"games":[{"moves":"f5d6"},"#, &["f5d6", CUT]),
        (r#"[{"moves":"f5d6",},{"moves":"d3c5"},]"#, &["f5d6", "d3c5"]),
        (r#"{"moves":[37,43]}"#, &["move 1, \"37 43\", is not a square"]),
    ]);
}

#[test]
fn one_game_may_fill_a_table_or_a_list() {
    assert_readings(&[
        ("no,move\n1,f5\n2,f6\n3,e6\n4,f4", &["f5f6e6f4"]),
        ("No\tMoves\n1\tf5 f6\n2\te6 f4", &["f5f6e6f4"]),
        ("1,f5d6\n2,c3d3\n3,c4", &["f5d6c3d3c4"]),
        ("no,moves\n1,f5f6\n2,e6f4\n3,e3c5", &["f5f6e6f4e3c5"]),
        ("1,d3c3\n2,f5f4\n3,e3", &["d3c3f5f4e3"]),
        ("No;Black;White\n1;f5;f6\n2;e6;f4", &["f5f6e6f4"]),
        (r#"[{"black":"f5","white":"f6"},{"black":"e6","white":"f4"}]"#, &["f5f6e6f4"]),
        (r#"{"moves":[["f5","f6"],["e6","f4"]]}"#, &["f5f6e6f4"]),
        (r#"{"opening":{"moves":"f5d6"},"turns":["f5","d6","c3"]}"#, &["f5d6c3"]),
        (r#"{"Tiger":"f5d6c3d3c4","Diagonal":"f5f6"}"#, &["f5d6c3d3c4", "f5f6"]),
        (&format!(r#"{{"moves":"{BEFORE_PASS} -- e3"}}"#), &[&format!("{BEFORE_PASS}e3")]),
    ]);
}

#[test]
fn a_table_may_have_a_move_a_row_or_a_move_a_column() {
    let both: &[&str] = &["f5d6c3", "d3c5f6"];
    assert_readings(&[
        ("game_id,move\n1,f5\n1,d6\n1,c3\n2,d3\n2,c5\n2,f6", both),
        ("Game;Move\nFinal;f5\n;d6\n;c3\nReplay;d3\n;c5\n;f6\nEntered by;Anna", both),
        ("black,white,1,2,3,4\nE6,Bo,f5,d6,c3,\nAnn,C4,d3,c5,f6", both),
        ("Move 1,Move 2,Move 3,Table\nf5,d6,c3,D3\nd3,c5,f6,B2", both),
        ("ply\tmove\tbest\n1\tf5\tf5\n2\td6\tf6\n3\tc3\tc5", &["f5d6c3"]),
        ("game,move,reply\n1,f5,d6\n1,c3,d3", &["f5d6c3d3"]),
        ("game,move\n1,f5\n1,d6\n1,c9\n2,d3", &["move 3, \"c9\", is not a square [f5d6]", "d3"]),
    ]);
}

#[test]
fn titles_totals_and_other_columns_leave_the_games_alone() {
    let both: &[&str] = &["f5d6c3", "d3c5f6"];
    assert_readings(&[
        ("[Club evening]\nid,black,moves\n1,E6,f5d6c3\n2,Bo,d3c5f6\nTotal,,6", both),
        ("id,opening,game\n1,f5d6,f5d6c3\n2,d3c5,d3c5f6", both),
        ("id,moves,comment\n1,f5d6c3,good, d3\n2,d3c5f6,", both),
        ("id,black,moves\n1,Tastet, Marc,f5d6c3\n2,Bo,d3c5f6", both),
        (
            r#"[{"opening":{"moves":"f5d6"},"game":{"moves":"f5d6c3"}},{"game":{"moves":"d3c5f6"}}]"#,
            both,
        ),
        ("id,moves\n1,f5d6c3\n2,3726\n3,c4", &["f5d6c3", "no game or position was found", "c4"]),
    ]);
}

#[test]
fn a_start_given_as_an_object_is_read_or_refused() {
    let game = |start: &str| format!(r#"{{"start":{start},"moves":"f5"}}"#);
    let set_up =
        only_game(format!(r#"{{"setup":{{"board":"{CELLS}","turn":"white"}},"moves":"b3"}}"#));
    assert_eq!(set_up.history.start().to_string(), format!("{CELLS} O"));
    assert_eq!(only_cause(game(r#"{"black":["c3","d4"],"white":["e5"]}"#)), Cause::BadBoard);
    assert_eq!(summary(game(r#"{"date":"2025-03-04","time":"19:30"}"#)), ["f5"]);
}

#[test]
fn every_string_of_a_collection_is_read() {
    let both: &[&str] = &["f5d6c3", "d3c5f6"];
    assert_readings(&[
        (r##"["https://a.org/#moves=f5d6c3","https://a.org/#moves=d3c5f6"]"##, both),
        (r#"{"a":"(;GM[2];B[f5];W[d6];B[c3])","b":"[Event \"?\"]\n1. d3 c5 2. f6 *"}"#, both),
        (r#"["f5d6c3",null,null,"d3c5f6",""]"#, both),
        (r#"[{"round":1,"first":"f5d6c3","second":"d3c5f6"}]"#, both),
        (r#"[{"game":1,"m":"f5"},{"game":1,"m":"d6"},{"game":2,"m":"c4"}]"#, &["f5d6", "c4"]),
        (r#"{"a":"{\"moves\":\"f5 d6 c3\"}","b":"{\"moves\":\"d3 c5 f6\"}","c":"{}"}"#, both),
        (
            r##"[{"pgn":"[Event \"?\"]\n1. f5 d6 2. c3 *","link":"https://a.org/#moves=f5d6c3"}]"##,
            &["f5d6c3"],
        ),
    ]);
}

#[test]
fn a_position_beside_the_moves_is_read_or_refused_whatever_its_name() {
    let rows: Vec<_> = (0..8).map(|row| &CELLS[8 * row..][..8]).collect();
    let digits = CELLS.replace('-', "0,").replace('X', "1,").replace('O', "2,");
    for key in ["position", "board", "initialState", "from"] {
        let game =
            |value: &str, moves| format!(r#"{{"{key}":{value},"turn":"O","moves":"{moves}"}}"#);
        for value in [format!("{rows:?}"), format!(r#"{{"size":8,"cells":"{CELLS}"}}"#)] {
            let start = only_game(game(&value, "b3")).history.start();
            assert_eq!(start.to_string(), format!("{CELLS} O"), "{key} {value}");
        }
        for unread in [
            r#"{"black":"0x0000003810040000","white":"0x0000080028080000"}"#.to_owned(),
            format!("[{},{}]", 0x38_1004_0000_u64, 0x800_2808_0000_u64),
            r#"{"black":["c3","d5","e4"],"white":["d4","e5"]}"#.to_owned(),
            format!("[{}]", digits.trim_end_matches(',')),
        ] {
            assert_eq!(only_cause(game(&unread, "b3d2")), Cause::BadBoard, "{key} {unread}");
        }
    }
    let table = "black_bits,white_bits,moves\n0x3810040000,0x80028080000,f5d6";
    assert_eq!(only_cause(table), Cause::BadBoard);
}

#[test]
fn a_stored_position_may_be_the_usual_start_or_the_end() {
    let usual = format!("{}2,1,{}1,2{}", "0,".repeat(27), "0,".repeat(6), ",0".repeat(27));
    for position in [
        r#""start":{"black":"0x0000000810000000","white":"0x0000001008000000"}"#,
        r#""position":{"black":"0x0000003810000000","white":"0x0000000008000000"}"#,
        r#""black_id":1741082400000,"white_id":1741082400001"#,
        &format!(r#""grid":[{usual}]"#),
    ] {
        assert_eq!(summary(format!(r#"{{{position},"moves":"f5"}}"#)), ["f5"], "{position}");
    }
}
