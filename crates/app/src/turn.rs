//! The turn under way: the computer's search and pause, automatic passes, and hints.

use crate::agenda::Timer;
use crate::app::App;
use crate::job::Job;
use crate::table::{Control, Seat};
use crossflip_core::{Game, History, Move, Position};
use crossflip_engine::{Level, classic};
use fastrand::Rng;

/// The pause before the computer answers a person, long enough for the discs to settle.
const PACE_MS: u32 = 700;

/// The pause before an automatic pass, long enough to read why.
const PASS_MS: u32 = 1_200;

/// Everything that a turn depends on. When any of it changes, the turn starts afresh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnKey {
    position: Position,
    seat: Seat,
    seed: u64,
    /// Whether the move is to be made without a person.
    automatic: bool,
}

#[derive(Default)]
pub struct Turn {
    key: Option<TurnKey>,
    /// The computer's move or the hint, once it is known.
    found: Option<Move>,
    has_paused: bool,
    wants_hint: bool,
    /// Whether paused auto mode was asked for one move.
    pub is_stepping: bool,
    pub depth: Option<u8>,
}

impl Turn {
    pub fn is_automatic(&self) -> bool {
        self.key.is_some_and(|key| key.automatic)
    }

    pub fn hint(&self) -> Option<Move> {
        self.found.filter(|_| self.wants_hint)
    }
}

impl App {
    /// Starts a new turn if the game has moved on, and makes an automatic move that is due.
    pub(crate) fn follow_turn(&mut self) {
        let key = self.turn_key();
        if key != self.turn.key {
            let is_stepping = self.turn.is_stepping && key.is_some_and(|key| key.automatic);
            self.turn = Turn { key, is_stepping, ..Turn::default() };
        }
        let Some(key) = key.filter(|key| key.automatic && self.turn.has_paused) else { return };
        let mv = match key.seat {
            _ if key.position.must_pass() => Some(Move::Pass),
            // These levels are quick enough for the page's own thread, if it comes to that.
            Seat::Computer(level) if self.workers_broken && level <= Level::Hard => {
                classic::choose(&key.position, level, &mut Rng::with_seed(key.seed))
            }
            _ => self.turn.found,
        };
        if let Some(mv) = mv {
            self.turn = Turn::default();
            self.make_move(mv);
            self.follow_turn();
        }
    }

    fn turn_key(&self) -> Option<TurnKey> {
        let table = self.table();
        let position = table.position();
        if position.outcome().is_some() || table.awaits_opening || !self.is_playing() {
            return None;
        }
        let seat = table.seat(position.turn());
        let automatic = match (table.control, seat) {
            (Control::Paused, _) => self.turn.is_stepping,
            (Control::Record, _) => false,
            (_, Seat::Human) => self.settings.auto_pass && position.must_pass(),
            (_, Seat::Computer(_)) => true,
        };
        let seed = Rng::with_seed(table.seed ^ (table.cursor as u64) << 32).u64(..);
        Some(TurnKey { position, seat, seed, automatic: automatic && table.is_at_end() })
    }

    pub(crate) fn turn_job(&self) -> Option<Job> {
        let TurnKey { position, seat, seed, automatic } = self.turn.key?;
        if self.turn.found.is_some() || position.must_pass() {
            return None;
        }
        match seat {
            Seat::Human => self.turn.wants_hint.then_some(Job::Hint(position)),
            Seat::Computer(level) => {
                let think_ms = if level == Level::Max { self.settings.think_ms } else { 0 };
                automatic.then_some(Job::Choose { position, level, think_ms, seed })
            }
        }
    }

    pub(crate) fn turn_timer(&self) -> Option<(Timer, u32)> {
        let key = self.turn.key.filter(|key| key.automatic && !self.turn.has_paused)?;
        let usual = match (self.table().control, key.seat) {
            (Control::Auto, _) => self.settings.speed.pause_ms(),
            (Control::Paused, _) => 0,
            (_, Seat::Human) => PASS_MS,
            (_, Seat::Computer(_)) => PACE_MS,
        };
        Some((Timer::Pause(key), self.overrides.pace.unwrap_or(usual)))
    }

    pub(crate) fn end_pause(&mut self) {
        self.turn.has_paused = true;
    }

    pub(crate) fn receive_move(&mut self, mv: Move) {
        self.turn.found = Some(mv);
        if self.turn.wants_hint {
            self.announce(self.words().hint(mv));
        }
    }

    pub(crate) fn opening_job(&self) -> Option<Job> {
        self.table().awaits_opening.then_some(Job::Opening(self.table().seed))
    }

    pub(crate) fn receive_opening(&mut self, opening: History) {
        let table = self.table_mut();
        (table.cursor, table.opening_plies) = (opening.moves().len(), opening.moves().len());
        (table.history, table.awaits_opening) = (opening, false);
        self.announce_status();
    }

    /// Whether the game is waiting for the computer.
    pub(crate) fn is_thinking(&self) -> bool {
        let is_moving =
            self.turn.is_automatic() && !self.table().is_humans_turn() && !self.is_stuck();
        is_moving || self.table().awaits_opening
    }

    pub(crate) fn can_hint(&self) -> bool {
        self.table().is_humans_turn() && !self.table().position().must_pass()
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.table_mut().note_help();
        self.turn.wants_hint = true;
        let unaided =
            || classic::favourites(&self.table().position(), Level::Hard).first().copied();
        if let Some(mv) = self.turn.found.or_else(|| self.workers_broken.then(unaided)?) {
            self.receive_move(mv);
        }
    }

    /// Whether the computer cannot move because no worker runs.
    pub(crate) fn is_stuck(&self) -> bool {
        let needs_worker =
            matches!(self.turn_job(), Some(Job::Choose { level, .. }) if level > Level::Hard);
        self.workers_broken && needs_worker
    }
}
