use crate::browser::Browser;
use crossflip_app::Event;
use crossflip_workers::{Searcher, engine_game};

#[test]
fn no_late_move_lands() {
    let interruptions: [&[&str]; 6] = [
        &["Reset"],
        &["Undo"],
        &["Hard"],
        &["Tic-tac-toe", "Othello"],
        &["Undo", "Redo"],
        &["Auto", "Pause"],
    ];
    for presses in interruptions {
        let mut browser = Browser::open("");
        let job = browser.play("f5").jobs[0].clone();
        let mut late = browser.replies(&job);
        late.extend(browser.timers.iter().map(|(id, _)| Event::TimerFired(*id)));
        presses.iter().for_each(|name| _ = browser.press(name));
        let board = browser.board();
        late.into_iter().for_each(|event| browser.send(event));
        assert_eq!(browser.board(), board, "after {presses:?}");
    }
}

/// It is well formed, and illegal after `f5`.
fn answer_to_another_move() -> Vec<u8> {
    let mut browser = Browser::open("");
    let job = browser.play("d3").jobs[0].clone();
    let Some(Event::Replied(_, reply)) = browser.replies(&job).pop() else { panic!("no reply") };
    reply
}

#[test]
fn a_worker_that_fails_in_any_way_is_replaced() {
    let failures: [fn(usize, u32) -> Event; 4] = [
        |worker, _| Event::WorkerFailed(worker),
        |_, id| Event::TimerFired(id),
        |_, id| Event::Replied(id, "{".into()),
        |_, id| Event::Replied(id, answer_to_another_move()),
    ];
    for failure in failures {
        let mut browser = Browser::open("");
        let job = browser.play("f5").jobs[0].clone();
        browser.send(failure(job.worker, job.id));
        assert!(browser.jobs[0].id > job.id);
        assert_eq!(browser.wait().pieces(), 6);
        assert!(browser.with_class("notice").is_empty());
    }
}

fn break_workers(browser: &mut Browser) {
    while let Some(job) = browser.jobs.first() {
        browser.send(Event::WorkerFailed(job.worker));
    }
    browser.shows("think in the background");
}

#[test]
fn without_workers_the_easier_levels_still_play() {
    let mut browser = Browser::open("");
    break_workers(browser.play("f5"));
    assert_eq!(browser.wait().press("Hint").squares_with("hinted").len(), 1);
    assert_eq!(browser.play_to_the_end().statistics(0)[0], 1);
}

#[test]
fn expert_says_that_it_is_stuck_and_can_try_again() {
    let mut browser = Browser::open("p2=expert");
    break_workers(browser.play("f5"));
    assert_eq!(browser.wait().shows("The computer is stuck").pieces(), 5);
    assert_eq!(browser.text().matches("Try again").count(), 1);
    assert_eq!(browser.press("Dismiss").press("Try again").wait().pieces(), 6);
}

#[test]
fn the_warning_ends_whenever_the_workers_are_tried_again() {
    let ways: [(&str, &[&str]); 3] = [
        ("view=study&analyse=on&moves=f5", &["Analyse", "Analyse"]),
        ("view=review&moves=f5", &["Resume"]),
        ("view=study&analyse=on&moves=f5", &["Review"]),
    ];
    for (link, presses) in ways {
        let mut browser = Browser::open(link);
        break_workers(&mut browser);
        assert!(!browser.text().contains("Analysing"));
        presses.iter().for_each(|name| _ = browser.press(name));
        assert!(browser.wait().with_class("notice").is_empty(), "{presses:?}");
    }
}

#[test]
fn without_the_engine_the_page_names_the_cause_and_can_try_again() {
    let mut browser = Browser::open("p2=expert");
    let (job, mut worker) = (browser.play("f5").jobs.remove(0), Searcher::without_engine(|| 0.0));

    assert!(engine_game(&job.message).is_some());
    worker.run(&job.message, &mut |reply| browser.send(Event::Replied(job.id, reply)));
    assert_eq!(browser.wait().shows("could not be loaded").pieces(), 5);
    assert_eq!(browser.press("Try again").wait().pieces(), 6);

    assert_eq!(engine_game(&Browser::open("p2=hard").play("f5").jobs[0].message), None);
}
