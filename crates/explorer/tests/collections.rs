//! Collections, held to plain ways of finding the same.

use crossflip_core::{Game, History, Move, Othello, Position, Side, Symmetry};
use crossflip_explorer::{Collection, Filter, GameResult, Years};
use crossflip_records::{Ending, ReadOptions, Record, read};
use fastrand::Rng;
use std::collections::BTreeMap;

/// Black wins this in nine moves.
const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";

fn line(moves: &str) -> History {
    read(&[moves.as_bytes()], ReadOptions::default()).unwrap().remove(0).unwrap().record.history
}

/// `labels` are the players, the event and the date, between commas.
fn game(moves: &str, labels: &str) -> Record {
    let mut labels = labels.split(',').map(|text| (!text.is_empty()).then(|| text.to_owned()));
    let [black, white, event, date] = [(); 4].map(|()| labels.next().flatten());
    Record { players: [black, white], event, date, ..Record::new(line(moves)) }
}

fn collect(games: &[Record]) -> Collection {
    games.iter().collect()
}

fn records(collection: &Collection) -> Vec<Record> {
    (0..collection.len()).map(|place| collection.record(place)).collect()
}

fn rows(collection: &Collection, filter: &Filter, after: &History) -> Vec<(String, usize)> {
    let found = collection.explore(&collection.select(filter), &after.end().othello().unwrap());
    found.moves.iter().map(|played| (played.square.to_string(), played.games)).collect()
}

/// With few choices at each move, games share long openings and transpose.
fn random_game(rng: &mut Rng) -> Record {
    let mut history = History::new(Othello::START);
    while let moves @ [_, ..] = &Vec::from_iter(history.end().moves())[..] {
        history.play(moves[rng.usize(..moves.len().min(4))]).unwrap();
    }
    Record::new(history)
}

#[test]
fn it_finds_what_playing_out_every_game_finds() {
    let mut rng = Rng::with_seed(1);
    let games = Vec::from_iter((0..300).map(|_| random_game(&mut rng)));
    let (collection, all) = (collect(&games), Vec::from_iter(0..games.len()));
    let canonical = |position: Position| position.othello().unwrap().canonical();
    let mut seen: BTreeMap<_, BTreeMap<_, [usize; 3]>> = BTreeMap::new();
    for Record { history, .. } in &games {
        for (position, &mv) in history.positions().zip(history.moves()) {
            let margin = history.end().outcome().unwrap().margin_for(position.turn());
            let moves = seen.entry(canonical(position)).or_default();
            moves.entry(canonical(position.play_unchecked(mv))).or_default()
                [(1 - margin.signum()) as usize] += 1;
        }
    }
    let mut passes = 0;
    for position in games[..12].iter().flat_map(|game| game.history.positions()) {
        let symmetry = Symmetry::all().nth(rng.usize(..8)).unwrap();
        let asked = position.othello().unwrap().transformed(symmetry);
        passes += usize::from(asked.must_pass());
        let to_play = asked.play(Move::Pass).unwrap_or(asked);
        let found = collection.explore(&all, &asked).moves.into_iter().map(|played| {
            (to_play.play(Move::Place(played.square)).unwrap().canonical(), played.results)
        });
        let expected = seen.get(&to_play.canonical()).cloned().unwrap_or_default();
        assert_eq!(BTreeMap::from_iter(found), expected, "{position}");
    }
    assert!(passes > 0);
}

#[test]
fn moves_are_named_on_the_board_that_was_asked_about() {
    let collection = collect(&["f5d6", "f5d6", "d3c5", "f5f6", "f5"].map(|moves| game(moves, "")));
    let after = |moves| rows(&collection, &Filter::default(), &line(moves));
    assert_eq!(after("c4"), [("e3".to_owned(), 3), ("c3".to_owned(), 1)]);
    let start = History::new(Othello::START);
    assert_eq!(rows(&collection, &Filter::default(), &start), [("f5".to_owned(), 5)]);
}

#[test]
fn a_game_from_a_set_up_position_counts_from_there() {
    let mut history = History::new(line("f5d6").end());
    history.place("c3".parse().unwrap()).unwrap();
    let collection = collect(&[Record::new(history), game("b2a1", "")]);
    assert_eq!(rows(&collection, &Filter::default(), &line("f5d6")), [("c3".to_owned(), 1)]);
    assert_eq!(rows(&collection, &Filter::default(), &line("f5")), []);
}

#[test]
fn a_resignation_scores_and_an_unfinished_game_does_not() {
    let resigned = Record { ending: Some(Ending::Resigned(Side::First)), ..game("f5d6", "") };
    let games = [game("f5f6", ""), game(WIPE_OUT, ""), resigned];
    let first = |count| collect(&games).explore(&[0, 1, 2][..count], &Othello::START).moves[0];
    assert_eq!([1, 2, 3].map(|count| first(count).score()), [None, Some(100.0), Some(50.0)]);
    assert_eq!(first(3).games, 3);
}

#[test]
fn a_stated_result_is_counted_and_stored() {
    let endings = [Ending::from_score([12, 52]), Ending::DRAW, Ending::parse("1-0").unwrap()];
    let games = endings.map(|ending| Record { ending: Some(ending), ..game("f5d6", "") });
    let stored = serde_json::to_string(&collect(&games)).unwrap();
    assert!(stored.contains(r#"["f5d6",{"stated":["second",[12,52]]},"#), "{stored}");
    let collection: Collection = serde_json::from_str(&stored).unwrap();
    assert!(collection.is_sound());
    assert_eq!([0, 1, 2].map(|place| collection.record(place)), games);
    assert_eq!(collection.explore(&[0, 1, 2], &Othello::START).moves[0].results, [1, 1, 1]);
}

#[test]
fn each_filter_narrows_the_games() {
    let collection = collect(&[
        game(WIPE_OUT, "Lee Ann,Leeson Max,Spring Cup,2024"),
        game(WIPE_OUT, "Leeson Max,Lee Ann,Spring Open,04/03/2025"),
        game("d3c3", "Lee Anna,Hill Sue,Spring Cup,2025-01-30"),
        game("f5f6", ""),
    ]);
    let select = |set: &dyn Fn(&mut Filter)| {
        let mut filter = Filter::default();
        set(&mut filter);
        collection.select(&filter)
    };
    for (player, expected) in
        [(" lee ANN ", &[0, 1][..]), ("Ann, Lee", &[0, 1, 2]), ("Cup", &[]), (" ", &[0, 1, 2, 3])]
    {
        assert_eq!(select(&|filter| filter.player = player.into()), expected, "{player}");
    }
    assert_eq!(select(&|it| (it.player, it.side) = ("Lee Ann".into(), Some(Side::Second))), [1]);
    assert_eq!(select(&|it| (it.player, it.result) = ("Max".into(), Some(GameResult::Lost))), [0]);
    assert_eq!(select(&|it| (it.player, it.result) = ("Max".into(), Some(GameResult::Won))), [1]);
    assert_eq!(select(&|it| it.result = Some(GameResult::Winner(Side::First))), [0, 1]);
    assert_eq!(select(&|it| it.result = Some(GameResult::Draw)).len(), 0);
    assert_eq!(select(&|it| it.years = "2025".parse().unwrap()), [1, 2]);
    assert_eq!(select(&|it| it.event = "cup".into()), [0, 2]);
    assert_eq!(select(&|it| it.opening = Some(line("f5f6").end())), [2, 3]);

    let choices = collection.choices(&Filter::default());
    assert_eq!((choices.years, choices.players.len()), (vec![2025, 2024], 4));
    assert_eq!(choices.events, ["Spring Cup", "Spring Open"]);
}

#[test]
fn merging_adds_only_what_is_new() {
    for (kept, opened, expected) in [
        (&["A,B,Cup,2025"][..], &["A,B,Cup,2025"][..], &["A,B,Cup,2025"][..]),
        (&[""], &["", ""], &["", ""]),
        (&[",,,2025"], &["A,B,Cup,2025"], &["A,B,Cup,2025"]),
        (&["A,B,Cup,2025"], &[",,,2025"], &["A,B,Cup,2025"]),
        (&["A,Brook Anne,Cup,2025"], &["A,Brook Ann,Cup,2025"], &["A,Brook Anne,Cup,2025"]),
        (&["A,B,Cup,2025-01-30"], &["a,b,CUP,2025"], &["A,B,Cup,2025-01-30"]),
        (&["A,B,Cup,2025"], &["A,C,Cup,2025"], &["A,B,Cup,2025", "A,C,Cup,2025"]),
        (
            &["The player 1,,,2025"],
            &["The player 2,,,2025"],
            &["The player 1,,,2025", "The player 2,,,2025"],
        ),
        (&["A,B,Cup,2025"], &["A,C,Cup,2025", "A,B,Cup,2025"], &["A,B,Cup,2025", "A,C,Cup,2025"]),
        (&["A,B,Cup,2025"], &["A,B,Cup,2024"], &["A,B,Cup,2025", "A,B,Cup,2024"]),
        (&["A,B,Cup,2025"], &["C,D,Cup,2025"], &["A,B,Cup,2025", "C,D,Cup,2025"]),
        (&["A,B"], &["A,C"], &["A,B", "A,C"]),
    ] {
        let games = |all: &[&str]| Vec::from_iter(all.iter().map(|labels| game(WIPE_OUT, labels)));
        let (mut collection, file) = (collect(&games(kept)), collect(&games(opened)));
        for _ in 0..2 {
            collection.merge(&file);
            assert_eq!(records(&collection), games(expected), "{kept:?} and {opened:?}");
        }
        assert_eq!(collection.shares(&file), opened.len());
    }
}

#[test]
fn the_latest_games_come_first() {
    let dates = ["", "31/12/2024", "2025-02-01", "2023", "2025-01-30"];
    let mut collection = collect(&dates.map(|date| game("f5", &format!(",,,{date}"))));
    collection.sort();
    let sorted = records(&collection).into_iter().map(|game| game.date.unwrap_or_default());
    assert_eq!(Vec::from_iter(sorted), ["2025-02-01", "2025-01-30", "31/12/2024", "2023", ""]);
}

#[test]
fn the_stored_form_holds_every_game_and_shows_damage() {
    let late =
        Record { ending: Some(Ending::OutOfTime(Side::Second)), ..game("f5", "\"Å\",,,2025") };
    let games = [game(WIPE_OUT, "A,B,Cup"), late, game("b2a1", "")];
    let json = concat!(
        r#"{"labels":["","A","B","Cup","\"Å\"","2025"],"games":["#,
        r#"["f5d6c5f6e7f4g5e6e3","first",[1,2,3,0],null],"#,
        r#"["f5",{"out_of_time":"second"},[4,0,0,5],null],"#,
        r#"["b2a1","open",[0,0,0,0],"--------- X"]]}"#
    );
    assert_eq!(serde_json::to_string(&collect(&games)).unwrap(), json);
    let open = |json: &str| serde_json::from_str(json).ok().filter(Collection::is_sound);
    assert_eq!(records(&open(json).unwrap()), games);
    for (whole, damaged) in
        [("e3", "e"), ("e3", "i3"), ("e3", "a1"), ("3,0", "6,0"), ("first", "draw")]
    {
        assert_eq!(open(&json.replace(whole, damaged)), None, "{damaged}");
    }
}

#[test]
fn a_range_of_years_has_both_its_ends_and_no_undated_game() {
    let dated = |date: &str| Record {
        date: Some(date.to_owned()),
        ..Record::new(History::new(Othello::START))
    };
    let dates = ["2000-12-31", "2001", "31/12/2010", "2011-01-01", "spring"];
    let collection = Collection::from_iter(&dates.map(dated));
    for (range, expected) in
        [("2001-2010", &[1, 2][..]), ("2001-", &[1, 2, 3]), ("-2001", &[0, 1]), ("2011", &[3])]
    {
        let years: Years = range.parse().unwrap();
        assert_eq!(collection.select(&Filter { years, ..Filter::default() }), expected, "{range}");
        assert_eq!(years.to_string().parse(), Ok(years));
    }
    for refused in ["2010-2001", "99", "2001-2005-2010", "soon"] {
        assert!(refused.parse::<Years>().is_err(), "{refused}");
    }
}
