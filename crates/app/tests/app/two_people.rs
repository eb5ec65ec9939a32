//! Names, the handicap, the clock, and a game by link.

use crate::browser::Browser;
use crate::person::text_of;
use crate::{BEFORE_WIPE_OUT, until_pass};
use crossflip_app::Event;
use crossflip_core::Side;

fn with_friend(choices: &[&str]) -> Browser {
    let mut browser = Browser::open("");
    browser.press("More").press("Friend");
    choices.iter().for_each(|name| _ = browser.press(name));
    browser.type_in("first-name", "Ann").type_in("second-name", "<b>Bo").press("Done");
    browser
}

fn clocks(browser: &Browser) -> Vec<String> {
    browser.with_class("clock").into_iter().map(text_of).collect()
}

/// Lets time pass, and rings the clock's timer if it has one.
fn pass_time(browser: &mut Browser, seconds: u64) -> &mut Browser {
    browser.profile.ticks.set(browser.profile.ticks.get() + seconds * 1_000);
    if let Some(index) = browser.timers.iter().position(|(_, millis)| *millis <= 1_000) {
        let (id, _) = browser.timers.remove(index);
        browser.send(Event::TimerFired(id));
    }
    browser
}

impl Browser {
    /// The moves of each game in My games.
    fn kept_lines(&self) -> Vec<String> {
        let mut tab = self.copy("view=games");
        tab.wait().attributes("data-game").into_iter().map(str::to_owned).collect()
    }
}

fn by_link(side: &str) -> Browser {
    let mut browser = Browser::open("");
    browser.press("More").press("By link").press(side).type_in("own-name", "Ann").press("Done");
    browser
}

fn send(browser: &mut Browser) -> String {
    browser.wait().press("Send the link").output.split_once('#').unwrap().1.to_owned()
}

#[test]
fn names_stay_with_the_game_its_result_and_its_export() {
    let mut browser = with_friend(&[]);
    browser.play(BEFORE_WIPE_OUT).shows("Ann to move").reload().play("e3").shows("Ann wins");
    assert!(browser.export("PGN").contains("[White \"<b>Bo\"]"));
    browser
        .menu("Games")
        .wait()
        .shows("Ann – <b>Bo")
        .menu("Play > Play again")
        .shows("Ann to move");
}

#[test]
fn play_again_keeps_a_handicap_and_a_lessons_game_does_not() {
    let mut browser = Browser::open("");
    assert_eq!(browser.press("More").press("White: 3 corners").press("Done").pieces(), 7);
    assert_eq!(browser.squares_with("white"), ["a1", "h1", "d4", "e5", "h8"]);
    assert_eq!(
        browser.press("Hard").press("Easy").reload().play_to_the_end().press("Play again").pieces(),
        7
    );
    assert_eq!(browser.statistics(0)[4], 1, "it counts as help");
    browser.follow("view=lesson&name=corner&done=3").wait().press_class("primary", 0);
    assert_eq!(browser.pieces(), 4);
}

#[test]
fn a_clock_runs_for_the_mover_gains_its_increment_and_waits_while_the_page_is_away() {
    let mut browser = with_friend(&["1 min", "5 s"]);
    assert_eq!(clocks(pass_time(&mut browser, 30)), ["1:00", "1:00"]);
    assert_eq!(clocks(pass_time(browser.play("f5"), 20)), ["1:05", "0:40"]);
    browser.play("d6").send(Event::VisibilityChanged { visible: false });
    pass_time(&mut browser, 500).reload();
    assert_eq!(clocks(&browser), ["1:05", "0:45"]);
    pass_time(browser.menu("Games"), 500).menu("Play");
    assert_eq!(clocks(pass_time(&mut browser, 3)), ["1:02", "0:45"]);
    assert_eq!(clocks(browser.press("Reset")), ["1:00", "1:00"]);
    assert_eq!(clocks(browser.menu("Games").wait().press_class("entry", 0)), ["1:02", "0:45"]);
}

#[test]
fn a_loss_on_time_ends_the_game_and_is_recorded_and_exported() {
    let mut browser = with_friend(&["1 min"]);
    browser.play("f5").profile.ticks.set(100_000);
    // The move comes before the timer has rung, and still too late.
    assert_eq!(browser.play("d6").shows("Ann wins").shows("<b>Bo ran out of time").pieces(), 5);
    assert_eq!((browser.reload().play("d6").pieces(), browser.state()), (5, "over"));
    for format in ["PGN", "SGF", "GGF"] {
        let file = browser.export(format);
        Browser::open("").drop_file(file).shows("White ran out of time");
    }
    browser.menu("Games").wait().shows("Black wins on time");
}

#[test]
fn a_loss_on_time_against_the_computer_is_in_the_statistics() {
    let mut browser = Browser::open("");
    browser.press("More").press("1 min").press("Done").play("f5").wait().shows("The computer wins");
    assert_eq!(
        (clocks(&browser), browser.statistics(0)),
        (vec!["0:00".into(), "1:00".into()], [1, 0, 1, 0, 0])
    );
}

#[test]
fn a_game_by_link_is_one_game_on_both_sides_and_each_moves_only_their_own_colour() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    for (ply, square) in
        ["f5", "d6", "c5", "f6", "e7", "f4", "g5", "e6", "e3"].into_iter().enumerate()
    {
        let (mover, other) = if ply % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        let board = mover.shows("Your turn").play(square).board();
        assert!(mover.with_class("playable").is_empty() && !mover.offers("Auto"));
        assert_eq!(other.follow(&send(mover)).wait().reload().board(), board);
    }
    ann.shows("You win!");
    bo.shows("Ann wins");
    assert_eq!(
        (ann.kept_lines(), bo.kept_lines()),
        (vec![format!("{BEFORE_WIPE_OUT}e3")], ann.kept_lines())
    );
    assert!(bo.press("Play again").shows("Ann to move").offers("Send the link"));
    bo.press("By link").press("Black").press("Done").play("f5").shows("Ann to move");

    // The last link is still to be had when the next game has begun.
    let last = send(&mut ann);
    ann.press("Play again").play("d3").menu("Games").wait().press_class("entry", 1).press("Share");
    assert_eq!(send(&mut ann), last);
}

#[test]
fn the_friend_can_move_first_and_a_pasted_link_opens_too() {
    let (mut ann, mut bo) = (by_link("White"), Browser::open(""));
    bo.paste(&format!("Your move: https://example.org/#{}", send(&mut ann))).play("f5");
    assert_eq!(ann.follow(&send(&mut bo)).wait().shows("Your turn").kept_lines(), ["f5"]);
}

#[test]
fn a_friend_who_must_pass_is_passed_for() {
    let line = until_pass(Side::Second);
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let squares = Vec::from_iter(line.moves().iter().map(ToString::to_string));
    for (ply, square) in squares.iter().enumerate() {
        let (mover, other) = if ply % 2 == 0 { (&mut ann, &mut bo) } else { (&mut bo, &mut ann) };
        if mover.play(square).offers("Send the link") {
            other.follow(&send(mover)).wait();
        }
    }
    ann.wait().shows("Your turn").press_class("playable", 0);
    assert_eq!(bo.follow(&send(&mut ann)).wait().board(), ann.board());
}

#[test]
fn an_old_link_ones_own_and_a_changed_one_are_noticed_and_lose_nothing() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let first = send(ann.play("f5"));
    let second = send(bo.follow(&first).wait().play("d6"));
    let third = send(ann.follow(&second).wait().play("c3"));
    let board = bo.follow(&third).wait().board();
    for (link, remark) in [
        (&first, "an old one"),
        (&second, "one that you sent"),
        (&third.replace("f5d6c3", "f5f6e6"), "at move 2"),
        (&third.replace("f5d6c3", "f5d6c3d3c4"), "at move 4"),
    ] {
        assert_eq!(bo.follow(link).wait().shows(remark).board(), board);
        assert!(!bo.offers("Use the link’s moves") && bo.kept_lines() == ["f5d6c3"]);
    }
    assert!(bo.menu("Study").attributes("data-move").contains(&"f5f6e6"));
    for cut in [&third[..third.len() - 3], &third.replace("c3", "c4")] {
        assert!(Browser::open(cut).wait().shows("changed or cut short").kept_lines().is_empty());
    }
}

#[test]
fn only_an_unanswered_move_can_be_taken_back_and_the_friend_may_accept_that() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let answer = send(bo.follow(&send(ann.play("f5"))).wait().play("d6"));
    ann.follow(&answer).wait();
    assert_eq!(ann.press("Undo").play("d3").pieces(), 4);
    bo.follow(&send(ann.press("Resume").play("c3"))).wait();
    bo.follow(&send(ann.press("Undo").shows("If you have sent").play("c5")))
        .wait()
        .shows("at move 3");
    assert_eq!(bo.press("Use the link’s moves").wait().shows("Your turn").kept_lines(), ["f5d6c5"]);
}

#[test]
fn a_game_by_link_leaves_other_games_to_the_computer_and_is_not_steered_from_study() {
    let link = send(by_link("Black").play("f5"));
    let guest = || {
        let mut browser = Browser::open(&link);
        browser.wait();
        browser
    };
    assert!(guest().follow("p1=medium&p2=easy&pace=600000").press("Reset").offers("Auto"));
    let mut browser = guest();
    browser.paste("[Black \"a\"]\n[White \"b\"]\n\nf5 f6").press("Play from here");
    assert_eq!(browser.play("e6").wait().pieces(), 8);
    assert!(!guest().menu("Study").play("d6c3").offers("Make this the main line"));
}

#[test]
fn looking_back_keeps_the_movers_clock_running_and_a_loss_on_time_keeps_the_moves() {
    let mut browser = with_friend(&["1 min"]);
    assert_eq!(clocks(pass_time(browser.play("f5d6").press("Undo"), 20)), ["0:40", "1:00"]);
    pass_time(&mut browser, 40).shows("Ann ran out of time");
    assert_eq!(browser.kept_lines(), ["f5d6"]);
    assert!(clocks(browser.press("Undo")).is_empty());
}

#[test]
fn a_second_window_shares_the_clock_and_the_loss_on_time() {
    let mut first = with_friend(&["1 min"]);
    let mut second = first.play("f5").tab("");
    pass_time(&mut first, 20);
    assert_eq!(clocks(pass_time(second.hear(), 0)), ["1:00", "0:40"]);
    pass_time(&mut first, 40).wait();
    assert_eq!(second.hear().state(), "over");
}

#[test]
fn the_game_that_replaces_a_deleted_one_has_its_terms() {
    let mut browser = Browser::open("");
    browser.press("More").press("Black: 4 corners").press("Done").play("f5").wait();
    browser.menu("Games").wait().press("Select all").press("Delete").wait();
    browser.menu("Play").play_to_the_end();
    assert_eq!(browser.statistics(0)[4], 1, "it counts as help");
}

#[test]
fn an_invited_friend_can_give_their_name_and_my_games_says_whose_turn_it_is() {
    let mut ann = by_link("Black");
    let mut bo = Browser::open(&send(ann.play("f5")));
    assert!(!bo.wait().said().contains("no name"));
    assert!(bo.offers("First lesson") && ann.my_games()[0].contains("Their turn"));
    ann.follow(&send(bo.play("d6"))).wait().play("c3");
    bo.follow(&send(&mut ann)).wait().press("Your name").type_in("own-name", "Bo");
    assert!(bo.press("Done").wait().my_games()[0].contains("Your turn"));
    ann.follow(&send(bo.play("d3"))).wait().play("c4").wait();
    assert!(ann.my_games()[0].contains("Ann – Bo") && !ann.offers("Your name"));
}

#[test]
fn a_link_is_not_taken_for_a_new_game_while_the_library_cannot_be_asked() {
    let (mut ann, mut bo) = (by_link("Black"), Browser::open(""));
    let first = send(ann.play("f5"));
    bo.follow(&first).wait().play("d6").follow(crate::FRIENDS).play("c4").wait().reload().wait();
    let board = bo.board();
    bo.profile.is_database_lost.set(true);
    assert_eq!(bo.follow(&first).wait().shows("database is missing").board(), board);
    bo.profile.is_database_lost.set(false);
    assert_eq!(bo.follow(&first).wait().shows("an old one").pieces(), 6);
}
