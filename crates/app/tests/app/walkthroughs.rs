//! The demonstration and the guided practice with which a lesson begins.

use crate::browser::Browser;
use crate::person::text_of;
use crossflip_coach::Lesson;
use crossflip_core::GameKind;

fn lesson(parts: &str) -> Browser {
    Browser::open(&format!("view=lesson&name={parts}"))
}

#[test]
fn a_demonstration_shows_the_wrong_way_and_its_cost_and_then_the_right_way() {
    let mut browser = lesson("corner");
    assert_eq!(browser.shows("The idea").squares_with("corner"), ["a1", "h1", "a8", "h8"]);
    assert!(!browser.offers("Previous") && browser.squares_with("playable").is_empty());
    assert_eq!(browser.press("Next").wait().shows("The wrong way").squares_with("bad"), ["d6"]);
    assert!(browser.press("Next").wait().board().starts_with('O'));
    assert_eq!(browser.press("Next").wait().shows("The right way").squares_with("good"), ["a1"]);
    assert!(browser.board().starts_with("XXXX"));
    assert!(browser.press("Previous").shows("Watch: 3 of 5").board().starts_with('O'));
}

#[test]
fn skip_leads_to_the_practice_and_then_to_the_test_from_which_one_can_watch_again() {
    let mut browser = lesson("wedge");
    browser.press("Skip").shows("Your turn").play("h5").wait().play("h8").wait();
    browser.shows("Your wedge has won the corner").press("Skip").shows("Test: 1 of 3");
    browser.press("Watch").shows("Watch: 1 of");
}

#[test]
fn watching_again_keeps_the_place_in_the_test() {
    let mut browser = lesson("wedge&done=2&slipped=on");
    let test = browser.fragment().to_owned();
    browser.press("Watch").reload().shows("Watch: 1 of").press("Next").reload();
    assert_eq!(browser.press("Skip").shows("Test: 3 of 3").fragment(), test);
}

#[test]
fn a_wrong_move_in_the_practice_is_shown_with_its_cost_and_then_taken_back() {
    let mut browser = lesson("mobility");
    let board = browser.press("Skip").board();
    assert!(!browser.offers("Next"));
    let tried = browser.play("f5").shows("Not f5").board();
    assert_eq!(browser.squares_with("option"), ["f4", "g6", "d7"]);
    // A double tap is one tap, and a tap elsewhere is not taken for a move.
    assert_eq!(browser.play("f5").board(), tried);
    assert_eq!(browser.play("f4").board(), board);
    assert_eq!(browser.play("g3").press("Try again").board(), board);
    assert_eq!(browser.play("a1").shows("Your turn").board(), board);
    assert_eq!(browser.press("Show me").squares_with("hinted"), ["f4"]);
    // Only the test counts misses.
    assert!(!browser.follow("view=puzzles&set=mobility").wait().text().contains("to try again"));
}

#[test]
fn taps_while_the_other_side_moves_play_nothing() {
    let mut browser = lesson("wedge");
    browser.press("Skip").play("h5").play("h5").play("h8").wait();
    assert!(browser.shows("Use the wedge").board().ends_with('-'));
}

#[test]
fn every_step_comes_back_after_a_reload_and_in_a_second_tab() {
    let seen = |browser: &Browser| (browser.board(), text_of(browser.with_class("status")[0]));
    for it in GameKind::ALL.into_iter().flat_map(Lesson::course) {
        let mut browser = lesson(it.name());
        for step in it.script().steps {
            assert_eq!(seen(browser.wait()), seen(&browser.tab(browser.fragment())), "{it:?}");
            match step.answer {
                Some(square) => {
                    browser.reload().press(&it.game().rules().notation.square_name(square))
                }
                None => browser.reload().press("Next"),
            };
        }
        browser.shows("Test: 1 of 3");
    }
}

#[test]
fn a_step_past_the_end_is_the_last_and_finishes_nothing() {
    let mut browser = lesson("corner&step=99");
    browser.shows("The corner is yours").follow("view=learn&game=othello").shows("0 of 16 done");
}
