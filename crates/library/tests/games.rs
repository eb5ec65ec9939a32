//! Editing a game, merging two copies of it, and sending it to a worker.

mod support;

use crossflip_core::{GameKind, Side};
use crossflip_engine::Level;
use crossflip_library::{Deletions, Game, Help, ROOT, Seat, Timestamp};
use crossflip_records::{Ending, Record};
use support::{NOW, WIPE_OUT, line_from, othello, played};

const BLACK_WINS: Ending = Ending::PlayedOut { winner: Some(Side::First), discs: Some([13, 0]) };

/// The two copies merged, in both orders.
fn merged(one: &Game, other: &Game, deletions: Deletions) -> [Game; 2] {
    [(one, other), (other, one)].map(|(ours, theirs)| {
        let mut game = ours.clone();
        game.merge(theirs, deletions);
        game
    })
}

#[test]
fn a_game_played_here_keeps_its_first_ending_and_its_players() {
    let mut game = played(1, WIPE_OUT);
    game.end_early(&othello("f5d6"), Ending::OutOfTime(Side::First), 2_000);
    game.edit_seating(|seating| seating.seats[1] = Seat::Human);
    assert_eq!((game.ending(), game.main()), (Some(BLACK_WINS), &othello(WIPE_OUT)));
    assert_eq!(game.facts().seating().unwrap().seats[1], Seat::of(Level::Easy));
    assert_eq!(game.to_record().ending, None, "the moves show the result");
}

#[test]
fn a_loss_on_time_is_the_ending_of_the_game_and_of_its_record() {
    let mut game = played(1, "f5d6");
    game.end_early(&othello("f5d6"), Ending::OutOfTime(Side::First), 2_000);
    let ending = Some(Ending::OutOfTime(Side::First));
    assert_eq!((game.ending(), game.to_record().ending), (ending, ending));
    assert_eq!(game.early_ending(), ending);
}

#[test]
fn a_record_has_the_ending_of_its_main_line() {
    let resigned = Some(Ending::Resigned(Side::Second));
    let record = Record { ending: resigned, ..Record::new(othello("f5d6")) };
    let mut game = Game::of_record(&record);
    assert_eq!((game.ending(), game.to_record()), (resigned, record));
    game.make_main(&othello(WIPE_OUT), NOW.utc);
    assert_eq!(game.ending(), Some(BLACK_WINS));
}

#[test]
fn a_variation_can_be_deleted_but_not_a_move_that_was_played() {
    let mut game = played(1, "f5d6");
    let (played, variation) = (game.add(&othello("f5d6")), game.add(&othello("f5f6")));
    game.add(&othello("f5f6e6"));
    assert_eq!(game.delete(played), []);
    assert_eq!(game.delete(variation), [othello("f5f6e6")]);
    assert_eq!(game.tree().size(), (2, 0));
}

#[test]
fn merged_copies_have_every_move_and_the_main_line_that_was_chosen_later() {
    let (mut here, mut there) = (played(1, "f5"), played(1, "f5"));
    here.make_main(&othello("f5d6c3"), 2_000);
    there.make_main(&othello("f5f6"), 3_000);
    here.edit_seating(|seating| seating.note_help(Help::Hint));
    for game in merged(&here, &there, Deletions::Honoured) {
        assert_eq!(game.main(), &othello("f5f6"));
        assert!(game.tree().has(&othello("f5d6c3")));
        assert_eq!(game.facts().seating().unwrap().first_help, Some(Help::Hint));
    }
}

#[test]
fn a_main_line_that_goes_on_from_the_other_wins_even_if_it_is_older() {
    let (longer, mut shorter) = (played(1, "f5d6c3"), played(1, "f5"));
    shorter.make_main(&othello("f5d6"), 9_000);
    for game in merged(&longer, &shorter, Deletions::Honoured) {
        assert_eq!(game.main(), longer.main());
    }
}

#[test]
fn of_two_endings_the_first_stands() {
    let (mut early, mut late) = (played(1, "f5d6"), played(1, "f5d6"));
    early.end_early(&othello("f5d6"), Ending::OutOfTime(Side::First), 2_000);
    late.finish(&othello(WIPE_OUT), 3_000);
    for game in merged(&early, &late, Deletions::Honoured) {
        assert_eq!((game.ending(), game.main()), (early.ending(), early.main()));
        assert!(game.tree().has(&othello(WIPE_OUT)));
    }
}

#[test]
fn a_game_leaves_the_bin_for_a_later_edit_or_a_backup() {
    let (original, mut binned) = (played(1, "f5"), played(1, "f5"));
    binned.set_in_bin(true, 2_000);
    let mut edited = original.clone();
    edited.mark_edited(Timestamp::new(3_000, 0));
    for (other, deletions, is_in_bin) in [
        (&original, Deletions::Honoured, true),
        (&original, Deletions::Undone, false),
        (&edited, Deletions::Honoured, false),
    ] {
        let in_bin = merged(&binned, other, deletions).map(|game| game.facts().is_in_bin());
        assert_eq!(in_bin, [is_in_bin; 2], "{deletions:?}");
    }
}

#[test]
fn a_game_reaches_a_worker_whole_and_without_json() {
    let mut annotated = played(1, "f5d6");
    annotated.write_note(ROOT, 7, "A trap".to_owned());
    annotated.add(&othello("f5f6e6"));
    let deleted = annotated.add(&othello("f5f4"));
    annotated.delete(deleted);
    annotated.end_early(&othello("f5d6"), Ending::OutOfTime(Side::First), 2_000);
    let record = Game::of_record(&Record::new(line_from(GameKind::TicTacToe.start(), "b2a1")));
    for game in [annotated, record, played(2, WIPE_OUT)] {
        let bytes = postcard::to_allocvec(&game).unwrap();
        assert!(!bytes.windows(2).any(|pair| pair == b"{\""));
        assert_eq!(postcard::from_bytes(&bytes), Ok(game));
    }
}

#[test]
fn alternatives_reach_a_worker_in_their_order() {
    let mut game = played(1, "f5");
    for line in ["f5d6", "f5f6", "f5f4"] {
        game.make_main(&othello(line), NOW.utc);
    }
    let sent: Game = postcard::from_bytes(&postcard::to_allocvec(&game).unwrap()).unwrap();
    let replies = sent.tree().children(sent.tree().find(othello("f5").moves()));
    assert_eq!(Vec::from_iter(replies.map(|(_, mv)| mv.to_string())), ["f4", "f6", "d6"]);
}
