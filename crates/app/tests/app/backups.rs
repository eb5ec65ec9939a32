use crate::FRIENDS;
use crate::browser::Browser;

fn backup_of(browser: &mut Browser) -> String {
    browser.menu("Games > Backup > Save a backup").output.clone()
}

#[test]
fn merging_a_backup_adds_and_never_removes() {
    let mut source = Browser::open("");
    let backup = backup_of(source.play_to_the_end().press("Play again").play("d3").wait());
    let mut browser = Browser::open("");
    browser.profile.ticks.set(1_000_000);
    let board = browser.reload().play_to_the_end().press("Play again").play("f5").wait().board();
    browser.drop_file(backup.clone()).shows("3 new items");
    assert_eq!((browser.my_games().len(), browser.statistics(0)[0]), (4, 2));
    assert_eq!(browser.menu("Play").board(), board);
    browser.drop_file(backup.clone()).shows("0 new items");

    let database = browser.profile.database.clone();
    browser.drop_file(&backup[..backup.len() - 9]).shows("incomplete or damaged");
    browser.drop_file(backup.replacen("\"version\":2", "\"version\":3", 1)).shows("newer version");
    assert_eq!(browser.profile.database, database);
}

#[test]
fn a_backup_brings_back_what_was_deleted_since() {
    let mut browser = Browser::open(FRIENDS);
    let backup = backup_of(browser.play("f5d6").menu("Study > Previous").play("f6"));
    browser.menu("Study > Delete from this move on").drop_file(backup.clone());
    assert_eq!(browser.menu("Study").attributes("data-move").len(), 3);
    browser.menu("Games > My games > Select all > Delete").drop_file(backup);
    assert_eq!(browser.my_games().len(), 1);
}

#[test]
fn a_backup_is_suggested_when_there_is_much_to_lose() {
    let mut browser = Browser::open(FRIENDS);
    assert!(!browser.play("f5").press("Menu").text().contains("not backed up"));
    assert!(!browser.press("Close").has_asked_to_persist);
    for _ in 0..49 {
        browser.press("Reset").play("f5");
    }
    assert!(browser.has_asked_to_persist);
    browser.press("Menu").shows("50 games are not backed up yet.").press("Save a backup");
    assert!(!browser.reload().press("Menu").text().contains("not backed up"));
}

#[test]
fn a_large_backup_merges_in_steps_and_is_reported_after_the_last() {
    let mut source = Browser::open(FRIENDS);
    for _ in 0..1_200 {
        source.play("f5").press("Reset");
    }
    let mut browser = Browser::open("");
    browser.is_library_held = true;
    browser.drop_file(backup_of(&mut source));
    let mut reports = std::collections::BTreeSet::new();
    while browser.wait().text().contains("Merging: ") {
        assert!(!browser.text().contains("is merged"));
        reports.insert(browser.text());
        browser.finish_library_job();
    }
    assert!(reports.len() > 1, "{reports:?}");
    browser.shows("is merged").release_library().press("My games").shows("1,200 games");
}

/// Every later release must open this file, so it is never rewritten.
#[test]
fn a_version_1_backup_opens_whole() {
    let mut browser = Browser::open("");
    browser.drop_file(include_str!("../backup-v1.json"));
    browser.press("My games").shows("You – Computer (Easy)").shows("13–0");
    assert_eq!(browser.menu("Play").reload().transcript(), "f5d6c3");
    assert_eq!(browser.menu("Study").shows("player1").statistics(0), [1, 1, 0, 0, 1]);
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
    assert_eq!(browser.press("Close").menu("Play > Tic-tac-toe").pieces(), 2);
    browser.menu("Learn > Puzzles").shows("1 to try again");
}

/// Nor is this one ever rewritten.
#[test]
fn a_version_2_backup_opens_whole() {
    // The file was made with a first visit's seed, which would give new games the same ids.
    let mut browser = Browser::open("");
    browser.reload();
    browser.drop_file(include_str!("../backup-v2.json")).shows("is merged");
    browser.press("Bin").shows("1 game");
    browser.press("My games").shows("3 games").press_class("entry", 1).shows("Perpendicular");
    assert_eq!(browser.attributes("data-move"), ["f5", "f5d6", "f5f6", "f5f6e6", "f5d6c3"]);
    browser.shows("player2").press("Back").press_class("entry", 2).press("Review").shows("Blunder");
    assert!(browser.jobs.is_empty());
    assert_eq!(browser.statistics(7), [1, 0, 1, 0, 0]);
    assert_eq!(browser.menu("Play").pieces(), 6);
    browser.menu("Learn > Puzzles").shows("1 to try again");
    assert_eq!(browser.menu("Settings").control("Dark").attribute("aria-pressed"), Some("true"));
}

#[test]
fn a_backup_brings_back_an_erased_note() {
    let mut browser = Browser::open("moves=f5d6");
    let study =
        browser.press("Note").type_in("note", "Perpendicular, as ever").fragment().to_owned();
    let backup = backup_of(&mut browser);
    browser.follow(&study).press("Note").type_in("note", "");
    browser.drop_file(backup).shows("1 new item").follow(&study).shows("as ever");
}

/// The backup with `damage` applied to the value of each entry whose key begins with a `family`.
fn damaged(backup: &str, families: &[&str], damage: fn(&str) -> String) -> String {
    let mut backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    for entry in backup["entries"].as_array_mut().unwrap() {
        if families.iter().any(|family| entry[0].as_str().unwrap().starts_with(family)) {
            entry[1] = damage(entry[1].as_str().unwrap()).into();
        }
    }
    // The format's name must stay near the start.
    format!(r#"{{"format":"crossflip-backup","version":2,"entries":{}}}"#, backup["entries"])
}

#[test]
fn a_backup_says_what_was_skipped() {
    let mut source = Browser::open("game=tictactoe");
    source.play_to_the_end().press("Othello").play("f5").wait().press("Reset");
    let backup = backup_of(&mut source);
    let damages: [fn(&str) -> String; 3] = [
        |value| value[..value.len() / 2].to_owned(),
        |value| value.replace("\"version\":2", "\"version\":3"),
        |_| r#"{"version":2,"data":7}"#.to_owned(),
    ];
    for damage in damages {
        for (families, skipped) in [
            (&["game."][..], "Skipped: 2 games."),
            (&["result.", "v2.settings"], "Skipped: 1 result, the settings."),
            (&["v2.table.tic"], "Skipped: 1 board saved from Play."),
        ] {
            let mut browser = Browser::open("");
            browser.drop_file(damaged(&backup, families, damage)).shows(skipped);
            assert!(!browser.text().contains("is merged"));
        }
    }

    // What is set aside goes into later backups, which speak of it until it has been replaced.
    let mut browser = Browser::open("");
    browser.drop_file(damaged(&backup, &["result."], damages[0]));
    Browser::open("").drop_file(backup_of(&mut browser)).shows("Skipped: 1 result.");
    Browser::open("").drop_file(backup_of(browser.drop_file(backup))).shows("is merged");
}

#[test]
fn a_skipped_part_marks_its_collection_only_while_games_are_missing() {
    let mut source = Browser::open("");
    let keep = |browser: &mut Browser| {
        browser.drop_file("f5d6c3\nf5f6e6\nd3c5f6\n").press("Import as a collection").wait();
        browser.type_in("collection", "Club").press("Import").wait();
    };
    let has_warning = |browser: &Browser| {
        let text = browser.copy("view=collection&collection=Club").wait().text();
        text.contains("cannot be read") || text.contains("did not finish")
    };
    keep(&mut source);
    let part =
        source.profile.database.borrow().keys().find(|key| key.starts_with("collection.")).cloned();
    let backup =
        damaged(&backup_of(&mut source), &[&part.unwrap()], |value| value[..20].to_owned());
    assert!(!has_warning(source.drop_file(backup.clone()).shows("1 part of a collection")));

    let mut other = Browser::open("");
    assert!(has_warning(other.drop_file(backup)));
    assert!(has_warning(
        Browser::open("").drop_file(backup_of(&mut other)).shows("Skipped: 1 part")
    ));
    keep(&mut other);
    assert!(!has_warning(&other));
    assert!(!has_warning(Browser::open("").drop_file(backup_of(&mut other))));
}

const PARTLY_MERGED: &str = "only partly merged (200 of ";

/// A browser that was closed after the first batch of a backup, and that backup.
fn with_unfinished_merge() -> (Browser, String) {
    let mut source = Browser::open(FRIENDS);
    for _ in 0..250 {
        source.play("f5").press("Reset");
    }
    let (backup, mut browser) = (backup_of(&mut source), Browser::open(""));
    browser.is_library_held = true;
    browser.drop_file(backup.clone()).library_reply();
    browser.profile.storage.borrow_mut().clear();
    browser.reload();
    (browser, backup)
}

#[test]
fn an_interrupted_merge_is_reported_at_each_visit_until_it_is_finished() {
    let (mut browser, backup) = with_unfinished_merge();
    browser.shows(PARTLY_MERGED).drop_file(include_str!("../backup-v2.json"));
    let mut other = browser.tab("");
    other.shows(PARTLY_MERGED);
    browser.drop_file(backup).shows("is merged");
    for tab in [&browser, other.hear(), &browser.tab("")] {
        assert!(tab.with_class("warning").is_empty(), "{}", tab.text());
    }
}

#[test]
fn the_notice_of_an_interrupted_merge_can_be_dismissed_for_good() {
    let (mut browser, _) = with_unfinished_merge();
    assert!(!browser.copy("view=backup").press("Save a backup").output.contains("merge."));
    assert!(browser.shows(PARTLY_MERGED).press("Dismiss").with_class("warning").is_empty());
    assert!(browser.reload().with_class("warning").is_empty());
}
