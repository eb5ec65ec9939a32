//! Games with a clock.

use crate::browser::Browser;
use crate::person::text_of;
use crate::two_people::with_friend;
use crossflip_app::Event;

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
    browser.press("More").press("1 min").press("Done").play("f5").wait().shows("Easy wins");
    assert_eq!(
        (clocks(&browser), browser.statistics(0)),
        (vec!["0:00".into(), "1:00".into()], [1, 0, 1, 0, 0])
    );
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
fn after_undo_the_clock_runs_for_the_side_to_move() {
    let mut browser = with_friend(&["1 min"]);
    assert_eq!(browser.play("f5d6c3").running_clock(), Some("second"));
    assert_eq!(browser.press("Undo").shows("Ann to move").running_clock(), Some("first"));
    assert_eq!(clocks(pass_time(&mut browser, 20)), ["0:40", "1:00"]);
    pass_time(&mut browser, 40).shows("Ann ran out of time");
    assert_eq!((browser.kept_lines(), browser.running_clock()), (vec!["f5d6".into()], None));
    assert!(browser.copy("view=study").attributes("data-move").contains(&"f5d6c3"));
    assert!(clocks(browser.press("Undo")).is_empty());
}

#[test]
fn undo_takes_the_increment_back_and_returns_no_time() {
    let mut browser = with_friend(&["5 min", "30 s"]);
    assert_eq!(clocks(browser.play("f5d6c3")), ["6:00", "5:30"]);
    for square in ["c4", "c5", "c3"] {
        assert_eq!(clocks(browser.press("Undo").reload()), ["5:30", "5:30"]);
        assert_eq!(clocks(browser.play(square)), ["6:00", "5:30"]);
    }
    pass_time(browser.press("Undo"), 10);
    assert_eq!(clocks(browser.press("Redo")), ["5:50", "5:30"]);
}

#[test]
fn looking_far_back_does_not_lose_on_time() {
    let mut browser = with_friend(&["1 min", "30 s"]);
    for square in ["f5", "d6", "c3", "d3", "c4", "f4"] {
        pass_time(&mut browser, 35).play(square);
    }
    assert_eq!(clocks(&browser), ["1:20", "0:45"]);
    (0..6).for_each(|_| _ = browser.press("Undo"));
    assert_eq!((clocks(&browser), browser.state()), (vec!["0:50".into(), "0:15".into()], "human"));
}

#[test]
fn the_clock_stops_behind_every_sheet() {
    for path in [&["Menu"][..], &["Menu", "Settings"], &["Menu", "Keyboard"], &["Friend"]] {
        let mut browser = with_friend(&["1 min"]);
        pass_time(browser.play("f5"), 5);
        path.iter().for_each(|name| _ = browser.press(name));
        assert_eq!(pass_time(&mut browser, 500).running_clock(), None, "{path:?}");
        assert_eq!(clocks(pass_time(browser.press("Close"), 5)), ["1:00", "0:50"], "{path:?}");
    }
}

#[test]
fn the_computer_is_charged_only_from_when_its_worker_begins_the_search() {
    let mut browser = Browser::open("");
    browser.press("More").press("Expert").press("1 min").press("Done").play("f5");
    // Its data is still on the way.
    assert_eq!(pass_time(&mut browser, 100).running_clock(), None);
    let job = browser.jobs.remove(0);
    let [started, found] = browser.replies(&job).try_into().unwrap();
    browser.send(started);
    assert_eq!(pass_time(&mut browser, 2).running_clock(), Some("second"));
    browser.send(found);
    assert_eq!(clocks(browser.shows("Your turn")), ["1:00", "0:58"]);
}

#[test]
fn a_link_sets_the_clock() {
    let mut browser = Browser::open("p1=human&p2=human&clock=2&increment=7");
    assert_eq!(browser.attributes("data-clock"), ["first", "second"]);
    assert_eq!((clocks(&browser), browser.running_clock()), (vec!["2:00".into(); 2], None));
    assert_eq!(clocks(browser.play("f5").reload()), ["2:07", "2:00"]);
    assert_eq!(browser.press("Friend").control("2 min").attribute("selected"), Some(""));
    assert!(clocks(&browser.tab("p1=human&p2=human&clock=0")).is_empty());
    assert_eq!(clocks(&Browser::open("moves=f5d6&clock=3")), ["3:00", "3:00"]);
    for link in ["clock=181", "clock=1.5", "clock=-1", "increment=5", "clock=1&increment=x"] {
        Browser::open(link).shows("needs a whole number from");
    }
}
