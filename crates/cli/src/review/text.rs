//! A review for people.

use super::{Review, Row, counted, discs_like, reasons, roughest, spell};
use crossflip_coach::{Judgement, Score, Verdict};
use crossflip_core::{Game, GameKind, Side};
use crossflip_records::{Ending, Record, printable};
use std::io::{self, Write};

pub fn write(
    out: &mut impl Write,
    number: usize,
    record: &Record,
    review: &Review,
) -> io::Result<()> {
    let [first, second] = Side::BOTH.map(|side| match &record.players[side.index()] {
        // A name comes from a file, and must not be able to steer the terminal.
        Some(player) => {
            format!("{} ({})", printable(player), review.side_name(side))
        }
        None => review.side_name(side).to_owned(),
    });
    writeln!(out, "Game {number}: {first} v {second}. {}\n", result(record, review))?;
    if review.rows.is_empty() {
        return writeln!(out, "There are no moves to review.");
    }
    writeln!(out, "No.  Side   Move      Score  Best   Loss")?;
    for row in &review.rows {
        write_row(out, review, row)?;
    }
    let has_book = review.rows.iter().any(|row| row.judgement.is_best_booked());
    let book_key = if has_book { ", and * a value of the opening book" } else { "" };
    writeln!(out, "\nScores are for the side that moves; ~ marks an estimate{book_key}.")?;
    for side in Side::BOTH {
        writeln!(out, "{}", totals(review, side))?;
    }
    match review.rows.iter().find(|row| row.is_turning_point) {
        Some(Row { number, side, played, .. }) => {
            let played = spell(review.game, &[*played]);
            writeln!(out, "Turning point: move {number}, {played} by {}.", review.side_name(*side))
        }
        None => writeln!(out, "No single move turned the game."),
    }
}

fn write_row(out: &mut impl Write, review: &Review, row: &Row) -> io::Result<()> {
    let Judgement { best, played, loss, verdict, .. } = &row.judgement;
    let (number, side) = (row.number, review.side_name(row.side));
    let played_score = score(played.score, row.judgement.is_played_booked());
    write!(
        out,
        "{number:>3}  {side:<5}  {}  {played_score:>11}",
        spell(review.game, &[row.played])
    )?;
    if best != played {
        write!(
            out,
            "  {}  {:>7}",
            spell(review.game, &best.moves[..1]),
            discs_like(roughest(&row.judgement), *loss)
        )?;
    }
    let Some(verdict) = verdict else { return writeln!(out) };
    let why = reasons::of(review.game, row).map(|reason| format!(": {reason}")).unwrap_or_default();
    let no_cause = if row.explanation.is_none() { " (no simple reason)" } else { "" };
    writeln!(out, "  {}{why}{no_cause}", verdict_name(*verdict))?;
    let best_score = score(best.score, row.judgement.is_best_booked());
    for (label, line, score) in [("played", played, played_score), ("better", best, best_score)] {
        writeln!(out, "{:12}{label}: {} ({score})", "", spell(review.game, line.shown()))?;
    }
    Ok(())
}

fn result(record: &Record, review: &Review) -> String {
    let end = record.history.end();
    let discs = end.tournament_score();
    let by = discs.map(|[black, white]| format!(", {black}-{white}")).unwrap_or_default();
    match (end.outcome().map(|outcome| outcome.winner), record.ending) {
        (Some(Some(winner)), _) => format!("{} won{by}.", review.side_name(winner)),
        (Some(None), _) => format!("Drawn{by}."),
        (None, Some(Ending::Resigned(side))) => format!("{} resigned.", review.side_name(side)),
        (None, Some(Ending::OutOfTime(side))) => {
            format!("{} ran out of time.", review.side_name(side))
        }
        (None, Some(stated @ Ending::Stated { .. })) => {
            format!("The moves stop early. The stated result is {}.", stated.score_text())
        }
        (None, None | Some(Ending::PlayedOut { .. })) => "Unfinished.".to_owned(),
    }
}

fn totals(review: &Review, side: Side) -> String {
    let judged = || review.rows.iter().filter(|row| row.side == side).map(|row| &row.judgement);
    // Not `sum`, which makes -0 of no moves.
    let lost = judged().fold(0.0, |total, judgement| total + judgement.loss);
    let lost = match review.game {
        GameKind::Othello | GameKind::Othello6 | GameKind::Anti => format!(" lost {lost:.1} discs"),
        GameKind::TicTacToe => format!(" lost {}", counted(lost as usize, "step", "steps")),
        // Its estimates and its proved results have no common unit.
        GameKind::Cube => String::new(),
    };
    let count = |verdict, plural| {
        let earned = judged().filter(|judgement| judgement.verdict == Some(verdict));
        counted(earned.count(), verdict_name(verdict), plural)
    };
    format!(
        "{}{lost}: {}, {}, {}.",
        review.side_name(side),
        count(Verdict::Inaccuracy, "inaccuracies"),
        count(Verdict::Mistake, "mistakes"),
        count(Verdict::Blunder, "blunders"),
    )
}

fn score(score: Score, is_book: bool) -> String {
    match score {
        _ if is_book => format!("*{:+.2}", score.discs()),
        Score::Estimate(_) => format!("~{:+.2}", score.discs()),
        Score::Exact(discs) => format!("{discs:+}"),
        Score::Win(plies) => format!("win in {plies}"),
        Score::Draw(_) => "draw".to_owned(),
        Score::Loss(plies) => format!("loss in {plies}"),
    }
}

pub fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}
