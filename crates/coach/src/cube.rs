//! Analysis, hints and reviews in the cube, where only forced wins can be proved.

use crate::{Findings, Score, Variation};
use crossflip_core::{Cube, Game as _, Move};
use crossflip_cube::{Limits, Line, Value, best_line, forced_win, value_of};
use crossflip_engine::SearchCheckpoint;

/// Analysis searches a move afresh with twice the nodes each time, from the first of these to the last.
const ANALYSIS_NODES: [u64; 2] = [1 << 12, 1 << 21];

fn variation(Line { moves, value, .. }: Line) -> Variation {
    let score = match value {
        Value::Win(plies) => Score::Win(plies),
        Value::Loss(plies) => Score::Loss(plies),
        Value::Draw(plies) => Score::Draw(plies),
        Value::Estimate(hundredths) => Score::Estimate(hundredths),
    };
    Variation { moves, score }
}

/// One more search of the legal move `mv`.
pub fn pursue(position: &Cube, mv: Move, mut checkpoint: SearchCheckpoint) -> Findings {
    let nodes = ANALYSIS_NODES[1].min(ANALYSIS_NODES[0] << checkpoint.advance().min(32));
    let line = value_of(position, mv, Limits::nodes(nodes));
    let lines = Vec::from_iter(line.map(|line| (line.depth, variation(line))));
    Findings { lines, is_book: false, is_finished: nodes == ANALYSIS_NODES[1], checkpoint }
}

/// Every legal move with its depth and its line, within about `millis` in all.
pub fn lines(
    position: &Cube,
    millis: u32,
    now_ms: fn() -> f64,
) -> impl Iterator<Item = (u8, Variation)> {
    let limits = Limits::millis(millis / u32::from(position.empties().size().max(1)), now_ms);
    let lines = position.moves().filter_map(move |mv| value_of(position, mv, limits));
    lines.map(|line| (line.depth, variation(line)))
}

/// The best line, and that of the legal move `played`, within so many `nodes` in all.
pub fn compare(position: &Cube, played: Move, nodes: u64) -> Vec<Variation> {
    let limits = Limits::nodes(nodes / 2);
    // A run of threats is the win that a person can follow.
    let by_threats =
        forced_win(position).map(|moves| Variation { score: Score::Win(moves.len() as u8), moves });
    let best = by_threats.or_else(|| best_line(position, limits).map(variation));
    let other = best.as_ref().filter(|best| best.moves[0] != played);
    let other = other.and_then(|_| value_of(position, played, limits)).map(variation);
    let mut lines = Vec::from_iter(best.into_iter().chain(other));
    // Two searches can disagree, and the played move's has gone deeper.
    if matches!(&lines[..], [best, played] if played.score.rank() > best.score.rank()) {
        lines.swap(0, 1);
    }
    lines
}
