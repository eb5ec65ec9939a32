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
    /// Whose clock runs in which game, and when it was last charged.
    running: Option<((GameId, Side), u64)>,
}

/// That of the game on the table.
pub fn timing(cx: &Context) -> Option<Timing> {
    cx.session.game(cx.session.table().game)?.facts().seating()?.clock
}

impl Timekeeper {
    /// Returns whether that has ended the game.
    pub fn charge(&mut self, cx: &mut Context) -> bool {
        let (Some(((id, side), since)), now) = (&mut self.running, cx.session.steady_ms()) else {
            return false;
        };
        let millis = now.saturating_sub(std::mem::replace(since, now));
        let was_ample = timing(cx).is_some_and(|it| it.left(*side) > LOW_MS);
        let has_ended =
            cx.session.playing().spend(*id, *side, u32::try_from(millis).unwrap_or(u32::MAX));
        if was_ample && timing(cx).is_some_and(|it| it.left(*side) <= LOW_MS) && !has_ended {
            cx.announce(cx.text().time_is_short);
        }
        has_ended
    }

    /// Runs the clock of `side`, or none. It starts once a person has moved.
    pub fn run(&mut self, side: Option<Side>, cx: &mut Context) -> bool {
        let id = cx.session.table().game;
        let is_live = cx.session.game(id).is_some_and(|game| game.is_kept() && game.is_under_way());
        let wanted = side
            .filter(|_| is_live && cx.is_visible && timing(cx).is_some())
            .map(|side| (id, side));
        if wanted == self.running.map(|(whose, _)| whose) {
            return false;
        }
        let has_ended = self.charge(cx);
        self.running = wanted.filter(|_| !has_ended).map(|whose| (whose, cx.session.steady_ms()));
        has_ended
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        if let Some((((_, side), _), timing)) = self.running.zip(timing(cx)) {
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
