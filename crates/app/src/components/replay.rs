//! A line that plays itself out on the board.

use crate::screen::{BoardLine, Context};
use crossflip_coach::{Marked, Overlay, Proof};
use crossflip_core::{Game as _, History, Move, Position};
use crossflip_ui::{BoardExtras, Mark};
use crossflip_workers::Timer;

const PAUSE_MS: u32 = 900;

/// The pause on the move that proves the point, and on the last.
const LONG_PAUSE_MS: u32 = 2_000;

/// The moves that are played unless the proof comes later.
const BRIEF: usize = 4;

pub struct Replay {
    line: History,
    plies: usize,
    proof: Option<Proof>,
    has_ended: bool,
    is_paused: bool,
}

impl Replay {
    /// Plays all of `moves`, as far as they are legal.
    pub fn whole(start: Position, moves: &[Move], proof: Option<Proof>, cx: &mut Context) -> Self {
        let mut line = History::new(start);
        _ = moves.iter().try_for_each(|&mv| line.play(mv));
        let mut replay = Self { line, plies: 0, proof, has_ended: false, is_paused: false };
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

    /// Shows the position after so many moves, and stays there.
    pub fn pause_at(&mut self, plies: usize, cx: &mut Context) {
        (self.plies, self.is_paused) = (plies.saturating_sub(1).min(self.line.moves().len()), true);
        self.advance(cx);
    }

    /// The number of moves on the board.
    pub fn plies(&self) -> usize {
        self.plies
    }

    fn is_at_proof(&self) -> bool {
        self.proof.is_some_and(|proof| proof.plies == self.plies && !proof.squares.is_empty())
    }

    pub fn advance(&mut self, cx: &mut Context) {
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

    /// When it ends, the owner calls [`advance`](Self::advance).
    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        let lingers = self.is_at_proof() || self.plies == self.line.moves().len();
        let pause = cx.pace(if lingers { LONG_PAUSE_MS } else { PAUSE_MS });
        (!self.has_ended && !self.is_paused)
            .then(|| Timer::new("replay", (self.plies, self.line.moves().first()), pause))
    }

    pub fn shown(&self) -> BoardLine {
        BoardLine::at(&self.line, self.plies)
    }

    pub fn extras(&self, cx: &Context) -> BoardExtras {
        let proof = self.proof.filter(|_| self.is_at_proof());
        let words = cx.words(self.line.start().kind());
        // Marking each threat shows why the reply is forced.
        let position = self.line.position(self.plies);
        let threats = position.threats(position.turn().other());
        let shows_threats =
            position.kind().layers() > 1 && position.outcome().is_none() && !threats.is_empty();
        let threats = shows_threats.then_some(Proof {
            squares: threats,
            plies: self.plies,
            marked: Marked::WaysToWin,
        });
        let drawn = threats
            .map(|_| Overlay::Threats(position.turn().other()).illustrate(&History::new(position)));
        let proof = proof.or(threats);
        BoardExtras {
            strokes: drawn.map(|it| it.strokes).unwrap_or_default(),
            last: self.line.moves()[..self.plies].last().and_then(|mv| mv.square()),
            marks: proof.into_iter().flat_map(|proof| Mark::of_proof(proof, words)).collect(),
            ..BoardExtras::default()
        }
    }
}
