//! The addresses by which screens lead to each other.

pub use crossflip_links::SIDES;

use super::context::Context;
use super::route::Place;
use crossflip_coach::{Day, InsightTopic, Lesson, MOST_PERIODS, Theme};
use crossflip_core::{GameKind, History, Position, Side};
use crossflip_engine::Opponent;
use crossflip_library::{Game, GameId, GameSource, RecordLabels};
use crossflip_links::{Address, LinkError};
use crossflip_records::named_openings;

impl Place {
    pub fn address(self, cx: &Context) -> Address {
        match self {
            Self::Play => cx.tables().link().cloned().unwrap_or_default(),
            Self::Learn => learn(cx.table().kind()),
            Self::Study => {
                let table = cx.table();
                study(table.game, &table.line, table.cursor)
            }
            Self::Games => Address::of_view("games"),
            Self::Open => Address::of_view("open"),
        }
    }
}

pub fn learn(game: GameKind) -> Address {
    Address::of_view("learn").with_game(game)
}

pub fn course(game: GameKind) -> Address {
    Address::of_view("lessons").with_game(game)
}

pub fn lesson(lesson: Lesson) -> Address {
    Address::of_view("lesson").with("name", lesson.name())
}

/// Without a day, it is the puzzle of whichever day it is opened on.
pub fn daily(day: Option<Day>) -> Address {
    Address::of_view("daily").with_some("day", day)
}

pub fn profiles() -> Address {
    Address::of_view("profiles")
}

pub fn series(game: GameKind, [first, second]: [Opponent; 2]) -> Address {
    Address::of_view("series").with_game(game).with("p1", first).with("p2", second)
}

pub fn openings() -> Address {
    Address::of_view("openings")
}

pub fn repertoire(side: Option<Side>) -> Address {
    let address = Address::of_view("repertoire");
    side.map_or(address.clone(), |side| address.with_choice("as", &SIDES, side))
}

pub fn trainer(side: Side) -> Address {
    Address::of_view("trainer").with_choice("as", &SIDES, side)
}

pub fn insights() -> Address {
    Address::of_view("insights")
}

fn topic_names() -> impl Iterator<Item = (InsightTopic, String)> {
    let themes = Theme::OTHELLO.iter().map(|&theme| (InsightTopic::Theme(theme), theme.name()));
    let stages = (0..).map(InsightTopic::Stage).zip(["opening", "middle", "ending"]);
    let sides = SIDES.map(|(side, name)| (InsightTopic::Side(side), name));
    let openings = (0..).map(InsightTopic::Opening).zip(named_openings().map(|(it, _)| it.english));
    let named = themes
        .chain(stages)
        .chain(sides)
        .chain(openings)
        .map(|(topic, name)| (topic, name.to_owned()));
    named.chain((0..MOST_PERIODS).map(|it| (InsightTopic::Period(it), format!("period{}", it + 1))))
}

pub fn topic(name: &str) -> Option<InsightTopic> {
    topic_names().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(topic, _)| topic)
}

pub fn practice(source: &GameSource, topic: InsightTopic) -> Address {
    let name = topic_names().find(|(known, _)| *known == topic).map(|(_, name)| name);
    with_source(Address::of_view("practice"), source).with_some("topic", name)
}

/// A view of one line of a game. The moves let the address stand where the library lacks the game.
pub fn of_line(view: &str, id: GameId, line: &History) -> Address {
    Address::of_view(view).with_line(line).with_id("id", Some(id))
}

/// Study, after `plies` moves of `line`.
pub fn study(id: GameId, line: &History, plies: usize) -> Address {
    with_plies(of_line("study", id, line), line, plies)
}

/// Opens a line that is nobody's game. Returns its address in Study, after `plies` moves.
pub fn study_of(line: &History, plies: usize, cx: &mut Context) -> Address {
    let game = Game::record(line.clone(), RecordLabels::default());
    let address = study(game.id(), line, plies);
    cx.games().load_game(game);
    address
}

/// For other people: it opens Study after `plies` moves of `line`, and names no stored game.
pub fn shared(line: &History, plies: usize) -> Address {
    with_plies(Address::default().with_line(line), line, plies)
}

/// A new game from `start`, to be entered from a score sheet.
pub fn entry(start: Position) -> Address {
    Address::of_view("enter").with_line(&History::new(start))
}

fn with_plies(address: Address, line: &History, plies: usize) -> Address {
    let goes_without_saying =
        plies == line.moves().len() && line.moves().last().is_none_or(|mv| mv.square().is_some());
    address.with_some("at", (!goes_without_saying).then_some(plies))
}

/// The explorer, after `plies` moves of `line`. `origin` is the game to return to.
pub fn explorer(origin: Option<GameId>, line: &History, plies: usize, rotation: u8) -> Address {
    with_plies(Address::of_view(Address::EXPLORER).with_line(line), line, plies)
        .with_id("id", origin)
        .with_some("turn", (rotation > 0).then_some(rotation))
}

pub fn collection(name: &str) -> Address {
    Address::of_view("collection").with("collection", name)
}

pub fn with_source(address: Address, source: &GameSource) -> Address {
    match source {
        GameSource::Any => address,
        GameSource::Book => address.with("source", "book"),
        GameSource::Mine => address.with("source", "mine"),
        GameSource::Collection(name) => address.with("collection", name),
    }
}

pub fn source(address: &Address) -> Result<GameSource, LinkError> {
    let is_mine = address.choice("source", &[(true, "mine"), (false, "book")])?;
    Ok(match (address.get("collection"), is_mine) {
        (Some(name), _) => GameSource::Collection(name.to_owned()),
        (None, Some(true)) => GameSource::Mine,
        (None, Some(false)) => GameSource::Book,
        (None, None) => GameSource::Any,
    })
}

pub fn with_analysis(study: Address) -> Address {
    study.with("analyse", "on")
}

pub fn editor(position: Position) -> Address {
    Address::of_view("editor").with_line(&History::new(position))
}

pub fn review(id: GameId, line: &History) -> Address {
    of_line("review", id, line)
}

pub fn coach(id: GameId, line: &History) -> Address {
    of_line("coach", id, line)
}

pub fn retry(id: GameId, line: &History, side: Side) -> Address {
    of_line("retry", id, line).with_choice("side", &SIDES, side)
}
