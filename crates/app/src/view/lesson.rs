//! The "How it thinks" screen: the weight table as a heat map, and the controls of the search tree.

use super::Layout;
use super::board::{BoardExtras, Mark};
use super::icons;
use super::node::{Node, el};
use super::widgets::{
    choice, field, header_row, icon_button, note, segment, segments, stepper, switch, table_row,
    tool,
};
use crate::app::App;
use crate::lesson::{DEPTHS, Lesson, LessonAction};
use crate::trace::Snapshot;
use crate::words::signed;
use crossflip_core::minimax::Heuristic;
use crossflip_core::weights::{SquareWeights, cell_weight, square_weight};
use crossflip_core::{Game, GameKind, Position, Square};
use crossflip_text::say;

impl App {
    pub(super) fn lesson_screen(&self, lesson: &Lesson) -> Layout {
        let text = self.text();
        let tabs = [(false, text.weights), (true, text.search_tree)];
        let title = self.screen_title(text.how_it_thinks).child(choice(
            text.how_it_thinks,
            &tabs,
            lesson.shows_tree,
            LessonAction::ShowTree,
        ));
        let (main, controls) = if lesson.shows_tree {
            let now = lesson.trace.snapshot(lesson.stop);
            (self.tree_view(&now, lesson.depth), self.tree_controls(lesson, &now))
        } else {
            (self.heat_map(&lesson.history.end()), self.weights_text(lesson))
        };
        Layout {
            players: self.side_names(),
            main,
            panel: [title].into_iter().chain(controls).collect(),
        }
    }

    fn heat_map(&self, position: &Position) -> Node {
        let weights: Vec<(Square, i32)> = match position {
            Position::Othello(_) => {
                position.kind().squares().map(|square| (square, square_weight(square))).collect()
            }
            Position::TicTacToe(game) => {
                game.empties().map(|cell| (cell, cell_weight(game, cell))).collect()
            }
        };
        let largest = weights.iter().map(|(_, weight)| weight.abs()).max().unwrap_or(1).max(1);
        let marks = weights.into_iter().map(|(square, weight)| {
            // By the square root, or the corners would leave all else pale.
            let heat = (weight.abs() * 10_000 / largest).isqrt();
            let node = el("span.heat")
                .class(if weight < 0 { "cold" } else { "hot" })
                .attr("style", format!("--heat:{heat}%"))
                .child(signed(weight));
            Mark { square, node, meaning: signed(weight) }
        });
        self.board_view(&BoardExtras {
            last: None,
            playable: position.legal_squares(),
            marks: marks.collect(),
        })
    }

    fn weights_text(&self, lesson: &Lesson) -> Vec<Node> {
        let (text, position) = (self.text(), lesson.history.end());
        let side = self.words().side(position.turn());
        let (about, here) = match &position {
            Position::Othello(game) => (
                text.weights_othello,
                say!(
                    text.weights_total,
                    side = side,
                    value = signed(SquareWeights.value(game, game.turn()))
                ),
            ),
            Position::TicTacToe(_) => {
                (text.weights_tictactoe, say!(text.weights_highest, side = side))
            }
        };
        let has_moves = !lesson.history.moves().is_empty();
        vec![
            el("p").child(about),
            el("p").child(el("b").child(here)),
            note(text.lesson_sandbox),
            icon_button(icons::UNDO, text.undo, LessonAction::TakeBackMove).enabled(has_moves),
        ]
    }

    fn tree_controls(&self, lesson: &Lesson, now: &Snapshot) -> Vec<Node> {
        let (text, trace) = (self.text(), &lesson.trace);
        let (icon, label) =
            if lesson.is_playing { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.start) };
        let mut steps = stepper(text, lesson.stop, trace.last_stop());
        steps
            .children
            .insert(2, tool(icon, label, LessonAction::Play(!lesson.is_playing)).class("primary"));
        let depths = DEPTHS.map(|depth| {
            segment(depth.to_string(), depth == lesson.depth, LessonAction::Depth(depth))
        });
        let counts = el("table.numbers")
            .child(header_row(&[text.search_tree, text.with_pruning, text.without_pruning]))
            .child(el("tbody").child(table_row(
                text.positions_visited,
                trace.nodes.map(|count| count.to_string()),
            )));
        let place = say!(text.step_of_total, count = lesson.stop, total = trace.last_stop());
        let next_cut = tool(icons::SCISSORS, text.next_cut, LessonAction::NextCut)
            .enabled(trace.next_cut(lesson.stop).is_some());
        vec![
            steps.child(next_cut),
            el("p.commentary.narration").child(self.words().search_step(trace, now)),
            note(place),
            field(segments(text.moves_ahead).children(depths)).class("inline"),
            switch(text.pruning, lesson.pruning, LessonAction::Pruning),
            counts,
            note(text.alpha_beta_note),
            note(text.bounds_note),
            note(if self.game() == GameKind::Othello {
                text.leaves_othello
            } else {
                text.leaves_tictactoe
            }),
        ]
    }
}
