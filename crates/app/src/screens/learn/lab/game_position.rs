//! The position of the game in Play. Looking into it is help, so in a game that can still count as
//! won alone the lab shows it only when asked to.

use super::actions::LabAction;
use crate::screen::Context;
use crossflip_core::{Game as _, GameKind, History, Move};
use crossflip_library::{Help, Table, prefix};
use crossflip_ui::widgets::button;
use crossflip_ui::{Node, el};

fn table(game: GameKind, cx: &Context) -> &Table {
    let shown = cx.table();
    if shown.kind() == game { shown } else { cx.tables().own(game) }
}

/// Whether a game against the computer is under way, and has had no help.
fn is_unaided(table: &Table, cx: &Context) -> bool {
    let game = cx.game(table.game).filter(|game| game.is_under_way());
    let seating = game.and_then(|game| game.facts().seating());
    table.lineup.is_against_computer() && !table.is_blank() && seating.is_some_and(|it| !it.helped)
}

/// The moves up to the position that the lab opens on. The end of a game has no tree to show.
pub fn opening_line(game: GameKind, cx: &Context) -> History {
    let table = table(game, cx);
    if table.is_over() || is_unaided(table, cx) {
        History::new(game.start())
    } else {
        prefix(&table.line, table.cursor)
    }
}

/// The button that asks for it, while that would be help.
pub fn offer(game: GameKind, cx: &Context) -> Option<Node<LabAction>> {
    is_unaided(table(game, cx), cx)
        .then(|| el("div.row.even").child(button(cx.text().look_at_my_game, LabAction::LookAtGame)))
}

/// The moves up to that position. From here on the game has had help.
pub fn take(game: GameKind, cx: &mut Context) -> History {
    let table = table(game, cx);
    let (id, line) = (table.game, prefix(&table.line, table.cursor));
    cx.playing().note_help(id, Help::Analysis);
    with_a_choice(line)
}

/// `line` up to where there is something to think about: before its last move if that ends the
/// game, and after a forced pass.
pub fn with_a_choice(mut line: History) -> History {
    if line.end().outcome().is_some() {
        line.truncate(line.moves().len().saturating_sub(1));
    }
    if line.end().outcome().is_some() {
        line = History::new(line.start().kind().start());
    }
    if line.end().must_pass() {
        line.play(Move::Pass).expect("the pass is forced");
    }
    line
}
