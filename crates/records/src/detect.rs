//! Finds the format of each file, and of each record within a text.

use crate::games::Games;
use crate::wthor::{self, Names};
use crate::{
    Annotated, Cause, MAX_BYTES, Record, Refusal, encoding, ggf, json, link, pasted, pgn,
    properties, table, text,
};
use crossflip_core::Game;
use std::borrow::Cow;

/// A binary file shows within so many bytes.
const TOP_BYTES: usize = 1 << 16;
/// In a text without a single square, a board or score sheet has to begin within so many bytes.
const SQUARELESS_BYTES: usize = 4 << 20;

/// Reads every game in `files`, in order. Formats are told from the content.
///
/// WTHOR's name files, anywhere among `files`, name the WTHOR games. A bad game is a [`Refusal`] in
/// its place in the list, and so is a file without games when another file has some. The list is
/// never empty.
///
/// # Errors
/// When the files are past a limit, or none holds a game.
pub fn read(files: &[&[u8]]) -> Result<Vec<Result<Record, Refusal>>, Cause> {
    let games = read_files(files, Games::default())?;
    Ok(games.into_iter().map(|game| game.map(|annotated| annotated.record)).collect())
}

/// Like [`read`], but keeps the variations and notes of PGN and SGF.
///
/// # Errors
/// As for [`read`], and past [`MAX_LINES`](crate::MAX_LINES), where [`read`] may still succeed.
pub fn read_annotated(files: &[&[u8]]) -> Result<Vec<Result<Annotated, Refusal>>, Cause> {
    read_files(files, Games::with_lines())
}

/// The part after `#` of a Crossflip link, if `text` holds just one and no other game.
///
/// ```
/// let post = "Look at [url=https://example.org/#p2=hard&amp;moves=f5d6]this[/url]!";
/// assert_eq!(crossflip_records::find_link(post).as_deref(), Some("p2=hard&moves=f5d6"));
/// ```
pub fn find_link(text: &str) -> Option<String> {
    if text.len() > MAX_BYTES || !text.contains(['#', '＃', '%']) {
        return None;
    }
    let mut games = Games::default();
    read_text(&text::plain_lines(text), &mut games).ok()?;
    let [fragment] = games.links.try_into().ok()?;
    let own_game = link::game(&fragment).map(|game| game.is_ok());
    let is_all = games.list.iter().map(Result::is_ok).eq(own_game);
    is_all.then_some(fragment)
}

fn read_files(files: &[&[u8]], mut games: Games) -> Result<Vec<Result<Annotated, Refusal>>, Cause> {
    if files.iter().fold(0, |sum, file| file.len().saturating_add(sum)) > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    let names = Names::among(files);
    let mut bad_files = Vec::new();
    for file in files.iter().filter(|file| !wthor::is_name_file(file)) {
        match read_file(file, &names, &mut games) {
            Ok(()) => {}
            Err(Cause::TooLarge) => return Err(Cause::TooLarge),
            Err(cause) => {
                games.add(Err(cause.clone().into()))?;
                bad_files.push(cause);
            }
        }
    }
    if games.list.len() > bad_files.len() {
        return Ok(games.list);
    }
    let otherwise = if files.is_empty() { Cause::NoGameFound } else { Cause::NamesOnly };
    Err(bad_files.into_iter().next().unwrap_or(otherwise))
}

fn read_file(file: &[u8], names: &Names, games: &mut Games) -> Result<(), Cause> {
    games.end_section();
    let before = games.list.len();
    match wthor::Header::of(file) {
        Some(header) => wthor::read(&header, names, games)?,
        None => {
            let text = text_of(file)?;
            if is_long_junk(&text) {
                return Err(Cause::NoGameFound);
            }
            read_text(&text::plain_lines(&text), games)?;
        }
    }
    let last_resort = games.last_resort.take();
    if games.list.len() == before {
        games.add(last_resort.ok_or(Cause::NoGameFound)?)?;
    }
    Ok(())
}

/// Fails for binary formats, whose headers have runs of zeros and whose data is full of controls.
fn text_of(file: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let text = encoding::decode(file);
    let unpadded = text.trim_end_matches('\0').as_bytes();
    let top = &unpadded[..unpadded.len().min(TOP_BYTES)];
    let controls = top.iter().filter(|&&byte| matches!(byte, 1..=8 | 14..=25)).count();
    if top.windows(3).any(|run| run == [0; 3]) || controls > 2 + top.len() / 40 {
        return Err(Cause::UnknownFormat);
    }
    Ok(text)
}

/// Spares the readers most of a long text that has no square, and nothing else at its top.
fn is_long_junk(text: &str) -> bool {
    let Some(top) = (SQUARELESS_BYTES..text.len()).find_map(|end| text.get(..end)) else {
        return false;
    };
    // UTF-16 without a byte order mark has a zero within each square.
    if top.contains('\0') || text::has_square(text) {
        return false;
    }
    let mut games = Games::default();
    let is_read = read_text(&text::plain_lines(top), &mut games).is_ok();
    // Cutting the text can itself damage a record.
    games.list.retain(|game| !game.as_ref().is_err_and(|bad| bad.cause == Cause::Damaged));
    is_read && games.list.is_empty() && games.last_resort.is_none()
}

/// Structure comes first: tables, then records, then links. What is left is loose text.
fn read_text(mut text: &str, games: &mut Games) -> Result<(), Cause> {
    while let Some(table) = table::find(text) {
        let (title, rows) = text.split_at(table.start);
        read_records(title, Some(json::Reader::default()), games)?;
        text = &rows[table.read(rows, games)?..];
    }
    read_records(text, Some(json::Reader::default()), games)
}

/// Whether a field holds a whole record or a link, and not bare moves.
pub fn is_record(field: &str) -> bool {
    let is_link = field.contains("moves=") && !field.contains(' ');
    properties::starts(field) || pgn::starts(field) || is_link
}

/// Reads the text in a table's cell or a JSON string. JSON is left out, to keep this from recurring.
pub fn read_field(field: &str, games: &mut Games) -> Result<(), Cause> {
    read_records(&text::plain_lines(field), None, games)
}

fn read_records(
    text: &str,
    mut json: Option<json::Reader>,
    games: &mut Games,
) -> Result<(), Cause> {
    let mut unread = 0;
    for (at, opener) in text.bytes().enumerate() {
        if at < unread || !matches!(opener, b'(' | b'[' | b'{') {
            continue;
        }
        let rest = &text[at..];
        let json = json.as_mut().filter(|_| json::starts(rest));
        if json.is_none() && !properties::starts(rest) && !pgn::starts(rest) {
            continue;
        }
        let above = &text[unread..at];
        read_own_links(if pgn::starts(rest) { pgn::before_comments(above) } else { above }, games)?;
        unread = at
            + match json {
                Some(json) => json.read(rest, games)?,
                None if opener == b'(' => ggf::read(rest, games)?,
                None => pgn::read(rest, games)?,
            };
    }
    read_own_links(&text[unread..], games)
}

fn read_own_links(text: &str, games: &mut Games) -> Result<(), Cause> {
    let text = pasted::folded_lines(text);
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
        pasted::read(before, None, games)?;
        games.add(game)?;
        text = after;
    }
    pasted::read(text, None, games)
}
