//! Games, their reviews, and collections.

use crate::support::{NOW, WIPE_OUT, line_from, othello, played};
use crate::{OTHELLO_START, assert_stored, assert_stored_with, enveloped};
use crossflip_coach::{Booked, GameReview, Judgement, Reason, Score, Variation, Verdict};
use crossflip_core::{GameKind, Side};
use crossflip_engine::{Level, Step, clipped_name};
use crossflip_library::{
    ClockAt, CollectionPart, Entry, Game, GameClock, GameFacts, Help, ImportProgress, Seat,
    Seating, SideOrigin, collection_id,
};
use crossflip_records::{Ending, Record};

fn entry(game: Game) -> Entry {
    Entry::Game(game.into())
}

fn with_seating(change: impl FnOnce(&mut Seating)) -> Entry {
    let mut game = played(1, "f5");
    game.edit_seating(change);
    entry(game)
}

#[test]
fn a_game_with_every_field() {
    let mut game = played(0xabc, "f5d6");
    let variation = game.add(&othello("f5f6"));
    game.write_note(variation, 7, "Risky".to_owned());
    game.note_mut(variation).save_version();
    game.write_note(variation, 7, "Sound".to_owned());
    let deleted = game.add(&othello("f5f4"));
    game.delete(deleted);
    let (mut clock, first_move) =
        (GameClock::new(60_000, 2_000), ClockAt { side: Side::First, moves: 0 });
    clock.spend(first_move, 500);
    clock.note_move(first_move);
    game.edit_seating(|seating| {
        seating.note_opponent(Some(Step::nearest(3).into()));
        seating.note_help(Help::Hint);
        (seating.given, seating.clock) = (1, Some(clock));
        seating.names[0] = clipped_name("Ann");
        seating.is_result_unsent = true;
    });
    game.end_early(&othello("f5d6"), Ending::OutOfTime(Side::First), 2_000);
    game.set_in_bin(true, 3_000);
    game.set_in_bin(false, 4_000);
    let json = concat!(
        r#"{"id":"0000000000000abc","game":"othello","main":"f5d6","lines":["f5f6","f5f4"],"#,
        r#""lives":[["f5f4",1]],"#,
        r#""notes":[{"moves":"f5f6","text":"Sound","edits":[[7,2]],"earlier":["Risky"]}],"#,
        r#""facts":{"players":{"seated":{"seats":["human",{"computer":"easy"}],"weakest":"step3","#,
        r#""helped":true,"first_help":"hint","given":1,"names":["Ann",""],"#,
        r#""clock":{"left":[61500,60000],"increment":2000,"used":501,"#,
        r#""before_increment":[[[0,59500]],[]]},"#,
        r#""out_of_time":"first","is_result_unsent":true,"side_origin":"chosen"}},"#,
        r#""ending":{"winner":"second","discs":null,"at":2000},"kept":{"utc":1000,"zone":60},"#,
        r#""touched":1000,"steered":2000,"binned":3000,"restored":4000}}"#,
    );
    assert_stored(entry(game), "game.0000000000000abc", json);
}

#[test]
fn a_game_from_before_the_optional_fields_existed() {
    let json = concat!(
        r#"{"id":"0000000000000001","game":"othello","main":"f5","facts":{"players":{"seated":"#,
        r#"{"seats":["human",{"computer":"easy"}],"weakest":null,"helped":false}},"ending":null,"#,
        r#""kept":{"utc":1000,"zone":60},"touched":1000,"steered":1000,"binned":0,"restored":0}}"#,
    );
    assert_eq!(
        Entry::read("game.0000000000000001", &enveloped(json)),
        Some(entry(played(1, "f5")))
    );
}

#[test]
fn every_way_to_end() {
    let won = r#""ending":{"winner":"first","discs":[13,0],"at":1000}"#;
    assert_stored_with(entry(played(1, WIPE_OUT)), won);

    let draw = line_from(GameKind::TicTacToe.start(), "b2a1c1a3a2c2b1b3c3");
    let mut game = Game::seated(1, line_from(draw.start(), ""), [Seat::Human; 2], false);
    game.finish(&draw, NOW.utc);
    assert_stored_with(entry(game.clone()), r#""game":"tictactoe","main":"b2a1c1a3a2c2b1b3c3""#);
    assert_stored_with(entry(game), r#""ending":{"winner":null,"discs":null,"at":1000}"#);
}

#[test]
fn a_resignation_in_a_game_played_here() {
    let game = played(1, "f5");
    let ending = Some(Ending::Resigned(Side::Second));
    let facts = GameFacts { ending, ended_at: 5, ..game.facts().clone() };
    let game = Game::from_parts(1, game.tree().clone(), game.main().clone(), facts);
    assert_stored_with(entry(game), r#""out_of_time":null,"resigned":"second""#);
}

#[test]
fn a_start_position_and_a_pass() {
    let start = format!("XO{} O", "-".repeat(62));
    let game = Game::of_record(&Record::new(line_from(start.parse().unwrap(), "c1")));
    assert_eq!(game.id(), 0xab25e23cf630e88c);
    assert_stored_with(entry(game), &format!(r#""start":"{start}","main":"--c1""#));
}

#[test]
fn every_seat() {
    let built = "minimax_depth.3_mobility.9_order.bad_pruning.off_name.Rex";
    for (seat, json) in [
        (Seat::Human, r#""human""#),
        (Seat::Remote, r#""remote""#),
        (Seat::of(Level::Easy), r#"{"computer":"easy"}"#),
        (Seat::of(Level::Medium), r#"{"computer":"medium"}"#),
        (Seat::of(Level::Hard), r#"{"computer":"hard"}"#),
        (Seat::of(Level::Expert), r#"{"computer":"expert"}"#),
        (Seat::of(Level::Max), r#"{"computer":"max"}"#),
        (Seat::of(Step::nearest(1)), r#"{"computer":"step1"}"#),
        (Seat::of(Step::nearest(20)), r#"{"computer":"step20"}"#),
        (Seat::Computer(built.parse().unwrap()), &format!(r#"{{"computer":"{built}"}}"#)),
    ] {
        let game = with_seating(|seating| seating.seats[1] = seat);
        assert_stored_with(game, &format!(r#""seats":["human",{json}]"#));
    }
}

#[test]
fn every_kind_of_help_and_every_origin_of_a_side() {
    for (help, name) in [
        (Help::GivenStart, "given_start"),
        (Help::Auto, "auto"),
        (Help::Undo, "undo"),
        (Help::Hint, "hint"),
        (Help::Coach, "coach"),
        (Help::Analysis, "analysis"),
    ] {
        let game = with_seating(|seating| seating.note_help(help));
        assert_stored_with(game, &format!(r#""first_help":"{name}""#));
    }
    for (origin, name) in [
        (SideOrigin::Chosen, "chosen"),
        (SideOrigin::Link, "link"),
        (SideOrigin::LinkAndMove, "link_and_move"),
    ] {
        let game = with_seating(|seating| seating.side_origin = origin);
        assert_stored_with(game, &format!(r#""side_origin":"{name}""#));
    }
}

fn resigned_record() -> Record {
    Record {
        history: othello("f5d6c3"),
        players: ["Åsa", "Bo"].map(|name| Some(name.to_owned())),
        date: Some("2025-01-30".to_owned()),
        event: Some("Cup".to_owned()),
        ending: Some(Ending::Resigned(Side::Second)),
    }
}

#[test]
fn a_record_and_the_id_that_comes_from_its_content() {
    let json = concat!(
        r#"{"id":"dff467022bf0e886","game":"othello","main":"f5d6c3","facts":{"players":{"named":"#,
        r#"{"players":["Åsa","Bo"],"date":"2025-01-30","event":"Cup","#,
        r#""forfeit":{"resigned":"second"}}},"ending":null,"#,
        r#""kept":null,"touched":0,"steered":0,"binned":0,"restored":0}}"#,
    );
    assert_stored(entry(Game::of_record(&resigned_record())), "game.dff467022bf0e886", json);

    let bare = Record::new(othello("f5d6c3"));
    assert_eq!(Game::of_record(&bare).id(), 0x5d831249a33e1af8);
    let late = Game::of_record(&Record { ending: Some(Ending::OutOfTime(Side::First)), ..bare });
    assert_eq!(late.id(), 0x05ecb18d3a236f49);
    assert_stored_with(entry(late), r#""forfeit":{"out_of_time":"first"}"#);
}

#[test]
fn a_stated_result() {
    let ending = Some(Ending::from_score([12, 52]));
    let game = Game::of_record(&Record { ending, ..resigned_record() });
    assert_eq!((game.ending(), game.to_record().ending), (ending, ending));
    assert_stored_with(entry(game), r#""forfeit":{"stated":["second",[12,52]]}"#);
}

fn review(scores: [Score; 2], verdict: Option<Verdict>, booked: Booked) -> Entry {
    let line = |squares, score| Variation { moves: othello(squares).moves().to_vec(), score };
    let (best, played) = (line("f5d6", scores[0]), line("d3", scores[1]));
    let reason = Reason::between(scores[0], scores[1]);
    let mut review = GameReview::default();
    let judgement = Judgement { best, played, loss: 6.5, verdict, reason, booked };
    review.add(GameKind::Othello.start(), judgement);
    Entry::Review(2, review)
}

#[test]
fn a_review_with_every_score_verdict_and_use_of_the_book() {
    let scores = [Score::Exact(2), Score::Exact(-4)];
    let fields =
        r#""best":["f5d6",{"Exact":2}],"played":["d3",{"Exact":-4}],"loss":6.5,"verdict":null"#;
    let json = format!(r#"[{{"position":"{OTHELLO_START}",{fields}}}]"#);
    assert_stored(review(scores, None, Booked::Neither), "review.0000000000000002", &json);

    for (score, json) in [
        (Score::Estimate(-150), r#"{"Estimate":-150}"#),
        (Score::Win(3), r#"{"Win":3}"#),
        (Score::Draw(4), r#"{"Draw":4}"#),
        (Score::Loss(2), r#"{"Loss":2}"#),
    ] {
        assert_stored_with(review([score; 2], None, Booked::Neither), json);
    }
    for (verdict, name) in [
        (Verdict::Inaccuracy, "Inaccuracy"),
        (Verdict::Mistake, "Mistake"),
        (Verdict::Blunder, "Blunder"),
    ] {
        let review = review(scores, Some(verdict), Booked::Neither);
        assert_stored_with(review, &format!(r#""verdict":"{name}""#));
    }
    assert_stored_with(review(scores, None, Booked::Best), r#""booked":"Best""#);
    assert_stored_with(review(scores, None, Booked::Both), r#""booked":"Both""#);
}

#[test]
fn a_part_of_a_collection_with_every_result() {
    let tictactoe = |squares| Record::new(line_from(GameKind::TicTacToe.start(), squares));
    let late =
        Record { ending: Some(Ending::OutOfTime(Side::First)), ..Record::new(othello("f5")) };
    let records = [
        resigned_record(),
        late,
        Record::new(othello("d3")),
        Record::new(othello(WIPE_OUT)),
        tictactoe("a1b1a2b2c3b3"),
        tictactoe("b2a1c1a3a2c2b1b3c3"),
    ];
    let part =
        CollectionPart { name: "Club".to_owned(), number: 5, games: records.iter().collect() };
    let json = concat!(
        r#"{"name":"Club","number":5,"games":{"labels":["","Åsa","Bo","Cup","2025-01-30"],"games":["#,
        r#"["f5d6c3",{"resigned":"second"},[1,2,3,4],null],"#,
        r#"["f5",{"out_of_time":"first"},[0,0,0,0],null],"#,
        r#"["d3","open",[0,0,0,0],null],"#,
        r#"["f5d6c5f6e7f4g5e6e3","first",[0,0,0,0],null],"#,
        r#"["a1b1a2b2c3b3","second",[0,0,0,0],"--------- X"],"#,
        r#"["b2a1c1a3a2c2b1b3c3","draw",[0,0,0,0],"--------- X"]]}}"#,
    );
    assert_stored(Entry::CollectionPart(part), "collection.7ecf08acff76013d.05", json);
    assert_eq!(collection_id(" CLUB "), 0x7ecf08acff76013d);
    assert_eq!(CollectionPart::of(&resigned_record()), 42);
}

#[test]
fn the_progress_of_an_import() {
    let mut import = ImportProgress::begun(10, 11);
    import.set_stored(2, true);
    let key = "collection-import.000000000000000a.000000000000000b";
    assert_stored(Entry::Import(import), key, r#"{"collection":10,"file":11,"parts":4}"#);
}

#[test]
fn edited_details() {
    let mut game = Game::record(othello("f5"), Default::default());
    let mut edit = |change: &dyn Fn(&mut crossflip_library::RecordLabels), now| {
        let (old, mut new) = (game.facts().details(), game.facts().details());
        change(&mut new);
        game.edit_details(&old, &new, now);
        entry(game.clone())
    };
    edit(&|it| (it.players[1], it.event) = (Some("Bo".into()), Some("Cup".into())), 5);
    assert_stored_with(
        edit(&|it| (it.event, it.date) = (None, Some("2025".into())), 7),
        r#""details":{"players":[null,[5,"Bo"]],"event":[7,null],"date":[7,"2025"],"result":null}"#,
    );
    for (ending, stored) in [
        (Ending::Resigned(Side::First), r#"[8,{"resigned":"first"}]"#),
        (Ending::OutOfTime(Side::Second), r#"[9,{"out_of_time":"second"}]"#),
        (
            Ending::Stated { winner: Some(Side::First), discs: Some([40, 24]) },
            r#"[10,{"stated":{"winner":"first","discs":[40,24]}}]"#,
        ),
    ] {
        assert_stored_with(edit(&|it| it.ending = Some(ending), 8), stored);
    }
}

#[test]
fn the_variants_and_their_squares() {
    for (kind, moves, part) in [
        (GameKind::Othello6, "c2b4", r#""game":"othello6","main":"c2b4""#),
        (GameKind::Anti, "f5d6", r#""game":"anti","main":"f5d6""#),
        (GameKind::Cube, "1a12b34d4", r#""game":"cube","main":"a1b4h8""#),
    ] {
        let mut line = crossflip_core::History::new(kind.start());
        for square in kind.rules().notation.read_transcript(moves).unwrap() {
            line.place(square).unwrap();
        }
        assert_stored_with(entry(Game::record(line, Default::default())), part);
    }
}
