//! Othello Quest's JSON.

use crate::games::Games;
use crate::record::Reading;
use crate::replay::Replay;
use crate::text::squeeze;
use crate::{Cause, Ending, field};
use crossflip_core::{Game, GameKind};
use serde::Deserialize;

/// The server's message, which holds games in `args`, or one of those games.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    args: Vec<Message>,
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

pub fn starts(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_ascii_start().starts_with('"'))
}

/// The JSON object that opens `text`. One that is cut ends before a line that begins as it does.
pub fn object(text: &str) -> Option<&str> {
    if !starts(text) {
        return None;
    }
    let opening = text.as_bytes().first_chunk::<8>();
    let (mut depth, mut in_string) = (0, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b'\n' if opening.is_some() && text.as_bytes()[at + 1..].first_chunk() == opening => {
                return Some(&text[..at]);
            }
            b'{' if !in_string => depth += 1,
            b'}' if !in_string && depth == 1 => return Some(&text[..=at]),
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
    }
    Some(text)
}

pub fn is_game(object: &str) -> bool {
    object.contains("\"gtype\"") || (object.contains("\"position\"") && object.contains("\"m\""))
}

/// Reads the [`object`] that opens `text`, and returns its length.
pub fn read(text: &str, games: &mut Games) -> Result<usize, Cause> {
    let object = object(text).unwrap_or(text);
    // Mail wraps long lines, even within strings.
    let message = serde_json::from_str::<Message>(&object.replace('\n', "")).unwrap_or_default();
    for one in if message.args.is_empty() { std::slice::from_ref(&message) } else { &message.args }
    {
        games.add(game(one))?;
    }
    Ok(object.len())
}

fn game(message: &Message) -> Reading {
    if message.gtype.as_ref().is_some_and(|name| !squeeze(name).starts_with("reversi")) {
        return Err(Cause::OtherGame.into());
    }
    let turns = message.position.as_ref().ok_or(Cause::Damaged)?;
    let mut replay = Replay::new(GameKind::Othello.start());
    for (name, player) in replay.record.players.iter_mut().zip(&message.players) {
        *name = player.name.as_deref().and_then(field::known).map(str::to_owned);
    }
    replay.record.date = message.created.as_deref().and_then(crate::date::read);
    for turn in &turns.moves {
        let mover = replay.record.history.end().turn();
        replay.record.ending = match turn.status.as_deref() {
            Some("LOSE:RESIGN") => Some(Ending::Resigned(mover)),
            Some("LOSE:TIMEUP") => Some(Ending::OutOfTime(mover)),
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
