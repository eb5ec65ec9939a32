//! Who plays, and who played.

use crate::browser::Browser;
use crate::person::text_of;
use crate::{BEFORE_WIPE_OUT, FRIENDS};

fn bar(browser: &Browser) -> String {
    text_of(browser.with_class("players")[0])
}

fn is_chosen(browser: &Browser, name: &str) -> bool {
    browser.control(name).attribute("aria-pressed") == Some("true")
}

#[test]
fn a_level_tapped_after_a_game_is_for_the_next_one() {
    let mut browser = Browser::open("game=tictactoe");
    let players = bar(browser.play_to_the_end());
    let rows = browser.my_games();
    assert_eq!((bar(browser.press("Hard").reload()), browser.my_games()), (players, rows));
    assert!(bar(browser.press("Play again")).contains("Hard"));
}

#[test]
fn turning_auto_off_gives_nobody_a_win() {
    let mut browser = Browser::open("game=othello&p1=hard&p2=easy&seed=1");
    assert!(!browser.wait().shows("Hard wins").press("Auto").text().contains("You"));
    assert_eq!(browser.statistics(0), [0; 5]);
}

#[test]
fn a_record_keeps_its_names_and_never_counts() {
    let mut browser = Browser::open("");
    browser.paste(&format!("[Black \"player1\"]\n[White \"player2\"]\n\n{BEFORE_WIPE_OUT}e3"));
    browser.press("Previous").press("Play from here").press("Hard").play("e3");
    assert_eq!(browser.statistics(2), [0; 5]);
    assert!(browser.export("PGN").contains("[Black \"player1\"]\n[White \"player2\"]"));
}

#[test]
fn a_friend_keeps_their_seat_when_a_level_is_tapped() {
    let mut browser = Browser::open(FRIENDS);
    assert_eq!(browser.play("f5").press("Hard").wait().shows("Next game: Hard.").pieces(), 5);
    assert_eq!(browser.play("d6").press("Reset").play("f5").wait().pieces(), 6);
}

#[test]
fn ones_colour_changes_only_when_it_is_chosen() {
    let mut browser = Browser::open("");
    browser.press("More").press("White").press("Friend").press("Done").play("f5d6");
    assert!(is_chosen(browser.press("Easy").press("Reset").press("More"), "White"));

    let mut browser = Browser::open("");
    browser.paste("f5d6c3").press("Play from here").press_class("playable", 0).press("Reset");
    assert!(is_chosen(browser.press("More"), "Black"));
}

#[test]
fn a_game_counts_for_the_level_that_was_chosen_before_ones_first_move() {
    for is_sheet_closed in [false, true] {
        let mut browser = Browser::open("game=tictactoe");
        browser.press("More").press("O").press("Computer").wait();
        match is_sheet_closed {
            true => browser.press("Done").wait().press("Hard"),
            false => browser.press("Hard").press("Done"),
        };
        browser.play_to_the_end();
        assert_eq!((browser.statistics(5)[0], browser.statistics(7)[0]), (0, 1));
    }
}

#[test]
fn a_level_that_never_moved_gets_no_result() {
    let mut browser = Browser::open(&format!("p1=human&p2=max&moves={BEFORE_WIPE_OUT}"));
    assert_eq!(browser.play("e3").shows("You win!").statistics(4), [0; 5]);
}

#[test]
fn who_starts_agrees_with_the_board() {
    let mut browser = Browser::open("game=tictactoe&p1=hard&p2=human");
    assert!(is_chosen(browser.wait().press("More"), "Take turns"));
    assert_eq!(browser.press("You").press("Done").wait().pieces(), 0);
}

#[test]
fn playing_on_in_ones_own_game_keeps_ones_side() {
    let mut browser = Browser::open("game=tictactoe&p2=hard");
    browser.play_to_the_end().press("Study").press("Previous").press("Play from here");
    browser.wait().shows("Hard wins");
}
