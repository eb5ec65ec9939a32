//! GGF and SGF, which differ mainly in how they give the board.

use crate::properties::{self, Key, Properties};
use crate::record::{Games, Reading};
use crate::replay::Replay;
use crate::text::{self, is_one_of, split_while, squeeze};
use crate::{Cause, Ending, board, field};
use crossflip_core::{GameKind, Position, Side, Square, Squares};

/// Reads the game that opens `text`, and returns its length.
pub fn read(text: &str, games: &mut Games) -> Result<usize, Cause> {
    let properties = properties::parse(text);
    games.add(game(&properties))?;
    Ok(properties.length)
}

fn game(properties: &Properties) -> Reading {
    let name = properties.get(b"GM").map(squeeze);
    let is_sgf = name.as_ref().map_or(properties.get(b"BO").is_none(), |name| name == "2");
    if name.is_some_and(|name| !is_one_of(&name, "2 othello reversi tictactoe")) {
        return Err(Cause::OtherGame.into());
    }
    let start = start(properties).map_err(|cause| match cause {
        Cause::BadBoard if !properties.is_whole => Cause::Damaged,
        cause => cause,
    })?;
    let mut replay = Replay::new(start);
    let text_of = |key| {
        let value = properties.get(key)?;
        if is_sgf {
            field::known(&text::unbackslash(value)).map(str::to_owned)
        } else {
            field::read(value)
        }
    };
    replay.record.players = [b"PB", b"PW"].map(text_of);
    replay.record.event = text_of(b"EV").or_else(|| text_of(b"PC"));
    replay.record.date = properties.get(b"DT").and_then(field::date);
    replay.record.ending = properties.get(b"RE").and_then(|result| ending(&squeeze(result)));
    let mut has_moved = false;
    for (key, value) in &properties.list {
        if let Some(side) = mover(key) {
            has_moved = true;
            // GGF adds `/evaluation/seconds`.
            let written = squeeze(value.split('/').next().unwrap_or(value));
            match letter_pair(&written) {
                Some(square) if is_sgf => replay.place(square, Some(side)),
                None if is_sgf && written == "tt" => replay.pass(Some(side)),
                _ => replay.play(&written, Some(side)),
            }
        } else if has_moved && matches!(key, b"AB" | b"AW" | b"AE" | b"BO") {
            // A history has one start, so discs cannot be added along the way.
            replay.fail(Cause::Damaged);
        }
    }
    if !properties.is_whole {
        replay.fail(Cause::Damaged);
    }
    replay.finish()
}

fn mover(key: &Key) -> Option<Side> {
    match key {
        b"B " => Some(Side::First),
        b"W " => Some(Side::Second),
        _ => None,
    }
}

fn start(properties: &Properties) -> Result<Position, Cause> {
    let kind = properties.get(b"TY").map(squeeze).unwrap_or_default();
    let (size, flags) = split_while(kind.trim_start_matches('s'), |c| c.is_ascii_digit());
    if size == "88" {
        // The octagonal board.
        return Err(Cause::OtherGame);
    }
    if flags.contains('a') && !flags.contains("rand") || flags.contains("anti") {
        return Err(Cause::AntiOthello);
    }
    if let Some(board) = properties.get(b"BO") {
        return ggf_board(board);
    }
    let size = properties.get(b"SZ").map_or(size.to_owned(), squeeze);
    match size.split(':').next().and_then(|size| size.parse().ok()) {
        Some(0 | 8) | None if flags.contains('r') => Err(Cause::BadBoard),
        Some(0 | 8) | None => sgf_board(properties).ok_or(Cause::BadBoard),
        // SGF without a game's number is Go.
        Some(_) if properties.get(b"GM").is_none() => Err(Cause::OtherGame),
        Some(size) => Err(Cause::BoardSize(size)),
    }
}

/// The size, the cells and the side to move.
fn ggf_board(value: &str) -> Result<Position, Cause> {
    let value = squeeze(value);
    let (size, cells) = split_while(&value, |c| c.is_ascii_digit());
    let mut cells = cells.chars();
    let turn = cells.next_back().and_then(board::cell).flatten();
    let kind = match size.parse() {
        Ok(8) => GameKind::Othello,
        Ok(3) => GameKind::TicTacToe,
        Ok(size) => return Err(Cause::BoardSize(size)),
        Err(_) => return Err(Cause::BadBoard),
    };
    turn.and_then(|turn| board::position(kind, cells.as_str(), turn)).ok_or(Cause::BadBoard)
}

/// The discs that SGF adds before the first move, or the usual start if it adds none.
fn sgf_board(properties: &Properties) -> Option<Position> {
    let mut discs = [0; 2];
    for (key, value) in properties.list.iter().take_while(|(key, _)| mover(key).is_none()) {
        if matches!(key, b"AB" | b"AW" | b"AE") {
            let Squares(area) = area(&squeeze(value))?;
            for (set, adds) in discs.iter_mut().zip([b"AB", b"AW"]) {
                *set = if key == adds { *set | area } else { *set & !area };
            }
        }
    }
    if discs == [0; 2] {
        return Some(GameKind::Othello.start());
    }
    let turn = match properties.get(b"PL").map(squeeze).as_deref() {
        Some("b" | "1") => Some(Side::First),
        Some("w" | "2") => Some(Side::Second),
        _ => properties.list.iter().find_map(|(key, _)| mover(key)),
    };
    Position::new(GameKind::Othello, discs.map(Squares), turn.unwrap_or(Side::First))
}

/// One square, or a rectangle between two: `aa:bc`.
fn area(value: &str) -> Option<Squares> {
    let point = |text: &str| text::square(text.as_bytes()).or(letter_pair(text));
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from)?, point(to)?);
    let inside = |square: &Square| {
        (from.column()..=to.column()).contains(&square.column())
            && (from.row()..=to.row()).contains(&square.row())
    };
    Some(GameKind::Othello.squares().filter(inside).collect())
}

/// Go's spelling of a square: `fe` is f5.
fn letter_pair(written: &str) -> Option<Square> {
    let &[column, row] = written.as_bytes() else { return None };
    Square::new(column.wrapping_sub(b'a'), row.wrapping_sub(b'a'))
}

/// From GGF's `-64.000:r` or SGF's `w+resign`.
fn ending(result: &str) -> Option<Ending> {
    let (winner, how) = result.split_once(':').or(result.split_once('+'))?;
    let margin = winner.trim_matches(['+', '-', '0', '.', '?']);
    let loser = if winner.starts_with(['w', '-']) { Side::First } else { Side::Second };
    match how.bytes().next().filter(|_| !margin.is_empty())? {
        b'r' => Some(Ending::Resigned(loser)),
        b't' => Some(Ending::OutOfTime(loser)),
        _ => None,
    }
}
