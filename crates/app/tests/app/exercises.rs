//! No exercise names or marks its answer before Show me.

use crate::browser::Browser;
use crate::person::text_of;
use crossflip_coach::Theme;
use crossflip_core::{Game, GameKind, History};

/// The classes by which a square is singled out.
const MARKS: [&str; 3] = ["hinted", "concerned", "ghost"];

/// Tries up to `most` wrong moves in the exercise on the board, and watches each to the end of its
/// refutation. Returns how many it tried. The exercise is left unsolved.
pub fn assert_answer_stays_hidden(browser: &mut Browser, most: usize) -> usize {
    let address = browser.wait().fragment().to_owned();
    let answer =
        browser.copy(&address).wait().press("Show me").wait().squares_with("hinted").remove(0);
    let is_ending = browser.text().contains("Only one move wins");
    let assert_hidden = |browser: &Browser| {
        let status = text_of(browser.with_class("status")[0]);
        assert!(!status.contains(&answer), "{address}: {status}");
        for mark in MARKS {
            assert!(!browser.squares_with(mark).contains(&answer), "{address}: {mark}, {status}");
        }
    };
    assert_hidden(browser);
    let others = browser.squares_with("playable").into_iter().filter(|square| *square != answer);
    let mut wrong_tries = 0;
    for square in others.take(most) {
        let mut tab = browser.copy(&address);
        tab.wait().play(&square);
        while !tab.jobs.is_empty() {
            tab.finish_job(0);
        }
        if tab.text().contains(&format!("Not {square}")) {
            wrong_tries += 1;
            let mut has_played_answer = false;
            loop {
                assert_hidden(&tab);
                has_played_answer |= tab.squares_with("last").contains(&answer);
                if !tab.tick() {
                    break;
                }
            }
            // A refutation goes there only in passing: to the end, or to squares that it marks.
            let has_marks = !tab.with_class("concerned").is_empty();
            assert!(!has_played_answer || is_ending || has_marks, "{address}: {square}");
        }
    }
    wrong_tries
}

/// Checks the next `count` exercises, or all that are left. Returns the number of wrong tries.
pub fn assert_answers_stay_hidden(browser: &mut Browser, count: usize, most: usize) -> usize {
    let mut wrong_tries = 0;
    for _ in 0..count {
        if !browser.wait().offers("Skip") {
            break;
        }
        wrong_tries += assert_answer_stays_hidden(browser, most);
        browser.press("Skip");
    }
    wrong_tries
}

fn random_game(kind: GameKind, seed: u64) -> String {
    let (mut game, mut rng) = (History::new(kind.start()), fastrand::Rng::with_seed(seed));
    while let Some(mv) = rng.choice(Vec::from_iter(game.end().moves())) {
        game.play(mv).unwrap();
    }
    game.transcript()
}

#[test]
fn no_lesson_gives_its_answer_away() {
    let themes = Theme::OTHELLO.iter().chain(&[Theme::Win, Theme::Block, Theme::Fork]);
    for name in themes.map(|theme| theme.name()).chain(["turn", "finish"]) {
        let task = |done| Browser::open(&format!("view=lesson&name={name}&done={done}"));
        let tries: usize = (0..3).map(|done| assert_answer_stays_hidden(&mut task(done), 4)).sum();
        assert!(tries >= 3, "{name}");
    }
}

#[test]
fn no_puzzle_gives_its_answer_away() {
    let themes = Theme::OTHELLO.iter().map(|theme| format!("set={}", theme.name()));
    let endings = ["set=easy", "game=tictactoe&set=easy", "game=tictactoe&set=hard"];
    for link in themes.chain(endings.map(str::to_owned)) {
        let mut browser = Browser::open(&format!("view=puzzles&{link}"));
        assert!(assert_answers_stay_hidden(&mut browser, 4, 2) >= 4, "{link}");
    }
}

#[test]
fn no_retry_gives_its_answer_away() {
    let games = [(GameKind::Othello, "othello", 1, 30), (GameKind::TicTacToe, "tictactoe", 12, 30)];
    for (kind, name, count, least_tries) in games {
        let mut wrong_tries = 0;
        for moves in (0..count).map(|seed| random_game(kind, seed)) {
            let mut browser = Browser::open("");
            for side in ["first", "second"] {
                browser.follow(&format!("view=retry&game={name}&moves={moves}&side={side}"));
                wrong_tries += assert_answers_stay_hidden(&mut browser, 12, 2);
            }
        }
        assert!(wrong_tries >= least_tries, "{name}: {wrong_tries}");
    }
}

#[test]
fn a_fork_is_not_named_where_any_of_several_moves_would_stop_it() {
    let mut browser = Browser::open("view=retry&game=tictactoe&moves=b1b2a2c3&side=second");
    let address = browser.wait().fragment().to_owned();
    let cells = browser.squares_with("playable");
    let (right, wrong): (Vec<_>, Vec<_>) = cells.iter().partition(|cell| {
        browser.copy(&address).wait().play(cell).wait().text().contains("Right!")
    });
    assert!(right.len() > 1 && !wrong.is_empty(), "{right:?} {wrong:?}");
    for cell in wrong {
        let status = text_of(browser.play(cell).wait().with_class("status")[0]);
        let marked = browser.squares_with("concerned");
        assert!(right.iter().all(|cell| !status.contains(*cell) && !marked.contains(cell)));
    }
}

#[test]
fn a_wrong_try_is_still_explained_where_the_usual_reason_would_name_the_answer() {
    for (name, reason) in [("block", "win with the next move"), ("stability", "never be flipped")] {
        let mut browser = Browser::open(&format!("view=lesson&name={name}&done=0"));
        let answer = browser.copy(browser.fragment()).press("Show me").squares_with("hinted");
        let wrong = browser.squares_with("playable").into_iter().find(|it| !answer.contains(it));
        assert!(
            browser.play(&wrong.unwrap()).wait().shows(reason).with_class("concerned").is_empty()
        );
    }
}

#[test]
fn counting_marks_no_number_until_it_is_solved_and_a_reload_then_goes_on() {
    let mut browser = Browser::open("view=puzzles&set=counting");
    let mut boards = Vec::new();
    for _ in 0..6 {
        let board = browser.wait().board();
        assert!(boards.last() != Some(&board));
        let numbers =
            Vec::from_iter(browser.with_class("segments")[0].children.iter().map(text_of));
        for number in numbers {
            assert!(!browser.attributes("aria-pressed").contains(&"true"));
            if browser.press(&number).text().contains("ends with") {
                break;
            }
            assert_eq!(browser.reload().wait().board(), board);
        }
        browser.shows("ends with").reload();
        boards.push(board);
    }
}
