//! The controller's side of GTP.

use super::connection::Connection;
use super::{Answer, legal_move};
use crate::gtp::notation::write_side;
use anyhow::{Result, bail, ensure};
use crossflip_core::{Game, History, Move, Othello, Side};
use std::time::Instant;

/// GTP has no command for a position, so the engine is told the moves that it has not seen.
#[derive(Default)]
pub struct Controller {
    /// The moves on the engine's board, or `None` before its first game.
    known: Option<Vec<(Side, Move)>>,
}

impl Controller {
    /// `position` is the end of `game`, which must begin at the usual start.
    pub fn ask(
        &mut self,
        connection: &mut Connection,
        game: &History,
        position: &Othello,
    ) -> Result<Answer> {
        ensure!(game.start() == Othello::START.into(), "cannot be given a set-up position in GTP");
        // Engines pass by themselves when the other colour is named, and some refuse to be told.
        let plies = game.positions().map(|before| before.turn()).zip(game.moves().iter().copied());
        let mut moves: Vec<_> = plies.filter(|&(_, mv)| mv != Move::Pass).collect();
        let unseen = match self.known.take().and_then(|known| moves.strip_prefix(&known[..])) {
            Some(unseen) => unseen,
            None => {
                request(connection, "boardsize 8")?;
                request(connection, "clear_board")?;
                &moves
            }
        };
        for &(side, mv) in unseen {
            request(connection, &format!("play {} {mv}", write_side(side)))?;
        }

        let began = Instant::now();
        let reply = request(connection, &format!("genmove {}", write_side(position.turn())))?;
        ensure!(!reply.eq_ignore_ascii_case("resign"), "resigned, which leaves no margin to count");
        let mv = legal_move(position, &reply)?;
        moves.push((position.turn(), mv));
        self.known = Some(moves);
        Ok(Answer { mv, score: None, nodes: 0, time: began.elapsed() })
    }
}

/// The first line of the reply. Banners, and the empty line that closes a reply, are passed over.
fn request(connection: &mut Connection, command: &str) -> Result<String> {
    connection.send(command)?;
    loop {
        match connection.receive()?.split_at_checked(1) {
            Some(("=", reply)) => return Ok(reply.trim().to_owned()),
            Some(("?", problem)) => bail!("refused {command}: {}", problem.trim().escape_debug()),
            _ => {}
        }
    }
}
