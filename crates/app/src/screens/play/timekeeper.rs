//! Running the game's clock. It runs only while the game is in view and can be played.

use crate::model::{GameId, Timing};
use crate::screens::base::Context;
use crate::services::Work;
use crate::ui::{Node, el};
use crossflip_core::Side;
use serde::{Deserialize, Serialize};

/// With less time than this, a clock stands out.
const LOW_MS: u32 = 10_000;

/// A clock that had this many milliseconds shows another second.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tick(Side, u32);

#[derive(Default)]
pub struct Timekeeper {
    running: Option<Running>,
}

/// A clock as it was when it was last charged.
#[derive(Clone, Copy)]
struct Running {
    game: GameId,
    side: Side,
    since: u64,
    left: u32,
}

impl Running {
    fn now(game: GameId, side: Side, cx: &Context) -> Option<Self> {
        let left = cx.session.game(game)?.clock()?.left(side);
        Some(Self { game, side, since: cx.session.steady_ms(), left })
    }
}

/// That of the game on the table.
pub fn timing(cx: &Context) -> Option<Timing> {
    cx.session.game(cx.session.table().game)?.clock()
}

impl Timekeeper {
    /// Returns whether that has ended the game.
    pub fn charge(&mut self, cx: &mut Context) -> bool {
        let Some(Running { game, side, since, left }) = self.running else { return false };
        let Some(now) = Running::now(game, side, cx) else { return false };
        let passed = u32::try_from(now.since.saturating_sub(since)).unwrap_or(u32::MAX);
        // A second window on the game has charged some of that time already.
        let due = passed.saturating_sub(left.saturating_sub(now.left));
        let has_ended = cx.session.playing().spend(game, side, due);
        self.running = Running::now(game, side, cx);
        if left > LOW_MS && self.running.is_some_and(|it| it.left <= LOW_MS) && !has_ended {
            cx.announce(cx.text().time_is_short);
        }
        has_ended
    }

    /// Runs the clock of `side`, or none. It starts once a person has moved.
    pub fn run(&mut self, side: Option<Side>, cx: &mut Context) -> bool {
        let id = cx.session.table().game;
        let is_live = cx.session.game(id).is_some_and(|game| game.is_kept() && game.is_under_way());
        let side = side.filter(|_| is_live && cx.is_visible && timing(cx).is_some());
        if side.map(|side| (id, side)) == self.running.map(|it| (it.game, it.side)) {
            return false;
        }
        let has_ended = self.charge(cx);
        self.running = side.filter(|_| !has_ended).and_then(|side| Running::now(id, side, cx));
        has_ended
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        if let Some((Running { side, .. }, timing)) = self.running.zip(timing(cx)) {
            work.after((timing.left(side).max(1) - 1) % 1_000 + 1, Tick(side, timing.left(side)));
        }
    }
}

pub fn face(side: Side, cx: &Context) -> Option<Node> {
    let left = timing(cx)?.left(side);
    let seconds = left.div_ceil(1_000);
    Some(el("span.clock").attr("role", "timer").class_if(left <= LOW_MS, "low").child(format!(
        "{}:{:02}",
        seconds / 60,
        seconds % 60
    )))
}
