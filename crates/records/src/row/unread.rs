//! Reports the moves, boards and results in the fields of a row that were not read.

use super::Row;
use crate::games::Games;
use crate::keys;
use crate::{Annotated, Ending, Record, board, embedded, pasted, result, text};
use crossflip_core::Game;
use crossflip_core::GameKind;
use itertools::Itertools;

/// In bytes. A longer text is a remark, not a result.
const LONGEST_RESULT: usize = 40;
/// These fields tell how a game ended, often in words of their own.
const STATUS: &str = "status state termination reason endreason end ending";

impl Row {
    /// For a row that is no game.
    pub fn report_unread(&self, games: &mut Games) {
        self.report_others(None, games.list.len(), games);
        self.report_board(games);
    }

    /// For fields that stand beside the last game, and do not hold its moves.
    pub fn report_beside_game(&self, games: &mut Games) {
        self.report_others(None, games.list.len() - 1, games);
        self.report_board(games);
    }

    fn report_board(&self, games: &mut Games) {
        if let Some(at) = self.board().filter(|&at| board::looks_like_board(&self.0[at].1)) {
            games.warnings.skip(&self.0[at].1, &self.0[at].0);
        }
    }

    /// For the fields other than `used`. The row's own games begin at the index `first`.
    pub(super) fn report_others(&self, used: Option<&str>, first: usize, games: &mut Games) {
        let game = games.list[first..].iter().flatten().next().map(|game| &game.record);
        if game.is_none() && games.list.len() > first {
            return;
        }
        let is_undecided =
            |it: &Record| it.ending.is_none() && it.history.end().outcome().is_none();
        let lacks_result = game.is_some_and(is_undecided);
        // Where no field is named for the moves, a shorter list may be a game of its own.
        let is_named = used.is_none() || self.named_moves().is_some();
        // A start that is given twice is read only once.
        let is_repeated = self.0.iter().filter(|(key, _)| keys::names_start(key)).count() > 1;
        let start = is_repeated.then(|| self.board()).flatten().map(|at| &self.0[at]);
        for (key, value) in &self.0 {
            if Some(&value[..]) == used || key.ends_with("id") {
                continue;
            }
            let may_repeat = is_named || key.is_empty() || key.contains("open");
            let repeated = game.filter(|_| may_repeat || embedded::is_record(value));
            if has_other_moves(key, value, repeated)
                || (lacks_result && may_be_result(key, value))
                || start.is_some_and(|start| start.0 == *key && start.1 != *value)
            {
                games.warnings.skip(&without_syntax(value), key);
            }
        }
    }
}

/// Whether `value` has moves that do not just repeat how `game` opens.
fn has_other_moves(key: &str, value: &str, game: Option<&Record>) -> bool {
    let repeats = |moves: &str| game.is_some_and(|it| it.history.transcript().starts_with(moves));
    if embedded::is_record(value) {
        let mut own = Games::default();
        let is_read = embedded::read_field(value, &mut own).is_ok();
        let is_repeat = |it: &Annotated| repeats(&it.record.history.transcript());
        return !is_read || !own.list.iter().all(|it| it.as_ref().is_ok_and(is_repeat));
    }
    // `A1-B2` may be a code or a range.
    let fewest = if keys::names_moves(key) { 1 } else { 2 + usize::from(value.contains('-')) };
    text::names_squares(value, fewest) && {
        let kind = game.map_or(GameKind::Othello, |it| it.history.start().kind());
        let written = pasted::written_in(kind, value);
        let squares = written.iter().filter_map(|mv| mv.as_move()?.square());
        let moves = squares.map(|square| kind.rules().notation.square_name(square)).join("");
        moves.is_empty() || !repeats(&moves)
    }
}

/// `"status": "White resigned"`, `"final": "12-52"` or `"resigned": "white"`.
fn may_be_result(key: &str, value: &str) -> bool {
    let is_time = value.contains(':') && !value.contains(' ');
    let is_set = || !result::is_unknown(value) && !text::is_one_of(value, "false no 0");
    let is_unread = keys::detail(key).is_none() && value.len() <= LONGEST_RESULT;
    // An opening's name may have a word such as "draw".
    let is_clear = || text::is_one_of(key, STATUS) || Ending::parse(value).is_some();
    let states_result = || result::looks_like(value) && is_clear();
    is_unread && !is_time && (states_result() || (result::looks_like(key) && is_set()))
}

/// A list or an object of JSON may be long, so it is quoted from its first moves.
fn without_syntax(value: &str) -> String {
    if !value.starts_with(['{', '[']) {
        return value.to_owned();
    }
    let mut pairs = value.as_bytes().windows(4);
    let first = pairs.position(|run| str::from_utf8(run).is_ok_and(text::is_run));
    let words =
        value[first.unwrap_or(0)..].split(|c: char| c.is_whitespace() || "\"[]{}".contains(c));
    words.filter(|word| !word.is_empty()).take(LONGEST_RESULT).join(" ").replace(" ,", ",")
}
