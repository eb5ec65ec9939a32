//! One game as named fields: a table's row, a JSON object or a link's query.

mod games;
mod unread;
mod variant;

use crate::keys::{self, Detail, TURN, names_moves, names_start};
use crate::pasted::{self, WrittenMove};
use crate::record::Reading;
use crate::replay::Replay;
use crate::text::{self, is_one_of};
use crate::{Cause, board, date, field};
use crossflip_core::{GameKind, Position, Side, TicTacToe};
use itertools::Itertools;

/// Part of the name of any field that may list a position's discs.
const DISCS: [&str; 12] = [
    "black", "white", "player", "opp", "board", "bits", "disc", "pos", "state", "start", "init",
    "fen",
];

/// How many squares `value` lists, if it is mostly squares and begins with one.
pub fn squares_in(value: &str) -> usize {
    let moves = if text::has_square(value) { pasted::written(value) } else { Vec::new() };
    let squares = moves.iter().filter(|mv| matches!(mv, WrittenMove::Square(_))).count();
    let is_word = |mv: &WrittenMove| matches!(mv, WrittenMove::Other(word) if word.len() > 3);
    if 2 * squares > moves.len() && !moves.iter().any(is_word) { squares } else { 0 }
}

fn has_words(value: &str) -> bool {
    let is_word = |word: &str| word.len() > 1 && !word.contains(|c: char| c.is_ascii_digit());
    pasted::written(value).iter().any(|mv| matches!(mv, WrittenMove::Other(word) if is_word(word)))
}

/// Tic-tac-toe's start, if `moves` all lie on its cells, as no game of 8x8 Othello does.
fn tic_tac_toe_start(moves: &[WrittenMove]) -> Option<Position> {
    let is_small = |mv: &WrittenMove| !matches!(mv, WrittenMove::Square(square) if !TicTacToe::CELLS.contains(*square));
    let is_tic_tac_toe =
        matches!(moves.first(), Some(WrittenMove::Square(_))) && moves.iter().all(is_small);
    is_tic_tac_toe.then(|| GameKind::TicTacToe.start())
}

/// Each field's [`key`](crate::keys::key), which may be empty, and its value.
#[derive(Default)]
pub struct Row(pub Vec<(String, String)>);

impl Row {
    fn get(&self, keys: &str) -> Option<&str> {
        let mut named = self.0.iter().filter(|(key, _)| is_one_of(key, keys));
        named.find_map(|(_, value)| field::known(value))
    }

    /// The field that is named for the moves. A number there only counts them.
    pub fn named_moves(&self) -> Option<&str> {
        let is_named = |key, value: &str| {
            (names_moves(key) && value.parse::<u16>().is_err())
                || (key == "game" && squares_in(value) > 1)
        };
        let named = self.0.iter().filter(|(key, value)| is_named(key.as_str(), value));
        named.map(|(_, value)| value.as_str()).max_by_key(|value| (squares_in(value), value.len()))
    }

    /// The fields that hold moves without being named for them.
    pub fn unnamed_moves(&self) -> impl Iterator<Item = &str> {
        let is_label = |key: &str| keys::detail(key).is_some() || keys::names_aside(key);
        let lists = self.0.iter().filter(move |(key, value)| {
            squares_in(value) >= 2 && !has_words(value) && !is_label(key)
        });
        lists.map(|(_, value)| value.as_str())
    }

    pub fn game(&self, moves: &str) -> Reading {
        let stated = self.stated_game();
        let kind = stated.kind()?;
        let kind = kind.or_else(|| {
            pasted::lists_cells(moves).then_some(GameKind::Cube).filter(|_| self.board().is_none())
        });
        let written_in = |game| {
            let mut written = pasted::written_in(game, moves);
            if written.is_empty() && moves.contains(|c: char| c.is_ascii_digit()) {
                // Squares given as numbers, which every program counts in its own way.
                written.push(WrittenMove::Other(moves.to_owned()));
            }
            written
        };
        let guess = kind.unwrap_or(GameKind::Othello);
        let mut written = written_in(guess);
        let start = match self.set_up(&written)? {
            Some(board) => Some(stated.apply(board)?),
            None => kind.map(GameKind::start).or_else(|| tic_tac_toe_start(&written)),
        };
        let mut replay = start.map_or_else(Replay::default, Replay::new);
        if replay.game() != guess {
            written = written_in(replay.game());
        }
        replay.record.players = Side::BOTH.map(|side| self.name(Detail::Player(side)));
        replay.record.event = self.name(Detail::Event);
        replay.record.date = self.values(Detail::Date).find_map(date::read);
        pasted::play_all(&written, &mut replay);
        replay.finish()
    }

    /// The fields that give `detail`. A site comes last, since it only stands in for an event.
    fn values(&self, detail: Detail) -> impl Iterator<Item = &str> {
        let fields = self.0.iter().filter(|(key, _)| keys::detail(key) == Some(detail));
        let fields = fields.sorted_by_key(|(key, _)| key.contains("site"));
        fields.filter_map(|(_, value)| field::known(value))
    }

    /// A player or the event. Numbers under such names are scores or identifiers.
    fn name(&self, detail: Detail) -> Option<String> {
        self.values(detail).find(|name| name.parse::<i64>().is_err()).map(str::to_owned)
    }

    /// Whether a board stands in a field that is named for one.
    pub fn has_named_board(&self) -> bool {
        let is_named = |key: &str| names_start(key) || is_one_of(key, "board position");
        self.board().is_some_and(|at| is_named(&self.0[at].0))
    }

    /// The index of the field that holds a board.
    fn board(&self) -> Option<usize> {
        let holds_board = |(key, value): &(String, String)| {
            // A start may also be a time, or an opening.
            let may_be_start = value.starts_with('{')
                || (value.len() >= 16 && !value.contains(':') && squares_in(value) == 0);
            board::looks_like_board(value) || (may_be_start && names_start(key))
        };
        let boards = (0..self.0.len()).filter(|&at| holds_board(&self.0[at]));
        boards.min_by_key(|&at| !names_start(&self.0[at].0))
    }

    /// Whether it lists the discs of a position that is neither the usual start nor the game's end.
    fn lists_set_up(&self, moves: &[WrittenMove]) -> bool {
        let fields = self.0.iter().filter(|(key, _)| DISCS.iter().any(|part| key.contains(part)));
        let played = moves.iter().filter(|mv| matches!(mv, WrittenMove::Square(_))).count();
        let discs = board::stored::count(fields.map(|(_, value)| value.as_str()));
        discs.is_some_and(|discs| discs != 4 && discs != 4 + played)
    }

    /// The start position, if the row gives one.
    fn set_up(&self, moves: &[WrittenMove]) -> Result<Option<Position>, Cause> {
        let Some(at) = self.board() else {
            return if self.lists_set_up(moves) { Err(Cause::BadBoard) } else { Ok(None) };
        };
        let (key, cells) = &self.0[at];
        let beside =
            self.0.get(at + 1).filter(|(key, _)| key.is_empty()).map(|(_, value)| value.as_str());
        let with_turn = |turn| board::read(&text::fold(&format!("{cells}\n{turn}")));
        // A board on which the first move is already played shows the game's end.
        let discs = board::discs(&text::fold(cells));
        let shows_end = match (discs, moves.first()) {
            (Some(discs), Some(WrittenMove::Square(first))) => discs.contains(*first),
            _ => {
                ["final", "end", "last"].iter().any(|word| key.contains(word)) && !moves.is_empty()
            }
        };
        if shows_end && !names_start(key) {
            return Ok(None);
        }
        let turn = self.get(TURN).or(beside).unwrap_or_default();
        with_turn("").or_else(|_| with_turn(turn)).map(Some).or_else(|cause| {
            // The usual start need not say who begins, nor have marks that we know.
            let usual = GameKind::Othello.start();
            let start = with_turn("X").ok().or((discs == Some(!usual.empties())).then_some(usual));
            start
                .filter(|it| it.any_othello().is_some() && *it == it.kind().start())
                .map(Some)
                .ok_or(cause)
        })
    }
}
