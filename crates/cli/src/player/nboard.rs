//! The user interface's side of the NBoard protocol.

use super::connection::Connection;
use super::{Answer, legal_move};
use anyhow::{Result, bail, ensure};
use crossflip_core::Othello;
use crossflip_engine::nboard::write_game;
use std::time::Instant;

pub fn ask(connection: &mut Connection, position: &Othello) -> Result<Answer> {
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
                return Ok(Answer { mv, score, nodes, time: began.elapsed() });
            }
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
