//! 6x6 Othello, anti-Othello and the cube, in every place of the page.

use crate::browser::Browser;
use crate::person::{nodes, text_of};
use crate::{BEFORE_WIPE_OUT, FRIENDS};
use crossflip_app::Focus;

/// Each one's name in links and on the page, and a legal first move.
const VARIANTS: [(&str, &str, &str); 3] = [
    ("othello6", "Othello 6×6", "c2"),
    ("anti", "Anti-Othello", "f5"),
    ("cube", "4×4×4 cube", "2b3"),
];

/// X has three corners of the top layer, and can force a win.
const FORCED_WIN: &str = "1a12b11d13a21a44c4";

fn tabs(browser: &Browser) -> Vec<String> {
    browser.with_class("games")[0].children.iter().map(text_of).collect()
}

#[test]
fn a_variant_is_chosen_among_the_players_and_each_tab_remembers_its_own() {
    let mut browser = Browser::open("");
    browser
        .play("f5")
        .wait()
        .open_players()
        .press("Othello 6×6")
        .shows("smaller board")
        .press("Done");
    assert_eq!(
        (tabs(&browser), browser.board().len()),
        (vec!["Othello 6×6".into(), "Tic-tac-toe".into()], 36)
    );

    browser.press("Tic-tac-toe").open_players().press("4×4×4 cube").press("Done").reload();
    assert_eq!(tabs(&browser), ["Othello 6×6", "4×4×4 cube"]);
    browser.press("Othello 6×6").open_players().press("Othello").press("Done");
    assert_eq!(
        (tabs(&browser), browser.pieces()),
        (vec!["Othello".into(), "4×4×4 cube".into()], 6)
    );
}

#[test]
fn a_game_against_the_computer_is_kept_and_counted_apart_from_othello() {
    for (game, name, _) in VARIANTS {
        let mut browser = Browser::open(&format!("game={game}&p2=easy&seed=1&clock=5"));
        let board = browser.play_to_the_end().board();
        assert!(!browser.text().contains("ating"), "{}", browser.text());
        assert_eq!(browser.reload().board(), board);

        let mut statistics = browser.copy("view=stats");
        let captions =
            nodes(statistics.wait().reachable()).into_iter().filter(|it| it.tag == "caption");
        assert_eq!(Vec::from_iter(captions.map(text_of)), [name]);
        let listed = |kind| {
            browser.copy(&format!("view=games&kind={kind}")).wait().with_class("entry").len()
        };
        assert_eq!([listed(game), listed("othello"), listed("tictactoe")], [1, 0, 0]);
        assert!(browser.my_games()[0].contains(name), "{:?}", browser.my_games());
        assert!(!browser.copy("view=explorer&source=mine").wait().text().contains('%'));

        let backup = browser.menu("Games > Backup").press("Save a backup").wait().output.clone();
        let mut other = Browser::open("");
        other.drop_file(backup);
        assert_eq!(other.kept_lines(), browser.kept_lines());
        assert_eq!(other.my_games(), browser.my_games());
    }
}

#[test]
fn the_tools_of_standard_othello_are_not_offered() {
    for (game, ..) in VARIANTS {
        let mut learn = Browser::open(&format!("view=learn&game={game}"));
        let text = learn.wait().text();
        assert!(
            ["Ladder", "Openings", "Insights", "Puzzles"].iter().all(|it| !text.contains(it)),
            "{text}"
        );
        assert!(!Browser::open(&format!("view=study&game={game}")).wait().offers("Explore"));
        for link in ["view=explorer", "view=puzzles", "p2=step3", "p2=expert"] {
            Browser::open(&format!("{link}&game={game}")).shows("could not be opened");
        }
    }
}

#[test]
fn a_link_says_which_game_it_holds_also_between_friends() {
    for (game, _, first_move) in VARIANTS {
        let mut ann = Browser::open(&format!("game={game}"));
        ann.open_players().press("By link").press("Done").play(first_move);
        let link = ann.press("Send the link").output.split_once('#').unwrap().1.to_owned();
        let mut bo = Browser::open(&link);
        assert_eq!((bo.wait().board(), tabs(&bo)), (ann.board(), tabs(&ann)));

        let link = ann.export("Copy the link");
        let mut pasted = Browser::open("");
        assert_eq!(pasted.paste(&link).board(), ann.board());
        assert!(pasted.fragment().contains(&format!("game={game}")));
    }
}

#[test]
fn hints_max_auto_mode_a_series_and_the_lab_work_in_each() {
    for (game, _, first_move) in VARIANTS {
        let mut browser = Browser::open(&format!("game={game}&p2=max"));
        let pieces = browser.pieces();
        browser.play(first_move).wait().press("Hint").wait().shows("Hint: try");
        assert_eq!((browser.pieces(), browser.squares_with("hinted").len()), (pieces + 2, 1));
        assert_eq!(Browser::open(&format!("game={game}&p1=easy&p2=medium")).wait().state(), "over");

        let mut series =
            Browser::open(&format!("view=series&game={game}&p1=medium&p2=easy&games=2&seed=1"));
        series.press("Start").wait().shows("Medium scores");
        let mut lab = Browser::open(&format!("view=learn&game={game}"));
        lab.wait().menu("Learn > How it thinks").wait();
        for example in ["A small tree", "With cuts", "An endgame"] {
            let nodes = lab.press(example).wait().attributes("data-node").len();
            assert!((5..=60).contains(&nodes), "{game}, {example}: {nodes}");
            assert_eq!(lab.control(example).attribute("aria-pressed"), Some("true"));
        }
    }
}

#[test]
fn in_anti_othello_the_fewest_discs_win() {
    let mut browser = Browser::open(&format!("game=anti&{FRIENDS}&moves={BEFORE_WIPE_OUT}"));
    browser.play("e3").shows("White wins").shows("0–13");
    assert!(browser.export("GGF").contains("RE[-64.000]TI[0]TY[8a]"), "{}", browser.output);
    Browser::open("game=anti").shows("The fewest discs win.");
}

#[test]
fn a_record_changes_its_rules_with_its_notes_and_counts_only_once() {
    let mut browser = Browser::open("");
    browser.paste("[Black \"Ann\"]\n\nf5 {Good} d6 (f6 e6) c5 f6 e7 f4 g5 e6 e3");
    assert!(browser.my_games()[0].contains("Black wins"));
    let (moves, pgn) = (browser.attributes("data-move").len(), browser.export("PGN"));

    browser.press("Game details").press("Anti-Othello").wait();
    assert_eq!(browser.reload().wait().attributes("data-move").len(), moves);
    let games = browser.my_games();
    assert!(games.len() == 1 && games[0].contains("White wins"), "{games:?}");
    assert!(browser.export("PGN").contains("{Good}") && browser.output.contains("anti"));

    browser.press("Game details").press("Othello").wait();
    assert_eq!((browser.export("PGN"), browser.my_games().len()), (pgn, 1));

    browser.keys("Home", Focus::MoveList).play("f5f6").press("Delete from this move on");
    browser.press("Game details").press("Anti-Othello").wait();
    assert_eq!(browser.attributes("data-move").len(), moves - 2);

    let mut played = Browser::open(FRIENDS);
    assert!(!played.play("f5d6").press("Study").press("Game details").offers("Anti-Othello"));
}

#[test]
fn the_cube_is_played_by_keyboard_and_read_out_by_layer_column_and_row() {
    let mut browser = Browser::open(&format!("game=cube&{FRIENDS}"));
    browser.keys("PageDown ArrowRight ArrowDown ArrowDown Enter", Focus::Board);
    assert_eq!(browser.said(), "X played 2b3.");
    browser.keys("ArrowDown ArrowDown PageDown PageDown Enter", Focus::Board);
    assert_eq!(browser.said(), "O played 4b1.");
    assert_eq!(browser.keys("3", Focus::Board).squares_with("typed").len(), 16);
    browser.keys("d 2", Focus::Board);
    assert_eq!(browser.control("3d2").attribute("aria-label"), Some("3d2, X, last move"));
    assert!(browser.attributes("aria-label").contains(&"Layer 4"));
}

#[test]
fn a_review_of_the_cube_shows_a_missed_win_move_by_move() {
    let mut browser = Browser::open(&format!("view=review&game=cube&moves={FORCED_WIN}2c3"));
    browser.wait().keys("End", Focus::MoveList).shows("misses a forced win").shows("two at once");
    let steps =
        Vec::from_iter(browser.with_class("missed-win")[0].children.iter().skip(1).map(text_of));
    assert_eq!(steps.len(), 11);
    for (made, step) in (1..).zip(&steps) {
        assert_eq!(browser.press(step).wait().pieces(), 6 + made);
    }
    assert_eq!(browser.squares_with("winning").len(), 4);
}

#[test]
fn the_cube_is_offered_once_after_three_draws_in_a_row_against_hard() {
    let mut browser = Browser::open("game=tictactoe");
    browser.press("Hard");
    let mut offers = Vec::new();
    for is_careful in [true, true, false, true, true, true, true, false, true, true, true] {
        while browser.wait().state() != "over" {
            let hint = browser.press("Hint").wait().squares_with("hinted").remove(0);
            let other = browser.squares_with("playable").into_iter().find(|it| *it != hint);
            browser.press(&other.filter(|_| !is_careful).unwrap_or(hint));
        }
        assert_eq!(browser.text().contains("A draw"), is_careful);
        offers.push(browser.offers("Try the cube"));
        if browser.offers("Try the cube") {
            assert_eq!(browser.copy("").wait().press("Try the cube").board().len(), 64);
        }
        browser.press("Play again");
    }
    assert_eq!(Vec::from_iter((0..offers.len()).filter(|&game| offers[game])), [5]);
}

#[test]
fn a_score_sheet_is_entered_by_the_rules_of_its_game() {
    for (game, moves) in [("anti", "f5d6"), ("othello6", "c2b4")] {
        let mut browser = Browser::open(&format!("view=study&game={game}"));
        browser.press("Enter a score sheet").play(moves).press("Done").press("Close");
        assert!(browser.export("PGN").contains(&format!("[Variant \"{game}\"]")));
    }
}

#[test]
fn a_file_of_mixed_games_names_the_variants() {
    let mut browser = Browser::open("");
    browser.paste("Rules: anti\nf5d6c3\n\nRules: Othello\nf5f6e6").wait();
    let rows = browser.with_class("entry").into_iter().map(text_of);
    assert_eq!(Vec::from_iter(rows.map(|row| row.contains("Anti-Othello"))), [true, false]);
}

#[test]
fn a_hint_is_not_read_out_again_after_undo() {
    let mut browser = Browser::open("game=cube&p1=human&p2=human");
    browser.play("2b2").press("Hint").wait().shows("Hint: try").press("Undo");
    assert!(!browser.said().contains("Hint"), "{}", browser.said());
}
