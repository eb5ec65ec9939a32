//! The turn under way: the computer's search and pause, automatic passes, and hints.

use super::timekeeper::{time_left, timing};
use crate::screens::base::Context;
use crate::services::{Job, Work};
use crossflip_core::{Game as _, Move, Position};
use crossflip_engine::{Level, Opponent, classic, share_of_clock};
use crossflip_library::{AutoMode, GameId, Seat};
use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The pause before the computer answers a person, long enough for the discs to settle.
const PACE_MS: u32 = 700;

/// The pause before an automatic pass, long enough to read why.
const PASS_MS: u32 = 1_200;

/// The pause of the turn with this serial number has ended.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PauseOver(u32);

/// Everything that a turn depends on. When any of it changes, the turn starts afresh.
#[derive(Clone, Copy, PartialEq)]
struct Key {
    game: GameId,
    position: Position,
    seat: Seat,
    seed: u64,
    /// Whether the move is to be made without a person.
    is_automatic: bool,
}

#[derive(Default)]
pub struct Turn {
    key: Option<Key>,
    serial: u32,
    /// The computer's move or the hint, once it is known.
    found: Option<Move>,
    has_paused: bool,
    /// What its clock allows the computer.
    think_ms: u32,
    /// Whether a worker has all that it needs for the computer's move, and has begun on it.
    pub has_search_started: bool,
    wants_hint: bool,
    /// Whether paused auto mode was asked for one move.
    pub is_stepping: bool,
    pub depth: Option<u8>,
}

/// Whether it can move on the page's own thread, if it comes to that.
fn is_quick(level: Opponent) -> bool {
    !level.needs_engine() && !matches!(level, Opponent::Built(recipe) if recipe.depth() > 4)
}

/// What its clock allows the computer for this move, if it has one.
fn time_to_spare(cx: &Context) -> Option<u32> {
    let table = cx.session.table();
    let left = time_left(table.position().turn(), cx).filter(|_| !table.is_auto())?;
    let share = share_of_clock(&table.position().othello()?, left) + timing(cx)?.increment() / 2;
    Some(share.min(left / 2).max(1))
}

impl Turn {
    /// Starts a new turn if the game has moved on, and returns an automatic move that is due.
    /// While the turn `is_held`, nothing moves.
    pub fn follow(&mut self, is_held: bool, cx: &Context) -> Option<Move> {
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
        let mv = match key.seat {
            _ if key.position.must_pass() => Move::Pass,
            Seat::Computer(level) if cx.are_workers_broken && is_quick(level) => {
                level.choose_unaided(&key.position, key.seed)?
            }
            _ => self.found?,
        };
        *self = Self { serial: self.serial, ..Self::default() };
        Some(mv)
    }

    fn current_key(&self, cx: &Context) -> Option<Key> {
        let table = cx.session.table();
        let (position, seat) = (table.position(), table.mover());
        if table.is_over() || table.awaits_opening {
            return None;
        }
        let is_automatic = match (table.auto, seat) {
            (AutoMode::Paused, _) => self.is_stepping,
            (_, Seat::Human) => cx.session.settings().auto_pass && position.must_pass(),
            (_, Seat::Computer(_)) => true,
            (_, Seat::Remote) => position.must_pass(),
        };
        let seed = Rng::with_seed(table.seed ^ (table.cursor as u64) << 32).u64(..);
        let is_automatic = is_automatic && table.is_at_end();
        Some(Key { game: table.game, position, seat, seed, is_automatic })
    }

    fn job(&self, cx: &Context) -> Option<Job> {
        let Key { position, seat, seed, is_automatic, .. } = self.key?;
        if self.found.is_some() || position.must_pass() {
            return None;
        }
        match seat {
            Seat::Human => self.wants_hint.then_some(Job::Hint(position)),
            Seat::Remote => None,
            Seat::Computer(level) => {
                let is_timed = level == Level::Max.into();
                let think_ms =
                    if is_timed { self.think_ms.min(cx.session.settings().think_ms) } else { 0 };
                let reports_start = timing(cx).is_some();
                is_automatic.then_some(Job::Choose {
                    position,
                    level,
                    think_ms,
                    seed,
                    reports_start,
                })
            }
        }
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(self.job(cx));
        if let Some(key) = self.key.filter(|key| key.is_automatic && !self.has_paused) {
            let usual = match (cx.session.table().auto, key.seat) {
                (AutoMode::Running, _) => cx.session.settings().speed.pause_ms(),
                (AutoMode::Paused, _) => 0,
                (AutoMode::Off, Seat::Human | Seat::Remote) => PASS_MS,
                (AutoMode::Off, Seat::Computer(_)) => PACE_MS,
            };
            work.after(cx.overrides.pace.unwrap_or(usual), PauseOver(self.serial));
        }
    }

    pub fn end_pause(&mut self) {
        self.has_paused = true;
    }

    pub fn receive_move(&mut self, mv: Move, cx: &mut Context) {
        self.found = Some(mv);
        if self.wants_hint {
            let position = cx.session.table().position();
            cx.announce(cx.words(position.kind()).hint(&position, mv));
        }
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        self.wants_hint = true;
        let position = cx.session.table().position();
        let unaided = || classic::favourites(&position, Level::Hard).first().copied();
        if let Some(mv) = self.found.or_else(|| cx.are_workers_broken.then(unaided)?) {
            self.receive_move(mv, cx);
        }
    }

    pub fn hint(&self) -> Option<Move> {
        self.found.filter(|_| self.wants_hint)
    }

    pub fn is_automatic(&self) -> bool {
        self.key.is_some_and(|key| key.is_automatic)
    }

    pub fn is_searching(&self) -> bool {
        self.has_search_started && self.found.is_none()
    }

    /// Whether the game is waiting for the computer.
    pub fn is_thinking(&self, cx: &Context) -> bool {
        let table = cx.session.table();
        table.awaits_opening || self.is_automatic() && !table.is_humans_turn() && !self.is_stuck(cx)
    }

    /// Whether the computer cannot move because no worker runs.
    pub fn is_stuck(&self, cx: &Context) -> bool {
        let needs_worker =
            matches!(self.job(cx), Some(Job::Choose { level, .. }) if !is_quick(level));
        cx.are_workers_broken && needs_worker
    }
}
