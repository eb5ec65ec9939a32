//! Notes can be changed without losing what they said.

use crate::browser::Browser;
use crate::person::text_of;

const RECORD: &str = "[Black \"player1\"]\n[White \"player2\"]\n\n1. f5 d6 2. c3\n";

fn with_note(text: &str) -> Browser {
    let mut browser = Browser::open("");
    browser.paste(RECORD).press("Note").type_in("note", text);
    browser
}

fn remarks(browser: &Browser) -> Vec<String> {
    browser.with_class("move-note").into_iter().map(text_of).collect()
}

#[test]
fn each_change_to_a_note_can_be_undone_also_after_a_reload() {
    let mut browser = with_note("The Tiger begins");
    browser.type_in("note", "x").type_in("note", "xy").reload().press("Note");
    browser.type_in("note", "xy z").type_in("note", "").reload().press("Note");
    assert_eq!(remarks(browser.press("Undo")), ["xy z"]);
    assert_eq!(remarks(browser.press("Undo")), ["xy"]);
    assert_eq!(remarks(browser.press("Undo").reload()), ["The Tiger begins"]);
    assert_eq!(remarks(browser.press("Note").press("Versions")), ["xy z", "xy"]);
    assert_eq!(remarks(browser.press("Restore")), ["xy z"]);
}

#[test]
fn typing_letter_by_letter_is_one_change() {
    let (mut browser, text) = (with_note(""), "A long note, typed by hand");
    (1..=text.len()).for_each(|length| _ = browser.type_in("note", &text[..length]));
    assert!(!browser.offers("Versions") && !browser.offers("Undo"));
}

#[test]
fn words_that_are_deleted_letter_by_letter_can_be_undone() {
    let text = "First sentence. Second sentence.";
    for shortest in [15, 0] {
        let mut browser = with_note(text);
        (shortest..text.len())
            .rev()
            .for_each(|length| _ = browser.type_in("note", &text[..length]));
        assert_eq!(remarks(browser.press("Undo")), [text]);
    }
}

#[test]
fn undo_stops_at_the_oldest_text_and_leaves_an_untouched_note_alone() {
    let mut browser = with_note("First text");
    browser.type_in("note", "Second").type_in("note", "Third one").press("Undo").press("Undo");
    assert!(remarks(&browser) == ["First text"] && !browser.offers("Undo"));
    assert!(
        !Browser::open("").paste(&RECORD.replace("c3", "c3 {Theirs}")).press("Note").offers("Undo")
    );
}

#[test]
fn a_backup_brings_an_overwritten_text_back_as_a_version() {
    let mut browser = with_note("The first thought");
    let (study, mut other_tab) = (browser.fragment().to_owned(), browser.tab("view=backup"));
    let backup = other_tab.press("Save a backup").wait().output.clone();
    // Changed so gradually that no version is made.
    for text in ["The first t", "The first idea", "The last idea"] {
        browser.type_in("note", text);
    }
    assert!(!browser.offers("Versions"));
    assert_eq!(remarks(browser.drop_file(backup).follow(&study)), ["The last idea"]);
    assert_eq!(remarks(browser.press("Note").press("Undo")), ["The first thought"]);
}

#[test]
fn ones_own_older_export_leaves_the_note_as_it_is() {
    for format in ["PGN", "SGF"] {
        for later in ["Better {is} d3", "Good", "Good {for} now,\n\n I  think, or not"] {
            let mut browser = with_note("Good {for} now,\n\n I  think ");
            let file = browser.export(format);
            browser.type_in("note", later).drop_file(file);
            assert_eq!(remarks(browser.reload()), [later], "{format}");
        }
    }
}

#[test]
fn someone_elses_note_on_the_same_move_is_added() {
    let mut browser = with_note("Mine");
    assert_eq!(remarks(browser.paste(&RECORD.replace("c3", "c3 {Theirs}"))), ["Mine\nTheirs"]);
}

#[test]
fn a_note_past_the_limit_is_refused_and_stays_in_the_box() {
    let (mut browser, long) = (with_note("Short"), "é".repeat(20_001));
    browser.type_in("note", &long).shows("up to 20,000 characters");
    assert!(browser.attributes("value").contains(&long.as_str()) && remarks(&browser) == ["Short"]);
    assert_eq!(remarks(browser.type_in("note", &long[2..]).reload()), [&long[2..]]);
}

#[test]
fn a_longer_note_from_a_file_is_kept_whole_and_shown_in_part() {
    let long = "é".repeat(25_000);
    let mut browser = Browser::open("");
    browser.drop_file(RECORD.replace("c3", &format!("c3 {{{long}}}"))).reload();
    assert_eq!(remarks(&browser), ["é".repeat(20_000) + "…"]);
    assert!(browser.press("Note").attributes("value").contains(&long.as_str()));
}

const WITH_VARIATION: &str = "[Black \"player1\"]\n\n1. f5 d6 (1... f6 2. e6) 2. c3\n";

#[test]
fn a_key_saves_only_its_note_and_the_game_follows_after_a_pause() {
    let mut browser = Browser::open("");
    browser.paste(WITH_VARIATION).press("Note");
    let (database, writes) =
        (browser.profile.database.borrow().clone(), browser.profile.changes.borrow().len());
    browser.type_in("note", "G").type_in("note", "Go").type_in("note", "Good");
    assert_eq!(*browser.profile.database.borrow(), database);
    let written = browser.profile.changes.borrow()[writes..].to_vec();
    assert!(written.iter().all(|it| !it.value.as_ref().unwrap().contains("f5f6e6")));

    browser.wait();
    assert!(browser.profile.database.borrow().values().any(|value| value.contains("Good")));
    assert!(!browser.profile.storage.borrow().keys().any(|key| key.contains("pending")));
}

#[test]
fn what_is_typed_reaches_a_new_tab_an_open_tab_and_a_backup_without_that_pause() {
    for is_storage_full in [false, true] {
        let mut browser = Browser::open("");
        let study = browser.paste(WITH_VARIATION).press("Note").fragment().to_owned();
        let mut other = browser.tab(&study);
        browser.profile.is_storage_full.set(is_storage_full);
        browser.type_in("note", "Last").press("Previous").type_in("note", "Earlier");
        let reopened = browser.copy(&study);
        assert_eq!(remarks(&reopened), ["Earlier", "Last"]);
        assert_eq!(reopened.attributes("data-move"), browser.attributes("data-move"));

        let backup = browser.copy("view=backup").press("Save a backup").wait().output.clone();
        assert_eq!(remarks(Browser::open("").drop_file(backup).follow(&study)).len(), 2);
        if !is_storage_full {
            other.hear().press("Note").type_in("note", "Last word");
            assert_eq!(remarks(browser.hear()), ["Earlier", "Last word"]);
        }
    }
}

#[test]
fn a_note_on_the_game_in_play_outlasts_a_reload_in_mid_word() {
    let mut browser = Browser::open(crate::FRIENDS);
    browser.play("f5d6").menu("Study").press("Note").type_in("note", "Hm");
    assert_eq!(remarks(browser.reload()), ["Hm"]);
}
