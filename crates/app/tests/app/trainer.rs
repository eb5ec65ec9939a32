//! Which lines the opening trainer asks for, over many rounds.

use crate::browser::Browser;
use crate::openings::{AS_BLACK, AS_WHITE, with_lines};
use crate::person::text_of;
use crossflip_core::{Game, GameKind, History, Othello, Side};
use fastrand::Rng;

/// A person who knows their lines, and where they have a choice always tries the same move first.
struct Pupil {
    browser: Browser,
    lines: Vec<Vec<Othello>>,
}

/// The positions of a line, with mirror images as one.
fn positions(moves: &str) -> Vec<Othello> {
    line(moves).positions().map(|it| it.othello().unwrap().canonical()).collect()
}

fn line(moves: &str) -> History {
    let mut line = History::new(GameKind::Othello.start());
    (0..moves.len())
        .step_by(2)
        .for_each(|at| line.place(moves[at..at + 2].parse().unwrap()).unwrap());
    line
}

impl Pupil {
    fn new(side: Side, lines: &[&str]) -> Self {
        let (colour, name) = [(AS_BLACK, "first"), (AS_WHITE, "second")][side.index()];
        let mut browser = with_lines(colour, lines);
        browser.follow(&format!("view=trainer&as={name}"));
        Self { browser, lines: lines.iter().copied().map(positions).collect() }
    }

    fn keep_as_club(&mut self, games: &str) -> &mut Browser {
        self.browser.drop_file(games).press("Import as a collection").wait();
        self.browser.type_in("collection", "Club").press("Import").wait()
    }

    fn moves_so_far(&self) -> String {
        let moves = self.browser.fragment().split('&').find_map(|part| part.strip_prefix("moves="));
        moves.unwrap_or_default().to_owned()
    }

    /// The prepared squares, by the order of the lines, and then all others.
    fn squares(&self) -> (Vec<String>, Vec<String>) {
        let so_far = self.moves_so_far();
        let first_line_with = |square: &String| {
            let played = positions(&format!("{so_far}{square}"));
            let step = &played[played.len() - 2..];
            self.lines.iter().position(|line| line.windows(2).any(|known| known == step))
        };
        let (mut prepared, others): (Vec<_>, _) = self
            .browser
            .squares_with("playable")
            .into_iter()
            .partition(|it| first_line_with(it).is_some());
        prepared.sort_by_key(first_line_with);
        (prepared, others)
    }

    /// Plays a round, and slips at the first question for which `slips` says so, given the moves so
    /// far. Returns the round's positions, and the one that was missed.
    fn round(&mut self, mut slips: impl FnMut(&str) -> bool) -> (Vec<Othello>, Option<Othello>) {
        let mut missed = None;
        while !self.browser.wait().offers("Next") {
            let (so_far, (prepared, others)) = (self.moves_so_far(), self.squares());
            if let Some(wrong) = others.first().filter(|_| missed.is_none() && slips(&so_far)) {
                missed = positions(&so_far).pop();
                let status =
                    text_of(self.browser.play(wrong).shows("Not ").with_class("status")[0]);
                assert!(prepared.iter().all(|answer| !status.contains(answer)), "{status}");
                assert!(self.browser.squares_with("hinted").is_empty());
            }
            let pieces = self.browser.pieces();
            assert!(prepared.iter().any(|square| self.browser.play(square).pieces() > pieces));
        }
        let played = positions(&self.moves_so_far());
        self.browser.press("Next");
        (played, missed)
    }

    fn assert_every_line_comes_up_within(&mut self, rounds: usize) {
        let seen = Vec::from_iter((0..rounds).flat_map(|_| self.round(|_| false).0));
        for (index, line) in self.lines.iter().enumerate() {
            assert!(
                seen.contains(line.last().unwrap()),
                "line {index} of {}",
                self.browser.fragment()
            );
        }
    }
}

/// Lines that branch off each other at any move, by either side. One may be the start of another.
fn random_lines(rng: &mut Rng) -> Vec<String> {
    let mut lines = vec!["f5".to_owned()];
    for _ in 0..rng.usize(1..=6) {
        let mut game = line(rng.choice(&lines).unwrap());
        game.truncate(rng.usize(1..=game.moves().len()));
        for _ in 0..rng.usize(1..=3) {
            game.play(rng.choice(Vec::from_iter(game.end().moves())).unwrap()).unwrap();
        }
        if lines.iter().all(|known| positions(known) != positions(&game.transcript())) {
            lines.push(game.transcript());
        }
    }
    lines.split_off(1)
}

#[test]
fn in_any_repertoire_a_miss_returns_within_three_rounds_and_every_line_comes_up() {
    let mut misses = 0;
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        let lines = random_lines(&mut rng);
        let side = Side::BOTH[rng.usize(..2)];
        let mut pupil = Pupil::new(side, &Vec::from_iter(lines.iter().map(String::as_str)));
        let odds = rng.u8(1..=5);
        let mut rounds = Vec::new();
        for number in 0..13 {
            rounds.push(pupil.round(|_| number < 10 && rng.u8(..odds) == 0));
            if rng.u8(..8) == 0 {
                pupil.browser.wait().reload();
            }
        }
        for (number, (_, missed)) in rounds.iter().enumerate() {
            let Some(missed) = missed else { continue };
            // The last position of a round is not asked about.
            let asks =
                |(played, _): &(Vec<Othello>, _)| played[..played.len() - 1].contains(missed);
            assert!(
                rounds[number + 1..=number + 3].iter().any(asks),
                "{seed}: {lines:?}, {number}"
            );
            misses += 1;
        }
        pupil.assert_every_line_comes_up_within(2 * lines.len());
    }
    assert!(misses > 100, "{misses}");
}

#[test]
fn a_favourite_answer_does_not_keep_the_other_lines_away() {
    let mut pupil = Pupil::new(Side::Second, &["f5d6c3d3c4f4", "f5d6c3g5", "f5d6c5f4"]);
    pupil.assert_every_line_comes_up_within(3);
    for _ in 0..3 {
        pupil.assert_every_line_comes_up_within(6);
    }
}

#[test]
fn a_line_that_is_always_missed_does_not_keep_the_others_away() {
    let lines = ["f5d6c3", "f5f6e6", "f5f4e3", "f5f4e3f6d3"];
    let mut pupil = Pupil::new(Side::First, &lines);
    for _ in 0..2 {
        let seen = Vec::from_iter((0..7).flat_map(|_| pupil.round(|so_far| so_far == "f5d6").0));
        assert!(pupil.lines.iter().all(|line| seen.contains(line.last().unwrap())));
    }
}

fn following_a_collection() -> Pupil {
    let mut pupil = Pupil::new(Side::First, &["f5d6c3", "f5f6e6", "f5f4e3"]);
    let games = "[Black \"a\"]\n[White \"b\"]\n\nf5f4\n\n[Black \"c\"]\n[White \"d\"]\n\nf5f4e3\n";
    pupil.keep_as_club(games).follow("view=trainer").wait().press("Club");
    pupil
}

#[test]
fn a_miss_returns_even_if_the_games_that_are_followed_never_lead_there() {
    let mut pupil = following_a_collection();
    pupil.browser.follow("view=trainer&moves=f5d6");
    let missed = pupil.round(|_| true).1.unwrap();
    assert_eq!([(); 3].map(|()| pupil.round(|_| false).0.contains(&missed)), [false, false, true]);
}

#[test]
fn a_favourite_answer_hides_no_line_from_the_games_that_are_followed() {
    let lines = ["f5d6c3d3c4f4", "f5d6c3g5", "f5d6c5f4"];
    let mut pupil = Pupil::new(Side::Second, &lines);
    let games = lines.map(|line| format!("[Black \"a\"]\n[White \"b\"]\n\n{line}\n\n")).concat();
    pupil.keep_as_club(&games).follow("view=trainer&as=second&collection=Club");
    for _ in 0..3 {
        pupil.assert_every_line_comes_up_within(16);
    }
}

#[test]
fn a_deleted_collection_is_mentioned_once() {
    let mut browser = following_a_collection().browser;
    browser.follow("view=collection&collection=Club").wait().press("Delete the collection");
    browser.press("Delete").wait();
    browser.follow("view=trainer").wait().shows("no collection “Club”");
    browser.follow("view=repertoire").wait().press("Train").wait();
    assert!(!browser.text().contains("Club") && !browser.reload().wait().text().contains("Club"));
}
