//! Ways in which a game could easily be lost.

use crate::browser::Browser;
use crate::{FRIENDS, until_pass};
use crossflip_app::Event;
use crossflip_core::Side;

const LONG_GAME: &str = "d3e3f3c3e6f4c5e7g5c6f6b5f5g6f7g3a5g8d6h6b2b4g2g1f2e2d2d1f1a4c2b3";

/// Every line that a new tab can reach by way of My games.
fn reachable_lines(browser: &Browser) -> Vec<String> {
    let mut lines = Vec::new();
    for row in 0..browser.my_games().len() {
        let mut tab = browser.copy("view=games");
        if !tab.press_class("entry", row).offers("Share") {
            tab.press("Study");
        }
        lines.extend(tab.attributes("data-move").into_iter().map(str::to_owned));
    }
    lines
}

#[track_caller]
fn assert_kept(browser: &Browser, lines: &[&str]) {
    let reachable = reachable_lines(browser);
    for line in lines {
        assert!(reachable.iter().any(|known| known == line), "{line} is not in {reachable:?}");
    }
}

/// Plays a move that the line shown in Study does not have next.
fn branch_at(browser: &mut Browser, plies: usize) -> String {
    let shared = &LONG_GAME[..2 * plies];
    browser.press(&format!("{plies} {}", &shared[shared.len() - 2..])).press("Play from here");
    let mut squares = browser.squares_with("playable").into_iter();
    let square = squares.find(|square| !LONG_GAME[2 * plies..].starts_with(square)).unwrap();
    browser.play(&square);
    format!("{shared}{square}")
}

#[test]
fn reset_keeps_the_game() {
    let mut browser = Browser::open("");
    let othello = browser.play("f5").wait().transcript();
    let tictactoe = browser.press("Reset").press("Tic-tac-toe").play("b2").wait().transcript();
    browser.press("Reset").press("Othello").play("d3").press("Auto");
    (0..9).for_each(|_| _ = browser.tick());
    let watched = browser.transcript();
    browser.press("Reset").reload();
    assert_kept(&browser, &[&othello, &tictactoe, &watched]);
}

#[test]
fn undo_and_play_from_here_keep_every_line() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("d3e3f4c3").press("Undo").press("Undo").play(&LONG_GAME[4..]);
    let branch = branch_at(browser.press("Study"), 20);
    assert_kept(&browser, &["d3e3f4c3", LONG_GAME, &branch]);
    assert_eq!(browser.my_games().len(), 1);
}

#[test]
fn two_branches_of_a_record_are_kept_with_its_names() {
    let mut browser = Browser::open("");
    browser.paste(&format!("[Black \"player1\"]\n[White \"player2\"]\n\n{LONG_GAME}"));
    let first = branch_at(&mut browser, 15);
    let second = branch_at(browser.press("Study"), 11);
    assert_kept(&browser, &[LONG_GAME, &first, &second]);
    assert!(browser.export("PGN").contains("[White \"player2\"]"));
    assert!(matches!(&browser.my_games()[..], [row] if row.contains("player1 – player2")));
}

#[test]
fn a_reopened_game_stays_in_my_games() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5d6c3").press("Reset").menu("Games").press_class("entry", 0);
    assert_eq!((browser.pieces(), browser.my_games().len()), (7, 1));
    assert_kept(browser.press("Reset").reload(), &["f5d6c3"]);
}

#[test]
fn pasting_over_a_game_that_is_rewound_keeps_it() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5d6c3").press("Study").press("First").press("Play from here").paste(LONG_GAME);
    assert_kept(&browser, &["f5d6c3"]);
}

#[test]
fn three_tabs_in_one_game_keep_all_their_moves() {
    for does_hear in [false, true] {
        let mut first = Browser::open(FRIENDS);
        let mut tabs = [first.play("d3e3").tab(""), first.tab(""), first];
        let mut lines = Vec::new();
        for (tab, plies) in tabs.iter_mut().zip([20, 6, 3]) {
            if does_hear {
                tab.hear();
            }
            for _ in 0..plies {
                tab.press_class("playable", plies % tab.with_class("playable").len());
            }
            lines.push(tab.transcript());
        }
        assert_kept(&tabs[0], &[&lines[0], &lines[1], &lines[2]]);
        assert_eq!(tabs[0].my_games().len(), 1);
    }
}

#[test]
fn an_idle_tab_follows_the_game_and_does_not_roll_it_back() {
    let mut busy = Browser::open("");
    let mut idle = busy.play("f5").wait().tab("");
    busy.press_class("playable", 0);
    assert_eq!(idle.hear().wait().pieces(), 6, "only one tab answers");
    busy.wait();
    assert_eq!(idle.hear().press("Hint").wait().board(), busy.board());
    assert_eq!(busy.reload().pieces(), 8);
}

#[test]
fn a_double_tap_on_delete_deletes_one_game() {
    for is_library_held in [false, true] {
        let mut browser = Browser::open(FRIENDS);
        browser.play("f5").press("Reset").play("d3").press("Reset").menu("Games");
        let delete =
            browser.press("Select Black – White").control("Delete").action.clone().unwrap();
        browser.is_library_held = is_library_held;
        browser.send(Event::Pressed(delete.clone()));
        browser.send(Event::Pressed(delete));
        assert_eq!(browser.release_library().my_games().len(), 1);
        assert_kept(browser.press("Take it back"), &["f5", "d3"]);
    }
}

#[test]
fn a_backup_is_not_called_merged_unless_it_is_stored() {
    let mut browser = Browser::open("");
    browser.profile.commits_left.set(Some(0));
    browser.drop_file(include_str!("../backup-v1.json")).shows("Only part of the backup");
    assert!(!browser.text().contains("is merged"));
}

#[test]
fn passing_again_at_an_earlier_pass_keeps_the_later_moves() {
    let mut browser = Browser::open(FRIENDS);
    browser.play(&until_pass(Side::First).transcript());
    let at_pass = browser.board();
    browser.press("Pass").press_class("playable", 0).press_class("playable", 0);
    let (end, line) = (browser.board(), browser.transcript());
    while browser.board() != at_pass || !browser.offers("Pass") {
        browser.keys("ArrowLeft", crossflip_app::Focus::MoveList);
    }
    assert_eq!(browser.press("Pass").press("Redo").press("Redo").board(), end);
    assert_kept(&browser, &[&line]);
}
