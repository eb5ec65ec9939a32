//! A fixed piece of work whose node count is the search's signature.

use crate::engine::TABLE_BYTES;
use crate::{Engine, Limits};
use crossflip_core::{Game, Othello};

/// What [`run`] returns on every platform. Any change to the search or its data changes it.
pub const SIGNATURE: u64 = 3_749_168;

const MIDGAME_DEPTH: u8 = 13;
const SOLVED_EMPTIES: u8 = 20;

/// Plays a game against itself, with every search from an empty table, and counts the nodes. The
/// engine's own limit, threads and size of table play no part.
pub fn run(engine: &mut Engine) -> u64 {
    let limit = engine.max_nodes.take();
    let nodes = engine.on_one_thread(|engine| match engine.table_bytes() {
        TABLE_BYTES => play(engine),
        _ => engine.with_table(TABLE_BYTES, play),
    });
    engine.limit_nodes(limit);
    nodes
}

fn play(engine: &mut Engine) -> u64 {
    let (mut position, mut nodes) = (Othello::START, 0);
    loop {
        let solves = position.empties().size() <= SOLVED_EMPTIES;
        engine.clear();
        let limits = Limits::depth(if solves { u8::MAX } else { MIDGAME_DEPTH });
        let report = engine.search(&position, limits, &mut |_| {});
        let Some(line) = report.lines.first() else { return nodes };
        nodes += report.nodes;
        position = line.moves.iter().take(2).fold(position, |now, &mv| now.play_unchecked(mv));
    }
}
