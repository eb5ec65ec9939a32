//! Games of the engine against itself, and the labelled positions that they yield.

use bytemuck::{Pod, Zeroable};
use crossflip_core::{Game, Move, Othello};
use crossflip_engine::internals::Board;
use crossflip_engine::{Engine, Limits};
use fastrand::Rng;

/// The chance of a random move after the opening. A search meets many positions that follow a
/// mistake, so the evaluation must know them.
const RANDOM_MOVE_CHANCE: f32 = 0.05;
/// How much of a label comes from later in the game, rather than from the position's own search.
const HINDSIGHT: f32 = 0.8;
/// The search never evaluates with fewer empty squares, unless it is very shallow.
const MIN_EMPTIES: u8 = 2;

/// A position and the margin that its mover should expect.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Sample {
    mover: u64,
    opponent: u64,
    /// In hundredths of a disc.
    pub label: i16,
}

impl Sample {
    pub fn board(&self) -> Board {
        Board { mover: self.mover, opponent: self.opponent }
    }
}

/// How hard the players think.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u8,
    pub exact_empties: u8,
}

struct Turn {
    position: Othello,
    score: f32,
    /// Whether the rest of the game says anything new about `score`.
    trusts_future: bool,
}

/// Plays a game from a random opening and labels its positions.
pub fn play(engine: &mut Engine, effort: Effort, rng: &mut Rng) -> Vec<Sample> {
    let mut position = Othello::START;
    let opening_plies = rng.usize(2..=14);
    let mut turns = Vec::new();
    for ply in 0.. {
        let Some(random) = random_move(&position, rng) else { break };
        // The earliest positions would otherwise fill the data with copies of themselves.
        if random == Move::Pass || ply + 1 < opening_plies {
            position = position.play_unchecked(random);
            continue;
        }
        let solves = position.empties().size() <= effort.exact_empties;
        let limits = Limits::depth(if solves { u8::MAX } else { effort.depth });
        let line = engine.search(&position, limits, &mut |_| {}).lines.remove(0);
        let strays = ply < opening_plies || rng.f32() < RANDOM_MOVE_CHANCE;
        let mv = if strays { random } else { line.moves[0] };
        let trusts_future = mv == line.moves[0] && !line.exact;
        turns.push(Turn { position, score: line.score as f32, trusts_future });
        position = position.play_unchecked(mv);
    }
    label(&turns)
}

fn random_move(position: &Othello, rng: &mut Rng) -> Option<Move> {
    position.moves().nth(rng.usize(..position.moves().count().max(1)))
}

/// Walks back through the game, mixing each search's score with the label that follows it.
fn label(turns: &[Turn]) -> Vec<Sample> {
    let mut later: Option<(&Turn, f32)> = None;
    let mut samples = Vec::with_capacity(turns.len());
    for turn in turns.iter().rev() {
        let mut label = turn.score;
        if let Some((next, value)) = later.filter(|_| turn.trusts_future) {
            let sign = if next.position.turn() == turn.position.turn() { 1.0 } else { -1.0 };
            label += HINDSIGHT * (sign * value - label);
        }
        later = Some((turn, label));
        if turn.position.empties().size() >= MIN_EMPTIES {
            let (mover, opponent) = turn.position.bitboards();
            samples.push(Sample { mover, opponent, label: label.round() as i16 });
        }
    }
    samples
}
