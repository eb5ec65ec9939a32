//! Links, files for other programs, diagrams, printing, and the marks on the board.

use crate::FRIENDS;
use crate::browser::Browser;
use crate::person::text_of;

const ANNOTATED: &str = "[Event \"Cup\"]\n[Black \"Ann <b>\"]\n[White \"Bo\"]\n\n{Round 1} \
    1. f5 d6 (1... f6 {Diagonal} 2. e6 (2. d3) f4) 2. c3 {The Tiger} d3 3. c4\n";

fn texts(browser: &Browser, class: &str) -> Vec<String> {
    browser.with_class(class).into_iter().map(text_of).collect()
}

#[test]
fn a_link_opens_at_the_move_that_was_shown() {
    let mut browser = Browser::open("");
    browser.paste(ANNOTATED);
    for step in ["First", "Last", "Previous", "2 f6"] {
        let link = browser.press(step).export("Copy the link");
        assert_eq!(
            Browser::open(link.split_once('#').unwrap().1).board(),
            browser.board(),
            "{step}"
        );
        assert_eq!(Browser::open("").paste(&link).board(), browser.board(), "{step}");
    }
    browser.press("Share").press("The game").press("Copy the link");
    assert!(browser.output.ends_with("moves=f5d6c3d3c4&at=1"), "{}", browser.output);
}

#[test]
fn the_file_for_other_programs_comes_first_and_has_no_variation_after_an_undo() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5d6").press("Undo").play("f6").menu("Study").press("Share");
    assert!(texts(&browser, "purpose")[0].starts_with("For other Othello programs"));
    assert!(browser.press("GGF").output.ends_with(" *]B[F5]W[F6];)\n"), "{}", browser.output);
}

#[test]
fn a_diagram_has_the_chosen_moves_names_and_caption() {
    let mut browser = Browser::open("");
    browser.paste(ANNOTATED).press("Share").press("Diagram").press("4. d3");
    let svg = browser.type_in("caption", "<i>&").press("SVG").output.clone();
    assert!(browser.file_name.ends_with("-moves-4-5.svg"));
    for text in [">Ann &lt;b&gt;<", ">Cup<", ">&lt;i&gt;&amp;<", "#2f875d"] {
        assert!(svg.contains(text), "{text}");
    }
    assert_eq!(svg.matches(r#"font-size="26""#).count(), 2);
    assert_eq!(browser.press("PNG").output, svg);

    browser.press("Black and white").press("Names, event and date").press("Close");
    let svg = &browser.press("Share").press("Diagram").press("SVG").output;
    assert!(!svg.contains("Ann") && !svg.contains("#2f875d"));
}

#[test]
fn the_printed_game_has_every_move_note_and_variation_in_order() {
    let mut browser = Browser::open("");
    browser.paste(ANNOTATED).press("Share").press("Print").reload();
    let passages = texts(&browser, "passage").join("|").replace('\u{a0}', "");
    assert_eq!(
        passages,
        "Moves 1–5Ann <b> – BoCupOpening: TigerRound 1|\
         After 3.c31.f5 2.d6(2.f6 Diagonal 3.e6 (3.d3) 4.f4)3.c3The Tiger|4.d3 5.c4"
    );
    assert_eq!(browser.with_class("diagram").len(), 2);
    assert_eq!(browser.press("A diagram at each note").reload().with_class("diagram").len(), 1);
}

#[test]
fn stable_discs_and_move_numbers_are_shown_on_request() {
    let mut browser = Browser::open("moves=d3c3b3b2f5a3a1");
    assert!(browser.squares_with("stable").is_empty());
    browser.press("View").press("Stable discs").press("Move numbers").reload();
    assert_eq!(browser.shows("Stable discs: Black 1, White 0").squares_with("stable"), ["a1"]);
    assert_eq!(texts(&browser, "move-number"), ["7", "4", "6", "3", "2", "1", "5"]);
    assert!(browser.press("Previous").squares_with("stable").is_empty());
}
