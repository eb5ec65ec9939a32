//! A line that plays itself out on the board.

use super::context::Context;
use super::screen::Shown;
use crate::action::Action;
use crate::services::Work;
use crate::ui::{BoardExtras, Mark};
use crossflip_coach::Proof;
use crossflip_core::{History, Move, Position};
use serde::{Deserialize, Serialize};

const PAUSE_MS: u32 = 900;

/// The pause on the move that proves the point, and on the last.
const LONG_PAUSE_MS: u32 = 2_000;

/// The moves that are played unless the proof comes later.
const BRIEF: usize = 4;

/// The pause after this many moves of the line that starts with this one is over.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Beat(usize, Option<Move>);

pub struct Replay {
    line: History,
    plies: usize,
    proof: Option<Proof>,
    has_ended: bool,
}

impl Replay {
    /// Plays all of `moves`, as far as they are legal.
    pub fn whole(start: Position, moves: &[Move], proof: Option<Proof>, cx: &mut Context) -> Self {
        let mut line = History::new(start);
        _ = moves.iter().try_for_each(|&mv| line.play(mv));
        let mut replay = Self { line, plies: 0, proof, has_ended: false };
        if !replay.is_at_proof() {
            replay.advance(cx);
        }
        replay
    }

    /// Plays no more than a beginner needs to see the point.
    pub fn brief(start: Position, moves: &[Move], proof: Option<Proof>, cx: &mut Context) -> Self {
        let plies = proof.map_or(BRIEF, |proof| proof.plies.max(BRIEF));
        Self::whole(start, &moves[..plies.min(moves.len())], proof, cx)
    }

    fn is_at_proof(&self) -> bool {
        self.proof.is_some_and(|proof| proof.plies == self.plies && !proof.squares.is_empty())
    }

    fn advance(&mut self, cx: &mut Context) {
        match self.line.moves().get(self.plies) {
            Some(&mv) => {
                cx.present_move(&self.line.position(self.plies), mv);
                self.plies += 1;
            }
            None => self.has_ended = true,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        let lingers = self.is_at_proof() || self.plies == self.line.moves().len();
        let pause = cx.overrides.pace.unwrap_or(if lingers { LONG_PAUSE_MS } else { PAUSE_MS });
        if !self.has_ended {
            work.after(pause, Beat(self.plies, self.line.moves().first().copied()));
        }
    }

    pub fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(Beat(..)) = action.read() {
            self.advance(cx);
        }
    }

    pub fn shown(&self) -> Shown {
        Shown::at(&self.line, self.plies)
    }

    pub fn extras(&self, cx: &Context) -> BoardExtras {
        let squares = self.proof.filter(|_| self.is_at_proof()).map(|proof| proof.squares);
        let words = cx.words(self.line.start().kind());
        BoardExtras {
            last: self.line.moves()[..self.plies].last().and_then(|mv| mv.square()),
            marks: Mark::concerned(squares.unwrap_or_default(), words).collect(),
            ..BoardExtras::default()
        }
    }
}
