//! The weight table as a heat map, and the controls of the search tree.

use super::state::{DEPTHS, Lab, LabAction};
use super::trace::Snapshot;
use super::tree;
use crate::screens::base::{Context, Layout};
use crate::ui::widgets::{
    choice, field, header_row, icon_button, note, segment, segments, stepper, switch, table_row,
    tool,
};
use crate::ui::{BoardExtras, Mark, Node, el, icons, players};
use crate::words::{Words, signed};
use crossflip_core::minimax::Heuristic;
use crossflip_core::weights::{SquareWeights, cell_weight, square_weight};
use crossflip_core::{Game, GameKind, Move, Position, Square};
use crossflip_text::say;

pub fn layout(lab: &Lab, cx: &Context) -> Layout {
    let (text, position) = (cx.text(), lab.line.end());
    let words = cx.words(position.kind());
    let tabs = [(false, text.weights), (true, text.search_tree)];
    let (main, controls) = if lab.shows_tree {
        let now = lab.trace.snapshot(lab.stop);
        (tree::view(&now, lab.depth, words), tree_controls(lab, &now, words))
    } else {
        (heat_map(&position, cx), weights_text(lab, cx))
    };
    Layout {
        title: Some(text.how_it_thinks),
        tools: vec![choice(text.how_it_thinks, &tabs, lab.shows_tree, LabAction::ShowTree)],
        board: Some([players::of_sides(words, &position), main]),
        panel: controls.into(),
        ..Layout::default()
    }
}

fn heat_map(position: &Position, cx: &Context) -> Node {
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
    cx.board_view(&BoardExtras {
        last: None,
        playable: position.legal_squares(),
        marks: marks.collect(),
    })
}

fn weights_text(lab: &Lab, cx: &Context) -> [Node; 2] {
    let (text, position) = (cx.text(), lab.line.end());
    let words = cx.words(position.kind());
    let side = words.side(position.turn());
    let (about, here) = match &position {
        Position::Othello(game) => {
            let value = signed(SquareWeights.value(game, game.turn()));
            (text.weights_othello, say!(text.weights_total, side = side, value = value))
        }
        Position::TicTacToe(_) => (text.weights_tictactoe, say!(text.weights_highest, side = side)),
    };
    let pass = (lab.line.moves().last() == Some(&Move::Pass))
        .then(|| say!(text.side_passed, side = words.side(position.turn().other())));
    let standing = el("p").child(el("b").child(here)).child(el("br")).child(
        el("span.note")
            .child(cx.refusal(&position).or(pass).unwrap_or(text.lesson_sandbox.to_owned())),
    );
    let undo = icon_button(icons::UNDO, text.undo, LabAction::TakeBackMove);
    [
        el("div.row.standing")
            .key(1)
            .child(standing)
            .child(undo.enabled(lab.last_placed().is_some())),
        el("div.scroll").attr("tabindex", 0).child(el("p").child(about)),
    ]
}

fn tree_controls(lab: &Lab, now: &Snapshot, words: Words) -> [Node; 2] {
    let (text, trace) = (words.text, &lab.trace);
    let (icon, label) =
        if lab.is_playing { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.start) };
    let mut steps = stepper(text, lab.stop, trace.last_stop());
    steps.children.insert(2, tool(icon, label, LabAction::Play(!lab.is_playing)).class("primary"));
    let next_cut = tool(icons::SCISSORS, text.next_cut, LabAction::NextCut);
    let depths =
        DEPTHS.map(|depth| segment(depth.to_string(), depth == lab.depth, LabAction::Depth(depth)));
    let counts =
        el("table.numbers")
            .child(header_row(&[text.search_tree, text.with_pruning, text.without_pruning]))
            .child(el("tbody").child(table_row(
                text.positions_visited,
                trace.nodes.map(|count| count.to_string()),
            )));
    let leaves =
        if words.game == GameKind::Othello { text.leaves_othello } else { text.leaves_tictactoe };
    let details = el("div.scroll")
        .child(el("p.commentary.narration").child(words.search_step(trace, now)))
        .child(note(say!(text.step_of_total, count = lab.stop, total = trace.last_stop())))
        .child(field(segments(text.moves_ahead).children(depths)).class("inline"))
        .child(switch(text.pruning, lab.pruning, LabAction::Pruning))
        .child(counts)
        .children([text.alpha_beta_note, text.bounds_note, leaves].map(note));
    [steps.child(next_cut.enabled(trace.next_cut(lab.stop).is_some())), details]
}
