//! The turn under way: the computer's search and pause, automatic passes, and hints.

use super::timekeeper::{time_left, timing};
use crate::screen::Context;
use crossflip_core::{Game as _, Move, Position};
use crossflip_engine::{Level, Opponent, share_of_clock};
use crossflip_library::{AutoMode, GameId, Seat};
use crossflip_workers::{ChooseMove, FindHint, SearchProgress, Timer};
use fastrand::Rng;

/// The pause before an automatic pass, long enough to read why.
const PASS_MS: u32 = 1_200;

/// Everything that a turn depends on. When any of it changes, the turn starts afresh.
#[derive(Clone, Copy, PartialEq)]
struct TurnKey {
    game: GameId,
    position: Position,
    seat: Seat,
    seed: u64,
    /// Whether the move is to be made without a person.
    is_automatic: bool,
}

#[derive(Default)]
pub struct Turn {
    key: Option<TurnKey>,
    serial: u32,
    /// The computer's move or the hint, once it is known.
    found: Option<Move>,
    has_paused: bool,
    /// What its clock allows the computer.
    think_ms: u32,
    /// Whether a worker has all that it needs for the computer's move, and has begun on it.
    has_search_started: bool,
    wants_hint: bool,
    /// Whether paused auto mode was asked for one move.
    pub is_stepping: bool,
    pub depth: Option<u8>,
}

/// Whether it can move on the page's own thread, if it comes to that.
pub fn is_quick(level: Opponent) -> bool {
    !level.needs_engine() && !matches!(level, Opponent::Built(config) if config.depth() > 4)
}

/// What its clock allows the computer for this move, if it has one.
fn time_to_spare(cx: &Context) -> Option<u32> {
    let table = cx.table();
    let left = time_left(table.position().turn(), cx).filter(|_| !table.is_auto())?;
    let share = share_of_clock(table.position(), left) + timing(cx)?.increment() / 2;
    Some(share.min(left / 2).max(1))
}

impl Turn {
    /// Starts a new turn if the game has moved on, and returns an automatic move that is due.
    /// While the turn `is_held`, nothing moves.
    pub fn sync(&mut self, is_held: bool, cx: &Context) -> Option<Move> {
        let key = self.current_key(cx).filter(|_| !is_held);
        if key != self.key {
            let is_stepping = self.is_stepping && key.is_some_and(|key| key.is_automatic);
            *self = Self {
                key,
                is_stepping,
                think_ms: time_to_spare(cx).unwrap_or(u32::MAX),
                serial: self.serial + 1,
                ..Self::default()
            };
        }
        let key = key.filter(|key| key.is_automatic && self.has_paused)?;
        let mv = if key.position.must_pass() { Move::Pass } else { self.found? };
        *self = Self { serial: self.serial, ..Self::default() };
        Some(mv)
    }

    fn current_key(&self, cx: &Context) -> Option<TurnKey> {
        let table = cx.table();
        let (position, seat) = (table.position(), table.mover());
        if table.is_over() || table.awaits_opening {
            return None;
        }
        let is_automatic = match (table.auto, seat) {
            (AutoMode::Paused, _) => self.is_stepping,
            (_, Seat::Human) => cx.settings().auto_pass && position.must_pass(),
            (_, Seat::Computer(_)) => true,
            (_, Seat::Remote) => position.must_pass(),
        };
        let seed = Rng::with_seed(table.seed ^ (table.cursor as u64) << 32).u64(..);
        let is_automatic = is_automatic && table.is_at_end();
        Some(TurnKey { game: table.game, position, seat, seed, is_automatic })
    }

    /// The turn, while it has no move and needs one.
    fn undecided(&self) -> Option<TurnKey> {
        self.key.filter(|key| self.found.is_none() && !key.position.must_pass())
    }

    pub fn search(&self, cx: &Context) -> Option<ChooseMove> {
        let TurnKey { position, seat, seed, .. } =
            self.undecided().filter(|key| key.is_automatic)?;
        let level = seat.level()?;
        let is_timed = level == Level::Max.into();
        let think_ms = if is_timed { self.think_ms.min(cx.settings().think_ms) } else { 0 };
        Some(ChooseMove { position, level, think_ms, seed, reports_start: timing(cx).is_some() })
    }

    pub fn hint_search(&self) -> Option<FindHint> {
        let key = self.undecided().filter(|key| key.seat == Seat::Human && self.wants_hint)?;
        Some(FindHint(key.position))
    }

    /// The pause before an automatic move.
    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        let key = self.key.filter(|key| key.is_automatic && !self.has_paused)?;
        let usual = match (cx.table().auto, key.seat) {
            (AutoMode::Running, _) => cx.settings().speed.pause_ms(),
            (AutoMode::Paused, _) => 0,
            (AutoMode::Off, Seat::Human | Seat::Remote) => PASS_MS,
            (AutoMode::Off, Seat::Computer(_)) => cx.settings().reply_pace.pause_ms(),
        };
        Some(Timer::new("turn", self.serial, cx.pace(usual)))
    }

    pub fn note_progress(&mut self, progress: SearchProgress) {
        match progress {
            SearchProgress::Started => self.has_search_started = true,
            SearchProgress::Depth(depth) => self.depth = Some(depth),
        }
    }

    pub fn end_pause(&mut self) {
        self.has_paused = true;
    }

    pub fn receive_move(&mut self, mv: Option<Move>, cx: &mut Context) {
        let mv = *self.found.insert(mv.expect("a side that need not pass has a move"));
        if self.wants_hint {
            let position = cx.table().position();
            cx.announce(cx.words(position.kind()).hint(&position, mv));
        }
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        self.wants_hint = true;
        if self.found.is_some() {
            self.receive_move(self.found, cx);
        }
    }

    pub fn hint(&self, cx: &Context) -> Option<Move> {
        // An action may have changed the board since the last `sync`.
        let is_current = self.key.is_some_and(|key| key.position == cx.table().position());
        self.found.filter(|_| self.wants_hint && is_current)
    }

    pub fn is_automatic(&self) -> bool {
        self.key.is_some_and(|key| key.is_automatic)
    }

    pub fn is_searching(&self) -> bool {
        self.has_search_started && self.found.is_none()
    }

    /// Whether the game is waiting for the computer.
    pub fn is_thinking(&self, cx: &Context) -> bool {
        let table = cx.table();
        table.awaits_opening || self.is_automatic() && !table.is_humans_turn() && !self.is_stuck(cx)
    }

    /// Whether the computer cannot move because no worker runs.
    pub fn is_stuck(&self, cx: &Context) -> bool {
        cx.are_workers_broken() && self.search(cx).is_some()
    }
}
