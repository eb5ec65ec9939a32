//! Reviewing all games, and what comes of it.

use crate::browser::Browser;
use crate::exercises::assert_answers_stay_hidden;
use crate::person::text_of;
use crossflip_app::Event;
use crossflip_coach::judge;
use crossflip_core::{Game, GameKind, History, Side};
use crossflip_engine::Engine;
use crossflip_workers::AnySearch;

/// Black plays an X-square in each.
const GAMES: [&str; 5] = ["d3c3b3b2b1", "f5f6e6f4g7", "f5f6e6d6g7", "c4c3d3e3b2", "f5f6f7g7h7"];

fn club() -> String {
    let game = |(day, moves): (usize, &str)| {
        let name = ["Lee Ann", "LEE ANN", "ann99"][day % 3];
        format!(
            "[Date \"2025.05.0{}\"]\n[Black \"{name}\"]\n[White \"Lee\"]\n\n{moves}\n\n",
            day + 1
        )
    };
    String::from_iter(GAMES.into_iter().enumerate().map(game))
        + "[Black \"x\"]\n[White \"y\"]\n\nf5d6\n"
}

fn with_club() -> Browser {
    let mut browser = Browser::open("");
    browser.drop_file(club()).press("Import as a collection").wait().type_in("collection", "Club");
    browser.press("Import").wait().follow("view=insights").wait().press("Club").wait();
    browser.shows("Not enough games").press("Choose your names").wait().press("Lee Ann");
    browser
        .type_in("search", "99")
        .wait()
        .press("ann99")
        .press("Done")
        .wait()
        .shows("0 of 5 reviewed");
    browser
}

fn judging(browser: &Browser) -> usize {
    browser.jobs.iter().filter(|job| job.is(|it| matches!(it, AnySearch::JudgeMove(_)))).count()
}

fn until_reviewed(browser: &mut Browser, count: usize) {
    while !browser.text().contains(&format!("{count} of 5 reviewed")) {
        assert!(browser.tick());
    }
}

/// What Black loses a move in all the games, worked out apart from the app.
fn mean_loss() -> f32 {
    let (mut engine, mut losses) = (Engine::new(|| 0.0), Vec::new());
    for game in GAMES {
        let mut line = History::new(GameKind::Othello.start());
        (0..game.len())
            .step_by(2)
            .for_each(|at| line.place(game[at..at + 2].parse().unwrap()).unwrap());
        for (position, &mv) in line.positions().zip(line.moves()) {
            if position.turn() == Side::First && position.moves().count() > 1 {
                losses.push(judge(&mut engine, &position, mv).loss);
            }
        }
    }
    losses.iter().sum::<f32>() / losses.len() as f32
}

#[test]
fn the_figures_come_from_the_reviews_and_lead_to_their_positions_and_lesson() {
    let mut browser = with_club();
    browser
        .press("Review all")
        .wait()
        .shows("5 of 5 reviewed")
        .shows("All those games are reviewed");
    let rows = Vec::from_iter(browser.with_class("measured").into_iter().map(text_of));
    let black = rows.iter().position(|row| row.starts_with("Black 5 games")).unwrap();
    assert!(rows[black].ends_with(&format!(" {:.1}", mean_loss())), "{rows:?}");
    assert!(!rows.iter().any(|row| row.starts_with("White")));
    browser.shows("Over timeTo see a trend").shows("What should I work on?Beside a corner");

    browser.press("Lesson").wait().shows("It is called an X-square").press("Back").wait();
    browser
        .press_class("measured", black)
        .wait()
        .shows("Find a better move for Black")
        .shows("1 of ");
    let answer = browser.press("Show me").squares_with("hinted").remove(0);
    browser.play(&answer).shows("Right!").reload().wait().shows("2 of ");
    // Its review is there already, and knows whose game it is.
    let board = browser.board();
    browser.press("Review");
    while browser.state() != "human" && judging(&browser) == 0 && browser.tick() {}
    assert_eq!((judging(&browser), browser.wait().board()), (0, board));
    assert!(browser.offers("Retry your mistakes") && browser.my_games().is_empty());
}

#[test]
fn reviewing_goes_on_after_a_reload_and_behind_a_game_and_can_be_stopped() {
    let mut browser = with_club();
    until_reviewed(browser.press("Review all"), 1);
    assert_eq!(judging(browser.press("Stop").wait().shows("1 of 5").reload().wait()), 0);
    until_reviewed(browser.press("Review all"), 2);

    browser.follow("p2=hard&pace=0").reload();
    while judging(&browser) == 0 {
        assert!(browser.tick());
    }
    // The computer's move gets the first worker that is free.
    browser.play("f5").finish_job(0);
    assert!(browser.jobs.last().unwrap().is(|it| matches!(it, AnySearch::ChooseMove(_))));
    browser.wait().follow("view=insights").wait().shows("5 of 5 reviewed");
    let backup = browser.menu("Games > Backup > Save a backup").wait().output.clone();
    let mut other = Browser::open("");
    other
        .menu("Settings > Dark")
        .drop_file(backup)
        .follow("view=insights&collection=Club")
        .wait()
        .shows("5 of 5 reviewed");
}

#[test]
fn only_the_tab_that_was_opened_last_reviews() {
    let mut browser = with_club();
    until_reviewed(browser.press("Review all"), 1);
    let mut other = browser.tab("");
    assert_eq!(judging(browser.hear().wait().shows("1 of 5")), 0);
    other.wait();
    assert!(!browser.hear().wait().shows("5 of 5").offers("Stop"));
}

#[test]
fn my_games_count_those_finished_against_the_computer_and_too_few_say_so() {
    let mut browser = Browser::open("p1=human&p2=hard&moves=f5d6c5f6e7f4g5e6");
    browser.play("e3").wait().press("Reset").play("f5").wait();
    browser.follow("p1=human&p2=human").play("f5d6c5f6e7f4g5e6e3");
    browser.menu("Learn").wait().press("Insights").wait().shows("0 of 1 reviewed");
    browser.press("Review all").wait().shows("1 of 1 reviewed").shows("Not enough games yet");
    browser
        .follow("view=insights&collection=Gone")
        .wait()
        .shows("no collection “Gone”")
        .shows("1 of 1");
    browser.follow("view=practice&topic=ending").wait().shows("No mistakes to retry");
    browser.follow("view=practice&topic=ending&collection=Gone").wait().shows("no collection");
}

#[test]
fn reviewing_stops_when_the_database_is_full() {
    let mut browser = with_club();
    browser.profile.commits_left.set(Some(0));
    browser.press("Review all").wait().shows("database is missing or full");
    assert!(browser.offers("Review all"));
}

#[test]
fn a_tab_that_is_shown_takes_over_from_one_that_is_closed() {
    let mut browser = with_club();
    until_reviewed(browser.press("Review all"), 1);
    browser.tab("").send(Event::VisibilityChanged { visible: false });
    browser.hear().wait().shows("5 of 5");
}

#[test]
fn a_page_back_from_the_browsers_cache_learns_that_reviewing_was_stopped() {
    let mut browser = with_club();
    until_reviewed(browser.press("Review all"), 1);
    browser.tab("view=insights").wait().shows("5 of 5");
    let stored = browser.profile.storage.borrow().clone().into_iter().collect();
    browser.send(Event::Returned(Some(stored)));
    assert_eq!(judging(&browser), 0);
    assert!(!browser.wait().shows("5 of 5").text().contains("All those"));
}

#[test]
fn the_moves_of_a_given_start_are_not_the_persons_faults() {
    let mut browser = Browser::open(&format!("p1=human&p2=hard&moves={}", crate::BEFORE_WIPE_OUT));
    browser.play("e3").follow("view=insights").wait().press("Review all").wait();
    browser.follow("view=practice&topic=first").wait().shows("No mistakes to retry");
    browser
        .follow("view=retry&moves=f5d6c5f6e7f4g5e6e3&side=first")
        .wait()
        .shows("Find a better move");
}

const PRACTICE: &str = "view=practice&collection=Club&topic=first";

fn reviewed_club() -> Browser {
    let mut browser = with_club();
    browser.press("Review all").wait();
    browser
}

fn solve_unaided(browser: &mut Browser) {
    let mut helper = browser.copy(browser.fragment());
    let answer = helper.wait().press("Show me").squares_with("hinted").remove(0);
    browser.play(&answer).shows("Right!");
}

#[test]
fn practice_gives_no_answer_away() {
    assert!(assert_answers_stay_hidden(reviewed_club().follow(PRACTICE), 10, 4) >= 8);
}

#[test]
fn practice_goes_on_with_what_is_not_solved_and_a_miss_comes_back() {
    let mut browser = reviewed_club();
    solve_unaided(browser.follow(PRACTICE).wait().shows("1 of "));
    let skipped = browser.press("Next").wait().shows("2 of ").board();
    let missed = browser.press("Skip").wait().shows("3 of ").board();
    let answer = browser.press("Show me").squares_with("hinted").remove(0);
    browser.reload().wait().play(&answer).shows("Right!");
    browser.follow("view=insights&collection=Club").wait().shows("2 solved");

    assert_eq!(browser.reload().follow(PRACTICE).wait().shows("2 of ").board(), skipped);
    while browser.offers("Skip") {
        assert_ne!(browser.board(), missed);
        solve_unaided(&mut browser);
        browser.press("Next").wait();
    }
    browser.follow(PRACTICE).wait().shows("You have solved all of these");
    browser.press("Do them all again").wait().shows("1 of ").reload().wait().shows("1 of ");

    browser.profile.ticks.set(browser.profile.ticks.get() + 2 * 60 * 60 * 1000);
    assert_eq!(browser.follow(PRACTICE).wait().board(), missed);
    browser.follow("view=puzzles&set=due").wait().shows("all of these for now");
    assert!(!browser.follow("view=learn").wait().text().contains("solved"));
}

#[test]
fn an_opened_game_that_does_not_count_yet_says_why_and_leads_to_the_names() {
    let mut browser = Browser::open("view=insights");
    assert!(!browser.wait().shows("tick your name").offers("Choose your names"));
    for record in ["[Black \"Ann\"]\n[White \"Bo\"]\n\nf5d6c3\n", "f5f6e6f4"] {
        browser.paste(record).press("Review").wait().follow("view=insights").wait();
    }
    browser.shows("0 of 0").shows("1 game that you opened does not count yet");
    browser.press("Choose your names").wait().press("Ann").press("Done").wait();
    browser.shows("1 of 1 reviewed").shows("if it names its players");
    assert!(!browser.text().contains("not count yet"));
    browser.press("Play a game").wait().shows("No rating yet");
}
