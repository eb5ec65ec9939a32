//! Back, Forward and a reload keep one's place.

use crate::FRIENDS;
use crate::browser::Browser;
use crate::person::{nodes, text_of};

/// The board and the words on the screen, without what is said only once.
fn place(browser: &mut Browser) -> (String, String) {
    let columns = browser.wait().with_class("panel").into_iter().map(text_of).collect();
    (browser.board(), columns)
}

#[test]
fn the_menu_has_four_places() {
    let mut browser = Browser::open("");
    let cards = browser.press("Menu").with_class("cards")[0];
    let names = nodes(cards).into_iter().filter(|node| node.tag == "b").map(text_of);
    assert_eq!(names.collect::<Vec<_>>(), ["Play", "Learn", "Study", "Games"]);
}

#[test]
fn every_screen_survives_a_reload_back_and_forward() {
    for path in [
        "Play",
        "Learn",
        "Learn > Lessons",
        "Learn > Lessons > Corners",
        "Learn > Lessons > Corners > Next > Next",
        "Learn > Lessons > Corners > Skip > h8 > Next",
        "Learn > Ladder",
        "Learn > Daily puzzle",
        "Learn > Daily puzzle > Calendar > 3 January",
        "Settings > Profiles",
        "Learn > Openings",
        "Learn > Openings > Train > White",
        "Study > Repertoire > I play this line as White > All my lines > Train",
        "Study > Share > Print > Colour",
        "Study > Enter a score sheet > f5 > d6",
        "Learn > Insights",
        "Learn > Puzzles > Walls",
        "Learn > Puzzles > Counting",
        "Study > Review > Coach > White",
        "Learn > Puzzles",
        "Learn > How it thinks > 3 > First > Next > Next",
        "Learn > How it thinks > Player > Series > 10 games > Slow",
        "Learn > How it thinks > Player > Each legal move: more > Bad first",
        "Study > Previous > View > Rotate > Stable discs > View",
        "Study > Previous > View > Rotate > View > Explore > My games > Previous",
        "Study > Review",
        "Study > Review > Next > Next",
        "Study > Review > Retry as Black",
        "Study > Set up a position > White > c4 > b4",
        "Study > Open a game",
        "Games > You won",
        "Games > Collections",
        "Games > Bin",
        "Games > Statistics",
        "Games > Backup",
    ] {
        let mut browser = Browser::open(FRIENDS);
        browser.play("d3e3f3c3e6f4c5e7g5c6f6b5f5g6f7g3a5g8d6h6b2b4g2").press("Menu");
        for name in path.split(" > ") {
            browser.press(name).wait();
        }
        let here = place(&mut browser);
        assert_eq!(place(browser.follow("view=rules").go_back()), here, "{path}");
        assert_eq!(place(browser.go_forward().go_back()), here, "{path}");
        assert_eq!(place(browser.reload()), here, "{path}");
    }
}

#[test]
fn the_browsers_back_retraces_the_screens() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5d6c3").menu("Study > Previous > Previous > Review");
    assert_eq!((browser.go_back().pieces(), browser.offers("Share")), (5, true));
    assert_eq!((browser.go_back().pieces(), browser.offers("Reset")), (7, true));
}

#[test]
fn back_from_a_review_leads_to_study_even_after_an_earlier_review() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play_to_the_end().press("Coach").wait().press("Review").wait().menu("Games");
    browser.press_class("entry", 0).press("Review").wait();
    assert!(browser.press("Back").offers("Share"));
    assert!(browser.press("Back").offers("Collections"));
}

#[test]
fn the_browsers_back_closes_a_sheet_before_it_leaves_the_screen() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5d6").menu("Study");
    for opener in ["Menu", "Share", "Repertoire", "Game details"] {
        assert!(browser.press(opener).offers("Close"), "{opener}");
        assert!(browser.go_back().offers("View"), "{opener}");
    }
    assert!(browser.go_back().offers("Reset"));
}

#[test]
fn a_puzzle_keeps_its_moves_across_a_reload() {
    let mut browser = Browser::open("view=puzzles");
    let answer = browser.wait().press("Show me").wait().squares_with("hinted").remove(0);
    let board = browser.play(&answer).wait().board();
    assert_eq!(browser.reload().wait().board(), board);
}

#[test]
fn a_retry_keeps_its_count_across_a_reload() {
    let mut browser = Browser::open("view=retry&game=tictactoe&moves=b2b1&side=second");
    browser.wait().play("a1").wait().reload().wait().shows("You found 1 of 1");
}

#[test]
fn the_address_of_a_stored_game_shows_its_moves_in_another_browser() {
    let mut browser = Browser::open(FRIENDS);
    let board = browser.play("f5d6c3").menu("Study").board();
    assert_eq!(Browser::open(browser.fragment()).board(), board);
}

#[test]
fn the_list_of_a_file_says_after_a_reload_that_the_file_is_gone() {
    let mut browser = Browser::open("");
    browser.paste("[Black \"a\"]\n\nf5d6\n\n[Black \"b\"]\n\nf5f6\n").shows("2 games");
    browser.reload().shows("The file is no longer open.");
}
