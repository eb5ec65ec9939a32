//! What the coach says to a beginner, and what it shows on the board meanwhile.

use crate::browser::Browser;
use crate::person::text_of;
use crossflip_coach::{Lesson, LessonCompletion, Theme};
use crossflip_library::Entry;

/// Black always takes the first legal move, and gives away corners on the way.
fn after_a_game(seed: u32) -> Browser {
    let mut browser = Browser::open(&format!("p2=medium&seed={seed}"));
    browser.play_to_the_end();
    browser
}

fn cards(browser: &Browser) -> Vec<String> {
    browser.with_class("takeaway").into_iter().map(text_of).collect()
}

fn board_key(browser: &Browser) -> String {
    text_of(browser.with_class("board-key")[0])
}

fn finish_lessons(browser: &Browser, themes: &[Theme]) {
    for &theme in themes {
        let done = Entry::LessonCompletion(LessonCompletion { lesson: Lesson::Idea(theme), at: 4 });
        browser.profile.database.borrow_mut().insert(done.key(), done.to_stored());
    }
}

/// Every kind of mark on the board has its entry in the legend, and the legend has no others.
fn assert_legend_is_complete(browser: &Browser) {
    let kinds = ["played", "hinted", "concerned"];
    let on_board = kinds.iter().filter(|kind| !browser.squares_with(kind).is_empty());
    assert_eq!(browser.with_class("sample").len(), on_board.count(), "{}", browser.text());
}

#[test]
fn the_coach_leads_with_a_corner_says_you_and_tells_what_really_happened() {
    for seed in 1..=2 {
        let mut browser = after_a_game(seed);
        let cards = cards(browser.press("Coach").wait());
        assert!(cards[0].contains("corner") && cards[0].contains("In the game, "), "{cards:?}");
        let is_personal = |card: &String| card.to_lowercase().contains("you");
        assert!(cards.iter().all(|card| is_personal(card) && !card.contains("Black")), "{cards:?}");
        assert!(board_key(&browser).starts_with("From the game, before move "));
        assert!(board_key(&browser).ends_with("PlayedBetter moveThe corner"));

        browser.press("What follows");
        assert!(board_key(&browser).starts_with("What could have happened after "));
        while browser.tick() {
            assert_legend_is_complete(&browser);
        }
    }
}

#[test]
fn a_corner_that_was_offered_and_not_taken_is_not_said_to_be_lost() {
    // After b2 White can reach a1, and plays elsewhere until the record stops.
    let mut browser = Browser::open("view=coach&side=first&moves=d3c3c4e3b2c5");
    let first = cards(browser.wait()).remove(0);
    assert!(first.contains("b2") && first.ends_with("In the game, nobody took a1."), "{first}");
}

/// Black's a7 opens the corner a8, which best play would leave for later.
const BEFORE_A7: &str = "f5f6e6f4g4d6d7f7c4f3g8b4c6h4e3b7b6a6g5e2c3c5d2h5g3f2c7e7";

fn assert_shows_a8_taken(browser: &mut Browser) {
    let mut was_taken = false;
    while browser.tick() {
        was_taken |= browser.board().as_bytes()[56] == b'O';
    }
    assert!(was_taken);
}

#[test]
fn the_coach_leads_with_the_corner_that_went_on_the_next_move_and_shows_it_go() {
    // g6 costs more, but it takes four moves to lose h8.
    let moves = format!("{BEFORE_A7}a7a8g7h7g6c2b2h6d8a1c1b8g2h2c8b5f8e8h3h8");
    let mut browser = Browser::open(&format!("view=coach&side=first&moves={moves}"));
    let first = cards(browser.wait()).remove(0);
    assert!(first.contains("move 29, a7") && first.ends_with("took a8 on move 30."), "{first}");
    assert_shows_a8_taken(browser.press("What follows"));
}

#[test]
fn a_warning_about_an_open_corner_shows_it_taken() {
    let mut browser = Browser::open(&format!("p1=human&p2=easy&moves={BEFORE_A7}"));
    browser.menu("Settings > The coach warns of blunders > Close").play("a7").wait();
    assert_shows_a8_taken(browser.shows("Careful: a7").press("What follows"));
}

#[test]
fn a_review_says_you_only_of_the_persons_own_moves_and_owns_up_where_it_has_no_reason() {
    let mut browser = after_a_game(1);
    browser.press("Coach").wait().press("Review").wait().press("Overview");
    let (mut own, mut unexplained) = (0, 0);
    while browser.control("Next mistake").action.is_some() {
        let comment = text_of(browser.press("Next mistake").with_class("commentary")[0]);
        assert_legend_is_complete(&browser);
        if comment.contains("can’t give a simple reason") {
            unexplained += 1;
            assert_plays_both_lines(browser.press("Watch both moves"));
        } else {
            let is_own = comment.contains("Black played");
            assert_eq!(comment.to_lowercase().contains("you"), is_own, "{comment}");
            own += usize::from(is_own);
        }
    }
    assert!(own > 0 && unexplained > 0, "{own} {unexplained}");
}

fn assert_plays_both_lines(browser: &mut Browser) {
    let caption = |browser: &Browser| text_of(&browser.with_class("board-key")[0].children[0]);
    let mut captions = vec![caption(browser)];
    while browser.tick() {
        captions.push(caption(browser));
    }
    captions.dedup();
    let [.., played, better, game] = &captions[..] else { panic!("{captions:?}") };
    assert!(played.starts_with("What could have happened") && !played.contains("better"));
    assert!(better.contains("after the better") && game.starts_with("From the game"));
}

#[test]
fn a_card_without_a_reason_says_so_and_plays_out_both_moves() {
    // Nothing on the board shows why the parallel opening is weak.
    let mut browser = Browser::open("view=coach&side=second&moves=f5f4");
    while browser.with_class("takeaway").is_empty() {
        browser.tick();
    }
    assert_plays_both_lines(browser.shows("No simple reason"));
}

#[test]
fn the_coach_prefers_the_ideas_of_finished_lessons() {
    let mut browser = after_a_game(1);
    let before = cards(browser.press("Coach").wait());
    assert!(!before.iter().any(|card| card.starts_with("Tempo")), "{before:?}");
    finish_lessons(&browser, &[Theme::Tempo]);
    let after = cards(browser.reload().wait());
    assert!(
        after[0] == before[0] && after.iter().any(|card| card.starts_with("Tempo")),
        "{after:?}"
    );
}

#[test]
fn a_blunder_warning_waits_for_the_lesson_that_explains_it() {
    // c3 loses about 14 discs, because it leaves White a strong reply.
    let play = |lessons: &[Theme]| {
        let mut browser = Browser::open("p1=human&p2=easy&moves=f5f4");
        finish_lessons(&browser, lessons);
        browser.reload().menu("Settings > The coach warns of blunders > Close").play("c3").wait();
        browser
    };
    assert_eq!(play(&[]).shows("Your turn").pieces(), 8);
    let mut warned = play(Theme::OTHELLO);
    assert_legend_is_complete(warned.shows("Careful: c3").shows("The reply"));
    assert_eq!(warned.press("What follows").shows("What could happen after c3").pieces(), 7);
}
