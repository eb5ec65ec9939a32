//! GGF and SGF, which differ mainly in how they give the board.

use crate::games::Games;
use crate::properties::{self, Key, Properties, mover};
use crate::record::Reading;
use crate::replay::Replay;
use crate::stated_game::{OCTAGON, StatedGame};
use crate::text::{self, split_while, squeeze};
use crate::{Cause, Ending, board, date, escape, field, sgf};
use crossflip_core::{Game, GameKind, Position, Side};

/// The keys that are read, and those whose squares are known to be marks, bids or names.
const KNOWN_KEYS: &str =
    "b w bo ab aw ae ip c co gc n pb pw ev pc gn kb kw km cr tr sq ma lb l m sl ar ln dd vw tb tw";

/// Reads the game that opens `text`, and returns its length.
pub fn read(text: &str, games: &mut Games) -> Result<usize, Cause> {
    let properties = properties::parse(text, games.keeps_lines)?;
    games.add(game(&properties))?;
    report_unread(&properties, games);
    if is_sgf(&properties) {
        games.annotate(games.list.len() - 1, |tree| sgf::annotate(tree, &properties.all))?;
    }
    Ok(properties.length)
}

/// Reports a result that has no known form, and squares or a board under an unknown key.
fn report_unread(properties: &Properties, games: &mut Games) {
    let is_margin = |result: &str| {
        result.trim_start_matches([' ', '+', '-']).starts_with(|c: char| c.is_ascii_digit())
    };
    let last = games.list.last().and_then(|game| game.as_ref().ok());
    let is_read =
        last.is_some_and(|it| ending(it.record.history.start().kind(), properties).is_some());
    if let Some(result) = properties.get(b"RE").filter(|it| !is_margin(it) && !is_read) {
        games.state_result(result, "RE");
    }
    let is_plain = |key: &Key| {
        key[0].is_ascii_alphabetic()
            && text::is_one_of(str::from_utf8(key).unwrap_or_default().trim_end(), KNOWN_KEYS)
    };
    for (_, value) in
        properties.main_line().iter().filter(|(key, value)| !value.is_empty() && !is_plain(key))
    {
        let is_square = text::names_squares(value, 1) || sgf::letter_pair(value).is_some();
        if is_square || board::looks_like_board(value) {
            games.warnings.skip(value, "");
        }
    }
}

fn is_sgf(properties: &Properties) -> bool {
    let has_board = properties.get(b"BO").is_some();
    match properties.get(b"GM") {
        Some(name) => squeeze(name) == "2" || (properties.get(b"FF").is_some() && !has_board),
        None => !has_board,
    }
}

/// A name in GGF. Where the field could hold only a likeness of it, a comment holds the name.
fn ggf_text(properties: &Properties, key: &Key) -> Option<String> {
    let shown = field::read(properties.get(key)?)?;
    let comments = properties.main_line().iter().filter(|(other, _)| other == b"CO");
    let mut exact = comments.filter_map(|(_, comment)| {
        let (name, value) = comment.split_once('=')?;
        field::read(value).filter(|_| name.as_bytes() == key)
    });
    Some(exact.find(|exact| field::for_ggf(exact) == shown).unwrap_or(shown))
}

fn game(properties: &Properties) -> Reading {
    let name = properties.get(b"GM").map(squeeze);
    let is_sgf = is_sgf(properties);
    if name.is_some_and(|name| name != "2" && StatedGame::from_name(&name).is_none()) {
        return Err(Cause::OtherGame.into());
    }
    let start = start(properties).map_err(|cause| match cause {
        Cause::BadBoard if !properties.is_whole => Cause::Damaged,
        cause => cause,
    })?;
    let mut replay = Replay::new(start);
    let text_of = |key| match is_sgf {
        true => field::known(&escape::unbackslash(properties.get(key)?)).map(escape::unnumbered),
        false => ggf_text(properties, key),
    };
    replay.record.players = [b"PB", b"PW"].map(text_of);
    replay.record.event = text_of(b"EV").or_else(|| text_of(b"PC"));
    replay.record.date = text_of(b"DT").and_then(|text| date::read(&text));
    replay.record.ending = ending(start.kind(), properties);
    let mut has_moved = false;
    for (key, value) in properties.main_line() {
        if let Some(side) = mover(key) {
            has_moved = true;
            // GGF adds `/evaluation/seconds`.
            let written = squeeze(value.split('/').next().unwrap_or(value));
            replay.play(&if is_sgf { sgf::spelling(written) } else { written }, Some(side));
        } else if has_moved && matches!(key, b"AB" | b"AW" | b"AE" | b"BO") {
            // A history has one start, so discs cannot be added along the way.
            replay.fail(Cause::Damaged);
        }
    }
    // Komi can give the win to the side with fewer discs.
    if properties.get(b"KM").is_some() && replay.record.history.end().outcome().is_some() {
        replay.record.ending = None;
    }
    if !properties.is_whole {
        replay.fail(Cause::Damaged);
    }
    replay.finish()
}

fn start(properties: &Properties) -> Result<Position, Cause> {
    let kind = properties.get(b"TY").map(squeeze).unwrap_or_default();
    let (size, flags) = split_while(kind.trim_start_matches('s'), |c| c.is_ascii_digit());
    if size.parse() == Ok(OCTAGON) {
        return Err(Cause::OtherGame);
    }
    // The flags are letters, or else words, in which an `a` means nothing.
    let are_letters = flags.chars().all(|c| c.is_ascii_digit() || "abkrsw".contains(c));
    let is_anti = flags.contains("anti") || (are_letters && flags.contains('a'));
    let names = [b"GM", b"RU"].into_iter().filter_map(|key| properties.get(key));
    let stated = names
        .map(StatedGame::from_variant)
        .fold(StatedGame::othello(None, is_anti), StatedGame::and);
    if let Some(board) = properties.get(b"BO") {
        return stated.apply(ggf_board(board)?);
    }
    let size = properties.get(b"SZ").map_or(size.to_owned(), squeeze);
    let size = size.split(':').next().and_then(|size| size.parse().ok()).filter(|&size| size > 0);
    // SGF without a game's number is Go.
    if size.is_some_and(|size| size != 8) && properties.get(b"GM").is_none() {
        return Err(Cause::OtherGame);
    }
    let kind = StatedGame::othello(size, false).and(stated).kind()?.unwrap_or(GameKind::Othello);
    if flags.contains('r') {
        return Err(Cause::BadBoard);
    }
    stated.apply(sgf::start(kind, properties)?)
}

/// The size, the cells and the side to move.
fn ggf_board(value: &str) -> Result<Position, Cause> {
    let value = squeeze(value);
    let (size, cells) = split_while(&value, |c| c.is_ascii_digit());
    let mut cells = cells.chars();
    let turn = cells.next_back();
    let kind = match size.parse() {
        Ok(8) => GameKind::Othello,
        Ok(6) => GameKind::Othello6,
        Ok(4) if cells.as_str().len() == 64 => GameKind::Cube,
        Ok(3) => GameKind::TicTacToe,
        Ok(size) => return Err(Cause::BoardSize(size)),
        Err(_) => return Err(Cause::BadBoard),
    };
    turn.and_then(|turn| board::position(kind, cells.as_str(), turn)).ok_or(Cause::BadBoard)
}

/// From GGF's `-64.000:r` or SGF's `W+Resign`, unless a comment of ours has the exact score. The
/// sign tells who won, in anti-Othello too.
fn ending(game: GameKind, properties: &Properties) -> Option<Ending> {
    let mut comments =
        properties.main_line().iter().filter(|(key, _)| matches!(key, b"CO" | b"GC"));
    if let Some(exact) =
        comments.find_map(|(_, text)| Ending::parse_in(game, text.strip_prefix("RE=")?))
    {
        return Some(exact);
    }
    let result = squeeze(properties.get(b"RE")?);
    let (margin, how) = result.split_once(':').unwrap_or((&result, ""));
    let (discs, fraction) = margin.split_once('.').unwrap_or((margin, ""));
    let Ok(discs) = discs.parse::<i8>() else { return Ending::parse_in(game, &result) };
    let winner = if margin.starts_with('-') { Side::Second } else { Side::First };
    let is_whole = fraction.bytes().all(|digit| digit == b'0');
    // With komi, the margin is not the board's.
    let has_komi = properties.get(b"KM").is_some() || !is_whole;
    match (discs.unsigned_abs(), how.bytes().next()) {
        // A bare position is often saved with a result of 0.
        (0, _)
            if is_whole && !properties.main_line().iter().any(|(key, _)| mover(key).is_some()) =>
        {
            None
        }
        (0, _) if is_whole => Some(Ending::DRAW),
        (_, Some(b'r')) => Some(Ending::Resigned(winner.other())),
        (_, Some(b't')) => Some(Ending::OutOfTime(winner.other())),
        // Edax writes -127 for an unfinished game.
        (65.., _) if !has_komi => None,
        _ if has_komi => Some(Ending::Stated { winner: Some(winner), discs: None }),
        (discs, _) => Some(Ending::from_margin(game, winner, discs)),
    }
}
