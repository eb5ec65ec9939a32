//! Othello Quest's JSON.

use crate::record::Reading;
use crate::replay::Replay;
use crate::text::squeeze;
use crate::{Cause, Ending, date, field};
use crossflip_core::{Game, GameKind};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    gtype: Option<String>,
    players: Vec<Player>,
    position: Option<Turns>,
    created: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Turns {
    moves: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    #[serde(rename = "m")]
    square: Option<String>,
    #[serde(rename = "s")]
    status: Option<String>,
}

/// Whether an object with these `members` is one of the server's games.
pub fn is_game(members: &[(String, &RawValue)]) -> bool {
    let has_turns =
        |value: &RawValue| value.get().contains("\"moves\"") && value.get().contains("\"m\"");
    members.iter().any(|(key, value)| key == "gtype" || (key == "position" && has_turns(value)))
}

pub fn game(object: &str) -> Reading {
    let message: Message = serde_json::from_str(object).map_err(|_| Cause::Damaged)?;
    if message.gtype.as_ref().is_some_and(|name| !squeeze(name).starts_with("reversi")) {
        return Err(Cause::OtherGame.into());
    }
    let turns = message.position.as_ref().ok_or(Cause::Damaged)?;
    let mut replay = Replay::new(GameKind::Othello.start());
    for (name, player) in replay.record.players.iter_mut().zip(&message.players) {
        *name = player.name.as_deref().and_then(field::known).map(str::to_owned);
    }
    replay.record.date = message.created.as_deref().and_then(date::read);
    for turn in &turns.moves {
        let mover = replay.record.history.end().turn();
        replay.record.ending = match turn.status.as_deref() {
            Some("LOSE:RESIGN") => Some(Ending::Resigned(mover)),
            Some("LOSE:TIMEUP") => Some(Ending::OutOfTime(mover)),
            Some("LOSE:DISCONNECT") => {
                Some(Ending::Stated { winner: Some(mover.other()), discs: None })
            }
            _ => None,
        };
        match &turn.square {
            Some(written) if !written.is_empty() => replay.play(&squeeze(written), None),
            _ if turn.status.is_none() => replay.fail(Cause::Damaged),
            _ => {}
        }
    }
    replay.finish()
}
