use crate::browser::Browser;
use crate::profile::{Profile, Storage};
use crossflip_app::{Event, Focus};

const OTHELLO_KEY: &str = "crossflip.v2.table.othello";

#[test]
fn both_games_and_the_settings_survive_a_reload() {
    let mut browser = Browser::open("");
    let othello = browser.press("Hard").play("f5").wait().board();
    browser.menu("Settings").press("Mark legal moves").press("Sound").press("Close");
    let tictactoe = browser.press("Tic-tac-toe").play("b2").wait().board();

    let again = browser.reload();
    assert_eq!(again.board(), tictactoe);
    assert_eq!(again.press("Othello").board(), othello);
    assert_eq!(again.control("Hard").attribute("aria-pressed"), Some("true"));
    assert!(again.with_class("legal").is_empty());
    assert_eq!(again.menu("Settings").control("Sound").attribute("aria-checked"), Some("false"));
}

#[test]
fn a_reload_during_the_computers_turn_resumes_it() {
    assert_eq!(Browser::open("").play("f5").reload().wait().pieces(), 6);
}

#[test]
fn a_game_counts_once_however_often_its_end_is_replayed() {
    let mut browser = Browser::open("");
    let [played, won, lost, drawn, helped] = browser.play_to_the_end().statistics(0);
    assert_eq!((played, won + lost + drawn, helped), (1, 1, 0));
    assert_eq!(browser.press("Undo").press("Redo").statistics(0), [1, won, lost, drawn, 0]);
    let replayed = browser.press("Undo").press("Undo").reload().play_to_the_end().statistics(0);
    assert_eq!(replayed, [1, won, lost, drawn, 0]);
}

#[test]
fn hints_analysis_and_undo_mark_a_game_as_helped() {
    for help in [&["Hint"][..], &["Study", "Analyse", "Back"], &["Undo"]] {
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
    let mut browser = Browser::open("game=tictactoe");
    browser
        .play_to_the_end()
        .menu("Games > Statistics > Clear statistics > Statistics > Take it back");
    assert_eq!(browser.statistics(5)[0], 1);
    browser.press("Clear statistics").menu("Play").press("Undo").play_to_the_end();
    assert_eq!(browser.statistics(5), [0; 5]);
}

#[test]
fn reading_the_lesson_before_a_game_is_no_help() {
    let mut browser = Browser::open("game=tictactoe");
    browser.menu("Learn > How it thinks").menu("Play");
    assert_eq!(browser.play_to_the_end().statistics(5)[4], 0);
}

#[test]
fn a_second_tab_changes_only_the_setting_that_is_changed_in_it() {
    let mut first = Browser::open("");
    let mut second = first.tab("");
    first.menu("Settings > Dark > Sound > Close");
    second.hear().press("Tic-tac-toe");
    assert_eq!(first.hear().pieces(), 4);
    first.reload().menu("Settings");
    assert_eq!(first.control("Dark").attribute("aria-pressed"), Some("true"));
    assert_eq!(first.control("Sound").attribute("aria-checked"), Some("false"));
}

#[test]
fn an_unreadable_save_is_reported_and_kept_while_play_is_saved_beside_it() {
    let good = Browser::open("").play("f5").wait().profile.storage.borrow()[OTHELLO_KEY].clone();
    for (entry, message) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("f5", "a1"), "damaged"),
        (good.replace("\"cursor\":2", "\"cursor\":9"), "damaged"),
        (String::new(), "damaged"),
        (good.replace("\"version\":2", "\"version\":3"), "newer version"),
    ] {
        let storage = Storage::from([(OTHELLO_KEY.to_owned(), entry.clone())]);
        let mut browser = Browser::start(Profile::with(storage), "");
        let board = browser.shows(message).play("d3").wait().board();
        assert_eq!(browser.profile.storage.borrow()[OTHELLO_KEY], entry);
        assert_eq!(browser.reload().board(), board);
    }
}

#[test]
fn blocked_storage_is_reported_and_play_goes_on() {
    let blocked = Profile { is_blocked: true.into(), ..Profile::default() };
    let mut browser = Browser::start(blocked.into(), "");
    browser.shows("blocks storage").play_to_the_end().menu("Games").shows("1 game");
    assert!(!browser.paste("f5d6").text().contains("is saved"));
    assert!(browser.profile.storage.borrow().is_empty());
}

#[test]
fn full_storage_is_reported_once_and_the_library_still_gets_the_game() {
    let mut browser = Browser::open("");
    browser.profile.is_storage_full.set(true);
    browser
        .play("f5")
        .shows("storage is full")
        .press("Dismiss")
        .send(Event::StorageFull { key: "crossflip.v2.settings".into(), kept: None });
    assert!(browser.with_class("notice").is_empty());
    let board = browser.wait().board();
    assert_eq!(browser.reload().menu("Games").press_class("entry", 0).board(), board);
}

#[test]
fn a_full_database_is_reported_and_the_games_wait_for_it() {
    let mut browser = Browser::open("game=tictactoe");
    browser.profile.commits_left.set(Some(0));
    browser
        .play_to_the_end()
        .shows("database is missing or full")
        .press("Play again")
        .wait()
        .press_class("playable", 0);
    browser.reload().menu("Games").shows("2 games");
    browser.profile.commits_left.set(None);
    browser.reload().profile.storage.borrow_mut().clear();
    assert_eq!((browser.my_games().len(), browser.statistics(5)[0]), (2, 1));
}

#[test]
fn a_tab_that_closes_before_the_library_answers_loses_nothing() {
    let mut browser = Browser::start_held(Profile::with(Storage::new()), "game=tictactoe");
    browser.play_to_the_end().press("Play again").wait().press_class("playable", 0).press("Reset");
    assert!(browser.profile.database.borrow().is_empty());
    assert_eq!((browser.reload().my_games().len(), browser.statistics(5)[0]), (2, 1));
    assert!(browser.profile.storage.borrow().keys().all(|key| !key.contains("pending")));
}

#[test]
fn a_database_that_cannot_be_opened_does_not_pass_for_an_empty_one() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play_to_the_end().press("Play again").wait().press_class("playable", 0);
    browser.profile.is_database_lost.set(true);
    browser.menu("Games").shows("database is missing or full");
    browser.press("Backup").press("Save a backup").shows("some games may be missing");
    assert!(browser.output.contains("v2.table.tictactoe"));
    browser.shows("2 games are not backed up");
}

#[test]
fn with_no_room_anywhere_the_warning_says_that_moves_will_not_last() {
    let mut browser = Browser::open("");
    browser.profile.commits_left.set(Some(0));
    browser.play("f5").wait().profile.is_storage_full.set(true);
    browser.press_class("playable", 0).shows("when you close this tab");
}

#[test]
fn the_game_on_the_table_returns_to_a_library_that_was_cleared() {
    let mut browser = Browser::open("");
    browser.play("f5").wait().profile.database.borrow_mut().clear();
    assert_eq!(browser.reload().press("Reset").my_games().len(), 1);
}

#[test]
fn visits_without_a_database_keep_one_copy_of_a_game() {
    let mut browser = Browser::open("");
    browser.profile.is_database_lost.set(true);
    for _ in 0..4 {
        browser.reload().press_class("playable", 0).wait();
    }
    let is_copy = |key: &&String| key.contains("pending");
    assert_eq!(browser.profile.storage.borrow().keys().filter(is_copy).count(), 1);
    browser.profile.is_database_lost.set(false);
    assert_eq!(browser.reload().press("Reset").menu("Games").attributes("data-game")[0].len(), 16);
}

#[test]
fn what_a_closed_tab_left_does_not_bring_back_a_destroyed_game() {
    let mut browser = Browser::open("view=games");
    Browser::start_held(browser.profile.clone(), "").play("f5");
    browser.hear().press("Select all").press("Delete").press("Bin").press("Empty the bin");
    browser.press("Delete for good");
    assert!(browser.profile.storage.borrow().keys().all(|key| !key.contains("pending")));
}

#[test]
fn a_database_that_is_deleted_while_the_page_is_open_is_reported() {
    let next_steps: [fn(&mut Browser) -> &mut Browser; 4] = [
        |browser| browser.press_class("playable", 0),
        |browser| browser.menu("Games"),
        |browser| browser.follow("view=stats"),
        // Another tab makes a new database before this one looks.
        |browser| {
            browser.tab("");
            browser.menu("Games")
        },
    ];
    for go_on in next_steps {
        let mut browser = Browser::open("game=tictactoe");
        browser.play_to_the_end().press("Play again").wait().press_class("playable", 0).wait();
        browser.profile.database.borrow_mut().clear();
        go_on(&mut browser).shows("have been deleted from this browser");
        assert_eq!(browser.my_games().len(), 2, "the games in memory are saved again");
    }
}

#[test]
fn a_backup_after_the_database_was_deleted_is_not_called_complete() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play_to_the_end().menu("Games > Backup").profile.database.borrow_mut().clear();
    for _ in 0..2 {
        browser.press("Save a backup").shows("This backup may be incomplete");
        assert!(!browser.text().contains("has gone to your downloads"));
        assert!(browser.output.contains(r#"["game."#), "the game in memory is in it");
        browser.press("Dismiss");
    }
}

#[test]
fn a_database_that_is_deleted_between_visits_is_reported_once() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play_to_the_end().profile.database.borrow_mut().clear();
    assert_eq!(browser.reload().shows("have been deleted from this browser").my_games().len(), 1);
    assert!(browser.reload().with_class("warning").is_empty());
}

const AT_RISK: &str = "This browser may erase your progress";

/// Answers as a browser does, if the page has asked.
fn answer_persist(browser: &mut Browser, is_granted: bool) -> &mut Browser {
    assert!(browser.has_asked_to_persist);
    browser.send(Event::Persistence { is_granted });
    browser
}

fn advises(browser: &Browser) -> bool {
    browser.text().contains(AT_RISK)
}

#[test]
fn storage_that_may_not_last_is_mentioned_once_and_not_over_a_result() {
    let mut browser = Browser::open("game=tictactoe");
    let mut other = browser.tab("view=stats");
    let result = browser.play_to_the_end().text();
    assert_eq!(answer_persist(&mut browser, false).text(), result);
    browser.press("Menu").shows(AT_RISK).press("Close");
    browser.press("Play again").shows(AT_RISK);
    assert!(!browser.text().contains("Install"), "a file cannot be installed");
    assert!(browser.press("Back up").output.contains("crossflip-backup"));

    assert!(!advises(browser.play_to_the_end().press("Play again").press("Menu")));
    assert!(!browser.reload().has_asked_to_persist);
    assert!(!advises(answer_persist(browser.play_to_the_end(), false).press("Play again")));
    other.hear().paste("f5d6");
    assert!(!advises(answer_persist(&mut other, false).menu("Games")));
    other.press("Backup").shows("has not promised");
}

#[test]
fn the_advice_on_storage_waits_while_a_game_is_played() {
    let mut browser = Browser::open("");
    while !browser.has_asked_to_persist {
        browser.press_class("playable", 0).wait();
    }
    assert!(!advises(answer_persist(&mut browser, false)));
    assert!(!advises(browser.press_class("playable", 0)) && !advises(browser.wait()));
    let said = browser.reload().keys("s", Focus::Board).press("Menu").press("Close").said();
    assert!(!said.is_empty());
    assert!(answer_persist(&mut browser, false).said().starts_with(&format!("{said}{AT_RISK}")));
}

#[test]
fn the_advice_on_storage_waits_while_a_board_is_being_explained() {
    let mut browser = Browser::open("game=tictactoe");
    browser.play_to_the_end().press("Coach").wait();
    assert!(!advises(answer_persist(&mut browser, false)));
    assert!(advises(browser.menu("Play").press("Play again")));
}

#[test]
fn the_advice_on_storage_waits_for_the_end_of_an_import() {
    let mut browser = Browser::open("");
    browser.drop_file("f5d6c3\nf5f6e6\n").press("Import as a collection").wait().press("Import");
    assert!(!advises(answer_persist(&mut browser, false)));
    browser.wait().shows("2 of 2 games were new").press("Dismiss").shows(AT_RISK);
}

#[test]
fn storage_that_lasts_is_not_mentioned() {
    let mut browser = Browser::open("game=tictactoe");
    answer_persist(browser.play_to_the_end(), true);
    assert!(!advises(browser.press("Play again")) && !advises(browser.menu("Games")));
    assert!(!browser.press("Backup").text().contains("has not promised"));
}
