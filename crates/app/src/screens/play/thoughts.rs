//! What the computer that is to move thinks of its moves, in auto mode.

use crate::screen::Context;
use crossflip_coach::Score;
use crossflip_core::minimax::WIN;
use crossflip_core::{Game as _, Move};
use crossflip_engine::{MoveValues, Opponent, ValueScale};
use crossflip_text::say;
use crossflip_ui::words::signed;
use crossflip_ui::{Mark, el, icons};
use crossflip_workers::RateMoves;

#[derive(Default)]
pub struct Thoughts {
    move_values: Option<(RateMoves, Option<MoveValues>)>,
}

/// Without workers, the easier levels play on, and nothing more is shown.
pub fn can_show(cx: &Context) -> bool {
    cx.table().is_auto() && !cx.are_workers_broken()
}

fn move_values_job(cx: &Context) -> Option<RateMoves> {
    let (table, position) = (cx.table(), cx.table().position());
    let is_wanted = can_show(cx) && cx.settings().shows_thoughts;
    let level: Opponent =
        table.mover().level().filter(|_| is_wanted && !position.legal_squares().is_empty())?;
    Some(RateMoves(position, level))
}

impl Thoughts {
    pub fn missing_move_values(&self, cx: &Context) -> Option<RateMoves> {
        move_values_job(cx)
            .filter(|job| self.move_values.as_ref().is_none_or(|(known, _)| known != job))
    }

    /// A move waits until the marks of its position have come.
    pub fn holds_game(&self, cx: &Context) -> bool {
        self.missing_move_values(cx).is_some()
    }

    pub fn receive_move_values(&mut self, job: RateMoves, move_values: Option<MoveValues>) {
        self.move_values = Some((job, move_values));
    }

    fn current_move_values(&self, cx: &Context) -> Option<&MoveValues> {
        self.move_values
            .as_ref()
            .filter(|(job, _)| Some(job) == move_values_job(cx).as_ref())?
            .1
            .as_ref()
    }

    /// Its favourites are in gold.
    pub fn marks(&self, cx: &Context) -> Vec<Mark> {
        let Some(MoveValues { scale, values, .. }) = self.current_move_values(cx) else {
            return Vec::new();
        };
        let (words, best) = (cx.words(cx.table().kind()), values.iter().map(|it| it.1).max());
        let mark = |&(mv, value): &(Move, i32)| {
            let (square, is_best) = (mv.square()?, Some(value) == best);
            let figure = match scale {
                // Anti-Othello's Easy counts each flip against a move.
                ValueScale::Turned => value.abs().to_string(),
                // A margin in empty cells would pass for the number of moves to a win.
                ValueScale::Points if value.abs() >= WIN && !words.game.rules().counts_discs => {
                    let phrase =
                        if value > 0 { words.text.value_win } else { words.text.value_loss };
                    say!(phrase, count = "")
                }
                ValueScale::Points => words.value(value),
                // A square has no room for three digits.
                ValueScale::Discs if value.abs() >= 995 => {
                    signed((value + 50 * value.signum()) / 100)
                }
                ValueScale::Discs => words.short_score(Score::Estimate(value)),
                _ => {
                    return is_best
                        .then(|| Mark::advice(square, icons::CHECK, words.text.best_move));
                }
            };
            let node =
                el("span.score").child(el("span").class_if(is_best, "best").child(figure.clone()));
            Some(Mark { square, node, meaning: figure })
        };
        values.iter().filter_map(mark).collect()
    }

    /// What the marks are. It is empty until they have come.
    pub fn legend(&self, cx: &Context) -> Option<String> {
        let (text, RateMoves(position, _)) = (cx.text(), move_values_job(cx)?);
        let phrase = self.current_move_values(cx).map(|move_values| match move_values.scale {
            ValueScale::Turned => text.thinks_flipped,
            ValueScale::Points => text.thinks_points,
            ValueScale::Discs => text.thinks_discs,
            _ => text.thinks_rule,
        });
        let side = cx.words(position.kind()).side(position.turn());
        Some(phrase.map(|phrase| say!(phrase, side = side)).unwrap_or_default())
    }
}
