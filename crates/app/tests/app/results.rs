//! What the end of a game says about its result.

use crate::browser::Browser;
use crate::person::text_of;

#[test]
fn the_end_of_an_unrated_game_says_why() {
    for (controls, cause) in [
        (&["Hint"][..], "you took a hint"),
        (&["Undo"], "you took a move back"),
        (&["Study", "Analyse", "Back", "Hint"], "you used analysis"),
        (&["Auto"], "Auto played for you"),
        (&["More", "Black: 1 corner", "Done"], "not the usual start"),
    ] {
        let mut browser = Browser::open("");
        browser.play("f5").wait();
        controls.iter().for_each(|name| _ = browser.press(name).wait());
        browser.play_to_the_end().reload().shows(&format!("Not rated: {cause}"));
    }
    Browser::open("p2=minimax_depth.1").play_to_the_end().shows("you built this opponent");
}

#[test]
fn looking_at_a_game_is_no_help() {
    let mut browser = Browser::open("");
    browser
        .play("f5")
        .wait()
        .press("Undo")
        .press("Redo")
        .press("Study")
        .press("First")
        .press("Back");
    assert!(!browser.play_to_the_end().text().contains("Not rated"));
    assert_eq!((browser.statistics(0)[0], browser.statistics(0)[4]), (1, 0));
}

#[test]
fn an_end_that_is_played_again_is_a_variation_and_names_the_result_that_stays() {
    let mut browser = Browser::open("game=tictactoe&p1=human&p2=human");
    browser.play("a1a2b1b2c1").press("Undo").play("c3c2");
    browser.shows("Variation: O wins").shows("The real game’s result still counts: X wins");
    assert!(browser.my_games()[0].contains("X wins"));
    assert_eq!(text_of(browser.press("Study").with_class("caption")[0]), "Variation · O wins");
    assert_eq!(text_of(browser.press("5 c1").with_class("caption")[0]), "X wins");
}

#[test]
fn the_statistics_show_only_the_levels_that_have_been_played() {
    let mut browser = Browser::open("view=stats");
    assert!(browser.wait().shows("see your results here").with_class("tallies").is_empty());
    browser.follow("game=tictactoe&p2=medium").play_to_the_end().follow("view=stats").wait();
    let page = browser.shows("Tic-tac-toe").shows("Medium").text();
    assert!(["Othello", "Easy", "Hard"].iter().all(|name| !page.contains(name)), "{page}");
}
