use crate::BEFORE_WIPE_OUT;
use crate::browser::Browser;
use crossflip_app::Focus;

const RECORD: &str = "[Black \"player1\"]\n[White \"player2\"]\n\n1. f5 d6 2. c3 d3 3. c4\n";

/// The record, with a variation from move 2 and a note in each line.
fn annotated() -> Browser {
    let mut browser = Browser::open("");
    browser.paste(RECORD).press("3 c3").press("Note").type_in("note", "The Tiger {begins} [here]");
    browser.press("1 f5").play("f6e6").type_in("note", "斜め取り");
    browser
}

#[test]
fn a_move_off_the_line_is_a_variation_that_can_be_promoted() {
    let mut browser = annotated();
    assert_eq!(browser.with_class("variation").len(), 1);
    assert_eq!(browser.copy(browser.fragment()).press("First").press("Last").pieces(), 7);
    browser.press("Make this the main line").reload();
    assert_eq!(browser.attributes("data-move")[..3], ["f5", "f5f6", "f5d6"]);
    assert!(!browser.offers("Make this the main line"));
}

#[test]
fn promoting_neither_gives_a_played_game_an_end_nor_changes_it() {
    let mut browser = Browser::open("game=tictactoe&p1=human&p2=human");
    assert!(browser.play("a1b1").press("Study").play("a2b2").offers("Make this the main line"));
    assert!(!browser.play("a3").offers("Make this the main line"));
    browser.menu("Play").play("a2b2a3").press("Study").press("First").play("c3");
    assert!(!browser.offers("Make this the main line"));
}

#[test]
fn an_opening_that_was_once_studied_still_begins_a_game_of_ones_own() {
    let mut browser = Browser::open("moves=f5d6");
    browser.play("c3d3c4").follow("view=games").follow("moves=f5d6").press("Play from here");
    assert!(browser.play("c5").my_games()[0].contains("You – Computer (Easy)"));
}

#[test]
fn a_record_stays_one_entry_after_a_reload_on_the_table() {
    let mut browser = Browser::open("");
    browser.paste(RECORD).press("Play from here").reload().press_class("playable", 0);
    assert_eq!(browser.paste(RECORD).press("Note").type_in("note", "Again").my_games().len(), 1);
}

#[test]
fn reviewing_a_record_again_takes_it_out_of_the_bin() {
    let mut browser = Browser::open("");
    browser.paste(RECORD).press("Review").wait().menu("Games > Select all > Delete");
    assert_eq!(browser.paste(RECORD).press("Review").wait().my_games().len(), 1);
}

#[test]
fn an_earlier_record_keeps_its_names_after_a_reload() {
    let mut browser = Browser::open("");
    let first = browser.paste(RECORD).fragment().to_owned();
    browser.paste("d3c5").reload().follow(&first).shows("player1");
}

#[test]
fn deleted_moves_stay_deleted_unless_they_are_taken_back() {
    let mut browser = annotated();
    let mut other_tab = browser.tab(browser.fragment());
    browser.press("2 d6").press("Delete from this move on");
    assert_eq!(browser.attributes("data-move"), ["f5", "f5f6", "f5f6e6"]);
    browser.press("Take it back").reload().shows("The Tiger");
    assert_eq!(browser.attributes("data-move").len(), 7);

    browser.press("3 c3").press("Delete from this move on");
    other_tab.play("f4");
    assert_eq!(browser.reload().attributes("data-move").len(), 5);
}

#[test]
fn each_of_several_deletions_can_be_taken_back() {
    let mut browser = annotated();
    let before = browser.export("PGN");
    browser.press("Delete from this move on").press("Delete from this move on");
    browser.press("Take it back").press("Take it back");
    assert!(!browser.offers("Take it back"));
    assert_eq!(browser.export("PGN"), before);
}

#[test]
fn pgn_and_sgf_keep_variations_and_notes() {
    let mut source = annotated();
    for format in ["PGN", "SGF"] {
        let mut opened = Browser::open("");
        opened.paste(&source.export(format)).shows("player2").shows("斜め取り").shows("[here]");
        assert_eq!(opened.attributes("data-move"), source.attributes("data-move"), "{format}");
    }
}

#[test]
fn a_record_is_one_entry_however_often_it_is_opened_annotated_or_reviewed() {
    let mut browser = Browser::open("");
    assert_eq!(browser.paste(RECORD).press("First").my_games().len(), 1);
    assert_eq!(browser.press("Review").wait().my_games().len(), 1);

    let mut later = browser.tab("view=games");
    assert!(later.press_class("entry", 0).press("Review").jobs.is_empty());
    assert_eq!(later.paste(RECORD).press("Note").type_in("note", "Again").my_games().len(), 1);
    assert_eq!(annotated().my_games().len(), 1);
}

#[test]
fn notes_that_two_tabs_write_on_one_move_are_both_kept() {
    let mut first = annotated();
    let mut second = first.tab(first.fragment());
    first.type_in("note", "From the first");
    second.press("Note").type_in("note", "From the second");
    first.reload().shows("From the first").shows("From the second");
}

#[test]
fn playing_on_from_the_middle_keeps_the_original() {
    let mut browser = Browser::open("");
    let game = format!("{BEFORE_WIPE_OUT}e3");
    assert_eq!(browser.paste(&game).press("3 c5").keys("ArrowRight", Focus::MoveList).pieces(), 8);
    assert_eq!(browser.press("Play from here").press_class("playable", 0).wait().pieces(), 10);
    assert!(browser.reload().press("Study").attributes("data-move").contains(&game.as_str()));
}

#[test]
fn an_empty_board_can_be_studied() {
    let mut browser = Browser::open("view=study");
    browser.shows("Play some moves on the board").play("f5d6").press("Previous").play("f6");
    assert_eq!(browser.reload().attributes("data-move"), ["f5", "f5d6", "f5f6"]);
    assert_eq!(browser.my_games().len(), 1);
}

#[test]
fn rotating_changes_only_the_view() {
    let mut browser = Browser::open("view=study&game=tictactoe&moves=a1b1");
    assert_eq!(browser.press("View").press("Rotate").reload().board(), "--X--O---");
    assert_eq!(browser.transcript(), "a1b1");
}

#[test]
fn the_editor_explains_impossible_positions() {
    let mut browser = Browser::open("");
    browser.menu("Study > Set up a position").play("a1").shows("the disc on a1 is cut off");
    browser.play("a1d5").shows("d5 is empty").press("Undo").press("Play from here");
    browser.press("Tic-tac-toe").menu("Study > Set up a position");
    browser.play("a1").shows("can’t be X’s turn");
    assert!(!browser.play("b1").shows("X has too many marks").offers("Play from here"));
    browser.press("O").play("a2b2").press("Play from here");
    browser.play("c1").shows("You win!");
}

#[test]
fn moves_tried_after_the_end_of_a_record_or_a_link_are_a_variation() {
    for text in [RECORD, "f5d6c3d3c4", "https://example.org/#moves=f5d6c3d3c4"] {
        for mut browser in [Browser::open(""), Browser::open("moves=f5d6c3d3c4")] {
            if browser.pieces() == 4 {
                browser.paste(text);
            }
            browser.play("f4").reload().play("f6");
            assert_eq!(browser.with_class("variation").len(), 1);
            assert_eq!(browser.transcript(), "f5d6c3d3c4");
            assert_eq!(browser.kept_lines(), ["f5d6c3d3c4"]);
            browser.press("Share").press("This variation").press("Copy the transcript");
            assert_eq!(browser.output, "f5d6c3d3c4f4f6");
        }
    }
}

#[test]
fn a_game_that_is_being_entered_goes_on_growing() {
    let mut browser = Browser::open("view=study");
    browser.play("f5d6").reload().play("c3").menu("Games").press_class("entry", 0).play("d3");
    assert_eq!(
        (browser.kept_lines(), browser.transcript()),
        (vec!["f5d6c3d3".into()], "f5d6c3d3".into())
    );
}

#[test]
fn ones_own_unfinished_game_goes_on_from_the_line_that_is_made_its_main_line() {
    let mut browser = Browser::open(crate::FRIENDS);
    let mut other_tab = browser.play("f5d6c3").tab("");
    browser.press("Study").press("1 f5").play("f6").press("Make this the main line");
    assert_eq!(other_tab.hear().board(), browser.board());
    assert_eq!(browser.reload().menu("Play").play("e6f4").kept_lines(), ["f5f6e6f4"]);

    let mut browser = Browser::open("");
    browser.play("f5").wait().press("Study").press("First").play("d3");
    browser.press("Make this the main line").menu("Play").wait().press_class("playable", 0).wait();
    assert!(browser.pieces() == 8 && browser.kept_lines()[0].starts_with("d3"));
}

#[test]
fn a_record_does_not_begin_to_grow_once_its_main_line_has_been_changed() {
    let mut browser = Browser::open("");
    browser.paste("f5d6c3d3").press("Delete from this move on").reload().play("f4");
    assert_eq!(browser.kept_lines(), ["f5d6c3"]);
    assert_eq!(browser.press("Make this the main line").play("f6").kept_lines(), ["f5d6c3f4"]);
}
