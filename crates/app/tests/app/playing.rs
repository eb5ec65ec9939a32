use crate::browser::Browser;
use crate::person::text_of;
use crate::{BEFORE_WIPE_OUT, until_pass};
use crossflip_core::{Move, Side};
use std::collections::BTreeSet;

#[test]
fn the_computer_answers_only_after_both_its_search_and_its_pause() {
    let mut browser = Browser::open("");
    assert_eq!(browser.play("f5").state(), "thinking");
    browser.finish_job(0);
    assert_eq!((browser.state(), browser.pieces()), ("thinking", 5));
    assert_eq!((browser.wait().pieces(), browser.state()), (6, "human"));
    assert_eq!(browser.squares_with("last").len(), 1);
}

#[test]
fn nobody_can_move_for_the_computer() {
    let mut browser = Browser::open("");
    assert_eq!(browser.play("f5d6f6f4").pieces(), 5);
    assert!(browser.control("Pass").action.is_none() && browser.control("Hint").action.is_none());
}

#[test]
fn an_illegal_move_is_explained() {
    let mut browser = Browser::open("");
    browser
        .play("a1")
        .shows("A disc on a1 wouldn’t flip any discs.")
        .play("d4")
        .shows("d4 is taken.");
    assert_eq!(browser.pieces(), 4);
}

#[test]
fn the_result_names_the_winner_for_every_seating() {
    for (seats, headline) in [
        ("p1=human&p2=easy", "You win!"),
        ("p1=hard&p2=human", "Hard wins"),
        ("p1=human&p2=human", "Black wins"),
        ("p1=easy&p2=hard", "Easy wins"),
        ("p1=hard&p2=hard", "Black wins"),
    ] {
        let mut browser = Browser::open(&format!("{seats}&moves={BEFORE_WIPE_OUT}e3"));
        assert_eq!(text_of(browser.with_class("headline")[0]), headline);
        assert_eq!(browser.shows("13–0 · tournament score 64–0").state(), "over");
        assert_eq!(browser.with_class("win").is_empty(), seats == "p1=hard&p2=human");
    }
    Browser::open("p1=easy&p2=human&moves=a1b2b1c1c3a3").shows("You win!");
    Browser::open("p1=human&p2=easy&moves=a1b2b1c1c3a3").shows("Easy wins");
}

#[test]
fn a_ninth_move_can_win_or_draw() {
    let mut win = Browser::open("game=tictactoe&p1=human&p2=human");
    win.play("a1b1c1a2b2c2b3a3c3").shows("X wins");
    assert_eq!(win.squares_with("winning"), ["a1", "b2", "c3"]);
    assert_eq!(win.with_class("strike").len(), 1);

    let mut draw = Browser::open("game=tictactoe&p1=human&p2=human");
    assert_eq!(draw.play("a1b1c1b2a2c2b3a3c3").shows("A draw").with_class("draw").len(), 1);
}

#[test]
fn a_person_passes_by_hand_or_automatically() {
    let link = format!("p1=human&p2=easy&moves={}", until_pass(Side::First).transcript());
    let mut by_hand = Browser::open(&link);
    let pieces = by_hand.wait().shows("You have no move").pieces();
    assert_eq!(by_hand.press("Pass").state(), "thinking");

    let mut automatic = Browser::open(&link);
    automatic.menu("Settings").press("Pass automatically").press("Close");
    assert!(automatic.wait().pieces() > pieces);
}

#[test]
fn the_computers_pass_is_announced_and_undo_reaches_across_it() {
    let mut game = until_pass(Side::Second);
    let last = game.moves().last().unwrap().to_string();
    game.truncate(game.moves().len() - 1);
    let mut browser = Browser::open(&format!("p1=human&p2=easy&moves={}", game.transcript()));
    let before = browser.board();
    let after = browser.play(&last).wait().board();
    assert_eq!(browser.said(), "White had no move and passed.");
    assert_eq!(browser.press("Undo").board(), before);
    assert_eq!((browser.press("Redo").board(), browser.state()), (after, "human"));
}

#[test]
fn undo_skips_a_persons_forced_pass() {
    let mut game = until_pass(Side::First);
    let link = format!("p1=human&p2=easy&moves={}", game.transcript());
    let choice = game.moves()[..game.moves().len() - 1]
        .iter()
        .enumerate()
        .rfind(|(ply, mv)| ply % 2 == 0 && **mv != Move::Pass);
    game.truncate(choice.unwrap().0);
    let mut browser = Browser::open(&link);
    assert_eq!(browser.press("Pass").press("Undo").board(), game.end().to_string()[..64]);
}

#[test]
fn reset_can_be_taken_back_even_after_a_second_one() {
    let mut browser = Browser::open("");
    let board = browser.play("f5").wait().board();
    assert_eq!(browser.press("Reset").pieces(), 4);
    assert_eq!(browser.press("Take it back").board(), board);
    assert_eq!(browser.press("Reset").press("Reset").press("Undo").board(), board);
}

#[test]
fn choosing_white_starts_a_game_that_the_computer_opens() {
    let mut browser = Browser::open("");
    assert_eq!(browser.press("More").press("White").press("Done").wait().pieces(), 5);
    browser.shows("Easy played ");
    assert!(browser.control("Undo").action.is_none());
}

#[test]
fn either_side_can_start_tic_tac_toe() {
    let mut browser = Browser::open("game=tictactoe");
    browser.press("More").press("Opponent").press("Done").shows("The computer starts.");
    assert_eq!(browser.wait().board().replace('-', ""), "O");
    browser.press("More").press("Random").press("Done");
    let starters: BTreeSet<_> =
        (0..20).map(|_| browser.press("Reset").said().contains("You start.")).collect();
    assert_eq!(starters.len(), 2);
}

#[test]
fn auto_mode_takes_over_pauses_steps_and_hands_back() {
    let mut browser = Browser::open("");
    browser.play("f5").wait().press("Auto").shows("Auto mode is playing");
    assert_eq!(browser.press("Pause").wait().shows("Auto mode is paused").pieces(), 6);
    assert_eq!(browser.play("c3c4c5d3e3").pieces(), 6);
    assert_eq!(browser.press("One move").wait().pieces(), 7);
    assert_eq!(browser.press("Auto").wait().shows("Your turn").pieces(), 8);
    assert_eq!(browser.press("Auto").wait().state(), "over");
    assert_eq!(browser.statistics(0), [0; 5]);
}

#[test]
fn auto_games_vary_unless_a_seed_is_given() {
    let mut browser = Browser::open("game=othello&p1=medium&p2=medium&seed=5");
    let first = browser.wait().transcript();
    assert_eq!(browser.tab("game=othello&p1=medium&p2=medium&seed=5").wait().transcript(), first);
    // Mirror images of one game would end with the same score.
    let scores: BTreeSet<_> =
        (0..10).map(|_| browser.press("Play again").wait().board().matches('X').count()).collect();
    assert!(scores.len() >= 6, "{scores:?}");
}

#[test]
fn a_hint_marks_the_winning_move() {
    let mut browser = Browser::open("p1=human&p2=hard&moves=a1a2b1b2");
    assert_eq!(browser.press("Hint").wait().shows("Hint: try c1.").squares_with("hinted"), ["c1"]);
}

#[test]
fn a_balanced_opening_starts_each_game_and_is_not_undone() {
    let mut browser = Browser::open("");
    browser.press("More").press("Start from a random balanced opening").press("Done");
    assert_eq!((browser.play("f5").pieces(), browser.state()), (4, "thinking"));
    let first = browser.wait().board();
    assert_eq!(browser.pieces(), 12);
    assert!(browser.control("Undo").action.is_none());
    assert_ne!(browser.press("Reset").wait().board(), first);
}

#[test]
fn the_winners_discs_come_first() {
    let moves = "c4c5f6d3c6b6d2d6c7e3c3c1a7b4f2f3b2f4g2c8d1e1b5h1g3a1b7h3h2a8b3a3e2g5b8e6f5e7g6d7h5h4c2h6d8e8h7h8g4f7g7b1a2a5a4f8g8g1a6f1";
    for (seats, result) in [("p1=human&p2=easy&", "Easy wins37–27"), ("", "White wins · 37–27")]
    {
        Browser::open(&format!("{seats}moves={moves}")).shows(result);
    }
}

#[test]
fn a_hint_replaces_an_old_refusal() {
    let mut browser = Browser::open("");
    let status = text_of(browser.play("a1").press("Hint").with_class("status")[0]);
    assert!(!status.contains("wouldn’t flip any discs"), "{status}");
}

#[test]
fn a_finished_auto_game_offers_no_pause() {
    let mut browser = Browser::open("p1=easy&p2=easy");
    assert!(browser.offers("Pause") && !browser.wait().offers("Pause"));
}
