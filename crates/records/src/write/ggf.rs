//! GGF: a game on one line, without variations or notes.

use crate::game_names::game_names;
use crate::result::full_score;
use crate::{Ending, Record, date, field};
use crossflip_core::{Game, Move, Side};
use std::fmt::Write;

/// One line of GGF, with its line end.
pub fn to_ggf(record: &Record) -> String {
    let (start, end) = (record.history.start(), record.history.end());
    let size = start.kind().size();
    let game = game_names(start.kind()).ggf;
    let mut ggf = format!("(;GM[{game}]");
    let [black, white] = &record.players;
    let date = record.date.as_deref().map(|text| date::dotted(text).unwrap_or(text.to_owned()));
    let mut exact_names = String::new();
    for (key, value) in [("PC", &record.event), ("DT", &date), ("PB", black), ("PW", white)] {
        // NBoard expects names, but not an empty date.
        if value.is_none() && key == "DT" {
            continue;
        }
        let exact = value.as_deref().unwrap_or_default();
        let shown = field::for_ggf(exact);
        let _ = write!(ggf, "{key}[{}]", field::escape(&shown, ""));
        if shown != exact {
            let _ = write!(exact_names, "CO[{key}={}]", field::escape(exact, "[];)"));
        }
    }
    ggf += &exact_names;
    let forfeit = |loser: Side, how| {
        format!("{}{}.000:{how}", ["-", "+"][loser.index()], full_score(start.kind()))
    };
    let result = match (end.outcome(), record.ending) {
        (Some(outcome), _) => format!("{:+}.000", outcome.margin_for(Side::First)),
        (None, Some(Ending::Resigned(loser))) => forfeit(loser, 'r'),
        (None, Some(Ending::OutOfTime(loser))) => forfeit(loser, 't'),
        (None, Some(stated @ Ending::Stated { winner, .. })) => {
            ggf.extend(stated.exact_comment(start.kind()).map(|comment| format!("CO[{comment}]")));
            // No score has a margin of 1, so it stands for a win without one.
            let margin = stated.margin().unwrap_or(winner.is_some().into());
            format!("{}{margin}.000", if winner == Some(Side::Second) { '-' } else { '+' })
        }
        (None, None | Some(Ending::PlayedOut { .. })) => "?".to_owned(),
    };
    let board = start.board_string().replace('X', "*");
    let flags = if start.rules().fewest_discs_win { "a" } else { "" };
    let _ = write!(ggf, "RE[{result}]TI[0]TY[{size}{flags}]BO[{size} {board}]");
    for (mv, position) in record.history.moves().iter().zip(record.history.positions()) {
        let square =
            if *mv == Move::Pass { "PA".to_owned() } else { start.rules().notation.move_name(*mv) };
        let _ =
            write!(ggf, "{}[{}]", ["B", "W"][position.turn().index()], square.to_ascii_uppercase());
    }
    ggf + ";)\n"
}
