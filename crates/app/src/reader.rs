//! The worker's side of importing.

use crate::backup;
use crate::job::{ReadRequest, Reading};
use crate::listing::{Listing, Row};
use crate::table::{Forfeit, Labels};
use crate::words::Words;
use crossflip_core::GameKind;
use crossflip_records::{Ending, Record, Refusal};
use crossflip_text::Language;

/// Gives the bytes of the chosen files, or `None` if one cannot be read.
pub type ReadFiles<'a> = &'a dyn Fn() -> Option<Vec<Vec<u8>>>;

/// Keeps the games that it read last, so that searching them needs no second reading.
#[derive(Default)]
pub struct Reader {
    serial: Option<u32>,
    games: Vec<Result<Record, Refusal>>,
}

impl Reader {
    pub fn answer(&mut self, request: ReadRequest, read_files: ReadFiles) -> Reading {
        let language = Language::for_tag(&request.language).unwrap_or(Language::ENGLISH);
        let words = Words { text: language.phrases, game: GameKind::Othello };
        if self.serial != Some(request.serial) {
            *self = Self::default();
            let Some(files) = request.text.map(|text| vec![text.into_bytes()]).or_else(read_files)
            else {
                return Reading::Refused(words.text.file_unreadable.to_owned());
            };
            if let Some(backup) = files.iter().find_map(|file| backup::recognise(file)) {
                return Reading::Backup(backup);
            }
            let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
            match crossflip_records::read(&files) {
                Ok(games) => *self = Self { serial: Some(request.serial), games },
                Err(cause) => return Reading::Refused(words.cause(&cause)),
            }
        }

        let row = |index: usize| row(index, &self.games[index], words);
        if self.games.len() == 1 {
            return Reading::One(row(0));
        }
        let players = self
            .games
            .iter()
            .map(|game| record(game).map_or([&None, &None], |record| record.players.each_ref()));
        let refused = self.games.iter().filter(|game| game.is_err()).count();
        Reading::Many { listing: Listing::of(players, &request.query, row), refused }
    }
}

fn record(game: &Result<Record, Refusal>) -> Option<&Record> {
    game.as_ref().map_or_else(|refusal| refusal.legal_part.as_ref(), Some)
}

fn row(index: usize, game: &Result<Record, Refusal>, words: Words) -> Row {
    let labels = |record: &Record| Labels {
        players: record.players.clone(),
        date: record.date.clone(),
        event: record.event.clone(),
        forfeit: record.ending.map(|ending| match ending {
            Ending::Resigned(side) => Forfeit::Resigned(side),
            Ending::OutOfTime(side) => Forfeit::OutOfTime(side),
        }),
    };
    Row {
        id: index as u64 + 1,
        labels: record(game).map(labels).unwrap_or_default(),
        history: record(game).map(|record| record.history.clone()),
        refusal: game.as_ref().err().map(|refusal| words.cause(&refusal.cause)),
    }
}
