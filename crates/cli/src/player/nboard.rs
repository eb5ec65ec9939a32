//! The user interface's side of the NBoard protocol.

use super::connection::Connection;
use super::{Answer, legal_move};
use crate::messages::tell;
use anyhow::{Context, Result, bail, ensure};
use crossflip_core::Othello;
use crossflip_engine::nboard::write_game;
use std::time::Instant;

/// For an engine that was given no depth, and will not move without one.
const DEFAULT_DEPTH: u8 = 12;

/// Most engines have a strength of their own that `set depth` would replace, so one gets a depth
/// unasked only if it says that it needs one, as NTest does.
pub fn ask(connection: &mut Connection, position: &Othello) -> Result<Answer> {
    if let Some(answer) = answer_unless_it_needs_depth(connection, position)? {
        return Ok(answer);
    }
    tell(&format!(
        "note: an engine needs a depth and gets {DEFAULT_DEPTH}; depth:N:COMMAND gives another"
    ));
    connection.send(&format!("set depth {DEFAULT_DEPTH}"))?;
    answer_unless_it_needs_depth(connection, position)?.context("still asks for a depth")
}

fn answer_unless_it_needs_depth(
    connection: &mut Connection,
    position: &Othello,
) -> Result<Option<Answer>> {
    connection.send(&format!("set game {}", write_game(position)))?;
    // The clock starts only once the engine is ready.
    connection.send("ping 1")?;
    while !receive(connection)?.starts_with("pong") {}

    let (began, mut nodes) = (Instant::now(), 0);
    connection.send("go")?;
    loop {
        let line = receive(connection)?;
        // Some engines part the move from its score by a space instead of a slash.
        let fields: Vec<_> = line.split(['/', ' ']).filter(|field| !field.is_empty()).collect();
        match fields[..] {
            ["nodestats", count, ..] => nodes = count.parse().unwrap_or(0),
            ["===", mv, ref rest @ ..] => {
                let mv = legal_move(position, mv)?;
                let score = rest.first().and_then(|score| score.parse().ok());
                return Ok(Some(Answer { mv, score, nodes, time: began.elapsed() }));
            }
            ["warning", ..] if line.contains("set depth") => return Ok(None),
            _ => {}
        }
    }
}

fn receive(connection: &mut Connection) -> Result<String> {
    let line = connection.receive()?;
    if let Some(problem) = line.strip_prefix("status error: ") {
        bail!("refused {problem}");
    }
    let is_gtp = line.to_ascii_lowercase().starts_with("? unknown command");
    ensure!(!is_gtp, "speaks GTP: in a match, write gtp: before its command");
    Ok(line.trim_end().to_owned())
}
