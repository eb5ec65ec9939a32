//! The addresses by which screens lead to each other.

use crate::model::{Address, GameId, Lesson};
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
    let goes_without_saying =
        plies == line.moves().len() && line.moves().last().is_none_or(|mv| mv.square().is_some());
    of_line("study", id, line).with_some("at", (!goes_without_saying).then_some(plies))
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
