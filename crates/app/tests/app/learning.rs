//! The ladder, the rating and the coach.

use crate::browser::Browser;
use crate::person::text_of;

/// Black's `b2` hands White the corner.
const BEFORE_BLUNDER: &str = "p1=human&p2=easy&moves=d3c3c4e3";

fn ladder(browser: &Browser) -> String {
    text_of(browser.copy("view=ladder").with_class("rating")[0])
}

#[test]
fn a_step_plays_from_a_link_a_menu_and_the_ladder_and_outlasts_a_reload() {
    assert_eq!(Browser::open("p1=step3&p2=step12&pace=0").wait().state(), "over");
    Browser::open("game=tictactoe&p2=step3").shows("cannot be “step3”");
    let mut browser = Browser::open("");
    browser.press("More").press("Fox").shows("too sly to grab").press("Done");
    assert_eq!(browser.play("f5").wait().reload().shows("FoxComputer").pieces(), 6);
    browser.menu("Learn > Ladder");
    let fox = browser.with_class("rung").into_iter().position(|it| text_of(it).starts_with("Fox"));
    browser.press_class("rung", fox.unwrap());
    assert_eq!(browser.pieces(), 6);
    assert_eq!(browser.menu("Learn > Ladder > Play Chick").shows("ChickComputer").pieces(), 4);
    assert!(browser.said().contains("Game against Chick"), "{}", browser.said());
    assert_eq!(browser.my_games().len(), 1);
    assert_eq!(browser.press("Take it back").shows("FoxComputer").pieces(), 6);
}

#[test]
fn only_unaided_games_are_rated_and_the_rating_picks_the_next_opponent() {
    let mut browser = Browser::open("p2=step1&seed=1");
    browser.press("Hint").play_to_the_end();
    assert!(ladder(&browser).contains("No rating yet") && browser.offers("Play again"));
    let main_button = |browser: &Browser| text_of(browser.with_class("primary")[0]);
    let mut games = 0;
    while main_button(&browser) == "Play again" {
        browser.press("Play again").play_to_the_end();
        games += 1;
        assert!(games < 20 && browser.shows("Rating ").statistics(5)[0] == games + 1);
    }
    assert!(browser.said().contains("Rating "), "{}", browser.said());
    let button = main_button(&browser);
    let step = button["Play ".len()..].to_owned();
    assert!(
        ladder(&browser).contains(&format!("from {games} game"))
            && ladder(&browser).ends_with(&step)
    );
    assert_eq!(browser.press(&button).shows(&format!("{step}Computer")).pieces(), 4);
}

#[test]
fn the_rating_and_the_lessons_are_in_the_backup() {
    let mut source = Browser::open("p2=step2");
    source.play_to_the_end();
    source.follow("view=lesson&name=trap&done=2").press("Show me");
    let answer = source.squares_with("hinted").remove(0);
    let backup = source.play(&answer).menu("Games > Backup > Save a backup").output.clone();
    let mut browser = Browser::open("");
    browser.drop_file(backup).menu("Learn").shows("1 of 16 done");
    assert!(ladder(&browser) == ladder(&source) && ladder(&browser).contains("from 1 game"));
}

#[test]
fn one_press_after_a_game_gives_three_lessons_and_some_praise_without_a_decimal() {
    let mut browser = Browser::open("p2=medium&seed=1");
    browser.play_to_the_end().press("Coach").wait();
    let cards: Vec<_> = browser.with_class("takeaway").into_iter().map(text_of).collect();
    assert!(cards.len() == 4 && cards[3].starts_with("Well done"), "{cards:?}");
    let has_decimal =
        |card: &String| card.split('.').skip(1).any(|rest| rest.starts_with(char::is_numeric));
    assert!(!cards.iter().any(has_decimal) && !browser.with_class("concerned").is_empty());

    let (before, board) = (browser.press_class("takeaway", 1).pieces(), browser.board());
    let punished = browser.press("What follows").wait().board();
    assert!(
        browser.pieces() > before + 1 && browser.press("Better move").wait().board() != punished
    );
    assert_eq!(browser.press("Better move").board(), board);
    let title = cards[1].split(" move ").next().unwrap();
    browser.press("Lesson").shows(title).shows("Watch: 1 of").press("Back").wait();
    assert_eq!(browser.press("Review").wait().shows("Lesson: ").board(), board);
}

fn warned() -> Browser {
    let mut browser = Browser::open(BEFORE_BLUNDER);
    browser.menu("Settings > The coach warns of blunders > Close");
    browser.play("b2").wait().shows("Careful: b2 is a blunder");
    browser
}

#[test]
fn the_coach_holds_the_answer_to_a_blunder_only_if_asked_to() {
    assert_eq!(Browser::open(BEFORE_BLUNDER).play("b2").wait().pieces(), 10);
    assert_eq!(warned().shows("corner a1").reload().wait().shows("Careful").pieces(), 9);
    assert_eq!(warned().press("Play on").wait().pieces(), 10);
    assert_eq!(warned().press("Take it back").wait().shows("Your turn").pieces(), 8);
    let mut browser = warned();
    browser.press("What follows").tick();
    assert_eq!((browser.pieces(), browser.wait().pieces()), (10, 9));
}

#[test]
fn the_coach_does_not_warn_of_a_move_that_came_in_a_link() {
    let mut browser = Browser::open(&format!("{BEFORE_BLUNDER}b2"));
    browser.menu("Settings > The coach warns of blunders > Close").reload();
    assert_eq!(browser.wait().pieces(), 10);
}

#[test]
fn a_warning_counts_as_help_even_if_it_is_not_heeded() {
    let mut browser = Browser::open("p2=step2&seed=1");
    browser.menu("Settings > The coach warns of blunders > Close");
    while !browser.wait().offers("Play on") {
        browser.press_class("playable", 0);
    }
    browser.press("Play on").menu("Settings > The coach warns of blunders > Close");
    assert_eq!(browser.play_to_the_end().statistics(5)[4], 1);
}

#[test]
fn a_hint_always_says_why() {
    let mut browser = Browser::open("game=tictactoe&p1=human&p2=human&moves=a1b2b1");
    browser.press("Hint").wait().shows("Hint: try c1. It stops X from making three in a row.");
    Browser::open("").press("Hint").wait().shows("found no move that works out better");
    Browser::open("game=tictactoe&p1=human&p2=human&moves=a1")
        .press("Hint")
        .wait()
        .shows("Hint: try b2. 4 lines go through this square");
    Browser::open("game=tictactoe&p1=human&p2=human&moves=a1b1b2c3a3")
        .press("Hint")
        .wait()
        .shows("X has two ways to win");
}
