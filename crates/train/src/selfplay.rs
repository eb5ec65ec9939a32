//! Games of the network against itself, and the labelled positions that they yield.

use crate::player::{Choice, Player, after};
use bytemuck::{Pod, Zeroable};
use crossflip_core::{Othello, Variant};
use crossflip_engine::internals::{Board, DISC, Node, Score, Solver};
use fastrand::Rng;

/// How much of a label comes from later in the game, rather than from the position's own search.
const HINDSIGHT: f32 = 0.75;
/// How badly a player who strays may misjudge each move: from a slip to a move at random.
const BLINDNESS: [Score; 3] = [6 * DISC, 16 * DISC, 200 * DISC];
/// The search seldom evaluates with fewer empty squares, so only some of those positions are kept.
const COMMON_EMPTIES: u8 = 7;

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
pub struct SearchSettings {
    pub depth: u8,
    pub exact_empties: u8,
}

struct Turn {
    board: Board,
    /// 1 for Black and -1 for White.
    sign: f32,
    score: Score,
    /// Whether the rest of the game says anything new about `score`.
    trusts_future: bool,
}

/// Plays a game from a careless opening and labels its positions.
pub fn play(
    player: &Player,
    solver: &mut Solver,
    search: SearchSettings,
    rng: &mut Rng,
) -> Vec<Sample> {
    let rules = player.0.rules();
    let (mut node, mut sign) = (Node::new(Board::from(&Othello::start(rules.variant))), 1.0);
    let careless_moves = match rules.variant {
        Variant::Standard | Variant::Anti => 5..=14,
        Variant::Small => 2..=9,
    };
    let opening_end = rules.empty_count(node.board) - rng.u8(careless_moves);
    let (opening_blindness, is_wild) = (blindness(rng), rng.u8(..20) == 0);
    let mut turns = Vec::new();
    while rules.both_moves(node.board) != [0, 0] {
        let (board, choices) = (node.board, player.glance(&node));
        node = if choices.is_empty() {
            node.passed()
        } else if rules.empty_count(board) > opening_end {
            // The earliest positions would otherwise fill the data with copies of themselves.
            if rng.u8(..32) == 0 {
                let score = player.best(&node, &choices, search.depth).score;
                turns.push(Turn { board, sign, score, trusts_future: false });
            }
            after(&node, stray(&choices, opening_blindness, rng))
        } else {
            let solves = rules.empty_count(board) <= search.exact_empties;
            let best = player.best(&node, &choices, if solves { 1 } else { search.depth });
            let score = if solves {
                solver.margin(rules.variant, board, best.score / DISC) * DISC
            } else {
                best.score
            };
            let square = if rng.f32() < stray_chance(score, is_wild) {
                stray(&choices, blindness(rng), rng)
            } else {
                best.square
            };
            turns.push(Turn {
                board,
                sign,
                score,
                trusts_future: square == best.square && !solves,
            });
            after(&node, square)
        };
        sign = -sign;
    }
    let mut samples = label(&turns);
    samples
        .retain(|sample| rules.empty_count(sample.board()) >= COMMON_EMPTIES || rng.u8(..4) == 0);
    samples
}

/// A search meets many positions that follow a mistake, so the evaluation must know them. The
/// leader makes more, since close positions matter most; a few wild games stand for beginners'.
fn stray_chance(score: Score, is_wild: bool) -> f32 {
    match (is_wild, score > 4 * DISC) {
        (true, _) => 0.4,
        (false, true) => 0.25,
        (false, false) => 0.07,
    }
}

fn blindness(rng: &mut Rng) -> Score {
    BLINDNESS[usize::from(rng.u8(..BLINDNESS.len() as u8))]
}

fn stray(choices: &[Choice], blindness: Score, rng: &mut Rng) -> u8 {
    let blurred =
        choices.iter().map(|choice| (choice.score + rng.i32(0..blindness), choice.square));
    blurred.max().map_or(choices[0].square, |(_, square)| square)
}

/// Walks back through the game, mixing each search's score with the label that follows it.
fn label(turns: &[Turn]) -> Vec<Sample> {
    let mut blacks_later_label = None;
    let mut samples = Vec::with_capacity(turns.len());
    for turn in turns.iter().rev() {
        let mut label = turn.score as f32;
        if let Some(later) = blacks_later_label.filter(|_| turn.trusts_future) {
            label += HINDSIGHT * (turn.sign * later - label);
        }
        blacks_later_label = Some(turn.sign * label);
        let Board { mover, opponent } = turn.board;
        samples.push(Sample { mover, opponent, label: label.round() as i16 });
    }
    samples
}
