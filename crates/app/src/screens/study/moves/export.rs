//! The ways out: a transcript, a link, GGF, PGN, SGF and a picture.

use super::state::StudyScreen;
use crate::host::Effect;
use crate::screen::{Context, places};
use crate::screens::study::exported::{file_name, record};
use crossflip_library::{Game, ROOT, shared_plies};
use crossflip_records::{
    Annotated, Diagram, Line, to_annotated_pgn, to_ggf, to_sgf, to_transcript,
};

/// A way to take a game out of the page.
#[derive(Clone, Copy)]
pub enum Export {
    Transcript,
    Link,
    Ggf,
    Pgn,
    Sgf,
    /// The position on the board.
    Picture,
}

pub fn export(export: Export, study: &StudyScreen, cx: &Context) -> Effect {
    let (game, line) = (study.game_line.game(cx), study.shared_line(cx));
    let file = |extension, text| Effect::SaveFile { name: file_name(game, extension, cx), text };
    match export {
        Export::Transcript => Effect::Copy(to_transcript(line)),
        Export::Link => Effect::Copy(link(study, cx)),
        Export::Ggf => file("ggf", to_ggf(&record(game, line, cx))),
        Export::Pgn => file("pgn", to_annotated_pgn(&annotated(game, cx))),
        Export::Sgf => file("sgf", to_sgf(&annotated(game, cx))),
        Export::Picture => {
            let mut diagram = Diagram::of_position(&study.game_line.line, study.cursor);
            diagram.rotation = study.rotation;
            Effect::SavePicture { name: file_name(game, "png", cx), svg: diagram.to_svg() }
        }
    }
}

/// It opens at the move on the board, or where the shared line parts from that.
pub fn link(study: &StudyScreen, cx: &Context) -> String {
    let line = study.shared_line(cx);
    cx.link(&places::shared(line, shared_plies(line, &study.line_so_far())))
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
