//! One game as named fields: a table's row, a JSON object or a link's query.

use crate::games::Games;
use crate::pasted::{self, Written};
use crate::record::Reading;
use crate::replay::Replay;
use crate::text::{self, is_one_of};
use crate::{Cause, board, date, detect, field};
use crossflip_core::{GameKind, Position, TicTacToe};

const MOVES: &str = "moves movelist gamemoves allmoves movesequence movehistory movetext sequence \
                     transcript kifu record gamerecord 棋譜 棋谱 züge zuege zugfolge langkah";
const MOVE: &str = "move m square sq pos position coord notation zug";
const GAME: &str = "game gameid gameno gamenumber match matchid partie spiel";
const BLACK: &str =
    "black blackname blackplayer playerblack player1 pb schwarz hitam 黒 黒番 黑 黑方";
const WHITE: &str =
    "white whitename whiteplayer playerwhite player2 pw weiß weiss putih 白 白番 白方";
const DATE: &str = "date gamedate played created year datum tanggal 日付 日期";
const EVENT: &str = "event tournament site turnier turnamen 大会";
const TURN: &str = "turn side tomove sidetomove mover player next color colour 手番";
/// Squares under these names are not the game.
const ASIDES: &str = "id pv best bestmove bestline bestmoves legalmoves";
const START: &str =
    "start startboard startposition startpos initial initialboard initialposition setup";

/// Part of the name of any field that may list a position's discs.
const DISCS: [&str; 12] = [
    "black", "white", "player", "opp", "board", "bits", "disc", "pos", "state", "start", "init",
    "fen",
];

/// A field's name in lower case, without spaces or punctuation.
pub fn key(name: &str) -> String {
    let mut key = text::squeeze(name);
    key.retain(|c| !c.is_ascii_punctuation());
    key
}

pub fn names_moves(key: &str) -> bool {
    is_one_of(key, MOVES)
}

pub fn names_move(key: &str) -> bool {
    is_one_of(key, MOVE)
}

pub fn names_game(key: &str) -> bool {
    is_one_of(key, GAME)
}

pub fn names_aside(key: &str) -> bool {
    is_one_of(key, ASIDES)
}

pub fn names_turn(key: &str) -> bool {
    is_one_of(key, TURN)
}

pub fn names_start(key: &str) -> bool {
    is_one_of(key, START)
}

/// How many squares `value` lists, if it is mostly squares and begins with one.
pub fn squares_in(value: &str) -> usize {
    let moves = if text::has_square(value) { pasted::written(value) } else { Vec::new() };
    let squares = moves.iter().filter(|mv| matches!(mv, Written::Square(_))).count();
    let is_word = |mv: &Written| matches!(mv, Written::Other(word) if word.len() > 3);
    if 2 * squares > moves.len() && !moves.iter().any(is_word) { squares } else { 0 }
}

/// The start of a game that does not name it. No Othello game opens on tic-tac-toe's cells.
pub fn usual_start(moves: &[Written]) -> Position {
    let is_small = |mv: &Written| !matches!(mv, Written::Square(square) if !TicTacToe::CELLS.contains(*square));
    let is_tic_tac_toe =
        matches!(moves.first(), Some(Written::Square(_))) && moves.iter().all(is_small);
    if is_tic_tac_toe { GameKind::TicTacToe } else { GameKind::Othello }.start()
}

/// Each field's [`key`], which may be empty, and its value.
#[derive(Default)]
pub struct Row(pub Vec<(String, String)>);

impl Row {
    fn get(&self, keys: &str) -> Option<&str> {
        let mut named = self.0.iter().filter(|(key, _)| is_one_of(key, keys));
        named.find_map(|(_, value)| field::known(value))
    }

    /// The field that is named for the moves. A number there only counts them.
    pub fn named_moves(&self) -> Option<&str> {
        let named =
            self.0.iter().filter(|(key, value)| names_moves(key) && value.parse::<u16>().is_err());
        named.map(|(_, value)| value.as_str()).max_by_key(|value| (squares_in(value), value.len()))
    }

    /// The fields that hold moves without being named for them.
    pub fn unnamed_moves(&self) -> impl Iterator<Item = &str> {
        let is_label =
            |key: &str| [BLACK, WHITE, EVENT, ASIDES].iter().any(|keys| is_one_of(key, keys));
        let lists =
            self.0.iter().filter(move |(key, value)| squares_in(value) >= 2 && !is_label(key));
        lists.map(|(_, value)| value.as_str())
    }

    /// The unnamed fields that each begin a game of their own, which is not another's opening.
    fn rival_games(&self) -> Vec<&str> {
        let begins_game = |moves: &&str| {
            squares_in(moves) > 2
                && text::opens_othello(moves)
                && self.get("opening") != Some(moves)
        };
        let lists: Vec<_> = self.unnamed_moves().filter(begins_game).collect();
        let squeezed: Vec<_> = lists.iter().map(|moves| text::squeeze(moves)).collect();
        let opens_another = |at: usize| {
            let others = squeezed.iter().enumerate().filter(|&(other, _)| other != at);
            others.map(|(_, other)| other).any(|other| other.starts_with(&squeezed[at]))
        };
        if lists.len() < 2 || self.board().is_some() {
            return Vec::new();
        }
        (0..lists.len()).filter(|&at| !opens_another(at)).map(|at| lists[at]).collect()
    }

    /// The fields that hold a game amid other text: a record, a link or a sentence.
    pub fn texts_with_games(&self) -> impl Iterator<Item = &str> {
        let has_run = |value: &str| {
            let mut words = value.split(|c: char| !c.is_ascii_alphanumeric());
            words.any(|word| word.len() >= 6 && text::is_run(word) && text::opens_othello(word))
        };
        let values = self.0.iter().map(|(_, value)| value.as_str());
        values.filter(move |value| {
            (detect::is_record(value) || has_run(value)) && squares_in(value) < 2
        })
    }

    /// Adds the row's game, if it has one. Where no field is named for it, there may be several.
    pub fn read(&self, games: &mut Games) -> Result<(), Cause> {
        let named = self.named_moves().filter(|value| !value.is_empty());
        let rivals = if named.is_none() { self.rival_games() } else { Vec::new() };
        if rivals.len() > 1 {
            return rivals.into_iter().try_for_each(|moves| games.add(self.game(moves)));
        }
        let moves = named.or_else(|| self.unnamed_moves().max_by_key(|value| squares_in(value)));
        match moves {
            Some(record) if detect::is_record(record) => detect::read_field(record, games),
            Some(moves) => games.add(self.game(moves)),
            None if self.board().is_some() => games.add(self.game("")),
            None => {
                let before = games.list.len();
                for (_, value) in
                    self.0.iter().filter(|(_, value)| value.len() >= 6 && text::has_square(value))
                {
                    if games.list.len() == before {
                        detect::read_field(value, games)?;
                    }
                }
                let is_empty = games.list.len() == before && self.named_moves().is_some();
                if is_empty { games.add(Err(Cause::NoGameFound.into())) } else { Ok(()) }
            }
        }
    }

    pub fn game(&self, moves: &str) -> Reading {
        if self
            .get("variant rules type mode")
            .is_some_and(|name| text::squeeze(name).starts_with("anti"))
        {
            return Err(Cause::AntiOthello.into());
        }
        if let Some(Ok(size @ (4 | 6 | 10 | 12))) = self.get("size boardsize").map(str::parse) {
            return Err(Cause::BoardSize(size).into());
        }
        let mut written = pasted::written(moves);
        if written.is_empty() && moves.contains(|c: char| c.is_ascii_digit()) {
            // Squares given as numbers, which every program counts in its own way.
            written.push(Written::Other(moves.to_owned()));
        }
        let mut replay = Replay::new(self.start(&written)?);
        // Numbers under these names are scores or identifiers.
        let name =
            |keys| self.get(keys).filter(|name| name.parse::<u64>().is_err()).map(str::to_owned);
        replay.record.players = [BLACK, WHITE].map(name);
        replay.record.event = name(EVENT);
        replay.record.date = self.get(DATE).and_then(date::read);
        pasted::play_all(&written, &mut replay);
        replay.finish()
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
    fn lists_set_up(&self, moves: &[Written]) -> bool {
        let fields = self.0.iter().filter(|(key, _)| DISCS.iter().any(|part| key.contains(part)));
        let played = moves.iter().filter(|mv| matches!(mv, Written::Square(_))).count();
        let discs = board::stored::count(fields.map(|(_, value)| value.as_str()));
        discs.is_some_and(|discs| discs != 4 && discs != 4 + played)
    }

    fn start(&self, moves: &[Written]) -> Result<Position, Cause> {
        let Some(at) = self.board() else {
            return if self.lists_set_up(moves) {
                Err(Cause::BadBoard)
            } else {
                Ok(usual_start(moves))
            };
        };
        let (key, cells) = &self.0[at];
        let beside =
            self.0.get(at + 1).filter(|(key, _)| key.is_empty()).map(|(_, value)| value.as_str());
        let with_turn = |turn| board::read(&text::fold(&format!("{cells}\n{turn}")));
        // A board on which the first move is already played shows the game's end.
        let discs = board::discs(&text::fold(cells));
        let shows_end = match (discs, moves.first()) {
            (Some(discs), Some(Written::Square(first))) => discs.contains(*first),
            _ => {
                ["final", "end", "last"].iter().any(|word| key.contains(word)) && !moves.is_empty()
            }
        };
        if shows_end && !is_one_of(key, START) {
            return Ok(usual_start(moves));
        }
        let turn = self.get(TURN).or(beside).unwrap_or_default();
        with_turn("").or_else(|_| with_turn(turn)).or_else(|cause| {
            // The usual start need not say who begins, nor have marks that we know.
            let usual = GameKind::Othello.start();
            let is_usual =
                with_turn("X").map_or(discs == Some(!usual.empties()), |start| start == usual);
            if is_usual { Ok(usual) } else { Err(cause) }
        })
    }
}
