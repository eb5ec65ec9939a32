//! The worker that reads files and pasted text. It keeps what it has read, so that the page only
//! ever handles a little of it at a time.

use super::backup_file::{BackupBatch, BackupFile, BackupSummary};
use super::import_batch::{ImportBatch, Overview, Parts};
use crate::model::Address;
use crate::words::Words;
use crossflip_core::History;
use crossflip_library::{
    Decode, Game, Listing, Unreadable, fingerprint, is_backup, page_of, read_backup, search_players,
};
use crossflip_records::{
    Annotated, Line, ReadFn, ReadOptions, Record, Refusal, is_name_file, is_wthor_file,
};
use serde::{Deserialize, Serialize};

/// Gives the bytes of the chosen files, or `None` if one cannot be read.
pub type ReadFiles<'a> = &'a dyn Fn() -> Option<Vec<Vec<u8>>>;

/// The code that a page loads only when something is opened.
#[derive(Clone, Copy)]
pub struct Formats {
    pub read: ReadFn,
    pub decode: Decode,
    pub find_link: fn(&str) -> Option<String>,
}

/// Something that a person has pasted, dropped or chosen.
pub enum Given {
    Text(String),
    /// The browser layer holds them for the reader.
    Files {
        bytes: u64,
    },
}

/// What the reader is to read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    /// The same for every request about the same text or files.
    pub serial: u32,
    /// Without it, the chosen files are read.
    pub text: Option<String>,
    pub language: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub upload: Upload,
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    /// Whatever it turns out to be.
    Anything,
    Games {
        search: String,
        page: usize,
    },
    /// A backup's entries, from this one on.
    Entries(usize),
    Overview,
    /// The games as parts of the collection `name`.
    Parts {
        name: String,
        from: usize,
    },
}

impl Read {
    pub fn is_first(&self) -> bool {
        self.wanted == Wanted::Anything
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    /// Holds the cause, in the reader's language.
    Refused(String),
    /// The part after `#` of a link to a screen or a game.
    Link(String),
    Backup(BackupSummary),
    Entries(BackupBatch),
    Overview(Box<Overview>),
    ImportBatch(ImportBatch),
    One(Box<FileRow>),
    Many {
        listing: Listing<FileRow>,
        refused: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileRow {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Of a refused game, the legal part if there is any.
    pub game: Option<Game>,
    /// Why the game was refused, in the reader's language.
    pub refusal: Option<String>,
}

type Found = Result<Annotated, Refusal>;

#[derive(Default)]
pub struct Reader {
    serial: Option<u32>,
    /// Kept so that WTHOR's names can be added to games that are open.
    files: Vec<Vec<u8>>,
    games: Vec<Found>,
    /// The whole games by part, once they are to be kept.
    parts: Option<Parts>,
    backup: Option<BackupFile>,
}

impl Reader {
    pub fn answer(
        &mut self,
        Read { upload, wanted }: Read,
        read_files: ReadFiles,
        formats: Option<Formats>,
    ) -> Reading {
        let words = Words::in_language(&upload.language);
        if let (Wanted::Anything, Some(text), Some(formats)) = (&wanted, &upload.text, formats)
            && let Some(link) = (formats.find_link)(text)
            && Address::parse(&link).has_any(&["view", "start", "moves", "p1", "p2", "seed"])
        {
            return Reading::Link(link);
        }
        if self.serial != Some(upload.serial)
            && let Err(cause) = self.read(upload, read_files, formats, words)
        {
            return Reading::Refused(cause);
        }
        match (&self.backup, wanted) {
            (Some(backup), Wanted::Entries(from)) => Reading::Entries(backup.batch(from)),
            (Some(backup), _) => Reading::Backup(backup.summary()),
            (None, Wanted::Games { search, page }) => self.list(&search, page, words),
            (None, Wanted::Overview) => {
                let is_wthor = self.files.iter().all(|file| is_wthor_file(file));
                Reading::Overview(Overview::of(&self.games, is_wthor).into())
            }
            (None, Wanted::Parts { name, from }) => {
                let parts = self.parts.get_or_insert_with(|| Parts::of(&self.games));
                Reading::ImportBatch(parts.batch(&name, from))
            }
            (None, _) if self.games.len() == 1 => Reading::One(self.row(0, words).into()),
            (None, _) => self.list("", 0, words),
        }
    }

    fn read(
        &mut self,
        upload: Upload,
        read_files: ReadFiles,
        formats: Option<Formats>,
        words: Words,
    ) -> Result<(), String> {
        let earlier = std::mem::take(self).files;
        let Formats { read, decode, .. } = formats.ok_or(words.text.reader_missing)?;
        let are_text = upload.text.is_some();
        let given = upload.text.map(|text| vec![text.into_bytes()]).or_else(read_files);
        let mut files = given.ok_or(words.text.file_unreadable)?;
        if files.iter().all(|file| is_name_file(file)) {
            files.extend(earlier);
        }
        let mut backup: Option<Vec<_>> = None;
        for file in files.iter().filter(|file| is_backup(file, decode)) {
            let entries = read_backup(file, decode).map_err(|trouble| match trouble {
                Unreadable::Damaged => words.text.backup_damaged,
                Unreadable::Newer => words.text.backup_newer,
            })?;
            backup.get_or_insert_default().extend(entries);
        }
        self.backup = backup.map(BackupFile::new);
        if self.backup.is_none() {
            let contents: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
            let options = ReadOptions { is_utf8: are_text, ..ReadOptions::default() };
            self.games = read(&contents, options).map_err(|cause| words.cause(&cause))?;
            self.files = files;
        }
        self.serial = Some(upload.serial);
        Ok(())
    }

    fn list(&self, search: &str, page: usize, words: Words) -> Reading {
        let names = |index: usize| {
            let players = record(&self.games[index]).map(|record| record.players.clone());
            players.unwrap_or_default().map(Option::unwrap_or_default)
        };
        let found = search_players((0..self.games.len()).collect(), search, names);
        let rows = page_of(&found, page).iter().map(|&index| self.row(index, words)).collect();
        Reading::Many {
            listing: Listing { total: self.games.len(), matches: found.len(), rows },
            refused: self.games.iter().filter(|game| game.is_err()).count(),
        }
    }

    fn row(&self, index: usize, words: Words) -> FileRow {
        let found = &self.games[index];
        let lines = found.as_ref().map_or(&[][..], |annotated| &annotated.lines);
        FileRow {
            number: index + 1,
            game: record(found).map(|record| game(record, lines)),
            refusal: found.as_ref().err().map(|refusal| words.cause(&refusal.cause)),
        }
    }
}

fn record(found: &Found) -> Option<&Record> {
    match found {
        Ok(annotated) => Some(&annotated.record),
        Err(refusal) => refusal.legal_part.as_ref(),
    }
}

fn game(record: &Record, lines: &[Line]) -> Game {
    let mut game = Game::of_record(record);
    for line in lines {
        let mut history = History::new(record.history.start());
        line.moves.iter().try_for_each(|&mv| history.play(mv)).expect("records are legal");
        let node = game.add(&history);
        if !line.note.is_empty() {
            // A different text is another writer's, so two files on one game keep both notes.
            game.write_note(node, fingerprint(&line.note) as u32, line.note.clone());
        }
    }
    game
}
