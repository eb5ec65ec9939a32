//! What auto mode shows, and a series of games.

use crate::browser::Browser;
use crate::person::{has_class, nodes, text_of};
use crossflip_ui::Node;

const SERIES: &str = "view=series&p1=medium&p2=easy&games=6&seed=3";

fn scores(browser: &Browser) -> Vec<String> {
    browser.with_class("score").into_iter().map(text_of).collect()
}

#[test]
fn auto_mode_can_say_who_is_ahead_and_what_the_mover_thinks() {
    let mut browser = Browser::open("p1=easy&p2=medium&moves=f5d6c5f6e7f4g5e6&pace=600000");
    browser.press("Watching").press("Show how the computer rates its moves").press("Done").wait();
    browser.shows("A turning point: Medium played e6").ring(0);
    browser.wait().shows("Forecast: Easy wins by 64").shows("How many discs Black flips");
    assert_eq!(
        (browser.squares_with("best"), browser.with_class("graph").len()),
        (vec!["e3".to_owned()], 2)
    );
    assert!(
        scores(browser.press("Auto").wait()).is_empty() && browser.with_class("graph").is_empty()
    );

    browser
        .follow("game=tictactoe&p1=hard&p2=hard&moves=b2b1a1c3a3a2&pace=600000")
        .wait()
        .shows("X wins with the right moves");
    assert!(scores(&browser).iter().any(|score| score.starts_with('W')));
    browser.follow("game=othello&p1=step3&p2=step12&pace=0&seed=1").wait();
    assert_eq!(browser.state(), "over");
}

#[test]
fn a_series_plays_each_opening_with_both_colours_and_the_score_is_its_games() {
    let mut browser = Browser::open(SERIES);
    let games = Vec::from_iter(
        browser.press("Start").wait().attributes("data-game").into_iter().map(str::to_owned),
    );
    assert!(
        games.len() == 6
            && games.chunks(2).all(|pair| pair[0][..16] == pair[1][..16] && pair[0] != pair[1])
    );
    let rows = Vec::from_iter(browser.with_class("entry").into_iter().map(text_of));
    let is_won = |row: &&String| row.contains("Medium wins");
    browser
        .shows(&format!("{} won, 0 drawn", rows.iter().filter(is_won).count()))
        .shows("95% interval");

    assert_eq!(
        browser
            .press_class("entry", 1)
            .wait()
            .shows("Series, game 2")
            .attributes("data-move")
            .last(),
        Some(&&*games[1])
    );
    assert_eq!(browser.press("Back").attributes("data-game"), games);
    assert!(browser.my_games().is_empty());
    assert_ne!(browser.press("New series").press("Start").wait().attributes("data-game"), games);
}

#[test]
fn a_series_shows_both_players_faces_and_the_winners_is_happy() {
    let mut browser = Browser::open(SERIES);
    assert_eq!(browser.wait().with_class("calm").len(), 2);
    browser.press("Start").wait();
    let seats = browser.with_class("seat");
    let is_happy = |seat: &&&Node| nodes(seat).iter().any(|it| has_class(it, "happy"));
    let winner = text_of(seats.iter().find(is_happy).unwrap());
    assert!(winner.starts_with("Medium") && browser.with_class("sad").len() == 1, "{winner}");
}

#[test]
fn a_watched_series_has_the_same_games_a_move_at_a_time_and_can_pause() {
    let mut fast = Browser::open(SERIES);
    let mut watched = Browser::open(SERIES);
    watched.press("Fast").press("Start");
    while watched.pieces() < 20 {
        let before = watched.pieces();
        assert!(watched.tick() && (watched.pieces() <= before + 1 || before == 4));
    }
    assert_eq!(watched.press("Pause").wait().pieces(), 20);
    assert_eq!(
        watched.press("Resume").wait().attributes("data-game"),
        fast.press("Start").wait().attributes("data-game")
    );
}

#[test]
fn a_series_begins_from_auto_mode_or_the_lab_in_either_game() {
    let mut browser = Browser::open("game=tictactoe&p1=hard&p2=hard&pace=600000");
    browser
        .press("Watching")
        .press("A series of games")
        .press("10 games")
        .press("Start")
        .wait()
        .shows("Hard scores 50.0% against Hard");
    browser
        .follow("view=lab&game=othello&tab=weights&depth=1")
        .press("Series")
        .press("2 games")
        .press("Start")
        .wait()
        .shows("Minimax 1 scores");
}

#[test]
fn auto_mode_comments_on_a_turning_point_and_waits_for_it_to_be_read() {
    let mut browser = Browser::open("game=tictactoe&p1=hard&p2=hard&moves=a1b2b1a3");
    while !browser.jobs.is_empty() {
        browser.finish_job(0);
    }
    browser.shows("A turning point: O played a3").shows("X can win on c1");
    assert_eq!(browser.squares_with("concerned"), ["c1"]);
    assert!(browser.said().contains("A turning point"));
    assert!(browser.tick() && browser.pieces() == 4);
    assert_eq!(browser.wait().state(), "over");
}

#[test]
fn auto_mode_can_keep_playing_and_keeps_the_score() {
    let mut browser = Browser::open("game=tictactoe&p1=hard&p2=hard&pace=0");
    assert_eq!(browser.wait().attributes("data-tally"), ["0-1-0"]);
    assert_eq!(browser.press("Undo").press("Start").wait().attributes("data-tally"), ["0-1-0"]);
    browser.press("Keep playing").shows("The next game begins");
    for score in ["0-2-0", "0-3-0"] {
        browser.ring(0);
        assert_eq!(browser.wait().attributes("data-tally"), [score]);
    }
    assert!(browser.my_games().is_empty());
    assert_eq!(browser.press("Play again").press("Easy").attributes("data-tally"), ["0-0-0"]);
}

#[test]
fn a_link_that_keeps_playing_leaves_the_saved_game_alone() {
    let mut browser = Browser::open("game=tictactoe");
    let board = browser.play("b2").wait().board();
    browser.follow("game=tictactoe&p1=hard&p2=hard&pace=0").wait().press("Keep playing");
    for _ in 0..2 {
        browser.ring(0);
        browser.wait();
    }
    assert_eq!(browser.attributes("data-tally"), ["0-3-0"]);
    assert_eq!(browser.tab("").board(), board);
}

#[test]
fn the_first_game_that_is_watched_has_commentary_but_none_on_its_first_moves() {
    let mut browser = Browser::open("");
    assert!(browser.offers("First lesson") && !browser.press("Auto").offers("First lesson"));
    let mut comments = Vec::new();
    while browser.tick() {
        comments.extend(browser.with_class("comment").into_iter().map(text_of));
        assert!(comments.is_empty() || browser.pieces() > 10, "{comments:?}");
    }
    assert!(comments.iter().any(|it| it.contains("takes the corner")), "{comments:?}");
    assert!(comments.iter().all(|it| it.contains("Fox") || it.contains("Beaver")), "{comments:?}");
}
