//! Results, puzzles, lessons, the repertoire and built players.

use crate::support::othello;
use crate::{OTHELLO_START, assert_stored, assert_stored_with, enveloped};
use crossflip_coach::{
    Attempt, GameResult, Grade, Lesson, LessonCompletion, PuzzleSource, Repertoire, SolvedDay,
    Theme,
};
use crossflip_core::{GameKind, Side};
use crossflip_engine::{Level, MinimaxConfig};
use crossflip_library::{BuiltPlayer, Deletions, Entry};

#[test]
fn a_result() {
    let (game, level, key) = (GameKind::TicTacToe, Level::Hard.into(), "result.0000000000000003");
    let result = GameResult {
        game,
        level,
        side: None,
        margin: -2,
        helped: true,
        cleared: Some(9),
        at: 8,
        reopened_at: 0,
        is_resignation: false,
    };
    let json =
        r#"{"game":"tictactoe","level":"hard","margin":-2,"helped":true,"cleared":9,"at":8}"#;
    assert_stored(Entry::Result(3, result), key, json);

    let with_side = json.replace('}', r#","side":"second"}"#);
    assert_stored(
        Entry::Result(3, GameResult { side: Some(Side::Second), ..result }),
        key,
        &with_side,
    );

    let resigned = GameResult { reopened_at: 7, is_resignation: true, ..result };
    assert_stored(
        Entry::Result(3, resigned),
        key,
        &json.replace('}', r#","reopened":7,"resigned":true}"#),
    );

    let undated = enveloped(r#"{"game":"tictactoe","level":"hard","margin":-2,"helped":true}"#);
    let expected = Entry::Result(3, GameResult { cleared: None, at: 0, ..result });
    assert_eq!(Entry::read(key, &undated), Some(expected));
}

#[test]
fn a_try_at_a_puzzle_from_every_source() {
    for (source, json) in [
        (PuzzleSource::Fresh(Grade::Easy), r#"{"fresh":"easy"}"#),
        (PuzzleSource::Fresh(Grade::Medium), r#"{"fresh":"medium"}"#),
        (PuzzleSource::Fresh(Grade::Hard), r#"{"fresh":"hard"}"#),
        (PuzzleSource::Own, r#""own""#),
        (PuzzleSource::Drill(Lesson::Counting), r#"{"drill":"counting"}"#),
        (PuzzleSource::Drill(Lesson::Idea(Theme::Wall)), r#"{"drill":{"idea":"wall"}}"#),
        (PuzzleSource::Due, r#""due""#),
        (PuzzleSource::Practice, r#""practice""#),
    ] {
        let position = GameKind::Othello.start();
        let attempt = Attempt { position, source, solved: true, at: 5, passes: 2 };
        let json = format!(
            r#"{{"position":"{OTHELLO_START}","source":{json},"solved":true,"at":5,"passes":2}}"#
        );
        assert_stored(Entry::Attempt(attempt), "puzzle.79a87c69639fa8e3", &json);
    }
}

#[test]
fn every_lesson() {
    let plain = [
        (Lesson::LegalMoves, "trap"),
        (Lesson::Flipping, "turn"),
        (Lesson::Winning, "finish"),
        (Lesson::Counting, "counting"),
        (Lesson::SmallBoard, "othello6"),
    ];
    let ideas = [
        (Theme::Corner, "corner"),
        (Theme::Stability, "stability"),
        (Theme::XSquare, "xsquare"),
        (Theme::Mobility, "mobility"),
        (Theme::Wall, "wall"),
        (Theme::Centre, "centre"),
        (Theme::Edge, "edge"),
        (Theme::Wedge, "wedge"),
        (Theme::Tempo, "tempo"),
        (Theme::Parity, "parity"),
        (Theme::Diagonal, "diagonal"),
        (Theme::Swindle, "swindle"),
        (Theme::Win, "win"),
        (Theme::Block, "block"),
        (Theme::Fork, "fork"),
        (Theme::Anti, "anti"),
        (Theme::ForcedWin, "cube"),
    ];
    let plain = plain.map(|(lesson, name)| (lesson, name, format!(r#""{name}""#)));
    let ideas =
        ideas.map(|(idea, name)| (Lesson::Idea(idea), name, format!(r#"{{"idea":"{name}"}}"#)));
    for (lesson, name, json) in plain.into_iter().chain(ideas) {
        let entry = Entry::LessonCompletion(LessonCompletion { lesson, at: 4 });
        assert_stored(entry, &format!("lesson.{name}"), &format!(r#"{{"lesson":{json},"at":4}}"#));
    }
}

#[test]
fn a_line_of_the_repertoire() {
    let mut repertoire = Repertoire::default();
    let added = repertoire.marked(Side::Second, &othello("f5d6c3"), true, 10);
    assert_stored_with(
        Entry::RepertoireLine(added.clone()),
        r#""added":10,"removed":0,"trained":null"#,
    );

    let id = added.id();
    repertoire.merge(added);
    repertoire.merge(repertoire.tried(id, false, 20).unwrap());
    repertoire.merge(repertoire.tried(id, true, 30).unwrap());
    let removed = repertoire.marked(Side::Second, &othello("f5d6c3"), false, 40);
    let line = format!(r#"{{"start":"{OTHELLO_START}","moves":"f5 d6 c3"}}"#);
    let times = r#""added":10,"removed":40,"trained":[30,{"solved":true,"at":30,"passes":1}]"#;
    let json = format!(r#"{{"side":"second","line":{line},{times}}}"#);
    assert_stored(Entry::RepertoireLine(removed), "line.4abb1b6f6bac622b", &json);
}

#[test]
fn a_built_player_for_each_game() {
    let text = "minimax_depth.3_mobility.9_order.bad_pruning.off_name.Rex";
    for (game, name, key) in [
        (GameKind::Othello, "othello", "player.237f9af72c16a5b6"),
        (GameKind::TicTacToe, "tictactoe", "player.6f1162d8c04bb38f"),
    ] {
        let player =
            BuiltPlayer::new(game, MinimaxConfig::parse_for(text, game).unwrap(), true, &[], 6);
        let json = format!(r#"{{"game":"{name}","player":"{text}","is_deleted":true,"at":6}}"#);
        assert_stored(Entry::BuiltPlayer(player), key, &json);
    }
}

#[test]
fn a_solved_day_keeps_the_earlier_time() {
    let solved = |at| Entry::SolvedDay(SolvedDay { day: "2027-01-05".parse().unwrap(), at });
    assert_stored(solved(7), "daily.2027-01-05", r#"{"day":"2027-01-05","at":7}"#);
    for (ours, theirs) in [(7, 9), (9, 7)] {
        let mut merged = solved(ours);
        assert!(merged.merge(&solved(theirs), Deletions::Honoured));
        assert_eq!(merged, solved(7));
    }
}
