//! The WTHOR database: binary files of games, and two files of the names that they point to.

use crate::games::Games;
use crate::record::Reading;
use crate::replay::Replay;
use crate::{Cause, Ending, field};
use crossflip_core::{GameKind, Square};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

pub struct Header<'a> {
    games: usize,
    names: usize,
    year: usize,
    board_size: u8,
    holds_puzzles: bool,
    body: &'a [u8],
}

impl<'a> Header<'a> {
    /// There is no magic number: a file is known by its size or, if it is cut, by its date.
    pub fn of(file: &'a [u8]) -> Option<Self> {
        let (head, body) = file.split_first_chunk::<HEADER_BYTES>()?;
        let (games, names) = (number(&head[4..8]), number(&head[8..10]));
        let is_dated = matches!(head, [19..=21, 0..=99, 1..=12, 1..=31, ..]);
        let fits = games > 0 && games.checked_mul(GAME_BYTES) == Some(body.len());
        (is_dated || fits).then(|| Self {
            games,
            names,
            year: number(&head[10..12]),
            board_size: head[12],
            holds_puzzles: head[13] == 1,
            body,
        })
    }

    fn holds_names_of(&self, width: usize) -> bool {
        self.games == 0 && self.names > 0 && self.body.len() == self.names * width
    }
}

fn number(little_endian: &[u8]) -> usize {
    little_endian.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

/// Whether `file` is WTHOR's list of players (JOU) or of tournaments (TRN).
pub fn is_name_file(file: &[u8]) -> bool {
    Header::of(file).is_some_and(|header| {
        header.holds_names_of(PLAYER_BYTES) || header.holds_names_of(TOURNAMENT_BYTES)
    })
}

/// Whether `file` is one of WTHOR's, of games or of names.
pub fn is_wthor_file(file: &[u8]) -> bool {
    Header::of(file).is_some()
}

pub struct Names<'a> {
    players: &'a [u8],
    tournaments: &'a [u8],
}

impl<'a> Names<'a> {
    /// Lists only grow, so the longest of each kind is the newest.
    pub fn among(files: &[&'a [u8]]) -> Self {
        let longest = |width| {
            let headers = files.iter().filter_map(|file| Header::of(file));
            let lists = headers.filter(|header| header.holds_names_of(width));
            lists.max_by_key(|header| header.names).map_or(&[][..], |header| header.body)
        };
        Self { players: longest(PLAYER_BYTES), tournaments: longest(TOURNAMENT_BYTES) }
    }
}

fn name(list: &[u8], width: usize, index: &[u8]) -> Option<String> {
    let entry = list.chunks_exact(width).nth(number(index))?;
    let name = encoding_rs::mem::decode_latin1(entry.split(|&byte| byte == 0).next()?);
    field::known(&name).map(str::to_owned)
}

pub fn read(header: &Header, names: &Names, games: &mut Games) -> Result<(), Cause> {
    // WTHOR has no layout for 6x6 games.
    if header.holds_puzzles || header.board_size == 6 {
        return Err(Cause::UnknownFormat);
    }
    if header.games == 0 && header.names > 0 {
        return Err(Cause::Damaged);
    }
    if !matches!(header.board_size, 0 | 8) {
        return Err(Cause::BoardSize(header.board_size));
    }
    for bytes in header.body.chunks(GAME_BYTES) {
        games.add(game(bytes, header.year, names))?;
    }
    let cut_between_games = header.body.len().is_multiple_of(GAME_BYTES);
    if cut_between_games && header.body.len() / GAME_BYTES < header.games {
        games.add(Err(Cause::Damaged.into()))?;
    }
    Ok(())
}

fn game(bytes: &[u8], year: usize, names: &Names) -> Reading {
    let (head, moves) = bytes.split_first_chunk::<8>().ok_or(Cause::Damaged)?;
    let mut replay = Replay::new(GameKind::Othello.start());
    replay.record.event = name(names.tournaments, TOURNAMENT_BYTES, &head[..2]);
    replay.record.players = [2, 4].map(|at| name(names.players, PLAYER_BYTES, &head[at..at + 2]));
    replay.record.date = (year > 0).then(|| year.to_string());
    replay.record.ending = (head[6] <= 64).then(|| Ending::from_score([head[6], 64 - head[6]]));
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for code in &moves[..played] {
        match Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => replay.place(square, None),
            None => replay.not_a_square(&code.to_string()),
        }
    }
    if bytes.len() < GAME_BYTES {
        replay.fail(Cause::Damaged);
    }
    replay.finish()
}
