//! The named openings, the repertoire and its trainer.

use crate::browser::Browser;
use crate::person::text_of;
use std::collections::BTreeSet;

pub const AS_BLACK: &str = "I play this line as Black";
pub const AS_WHITE: &str = "I play this line as White";

fn mark<'a>(browser: &'a mut Browser, moves: &str, colour: &str) -> &'a mut Browser {
    browser.follow(&format!("moves={moves}")).wait().press("Repertoire").press(colour);
    browser.press("Done").wait()
}

pub fn with_lines(colour: &str, lines: &[&str]) -> Browser {
    let mut browser = Browser::open("");
    lines.iter().for_each(|line| _ = mark(&mut browser, line, colour));
    browser
}

fn branches(browser: &mut Browser) -> Vec<String> {
    let rows = browser.wait().with_class("branch").into_iter();
    rows.map(|row| text_of(&row.children[2].children[0])).collect()
}

fn last_move(browser: &mut Browser) -> String {
    browser.wait().squares_with("last").remove(0)
}

/// Plays each move, and waits for the answer.
fn train<'a>(browser: &'a mut Browser, moves: &[&str]) -> &'a mut Browser {
    moves.iter().for_each(|square| _ = browser.wait().play(square));
    browser.wait()
}

#[test]
fn the_tree_opens_along_the_way_to_the_chosen_opening_and_holds_them_all() {
    let mut browser = Browser::open("view=openings&name=mouse");
    assert_eq!(branches(&mut browser), ["Perpendicular", "Diagonal", "Parallel", "Mouse"]);
    assert_eq!(browser.shows("Best replies: ").pieces(), 9);
    let mut seen = BTreeSet::new();
    while let Some(row) = branches(&mut browser).iter().position(|name| !seen.contains(name)) {
        seen.insert(branches(&mut browser).remove(row));
        assert!(!browser.press_class("branch", row).with_class("score").is_empty());
    }
    assert_eq!(seen.len(), crossflip_records::named_openings().count());
    Browser::open("view=openings&name=Zebra").shows("cannot be “Zebra”");
}

#[test]
fn reset_returns_to_the_chosen_opening_until_the_usual_start_is_asked_for() {
    let mut browser = Browser::open("view=openings&name=Tiger");
    let tiger = browser.wait().board();
    browser.press("Play").press("Rabbit").press("White").press("Start").wait();
    assert_eq!(browser.shows("Rabbit").shows("New games start from Tiger").board(), tiger);
    assert!(browser.my_games().is_empty() && !browser.offers("Undo"));
    assert_eq!(browser.play("f4").wait().reload().wait().press("Reset").wait().board(), tiger);
    assert_eq!(browser.press("Take it back").pieces(), 11);
    assert_eq!(browser.press("Reset").press("Hard").press("Reset").wait().board(), tiger);
    assert_eq!(browser.press("Starting position").wait().press("Reset").wait().pieces(), 5);
}

#[test]
fn the_players_sheet_and_a_challenge_leave_the_chosen_opening() {
    for is_by_sheet in [true, false] {
        let mut browser = Browser::open("view=openings&name=Diagonal");
        assert_eq!(browser.wait().press("Play").press("Start").wait().pieces(), 6);
        match is_by_sheet {
            true => browser.press("More").press("Start from the chosen opening").press("Done"),
            false => {
                browser.follow("view=lesson&name=corner&done=3").wait().press_class("primary", 0)
            }
        };
        assert_eq!(browser.wait().press("Reset").wait().pieces(), 4);
    }
}

#[test]
fn lines_are_kept_by_colour_and_removing_one_can_be_taken_back() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3", "f5f6e6"]);
    browser.follow("view=openings&name=Tiger").wait().press("Repertoire").press(AS_WHITE);
    browser.press("All my lines").wait().shows("1 line · 0 to practise").shows("f5 d6 c3 d3 c4");
    browser
        .reload()
        .wait()
        .press("Black")
        .shows("2 lines")
        .press("Remove the line")
        .shows("1 line");
    browser.press("Take it back").shows("2 lines");
    // Its mirror image is the same line.
    mark(&mut browser, "e6f4c3", AS_BLACK)
        .follow("view=repertoire&as=first")
        .wait()
        .shows("1 line");
    assert!(!browser.follow("moves=f5").wait().press("Repertoire").offers(AS_WHITE));
}

#[test]
fn another_tab_hears_of_a_line_and_a_backup_brings_back_one_that_was_removed() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3"]);
    let mut other = browser.tab("view=repertoire");
    other.wait().shows("1 line");
    mark(&mut browser, "f5f6e6", AS_BLACK);
    other.hear().wait().shows("2 lines");
    let backup = browser.menu("Games > Backup > Save a backup").wait().output.clone();
    other.press("Remove the line").wait().shows("1 line");
    for browser in [&mut other, &mut Browser::open("")] {
        browser.drop_file(backup.clone()).follow("view=repertoire").wait().shows("2 lines");
    }
}

#[test]
fn the_trainer_accepts_any_mirror_image_and_prefers_the_books_moves() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3", "f5f4e3"]);
    browser.follow("view=trainer");
    assert!(["c5", "e3"].contains(&&*last_move(train(&mut browser, &["d3"]))));
    let mut replies = Vec::new();
    for _ in 0..40 {
        replies.push(last_move(train(browser.follow("view=trainer"), &["f5"])));
        browser.follow("");
    }
    let count = |square| replies.iter().filter(|reply| *reply == square).count();
    assert!(count("d6") >= 30 && count("d6") + count("f4") == 40, "{replies:?}");
}

#[test]
fn a_missed_line_returns_before_the_others_and_a_reload_does_not_undo_the_miss() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3", "f5f4e3"]);
    browser.follow("view=trainer&moves=f5f4").wait().play("d3").shows("Not d3");
    browser.reload().wait().press("Show me").shows("Your repertoire has e3");
    browser.play("e3").shows("another try at it soon");
    browser.follow("view=trainer&moves=f5d6").wait().play("c3").shows("That is the whole line");

    browser
        .follow("view=learn")
        .wait()
        .shows("1 line is ready")
        .press("Openings")
        .shows("1 to practise");
    browser.press("Train").wait().shows("practise this line again");
    assert_eq!(last_move(train(&mut browser, &["f5"])), "f4");
    browser.play("e3").wait().press("Back").shows("2 lines · 0 to practise");
}

#[test]
fn another_prepared_move_is_no_miss() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3", "f5d6c5"]);
    browser.follow("view=trainer&moves=f5d6").wait().press("Show me").play("c5");
    browser
        .shows("c5 is in your repertoire too")
        .play("c3")
        .follow("view=repertoire")
        .wait()
        .shows("Missed")
        .shows("New");
}

#[test]
fn the_trainer_plays_as_the_chosen_player_and_shows_each_gap_once() {
    let game = |black: &str, white: &str, moves: &str| {
        format!("[Black \"{black}\"]\n[White \"{white}\"]\n\n{moves}\n\n")
    };
    let file =
        [game("a", "rival", "f5f4"), game("a", "odd", "f5f6"), game("rival", "b", "f5d6")].concat();
    let mut browser = with_lines(AS_BLACK, &["f5d6c3", "f5f4e3"]);
    browser.drop_file(file).press("Import as a collection").wait().press("Import").wait();
    browser.follow("view=trainer").wait().press("Collection").type_in("player", "rival");
    for _ in 0..5 {
        train(&mut browser, &["f5"]).shows("f4 was played in 1 of 1 game").play("e3").press("Next");
    }
    browser.follow("view=repertoire").wait().press("Train").wait().shows("1 game as White");
    browser.type_in("player", "rivel").wait().shows("That player has no games as White");
    train(browser.type_in("player", "odd"), &["f5"]).shows("You have no answer to f6 yet");
    train(browser.press("Next"), &["f5"]).shows("comes from the opening book");
}

#[test]
fn a_review_says_where_the_game_left_the_repertoire() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3d3c4"]);
    for (game, expected) in [
        ("f5f6e6", "Your repertoire for Black has no answer to move 2, f6"),
        ("f5d6c3d3c4f4", "Your repertoire for Black ends before move 6, f4"),
        ("e6f4e3d6", "Black left your repertoire at move 3, e3"),
    ] {
        assert!(
            browser.follow(&format!("view=review&moves={game}")).wait().offers(expected),
            "{game}"
        );
    }
    assert!(!browser.text().contains("c3"));
    browser.press("Black left your repertoire at move 3, e3").shows("Your repertoire has c3 here.");
}

#[test]
fn every_line_comes_up_once_before_any_comes_again() {
    let mut browser = with_lines(AS_BLACK, &["f5d6c3", "f5f4e3"]);
    browser.follow("view=trainer&moves=f5d6").wait().play("c3").press("Next");
    assert_eq!(last_move(train(&mut browser, &["f5"])), "f4");
}

#[test]
fn a_reply_on_the_board_leads_to_its_opening_or_to_the_explorer_where_it_can_be_marked() {
    let mut browser = Browser::open("view=openings&name=Tiger");
    browser.wait().play("b3").wait().shows("Aubrey · Black to move");
    browser.press_class("playable", 0).wait().shows("Explorer").press("Repertoire").press(AS_BLACK);
    browser.press("All my lines").wait().shows("1 line");
}

#[test]
fn openings_are_found_by_name_or_by_moves() {
    let mut browser = Browser::open("view=openings");
    for (search, name) in
        [("tiger", "Tiger"), ("ROSE bill", "Rose-Bill"), ("c4 e3 f6 e6 f5", "Tiger")]
    {
        browser.type_in("search", search).reload().shows(&format!("{name} · "));
        assert!((1..20).contains(&browser.with_class("branch").len()), "{search}");
    }
    assert!(browser.type_in("search", "zzz").shows("No opening").with_class("branch").is_empty());
    assert!(!browser.type_in("search", "").attributes("aria-level").is_empty());
}
