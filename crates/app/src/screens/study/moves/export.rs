//! The ways out: a transcript, a link, GGF, PGN, SGF and a picture.

use super::actions::Export;
use crate::host::Effect;
use crate::screen::{BoardLine, Context};
use crossflip_core::History;
use crossflip_library::{Game, Players, ROOT};
use crossflip_links::Address;
use crossflip_records::{Annotated, Line, Record, to_annotated_pgn, to_ggf, to_sgf};
use crossflip_ui::picture;

/// `line` is for the formats without variations, and `shown` for the picture.
pub fn export(
    export: Export,
    game: &Game,
    line: &History,
    shown: &BoardLine,
    cx: &Context,
) -> Effect {
    let name = |extension| format!("{}-{}.{extension}", game.kind().rules().name, day_of(game, cx));
    let file = |extension, text| Effect::SaveFile { name: name(extension), text };
    match export {
        Export::Transcript => Effect::Copy(transcript(line)),
        Export::Link => Effect::Copy(link(line, cx)),
        Export::Ggf => file("ggf", to_ggf(&record(game, line, cx))),
        Export::Pgn => file("pgn", to_annotated_pgn(&annotated(game, cx))),
        Export::Sgf => file("sgf", to_sgf(&annotated(game, cx))),
        Export::Picture => Effect::SavePicture {
            name: name("png"),
            shapes: picture::draw((&shown.line, shown.plies), cx.board()),
        },
    }
}

/// The moves, after the start position if that is not the usual one or is all there is.
pub fn transcript(line: &History) -> String {
    if line.start() == line.start().kind().start() && !line.moves().is_empty() {
        line.transcript()
    } else {
        format!("{} {}", line.start(), line.transcript()).trim_end().to_owned()
    }
}

pub fn link(line: &History, cx: &Context) -> String {
    cx.link(&Address::default().with_line(line))
}

/// A game that is not in the library has only just been played.
fn day_of(game: &Game, cx: &Context) -> String {
    game.facts().first_saved.unwrap_or(cx.now()).date()
}

fn record(game: &Game, line: &History, cx: &Context) -> Record {
    let mut record = game.to_record();
    if let seated @ Players::Seated(_) = &game.facts().players {
        record.players = cx.words(game.kind()).names(seated).map(Some);
        record.date = Some(day_of(game, cx));
    }
    let ending = record.ending.filter(|_| line == game.main());
    Record { history: line.clone(), ending, ..record }
}

fn annotated(game: &Game, cx: &Context) -> Annotated {
    let tree = game.tree();
    let lines = tree.depth_first(ROOT).filter(|&node| tree.is_present(node)).filter_map(|node| {
        let note = tree.note(node).text.trim();
        let is_needed = !note.is_empty() || tree.line_end(node) == node;
        is_needed.then(|| Line::new(tree.path(node), note.to_owned()))
    });
    Annotated::new(record(game, game.main(), cx), lines.collect())
}
