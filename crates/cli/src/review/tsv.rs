//! A review for scripts and spreadsheets.

use super::{Review, discs_like, reasons, roughest, spell, text};
use crossflip_coach::Judgement;
use crossflip_core::Move;
use std::io::{self, Write};

pub const COLUMNS: [&str; 16] = [
    "game",
    "number",
    "side",
    "move",
    "best",
    "loss",
    "score",
    "best_score",
    "exact",
    "verdict",
    "reason",
    "line",
    "best_line",
    "turning_point",
    "theme",
    "squares",
];

pub fn write(out: &mut impl Write, game_number: usize, review: &Review) -> io::Result<()> {
    let yes_or_no = |holds| if holds { "yes" } else { "no" }.to_owned();
    for row in &review.rows {
        let Judgement { best, played, loss, verdict, .. } = &row.judgement;
        let squares = row.explanation.map(|why| why.worse.squares).unwrap_or_default();
        let cells: [String; COLUMNS.len()] = [
            game_number.to_string(),
            row.number.to_string(),
            review.side_name(row.side).to_lowercase(),
            spell(review.game, &[row.played]),
            spell(review.game, &best.moves[..1]),
            discs_like(roughest(&row.judgement), *loss),
            discs_like(played.score, played.score.discs()),
            discs_like(best.score, best.score.discs()),
            yes_or_no(roughest(&row.judgement).is_exact()),
            verdict.map_or("", text::verdict_name).to_owned(),
            reasons::of(review.game, row).unwrap_or_default(),
            spell(review.game, played.shown()),
            spell(review.game, best.shown()),
            yes_or_no(row.is_turning_point),
            row.explanation.map_or("", |why| why.point.theme().name()).to_owned(),
            spell(review.game, &Vec::from_iter(squares.map(Move::Place))),
        ];
        writeln!(out, "{}", cells.join("\t"))?;
    }
    Ok(())
}
