//! Moves as a byte each, for serde. As text, an archive would take seconds to hand over.

use crossflip_core::{Move, Square};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const PASS: u8 = 64;

pub fn pack_move(mv: Move) -> u8 {
    mv.square().map_or(PASS, |square| square.index() as u8)
}

fn pack(moves: &[Move]) -> Vec<u8> {
    moves.iter().copied().map(pack_move).collect()
}

pub fn unpack_move(byte: u8) -> Move {
    Square::new(byte % 8, byte / 8).map_or(Move::Pass, Move::Place)
}

pub mod moves {
    use super::*;

    pub fn serialize<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
        pack(moves).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().map(unpack_move).collect())
    }
}

pub mod history {
    use super::*;
    use crossflip_core::{GameKind, History, Position};

    pub fn serialize<S: Serializer>(history: &History, serializer: S) -> Result<S::Ok, S::Error> {
        let start = Some(history.start()).filter(|&start| start != GameKind::Othello.start());
        (start, pack(history.moves())).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<History, D::Error> {
        let (start, bytes) = <(Option<Position>, Vec<u8>)>::deserialize(deserializer)?;
        let mut history = History::new(start.unwrap_or(GameKind::Othello.start()));
        for byte in bytes {
            history.play(unpack_move(byte)).map_err(D::Error::custom)?;
        }
        Ok(history)
    }
}
