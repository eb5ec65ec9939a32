use crate::FRIENDS;
use crate::browser::Browser;

/// A lost game of tic-tac-toe, and then an unfinished one of Othello.
fn with_two_games() -> Browser {
    let mut browser = Browser::open("game=tictactoe");
    browser.press("Hard").play_to_the_end().press("Othello").play("f5").wait().menu("Games");
    browser
}

#[test]
fn a_row_says_which_game_it_is_and_how_it_ended() {
    let rows = with_two_games().my_games();
    let expected = [
        ["You – Computer (Easy)", "Othello", "Unfinished", "2027-01-15"],
        ["You – Computer (Hard)", "Tic-tac-toe", "You lost", "2027-01-15"],
    ];
    assert_eq!(rows.len(), 2);
    for (row, parts) in rows.iter().zip(expected) {
        assert!(parts.iter().all(|part| row.contains(part)), "{row}");
    }
}

#[test]
fn a_game_that_nobody_moved_in_is_not_listed() {
    let mut browser = Browser::open("p1=easy&p2=easy");
    browser.wait().menu("Games").shows("Every game that you play or open is saved here.");
}

#[test]
fn filters_narrow_the_list_and_what_select_all_selects() {
    let mut browser = with_two_games();
    browser.press("You won").shows("0 of 2 games").press("You lost").shows("1 of 2 games");
    browser.press("Any result").type_in("search", "easy");
    browser.reload().shows("1 of 2 games").press("Select all").press("Delete");
    assert!(matches!(&browser.my_games()[..], [row] if row.contains("Hard")));
}

#[test]
fn many_games_go_to_the_bin_at_once_and_come_back() {
    let mut browser = Browser::open(FRIENDS);
    for _ in 0..60 {
        browser.play("f5").press("Reset");
    }
    browser.menu("Games > Select all > Delete").shows("60 games are in the bin.");
    assert!(browser.my_games().is_empty());
    browser.press("Bin").reload().press("Select all").press("Restore").shows("The bin is empty.");
    browser.press("My games").shows("60 games");
}

#[test]
fn deleting_the_game_on_the_table_clears_it_and_keeps_the_statistics() {
    let mut browser = with_two_games();
    assert_eq!(browser.press("Select all").press("Delete").menu("Play").reload().pieces(), 4);
    assert_eq!((browser.my_games().len(), browser.statistics(7)[2]), (0, 1));
}

#[test]
fn only_emptying_the_bin_destroys_a_game() {
    let mut browser = with_two_games();
    browser.press("Select all").press("Delete").press("Bin").press("Empty the bin");
    browser.shows("deletes 2 games for good").press("Close").shows("2 games");
    browser.press("Empty the bin").press("Delete for good").reload().shows("The bin is empty.");
    assert!(browser.profile.database.borrow().keys().all(|key| !key.starts_with("game.")));
}

#[test]
fn a_move_in_a_game_that_another_tab_has_deleted_brings_it_back() {
    let mut playing = Browser::open(FRIENDS);
    playing.play("f5d6").tab("view=games").press("Select all").press("Delete");
    assert_eq!(playing.hear().play("c3").my_games().len(), 1);
}

#[test]
fn a_deletion_that_fails_says_so() {
    let mut browser = with_two_games();
    browser.profile.commits_left.set(Some(0));
    browser.press("Select all").press("Delete").shows("Nothing was changed.");
    assert_eq!(browser.my_games().len(), 2);
}

#[test]
fn unticking_one_game_after_select_all_keeps_the_other_pages_selected() {
    let mut browser = Browser::open(FRIENDS);
    for _ in 0..60 {
        browser.play("f5").press("Reset");
    }
    let first = browser.menu("Games > Select all").attributes("data-id")[0].to_owned();
    browser.press("Select Black – White").shows("59 selected").press("Next");
    browser.press("Select Black – White").shows("58 selected");
    browser.press("Select Black – White").press("Delete").shows("59 games are in the bin");
    assert_eq!(browser.attributes("data-id"), [first]);
}

#[test]
fn a_full_database_asks_before_it_deletes_for_good() {
    let mut browser = with_two_games();
    let mut other = browser.tab("view=games");
    browser.profile.is_database_full.set(true);
    browser.press("Select all").press("Delete").shows("too full").shows("deletes 2 games for good");
    assert_eq!(browser.press("Close").my_games().len(), 2);

    for (name, left) in [("Easy", "1 game"), ("Hard", "Every game that you play")] {
        browser.press(&format!("Select You – Computer ({name})")).press("Delete");
        browser.press("Delete for good").shows("1 game has been deleted for good").shows(left);
        other.hear().shows(left);
    }
}

#[test]
fn a_full_database_lets_the_bin_be_emptied() {
    let mut browser = with_two_games();
    let mut other = browser.press("Select all").press("Delete").tab("view=bin");
    browser.profile.is_database_full.set(true);
    browser.press("Bin").press("Empty the bin").press("Delete for good").shows("The bin is empty");
    other.hear().shows("The bin is empty");
    assert!(browser.profile.database.borrow().keys().all(|key| !key.starts_with("game.")));
}

#[test]
fn games_that_wait_for_a_full_database_can_be_deleted_and_stay_deleted() {
    let mut browser = Browser::open(FRIENDS);
    let mut other = browser.tab("view=games");
    browser.profile.is_database_full.set(true);
    browser.play("f5").press("Reset").play("d3").press("Reset");
    other.hear().shows("2 games");
    browser.menu("Games > Select Black – White > Delete > Delete for good");
    assert_eq!(other.hear().attributes("data-game"), ["f5"]);

    // With room again, the other one goes to the bin as usual.
    browser.profile.is_database_full.set(false);
    browser.press("Select all").press("Delete").shows("1 game is in the bin");
    assert!(browser.reload().my_games().is_empty());
    assert_eq!(browser.press("Bin").attributes("data-game"), ["f5"]);
}

#[test]
fn the_list_follows_another_tab() {
    let mut browser = with_two_games();
    browser.tab(FRIENDS).play("d3");
    browser.hear().shows("3 games");
}

#[test]
fn deleting_the_game_of_a_link_leaves_a_board_that_saves() {
    let mut browser = Browser::open("p1=human&p2=human&moves=f5d6");
    browser.menu("Study").press("Note").type_in("note", "The perpendicular opening");
    browser.menu("Games").press("Select all").press("Delete").menu("Play");
    browser.press("Hard").press_class("playable", 0);
    assert_eq!(browser.reload().my_games().len(), 1);
}

#[test]
fn the_bin_counts_what_another_tab_has_put_in_it() {
    let mut browser = with_two_games();
    browser
        .press("Select You – Computer (Hard)")
        .press("Delete")
        .press("Bin")
        .press("Empty the bin");
    let mut other = browser.tab("view=games");
    other.press("Select all").press("Delete");
    browser.hear().shows("deletes 2 games for good").press("Delete for good");
    assert!(!other.press("Take it back").text().contains("database"));
}

#[test]
fn opening_a_game_between_friends_leaves_the_chosen_level() {
    let mut browser = Browser::open(FRIENDS);
    browser.play("f5d6").press("Hard").press("Reset").menu("Games").press_class("entry", 0);
    assert_eq!(browser.press("Reset").play("f5").wait().pieces(), 6);
}
