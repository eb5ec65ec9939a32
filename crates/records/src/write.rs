//! Writes GGF and PGN.

use crate::{Ending, Record, field};
use crossflip_core::{Game, GameKind, Move, Position, Side};
use std::fmt::Write;

const PGN_LINE_LENGTH: usize = 79;

/// One line of GGF, with its line end.
pub fn to_ggf(record: &Record) -> String {
    let (start, end) = (record.history.start(), record.history.end());
    let size = start.kind().size();
    let game = if start.kind() == GameKind::Othello { "Othello" } else { "TicTacToe" };
    let mut ggf = format!("(;GM[{game}]");
    let [black, white] = &record.players;
    for (key, value) in [("PC", &record.event), ("DT", &record.date), ("PB", black), ("PW", white)]
    {
        // NBoard expects names, but not an empty date.
        if value.is_some() || key != "DT" {
            let _ = write!(ggf, "{key}[{}]", field::escape(value.as_deref().unwrap_or_default()));
        }
    }
    let forfeit = |loser: Side, how| format!("{}64.000:{how}", ["-", "+"][loser.index()]);
    let result = match (end.outcome(), record.ending) {
        (Some(outcome), _) => format!("{:+}.000", outcome.margin_for(Side::First)),
        (None, Some(Ending::Resigned(loser))) => forfeit(loser, 'r'),
        (None, Some(Ending::OutOfTime(loser))) => forfeit(loser, 't'),
        (None, None) => "?".to_owned(),
    };
    let board = start.to_string().replace('X', "*");
    let _ = write!(ggf, "RE[{result}]TI[0]TY[{size}]BO[{size} {board}]");
    for (mv, position) in record.history.moves().iter().zip(record.history.positions()) {
        let square = if *mv == Move::Pass { "PA".to_owned() } else { mv.to_string() };
        let _ =
            write!(ggf, "{}[{}]", ["B", "W"][position.turn().index()], square.to_ascii_uppercase());
    }
    ggf + ";)\n"
}

/// One game of PGN. It ends in an empty line, so that games can be joined.
pub fn to_pgn(record: &Record) -> String {
    let start = record.history.start();
    let text = |value: &Option<String>| {
        value.as_deref().map_or("?".to_owned(), |value| field::escape(value).replace('"', "\\\""))
    };
    let (result, termination) = pgn_result(record);
    let mut pgn = String::new();
    let mut tag = |key: &str, value: &str| {
        let _ = writeln!(pgn, "[{key} \"{value}\"]");
    };
    tag("Event", &text(&record.event));
    tag("Site", "?");
    tag("Date", &pgn_date(record.date.as_deref()).unwrap_or_else(|| text(&record.date)));
    tag("Round", "-");
    tag("Black", &text(&record.players[0]));
    tag("White", &text(&record.players[1]));
    tag("Result", &result);
    if let Some(termination) = termination {
        tag("Termination", termination);
    }
    if start.kind() == GameKind::TicTacToe {
        tag("Variant", "tictactoe");
    }
    if start != start.kind().start() {
        tag("SetUp", "1");
        tag("FEN", &fen(&start));
    }
    let mut line = String::new();
    let skipped = start.turn().index();
    let moves = record.history.moves().iter().zip(skipped..).map(|(mv, ply)| match ply {
        1 if skipped == 1 => format!("1... {mv}"),
        _ if ply % 2 == 0 => format!("{}. {mv}", ply / 2 + 1),
        _ => mv.to_string(),
    });
    for word in moves.chain([result]) {
        if line.len() + word.len() >= PGN_LINE_LENGTH {
            pgn += &std::mem::take(&mut line);
        }
        line.push(if line.is_empty() { '\n' } else { ' ' });
        line += &word;
    }
    pgn + &line + "\n\n"
}

/// Black's share comes first, as in every dialect of Othello PGN.
fn pgn_result(record: &Record) -> (String, Option<&'static str>) {
    let end = record.history.end();
    let lost_by = |loser: Side| ["0-1", "1-0"][loser.index()].to_owned();
    match (end.outcome(), end.othello(), record.ending) {
        (Some(_), Some(othello), _) => {
            let [black, white] = othello.tournament_score();
            (format!("{black}-{white}"), None)
        }
        (Some(outcome), None, _) => {
            (outcome.winner.map_or("1/2-1/2".to_owned(), |winner| lost_by(winner.other())), None)
        }
        (None, _, Some(Ending::Resigned(loser))) => (lost_by(loser), Some("resignation")),
        (None, _, Some(Ending::OutOfTime(loser))) => (lost_by(loser), Some("time forfeit")),
        (None, _, None) => ("*".to_owned(), None),
    }
}

/// `2025.01.??`, unless the date is in some other form than a record's own.
fn pgn_date(date: Option<&str>) -> Option<String> {
    let date = date.unwrap_or_default();
    let digits = date.bytes().zip("0000-00-00".bytes());
    let fits =
        digits.filter(|&(c, form)| c == form || (form == b'0' && c.is_ascii_digit())).count();
    (fits == date.len() && !date.starts_with('0') && matches!(fits, 0 | 4 | 7 | 10))
        .then(|| date.replace('-', ".") + &"????.??.??"[fits..])
}

/// Edax's FEN: the last row first, `p` for Black, `P` for White, digits for empty squares.
fn fen(position: &Position) -> String {
    let (board, size) = (position.to_string(), usize::from(position.kind().size()));
    let mut fen = String::new();
    for row in board.as_bytes()[..size * size].rchunks(size) {
        if !fen.is_empty() {
            fen.push('/');
        }
        for run in row.chunk_by(|a, b| *a == b'-' && a == b) {
            fen.push(match run[0] {
                b'X' => 'p',
                b'O' => 'P',
                _ => char::from(b'0' + run.len() as u8),
            });
        }
    }
    fen + [" b - - 0 1", " w - - 0 1"][position.turn().index()]
}
