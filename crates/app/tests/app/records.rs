use crate::BEFORE_WIPE_OUT;
use crate::browser::Browser;
use crossflip_app::Event;

fn tournament(games: usize) -> String {
    let game = |number| {
        format!("[Black \"player{number}\"]\n[White \"<b>guest</b>\"]\n\n1. f5 d6 2. c3\n\n")
    };
    (1..=games).map(game).collect()
}

#[test]
fn a_pasted_game_opens_and_the_game_under_way_is_kept() {
    let mut browser = Browser::open("");
    let own = browser.play("d3").wait().board();
    assert_eq!(browser.paste("1. F5 D6 2. C3 D3 3. C4").shows("Tiger").pieces(), 9);
    assert_eq!(browser.reload().pieces(), 9);
    assert_eq!(browser.press("Back to my game").board(), own);
    assert_eq!(browser.my_games().len(), 2);
}

#[test]
fn a_single_game_is_saved_at_once_however_it_is_brought_in() {
    let ways: [fn(&mut Browser) -> &mut Browser; 4] = [
        |browser| browser.paste(&tournament(1)),
        |browser| browser.drop_file(tournament(1)),
        |browser| browser.follow("view=open").type_in("game", &tournament(1)).press("Open").wait(),
        |browser| browser.paste(&tournament(1).replace("c3", "c3 a1")).press("Open the legal part"),
    ];
    for bring_in in ways {
        let mut browser = Browser::open("");
        let mut other = browser.tab("view=games");
        browser.is_library_held = true;
        bring_in(&mut browser);
        browser.reload().shows("player1");
        other.hear().shows("1 game").shows("player1");
        bring_in(&mut browser).shows("saved in My games");
        assert_eq!(browser.my_games().len(), 1);
        assert!(!browser.profile.storage.borrow().contains_key("crossflip.v2.studied"));
    }
}

#[test]
fn a_game_that_is_only_looked_at_is_not_saved() {
    let mut browser = Browser::open("");
    browser.drop_file(tournament(3)).press_class("entry", 1).shows("player2");
    assert_eq!(browser.reload().pieces(), 7);
    browser.paste("XO------- X");
    assert_eq!((browser.pieces(), browser.my_games().len()), (2, 0));
}

#[test]
fn pasting_a_game_again_brings_back_what_was_deleted_from_it() {
    let mut browser = Browser::open("");
    browser.paste(&tournament(1)).press("Delete from this move on");
    browser.menu("Games > Select all > Delete").reload().paste(&tournament(1));
    assert_eq!(browser.attributes("data-move").len(), 3);
    assert_eq!(browser.reload().menu("Games").attributes("data-game"), ["f5d6c3"]);
}

#[test]
fn a_refusal_names_its_cause_and_offers_the_legal_part() {
    let mut browser = Browser::open("");
    browser.paste("f5d6c3a1").shows("Move 4, a1, is not legal for White.");
    assert_eq!(browser.press("Open the legal part").transcript(), "f5d6c3");
    browser.paste("hello").shows("No game or position was found");
    browser.send(Event::FilesChosen { bytes: 65 << 20 });
    assert!(browser.shows("limit is 64 MiB").jobs.is_empty());
}

#[test]
fn a_file_of_many_games_is_a_list_to_page_and_search() {
    let mut browser = Browser::open("");
    browser
        .drop_file(tournament(60) + "[Black \"last\"]\n\n1. f5 a1\n")
        .shows("61 games")
        .shows("1 game could not");
    browser.press("Next").press("Next").wait().shows("3 of 3").shows("Move 2, a1, is not legal");
    for typed in ["p", "PLAYER4", "PLAYER42 guest"] {
        browser.type_in("search", typed);
    }
    browser
        .wait()
        .shows("1 of 61 games")
        .press_class("entry", 0)
        .shows("player42")
        .shows("<b>guest</b>");
    browser.press("Back").wait().shows("1 of 61 games");
    browser.menu("Games > Open a game > The games in the last file").wait().shows("61 games");
}

#[test]
fn a_record_opens_as_a_record() {
    let mut browser = Browser::open("");
    browser.paste(&format!("{BEFORE_WIPE_OUT}e3")).shows("Black wins · 13–0");
    assert!(browser.with_class("badge").is_empty());
    for control in ["Play again", "Easy", "Pass", "Auto", "Reset"] {
        assert!(!browser.offers(control), "{control}");
    }
}

#[test]
fn every_export_opens_again_as_the_same_game() {
    let start = format!("{}OX------XO-------X{}O", "-".repeat(27), "-".repeat(19));
    for link in [
        "moves=f5d6c3".to_owned(),
        format!("start={start}&moves=f4"),
        "start=---------O&moves=b2".into(),
    ] {
        let mut source = Browser::open(&link);
        let exports = ["Copy the transcript", "Copy the link", "GGF", "PGN", "SGF"];
        for export in exports.into_iter().take(if source.board().len() == 9 { 2 } else { 5 }) {
            let text = source.export(export);
            assert_eq!(Browser::open("").paste(&text).transcript(), source.transcript(), "{text}");
        }
    }
}

#[test]
fn an_export_carries_the_day_of_play() {
    let mut browser = Browser::open("");
    browser.play("f5").profile.ticks.set(40 * 24 * 3_600_000);
    assert!(browser.reload().export("PGN").contains("[Date \"2027.01.15\"]"), "{}", browser.output);
}

#[test]
fn a_link_inside_a_sentence_opens_whole() {
    let mut browser = Browser::open("");
    browser.paste("Look at this (https://example.org/#game=othello&moves=f5d6c3), will you?");
    assert_eq!(browser.pieces(), 7);
}

#[test]
fn a_search_for_two_words_prefers_the_player_who_has_both() {
    let game = |black, white| format!("[Black \"{black}\"]\n[White \"{white}\"]\n\n1. f5 d6\n\n");
    let file = game("Bertrandias Marc", "Tastet Sophie") + &game("Tastet Marc", "Other");
    for search in ["Tastet Marc", "Tastet, Marc", "marc tastet"] {
        let mut browser = Browser::open("");
        browser.drop_file(file.clone()).type_in("search", search);
        browser.wait().shows("1 of 2 games").shows("Tastet Marc – Other");
    }
}

#[test]
fn what_reading_leaves_out_is_shown() {
    let (first, second) = ("“f4” in “Next f4, I think” was not read", "“a1” in “Or a1”");
    let mut browser = Browser::open("");
    browser.paste("f5d6c3d3c4\nNext f4, I think\nOr a1").shows(first).shows("1 more note");
    assert_eq!(browser.pieces(), 9);
    browser.press("Show all").wait().shows(second);
    assert!(!browser.paste("f5d6c3").text().contains("was not read"));
    browser.drop_file("f5d6\nNext f4, I think\nf5f6\nOr a1").shows("2 games").shows(first);
    browser.press("Show all").shows(second);
    browser.paste("Next f4, I think").shows("No game").shows(first);
    browser.paste("https://example.org/#moves=f5d6c3d3c4\nNext f4, I think").shows(first);
    assert_eq!(browser.pieces(), 9);
    browser.drop_file(*b"[Black \"Beno\xeet\"]\n1. f5").shows("Benoît").shows("windows-1252");
}

#[test]
fn a_stated_result_reaches_the_lists_and_a_collection() {
    let game = |name| format!("[Black \"{name}\"]\n[Result \"12-52\"]\n\n1. f5 d6 12-52\n\n");
    let mut browser = Browser::open("");
    browser.paste(&game("Ann")).reload().menu("Games").shows("White wins").shows("52–12");
    browser.drop_file(game("Bo") + &game("Cy")).shows("52–12");
    browser.press_class("primary", 0).wait().press("Import").wait().reload().shows("52–12");
}

#[test]
fn a_backup_with_sorted_keys_is_merged() {
    let backup = include_str!("../backup-v2.json").trim();
    let (head, entries) = backup.split_once(r#","entries":"#).unwrap();
    let sorted = format!("{{\n \"entries\": {},\n {}}}", &entries[..entries.len() - 1], &head[1..]);
    let games = |text: &str| Browser::open("").drop_file(text).wait().my_games();
    assert!(!games(backup).is_empty());
    assert_eq!(games(&sorted), games(backup));
}
