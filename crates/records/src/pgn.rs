//! PGN: `[Tag "value"]` lines, then moves as people paste them, with comments and variations.

use crate::record::Games;
use crate::replay::Replay;
use crate::text::{self, is_one_of, split_while, squeeze};
use crate::{Cause, Ending, board, field, pasted, properties, quest};
use crossflip_core::{GameKind, Position, Side};

/// Word processors curl quotes.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl Tags<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    fn text(&self, key: &str) -> Option<String> {
        field::read(&text::unbackslash(self.get(key)?))
    }

    fn keyword(&self, key: &str) -> String {
        self.get(key).map(squeeze).unwrap_or_default()
    }
}

/// The key of the tag that opens `text`, and what follows its first quote.
fn tag_start(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_ascii_start();
    let (key, rest) = split_while(text, |c| c.is_ascii_alphanumeric() || c == '_');
    let value = rest.trim_ascii_start().strip_prefix(QUOTES)?;
    key.starts_with(|c: char| c.is_ascii_alphabetic()).then_some((key, value))
}

/// `[Round 3]`, which counts as a tag only among others.
fn unquoted_tag_start(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = split_while(text.strip_prefix('[')?, |c| c.is_ascii_alphabetic());
    Some((key, rest.strip_prefix(' ')?)).filter(|_| !key.is_empty())
}

pub fn starts(text: &str) -> bool {
    tag_start(text).is_some()
}

/// Splits a tag's value from what follows the tag. There is no value if the tag never closes.
fn tag_value(text: &str) -> (Option<&str>, &str) {
    for (at, byte) in text.bytes().enumerate() {
        if byte == b']' {
            let (inside, rest) = (text[..at].trim_ascii_end(), &text[at + 1..]);
            // Writers seldom escape quotes, so only one before a bracket closes the value.
            if let Some(value) = inside.strip_suffix(QUOTES) {
                return (Some(value), rest);
            } else if rest.starts_with('\n') {
                return (Some(inside), rest);
            }
        } else if byte == b'\n' && text[at + 1..].starts_with(['[', '\n']) {
            return (None, &text[at..]);
        }
    }
    (None, "")
}

/// Reads the game that opens `text`, and returns its length.
pub fn read(text: &str, games: &mut Games) -> Result<usize, Cause> {
    let (mut tags, mut rest) = (Tags(Vec::new()), text);
    let (mut tags_are_whole, mut has_event) = (true, false);
    while let Some((key, after_quote)) = tag_start(rest).or_else(|| unquoted_tag_start(rest)) {
        if key.eq_ignore_ascii_case("Event") && std::mem::replace(&mut has_event, true) {
            break;
        }
        let (value, after) = tag_value(after_quote);
        tags.0.extend(value.map(|value| (key, value)));
        tags_are_whole &= value.is_some();
        rest = after.trim_start_matches(|c: char| c.is_whitespace());
    }
    let (moves, is_closed, length) = main_line(rest, &tags.keyword("Result"));
    // Even a game without moves ends in a result, unless it is there for its position.
    let has_body = !moves.trim_ascii().is_empty() || tags.get("FEN").is_some();
    match start(&tags, &moves) {
        Ok(_) if !tags_are_whole || !has_body || moves.starts_with('[') => {
            games.add(Err(Cause::Damaged.into()))?;
        }
        Ok(start) => {
            let mut replay = Replay::new(start);
            replay.record.players = ["Black", "White"].map(|side| tags.text(side));
            replay.record.event = tags.text("Event").or_else(|| tags.text("Site"));
            replay.record.date =
                tags.get("Date").map(text::unbackslash).and_then(|date| field::date(&date));
            replay.record.ending = ending(&tags);
            pasted::read(&moves, Some(pasted::Heading { replay, is_cut: !is_closed }), games)?;
        }
        Err(cause) => games.add(Err(cause.into()))?,
    }
    Ok(text.len() - rest.len() + length)
}

/// The text up to the `result` or the next record without comments and variations, whether those
/// all close, and the bytes taken.
fn main_line(text: &str, result: &str) -> (String, bool, usize) {
    let is_result = |rest: &str| {
        let spellings = ["*", "1-0", "0-1", "1/2-1/2", result].map(|end| rest.strip_prefix(end));
        spellings.iter().flatten().any(|after| after.len() < rest.len() && after.starts_with('\n'))
    };
    let mut has_moves = false;
    let mut moves = String::new();
    let (mut variations, mut comment_end, mut at_line_start) = (0_usize, None, true);
    let mut length = text.len();
    // Looking once a line keeps the cost linear.
    let mut line_is_judged = false;
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        let outside = comment_end.is_none() || at_line_start;
        if outside && (starts(rest) || properties::starts(rest) || quest::starts(rest)) {
            length = at;
            break;
        }
        match (comment_end, c) {
            (Some(end), _) if c != end => {}
            (Some(_), _) => {
                comment_end = None;
                moves.push(if c == '\n' { c } else { ' ' });
            }
            (None, '{') => comment_end = Some('}'),
            (None, ';') if !line_is_judged => {
                line_is_judged = true;
                comment_end = is_remark(rest).then_some('\n');
                moves.push(' ');
            }
            (None, '(') => variations += 1,
            (None, ')') if variations > 0 => {
                variations -= 1;
                moves.push(' ');
            }
            (None, _) if variations > 0 => {}
            (None, _) if has_moves && moves.ends_with([' ', '\n']) && is_result(rest) => {
                return (moves, true, at);
            }
            (None, _) => {
                has_moves |= c.is_ascii_alphabetic();
                moves.push(c);
            }
        }
        at_line_start = c == '\n';
        line_is_judged &= !at_line_start;
    }
    (moves, variations == 0 && comment_end.is_none(), length)
}

/// A semicolon starts a comment if words follow it on its line, and else only separates moves.
fn is_remark(text: &str) -> bool {
    let line = text.split(['\n', '[', '{']).next().unwrap_or(text);
    line.split(|c: char| !c.is_ascii_alphabetic())
        .any(|word| word.len() > 1 && !text::is_pass(word))
}

fn start(tags: &Tags, moves: &str) -> Result<Position, Cause> {
    let variant = tags.keyword("Variant") + &tags.keyword("GameType");
    let names_othello = variant.contains("othello") || variant.contains("reversi");
    let is_knight_move =
        |word: &str| word.strip_prefix('N').is_some_and(|to| text::square(to.as_bytes()).is_some());
    let is_chess =
        moves.split([' ', '\n', '.']).filter(|word| is_knight_move(word)).nth(1).is_some();
    if is_chess || (tags.get("GameType").is_some() && !names_othello) {
        return Err(Cause::OtherGame);
    }
    if variant.contains("anti") || is_one_of(&variant, "reverse misere") {
        return Err(Cause::AntiOthello);
    }
    let kind = if variant == "tictactoe" { GameKind::TicTacToe } else { GameKind::Othello };
    match tags.get("FEN") {
        Some(fen) => set_up(kind, &text::fold(fen)),
        None if tags.keyword("SetUp") == "1" => Err(Cause::BadBoard),
        None => Ok(kind.start()),
    }
}

/// Edax's FEN: the last row first, `p` for Black, `P` for White, digits for empty squares.
fn set_up(kind: GameKind, fen: &str) -> Result<Position, Cause> {
    if let Some(found) = board::find(fen) {
        return found.position;
    }
    let mut fields = fen.split_ascii_whitespace();
    let mut cells = String::new();
    for (done, row) in fields.next().unwrap_or_default().rsplit('/').enumerate() {
        for letter in row.chars() {
            match letter {
                'p' => cells.push('X'),
                'P' => cells.push('O'),
                '1'..='8' => cells.extend(('1'..=letter).map(|_| '-')),
                'k' | 'K' => return Err(Cause::OtherGame),
                _ => cells.push('?'),
            }
        }
        if cells.len() != (done + 1) * usize::from(kind.size()) {
            return Err(Cause::BadBoard);
        }
    }
    let turn = fields.next().and_then(board::side);
    turn.and_then(|turn| board::position(kind, &cells, turn)).ok_or(Cause::BadBoard)
}

fn ending(tags: &Tags) -> Option<Ending> {
    let loser = match tags.keyword("Result").as_str() {
        "0-1" => Side::First,
        "1-0" => Side::Second,
        _ => return None,
    };
    match tags.keyword("Termination").as_str() {
        "resignation" => Some(Ending::Resigned(loser)),
        "timeforfeit" => Some(Ending::OutOfTime(loser)),
        _ => None,
    }
}
