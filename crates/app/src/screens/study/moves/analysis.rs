//! Live analysis of the position on the board.

use crate::screens::base::Context;
use crate::services::Job;
use crate::ui::widgets::note;
use crate::ui::{Mark, Node, el};
use crate::words::Words;
use crossflip_coach::{Analysis, Score};
use crossflip_core::{Game as _, Position};
use crossflip_text::say;

/// Analysis is announced at this depth, and again when it is complete.
const SPOKEN_DEPTH: u8 = 14;

#[derive(Default)]
pub struct Analyser {
    pub is_on: bool,
    latest: Option<(Position, Analysis)>,
    is_complete: bool,
}

impl Analyser {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub fn toggle(&mut self, cx: &mut Context) {
        self.is_on = !self.is_on;
        cx.are_workers_broken = false;
        cx.announce(if self.is_on { cx.text().analysing } else { cx.text().analysis_off });
    }

    pub fn of(&self, position: &Position) -> Option<&Analysis> {
        let (analysed, analysis) = self.latest.as_ref()?;
        (self.is_on && analysed == position).then_some(analysis)
    }

    pub fn job(&self, position: Position, cx: &Context) -> Option<Job> {
        let is_done =
            position.outcome().is_some() || self.is_complete && self.of(&position).is_some();
        (self.is_on && cx.is_visible && !is_done).then_some(Job::Analyse(position))
    }

    pub fn receive(
        &mut self,
        position: Position,
        analysis: Analysis,
        is_complete: bool,
        cx: &mut Context,
    ) {
        let shown_depth = self.of(&position).map_or(0, |shown| shown.depth);
        // Analysis that starts over, as when the tab comes back, must first catch up.
        if !is_complete && analysis.depth < shown_depth {
            return;
        }
        let is_first_sound_one = shown_depth < SPOKEN_DEPTH && analysis.depth >= SPOKEN_DEPTH;
        if let Some(best) = analysis.lines.first().filter(|_| is_complete || is_first_sound_one) {
            cx.announce(cx.words(position.kind()).best_line(best));
        }
        (self.latest, self.is_complete) = (Some((position, analysis)), is_complete);
    }

    pub fn view(&self, position: &Position, words: Words) -> Node {
        let (text, analysis) = (words.text, self.of(position));
        let Some((analysis, best)) = analysis.zip(analysis.and_then(|found| found.lines.first()))
        else {
            let standing =
                if position.outcome().is_some() { text.game_over } else { text.analysing };
            return el("div.analysis").child(note(standing));
        };
        let depth = matches!(best.score, Score::Estimate(_))
            .then(|| el("span.note").child(say!(text.looking_ahead, count = analysis.depth)));
        let (side, score) = (words.side(position.turn()), words.long_score(best.score));
        let summary = el("b").child(say!(text.score_for, side = side, score = score));
        el("div.analysis")
            .child(el("p").child(summary).child(depth))
            .child(el("p").child(el("span.note").child(text.best_line)).child(words.line(best)))
    }

    pub fn marks(&self, position: &Position, words: Words) -> Vec<Mark> {
        let lines = self.of(position).map_or(&[][..], |analysis| &analysis.lines);
        let marks = lines.iter().filter_map(|line| {
            let label = el("span")
                .class(if matches!(line.score, Score::Estimate(_)) { "estimate" } else { "exact" })
                .class_if(line.score == lines[0].score, "best")
                .child(words.short_score(line.score));
            Some(Mark {
                square: line.moves.first()?.square()?,
                node: el("span.score").child(label),
                meaning: words.long_score(line.score),
            })
        });
        marks.collect()
    }
}
