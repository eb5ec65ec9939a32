//! Reads the files that a command names, or standard input.

use crate::messages::tell;
use anyhow::{Context, bail, ensure};
use crossflip_records::{
    Annotated, Cause, MAX_BYTES, MAX_LINES, ReadOptions, Refusal, Report, is_name_file,
    read_with_warnings,
};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// A game, or why it or its whole file could not be read.
pub struct InputGame {
    /// For messages: `games.pgn, game 3`, or the file alone.
    pub place: String,
    pub game: Result<Annotated, Refusal>,
}

/// How much of each game a command needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    MainLine,
    VariationsAndNotes,
}

/// Every game in `paths`, in order. `-` is standard input, and so is an empty list.
///
/// Fails only if a file cannot be opened. The limits hold for each file by itself.
pub fn games(
    paths: &[PathBuf],
    detail: Detail,
) -> anyhow::Result<impl Iterator<Item = InputGame> + use<>> {
    Ok(games_by_file(paths, detail)?.flatten())
}

/// [`games`], a file at a time.
pub fn games_by_file(
    paths: &[PathBuf],
    detail: Detail,
) -> anyhow::Result<impl Iterator<Item = Vec<InputGame>> + use<>> {
    if paths.is_empty() && io::stdin().is_terminal() {
        bail!("name a file, or give - to type or paste a game");
    }
    let standard_input = [PathBuf::from("-")];
    let paths = if paths.is_empty() { &standard_input } else { paths };
    let files = paths.iter().map(|path| load(path)).collect::<anyhow::Result<Vec<_>>>()?;
    let (mut lists, mut files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|(_, bytes)| is_name_file(bytes));
    if files.is_empty() {
        // Reading a list by itself gives the refusal.
        files.extend(lists.pop());
    }
    Ok(files.into_iter().map(move |(name, bytes)| {
        let mut together = vec![&bytes[..]];
        together.extend(lists.iter().map(|(_, list)| &list[..]));
        let Report { games, warnings } = read_in_detail(&name, &together, detail);
        warnings.iter().for_each(|warning| tell(&format!("note: {name}: {warning}")));
        entries(&name, games)
    }))
}

type Games = Result<Vec<Result<Annotated, Refusal>>, Cause>;

fn read_in_detail(name: &str, files: &[&[u8]], detail: Detail) -> Report {
    if detail == Detail::VariationsAndNotes {
        let report = read_with_warnings(files, ReadOptions::default());
        if report.games != Err(Cause::TooLarge) {
            return report;
        }
    }
    let options = ReadOptions { main_lines_only: true, ..ReadOptions::default() };
    let report = read_with_warnings(files, options);
    if detail == Detail::VariationsAndNotes && report.games.is_ok() {
        tell(&format!(
            "note: {name} has more than {MAX_LINES} variations and notes; all are left out"
        ));
    }
    report
}

fn entries(name: &str, games: Games) -> Vec<InputGame> {
    let numbered = |(game, number)| InputGame { place: format!("{name}, game {number}"), game };
    match games {
        Ok(games) => games.into_iter().zip(1..).map(numbered).collect(),
        Err(cause) => vec![InputGame { place: name.to_owned(), game: Err(cause.into()) }],
    }
}

/// The name and text of a list of positions or openings, with `\n` for every line end.
pub fn text(path: &Path) -> anyhow::Result<(String, String)> {
    let (name, bytes) = load(path)?;
    let mib = MAX_BYTES >> 20;
    ensure!(bytes.len() <= MAX_BYTES, "{name} is longer than the limit of {mib} MiB");
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok((name, text.replace("\r\n", "\n").replace('\r', "\n")))
}

/// The file's name and bytes. One byte past the limit is enough to refuse it.
fn load(path: &Path) -> anyhow::Result<(String, Vec<u8>)> {
    let (name, source): (_, io::Result<Box<dyn Read>>) = if path == Path::new("-") {
        ("standard input".to_owned(), Ok(Box::new(io::stdin())))
    } else {
        (path.display().to_string(), File::open(path).map(|file| Box::new(file) as _))
    };
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}
