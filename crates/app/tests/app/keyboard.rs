use crate::browser::Browser;
use crossflip_app::Focus::{Board, Elsewhere};

#[test]
fn arrows_and_enter_play_as_the_board_appears() {
    let mut browser = Browser::open("p1=human&p2=human");
    browser.keys("Home ArrowRight ArrowRight ArrowDown Enter", Board);
    assert_eq!(browser.said(), "Black played c4 and flipped 1 disc.");
    browser.press("Study");
    // After a quarter turn, rows run down the columns.
    browser.press("View").press("Rotate").keys("ArrowRight Enter", Board);
    assert_eq!(browser.attributes("data-move"), ["c4", "c4c3"]);
}

#[test]
fn keys_read_out_the_game() {
    let mut browser = Browser::open("p1=human&p2=human");
    browser.keys("F 5", Elsewhere);
    for (key, reading) in [
        ("s", "Black 4, White 1. White to move"),
        ("l", "Black played f5 and flipped 1 disc."),
        ("m", "Legal moves: f4, d6, f6."),
        ("w", "Black: e4, d5, e5, f5. White: d4."),
    ] {
        assert_eq!(browser.keys(key, Elsewhere).said(), reading);
    }
}

#[test]
fn with_shortcuts_off_letters_work_only_on_the_board() {
    let mut browser = Browser::open("p1=human&p2=human");
    browser
        .keys("?", Elsewhere)
        .shows("Read out the score")
        .press("Single-key shortcuts")
        .press("Close");
    assert_eq!(browser.keys("f 5", Elsewhere).pieces(), 4);
    assert_eq!(browser.keys("f 5 u n", Board).pieces(), 5);
}

#[test]
fn the_games_shortcuts_do_nothing_on_other_screens() {
    let mut browser = Browser::open("p1=human&p2=human");
    browser.play("f5d6").keys("v u n t Escape", Elsewhere);
    assert_eq!(browser.pieces(), 6);
}

#[test]
fn a_typed_column_goes_out_at_a_click() {
    let mut browser = Browser::open("p1=human&p2=human");
    let before = browser.page.clone();
    assert_ne!(browser.keys("c", Elsewhere).page, before);
    assert_eq!(browser.play("f5").keys("5", Elsewhere).pieces(), 5);
}
