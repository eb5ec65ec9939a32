//! Resigning against the computer, a friend and a friend by link, and taking that back.

use crate::browser::Browser;
use crate::by_link::{exchange, send};
use crate::profile::Profile;
use std::rc::Rc;

fn resign(browser: &mut Browser) -> &mut Browser {
    browser.open_players().press_action("resign")
}

fn against_easy() -> Browser {
    let mut browser = Browser::open("p2=easy&seed=1");
    browser.play("f5").wait();
    browser
}

#[test]
fn a_resignation_is_a_loss_everywhere_and_offers_the_coach() {
    let mut browser = against_easy();
    assert!(!browser.attributes("data-action").contains(&"resign"));
    resign(&mut browser).shows("Easy wins").shows("You resigned · Rating ");
    assert!(browser.offers("Coach") && browser.with_class("playable").is_empty());
    assert_eq!(browser.reload().shows("You resigned").state(), "over");
    assert_eq!(browser.attributes("data-tally"), ["0-0-1"]);
    assert_eq!(browser.statistics(0), [1, 0, 1, 0, 0]);
    assert!(browser.my_games()[0].contains("You lost by resignation"));
    for format in ["PGN", "GGF", "SGF"] {
        let record = browser.export(format);
        let mut other = Browser::open("");
        other.drop_file(record.clone());
        assert!(other.my_games()[0].contains("Black resigned"), "{record}");
    }
}

#[test]
fn the_menu_offers_it_in_play_alone() {
    let mut browser = against_easy();
    assert!(!browser.menu("Games").press("Menu").offers("Resign"));
    assert_eq!(browser.press("Play").menu("Resign").shows("You resigned").state(), "over");
}

#[test]
fn only_a_game_under_way_can_be_resigned() {
    let can_resign = |browser: &mut Browser| {
        browser.open_players().attributes("data-action").contains(&"resign")
    };
    assert!(!can_resign(&mut Browser::open("")));
    assert!(!can_resign(resign(&mut against_easy())));
    assert!(!can_resign(against_easy().play_to_the_end().press("Undo")));
}

#[test]
fn a_resignation_that_is_taken_back_leaves_no_trace_in_any_tab_or_backup() {
    for button in ["Undo", "Take it back"] {
        let mut browser = against_easy();
        let board = resign(&mut browser).board();
        let mut other = browser.tab("");
        let backup =
            browser.copy("view=backup").wait().press("Save a backup").wait().output.clone();
        assert_eq!(other.state(), "over");

        assert_eq!(browser.press(button).shows("Your turn").board(), board);
        assert_eq!((other.hear().state(), browser.hear().state()), ("human", "human"));
        browser.drop_file(backup).follow("").wait();
        assert_eq!(browser.reload().attributes("data-tally"), ["0-0-0"]);
        assert_eq!((browser.state(), browser.statistics(0)), ("human", [0; 5]));

        let has_won = browser.play_to_the_end().shows("Rating ").text().contains("You win!");
        assert_eq!(browser.statistics(0), [1, has_won.into(), (!has_won).into(), 0, 0]);
        assert!(!browser.my_games()[0].contains("resignation"));
    }
}

#[test]
fn resigning_again_counts_once() {
    let mut browser = against_easy();
    resign(resign(&mut browser).press("Undo"));
    assert_eq!(browser.reload().state(), "over");
    assert_eq!(browser.statistics(0), [1, 0, 1, 0, 0]);
}

#[test]
fn after_a_visit_to_the_coach_the_resignation_stands() {
    let mut browser = against_easy();
    resign(&mut browser).press("Coach").wait().press("Back");
    assert!(!browser.offers("Take it back"));
    browser.press("Undo").shows("just for practice").play_to_the_end().shows("Variation");
    assert_eq!(browser.statistics(0), [1, 0, 1, 0, 0]);
}

#[test]
fn of_two_friends_the_one_to_move_resigns_and_the_clock_stops() {
    let mut browser = Browser::open("p1=human&p2=human&clock=5");
    browser
        .play("f5")
        .open_players()
        .press("White resigns")
        .shows("Black wins")
        .shows("White resigned");
    assert_eq!((browser.running_clock(), browser.attributes("data-tally")), (None, vec!["1-0-0"]));
    assert_eq!(browser.press("Take it back").running_clock(), Some("second"));
}

#[test]
fn a_resignation_travels_by_link_and_is_final_once_that_is_made() {
    let (mut ann, mut bo) = exchange("Black", "f5d6");
    resign(resign(&mut ann).press("Take it back"));
    let link = send(&mut ann);
    assert!(!ann.offers("Take it back") && ann.press("Undo").with_class("playable").is_empty());
    bo.follow(&link.replace("&resigned=first", "")).wait().shows("could not be opened");
    assert!(bo.follow(&link).said().contains("You win!"), "{}", bo.said());
    assert_eq!(bo.with_class("celebration").len(), 1);
    bo.reload().shows("You win!").shows("Ann resigned");
    assert_eq!(bo.attributes("data-tally"), ["1-0-0"]);
}

#[test]
fn a_resignation_comes_before_a_move_or_a_resignation_that_crossed_it() {
    for does_bo_resign in [false, true] {
        let (mut ann, mut bo) = exchange("Black", "f5");
        let from_ann = send(resign(&mut ann));
        bo.play("d6");
        let from_bo = send(if does_bo_resign { resign(&mut bo) } else { &mut bo });
        ann.follow(&from_bo).wait().reload().shows("You resigned");
        bo.follow(&from_ann).wait().reload().shows("You win!");
        assert_eq!((ann.kept_lines(), bo.kept_lines()), (vec!["f5".into()], vec!["f5".into()]));
    }
}

#[test]
fn taking_a_resignation_back_does_not_remove_a_result_from_another_device() {
    let save = |browser: &Browser| {
        browser.copy("view=backup").press("Save a backup").wait().output.clone()
    };
    let mut here = against_easy();
    let mut there = Browser::start(Rc::new(Profile::clone(&here.profile)), "");
    let counts = there.play_to_the_end().statistics(0);
    resign(&mut here).press("Take it back");
    let (from_here, from_there) = (save(&here), save(&there));
    assert_eq!(here.drop_file(from_there).statistics(0), counts);
    assert_eq!(there.drop_file(from_here).statistics(0), counts);
}

#[test]
fn a_resignation_is_against_the_level_that_has_moved() {
    let mut browser = against_easy();
    browser.open_players().press("Fox").press_action("resign").shows("Easy wins");
    assert_eq!(browser.attributes("data-tally"), ["0-0-1"]);

    let mut browser = against_easy();
    browser.press("Medium").press_class("playable", 0).wait();
    resign(&mut browser).shows("Medium wins").shows("Counts as a game against Easy");
}
