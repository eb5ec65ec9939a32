use crate::browser::Browser;
use crate::person::text_of;
use crate::until_pass;
use crossflip_app::{Event, Focus};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::SquareWeights;
use crossflip_core::{Game, Othello, Side};

/// O's `b1` loses by force, and O later fails to block.
const BLUNDERED: &str = "game=tictactoe&moves=a1b1b2c3a3c1a2";
/// White's `b2` is in no book.
const OUT_OF_BOOK: &str = "d3c3b3b2b1a1c4";

fn solve(browser: &mut Browser, mut answer: impl FnMut(&mut Browser) -> String) {
    while browser.wait().state() != "over" {
        let square = answer(browser);
        browser.play(&square);
    }
}

fn shown_answer(browser: &mut Browser) -> String {
    browser.press("Show me").wait().squares_with("hinted").remove(0)
}

#[test]
fn analysis_scores_every_legal_move_and_stops_in_a_hidden_tab() {
    let mut browser = Browser::open("view=study&moves=f5d6");
    browser.press("Analyse").send(Event::VisibilityChanged { visible: false });
    assert!(browser.jobs.is_empty());
    browser.send(Event::VisibilityChanged { visible: true });
    assert_eq!(
        browser.wait().shows("Black: about").squares_with("estimate"),
        browser.squares_with("playable")
    );
    assert!(browser.press("Previous").squares_with("score").is_empty());

    Browser::open("view=study&moves=a1b1")
        .press("Analyse")
        .wait()
        .shows("X: Win in 5")
        .shows("Draw in 7");
}

#[test]
fn analysis_shares_the_moves_among_workers_that_outlast_a_step() {
    let mut browser = Browser::open(&format!("view=study&analyse=on&moves={OUT_OF_BOOK}"));
    let jobs =
        |browser: &Browser| browser.jobs.iter().map(|job| (job.worker, job.id)).collect::<Vec<_>>();
    let first = jobs(&browser);
    assert_eq!(first.iter().map(|job| job.0).collect::<Vec<_>>(), [1, 2]);
    assert_ne!(browser.jobs[0].message, browser.jobs[1].message);
    // A terminated worker would have lost its job, and what these find is not for the new position.
    assert_eq!(jobs(browser.press("Previous")), first);
    assert_eq!(browser.wait().squares_with("estimate"), browser.squares_with("playable"));
}

#[test]
fn analysis_still_tells_of_a_pass_and_of_a_refused_tap() {
    let mut browser = Browser::open("view=study&analyse=on&moves=d3c3b3b2f5a3a1c1");
    browser.shows("Black has no move").wait().shows("White: ").shows("Black has no move");
    browser
        .follow("view=study&analyse=on&moves=f5")
        .wait()
        .play("a1")
        .shows("a1 wouldn’t flip any discs");
}

#[test]
fn scores_that_were_found_come_back_at_once() {
    let mut browser = Browser::open(&format!("view=study&analyse=on&moves={OUT_OF_BOOK}"));
    let scores = |browser: &Browser| {
        browser.with_class("score").into_iter().map(text_of).collect::<Vec<_>>()
    };
    let found = scores(browser.wait());
    assert!(!found.is_empty() && scores(browser.press("Previous").wait()) != found);
    assert_eq!(scores(browser.press("Next")), found);
    assert!(browser.jobs.is_empty() && browser.said().contains("Best line"));
    assert_eq!(scores(browser.press("Review").press("Back")), found);
}

#[test]
fn analysis_review_and_retry_say_what_comes_from_the_book() {
    let mut browser = Browser::open("view=study&analyse=on&moves=f5");
    assert_eq!(browser.wait().shows("Opening book").squares_with("book"), ["f4", "d6", "f6"]);
    browser.follow(&format!("view=study&analyse=on&moves={OUT_OF_BOOK}"));
    assert!(browser.wait().shows("Depth").with_class("book").is_empty());

    // The X-square is far too bad for the book.
    browser
        .follow("view=review&moves=f5f6e6f4g7")
        .wait()
        .keys("Home ArrowRight ArrowRight", Focus::Graph);
    browser.shows("White played f6").shows("(book ").reload().wait().shows("(book ");
    browser.keys("End", Focus::Graph).shows("Best line (book ").shows("(about ");
    browser.press("Retry as Black").play("g7").wait().shows("The opening book has a better move");
    let answer = shown_answer(&mut browser);
    browser.play(&answer).shows("The opening book has no clearly better");
}

#[test]
fn a_review_fills_in_on_several_workers_and_can_be_stopped_and_left() {
    let mut browser = Browser::open(BLUNDERED);
    assert_eq!(browser.press("Review").jobs.len(), 2);
    browser.finish_job(1);
    assert!(browser.shows("1 of 7 moves").press("Stop").jobs.is_empty());
    assert!(browser.press("Resume").press("Back").jobs.is_empty());
    browser.press("Review").shows("1 of 7 moves").wait().shows("turning point was move 2, b1");
    let said = browser.keys("Home k", Focus::Graph).said();
    assert!(said.starts_with("Move 2: O played b1Blunder.This allows a fork"), "{said}");
    assert_eq!(
        (browser.squares_with("played"), browser.squares_with("hinted")),
        (vec!["b1".into()], vec!["b2".into()])
    );
}

#[test]
fn a_retry_hides_the_answer_and_accepts_any_equally_good_move() {
    for good in ["a1", "c3"] {
        let mut browser = Browser::open("view=study&game=tictactoe&moves=b2b1");
        browser.press("Review").wait().press("Retry as O").shows("Find a better move for O");
        assert!(browser.with_class("mark").is_empty() && !browser.text().contains("Best line"));
        browser.play("a2").wait().shows("Not a2").play(good).wait().shows("Right!");
        browser.press("Next").shows("You found 0 of 1").press("Done").shows("Review");
    }
}

#[test]
fn a_puzzle_is_played_out_and_a_missed_one_comes_back() {
    let mut browser = Browser::open("");
    let puzzle = browser.menu("Learn > Puzzles").wait().shows("to play and win").board();
    let mut answers = Vec::new();
    solve(&mut browser, |browser| {
        answers.push(shown_answer(browser));
        answers.last().unwrap().clone()
    });
    browser.shows("another try at this puzzle").shows("1 to try again");

    browser.press("Next").reload();
    for _ in 0..2 {
        assert_ne!(browser.wait().board(), puzzle);
        browser.press("Show me").press("Skip");
    }
    assert_eq!(browser.board(), puzzle);
    solve(&mut browser, |_| answers.remove(0));
    browser.shows("Solved!").shows("1 solved · 3 to try again");
    assert_eq!(browser.menu("Play").pieces(), 4);
}

#[test]
fn every_other_first_move_of_a_puzzle_is_refused() {
    let mut browser = Browser::open("");
    let answer = shown_answer(browser.menu("Learn > Puzzles").wait());
    for square in browser.squares_with("playable").into_iter().filter(|square| *square != answer) {
        browser.play(&square).wait().shows(&format!("Not {square}"));
    }
}

#[test]
fn puzzles_come_from_own_games_until_there_are_none() {
    let mut browser = Browser::open("game=tictactoe&p1=human&p2=human");
    browser
        .menu("Learn > Puzzles")
        .press("From my games")
        .wait()
        .shows("No puzzles from your games")
        .menu("Play");
    browser
        .play("a1a2b1b2c1")
        .menu("Learn > Puzzles > From my games")
        .wait()
        .shows("to play and win");
    assert!(["XX-O-----", "XX-OO----"].contains(&browser.board().as_str()), "{}", browser.board());
    assert!((0..5).any(|_| browser.press("Skip").wait().text().contains("No puzzles")));
}

#[test]
fn the_tree_is_the_cores_own_search() {
    let position = Othello::START.play("f5".parse().unwrap()).unwrap();
    let mut browser = Browser::open("p1=human&p2=human");
    browser.play("f5").menu("Learn > How it thinks > 3").wait().press("First");
    let counts = [true, false].map(|pruning| {
        let mut search = Minimax::new(SquareWeights).pruning(pruning);
        (search.search(&position, 3).best.unwrap(), search.nodes())
    });
    browser.shows(&format!("Positions: {}", counts[0].1));
    assert!(!browser.press("Skip to the next cut").shows("Cut: ").with_class("cut").is_empty());
    browser.press("Start").wait().shows(&format!("White plays {}", counts[0].0));

    browser
        .press("Alpha-beta pruning")
        .wait()
        .press("First")
        .shows(&format!("Step 0 of {}", 2 * (counts[1].1 - 1) + 1));
    assert!(browser.control("Skip to the next cut").action.is_none());
    assert_eq!(browser.press("Player").press("Try moves").play("d6").menu("Play").pieces(), 5);
}

#[test]
fn the_heat_map_shows_the_line_weights() {
    let mut browser = Browser::open("p1=human&p2=human&moves=a1b2b1");
    let weights: Vec<_> = browser
        .menu("Learn > How it thinks > Player > Medium")
        .with_class("heat")
        .into_iter()
        .map(text_of)
        .collect();
    assert_eq!(weights, ["+1008", "+15", "+8", "+18", "+3", "+6"]);
}

#[test]
fn a_review_hands_its_position_to_analysis() {
    let mut browser = Browser::open(&format!("view=study&{BLUNDERED}"));
    browser.press("Review").wait().press("4 c3").shows("Move 4: O played c3").press("Next");
    assert_eq!(browser.keys("i", Focus::Elsewhere).wait().pieces(), 4);
    let said = browser.keys("m", Focus::Elsewhere).said();
    assert!(said.contains("a3 (Win in 3)"), "{said}");
}

const WITH_MANY_MISTAKES: &str =
    "moves=d3e3f3c3e6f4c5e7g5c6f6b5f5g6f7g3a5g8d6h6b2b4g2g1f2e2d2d1f1a4c2b3d7d8h7a6g4h5c8b1g7";

#[test]
fn a_retry_waits_for_the_whole_review_and_accepts_every_move_that_it_shows() {
    let mut browser = Browser::open(&format!("view=review&{WITH_MANY_MISTAKES}"));
    browser.finish_job(0);
    assert!(browser.with_class("mark").is_empty() && !browser.text().contains("Best line"));
    browser.press("Retry as Black").shows("Looking for mistakes").wait();
    let total: usize = text_of(browser.with_class("note")[0])[5..].parse().unwrap();
    assert!(total > 2);
    for _ in 0..total {
        let answer = shown_answer(&mut browser);
        browser.play(&answer).wait().shows("Right!").press("Next");
    }
    browser.shows(&format!("You found 0 of {total}"));
}

#[test]
fn next_pressed_twice_goes_on_by_one() {
    let mut browser = Browser::open(&format!("view=retry&{WITH_MANY_MISTAKES}"));
    let answer = shown_answer(browser.wait());
    let next = browser.play(&answer).wait().control("Next").action.clone().unwrap();
    browser.send(Event::Pressed(next.clone()));
    browser.send(Event::Pressed(next));
    assert!(text_of(browser.with_class("note")[0]).starts_with("2 of "));
}

#[test]
fn an_illegal_tap_in_an_exercise_is_explained_in_view() {
    let mut browser = Browser::open("view=retry&game=tictactoe&moves=b2b1&side=second");
    browser.wait().play("b2");
    assert!(text_of(browser.with_class("status")[0]).contains("b2 is taken."));
}

#[test]
fn the_lesson_goes_on_past_a_forced_pass() {
    let game = until_pass(Side::First);
    let mut browser = Browser::open(&format!("view=lab&tab=weights&moves={}", game.transcript()));
    let pieces = browser.press("Try moves").pieces();
    assert_eq!(browser.press_class("playable", 0).pieces(), pieces + 1);
}
