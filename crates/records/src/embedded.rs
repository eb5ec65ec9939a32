//! Finds the records and links within a text, and leaves the rest to the reader of loose text.

use crate::games::Games;
use crate::{Cause, Refusal, comments, ggf, json_start, link, pasted, pgn, properties, text, xml};
use crossflip_core::Game;

/// Reads the JSON value that opens a text, and returns its length.
type ReadJson<'a> = &'a mut dyn FnMut(&str, &mut Games) -> Result<usize, Cause>;

/// Whether a field holds a whole record or a link, and not bare moves.
pub fn is_record(field: &str) -> bool {
    let is_link = (field.contains("moves=")
        || field.starts_with("http") && text::names_squares(field, 6))
        && !field.contains(' ');
    properties::starts(field) || pgn::starts(field) || is_link
}

/// Reads the text in a table's cell or a JSON string. JSON is left out, to keep this from recurring.
pub fn read_field(field: &str, games: &mut Games) -> Result<(), Cause> {
    read(&text::plain_lines(field), None, games)
}

/// Reads all of `text`. Without `read_json`, JSON is loose text.
pub fn read(text: &str, mut read_json: Option<ReadJson>, games: &mut Games) -> Result<(), Cause> {
    let (mut unread, mut elements, mut comment_end) = (0, xml::Elements::new(games), 0);
    for (at, opener) in text.bytes().enumerate() {
        if opener == b'<' && at >= unread.max(comment_end) {
            if text[at..].starts_with("<!--") {
                comment_end = text[at..].find("-->").map_or(text.len(), |length| at + length);
            } else if let Some(tag) = elements.find(&text[at..]) {
                read_untagged(&text[unread..at], games)?;
                unread = at + tag.length;
                elements.read(tag, games)?;
            }
        }
        if at < unread || !matches!(opener, b'(' | b'[' | b'{') {
            continue;
        }
        let rest = &text[at..];
        let json = read_json.as_mut().filter(|_| json_start::is_value(rest));
        if json.is_none() && !properties::starts(rest) && !pgn::starts(rest) {
            continue;
        }
        let above = &text[unread..at];
        let kept = if pgn::starts(rest) { pgn::before_comments(above) } else { above };
        read_untagged(kept, games)?;
        comments::report(&above[kept.len()..], games);
        unread = at
            + match json {
                Some(read_json) => read_json(rest, games)?,
                None if opener == b'(' => ggf::read(rest, games)?,
                None => pgn::read(rest, games)?,
            };
    }
    read_untagged(&text[unread..], games)?;
    elements.finish(games);
    Ok(())
}

fn read_untagged(mut text: &str, games: &mut Games) -> Result<(), Cause> {
    while let Some(game) = pgn::untagged::find(text) {
        text = pgn::untagged::read(text, game, games, read_own_links)?;
    }
    read_own_links(text, games)
}

fn read_own_links(text: &str, games: &mut Games) -> Result<(), Cause> {
    let text = text::folded_lines(text);
    let mut rest = text.as_str();
    while let Some(found) = link::find(rest) {
        games.note_link(&found.fragment);
        read_other_links(found.before, games)?;
        match link::game(&found.fragment) {
            Some(Ok(part)) if found.is_shortened() && part.history.end().outcome().is_none() => {
                games.add(Err(Refusal { cause: Cause::Damaged, legal_part: Some(part) }))?;
            }
            Some(game) => games.add(game)?,
            None => {}
        }
        rest = found.after;
    }
    read_other_links(rest, games)
}

fn read_other_links(mut text: &str, games: &mut Games) -> Result<(), Cause> {
    while let Some((before, game, after)) = link::foreign::find(text) {
        read_loose(before, games)?;
        games.add(game)?;
        text = after;
    }
    read_loose(text, games)
}

/// Any address that is left has too few moves to be taken for a game.
fn read_loose(text: &str, games: &mut Games) -> Result<(), Cause> {
    let words = text.contains("://").then(|| text.split_ascii_whitespace()).into_iter().flatten();
    for address in words.filter(|word| word.contains("://") && text::names_squares(word, 3)) {
        games.warnings.skip(address, "");
    }
    pasted::read(text, None, games)
}
