//! The running score, and what is said and shown at the end of a game.

use crate::browser::Browser;
use crate::person::text_of;
use crate::{BEFORE_WIPE_OUT, FRIENDS};

fn tally(browser: &Browser) -> String {
    browser.attributes("data-tally").concat()
}

/// X has two threats, so wins whichever Easy blocks.
fn beat_easy(browser: &mut Browser, seed: u64) -> &mut Browser {
    browser.follow(&format!("game=tictactoe&p1=human&p2=easy&moves=a1b1b2c3a3&seed={seed}")).wait();
    let is_c1_free = browser.squares_with("playable").contains(&"c1".to_owned());
    browser.play(if is_c1_free { "c1" } else { "a2" })
}

#[test]
fn the_score_is_kept_for_each_opponent_and_game_and_counts_a_game_once() {
    let mut browser = Browser::open("");
    assert_eq!(tally(&browser), "0-0-0");
    assert_eq!(tally(beat_easy(&mut browser, 1)), "1-0-0");
    assert_eq!(tally(browser.press("Undo")), "1-0-0");
    assert_eq!(
        tally(browser.press_class("playable", 1).play_to_the_end().shows("Variation")),
        "1-0-0"
    );
    assert_eq!(tally(browser.reload().press("Play again")), "1-0-0");
    assert_eq!(tally(browser.press("Medium")), "0-0-0");
    assert_eq!(tally(browser.press("Easy")), "1-0-0");
    assert_eq!(tally(browser.press("Othello")), "0-0-0");

    let mut other = browser.tab("game=tictactoe");
    assert_eq!(tally(beat_easy(&mut browser, 2)), "2-0-0");
    assert_eq!(tally(other.hear()), "2-0-0");
    browser.menu("Games > Statistics > Clear statistics").menu("Play");
    assert_eq!(tally(browser.shows("You win!")), "0-0-0");
}

#[test]
fn a_first_win_gets_a_trophy_and_the_third_in_a_row_an_invitation() {
    let mut browser = Browser::open("");
    beat_easy(&mut browser, 1).shows("your first win against Easy");
    assert_eq!(browser.with_class("trophy").len(), 1);
    let first = browser.with_class("celebration")[0].children.len();
    assert!(browser.reload().with_class("celebration").is_empty());

    beat_easy(&mut browser, 2);
    assert!(browser.with_class("celebration")[0].children.len() < first);
    assert!(browser.with_class("trophy").is_empty() && !browser.offers("Play Medium"));
    assert!(browser.press("Undo").with_class("celebration").is_empty());

    beat_easy(&mut browser, 3).shows("3 wins in a row! Are you ready for Medium?");
    assert!(browser.offers("Play again"));
    assert_eq!(tally(browser.press("Play Medium").shows("MediumComputer")), "0-0-0");
}

#[test]
fn a_big_win_gets_more_confetti_than_a_narrow_one() {
    let confetti = |browser: &Browser| browser.with_class("celebration")[0].children.len();
    let mut big = Browser::open(&format!("{FRIENDS}&moves={BEFORE_WIPE_OUT}"));
    let mut usual = Browser::open(&format!("game=tictactoe&{FRIENDS}&moves=a1a2b1b2"));
    assert!(confetti(big.play("e3")) > confetti(usual.play("c1")));
}

#[test]
fn the_change_in_rating_is_the_one_on_the_ladder() {
    let (mut browser, mut rating) = (Browser::open("p2=step2&seed=1"), 100);
    for _ in 0..4 {
        let detail = text_of(browser.play_to_the_end().with_class("detail")[0]);
        let shown = detail.split_once("Rating ").unwrap().1;
        let (now, change) = shown.split_once(" (").unwrap_or((shown, "0"));
        let now = now.parse::<i32>().unwrap();
        let change = change.replace('−', "-").replace(')', "").parse::<i32>().unwrap();
        let is_first_loss = rating == 100 && now < rating;
        assert_eq!(change, if is_first_loss { 0 } else { now - rating });
        rating = now;
        browser.copy("view=ladder").shows(&format!("Rating {rating}"));
        browser.reload().shows(&detail).press("Play again");
    }
    assert_ne!(rating, 100);
}

#[test]
fn the_start_of_tic_tac_toe_alternates_after_each_finished_game() {
    let mut browser = Browser::open("game=tictactoe");
    for does_person_start in [true, false, true, false] {
        assert_eq!(browser.wait().pieces(), usize::from(!does_person_start));
        browser.press_class("playable", 0).press("Reset");
        assert_eq!(browser.wait().reload().pieces(), usize::from(!does_person_start));
        browser.play_to_the_end().press("Play again");
    }
}

#[test]
fn only_against_hard_at_tic_tac_toe_is_a_draw_the_best_result() {
    let best = "a draw is the best possible result";
    let mut browser = Browser::open("game=tictactoe&p2=hard");
    browser
        .shows(best)
        .follow("game=tictactoe&p2=hard&moves=b2a1c1a3a2c2b1")
        .wait()
        .play("c3")
        .shows("A draw")
        .shows(best);
    assert_eq!(tally(&browser), "0-1-0");
    for link in ["game=tictactoe&p2=medium", "game=othello&p2=hard"] {
        assert!(!Browser::open(link).text().contains(best));
    }
}

#[test]
fn friends_keep_their_score_when_they_swap_colours() {
    let mut browser = Browser::open(&format!("game=tictactoe&{FRIENDS}"));
    let name = |browser: &mut Browser, [first, second]: [&str; 2]| {
        browser
            .open_players()
            .type_in("first-name", first)
            .type_in("second-name", second)
            .press("Done");
    };
    name(&mut browser, ["Ann", "Bo"]);
    assert_eq!(tally(browser.play("a1a2b1b2c1").shows("Ann wins")), "1-0-0");
    name(browser.press("Play again"), ["Bo", "ann"]);
    assert_eq!(tally(browser.reload()), "0-0-1");
    name(&mut browser, ["Cy", "Ann"]);
    assert_eq!(tally(&browser), "0-0-0");
}

#[test]
fn friends_without_names_begin_again_the_next_day() {
    let mut browser = Browser::open(&format!("game=tictactoe&{FRIENDS}"));
    assert_eq!(tally(browser.play("a1a2b1b2c1").press("Play again").reload()), "1-0-0");
    browser.profile.ticks.set(browser.profile.ticks.get() + 14 * 60 * 60 * 1_000);
    assert_eq!(tally(browser.reload()), "0-0-0");
}
