//! Opening what earlier releases stored.

use crate::browser::Browser;
use crate::profile::{Change, Profile, Storage};
use crossflip_app::Event;
use std::path::Path;
use std::rc::Rc;

/// What the page that wrote the fixture had in `localStorage`.
fn old_storage() -> Storage {
    let backup: serde_json::Value =
        serde_json::from_str(include_str!("../backup-v1.json")).unwrap();
    let entries: Vec<(String, String)> = serde_json::from_value(backup["entries"].clone()).unwrap();
    entries.into_iter().map(|(key, value)| (format!("crossflip.{key}"), value)).collect()
}

/// A file of what a release stored. These files are never rewritten.
fn released(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// All that a person can see of what is stored.
fn contents(browser: &Browser) -> (Vec<String>, [u32; 5], [String; 3]) {
    let mut tab = browser.copy("");
    let boards = [tab.board(), tab.press("Tic-tac-toe").board()];
    let puzzles = tab.menu("Learn > Puzzles").text().contains("to come back").to_string();
    (browser.my_games(), browser.statistics(0), [boards[0].clone(), boards[1].clone(), puzzles])
}

#[test]
fn migration_can_stop_at_any_point() {
    let whole = Browser::start(Profile::with(old_storage()), "");
    let expected = contents(&whole);
    assert_eq!((expected.0.len(), expected.1), (3, [1, 1, 0, 0, 1]));

    // The tab closes after so many commits, and only so many of its writes have taken effect.
    let changes = whole.profile.changes.borrow();
    for writes in 0..=changes.len() {
        let profile = Profile::with(old_storage());
        changes[..writes].iter().for_each(|change| _ = profile.write(change.clone()));
        profile.database.replace(whole.profile.database.borrow().clone());
        assert_eq!(contents(&Browser::start(profile, "")), expected, "after {writes} writes");
    }
    for commits in 0..3 {
        let mut browser = Browser::start_held(Profile::with(old_storage()), "");
        (0..commits).for_each(|_| _ = browser.finish_library_job());
        browser.library_reply();
        assert_eq!(contents(browser.reload()), expected, "after {commits} commits");
    }
}

#[test]
fn without_a_database_the_old_entries_stay_and_are_shown() {
    let profile = Profile::with(old_storage());
    profile.commits_left.set(Some(0));
    let browser = Browser::start(profile, "");
    assert_eq!(contents(&browser), contents(&Browser::start(Profile::with(old_storage()), "")));
    assert!(old_storage().keys().all(|key| browser.profile.storage.borrow().contains_key(key)));
}

#[test]
fn an_old_tab_that_plays_on_adds_to_the_same_game() {
    let key = "crossflip.table.tictactoe";
    let mut browser = Browser::start(Profile::with(old_storage()), "game=tictactoe");
    browser.play("a1").wait();
    let table =
        old_storage()[key].replace("b2 a3", "b2 a3 c3").replace("\"cursor\":2", "\"cursor\":3");
    browser.profile.write(Change { tab: 0, key: key.into(), value: Some(table) });
    for mut tab in [browser.copy("game=tictactoe"), browser] {
        let lines = tab.hear().press("Study").attributes("data-move").join(" ");
        assert!(lines.contains("b2a3a1") && lines.contains("b2a3c3"), "{lines}");
        assert_eq!(tab.my_games().len(), 3);
    }
}

fn assert_is_the_release(browser: &mut Browser) {
    browser.menu("Play").reload().press("Othello");
    let board = "-----------------O------XXOXX--X---OOOX-----OXX-----XO----------";
    assert_eq!(browser.board(), board);
    assert!(browser.with_class("legal").is_empty());
    let lines = browser.press("Study").attributes("data-move");
    assert!(lines.contains(&"e6f6g6b4a4g5h4f7e7b3") && lines.contains(&"e6f6g6b4a4g5h4f7g4h5h7b3"));
    assert_eq!(browser.menu("Play > Tic-tac-toe").board(), "X-O-O---X");

    let rows = browser.my_games();
    assert_eq!(rows.len(), 7);
    // The two games on the tables had no date.
    let endings = ["Unfinished", "You won", "You lost 27–37", "You lost 18–46", "You won 47–17"];
    for (row, ending) in rows[2..].iter().zip(endings) {
        assert!(row.contains(&format!("2026-12-25{ending}")), "{row}");
    }
    assert_eq!(browser.statistics(0), [2, 1, 1, 0, 1]);
    assert_eq!(browser.statistics(1), [1, 0, 1, 0, 0]);
    assert_eq!(browser.statistics(5), [1, 1, 0, 0, 0]);
    browser.press("Othello").menu("Learn > Puzzles").shows("1 solved · 2 to try again");
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
    assert_eq!(browser.control("Sound").attribute("aria-checked"), Some("false"));
    browser.press("Close");
}

#[test]
fn the_first_release_opens_whole_as_storage_and_as_a_backup() {
    let (storage, backup) =
        (released("50e974c/localStorage.json"), released("50e974c/backup.json"));
    let mut migrated = Browser::start(Profile::with(serde_json::from_str(&storage).unwrap()), "");
    assert_is_the_release(&mut migrated);
    migrated.drop_file(backup.clone()).shows("0 new items");

    let mut merged = Browser::open("");
    assert_is_the_release(merged.drop_file(backup.clone()).shows("15 new items"));
    merged.drop_file(backup).shows("0 new items");
}

/// The `localStorage` and the database of the second release.
fn second_release() -> (Storage, Storage) {
    let storage = serde_json::from_str(&released("67ba3c4/localStorage.json")).unwrap();
    let mut database: serde_json::Value =
        serde_json::from_str(&released("67ba3c4/indexedDB.json")).unwrap();
    (storage, serde_json::from_value(database["entries"].take()).unwrap())
}

fn assert_is_the_second_release(browser: &mut Browser) {
    assert!(browser.with_class("warning").is_empty(), "{}", browser.text());
    assert_eq!(browser.my_games().len(), 7);
    assert_eq!(browser.follow("view=bin").attributes("data-game"), ["d3c5"]);
    browser.follow("view=study&id=45362401613ff67b&moves=f5d6c3&at=3").shows("café 虎");
    assert_eq!(browser.attributes("data-move").len(), 10);
    browser.follow("view=collections").shows("Practice6 games");
    assert!(!browser.text().contains("not finished"));
    browser.follow("view=repertoire").shows("Tiger");
    assert_eq!((browser.statistics(0)[1], browser.statistics(7)[2]), (1, 1));
    assert!(!browser.profile.storage.borrow().contains_key(STUDIED));
}

#[test]
fn the_second_release_opens_whole_as_storage_and_as_a_backup() {
    let ((storage, database), backup) = (second_release(), released("67ba3c4/backup.json"));
    let profile =
        Profile { storage: storage.into(), database: database.into(), ..Profile::default() };
    let mut migrated = Browser::start(profile.into(), "");
    assert_is_the_second_release(&mut migrated);
    migrated.drop_file(backup.clone()).shows("0 new items");
    assert_is_the_second_release(Browser::open("").drop_file(backup).shows("22 new items"));
}

#[test]
fn what_each_release_stored_is_the_first_profile_and_no_other() {
    let first = serde_json::from_str(&released("50e974c/localStorage.json")).unwrap();
    let checks: [fn(&mut Browser); 2] = [assert_is_the_release, assert_is_the_second_release];
    for ((storage, database), check) in
        [(first, Storage::new()), second_release()].into_iter().zip(checks)
    {
        let profile =
            Profile { storage: storage.into(), database: database.into(), ..Profile::default() };
        // The switch comes before the library has taken in any of the old entries.
        let mut browser = Browser::start_held(profile.into(), "");
        browser.add_ann_and_bo().switch_to("Bo").release_library();
        assert_eq!((browser.my_games().len(), browser.pieces()), (0, 4));
        check(browser.play("c4").reload().switch_to("Ann"));
        assert_eq!(browser.switch_to("Bo").kept_lines(), ["c4"]);
    }
}

#[test]
fn stored_progress_of_any_kind_gets_the_advice_on_storage() {
    assert!(!Browser::open("").reload().has_asked_to_persist);
    let (_, database) = second_release();
    for family in ["game.", "result.", "lesson.", "puzzle.", "line.", "player.", "collection."] {
        let mut entries = database.clone();
        entries.retain(|key, _| key.starts_with(family));
        let mut browser = Browser::open("");
        browser.profile.database.replace(entries);
        assert!(browser.reload().has_asked_to_persist, "{family}");
        browser.send(Event::Persistence { is_granted: false });
        browser.shows("may erase your progress");
    }
}

const STUDIED: &str = "crossflip.v2.studied";

/// A profile whose `v2.studied` has `f5f6`, which is in no list, `f5d6`, which is in the bin,
/// `f5f4e3`, whose last move was deleted, and a damaged record.
fn with_studied() -> Rc<Profile> {
    let mut browser = Browser::open("");
    let mut records = Vec::new();
    for moves in ["f5f6", "f5d6", "f5f4e3"] {
        let source = Browser::open("").paste(moves).profile.clone();
        let database = source.database.borrow();
        let (_, value) = database.iter().find(|(key, _)| key.starts_with("game.")).unwrap();
        let mut record = serde_json::from_str::<serde_json::Value>(value).unwrap()["data"].take();
        (record["facts"]["kept"], record["facts"]["touched"]) = (().into(), 0.into());
        records.push(record);
    }
    records.push("damaged".into());
    browser.paste("f5d6").menu("Games > Select all > Delete");
    browser.paste("f5f4e3").press("Delete from this move on");
    let value = serde_json::json!({ "version": 2, "data": records }).to_string();
    browser.profile.storage.borrow_mut().insert(STUDIED.to_owned(), value);
    browser.profile
}

#[track_caller]
fn assert_studied_is_migrated(browser: &mut Browser) {
    let mut games = browser.follow("view=games").attributes("data-game");
    games.sort_unstable();
    assert_eq!(games, ["f5f4", "f5f6"]);
    assert_eq!(browser.press("Bin").attributes("data-game"), ["f5d6"]);
    assert!(!browser.profile.storage.borrow().contains_key(STUDIED));
    assert!(browser.profile.database.borrow().values().any(|value| value.contains("damaged")));
}

#[test]
fn studied_records_move_to_my_games_and_deleted_ones_stay_deleted() {
    assert_studied_is_migrated(&mut Browser::start(with_studied(), ""));

    let profile = with_studied();
    profile.is_database_full.set(true);
    let mut browser = Browser::start(profile, "view=backup");
    assert_eq!(browser.my_games().len(), 2);
    let backup = browser.press("Save a backup").output.clone();
    assert!(backup.contains("v2.studied"));
    assert_studied_is_migrated(Browser::open("").drop_file(backup).shows("Skipped: 1 game."));

    // A record that is deleted while it waits for room does not return.
    browser.press("My games").press("Select all").press("Delete").press("Delete for good");
    browser.profile.is_database_full.set(false);
    assert!(browser.reload().my_games().is_empty());
}
