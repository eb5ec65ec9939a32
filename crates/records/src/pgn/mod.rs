//! PGN: `[Tag "value"]` lines, then moves as people paste them, with comments and variations.

mod annotations;
mod movetext;
pub mod untagged;

use crate::games::Games;
use crate::replay::Replay;
use crate::row::Row;
use crate::stated_game::StatedGame;
use crate::text::{self, is_one_of, split_while, squeeze};
use crate::{Cause, Ending, comments, date, escape, fen, field, keys, pasted};
use crossflip_core::{GameKind, Position};
use movetext::Pieces;

/// Word processors curl quotes.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

const KNOWN_TAGS: &str = "event site date round black white result fen setup variant gametype time \
                          timecontrol blackelo whiteelo";

struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl Tags<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other.eq_ignore_ascii_case(key)).map(|&(_, value)| value)
    }

    fn text(&self, key: &str) -> Option<String> {
        field::read(&escape::unbackslash(self.get(key)?))
    }

    /// Those that are neither read nor known to hold a name, a number or a time.
    fn unknown(&self) -> Row {
        let unknown = self.0.iter().filter(|(key, _)| !is_one_of(key, KNOWN_TAGS));
        Row(unknown.map(|&(key, value)| (keys::key(key), value.to_owned())).collect())
    }

    fn stated_game(&self) -> StatedGame {
        let tags = self.0.iter().map(|&(key, value)| (key.to_ascii_lowercase(), value.to_owned()));
        Row(tags.collect()).stated_game()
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

/// A value as the standard has it: it ends at the first quote without a backslash.
fn escaped_value(text: &str) -> Option<(&str, &str)> {
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => return Some((&text[..at], text[at + 1..].strip_prefix(']')?)),
            b'\n' => break,
            _ => {}
        }
    }
    None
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
        let has_straight_quote = rest[..rest.len() - after_quote.len()].ends_with('"');
        let (value, after) = match has_straight_quote.then(|| escaped_value(after_quote)).flatten()
        {
            Some((value, after)) => (Some(value), after),
            None => tag_value(after_quote),
        };
        tags.0.extend(value.map(|value| (key, value)));
        tags_are_whole &= value.is_some();
        rest = after.trim_start_matches(|c: char| c.is_whitespace());
        if starts(after_comments(rest)) {
            rest = after_comments(rest);
        }
    }
    let result = tags.keyword("Result");
    let (moves, is_closed, length) = movetext::main_line(Pieces::new(rest, &result));
    let (last_word, below) =
        split_while(&rest[length..], |c| c.is_ascii_digit() || "*-/:½".contains(c));
    // Even a game without moves ends in a result, unless it is there for its position.
    let has_body = !moves.trim_ascii().is_empty() || tags.get("FEN").is_some();
    match start(&tags, &moves) {
        Ok(_) if !tags_are_whole || !has_body || moves.starts_with('[') => {
            games.add(Err(Cause::Damaged.into()))?;
        }
        Ok(start) => {
            let mut replay = start.map_or_else(Replay::default, Replay::new);
            let ending = ending(start.map_or(GameKind::Othello, |start| start.kind()), &tags);
            replay.record.players = ["Black", "White"].map(|side| tags.text(side));
            replay.record.event = tags.text("Event").or_else(|| tags.text("Site"));
            replay.record.date = tags.text("Date").and_then(|text| date::read(&text));
            replay.record.ending = ending;
            if let Some(word) = foreign_first_move(&moves) {
                replay.not_a_square(word);
            }
            games.begin_section();
            let index = games.list.len();
            let ends_on_pass = moves.trim_ascii_end().ends_with("--");
            let heading = pasted::Heading { replay, is_cut: !is_closed, ends_on_pass };
            pasted::read(&text::folded_lines(&moves), Some(heading), games)?;
            if games.list.len() == index + 1 {
                let unread = tags.get("Result").filter(|_| ending.is_none());
                let results =
                    unread.into_iter().chain(Some(last_word).filter(|&word| word != result));
                results.for_each(|text| games.state_result(text, ""));
                let unknown = tags.unknown();
                unknown.describe_last(games);
                unknown.report_beside_game(games);
            }
            if rest[..length].contains(['{', '(', ';']) {
                games.annotate(index, |tree| {
                    annotations::annotate(tree, Pieces::new(rest, &result))
                })?;
            }
        }
        Err(cause) => games.add(Err(cause.into()))?,
    }
    let after =
        if below.trim_ascii_start().starts_with(';') { after_comments(below) } else { below };
    comments::report(&below[..below.len() - after.len()], games);
    Ok(text.len() - after.len())
}

/// Adds the notes and variations in `moves` to the game at `index`.
pub fn annotate(index: usize, moves: &str, games: &mut Games) -> Result<(), Cause> {
    games.annotate(index, |tree| annotations::annotate(tree, Pieces::new(moves, "")))
}

/// The main line of moves that have notes or variations.
pub fn without_annotations(moves: &str) -> Option<String> {
    untagged::find(moves).map(|_| movetext::main_line(Pieces::new(moves, "")).0)
}

/// `text` from the first line that is neither empty nor a `;` comment.
fn after_comments(text: &str) -> &str {
    let mut rest = text.trim_ascii_start();
    while rest.starts_with(';') {
        rest = split_while(rest, |c| c != '\n').1.trim_ascii_start();
    }
    rest
}

/// The text above a game's tags, without the `;` comments that end it.
pub fn before_comments(text: &str) -> &str {
    let lines = text.split_inclusive('\n').rev().take_while(|line| line.starts_with([';', '\n']));
    &text[..text.len() - lines.map(str::len).sum::<usize>()]
}

/// What follows `1.` in a notation other than ours, such as `34` or `fe`.
fn foreign_first_move(moves: &str) -> Option<&str> {
    let word = moves.trim_ascii_start().strip_prefix("1.")?.trim_start_matches(['.', ' ', '\n']);
    let (word, _) = split_while(word, |c| !c.is_ascii_whitespace());
    let closed_up = if word == "--" { word.to_owned() } else { word.replace('-', "") };
    let first = pasted::written(&closed_up).into_iter().next();
    let is_ours = first.is_some_and(|first| first.as_move().is_some())
        || is_one_of(word, "* b w black white");
    (!is_ours && word.len() > 1).then_some(word)
}

/// `None` if the tags give neither a position nor a variant.
fn start(tags: &Tags, moves: &str) -> Result<Option<Position>, Cause> {
    let variant = tags.keyword("Variant") + &tags.keyword("GameType");
    let names_othello = variant.contains("othello") || variant.contains("reversi");
    let is_knight_move =
        |word: &str| word.strip_prefix('N').is_some_and(|to| text::square(to.as_bytes()).is_some());
    let is_chess =
        moves.split([' ', '\n', '.']).filter(|word| is_knight_move(word)).nth(1).is_some();
    if is_chess || (tags.get("GameType").is_some() && !names_othello) {
        return Err(Cause::OtherGame);
    }
    let stated = tags.stated_game();
    let kind = stated.kind()?;
    let Some(fen) = tags.get("FEN") else {
        let is_set_up = tags.keyword("SetUp") == "1";
        return if is_set_up { Err(Cause::BadBoard) } else { Ok(kind.map(GameKind::start)) };
    };
    let is_playstrategy =
        variant.contains("flipello") || tags.keyword("Site").contains("playstrategy");
    let dialect = if is_playstrategy { fen::Dialect::PlayStrategy } else { fen::Dialect::Edax };
    stated.apply(fen::read(kind.unwrap_or(GameKind::Othello), fen, dialect)?).map(Some)
}

/// A score says more than the reason for it does, so the reason is kept only where there is none.
fn ending(game: GameKind, tags: &Tags) -> Option<Ending> {
    let stated = Ending::parse_in(game, tags.get("Result")?)?;
    let Ending::Stated { winner: Some(winner), discs: None } = stated else { return Some(stated) };
    let reason = tags.keyword("Termination");
    Some(if reason.contains("resign") {
        Ending::Resigned(winner.other())
    } else if reason.contains("time") {
        Ending::OutOfTime(winner.other())
    } else {
        stated
    })
}
