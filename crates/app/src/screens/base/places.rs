//! The addresses by which screens lead to each other.

use crate::library::Source;
use crate::model::{Address, GameId, Lesson, LinkError};
use crate::session::Session;
use crossflip_core::{GameKind, History, Position, Side};
use serde::{Deserialize, Serialize};

/// As an action, it leads there. A place that one has come from is found as it was left.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Play,
    Learn,
    Study,
    Games,
    Open,
}

impl Place {
    pub fn address(self, session: &Session) -> Address {
        match self {
            Self::Play => session.visited_link().cloned().unwrap_or_default(),
            Self::Learn => learn(session.table().kind()),
            Self::Study => {
                let table = session.table();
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

/// A view of one line of a game. The moves let the address stand where the library lacks the game.
pub fn of_line(view: &str, id: GameId, line: &History) -> Address {
    Address::of_view(view).with_line(line).with("id", format!("{id:016x}"))
}

/// Study, after `plies` moves of `line`.
pub fn study(id: GameId, line: &History, plies: usize) -> Address {
    with_plies(of_line("study", id, line), line, plies)
}

fn with_plies(address: Address, line: &History, plies: usize) -> Address {
    let goes_without_saying =
        plies == line.moves().len() && line.moves().last().is_none_or(|mv| mv.square().is_some());
    address.with_some("at", (!goes_without_saying).then_some(plies))
}

/// The explorer, after `plies` moves of `line`. `origin` is the game to return to.
pub fn explorer(origin: Option<GameId>, line: &History, plies: usize, rotation: u8) -> Address {
    with_plies(Address::of_view(Address::EXPLORER).with_line(line), line, plies)
        .with_some("id", origin.map(|id| format!("{id:016x}")))
        .with_some("turn", (rotation > 0).then_some(rotation))
}

pub fn collection(name: &str) -> Address {
    Address::of_view("collection").with("collection", name)
}

pub fn with_source(address: Address, source: &Source) -> Address {
    match source {
        Source::Any => address,
        Source::Book => address.with("source", "book"),
        Source::Mine => address.with("source", "mine"),
        Source::Collection(name) => address.with("collection", name),
    }
}

pub fn source(address: &Address) -> Result<Source, LinkError> {
    let is_mine = address.choice("source", &[(true, "mine"), (false, "book")])?;
    Ok(match (address.get("collection"), is_mine) {
        (Some(name), _) => Source::Collection(name.to_owned()),
        (None, Some(true)) => Source::Mine,
        (None, Some(false)) => Source::Book,
        (None, None) => Source::Any,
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

pub const SIDES: [(Side, &str); 2] = [(Side::First, "first"), (Side::Second, "second")];

pub fn retry(id: GameId, line: &History, side: Side) -> Address {
    of_line("retry", id, line).with_choice("side", &SIDES, side)
}
