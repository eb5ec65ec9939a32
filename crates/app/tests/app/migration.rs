//! Opening what format version 1 stored.

use crate::browser::Browser;
use crate::profile::{Change, Profile, Storage};
use std::path::Path;

/// What the page that wrote the fixture had in `localStorage`.
fn old_storage() -> Storage {
    let backup: serde_json::Value =
        serde_json::from_str(include_str!("../backup-v1.json")).unwrap();
    let entries: Vec<(String, String)> = serde_json::from_value(backup["entries"].clone()).unwrap();
    entries.into_iter().map(|(key, value)| (format!("crossflip.{key}"), value)).collect()
}

fn released(name: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/released/50e974c");
    let text = std::fs::read_to_string(folder.join(name)).ok();
    if text.is_none() {
        // Past the test runner's capture, so that it shows.
        _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            b"skipped: there is no ../shared/released\n",
        );
    }
    text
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
    browser.press("Othello").menu("Learn > Puzzles").shows("1 solved · 2 to come back");
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
    assert_eq!(browser.control("Sound").attribute("aria-checked"), Some("false"));
    browser.press("Close");
}

#[test]
fn the_first_release_opens_whole_as_storage_and_as_a_backup() {
    let Some((storage, backup)) = released("localStorage.json").zip(released("backup.json")) else {
        return;
    };
    let mut migrated = Browser::start(Profile::with(serde_json::from_str(&storage).unwrap()), "");
    assert_is_the_release(&mut migrated);
    migrated.drop_file(backup.clone()).shows("0 new items");

    let mut merged = Browser::open("");
    assert_is_the_release(merged.drop_file(backup.clone()).shows("15 new items"));
    merged.drop_file(backup).shows("0 new items");
}
