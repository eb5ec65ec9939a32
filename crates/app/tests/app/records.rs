use crate::BEFORE_WIPE_OUT;
use crate::browser::Browser;
use crossflip_app::{Event, Field, Focus};

fn tournament(games: usize) -> String {
    let game = |number| {
        format!("[Black \"player{number}\"]\n[White \"<b>guest</b>\"]\n\n1. f5 d6 2. c3\n\n")
    };
    (1..=games).map(game).collect()
}

#[test]
fn a_pasted_game_opens_and_the_game_under_way_is_kept() {
    let mut browser = Browser::open("");
    let own = browser.play("d3").wait().board();
    assert_eq!(browser.paste("1. F5 D6 2. C3 D3 3. C4").shows("Opening: Tiger").pieces(), 9);
    assert_eq!(browser.reloaded().menu("My games").press_class("entry", 0).board(), own);
    assert_eq!(browser.press("Back to my game").board(), own);
    browser.menu("My games").shows("The games that you finish");
}

#[test]
fn a_refusal_names_its_cause_keeps_the_board_and_offers_the_legal_part() {
    let mut browser = Browser::open("");
    assert_eq!(browser.paste("f5d6c3a1").shows("Move 4, a1, is not legal for White.").pieces(), 4);
    assert_eq!(browser.press("Open the legal part").transcript(), "f5d6c3");
    browser.paste("hello").shows("No game or position was found");
    browser.send(Event::FilesChosen { bytes: 65 << 20 });
    assert!(browser.shows("the limit of 64 MiB").jobs.is_empty());
}

#[test]
fn a_file_of_many_games_is_a_list_to_page_and_search() {
    let mut browser = Browser::open("");
    browser
        .drop_file(tournament(60) + "[Black \"last\"]\n\n1. f5 a1\n")
        .shows("61 games")
        .shows("1 game could not");
    browser.press("Next").press("Next").wait().shows("3 of 3").shows("Move 2, a1, is not legal");
    for typed in ["p", "PLAYER4", "PLAYER42 guest"] {
        browser.send(Event::Typed(Field::Search, typed.into()));
    }
    browser
        .wait()
        .shows("1 of 61 games")
        .press_class("entry", 0)
        .shows("player42")
        .shows("<b>guest</b>");
    browser.menu("Open a game").press("The last file’s 61 games").shows("player42");
}

#[test]
fn playing_on_from_the_middle_keeps_the_original() {
    let mut browser = Browser::open("");
    let game = format!("{BEFORE_WIPE_OUT}e3");
    assert_eq!(browser.paste(&game).press("3 c5").keys("ArrowRight", Focus::MoveList).pieces(), 8);
    browser.press("Hard").press("Play from here").press_class("playable", 0).wait();
    assert_eq!(browser.pieces(), 10);
    assert_eq!(browser.reloaded().press("Back to the original game").transcript(), game);
}

#[test]
fn every_export_opens_again_as_the_same_game() {
    let start = format!("{}OX------XO-------X{}O", "-".repeat(27), "-".repeat(19));
    for link in [
        "moves=f5d6c3".to_owned(),
        format!("start={start}&moves=f4"),
        "start=---------O&moves=b2".into(),
    ] {
        let mut source = Browser::open(&link);
        let exports = ["Copy the transcript", "Copy the link", "GGF", "PGN"];
        for export in exports.into_iter().take(if source.board().len() == 9 { 2 } else { 4 }) {
            let text = source.menu("Share").press(export).press("Close").output.clone();
            assert_eq!(Browser::open("").paste(&text).transcript(), source.transcript(), "{text}");
        }
    }
}

#[test]
fn a_finished_game_can_be_reopened_deleted_and_restored() {
    let mut browser = Browser::open("game=tictactoe");
    let board = browser.play_to_the_end().board();
    browser
        .press("Play again")
        .press("Othello")
        .menu("My games")
        .press("Delete")
        .shows("The games that you finish");
    assert_eq!(
        browser.press("Take it back").shows("2027-01-15").press_class("entry", 0).board(),
        board
    );
}

#[test]
fn rotating_changes_only_the_view() {
    let mut browser = Browser::open("game=tictactoe&moves=a1b1");
    assert_eq!(browser.press("Rotate").board(), "--X--O---");
    assert_eq!(browser.transcript(), "a1b1");
}

#[test]
fn the_editor_explains_impossible_positions() {
    let mut browser = Browser::open("");
    browser.menu("Set up a position").play("a1").shows("the disc on a1 is cut off");
    browser.play("a1d5").shows("d5 is empty").press("Undo").press("Play from here");
    browser.press("Tic-tac-toe").menu("Set up a position").play("a1").shows("cannot be X to move");
    assert!(
        browser.play("b1").shows("X has too many marks").control("Play from here").action.is_none()
    );
    browser.press("O").play("a2b2").press("Play from here");
    browser.play("c1").shows("You win!");
}

#[test]
fn going_back_to_the_original_keeps_the_variation() {
    let mut browser = Browser::open("");
    browser.play("f5").wait().press("Undo").play("d3").wait();
    assert!(!browser.text().contains("original"));
    browser.press_class("playable", 0).wait().press("First").play("c4").wait();
    let variation = browser.board();
    browser.press("Back to the original game");
    assert_eq!(browser.reloaded().menu("My games").press_class("entry", 0).board(), variation);
}

#[test]
fn a_reopened_position_is_kept_again_when_it_leaves_the_table() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play("b2").wait().menu("Set up a position").press("Clear the board").play("a1");
    let position = browser.press("O").play("c3").press("Play from here").board();
    for _ in 0..2 {
        browser.menu("My games").shows("1 game").press_class("entry", 0);
    }
    browser.press("Back to my game").menu("My games").shows("1 game");
    assert_eq!(browser.press_class("entry", 0).board(), position);
}

#[test]
fn someone_elses_game_stays_theirs_and_a_variation_does_not() {
    let mut browser = Browser::open("");
    browser.paste(&format!("[Black \"player1\"]\n[White \"player2\"]\n\n{BEFORE_WIPE_OUT}e3"));
    browser.press("Hard").shows("player1").press("Previous").press("Play from here").play("e3");
    assert_eq!(browser.statistics(2), [0; 5]);
    browser.press("Back to the original game").press("First").play("d3").menu("Share").press("PGN");
    assert!(!browser.output.contains("player1"), "{}", browser.output);
}

#[test]
fn playing_on_in_ones_own_game_keeps_ones_side() {
    let mut browser = Browser::open("game=tictactoe&p2=hard");
    browser.play_to_the_end().press("Previous").shows("This is an earlier move.");
    browser.press("Play from here").wait().shows("The computer wins");
}

#[test]
fn an_abandoned_set_up_can_be_shared_and_resumed() {
    let mut browser = Browser::open("game=tictactoe");
    assert_eq!(browser.menu("Set up a position").play("b2").transcript(), "----X---- X");
    assert_eq!(browser.press("Back").menu("Set up a position").board(), "----X----");
}
