//! SGF, with squares and passes as Edax spells them.

use crate::annotated_tree::AnnotatedTree;
use crate::game_names::game_names;
use crate::{Annotated, Ending, ROOT, Record, escape, field};
use crossflip_core::{Game, Side, Squares};
use itertools::Itertools;
use std::fmt::Write;

const COLOURS: [&str; 2] = ["B", "W"];

/// One game of SGF with its variations and comments, and a line end.
///
/// A line is cut before any move that is not legal.
pub fn to_sgf(game: &Annotated) -> String {
    let tree = AnnotatedTree::with_lines(&game.record.history, &game.lines);
    let mut sgf = root(&game.record);
    write_from(&tree, ROOT, &mut sgf);
    sgf + ")\n"
}

fn root(record: &Record) -> String {
    let start = record.history.start();
    let (size, notation) = (start.kind().size(), &start.rules().notation);
    let game = game_names(start.kind()).sgf;
    let mut sgf = format!("(;FF[4]GM[{game}]CA[UTF-8]SZ[{size}]");
    if start.rules().fewest_discs_win {
        let _ = write!(sgf, "RU[{}]", start.rules().name);
    }
    let [black, white] = &record.players;
    for (key, value) in [("EV", &record.event), ("DT", &record.date), ("PB", black), ("PW", white)]
    {
        if let Some(value) = value {
            let _ = write!(sgf, "{key}[{}]", backslashed(&field::escape(value, "")));
        }
    }
    let exact = record.ending.and_then(|ending| ending.exact_comment(start.kind()));
    sgf.extend(exact.map(|text| format!("GC[{text}]")));
    let _ = writeln!(sgf, "RE[{}]", result(record));
    for side in Side::BOTH.into_iter().filter(|&side| start.pieces(side) != Squares(0)) {
        sgf.extend(["A", COLOURS[side.index()]]);
        sgf.extend(start.pieces(side).map(|square| format!("[{}]", notation.square_name(square))));
    }
    // Without any set-up, a reader would take the usual start.
    if start.empties() == start.kind().squares() && start != start.kind().start() {
        let corners = [start.empties().next(), start.empties().last()].into_iter().flatten();
        let _ = write!(sgf, "AE[{}]", corners.map(|it| notation.square_name(it)).join(":"));
    }
    sgf + "PL[" + COLOURS[start.turn().index()] + "]"
}

fn result(record: &Record) -> String {
    let end = record.history.end();
    let won = |winner: Side, how: &str| format!("{}+{how}", COLOURS[winner.index()]);
    match (end.outcome(), record.ending) {
        (Some(outcome), _) => {
            let margin = end.discs().map(|_| outcome.margin.to_string()).unwrap_or_default();
            outcome.winner.map_or("0".to_owned(), |winner| won(winner, &margin))
        }
        (None, Some(Ending::Resigned(loser))) => won(loser.other(), "R"),
        (None, Some(Ending::OutOfTime(loser))) => won(loser.other(), "T"),
        (None, Some(stated @ Ending::Stated { winner, .. })) => {
            let margin = stated.margin().map(|margin| margin.to_string()).unwrap_or_default();
            winner.map_or("0".to_owned(), |winner| won(winner, &margin))
        }
        (None, None | Some(Ending::PlayedOut { .. })) => "Void".to_owned(),
    }
}

/// Writes the comment on `at` and all that follows. The length of a game bounds the recursion.
fn write_from(tree: &AnnotatedTree, at: usize, sgf: &mut String) {
    let node = tree.node(at);
    if !tree.note(at).is_empty() {
        let _ = write!(sgf, "C[{}]", backslashed(&escape::note(tree.note(at), |_| false)));
    }
    // The first branch is the main line, so an empty one ends it where only variations go on.
    let ends_main_line = at == tree.main_end() && !node.children.is_empty();
    if ends_main_line {
        sgf.push_str("\n(;)");
    }
    let forks = ends_main_line || node.children.len() > 1;
    for &child in &node.children {
        let mv =
            tree.node(child).mv.square().map_or("PA".to_owned(), |square| {
                node.position.rules().notation.square_name(square)
            });
        sgf.push_str(if forks { "\n(" } else { "" });
        let _ = write!(sgf, ";{}[{mv}]", COLOURS[node.position.turn().index()]);
        write_from(tree, child, sgf);
        sgf.push_str(if forks { ")" } else { "" });
    }
}

/// SGF's own escapes. The one on `[` keeps `(;GM[` from being taken for the next game.
fn backslashed(text: &str) -> String {
    text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]")
}
