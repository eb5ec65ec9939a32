//! Two people at one screen: their names, and the handicap.

use crate::browser::Browser;
use crate::{BEFORE_WIPE_OUT, FRIENDS};

pub fn with_friend(choices: &[&str]) -> Browser {
    let mut browser = Browser::open("");
    browser.press("More").press("Friend");
    choices.iter().for_each(|name| _ = browser.press(name));
    browser.type_in("first-name", "Ann").type_in("second-name", "<b>Bo").press("Done");
    browser
}

fn type_names(browser: &mut Browser) -> &mut Browser {
    browser.press("Friend").type_in("first-name", "Cy").type_in("second-name", "Di").press("Done")
}

#[test]
fn names_stay_with_the_game_its_result_and_its_export() {
    let mut browser = with_friend(&[]);
    browser.play(BEFORE_WIPE_OUT).shows("Ann to move").reload().play("e3").shows("Ann wins");
    assert!(browser.export("PGN").contains("[White \"<b>Bo\"]"));
    browser
        .menu("Games")
        .wait()
        .shows("Ann – <b>Bo")
        .menu("Play > Play again")
        .shows("Ann to move");
}

#[test]
fn play_again_keeps_a_handicap_and_a_lessons_game_does_not() {
    let mut browser = Browser::open("");
    assert_eq!(browser.press("More").press("White: 3 corners").press("Done").pieces(), 7);
    assert_eq!(browser.squares_with("white"), ["a1", "h1", "d4", "e5", "h8"]);
    assert_eq!(
        browser.press("Hard").press("Easy").reload().play_to_the_end().press("Play again").pieces(),
        7
    );
    assert_eq!(browser.statistics(0)[4], 1, "it counts as help");
    browser.follow("view=lesson&name=corner&done=3").wait().press_class("primary", 0);
    assert_eq!(browser.pieces(), 4);
}

#[test]
fn the_game_that_replaces_a_deleted_one_has_its_terms() {
    let mut browser = Browser::open("");
    browser.press("More").press("Black: 4 corners").press("Done").play("f5").wait();
    browser.menu("Games").wait().press("Select all").press("Delete").wait();
    browser.menu("Play").play_to_the_end();
    assert_eq!(browser.statistics(0)[4], 1, "it counts as help");
}

#[test]
fn names_typed_for_the_next_game_leave_the_unfinished_one_as_it_is() {
    let mut browser = with_friend(&[]);
    type_names(browser.play("f5d6")).reload().press("Reset").play("d3").shows("Di to move");
    let rows = browser.my_games();
    assert!(rows[0].contains("Cy – Di") && rows[1].contains("Ann – <b>Bo"), "{rows:?}");

    let mut browser = with_friend(&[]);
    type_names(browser.play("f5d6")).press("Reset").press("Take it back").play("c3");
    assert!(browser.shows("<b>Bo to move").my_games()[0].contains("Ann – <b>Bo"));
}

#[test]
fn names_typed_during_a_game_are_its_own_once_it_goes_on() {
    let mut browser = Browser::open(FRIENDS);
    type_names(browser.play("f5d6")).shows("Cy to move").reload().play("c3");
    assert!(browser.my_games()[0].contains("Cy – Di"));
}

#[test]
fn names_reach_the_other_games_empty_board_too() {
    let mut browser = with_friend(&[]);
    browser.press("Tic-tac-toe").press("More").press("Friend").press("Done").press("Othello");
    type_names(&mut browser).press("Tic-tac-toe").shows("Cy to move");
}

#[test]
fn no_person_is_named_for_a_game_that_auto_finishes() {
    let mut browser = with_friend(&[]);
    let seen = browser.play("f5d6").press("Auto").wait().text();
    for text in [seen, browser.my_games().remove(0), browser.export("PGN")] {
        assert!(
            text.contains("Computer") && !text.contains("Ann") && !text.contains("Bo"),
            "{text}"
        );
    }
}

#[test]
fn after_a_game_with_a_friend_a_record_is_played_on_against_the_computer() {
    for record in ["[Black \"a\"]\n[White \"b\"]\n\nf5 f6", "f5f6"] {
        let mut browser = with_friend(&[]);
        browser.play("d3").paste(record).press("Play from here").press("Hard");
        assert_eq!(browser.play("e6").wait().shows("Your turn").pieces(), 8);

        // The friend can still have that seat, and give it up again.
        let mut browser = with_friend(&[]);
        browser.paste(record).press("Play from here").press("More").press("Friend").press("Done");
        assert_eq!(browser.copy("").play("e6").wait().pieces(), 7);
        assert_eq!(browser.press("Medium").play("e6").wait().pieces(), 8);
    }
}
