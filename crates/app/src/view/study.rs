//! The moves of the game and their analysis, beside or under the board.

use super::board::Mark;
use super::icons;
use super::node::{Node, el};
use super::widgets::{button, icon_button, note, stepper, tile, tool};
use crate::app::{App, Sheet};
use crate::screen::{Destination, Stride};
use crate::study::StudyAction;
use crate::words::{excerpt, move_number};
use crossflip_coach::{Analysis, Score};
use crossflip_core::{Game, History, Move, Side};
use crossflip_text::say;

impl App {
    pub(super) fn study_view(&self) -> Node {
        let (text, table) = (self.text(), self.table());
        let tools = el("div.actions")
            .child(
                tile(icons::GAUGE, text.analyse, StudyAction::ToggleAnalysis)
                    .attr("aria-pressed", self.study.is_analysing),
            )
            .child(tile(icons::CHART, text.review, Destination::Review).enabled(self.can_review()))
            .child(tile(icons::ROTATE, text.rotate, StudyAction::Rotate))
            .child(tile(icons::SHARE, text.share, Sheet::Share));
        let steps = stepper(text, table.cursor, table.history.moves().len()).child(
            tool(icons::CLOSE, text.hide_moves, StudyAction::Show(false)).class("narrow-only"),
        );
        let current = table.cursor.checked_sub(1);
        let moves =
            self.move_list(&table.history, current, |ply, entry| entry.on(Stride::To(ply + 1)));
        let play_on =
            self.can_play_on().then(|| icon_button(icons::PLAY, text.play_on, StudyAction::PlayOn));
        let original = table
            .original
            .is_some()
            .then(|| button(text.original_game, StudyAction::BackToOriginal));
        let has_file = self.import.list.is_some() && table.labels.is_some();
        let file = has_file.then(|| icon_button(icons::LIST, text.file_games, Sheet::FileGames));
        let onward: Vec<Node> = [play_on, original, file].into_iter().flatten().collect();
        let onward = (!onward.is_empty()).then(|| el("div.row").children(onward));
        el("section.study")
            .label(text.moves_and_analysis)
            .class_if(self.study.is_open, "open")
            .child(steps)
            .child(tools)
            .child(self.study.is_analysing.then(|| self.analysis_view()))
            .child(onward)
            .child(self.game_caption().map(note))
            .child(if table.history.moves().is_empty() {
                note(text.no_moves_yet).class("blank")
            } else {
                moves
            })
    }

    /// The opening's name, and what a record says about its game.
    fn game_caption(&self) -> Option<String> {
        let table = self.table();
        let mut parts = Vec::from_iter(self.opening_at(table.cursor));
        if let Some(labels) = table.record_labels() {
            parts.extend(labels.occasion().map(excerpt));
        }
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// One tab stop, in which the arrow keys move. `finish` completes the entry of each ply.
    pub(super) fn move_list(
        &self,
        history: &History,
        current: Option<usize>,
        finish: impl Fn(usize, Node) -> Node,
    ) -> Node {
        let entries = history.moves().iter().enumerate().map(|(ply, &mv)| {
            let number = (mv != Move::Pass)
                .then(|| el("small").child(format!("{} ", move_number(history, ply))));
            // Sides alternate, since a pass is a ply.
            let is_first = ply.is_multiple_of(2) == (history.start().turn() == Side::First);
            let entry = el("button")
                .class(if is_first { "first" } else { "second" })
                .attr("tabindex", if ply == current.unwrap_or(0) { 0 } else { -1 })
                .attr_if(Some(ply) == current, "aria-current", true)
                .child(number)
                .child(self.words().move_name(mv));
            finish(ply, entry)
        });
        el("div.moves").attr("role", "group").label(self.text().moves).children(entries)
    }

    fn analysis_view(&self) -> Node {
        let (text, words) = (self.text(), self.words());
        let Some((analysis, best)) =
            self.analysis().and_then(|analysis| Some((analysis, analysis.lines.first()?)))
        else {
            let is_over = self.table().position().outcome().is_some();
            return el("div.analysis").child(note(if is_over {
                text.game_over
            } else {
                text.analysing
            }));
        };
        let depth = matches!(best.score, Score::Estimate(_))
            .then(|| say!(text.looking_ahead, count = analysis.depth));
        let summary = el("p")
            .child(el("b").child(say!(
                text.score_for,
                side = words.side(self.table().position().turn()),
                score = words.long_score(best.score)
            )))
            .child(depth.map(|depth| el("span.note").child(depth)));
        el("div.analysis")
            .child(summary)
            .child(el("p").child(el("span.note").child(text.best_line)).child(words.line(best)))
    }

    pub(super) fn score_marks(&self, analysis: &Analysis) -> Vec<Mark> {
        let best = analysis.lines.first().map(|line| line.score);
        let marks = analysis.lines.iter().filter_map(|line| {
            let label = el("span")
                .class(if matches!(line.score, Score::Estimate(_)) { "estimate" } else { "exact" })
                .class_if(Some(line.score) == best, "best")
                .child(self.words().short_score(line.score));
            let square = line.moves.first()?.square()?;
            Some(Mark {
                square,
                node: el("span.score").child(label),
                meaning: self.words().long_score(line.score),
            })
        });
        marks.collect()
    }
}
