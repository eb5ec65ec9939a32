//! Collections and the explorer.

use crate::FRIENDS;
use crate::browser::Browser;
use crate::person::{nodes, text_of};
use crossflip_app::{Event, Focus};
use crossflip_core::{Game, GameKind, History};

/// Black wins both, and the second mirrors the first.
const WON: [&str; 2] = ["f5d6c5f6e7f4g5e6e3", "e6f4e3f6g5d6e7f5c5"];

fn pgn(games: &[(&str, &str, &str, u16)]) -> String {
    let write = |(black, white, moves, year): &(&str, &str, &str, u16)| {
        let tags = format!("[Event \"Cup\"]\n[Date \"{year}.05.01\"]");
        format!("{tags}\n[Black \"{black}\"]\n[White \"{white}\"]\n\n{moves}\n\n")
    };
    games.iter().map(write).collect()
}

fn cup() -> String {
    pgn(&[
        ("player1", "player2", WON[0], 2024),
        ("player2", "player1", WON[1], 2025),
        ("player3", "player1", "f5f6e6", 2025),
    ])
}

fn keep<'a>(browser: &'a mut Browser, file: &str) -> &'a mut Browser {
    browser.drop_file(file).press("Import as a collection").wait().press("Import").wait()
}

fn with_cup() -> Browser {
    let mut browser = Browser::open("");
    keep(&mut browser, &cup()).shows("3 of 3 games were new");
    browser
}

/// Each row of the explorer's table, without the book's value.
fn table(browser: &mut Browser) -> Vec<String> {
    let body = browser.wait().with_class("explored").pop().map(|table| &table.children[1]);
    let cells =
        |row: &crossflip_app::Node| Vec::from_iter(row.children.iter().take(3).map(text_of));
    let rows = body.into_iter().flat_map(|body| &body.children).map(cells);
    rows.filter(|cells| !cells[1].is_empty()).map(|cells| cells.join(" ").trim().into()).collect()
}

fn in_table(browser: &Browser, name: &str) -> Event {
    let mut controls = nodes(browser.with_class("explored")[0]).into_iter();
    let button = controls.find(|node| node.tag == "button" && text_of(node) == name);
    Event::Pressed(button.unwrap().action.clone().unwrap())
}

fn figures(browser: &mut Browser) -> Vec<String> {
    browser.wait().with_class("score").into_iter().map(text_of).collect()
}

#[test]
fn a_kept_file_outlasts_a_reload_and_opening_it_again_adds_only_what_is_new() {
    let mut browser = with_cup();
    assert_eq!(browser.reload().wait().attributes("data-game"), [WON[1], "f5f6e6", WON[0]]);
    keep(&mut browser, &cup()).shows("0 of 3 games were new");
    let newer = pgn(&[("player4", "player1", WON[0], 2024)]) + &cup();
    keep(&mut browser, &newer).shows("1 of 4 games was new").shows("4 games");
    assert!(browser.my_games().is_empty());

    let other = pgn(&[("player1", "player2", "f5f4", 2025), ("player1", "player2", "f5d6", 2025)]);
    keep(&mut browser, &other).menu("Games > Collections").wait();
    browser.shows("Cup4 games").shows("Cup (2)2 games");
    browser.drop_file(other).press("Import as a collection").wait().press("A new collection");
    assert!(!browser.type_in("collection", " ").offers("Import"));
    browser.type_in("collection", "CUP").shows("has 4 games").press("Import").wait().shows("Cup");
    assert_eq!(browser.attributes("data-game").len(), 6);
}

#[test]
fn keeping_says_what_it_leaves_out() {
    let file = cup() + &pgn(&[("a", "b", "f5 a1", 2025), ("a", "b", "f5 {Usual.} d6", 2025)]);
    let mut browser = Browser::open("");
    browser.drop_file(file).press("Import as a collection").wait().shows("4 games");
    browser.shows("1 game could not be read to the end").shows("The file’s variations");
    browser.reload().wait().shows("Open a game");
}

#[test]
fn keeping_goes_on_behind_other_screens_and_says_when_it_fails() {
    let mut browser = Browser::open("");
    browser.drop_file(cup()).press("Import as a collection").wait();
    browser.press("Import").shows("Importing: 0 of 3").send(Event::Pasted("f5d6".into()));
    browser
        .shows("Games are still being imported")
        .menu("Play")
        .wait()
        .shows("3 of 3 games were new");

    let mut browser = Browser::open("");
    browser.profile.commits_left.set(Some(0));
    keep(&mut browser, &cup()).shows("could not be imported");
    assert!(browser.attributes("data-game").is_empty());
}

const INCOMPLETE: &str = "An import did not finish";

/// Long names make it take more than one transaction.
fn large_file() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let game = |number| {
        let mut line = History::new(GameKind::Othello.start());
        for _ in 0..7 {
            line.play(rng.choice(Vec::from_iter(line.end().moves())).unwrap()).unwrap();
        }
        let [black, white] = ["b", "w"].map(|it| format!("{number}{}", it.repeat(190)));
        pgn(&[(&black, &white, &line.transcript(), 2024)])
    };
    (0..4_000).map(game).collect()
}

/// Lets the library commit one batch, and then loses `localStorage`, as a killed browser can.
fn kill_after_one_batch(browser: &mut Browser) {
    let size = |browser: &Browser| browser.profile.database.borrow().len();
    let before = size(browser);
    while size(browser) == before {
        let reply = browser.wait().library_reply().unwrap();
        browser.send(reply);
    }
    browser.profile.storage.borrow_mut().clear();
    browser.reload().wait();
}

fn is_incomplete(browser: &Browser) -> bool {
    let is_listed_so = browser.copy("view=collections").text().contains("Import not finished");
    for view in ["collection", "explorer"] {
        let text = browser.copy(&format!("view={view}&collection=Cup")).text();
        assert_eq!(text.contains(INCOMPLETE), is_listed_so, "{view}");
    }
    is_listed_so
}

fn backup_of(browser: &Browser) -> String {
    browser.copy("view=backup").press("Save a backup").output.clone()
}

#[test]
fn a_half_imported_collection_says_so_until_the_same_file_is_imported_whole() {
    let (file, mut browser) = (large_file(), Browser::open(""));
    browser.drop_file(file.clone()).press("Import as a collection").wait().is_library_held = true;
    kill_after_one_batch(browser.press("Import"));
    assert!(is_incomplete(&browser));

    browser.drop_file(cup()).press("Import as a collection").wait().type_in("collection", "Cup");
    browser.press("Import").wait().shows("3 of 3 games were new").shows(INCOMPLETE);

    let (half, mut elsewhere) = (backup_of(&browser), Browser::open(""));
    assert!(is_incomplete(elsewhere.drop_file(half.clone())));
    elsewhere.follow("view=collection&collection=Cup").press("Ignore");
    assert!(!is_incomplete(&elsewhere));

    keep(&mut browser, &file).shows("4,003 games");
    assert!(!is_incomplete(browser.drop_file(half)));
}

#[test]
fn a_collection_from_a_merge_that_stopped_says_so_too() {
    let mut source = Browser::open("");
    let first_backup = backup_of(keep(&mut source, &large_file()));
    let backup = backup_of(source.drop_file(first_backup));
    let mut browser = Browser::open("");
    browser.is_library_held = true;
    kill_after_one_batch(browser.drop_file(backup.clone()));
    assert!(is_incomplete(&browser));
    assert!(!is_incomplete(browser.drop_file(backup)));
}

#[test]
fn the_old_mark_of_an_unfinished_import_moves_to_the_database() {
    let mut browser = with_cup();
    let part = browser
        .profile
        .database
        .borrow()
        .keys()
        .find_map(|key| Some(key.strip_prefix("collection.")?.split_once('.')?.0.to_owned()));
    let (key, value) = (format!("v2.unfinished.{}", part.unwrap()), r#"{"version":2,"data":true}"#);
    let mark = |browser: &mut Browser| {
        browser.profile.storage.borrow_mut().insert(format!("crossflip.{key}"), value.to_owned());
        browser.reload();
        assert!(browser.profile.storage.borrow().keys().all(|key| !key.contains("unfinished")));
    };
    let entry = serde_json::to_string(&(&key, value)).unwrap();
    let old_backup = backup_of(&browser).replacen("[[", &format!("[{entry},["), 1);
    assert!(is_incomplete(Browser::open("").drop_file(old_backup)));

    mark(&mut browser);
    assert!(is_incomplete(&browser));
    assert!(!is_incomplete(keep(&mut browser, &cup())));

    // One that a deleted collection left behind says nothing about the next of that name.
    mark(browser.press("Delete the collection").press("Delete"));
    assert!(!is_incomplete(keep(&mut browser, &cup())));
}

#[test]
fn a_collections_game_has_its_names_after_a_reload_and_is_not_in_my_games() {
    let mut browser = with_cup();
    keep(&mut browser, &cup().replace("player", "guest"));
    for (collection, name) in [("Cup", "player3"), ("Cup (2)", "guest3")] {
        browser.follow(&format!("view=collection&collection={collection}&player={name}"));
        browser.press_class("entry", 0).reload().shows(name);
    }
    assert!(browser.my_games().is_empty());
}

#[test]
fn a_full_database_lets_a_collection_be_deleted() {
    let mut browser = with_cup();
    let mut other = browser.tab("view=collections");
    browser.profile.is_database_full.set(true);
    browser.press("Delete the collection").press("Delete").shows("has been deleted");
    assert!(!other.hear().offers("Cup"));
    assert!(!browser.profile.database.borrow().keys().any(|key| key.starts_with("collection")));
}

#[test]
fn the_explorer_tells_what_was_played_in_any_symmetry() {
    let mut browser = with_cup();
    browser.follow("moves=d3").press("Explore");
    assert_eq!(table(&mut browser), ["c5 2 0%", "c3 1"]);
    assert_eq!(figures(&mut browser), ["33%", "67%"]);
    assert_eq!(figures(browser.press("Score")), ["0%"]);
    browser.send(in_table(&browser, "Book"));
    assert_eq!(figures(&mut browser).len(), 3);
    browser.keys("m", Focus::Elsewhere);
    assert!(browser.said().contains("c5 (2 games, scored 0%, book "), "{}", browser.said());

    assert_eq!(table(browser.play("c5")), ["d6 2 100%"]);
    assert_eq!(browser.shows("2 of 3 games").attributes("data-game"), [WON[1], WON[0]]);
    assert_eq!(table(browser.press("First")), ["f5 3 100%"]);
    assert!(browser.my_games().is_empty());
}

#[test]
fn an_answer_for_the_last_position_is_neither_drawn_on_this_one_nor_played() {
    let mut browser = with_cup();
    browser.follow("view=explorer&moves=f5f6").wait();
    let stale = in_table(&browser, "e6");
    browser.is_library_held = true;
    browser.play("d3f4").send(stale);
    assert!(browser.with_class("score").is_empty() && browser.pieces() == 8);
    assert!(browser.squares_with("playable").contains(&"e6".to_owned()));
}

#[test]
fn one_opponents_habits_as_white_are_two_choices_away() {
    let mut browser = with_cup();
    browser.press("Explore").wait().play("f5").press("Filters").type_in("player", "PLAYER1");
    browser.press("White").wait().shows("2 of 3 games").press("Done");
    assert_eq!(table(&mut browser), ["d6 1 0%", "f6 1"]);
    browser.reload().wait().shows("2 of 3 games · PLAYER1 · White").press("Filters");
    assert_eq!(table(browser.press("The player loses").press("Done")), ["d6 1 0%"]);
    browser.press("Filters").type_in("player", "").type_in("player", "player2").press("Done");
    browser.wait().shows("1 of 3 games · player2 · White · The player loses");
    browser.press("Analyse").press("Explore").wait().shows("player2 · White");
    browser.press("Filters").type_in("player", "").press("Done").wait().shows("3 games");
    assert!(!browser.fragment().contains("side"));
    browser.press("Filters");
    browser.press("2025").wait().shows("2 of 3").press("Clear").press("Diagonal").press("Done");
    assert_eq!(table(&mut browser), ["f6 1"]);
    Browser::open("view=explorer&opening=Tigger").shows("cannot be “Tigger”");
    Browser::open("view=explorer&moves=b2").shows("cannot be “tictactoe”");
}

#[test]
fn a_game_opens_at_the_position_and_back_retraces_the_way() {
    let mut browser = with_cup();
    let own = browser.follow("moves=d3c5f6").press("Previous").board();
    browser.press("Explore").wait().press_class("entry", 0).wait().shows("Study").shows("player2");
    assert_eq!((browser.pieces(), browser.attributes("data-move").len()), (6, 9));
    let game = browser.board();
    assert_eq!(browser.press("Explore").press("Back").wait().shows("player2").board(), game);
    assert_eq!(browser.press("Back").wait().shows("Explorer").board(), own);
    assert_eq!(browser.press("Back").wait().attributes("data-move"), ["d3", "d3c5", "d3c5f6"]);
    browser.press("Explore").press("Last").play("f5").press("Analyse").shows("Study");
    assert_eq!(browser.attributes("data-move").last(), Some(&"d3c5f6f5"));
}

#[test]
fn without_a_collection_it_shows_the_book_and_where_to_get_games() {
    let mut browser = Browser::open("view=explorer&moves=f5");
    browser.wait().shows("ffothello.org");
    assert!(figures(&mut browser).len() == 3 && !browser.offers("Filters"));
    browser.follow("view=explorer&moves=d3c3b3b2f5a3a1c1").wait().shows("not in the opening book");
    browser.follow("view=explorer&collection=Cup").wait().shows("no collection “Cup”");
    browser.follow("view=collection&collection=Cup").wait().shows("no collection “Cup”");
    assert!(!Browser::open("moves=b2").offers("Explore"));
}

#[test]
fn it_works_on_my_games_as_they_change_and_counts_as_help() {
    let mut browser = Browser::open(FRIENDS);
    browser.play(WON[0]).follow("p1=human&p2=step1&seed=1").play("d3").wait();
    browser.follow("moves=f5").play("f4").follow("view=explorer&source=mine");
    assert_eq!(table(browser.wait().shows("2 games")), ["d3 2 100%"]);
    browser.press("Filters").type_in("player", "you").wait().shows("1 of 2").press("Done");

    let mut other = browser.tab("");
    other.menu("Study > Explore").wait().menu("Play").play_to_the_end();
    assert_eq!(other.statistics(5)[4], 1);
    assert_ne!(table(browser.hear()), ["d3 1"]);
}

#[test]
fn collections_are_in_the_backup_and_two_copies_merge() {
    let (mut one, mut other) = (with_cup(), with_cup());
    keep(&mut one, &(cup() + &pgn(&[("player4", "player1", WON[0], 2024)])));
    keep(&mut other, &(cup() + &pgn(&[("player5", "player1", WON[0], 2024)])));
    let backup = one.menu("Games > Backup > Save a backup").wait().output.clone();
    other
        .drop_file(backup.clone())
        .shows("1 new item")
        .menu("Games > Collections")
        .wait()
        .shows("Cup5 games");

    // An illegal move is not let in.
    let mut third = Browser::open("");
    third.drop_file(backup.replace("f5f6e6", "f5f6a1")).shows("Skipped: 1 part of a collection.");
    third.menu("Games > Collections").wait().shows("Cup3 games · Import not finished");
}

#[test]
fn a_deleted_collection_is_gone_from_every_tab() {
    let mut browser = with_cup();
    let mut other = browser.tab("view=explorer");
    other.wait().shows("3 games");
    browser.press("Delete the collection").shows("deletes 3 games").press("Delete");
    assert!(!browser.wait().shows("The collection has been deleted").offers("Cup"));
    other.hear().wait().shows("no collection “Cup”");
    assert!(!browser.profile.database.borrow().keys().any(|key| key.starts_with("collection.")));
}

#[test]
fn a_part_that_cannot_be_read_is_reported_until_its_file_is_kept_again() {
    let mut browser = with_cup();
    for value in browser.profile.database.borrow_mut().values_mut() {
        *value = value.replace("f5f6e6", "f5f6e");
    }
    browser.reload().wait().shows("2 games").shows("cannot be read");
    keep(&mut browser, &cup()).shows("1 of 3 games was new");
    assert!(!browser.text().contains("cannot be read"));
}

fn collections(browser: &Browser) -> Vec<String> {
    browser.copy("view=collections").wait().with_class("card").into_iter().map(text_of).collect()
}

#[test]
fn a_range_of_years_is_chosen_and_kept_in_the_address() {
    let mut browser = with_cup();
    browser.press("Filters").press("2025").press("Done").reload().shows("2 of 3 games · ≥ 2025");
    browser.follow("view=collection&collection=Cup&year=2020-2024").wait();
    browser.shows("1 of 3 games · 2020–2024");
    // The start of the range takes its end along.
    browser.press("Filters").press("2025").press("Done").reload().shows("2 of 3 games · 2025");
}

#[test]
fn every_search_for_a_name_ignores_accents() {
    let file = pgn(&[("Benoît Łęcki", "Søren", WON[0], 2024), ("Ann", "Bo", WON[1], 2025)]);
    let mut browser = Browser::open("");
    let finds_him = |browser: &mut Browser, field| {
        for search in ["benoit lecki", "BENOI\u{302}T", "sören"] {
            assert_eq!(browser.type_in(field, search).wait().attributes("data-game"), [WON[0]]);
        }
    };
    finds_him(browser.drop_file(&*file), "search");
    finds_him(keep(&mut browser, &file), "player");
    file.split_inclusive("3\n\n").for_each(|game| _ = browser.paste(game));
    finds_him(browser.follow("view=games"), "search");
}

#[test]
fn a_name_is_found_as_an_input_method_types_it() {
    let file = pgn(&[("山田 花子", "Søren", WON[0], 2024), ("田山　花子", "Bo", WON[1], 2025)]);
    let mut browser = Browser::open("");
    let finds_her = |browser: &mut Browser, field| {
        for search in ["山田花子", "花子　山田", "Ｓｏｒｅｎ"] {
            assert_eq!(browser.type_in(field, search).wait().attributes("data-game"), [WON[0]]);
        }
    };
    finds_her(browser.drop_file(&*file), "search");
    finds_her(keep(&mut browser, &file), "player");
}

#[test]
fn a_collected_game_is_corrected_by_removing_its_old_copy() {
    let mut browser = with_cup();
    browser.paste("f5f4e3").press("Game details").type_in("first-player", "Anm");
    assert!(!browser.press("Add to a collection").wait().offers("Remove"));
    browser.press("Add the game").wait().press("Game details").type_in("first-player", "Ann");
    browser.press("Add to a collection").wait().shows("Anm – White").press("Remove").wait();
    assert!(!browser.offers("Remove"));
    assert_eq!(collections(&browser), ["Cup3 games"]);

    browser.press("Take it back").wait().shows("Anm – White");
    assert!(!browser.press("A new collection").wait().offers("Remove"));
    browser.press("Cup").wait().press("Remove").wait().press("Add the game").wait();
    browser.copy("view=collection&collection=Cup&player=ann").wait().shows("1 of 4 games");
}

#[test]
fn a_collection_is_renamed_whole_but_never_onto_another() {
    let mut browser = with_cup();
    keep(&mut browser, &pgn(&[("a", "b", "f5f4", 2025), ("c", "d", "f5d6", 2025)]));
    let mut other = browser.tab("view=collection&collection=Cup");
    browser.follow("view=collection&collection=Cup&year=2025").wait().press("Rename");
    assert!(!browser.type_in("collection", "cup (2) ").shows("has that name").offers("Save"));
    browser.type_in("collection", " Club ").press("Save").wait().shows("its new name");
    browser.reload().shows("Club").shows("2 of 3 games");
    browser.press("Rename").type_in("collection", "CLUB").press("Save").wait();
    assert_eq!(collections(&browser), ["CLUB3 games", "Cup (2)2 games"]);

    // This tab has not heard of any of that.
    other
        .press("Rename")
        .type_in("collection", "Mine")
        .press("Save")
        .wait()
        .shows("no longer here");
    assert_eq!(collections(&browser), ["CLUB3 games", "Cup (2)2 games"]);
}

#[test]
fn a_deleted_collection_comes_back_even_if_its_name_is_in_use_again() {
    let mut browser = with_cup();
    let stored = browser.profile.database.borrow().clone();
    browser.press("Delete the collection").press("Delete").wait().press("Take it back").wait();
    let mut parts = stored.iter().filter(|(key, _)| key.starts_with("collection"));
    assert!(parts.all(|(key, value)| browser.profile.database.borrow()[key] == *value));

    browser.press("Cup").wait().press("Delete the collection").press("Delete").wait();
    keep(&mut browser, &pgn(&[("a", "b", "f5f4", 2025), ("c", "d", "f5d6", 2025)]));
    browser.menu("Games > Collections").wait().press("Restore “Cup”").wait();
    assert!(collections(&browser) == ["Cup5 games"] && !browser.offers("Restore “Cup”"));
}

#[test]
fn one_game_is_added_once_and_can_be_taken_out_again() {
    let mut browser = with_cup();
    browser.paste("f5f4e3").press("Game details").type_in("first-player", "Ann");
    browser.press("Add to a collection").wait().press("Add the game").wait().shows("now in “Cup”");
    browser.copy("view=collection&collection=Cup&player=ann").wait().shows("1 of 4 games");
    browser.press("Take it back").wait();
    assert_eq!(collections(&browser), ["Cup3 games"]);

    for said in ["now in “Club”", "already has this game"] {
        browser.press("Share").press("Add to a collection").wait().press("A new collection");
        browser.type_in("collection", "Club").press("Add the game").wait().shows(said);
    }
    assert_eq!(collections(&browser), ["Club1 game", "Cup3 games"]);
}
