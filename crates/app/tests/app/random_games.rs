//! Random games with clocks, names, links and Undo, which must have one result wherever it is shown.

use crate::browser::Browser;
use crate::person::{has_class, nodes, text_of};
use crate::profile::Profile;
use crossflip_app::Node;
use crossflip_core::{Game as _, History, Side, TicTacToe};
use fastrand::Rng;
use std::rc::Rc;

/// A clock runs only for the side to move, and never behind a sheet or in a hidden tab.
pub fn check_clock(browser: &Browser, context: &str) {
    let players = nodes(&browser.page).into_iter().filter(|node| has_class(node, "player"));
    for player in players {
        if nodes(player).iter().any(|node| node.attribute("data-running").is_some()) {
            let is_in_view = !browser.is_hidden && browser.reachable().tag != "dialog";
            let is_movers = player.attribute("aria-current").is_some() && browser.state() != "over";
            assert!(is_in_view && is_movers, "{context}: the wrong clock runs: {}", browser.text());
        }
    }
}

fn text_in(node: &Node, class: &str) -> String {
    nodes(node).into_iter().filter(|node| has_class(node, class)).map(text_of).collect()
}

/// The winner that a text names, where `names` are what Black or X, and White or O, are called.
fn winner_in(text: &str, names: [&str; 2]) -> Option<Side> {
    let you = Side::BOTH.into_iter().find(|side| names[side.index()] == "You");
    let sides = [["Black", "X"], ["White", "O"]];
    let is_named = |side: &Side| {
        let mut called = sides[side.index()].into_iter().chain([names[side.index()]]);
        called.any(|name| text.starts_with(&format!("{name} wins")))
    };
    match text {
        _ if text.starts_with("A draw") => None,
        _ if text.starts_with("You win") || text.starts_with("You won") => Some(you.unwrap()),
        _ if text.starts_with("You lost") => Some(you.unwrap().other()),
        _ => Some(
            Side::BOTH.into_iter().find(is_named).unwrap_or_else(|| panic!("{text:?}, {names:?}")),
        ),
    }
}

fn exported_winner(study: &mut Browser) -> Option<Side> {
    let pgn = study.export("PGN");
    let result = pgn.lines().find_map(|line| line.strip_prefix("[Result \"")).unwrap();
    let (black, white) = result.trim_end_matches("\"]").split_once('-').unwrap();
    let [black, white] = [black, white].map(|discs| discs.parse::<u8>().unwrap());
    (black != white).then_some(if black > white { Side::First } else { Side::Second })
}

/// Returns whether there was a result to check.
fn check_result(browser: &mut Browser, context: &str) -> bool {
    let headline = text_in(&browser.page, "headline");
    if browser.state() != "over" || headline.starts_with("Variation") {
        return false;
    }
    let names =
        Vec::from_iter(browser.with_class("player").into_iter().map(|it| text_in(it, "name")));
    let names = [names[0].as_str(), names[1].as_str()];
    let (winner, board) = (winner_in(&headline, names), browser.board());
    let address = browser.press("Study").fragment().to_owned();
    browser.press("Back");

    let mut list = browser.copy("view=games");
    let is_game = |row: &&Node| {
        nodes(row)
            .iter()
            .filter_map(|node| node.attribute("data-id"))
            .any(|id| address.contains(id))
    };
    let rows = nodes(&list.wait().page).into_iter().filter(|node| node.tag == "li");
    // A game that only computers have played is not kept.
    let Some(row) = rows.into_iter().find(is_game) else {
        assert!(!names.contains(&"You") || browser.pieces() < 5, "{context}: it is in no list");
        return false;
    };
    let listed = nodes(row).into_iter().find(|node| node.tag == "b").map(text_of).unwrap();
    assert_eq!(winner_in(&listed, names), winner, "{context}: {listed:?}, {headline:?}");
    let mut study = browser.copy(&address);
    assert_eq!(study.wait().board(), board, "{context}");
    if board.len() == 64 {
        assert_eq!(exported_winner(&mut study), winner, "{context}: {}", study.output);
    } else if !text_of(row).contains("on time") && !text_of(row).contains("by resignation") {
        let transcript = study.transcript();
        // A game that O starts is written with its position first.
        let (starter, moves) = transcript
            .strip_prefix("--------- O ")
            .map_or((Side::First, &*transcript), |rest| (Side::Second, rest));
        let mut line = History::new(TicTacToe::start(starter));
        (0..moves.len() / 2)
            .for_each(|ply| line.place(moves[2 * ply..][..2].parse().unwrap()).unwrap());
        assert_eq!(line.end().outcome().unwrap().winner, winner, "{context}");
    }
    true
}

/// The statistics have each finished game against the computer, with the result in My games.
fn check_statistics(browser: &Browser, context: &str) {
    let (mut list, mut listed) = (browser.copy("view=games"), [0; 3]);
    loop {
        for row in list.wait().with_class("entry").into_iter().map(text_of) {
            for (count, result) in listed.iter_mut().zip(["You won", "You lost", "A draw"]) {
                let is_counted = row.contains("You – Computer") || row.contains(") – You");
                *count += u32::from(is_counted && row.contains(result));
            }
        }
        if !list.offers("Next") {
            break;
        }
        list.press("Next");
    }
    let mut table = browser.copy("view=stats");
    let cells = nodes(table.wait().reachable()).into_iter().filter(|node| node.tag == "td");
    let cells = Vec::from_iter(cells.map(|cell| text_of(cell).parse::<u32>().unwrap()));
    let counted = [1, 2, 3].map(|column| cells.iter().skip(column).step_by(5).sum::<u32>());
    assert_eq!(counted, listed, "{context}");
}

fn press_if_offered(browser: &mut Browser, name: &str) {
    if browser.offers(name) {
        browser.press(name);
    }
}

fn move_at_random(browser: &mut Browser, rng: &mut Rng) {
    match browser.with_class("playable").len() {
        0 => ["Pass", "Resume"].iter().for_each(|name| press_if_offered(browser, name)),
        count => _ = browser.press_class("playable", rng.usize(..count)),
    }
}

fn choose_players(browser: &mut Browser, rng: &mut Rng) {
    browser.press(if browser.offers("More") { "More" } else { "Friend" });
    for _ in 0..rng.u8(1..4) {
        let choices =
            ["Friend", "Friend", "Easy", "Medium", "1 min", "1 min", "Off", "5 s", "White"];
        press_if_offered(browser, rng.choice(choices).unwrap());
    }
    if rng.bool() {
        let number = rng.u8(..);
        browser
            .type_in("first-name", &format!("Ann{number}"))
            .type_in("second-name", &format!("Bo{number}"));
    }
    check_clock(browser, "in the sheet");
    // The sheet has not opened if the time ran out first.
    press_if_offered(browser, "Done");
}

/// Half of the time, it is taken back.
fn resign(browser: &mut Browser, rng: &mut Rng) {
    browser.open_players();
    if browser.attributes("data-action").contains(&"resign") {
        browser.press_action("resign");
        if rng.bool() {
            press_if_offered(browser, "Take it back");
        }
    }
    press_if_offered(browser, "Done");
}

/// The running score against a level is that of the statistics.
fn check_running_score(browser: &mut Browser, context: &str) {
    for (game, first_row) in [("othello", 0), ("tictactoe", 5)] {
        let [_, won, lost, drawn, _] = browser.statistics(first_row);
        let tab = browser.copy(&format!("game={game}&p1=human&p2=easy"));
        assert_eq!(tab.attributes("data-tally"), [format!("{won}-{drawn}-{lost}")], "{context}");
    }
}

fn step(browser: &mut Browser, rng: &mut Rng) {
    let is_auto = browser.offers("Watching");
    match rng.u8(..100) {
        0..8 => press_if_offered(browser, "Undo"),
        8..11 => press_if_offered(browser, "Redo"),
        11..13 => _ = browser.reload(),
        13..15 if !is_auto => choose_players(browser, rng),
        15 => _ = browser.press("Reset"),
        16 => _ = browser.press("Auto"),
        17 => _ = browser.press(rng.choice(["Othello", "Tic-tac-toe", "Tic-tac-toe"]).unwrap()),
        18 => check_clock(browser.press("Menu"), "in the menu"),
        19..23 => browser.profile.ticks.set(browser.profile.ticks.get() + rng.u64(..40_000)),
        23 => _ = browser.follow("p1=human&p2=human&clock=1&increment=3"),
        24..48 => _ = browser.tick(),
        48..50 if !is_auto => resign(browser, rng),
        _ if browser.offers("Play again") => _ = browser.press("Play again"),
        _ if is_auto => _ = browser.tick(),
        _ => move_at_random(browser, rng),
    }
    press_if_offered(browser, "Close");
}

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("MONKEY_SEEDS").map_or(6, |count| count.parse().unwrap())
}

fn profile(seed: u64) -> Rc<Profile> {
    Rc::new(Profile { ticks: (seed << 32).into(), ..Profile::default() })
}

#[test]
fn the_movers_clock_runs_and_a_game_has_one_result_everywhere() {
    let (mut results, mut timed) = (0, 0);
    for seed in seeds() {
        let (mut rng, mut was_over) = (Rng::with_seed(seed), false);
        let mut browser =
            Browser::start(profile(seed), if seed % 2 == 0 { "" } else { "game=tictactoe" });
        browser.press("More").press("1 min").press("Done");
        for count in 0..400 {
            step(&mut browser, &mut rng);
            let context = format!("seed {seed}, step {count}");
            check_clock(&browser, &context);
            timed += usize::from(browser.running_clock().is_some());
            if !std::mem::replace(&mut was_over, browser.state() == "over") {
                results += usize::from(check_result(&mut browser, &context));
            }
        }
        check_statistics(&browser, &format!("seed {seed}"));
        check_running_score(&mut browser, &format!("seed {seed}"));
    }
    assert!(results > 10 && timed > 300, "only {results} results and {timed} clocks were checked");
}

/// The link that Study's Share has for the friend.
fn latest_link(browser: &mut Browser) -> String {
    browser.wait().export("Send the link").split_once('#').unwrap().1.to_owned()
}

fn open_link(browser: &mut Browser, link: &str, accepts: bool, rng: &mut Rng) {
    browser.follow(&format!("{link}{}", rng.choice(crate::links::TAILS).unwrap())).wait();
    if accepts {
        press_if_offered(browser, "Use the link’s moves");
    }
}

#[test]
fn both_sides_of_a_game_by_link_agree_once_they_have_exchanged_links() {
    let mut finished = 0;
    for seed in seeds().flat_map(|seed| 8 * seed..8 * seed + 8) {
        let mut rng = Rng::with_seed(seed);
        let is_othello = seed % 16 == 0;
        let mut ann =
            Browser::start(profile(2 * seed), if is_othello { "" } else { "game=tictactoe" });
        move_at_random(ann.press("More").press("By link").press("Done"), &mut rng);
        let bo = Browser::start(profile(2 * seed + 1), &latest_link(&mut ann));
        // With each person, all the links that have been sent to them.
        let mut people = [(ann, Vec::<String>::new()), (bo, Vec::new())];
        for _ in 0..if is_othello { 300 } else { rng.u32(20..200) } {
            let [one, other] = &mut people;
            let ((browser, received), (_, sent)) =
                if rng.bool() { (one, other) } else { (other, one) };
            match rng.u8(..20) {
                0..2 if browser.pieces() > 0 => press_if_offered(browser, "Undo"),
                2 => _ = browser.reload(),
                15 if seed % 3 == 1 && rng.u8(..3) == 0 => resign(browser.wait(), &mut rng),
                3 if !received.is_empty() => {
                    open_link(browser, rng.choice(&*received).unwrap(), rng.bool(), &mut rng)
                }
                4..9 if !received.is_empty() => {
                    open_link(browser, received.last().unwrap(), rng.bool(), &mut rng)
                }
                9..15 if browser.wait().offers("Send the link") => sent
                    .push(browser.press("Send the link").output.split_once('#').unwrap().1.into()),
                _ => move_at_random(browser.wait(), &mut rng),
            }
        }

        let [(ann, _), (bo, _)] = &mut people;
        open_link(bo, &latest_link(ann), true, &mut rng);
        open_link(ann, &latest_link(bo), true, &mut rng);
        assert_eq!(ann.kept_lines(), bo.kept_lines(), "seed {seed}");
        assert_eq!(ann.board(), bo.board(), "seed {seed}");
        let is_over = [ann, bo].map(|browser| check_result(browser, &format!("seed {seed}")));
        assert_eq!(is_over[0], is_over[1], "seed {seed}");
        finished += usize::from(is_over[0]);
    }
    assert!(finished > 8, "only {finished} games came to an end");
}
