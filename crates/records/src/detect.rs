//! Finds the format of each file.

use crate::games::Games;
use crate::wthor::{self, Names};
use crate::{
    Annotated, Cause, MAX_BYTES, Refusal, Warning, backup, embedded, encoding, json, link, table,
    text,
};

/// A binary file shows within so many bytes.
const TOP_BYTES: usize = 1 << 16;
/// In a text without a single square, a board or score sheet has to begin within so many bytes.
const SQUARELESS_BYTES: usize = 4 << 20;

/// Choices for [`read`]. By default it guesses each file's encoding, and keeps variations and notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Whether the files are known to be UTF-8, as pasted text is.
    pub is_utf8: bool,
    /// Whether to leave out the variations and notes of PGN and SGF, which is faster.
    pub main_lines_only: bool,
}

/// Reads every game in `files`, in order. Formats are told from the content.
///
/// WTHOR's name files, anywhere among `files`, name the WTHOR games. A bad game is a [`Refusal`] in
/// its place in the list, and so is a file without games when another file has some. The list is
/// never empty.
///
/// # Errors
/// When the files are past a limit, or none holds a game. Files that are past
/// [`MAX_LINES`](crate::MAX_LINES) can still be read with [`ReadOptions::main_lines_only`].
pub fn read(
    files: &[&[u8]],
    options: ReadOptions,
) -> Result<Vec<Result<Annotated, Refusal>>, Cause> {
    read_with_warnings(files, options).games
}

/// What [`read_with_warnings`] finds.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Report {
    /// What [`read`] returns.
    pub games: Result<Vec<Result<Annotated, Refusal>>, Cause>,
    /// What was left out or guessed, for the person who opened the files.
    pub warnings: Vec<Warning>,
}

/// Like [`read`], and also tells what looks like a move, a position or a result but was not read.
///
/// ```
/// use crossflip_records::{ReadOptions, read_with_warnings};
///
/// let report = read_with_warnings(&[b"f5d6c3d3c4\nI think that f4 is next."], ReadOptions::default());
/// assert!(report.warnings[0].to_string().starts_with("\"f4\" in \"I think"));
/// ```
pub fn read_with_warnings(files: &[&[u8]], options: ReadOptions) -> Report {
    let mut games = if options.main_lines_only { Games::default() } else { Games::with_lines() };
    let read = read_files(files, &mut games, options.is_utf8);
    Report { games: read.map(|()| games.list), warnings: games.warnings.finish() }
}

/// The type of [`read_with_warnings`], for a program that loads the readers separately.
pub type ReadFn = fn(&[&[u8]], ReadOptions) -> Report;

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

fn read_files(files: &[&[u8]], games: &mut Games, is_utf8: bool) -> Result<(), Cause> {
    if files.iter().fold(0, |sum, file| file.len().saturating_add(sum)) > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    let names = Names::among(files);
    let mut bad_files = Vec::new();
    for file in files.iter().filter(|file| !wthor::is_name_file(file)) {
        match read_file(file, &names, games, is_utf8) {
            Ok(()) => {}
            Err(Cause::TooLarge) => return Err(Cause::TooLarge),
            Err(cause) => {
                games.add(Err(cause.clone().into()))?;
                bad_files.push(cause);
            }
        }
    }
    if games.list.len() > bad_files.len() {
        return Ok(());
    }
    let otherwise = if files.is_empty() { Cause::NoGameFound } else { Cause::NamesOnly };
    Err(bad_files.into_iter().next().unwrap_or(otherwise))
}

fn read_file(file: &[u8], names: &Names, games: &mut Games, is_utf8: bool) -> Result<(), Cause> {
    games.begin_section();
    let (before, warned) = (games.list.len(), games.warnings.count());
    if let Some(header) = wthor::Header::of(file) {
        wthor::read(&header, names, games)?;
    } else {
        let (text, doubt) = if is_utf8 {
            (encoding::decode(file, true), None)
        } else {
            encoding::decode_parts(file)
        };
        check_is_text(&text)?;
        if backup::is_backup(&text) {
            return Err(Cause::Backup);
        }
        if is_long_junk(&text) {
            return Err(Cause::NoGameFound);
        }
        read_strictly_or_leniently(&text::plain_lines(&text), games)?;
        let is_plain =
            games.warnings.count() == warned && games.list[before..].iter().all(is_ascii);
        if let Some(doubt) = doubt.filter(|_| !is_plain) {
            games.warnings.add_first(doubt);
        }
    }
    if games.list.len() == before { Err(Cause::NoGameFound) } else { Ok(()) }
}

/// Whether a game was read whole, and would be the same in any encoding.
fn is_ascii(game: &Result<Annotated, Refusal>) -> bool {
    game.as_ref().is_ok_and(|Annotated { record, lines }| {
        let labels = record.players.iter().chain([&record.event, &record.date]).flatten();
        labels.chain(lines.iter().map(|line| &line.note)).all(|text| text.is_ascii())
    })
}

/// Comments, sentences and unnamed fields are read only where a file has no other game.
fn read_strictly_or_leniently(text: &str, games: &mut Games) -> Result<(), Cause> {
    let (before, warnings) = (games.list.len(), games.warnings.clone());
    read_text(text, games)?;
    if games.list.len() > before {
        return Ok(());
    }
    (games.warnings, games.is_lenient) = (warnings, true);
    let read = read_text(text, games);
    games.is_lenient = false;
    read
}

/// Fails for binary formats, whose headers have runs of zeros and whose data is full of controls.
fn check_is_text(text: &str) -> Result<(), Cause> {
    let unpadded = text.trim_end_matches('\0').as_bytes();
    let top = &unpadded[..unpadded.len().min(TOP_BYTES)];
    let controls = top.iter().filter(|&&byte| matches!(byte, 1..=8 | 14..=25)).count();
    if top.windows(3).any(|run| run == [0; 3]) || controls > 2 + top.len() / 40 {
        return Err(Cause::UnknownFormat);
    }
    Ok(())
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
    is_read && games.list.is_empty()
}

/// Structure comes first: tables, then records, then links. What is left is loose text.
fn read_text(mut text: &str, games: &mut Games) -> Result<(), Cause> {
    while let Some(table) = table::find(text) {
        let (title, rows) = text.split_at(table.start);
        read_records(title, games)?;
        text = &rows[table.read(rows, games)?..];
    }
    read_records(text, games)
}

fn read_records(text: &str, games: &mut Games) -> Result<(), Cause> {
    let mut json = json::Reader::default();
    embedded::read(text, Some(&mut |value, games| json.read(value, games)), games)
}
