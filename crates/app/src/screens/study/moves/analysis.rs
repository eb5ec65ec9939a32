//! Live analysis of the position on the board.

use super::actions::StudyAction;
use crate::screen::{Context, Work};
use crossflip_coach::{Analysis, Score};
use crossflip_core::{Game as _, Position};
use crossflip_library::{GameId, Help};
use crossflip_text::say;
use crossflip_ui::widgets::note;
use crossflip_ui::{Mark, Node, el};
use crossflip_workers::{AnalysisCache, PositionAnalysis};

/// Analysis is announced at this depth, and again when it is complete.
const SPOKEN_DEPTH: u8 = 14;

#[derive(Clone, Copy, PartialEq)]
enum AnalysisStage {
    Shallow,
    Deep,
    Complete,
}

pub struct LiveAnalysis {
    pub is_on: bool,
    /// What has been shown last.
    shown: Option<(Position, AnalysisStage)>,
}

/// The analyses so far. They outlast the screen.
fn analyses(cx: &mut Context) -> &mut AnalysisCache {
    cx.feature_state_mut().get_or_default()
}

fn analysis_of<'a>(position: &Position, cx: &'a Context) -> Option<&'a PositionAnalysis> {
    cx.feature_state().get::<AnalysisCache>()?.of(position)
}

impl LiveAnalysis {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, shown: None }
    }

    pub fn toggle(&mut self, cx: &mut Context) {
        *self = Self::new(!self.is_on);
        cx.retry_workers();
        analyses(cx).prolong();
        cx.announce(if self.is_on { cx.text().analysing } else { cx.text().analysis_off });
    }

    pub fn of<'a>(
        &self,
        position: &Position,
        cx: &'a Context,
    ) -> Option<(&'a PositionAnalysis, Analysis)> {
        let progress = analysis_of(position, cx).filter(|_| self.is_on)?;
        Some((progress, progress.analysis()?))
    }

    pub fn sync(&mut self, position: Position, game: GameId, cx: &mut Context) {
        if !self.is_on || position.outcome().is_some() {
            return;
        }
        let workers = cx.workers();
        analyses(cx).open(position).assign_moves(workers);
        let Some((progress, analysis)) = self.of(&position, cx) else { return };
        let stage = match analysis.depth {
            _ if progress.is_complete() => AnalysisStage::Complete,
            SPOKEN_DEPTH.. => AnalysisStage::Deep,
            _ => AnalysisStage::Shallow,
        };
        if self.shown.replace((position, stage)) != Some((position, stage)) {
            let best = &analysis.lines[0];
            if stage != AnalysisStage::Shallow {
                cx.announce(
                    cx.words(position.kind()).best_line(best, progress.is_book(best.moves[0])),
                );
            }
            cx.playing().note_help(game, Help::Analysis);
        }
    }

    pub fn work<S: 'static>(&self, position: &Position, cx: &Context, work: &mut Work<S>) {
        if !self.is_on || !cx.is_visible() {
            return;
        }
        work.keep_searchers();
        for slice in analysis_of(position, cx).into_iter().flat_map(PositionAnalysis::jobs) {
            work.search([slice.clone()], move |_, (findings, millis), cx| {
                analyses(cx).open(slice.position).receive(&slice, findings, millis)
            });
        }
    }

    /// Always two lines. The second begins with what is `urgent`, if anything is.
    pub fn view(
        &self,
        position: &Position,
        urgent: Option<String>,
        cx: &Context,
    ) -> Node<StudyAction> {
        let (text, words) = (cx.text(), cx.words(position.kind()));
        let Some((progress, analysis)) = self.of(position, cx) else {
            let standing = match position.outcome() {
                Some(_) => text.game_over,
                None if cx.are_workers_broken() => text.computer_stuck,
                None => text.analysing,
            };
            return el("div.analysis").child(note(standing)).child(urgent.map(note));
        };
        let best = &analysis.lines[0];
        let source = match best.score {
            _ if progress.is_book(best.moves[0]) => {
                Some(el("span.note.book").child(text.opening_book))
            }
            Score::Estimate(_) => {
                Some(el("span.note").child(say!(text.analysis_depth, count = analysis.depth)))
            }
            _ => None,
        };
        let (side, score) = (words.side(position.turn()), words.long_score(best.score, false));
        let summary = el("b").child(say!(text.score_for, side = side, score = score));
        let label = el("span.note").child(urgent.unwrap_or(text.best_line.to_owned()));
        el("div.analysis")
            .child(el("p").child(summary).child(source))
            .child(el("p").child(label).child(words.line(best)))
    }

    pub fn marks(&self, position: &Position, cx: &Context) -> Vec<Mark> {
        let Some((progress, Analysis { lines, .. })) = self.of(position, cx) else {
            return Vec::new();
        };
        let words = cx.words(position.kind());
        let marks = lines.iter().filter_map(|line| {
            let is_book = progress.is_book(line.moves[0]);
            let (shown, spoken) =
                (words.cell_score(line.score), words.long_score(line.score, is_book));
            // Voice control finds a cell by the text that is visible on it.
            let meaning =
                if spoken.contains(&shown) { spoken } else { format!("{shown}, {spoken}") };
            let label = el("span")
                .class(if matches!(line.score, Score::Estimate(_)) { "estimate" } else { "exact" })
                .class_if(is_book, "book")
                .class_if(line.score == lines[0].score, "best")
                .child(shown);
            Some(Mark {
                square: line.moves[0].square()?,
                node: el("span.score").child(label),
                meaning,
            })
        });
        marks.collect()
    }
}
