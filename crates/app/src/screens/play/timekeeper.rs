//! Running the game's clock. It runs only while the game is in view and can be played.

use super::actions::PlayAction;
use crate::screen::Context;
use crossflip_core::{Game as _, Side};
use crossflip_library::{ClockAt, GameClock, GameId};
use crossflip_links::SIDES;
use crossflip_ui::{Node, el};
use crossflip_workers::Timer;

/// With less time than this, a clock stands out.
const LOW_MS: u32 = 10_000;

#[derive(Default)]
pub struct Timekeeper {
    running: Option<Running>,
}

/// A clock as it was when it was last charged.
#[derive(Clone, Copy)]
struct Running {
    game: GameId,
    at: ClockAt,
    since: u64,
    left: u32,
}

impl Running {
    fn now(game: GameId, at: ClockAt, cx: &Context) -> Option<Self> {
        let left = cx.game(game)?.clock()?.left(at);
        Some(Self { game, at, since: cx.steady_ms(), left })
    }
}

/// That of the game on the table.
pub fn timing(cx: &Context) -> Option<&GameClock> {
    cx.game(cx.table().game)?.clock()
}

/// What a side has in the position on the board.
pub fn time_left(side: Side, cx: &Context) -> Option<u32> {
    Some(timing(cx)?.left(cx.table().clock_at(side)))
}

impl Timekeeper {
    /// Returns whether that has ended the game.
    pub fn charge(&mut self, cx: &mut Context) -> bool {
        let Some(Running { game, at, since, left }) = self.running else { return false };
        let Some(now) = Running::now(game, at, cx) else { return false };
        let passed = u32::try_from(now.since.saturating_sub(since)).unwrap_or(u32::MAX);
        // A second window on the game has charged some of that time already.
        let due = passed.saturating_sub(left.saturating_sub(now.left));
        let has_ended = cx.playing().spend(game, at, due);
        self.running = Running::now(game, at, cx).filter(|_| !has_ended);
        if left > LOW_MS && self.running.is_some_and(|it| it.left <= LOW_MS) {
            cx.announce(cx.text().time_is_short);
        }
        has_ended
    }

    /// Runs the clock of the side to move on the board, or none. It starts once a person has moved.
    /// Returns whether the clock that ran until now has ended the game.
    pub fn run(&mut self, is_running: bool, cx: &mut Context) -> bool {
        let table = cx.table();
        let (id, at) = (table.game, table.clock_at(table.position().turn()));
        let is_live = cx.game(id).is_some_and(|game| game.is_saved() && game.is_under_way());
        let is_running = is_running && is_live && timing(cx).is_some();
        if is_running.then_some((id, at)) == self.running.map(|it| (it.game, it.at)) {
            return false;
        }
        let has_ended = self.charge(cx);
        self.running = Running::now(id, at, cx).filter(|_| is_running && !has_ended);
        has_ended
    }

    /// It ends when the running clock shows another second.
    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        let at = self.running?.at;
        let left = timing(cx)?.left(at);
        Some(Timer::new("clock", (at.side, at.moves, left), (left.max(1) - 1) % 1_000 + 1))
    }

    pub fn face(&self, side: Side, cx: &Context) -> Option<Node<PlayAction>> {
        let left = time_left(side, cx)?;
        let seconds = left.div_ceil(1_000);
        let face = el("span.clock")
            .attr("role", "timer")
            .attr("data-clock", SIDES[side.index()].1)
            .attr_if(self.running.is_some_and(|it| it.at.side == side), "data-running", "")
            .class_if(left <= LOW_MS, "low");
        Some(face.child(format!("{}:{:02}", seconds / 60, seconds % 60)))
    }
}
