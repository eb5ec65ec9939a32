use crate::BEFORE_WIPE_OUT;
use crate::browser::{Browser, Storage, launch};
use crossflip_app::Event;

const OTHELLO_KEY: &str = "crossflip.table.othello";

fn about_to_win() -> Browser {
    Browser::open(&format!("p1=human&p2=easy&moves={BEFORE_WIPE_OUT}"))
}

#[test]
fn both_games_and_the_settings_survive_a_reload() {
    let mut browser = Browser::open("");
    let othello = browser.press("Hard").play("f5").wait().board();
    browser.menu("Settings").press("Mark legal moves").press("Sound").press("Close");
    let tictactoe = browser.press("Tic-tac-toe").play("b2").wait().board();

    let mut again = browser.reloaded();
    assert_eq!(again.board(), tictactoe);
    assert_eq!(again.press("Othello").board(), othello);
    assert_eq!(again.control("Hard").attribute("aria-pressed"), Some("true"));
    assert!(again.with_class("legal").is_empty());
    assert_eq!(again.menu("Settings").control("Sound").attribute("aria-checked"), Some("false"));
}

#[test]
fn a_reload_during_the_computers_turn_resumes_it() {
    assert_eq!(Browser::open("").play("f5").reloaded().wait().pieces(), 6);
}

#[test]
fn a_game_counts_once_however_often_its_end_is_replayed() {
    let mut browser = Browser::open("");
    let [played, won, lost, drawn, helped] = browser.play_to_the_end().statistics(0);
    assert_eq!((played, won + lost + drawn, helped), (1, 1, 0));
    assert_eq!(browser.press("Undo").press("Redo").statistics(0), [1, won, lost, drawn, 0]);
    let replayed = browser.press("Undo").press("Undo").reloaded().play_to_the_end().statistics(0);
    assert_eq!(replayed, [1, won, lost, drawn, 0]);
}

#[test]
fn hints_analysis_and_undo_mark_a_game_as_helped() {
    for help in [&["Hint"][..], &["Analyse"], &["Undo", "Redo"]] {
        let mut browser = Browser::open("game=tictactoe");
        browser.play("b2").wait();
        help.iter().for_each(|name| _ = browser.press(name).wait());
        assert_eq!(browser.play_to_the_end().statistics(5)[4], 1, "{help:?}");
    }
}

#[test]
fn a_game_counts_for_the_weakest_level_that_moved() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play("b2").wait().press("Hard").play_to_the_end();
    assert_eq!((browser.statistics(5)[0], browser.statistics(7)[0]), (1, 0));
}

#[test]
fn clearing_the_statistics_can_be_taken_back_and_is_not_undone_by_a_replay() {
    let mut browser = about_to_win();
    browser
        .play("e3")
        .menu("Statistics")
        .press("Clear statistics")
        .press("Take it back")
        .press("Close");
    assert_eq!(browser.statistics(0)[..2], [1, 1]);
    browser.menu("Statistics").press("Clear statistics").press("Close").press("Undo").play("e3");
    assert_eq!(browser.reloaded().statistics(0), [0; 5]);
}

#[test]
fn two_tabs_on_one_saved_game_lose_no_result() {
    let mut first = Browser::open("game=tictactoe");
    let mut second = first.play("b2").wait().tab("");
    first.play_to_the_end();
    second.play_to_the_end();
    for (key, value) in second.storage.clone() {
        first.send(Event::StoredElsewhere { key, value: Some(value) });
    }
    assert_eq!(first.statistics(5)[0], 2);
}

#[test]
fn an_unreadable_save_is_reported_and_kept_while_play_is_saved_beside_it() {
    let good = Browser::open("").play("f5").wait().storage[OTHELLO_KEY].clone();
    for (entry, message) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("f5", "a1"), "damaged"),
        (good.replace("\"cursor\":2", "\"cursor\":9"), "damaged"),
        (String::new(), "damaged"),
        (good.replace("\"version\":1", "\"version\":2"), "newer version"),
    ] {
        let storage = Storage::from([(OTHELLO_KEY.to_owned(), entry.clone())]);
        let mut browser = Browser::start(launch(Some(&storage), "", 1));
        let board = browser.shows(message).play("d3").wait().board();
        assert_eq!(browser.storage[OTHELLO_KEY], entry);
        assert_eq!(browser.reloaded().board(), board);
    }
}

#[test]
fn blocked_or_full_storage_is_reported_once_and_play_goes_on() {
    let mut blocked = Browser::start(launch(None, "", 1));
    assert_eq!(blocked.shows("blocks storage").play_to_the_end().statistics(0)[0], 1);
    assert!(blocked.storage.is_empty());

    let mut full = Browser::open("");
    full.send(Event::StorageFull);
    full.shows("storage is full").press("Dismiss").send(Event::StorageFull);
    assert!(full.with_class("notice").is_empty());
}

/// Every later release must open this file, so it is never rewritten.
#[test]
fn a_version_1_backup_opens_whole() {
    let mut browser = Browser::open("");
    browser
        .drop_file(include_str!("../backup-v1.json"))
        .shows("You – Computer (Easy)")
        .shows("13–0");
    let mut browser = browser.reloaded();
    assert_eq!(browser.transcript(), "f5d6c3");
    assert_eq!(browser.shows("player1").statistics(0), [1, 1, 0, 0, 1]);
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
    assert_eq!(browser.press("Close").press("Tic-tac-toe").pieces(), 2);
    browser.menu("Puzzles").shows("0 solved · 1 to come back");
}

#[test]
fn merging_a_backup_adds_and_never_removes() {
    let backup = about_to_win()
        .play("e3")
        .press("Play again")
        .play("d3")
        .wait()
        .menu("My games")
        .press("Save a backup")
        .output
        .clone();
    let mut browser = Browser::start(launch(Some(&Storage::new()), "", 2));
    let board = browser.play_to_the_end().press("Play again").play("f5").wait().board();
    browser.drop_file(backup.clone()).shows("3 new items").shows("3 games").press("Close");
    assert_eq!((browser.board(), browser.statistics(0)[0]), (board, 2));
    browser.drop_file(backup.clone()).shows("0 new items");

    let storage = browser.storage.clone();
    browser.drop_file(&backup[..backup.len() - 9]).shows("cut short");
    browser.drop_file(backup.replacen("\"version\":1", "\"version\":2", 1)).shows("newer version");
    assert_eq!(browser.storage, storage);
}

#[test]
fn a_stale_tab_moves_the_other_tabs_game_to_my_games() {
    let mut busy = Browser::open("");
    let mut stale = busy.tab("");
    let board = busy.play("f5").wait().board();
    for (key, value) in busy.storage.clone() {
        stale.send(Event::StoredElsewhere { key, value: Some(value) });
    }
    stale.play("d3").wait().menu("My games").shows("1 game");
    assert_eq!(stale.press_class("entry", 0).board(), board);
}

#[test]
fn reading_the_lesson_before_a_game_is_no_help() {
    let mut browser = Browser::open("game=tictactoe");
    assert_eq!(browser.menu("How it thinks").press("Back").play_to_the_end().statistics(5)[4], 0);
}
