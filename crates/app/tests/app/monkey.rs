//! Random interleavings of everything that can happen in three tabs, with reloads, late replies
//! and dead workers. In some runs two people share the browser.

use crate::browser::Browser;
use crate::person::{has_class, nodes, text_of};
use crate::profile::Profile;
use crate::random_games::check_clock;
use crossflip_app::{Event, Focus, KeyPress};
use crossflip_core::GameKind;
use crossflip_library::ProfileId;
use crossflip_workers::AnySearch;
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const KEYS: [&str; 25] = [
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Enter",
    "Escape",
    "Home",
    "End",
    "PageDown",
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
const TEXTS: [&str; 9] = [
    "f5d6c5f6e7f4g5e6",
    "f5d6a1",
    "f5d6c3\nf5f6e6\n",
    "b2a1",
    "1a12b23c3",
    "(;GM[Othello]TY[6]B[c2]W[b4];)",
    "x#game=tictactoe&p1=hard&p2=easy",
    "XXXOO---- O",
    "ü\u{0}",
];
const LINKS: [&str; 23] = [
    "",
    "view=enter",
    "p1=human&p2=human&clock=1&increment=2",
    "game=tictactoe&p2=easy&clock=1&fbclid=x",
    "moves=f5d6c5f6e7f4g5e6e3",
    "p1=easy&p2=medium",
    "game=tictactoe&p1=hard",
    "seed=x",
    "view=lab&tab=weights&depth=2",
    "view=lab&game=tictactoe&guess=on",
    "view=series&games=2",
    "view=openings",
    "view=daily",
    "view=lesson&name=parity&step=9",
    "view=lesson&name=fork",
    "view=lesson&name=mobility&done=2",
    "view=profiles",
    "game=othello6&p2=easy&clock=1",
    "game=anti&p1=human&p2=human",
    "game=anti&moves=f5d6c5f6e7f4g5e6e3",
    "game=cube&p1=medium",
    "game=cube&view=review&moves=1a12b11d13a21a44c44a22c2",
    "view=lab&game=cube&tab=weights",
];

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> Option<T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize).cloned()
}

/// A random control, with the many squares and moves no likelier than the few buttons.
fn random_press(browser: &Browser, rng: &mut Rng) -> Option<Event> {
    let wanted = rng.u8(..7);
    let controls = nodes(browser.reachable()).into_iter().filter(|node| match wanted {
        // The checks know controls by their English names.
        0 => node.attribute("lang").is_none(),
        1 | 2 => has_class(node, "playable"),
        _ => node.tag == "button" && node.attribute("tabindex").is_none(),
    });
    pick(rng, &controls.filter_map(|node| node.action.clone()).collect::<Vec<_>>())
        .map(Event::Pressed)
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
        92..94 => Event::Typed {
            name: pick(rng, &["game", "search", "note", "first-player", "date", "collection"])?
                .into(),
            text: pick(rng, &TEXTS)?.into(),
        },
        94..96 => Event::VisibilityChanged { visible: rng.u8(..4) > 0 },
        96 => Event::DialogDismissed,
        _ => Event::WorkerFailed(rng.u8(..3).into()),
    })
}

/// The lines that a person has moved into and not deleted, under the ids of their games.
type Made = BTreeMap<String, BTreeSet<String>>;

/// What one profile has done.
#[derive(Default)]
struct Deeds {
    made: Made,
    /// The games that it has had in its address. Back can lead to another profile's, as a link can.
    linked: BTreeSet<String>,
}

fn part<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    fragment.split('&').find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
}

fn current_move(browser: &Browser) -> Option<String> {
    let mut current =
        nodes(&browser.page).into_iter().filter(|node| node.attribute("aria-current").is_some());
    current.find_map(|node| node.attribute("data-move")).map(str::to_owned)
}

/// The id of the game on the board in Play or Study, and the moves that led there.
fn line_in_view(browser: &Browser) -> Option<(String, String)> {
    if part(browser.fragment(), "view") == Some("study") {
        return Some((part(browser.fragment(), "id")?.into(), current_move(browser)?));
    }
    browser.attributes("data-action").first()?;
    let board = browser.with_class("board")[0];
    let kind = GameKind::ALL.into_iter().rfind(|kind| has_class(board, kind.rules().name))?;
    let game = kind.rules().name;
    let (storage, prefix) = (browser.profile.storage.borrow(), browser.person.key_prefix());
    let saved: serde_json::Value =
        serde_json::from_str(&storage[&format!("{prefix}v2.table.{game}")]).unwrap();
    let table = &saved["data"];
    let line = &table["line"].as_str()?[..2 * table["cursor"].as_u64()? as usize];
    // Moves are stored under the names of the 8x8 grid.
    let squares = GameKind::Othello.rules().notation.read_transcript(&line.replace("--", ""))?;
    let names = squares.into_iter().map(|square| kind.rules().notation.square_name(square));
    Some((table["game"]["id"].as_str()?.into(), names.collect()))
}

/// The ids in a list of games, on all of its pages.
fn listed(browser: &Browser, view: &str) -> BTreeSet<String> {
    let (mut tab, mut ids) = (browser.copy(view), BTreeSet::new());
    loop {
        ids.extend(tab.attributes("data-id").into_iter().map(str::to_owned));
        if !tab.offers("Next") {
            return ids;
        }
        tab.press("Next");
    }
}

/// A new tab has nothing to complain of, and can reach every move that `person` made and no game of
/// anyone else's. A deleted profile is restored for this.
fn check_reachable(
    browser: &Browser,
    person: ProfileId,
    all: &BTreeMap<ProfileId, Deeds>,
    context: &str,
) {
    let copy = Rc::new(Profile::clone(&browser.profile));
    if let Some(entry) = copy.storage.borrow_mut().get_mut(&person.key()) {
        if entry.contains(r#""state":"erased""#) {
            return;
        }
        *entry = entry.replace(r#""state":"deleted""#, r#""state":"present""#);
    }
    let (tab, Deeds { made, linked }) = (Browser::start_as(copy, person, ""), &all[&person]);
    assert!(tab.with_class("warning").is_empty(), "{context}: {}", tab.text());
    let ids = &listed(&tab, "view=games") | &listed(&tab, "view=bin");
    for id in all.values().flat_map(|deeds| deeds.made.keys()).filter(|id| ids.contains(*id)) {
        assert!(made.contains_key(id) || linked.contains(id), "{context}: {person} has {id}");
    }
    for (id, lines) in made.iter().filter(|(_, lines)| !lines.is_empty()) {
        assert!(ids.contains(id), "{context}: {id} with {lines:?} is in no list");
        let study = tab.copy(&format!("view=study&id={id}"));
        let shown = study.attributes("data-move");
        for line in lines {
            assert!(shown.contains(&line.as_str()), "{context}: {id} has lost {line}");
        }
    }
}

/// Sends an event, and notes any move that it makes or deletes.
fn send_and_note(browser: &mut Browser, event: Event, made: &mut Made) {
    let is_press_of =
        |node: &crossflip_app::Node| node.action.clone().map(Event::Pressed) == Some(event.clone());
    let is_named = |name| browser.offers(name) && is_press_of(browser.control(name));
    let is_move = browser.with_class("playable").into_iter().any(is_press_of);
    let deleted =
        is_named("Delete from this move on").then(|| current_move(browser).unwrap_or_default());
    if is_named("Delete for good") {
        browser.release_library();
        listed(browser, "view=bin").iter().for_each(|id| _ = made.remove(id));
    }
    // In Study, playing a move that is listed only steps to it.
    let known: Vec<_> = browser.attributes("data-move").into_iter().map(str::to_owned).collect();
    browser.send(event);
    // A link gains the game's id only once something changes.
    if let Some((deleted, lines)) =
        deleted.zip(part(browser.fragment(), "id").and_then(|id| made.get_mut(id)))
    {
        lines.retain(|line| !line.starts_with(&deleted));
    }
    let line = is_move.then(|| line_in_view(browser)).flatten();
    if let Some((id, line)) = line.filter(|(_, line)| !known.contains(line)) {
        made.entry(id).or_default().insert(line);
    }
}

/// Timers and answers that are no longer awaited change nothing.
fn deliver_late(browser: &mut Browser, held_back: &mut Vec<Event>) {
    for event in held_back.drain(..) {
        let (Event::TimerFired(id) | Event::Replied(id, _)) = event else { unreachable!() };
        if browser.timers.iter().all(|(awaited, _)| *awaited != id) {
            // Each view makes its actions anew, so the pages are compared as text.
            let state = |it: &Browser| (format!("{:?}", it.page), it.profile.storage.clone());
            let before = state(browser);
            browser.send(event);
            assert!(before == state(browser));
        }
    }
}

fn step(browser: &mut Browser, held_back: &mut Vec<Event>, made: &mut Made, rng: &mut Rng) {
    match rng.u8(..100) {
        0..12 if !browser.jobs.is_empty() => browser.finish_job(rng.usize(..browser.jobs.len())),
        12..24 if !browser.timers.is_empty() => browser.ring(rng.usize(..browser.timers.len())),
        24..27 => {
            held_back.extend(browser.timers.iter().map(|(id, _)| Event::TimerFired(*id)));
            let search = browser
                .jobs
                .iter()
                .find(|job| job.is(|it| matches!(it, AnySearch::ChooseMove(_))))
                .cloned();
            held_back.extend(search.iter().flat_map(|job| browser.replies(job)));
        }
        27..30 => deliver_late(browser, held_back),
        30..34 => _ = browser.hear(),
        34 => browser.is_library_held = true,
        35..38 => _ = browser.release_library(),
        38 => {
            held_back.clear();
            browser.reload();
        }
        39 => _ = browser.follow(pick(rng, &LINKS).unwrap()),
        40 => _ = browser.go_back(),
        41 => _ = browser.go_forward(),
        42 | 43 => {
            let name = pick(rng, &["note", "note", "first-name", "own-name", "profile-name"])
                .unwrap()
                .into();
            browser.send(Event::Typed { name, text: rng.u8(..).to_string() })
        }
        44 if !browser.with_class("switcher").is_empty() => {
            let faces = browser.press_class("switcher", 0).with_class("profile").len();
            browser.press_class("profile", rng.usize(..faces));
        }
        _ => {
            if let Some(event) = random_event(browser, rng) {
                send_and_note(browser, event, made);
            }
        }
    }
}

/// Returns how many moves were made and kept.
fn run(seed: u64, screens: &mut BTreeSet<String>) -> usize {
    let mut rng = Rng::with_seed(seed);
    let profile = Rc::new(Profile { ticks: (seed << 20).into(), ..Profile::default() });
    let is_shared = seed % 2 == 1;
    if is_shared {
        Browser::start(profile.clone(), "").add_ann_and_bo();
    }
    let mut tabs = [(); 3].map(|()| (Browser::start(profile.clone(), ""), Vec::new()));
    let (mut all, mut active) = (BTreeMap::<ProfileId, Deeds>::new(), 0);
    for count in 1..=1_500 {
        if rng.u8(..20) == 0 {
            active = rng.usize(..tabs.len());
        }
        let (browser, held_back) = &mut tabs[active];
        step(browser, held_back, &mut all.entry(browser.person).or_default().made, &mut rng);
        let id = part(browser.fragment(), "id").map(str::to_owned);
        all.entry(browser.person).or_default().linked.extend(id);
        let context = format!("seed {seed}, step {count}, #{}", browser.fragment());
        let is_waiting = ["thinking", ""].contains(&browser.state()) && !browser.is_hidden;
        assert!(
            !is_waiting || !browser.timers.is_empty(),
            "{context}: waiting for nothing: {}",
            browser.text()
        );
        check_clock(browser, &context);
        if count % 100 == 0 {
            all.keys().for_each(|&person| check_reachable(browser, person, &all, &context));
        }
        screens
            .extend(nodes(&browser.page).into_iter().filter(|node| node.tag == "h1").map(text_of));
    }
    assert!(!is_shared || all.len() > 1, "seed {seed}: nobody took over");
    all.values().flat_map(|deeds| deeds.made.values()).map(BTreeSet::len).sum()
}

#[test]
fn random_events_never_confuse_the_app_or_lose_a_move() {
    let seeds = std::env::var("MONKEY_SEEDS").map_or(8, |count| count.parse().unwrap());
    let mut screens = BTreeSet::new();
    let moves: usize = (0..seeds).map(|seed| run(seed, &mut screens)).sum();
    assert!(moves > 100, "only {moves} moves were checked");
    for screen in [
        "Study",
        "Review",
        "Puzzles",
        "How it thinks",
        "Set up a position",
        "Games",
        "Daily puzzle",
    ] {
        assert!(screens.contains(screen), "{screen} was never reached, only {screens:?}");
    }
}
