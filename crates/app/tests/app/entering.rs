//! Entering a game from a score sheet.

use crate::browser::Browser;
use crate::{FRIENDS, until_pass};
use crossflip_core::{Game, Side};

fn entering() -> Browser {
    let mut browser = Browser::open("");
    browser.menu("Study > Enter a score sheet").shows("Move 1: Black");
    browser
}

#[test]
fn a_wrong_move_is_replaced_and_done_asks_for_the_details() {
    let mut browser = entering();
    browser.play("f5f6e6").press("Undo").press("Undo").press("Redo").press("Undo").play("d6");
    assert!(!browser.offers("Redo"));
    browser.press("a1").shows("a1").reload().shows("Move 3: Black").play("c3").press("Done");
    browser.type_in("first-player", "Ann").type_in("date", "2025-03-04").press("Black wins");
    assert_eq!(browser.press("Done").attributes("data-move"), ["f5", "f5d6", "f5d6c3"]);
    assert_eq!(browser.my_games(), ["Ann – WhiteOthello · 2025-03-04Black wins "]);
}

#[test]
fn the_details_may_come_first_and_each_sheet_is_a_game_of_its_own() {
    let mut browser = entering();
    browser.press("Game details").type_in("event", "Cup").press("Done").reload().play("f5d6");
    browser.press("Done").press("Done").play("c3").press("Enter a score sheet").play("f5");
    assert_eq!(browser.kept_lines(), ["f5", "f5d6c3"]);
}

#[test]
fn a_pass_is_made_and_taken_back_by_itself() {
    let (mut line, mut browser) = (until_pass(Side::Second), entering());
    let before = line.transcript();
    browser.play(&before).shows("White had no move");
    let square = line.end().play(crossflip_core::Move::Pass).unwrap().legal_squares().next();
    line.place(square.unwrap()).unwrap();
    assert_eq!(browser.play(&line.transcript()[before.len()..]).kept_lines(), [line.transcript()]);
    assert_eq!(browser.press("Undo").kept_lines(), [&*before]);
    assert_eq!(browser.press("Undo").kept_lines(), [&before[..before.len() - 2]]);
}

#[test]
fn no_other_game_can_be_overwritten() {
    let mut browser = Browser::open(FRIENDS);
    let study = browser.play("f5d6").menu("Study").fragment().to_owned();
    assert!(browser.follow(&study.replace("view=study", "view=enter")).offers("Share"));
}

#[test]
fn moves_tried_after_a_resignation_are_not_part_of_the_game() {
    let mut browser = entering();
    browser.play("f5d6c3").press("Done").press("White resigned").press("Done").play("d3c4");
    assert_eq!(browser.shows("Variation").kept_lines(), ["f5d6c3"]);
    assert!(browser.export("GGF").ends_with("W[D6]B[C3];)\n"));
}

#[test]
fn each_sheet_with_a_handicap_keeps_it_and_is_a_game_of_its_own() {
    let mut browser = Browser::open("");
    for (name, moves) in [("Ann", "f5d6"), ("Bo", "f5f6")] {
        browser.follow("view=editor&game=othello").press("a1").press("Study");
        browser.press("Enter a score sheet").reload().play(moves).press("Done");
        browser.type_in("first-player", name).press("Done");
        assert!(browser.export("GGF").contains("BO[8 *-"));
    }
    assert_eq!(browser.kept_lines(), ["f5f6", "f5d6"]);
    // Only a start position that is on the board is taken over.
    browser.press("Enter a score sheet").play("f5").press("Done").press("Done");
    assert!(browser.export("GGF").contains("BO[8 --"));
}
