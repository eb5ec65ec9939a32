//! The course, and the puzzles that follow from it.

use crate::browser::Browser;
use crate::person::text_of;
use crossflip_coach::Theme;
use std::collections::HashSet;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

fn shown_answer(browser: &mut Browser) -> Option<String> {
    browser.press("Show me").wait().squares_with("hinted").pop()
}

/// Solves the task on the board with help, and returns the moves.
fn solve_with_help(browser: &mut Browser) -> Vec<String> {
    let mut moves = Vec::new();
    while browser.wait().offers("Show me") {
        moves.extend(shown_answer(browser).inspect(|square| _ = browser.press(square)));
    }
    moves
}

/// Goes through the demonstration and the practice.
fn reach_the_test(browser: &mut Browser) {
    while !browser.wait().text().contains("Test: 1 of 3") {
        match browser.offers("Next") {
            true => browser.press("Next"),
            false => shown_answer(browser).map(|square| browser.press(&square)).unwrap(),
        };
    }
}

fn finish_lesson(browser: &mut Browser) {
    reach_the_test(browser);
    for _ in 0..3 {
        assert!(!browser.wait().offers("Next"));
        solve_with_help(browser);
        browser.press("Next");
    }
    browser.shows("Lesson done");
}

fn suggestion(browser: &Browser) -> String {
    text_of(browser.copy("view=learn&game=othello").with_class("suggested")[0])
}

fn let_pass(browser: &mut Browser, millis: u64) {
    browser.profile.ticks.set(browser.profile.ticks.get() + millis);
}

#[test]
fn the_first_lesson_is_offered_once_and_the_board_is_playable_meanwhile() {
    let mut browser = Browser::open("");
    assert!(browser.offers("First lesson") && !browser.tab("").offers("First lesson"));
    assert!(!browser.play("f5").offers("First lesson") && browser.pieces() == 5);
    assert!(!Browser::open("p2=hard").offers("First lesson"));
    Browser::open("").press("First lesson").shows("You play the black discs");
}

#[test]
fn every_course_can_be_gone_through_and_each_lesson_ends_with_an_opponent() {
    for (game, count) in
        [("othello", 16), ("tictactoe", 3), ("othello6", 1), ("anti", 1), ("cube", 1)]
    {
        let mut browser = Browser::open(&format!("view=lesson&game={game}"));
        for number in 1..=count {
            finish_lesson(&mut browser);
            assert_eq!(browser.shows("Try it against ").offers("Next lesson"), number < count);
            if number < count {
                browser.press("Next lesson");
            }
        }
        browser
            .follow(&format!("view=learn&game={game}"))
            .shows(&format!("{count} of {count} done"));
    }
}

#[test]
fn a_variants_task_says_why_its_answer_is_right() {
    for (name, done, praise) in [
        ("othello6", 0, "It doesn’t give White a corner."),
        ("anti", 0, "It keeps you out of the corner."),
        ("anti", 1, "It leaves White nothing to play but a corner."),
        ("cube", 0, "O has to block, and then you can make a fork."),
    ] {
        let mut browser = Browser::open(&format!("view=lesson&name={name}&done={done}"));
        solve_with_help(&mut browser);
        let status = text_of(browser.shows("Right!").with_class("status")[0]);
        assert!(status.contains(praise), "{name}: {status}");
    }
}

#[test]
fn learn_suggests_a_lesson_then_trying_it_then_the_next() {
    let mut browser = Browser::open("view=lesson&name=trap");
    assert!(suggestion(&browser).contains("Trap a disc"));
    for _ in 0..3 {
        finish_lesson(&mut browser);
        browser.press("Next lesson");
    }
    assert!(suggestion(&browser).contains("Play Chick"));
    browser.menu("Learn > Play Chick").shows("ChickComputer").play_to_the_end();
    assert!(suggestion(&browser).contains("Corners"));
    let_pass(&mut browser, DAY_MS);
    assert!(suggestion(&browser).contains("3 puzzles to try again"));
}

#[test]
fn a_wrong_try_is_explained_and_refuted_on_the_board_which_then_comes_back() {
    let mut browser = Browser::open("view=lesson&name=edge&done=0");
    let (board, pieces) = (browser.board(), browser.pieces());
    let answer = shown_answer(&mut browser.copy(browser.fragment())).unwrap();
    let wrong =
        browser.squares_with("playable").into_iter().find(|square| *square != answer).unwrap();
    browser.play(&wrong).finish_job(0);
    assert_eq!(browser.shows(&format!("Not {wrong}")).pieces(), pieces + 1);
    let (mut most, mut has_marked) = (0, false);
    while browser.tick() {
        most = most.max(browser.pieces());
        has_marked |= !browser.with_class("concerned").is_empty();
    }
    assert!(most >= pieces + 2 && has_marked, "{most} discs");
    assert_eq!(browser.board(), board);

    // A tap ends the refutation, and is not taken for a move. A double tap is one tap.
    browser.play(&wrong).finish_job(0);
    assert_eq!(browser.play(&wrong).pieces(), pieces + 1);
    assert_eq!(browser.play(&answer).board(), board);
    browser.play(&answer).shows("Right!");
}

#[test]
fn the_squares_that_a_reason_speaks_of_stay_marked() {
    let mut browser = Browser::open("view=lesson&name=mobility&done=0");
    let answer = shown_answer(&mut browser.copy(browser.fragment())).unwrap();
    let wrong =
        browser.squares_with("playable").into_iter().find(|square| *square != answer).unwrap();
    assert!(!browser.play(&wrong).wait().shows("safe move").squares_with("concerned").is_empty());
}

#[test]
fn every_puzzle_of_a_theme_says_why_its_answer_is_right() {
    for theme in Theme::OTHELLO {
        let mut browser = Browser::open(&format!("view=puzzles&set={}", theme.name()));
        while !browser.wait().text().contains("all of these for now") {
            let answer = shown_answer(&mut browser.copy(browser.fragment())).unwrap();
            let detail = text_of(browser.play(&answer).shows("Right!").with_class("detail")[0]);
            assert!(!detail.is_empty(), "{}", browser.fragment());
            browser.press("Next");
        }
    }
}

#[test]
fn counting_takes_one_number_and_then_plays_the_moves() {
    let mut browser = Browser::open("view=puzzles&set=counting");
    let numbers =
        browser.wait().with_class("segments")[0].children.iter().map(text_of).collect::<Vec<_>>();
    assert!(browser.with_class("ghost").len() >= 3);
    let right =
        numbers.iter().find(|number| browser.press(number).text().contains("ends with")).unwrap();
    let own = if browser.text().contains("Black ends") { 'X' } else { 'O' };
    assert_eq!(browser.wait().board().matches(own).count().to_string(), *right);
}

#[test]
fn a_miss_in_a_lesson_returns_at_growing_intervals() {
    let mut browser = Browser::open("view=lesson&name=wall&done=0");
    let board = browser.board();
    let answer = solve_with_help(&mut browser).remove(0);
    for (too_soon, enough) in [(0, DAY_MS / 12), (DAY_MS / 2, DAY_MS), (2 * DAY_MS, 2 * DAY_MS)] {
        let_pass(&mut browser, too_soon);
        assert_ne!(browser.follow("view=puzzles&set=due").wait().board(), board);
        let_pass(&mut browser, enough);
        assert_eq!(browser.follow("view=puzzles&set=due").wait().board(), board);
        browser.play(&answer).shows("Right!").shows("1 solved · 1 to try again");
    }
}

#[test]
fn no_solved_puzzle_comes_round_as_new() {
    for link in ["game=tictactoe&set=hard", "set=wedge"] {
        let (mut browser, mut seen) =
            (Browser::open(&format!("view=puzzles&{link}")), HashSet::new());
        while !browser.wait().text().contains("all of these for now") {
            assert!(seen.insert(browser.board()), "{link}");
            for square in solve_with_help(&mut browser.copy(browser.fragment())) {
                browser.play(&square).wait();
            }
            browser.press("Next").reload();
        }
        assert!(seen.len() >= 3, "{link}: {}", seen.len());
    }
}

#[test]
fn a_game_gives_one_puzzle() {
    let mut browser = Browser::open("game=tictactoe&p1=human&p2=human");
    browser.play("a1a2b1b2c1").menu("Learn > Puzzles > From my games").wait();
    for square in solve_with_help(&mut browser.copy(browser.fragment())) {
        browser.play(&square).wait();
    }
    browser.press("Next").wait().shows("No puzzles from your games");
}

#[test]
fn the_old_link_to_the_rules_opens_the_lessons() {
    Browser::open("view=rules&game=tictactoe").shows("Three in a row");
    Browser::open("view=lesson&name=chess").shows("cannot be “chess”");
}
