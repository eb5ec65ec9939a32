//! The worker that reads files and pasted text. It keeps what it has read, so that the page only
//! ever handles a little of it at a time.

pub mod backup_file;
pub mod import_batch;
pub mod jobs;

use backup_file::BackupFile;
use crossflip_core::History;
use crossflip_library::{
    Decode, Game, Listing, decode, encode, fingerprint, is_backup, page_of, read_backup,
    search_players,
};
use crossflip_links::Address;
use crossflip_records::{
    Annotated, Line, ReadFn, ReadOptions, Record, Refusal, Report, Warning, is_name_file,
    is_wthor_file,
};
use import_batch::{CollectionParts, FileOverview, ImportBatch};
use jobs::{AnyRead, FileListing, FileRow, ReadError, ReadJob, Upload, UploadContents};

/// Gives the bytes of the chosen files, or `None` if one cannot be read.
pub type ReadFiles<'a> = &'a dyn Fn() -> Option<Vec<Vec<u8>>>;

/// The code that a page loads only when something is opened.
#[derive(Clone, Copy)]
pub struct RecordFormats {
    pub read: ReadFn,
    pub decode: Decode,
    pub find_link: fn(&str) -> Option<String>,
}

impl RecordFormats {
    /// For a program that links them in. The page loads them as a wasm of their own.
    pub fn built_in() -> Self {
        let decode: Decode = |bytes| crossflip_records::decode(bytes, true);
        Self {
            read: crossflip_records::read_with_warnings,
            decode,
            find_link: crossflip_records::find_link,
        }
    }
}

type ParsedGame = Result<Annotated, Refusal>;

/// Does [`ReadJob`]s, one at a time.
#[derive(Default)]
pub struct Reader {
    formats: Option<RecordFormats>,
    last: ParsedUpload,
}

/// What was found in an upload.
#[derive(Default)]
struct ParsedUpload {
    serial: Option<u32>,
    /// Kept so that WTHOR's names can be added to games that are open.
    files: Vec<Vec<u8>>,
    games: Vec<ParsedGame>,
    warnings: Vec<Warning>,
    /// The whole games by part, once they are to be kept.
    parts: Option<CollectionParts>,
    backup: Option<BackupFile>,
}

impl Reader {
    /// Until it has them, it answers every job with [`ReadError::FormatsMissing`].
    pub fn use_formats(&mut self, formats: RecordFormats) {
        self.formats = Some(formats);
    }

    pub fn has_formats(&self) -> bool {
        self.formats.is_some()
    }

    /// Does the [`ReadJob`] in `message`, and returns its reply.
    pub fn run(&mut self, message: &[u8], files: ReadFiles) -> Vec<u8> {
        match decode(message) {
            Some(AnyRead::OpenUpload(job)) => reply(&job, self.open(&job.0, files)),
            Some(AnyRead::ListFileGames(job)) => {
                reply(&job, self.read(&job.upload, files).map(|it| it.list(&job.search, job.page)))
            }
            Some(AnyRead::ReadOverview(job)) => {
                reply(&job, self.read(&job.0, files).map(|it| it.overview()))
            }
            Some(AnyRead::ReadImportBatch(job)) => reply(
                &job,
                self.read(&job.upload, files).map(|it| it.import_batch(&job.name, job.from)),
            ),
            Some(AnyRead::ReadBackupBatch(job)) => {
                let read = self.read(&job.upload, files);
                let backup = read.and_then(|it| it.backup.as_ref().ok_or(ReadError::Failed));
                reply(&job, backup.map(|backup| backup.batch(job.from)))
            }
            None => Vec::new(),
        }
    }

    fn open(&mut self, upload: &Upload, files: ReadFiles) -> Result<UploadContents, ReadError> {
        if let (Some(text), Some(formats)) = (&upload.text, self.formats)
            && let Some(link) = (formats.find_link)(text)
            && Address::parse(&link).has_any(&["view", "start", "moves", "p1", "p2", "seed"])
        {
            let warnings = self.read(upload, files).map(|read| read.warnings.clone());
            return Ok(UploadContents::Link(link, warnings.unwrap_or_default()));
        }
        let read = self.read(upload, files)?;
        Ok(match &read.backup {
            Some(backup) => UploadContents::Backup(backup.summary()),
            None if read.games.len() == 1 => {
                UploadContents::OneGame(read.row(0).into(), read.warnings.clone())
            }
            None => UploadContents::ManyGames,
        })
    }

    /// Reads the upload, unless it is the one that was read last.
    fn read(
        &mut self,
        upload: &Upload,
        read_files: ReadFiles,
    ) -> Result<&mut ParsedUpload, ReadError> {
        if self.last.serial == Some(upload.serial) {
            return Ok(&mut self.last);
        }
        let earlier = std::mem::take(&mut self.last).files;
        let RecordFormats { read, decode, .. } = self.formats.ok_or(ReadError::FormatsMissing)?;
        let given = upload.text.clone().map(|text| vec![text.into_bytes()]).or_else(read_files);
        let mut files = given.ok_or(ReadError::Failed)?;
        if files.iter().all(|file| is_name_file(file)) {
            files.extend(earlier);
        }
        // Among files of games, a backup is listed as refused, so that none is dropped unseen.
        if !files.is_empty() && files.iter().all(|file| is_backup(file, decode)) {
            let mut entries = Vec::new();
            for file in &files {
                entries.extend(read_backup(file, decode).map_err(ReadError::Backup)?);
            }
            self.last.backup = Some(BackupFile::new(entries));
        } else {
            let contents: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
            let options = ReadOptions { is_utf8: upload.text.is_some(), ..ReadOptions::default() };
            let Report { games, warnings } = read(&contents, options);
            self.last.games = games.map_err(|cause| ReadError::Records(cause, warnings.clone()))?;
            self.last.warnings = warnings;
            self.last.files = files;
        }
        self.last.serial = Some(upload.serial);
        Ok(&mut self.last)
    }
}

fn reply<J: ReadJob>(_: &J, result: Result<J::Reply, ReadError>) -> Vec<u8> {
    encode(&result)
}

impl ParsedUpload {
    fn overview(&self) -> FileOverview {
        FileOverview::of(&self.games, self.files.iter().all(|file| is_wthor_file(file)))
    }

    fn import_batch(&mut self, name: &str, from: usize) -> ImportBatch {
        self.parts.get_or_insert_with(|| CollectionParts::of(&self.games)).batch(name, from)
    }

    fn list(&self, search: &str, page: usize) -> FileListing {
        let names = |index: usize| {
            let players = record(&self.games[index]).map(|record| record.players.clone());
            players.unwrap_or_default().map(Option::unwrap_or_default)
        };
        let found = search_players((0..self.games.len()).collect(), search, names);
        let rows = page_of(&found, page).iter().map(|&index| self.row(index)).collect();
        FileListing {
            listing: Listing { total: self.games.len(), matches: found.len(), rows },
            refused: self.games.iter().filter(|game| game.is_err()).count(),
            warnings: self.warnings.clone(),
        }
    }

    fn row(&self, index: usize) -> FileRow {
        let found = &self.games[index];
        let lines = found.as_ref().map_or(&[][..], |annotated| &annotated.lines);
        FileRow {
            number: index + 1,
            game: record(found).map(|record| game(record, lines)),
            refusal: found.as_ref().err().map(|refusal| refusal.cause.clone()),
        }
    }
}

fn record(found: &ParsedGame) -> Option<&Record> {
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
