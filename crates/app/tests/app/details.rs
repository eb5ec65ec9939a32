//! Editing a game's players, event, date and result.

use crate::FRIENDS;
use crate::browser::Browser;

const RECORD: &str = "[Black \"player1\"]\n[White \"player2\"]\n\n1. f5 d6 2. c3\n";

fn edit<'a>(browser: &'a mut Browser, fields: &[(&str, &str)]) -> &'a mut Browser {
    browser.press("Game details");
    fields.iter().for_each(|(name, text)| _ = browser.type_in(name, text));
    browser.press("Done")
}

#[test]
fn edited_details_are_listed_searched_and_exported_and_the_game_stays_one() {
    let mut browser = Browser::open("");
    let fields =
        [("first-player", " Ann "), ("event", "Cup"), ("date", "2025/3/4"), ("score", "24:40")];
    edit(browser.paste(RECORD), &fields).reload().paste(RECORD);
    assert_eq!(browser.my_games(), ["Ann – player2Othello · Cup · 2025-03-04White wins 40–24"]);
    assert_eq!(browser.copy("view=games&search=ann").wait().attributes("data-game").len(), 1);
    for format in ["GGF", "PGN", "SGF"] {
        let file = browser.export(format);
        assert_eq!(Browser::open("").drop_file(file).my_games(), browser.my_games(), "{format}");
    }
    assert_eq!(browser.file_name, "othello-2025-03-04-ann-player2.sgf");
}

#[test]
fn a_file_is_named_after_the_players_in_plain_letters() {
    let mut browser = Browser::open("");
    let long = format!("山田 {} a b c d", "x".repeat(50));
    let fields = [("first-player", "../Zoë <Łęcki>"), ("second-player", &long), ("date", "2025")];
    edit(browser.paste(RECORD), &fields).export("GGF");
    assert_eq!(browser.file_name, "othello-2025-zoe-lecki-a-b-c.ggf");
}

#[test]
fn an_edit_can_be_taken_back_and_a_field_emptied() {
    let mut browser = Browser::open("");
    let before = browser.paste(RECORD).my_games();
    browser.press("Game details").type_in("second-player", "").press("Black resigned");
    browser.press("Close").shows("Black resigned");
    assert!(browser.my_games()[0].starts_with("player1 – White"));
    assert_eq!(browser.press("Take it back").my_games(), before);
}

#[test]
fn a_wrong_date_or_score_is_named_and_the_other_fields_are_not_lost() {
    for (field, text, problem) in [
        ("date", "2025-02-30", "year first"),
        ("date", "04/03/2025", "year first"),
        ("score", "40-40", "at most 64"),
    ] {
        let mut browser = Browser::open("");
        browser.paste(RECORD).press("Game details").type_in("event", "Cup").type_in(field, text);
        assert!(!browser.shows(problem).offers("Done"));
        assert_eq!(
            browser.press("Close").shows(problem).my_games(),
            ["player1 – player2Othello · CupUnfinished "]
        );
    }
}

#[test]
fn tabs_and_backups_merge_field_by_field_and_the_later_edit_wins() {
    let mut browser = Browser::open("");
    let study = edit(browser.paste(RECORD), &[("event", "Old")]).fragment().to_owned();
    let old_backup = browser.copy("view=backup").press("Save a backup").wait().output.clone();
    let mut other = browser.tab(&study);
    other.press("Game details").type_in("second-player", "Bo").type_in("event", "Later");
    edit(&mut browser, &[("first-player", "Ann"), ("event", "Earlier")]);
    other.press("Done");
    let merged = ["Ann – BoOthello · LaterUnfinished "];
    assert_eq!(browser.hear().shows("Later").drop_file(&*old_backup).my_games(), merged);

    let new_backup = browser.copy("view=backup").press("Save a backup").wait().output.clone();
    assert_eq!(Browser::open("").drop_file(old_backup).drop_file(new_backup).my_games(), merged);
}

#[test]
fn a_played_games_result_statistics_and_running_score_cannot_be_edited() {
    for players in ["p1=human&p2=easy", FRIENDS] {
        let mut browser = Browser::open(players);
        browser.play_to_the_end();
        let counted = |browser: &Browser| {
            let database = browser.profile.database.borrow();
            let results = database.iter().filter(|(key, _)| key.starts_with("result."));
            let tally = browser.copy("").wait().attributes("data-tally").concat();
            (Vec::from_iter(results.map(|(_, value)| value.clone())), browser.statistics(0), tally)
        };
        let before = counted(&browser);
        assert!(
            before.2.contains('1') && before.0.len() == usize::from(players != FRIENDS),
            "{before:?}"
        );
        let result = |ggf: String| ggf.split_once("RE[").unwrap().1.to_owned();
        let played = result(browser.export("GGF"));
        assert!(!browser.menu("Study").press("Game details").offers("White wins"));
        let fields = [
            ("first-player", "Ann"),
            ("second-player", "Max"),
            ("date", "1999"),
            ("score", "0-64"),
        ];
        edit(browser.press("Close"), &fields).shows("Ann").wait();
        assert!(browser.export("GGF").contains("DT[1999]PB[Ann]PW[Max]"));
        assert_eq!(result(browser.export("GGF")), played);
        assert_eq!(counted(&browser), before);
    }
}
