//! The opponents' faces, their stars, and seeing what they have just done.

use crate::browser::Browser;
use crate::person::{has_class, nodes, text_of};

/// Black wins 13–0 with c5.
const BEFORE_WIPE_OUT: &str = "e6f4e3f6g5d6e7f5";

fn flipped(browser: &Browser) -> Vec<&str> {
    let cells =
        nodes(&browser.page).into_iter().filter(|it| it.attribute("data-flipped").is_some());
    cells.filter_map(|cell| cell.attribute("data-square")).collect()
}

fn moods(browser: &Browser) -> Vec<&'static str> {
    let mood = |face| {
        ["calm", "pondering", "worried", "happy", "sad"].into_iter().find(|it| has_class(face, it))
    };
    browser.with_class("player").into_iter().flat_map(nodes).filter_map(mood).collect()
}

#[test]
fn the_discs_that_the_computer_flipped_stay_marked_until_the_person_moves() {
    let mut browser = Browser::open("p2=step7&seed=1");
    assert!(flipped(browser.play("f5")).is_empty());
    let before = browser.board();
    let after = browser.wait().board();
    let changed = before.chars().zip(after.chars()).filter(|&pair| pair == ('X', 'O')).count();
    assert_eq!((flipped(&browser).len(), changed), (1, 1));
    browser.shows("Fox played ").shows(" and flipped 1 disc.");
    let marked = flipped(&browser)[0].to_owned();
    assert_eq!(flipped(browser.reload()), [&marked]);
    assert!(flipped(browser.press("Undo")).is_empty());
    assert_eq!(flipped(browser.press("Redo")), [&marked]);
    let next = browser.squares_with("playable").remove(0);
    assert!(flipped(browser.play(&next)).is_empty() && !browser.text().contains("Fox played"));
}

#[test]
fn moves_made_at_this_screen_or_given_in_a_link_are_not_marked() {
    assert!(flipped(Browser::open("p1=human&p2=human").play("f5d6")).is_empty());
    assert!(flipped(&Browser::open("p2=easy&moves=f5d6")).is_empty());
}

#[test]
fn a_move_is_never_credited_to_a_level_that_was_chosen_after_it() {
    for (game, first) in [("othello", "f5"), ("tictactoe", "b2")] {
        let mut browser = Browser::open(&format!("game={game}&p2=easy&seed=1"));
        browser.play(first).wait().press("Hard").shows("Easy played").reload().shows("Easy played");
        browser.press_class("playable", 0).wait().shows("Hard played");
        assert!(!browser.press("Undo").text().contains("Hard played"));
    }
}

#[test]
fn flipped_discs_are_marked_again_after_auto_and_undo() {
    let mut browser = Browser::open("p2=easy&seed=1");
    browser.play("f5").wait().press("Auto").wait().press("Auto").press("Undo");
    // The last moves before the end may be passes.
    assert!((0..5).any(|_| !flipped(browser.press("Undo")).is_empty()));
}

#[test]
fn the_winner_is_the_animal_that_played() {
    let mut browser = Browser::open(&format!("p1=step7&p2=human&moves={BEFORE_WIPE_OUT}c5"));
    browser.shows("Fox wins").press("Undo").press("Hard").press("Redo");
    assert!(!browser.text().contains("Hard wins"));
    browser.shows("Fox wins");
}

#[test]
fn an_opponent_shows_that_it_thinks_and_how_the_game_has_ended() {
    let mut browser = Browser::open("p2=easy");
    assert_eq!(moods(&browser), ["calm"]);
    assert_eq!(moods(browser.play("f5")), ["pondering"]);
    assert_eq!(moods(browser.wait()), ["calm"]);
    let mut browser = Browser::open(&format!("p2=step7&moves={BEFORE_WIPE_OUT}"));
    assert_eq!(moods(browser.play("c5").shows("You win!")), ["sad"]);
    assert!(!browser.text().contains("Black wins"));
    let mut browser = Browser::open(&format!("p1=step20&p2=human&moves={BEFORE_WIPE_OUT}c5"));
    assert_eq!(moods(browser.shows("Lion wins")), ["happy"]);
    assert!(moods(&Browser::open("p1=human&p2=human")).is_empty());
}

#[test]
fn an_opponent_worries_when_it_loses_a_corner() {
    let mut browser = Browser::open("p2=easy&moves=d3c3b3b2b1a1");
    assert_eq!(moods(&browser), ["happy"]);
    browser.follow("p1=easy&p2=human&moves=d3c3b3b2b1");
    assert_eq!(moods(browser.play("a1")), ["worried"]);
}

fn stars_against(name: &str, browser: &Browser) -> Option<String> {
    let ladder = browser.copy("view=ladder");
    let rung = ladder.with_class("rung").into_iter().find(|rung| text_of(rung).starts_with(name));
    let stars = nodes(rung.unwrap()).into_iter().find(|node| has_class(node, "stars"));
    stars.unwrap().attribute("aria-label").map(str::to_owned)
}

#[test]
fn wins_with_both_colours_earn_stars_which_results_without_a_colour_keep() {
    let mut browser = Browser::open("");
    assert_eq!(stars_against("Chick", &browser), None);
    for players in ["p1=human&p2=step1", "p1=step1&p2=human"] {
        let wins = |seed| {
            browser
                .follow(&format!("{players}&seed={seed}"))
                .play_to_the_end()
                .text()
                .contains("You win!")
        };
        assert!((1..20).any(wins), "{players}");
    }
    let stars = stars_against("Chick", &browser);
    assert!(stars.as_ref().is_some_and(|it| it.contains("a win, a win with each colour")));
    assert_eq!(stars_against("Hamster", &browser), None);

    // Earlier releases stored the colour only in the game.
    let backup = browser.menu("Games > Backup > Save a backup").output.clone();
    let sides = ["first", "second"].map(|side| format!(r#",\"side\":\"{side}\"}}"#));
    assert!(sides.iter().all(|side| backup.contains(side)), "{backup}");
    let mut restored = Browser::open("");
    restored.drop_file(sides.iter().fold(backup, |backup, side| backup.replace(side, "}")));
    assert_eq!(stars_against("Chick", &restored), stars);
}

#[test]
fn the_ladder_has_the_levels_in_their_places() {
    let browser = Browser::open("view=ladder");
    let rungs = Vec::from_iter(browser.with_class("rung").into_iter().map(text_of));
    let place = |name| rungs.iter().position(|rung| rung.starts_with(name)).unwrap();
    let order = ["Chick", "Easy", "Medium", "Hard", "Expert", "Lion", "Max"].map(place);
    assert!(rungs.len() == 25 && order.is_sorted(), "{order:?}");
}
