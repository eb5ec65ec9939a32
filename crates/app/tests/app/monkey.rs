//! Random interleavings of everything that can happen, late replies and dead workers included.

use crate::browser::{Browser, Storage, has_class, launch, nodes, text_of};
use crossflip_app::{Event, Field, Focus, KeyPress};
use crossflip_core::{Game, History, Position};
use fastrand::Rng;
use std::collections::BTreeSet;

const KEYS: [&str; 24] = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Enter",
    "Escape",
    "Home",
    "End",
    "c",
    "f",
    "3",
    "5",
    "s",
    "l",
    "p",
    "u",
    "r",
    "t",
    "n",
    "i",
    "v",
    "k",
    "z",
    "?",
];
const TEXTS: [&str; 7] = [
    "f5d6c5f6e7f4g5e6",
    "f5d6a1",
    "f5d6c3\nf5f6e6\n",
    "b2a1",
    "x#game=tictactoe&p1=hard&p2=easy",
    "XXXOO---- O",
    "ü\u{0}",
];
const LINKS: [&str; 5] =
    ["", "moves=f5d6c5f6e7f4g5e6e3", "p1=easy&p2=medium", "game=tictactoe&p1=hard", "seed=x"];

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> Option<T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize).cloned()
}

/// A random control, with the many squares and moves no likelier than the few buttons.
fn random_press(browser: &Browser, rng: &mut Rng) -> Option<Event> {
    let wanted = rng.u8(..5);
    let controls = nodes(browser.reachable()).into_iter().filter(|node| match wanted {
        0 => true,
        1 => has_class(node, "playable"),
        _ => node.tag == "button" && node.attribute("tabindex").is_none(),
    });
    pick(rng, &controls.filter_map(|node| node.action).collect::<Vec<_>>()).map(Event::Pressed)
}

fn random_event(browser: &Browser, rng: &mut Rng) -> Option<Event> {
    Some(match rng.u8(..100) {
        0..70 => random_press(browser, rng)?,
        70..90 => {
            let focus = pick(rng, &[Focus::Board, Focus::MoveList, Focus::Elsewhere])?;
            Event::Key(KeyPress {
                key: pick(rng, &KEYS)?.into(),
                control: rng.u8(..8) == 0,
                shift: rng.bool(),
                square: None,
                focus,
            })
        }
        90..92 => Event::Pasted(pick(rng, &TEXTS)?.into()),
        92..94 => Event::Typed(pick(rng, &Field::ALL)?, pick(rng, &TEXTS)?.into()),
        94 => Event::FragmentChanged(pick(rng, &LINKS)?.into()),
        95 => Event::VisibilityChanged { visible: rng.u8(..4) > 0 },
        96 => Event::DialogDismissed,
        _ => Event::WorkerFailed(rng.u8(..3).into()),
    })
}

/// Every stored game replays legally, and a reload has nothing to complain of.
fn check_storage(browser: &Browser) {
    let reloaded = browser.tab("");
    assert!(reloaded.with_class("warning").is_empty(), "{}", reloaded.text());
    assert!(browser.storage.keys().all(|key| !key.ends_with('+')));
}

/// On the first screen, the board shows a position of the saved game, unless a link is visiting.
fn check_board(browser: &Browser, is_visiting: bool) {
    let game = if browser.board().len() == 9 { "tictactoe" } else { "othello" };
    let is_playing =
        nodes(&browser.page).iter().any(|node| node.attribute("data-action").is_some());
    let Some(entry) = browser
        .storage
        .get(&format!("crossflip.table.{game}"))
        .filter(|_| is_playing && !is_visiting)
    else {
        return;
    };
    let table = &serde_json::from_str::<serde_json::Value>(entry).unwrap()["data"];
    let history: History = serde_json::from_value(table["history"].clone()).unwrap();
    let saved: Position = history.position(table["cursor"].as_u64().unwrap() as usize);
    let cells = nodes(&browser.page)
        .into_iter()
        .filter_map(|node| node.attribute("data-square").zip(node.attribute("data-piece")));
    for (square, piece) in cells {
        let side = ["black", "white", "x", "o"]
            .iter()
            .position(|name| *name == piece)
            .map(|index| index % 2);
        assert_eq!(saved.piece_at(square.parse().unwrap()).map(|side| side.index()), side);
    }
}

fn run(seed: u64, events: usize, screens: &mut BTreeSet<String>) {
    let mut rng = Rng::with_seed(seed);
    let mut browser = Browser::start(launch(Some(&Storage::new()), "", seed));
    let mut held_back: Vec<Event> = Vec::new();
    for step in 0..events {
        match rng.u8(..20) {
            0..3 if !browser.jobs.is_empty() => {
                browser.finish_job(rng.u8(..browser.jobs.len() as u8).into())
            }
            3..6 if !browser.timers.is_empty() => {
                browser.ring(rng.u8(..browser.timers.len() as u8).into())
            }
            6 => {
                held_back.extend(browser.timers.iter().map(|(id, _)| Event::TimerFired(*id)));
                if let Some(job) =
                    browser.jobs.first().filter(|job| job.json.contains("Choose")).cloned()
                {
                    held_back.extend(browser.replies(&job));
                }
            }
            7 => {
                for event in held_back.drain(..) {
                    let (Event::TimerFired(id) | Event::Replied(id, _)) = event else {
                        unreachable!()
                    };
                    if browser.timers.iter().all(|(awaited, _)| *awaited != id) {
                        let before = (browser.page.clone(), browser.storage.clone());
                        browser.send(event);
                        assert!(
                            before == (browser.page.clone(), browser.storage.clone()),
                            "a late event had an effect"
                        );
                    }
                }
            }
            _ => {
                if let Some(event) = random_event(&browser, &mut rng) {
                    if let Event::FragmentChanged(fragment) = &event {
                        browser.fragment.clone_from(fragment);
                    }
                    browser.send(event);
                }
            }
        }
        assert!(
            browser.state() != "thinking" || !browser.timers.is_empty(),
            "seed {seed}, step {step}: thinking about nothing"
        );
        check_board(&browser, !browser.fragment.is_empty());
        if step % 50 == 0 {
            check_storage(&browser);
        }
        let headings = nodes(browser.reachable()).into_iter().filter(|node| node.tag == "h2");
        screens.extend(headings.map(text_of));
    }
}

#[test]
fn random_events_never_confuse_the_app() {
    let seeds = std::env::var("MONKEY_SEEDS").map_or(6, |count| count.parse().unwrap());
    let mut screens = BTreeSet::new();
    (0..seeds).for_each(|seed| run(seed, 1_000, &mut screens));
    for screen in
        ["Review", "Puzzles", "How it thinks", "Set up a position", "My games", "Games in the file"]
    {
        assert!(screens.contains(screen), "{screen} was never reached, only {screens:?}");
    }
}
