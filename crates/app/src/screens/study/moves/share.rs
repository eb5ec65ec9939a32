//! The sheet for sharing a game. It offers files by what they are for.

use super::export::{self, Export};
use super::sheets::SheetAction;
use super::state::StudyScreen;
use crate::screen::{Context, Sheet};
use crossflip_core::GameKind;
use crossflip_library::Game;
use crossflip_ui::widgets::{choice, code_box, icon_button, note, tile};
use crossflip_ui::{Node, el, icons};

pub fn sheet(study: &StudyScreen, cx: &Context) -> Sheet<SheetAction> {
    let (text, game) = (cx.text(), study.game_line.game(cx));
    let is_local = cx.page().starts_with("file:");
    let copyable = |label, value: String, action, export: Export, is_first| {
        let copy = icon_button(icons::COPY, action, SheetAction::Export(export))
            .class_if(is_first && !game.is_by_link(), "primary");
        let value = code_box(label, &value).attr("readonly", "").attr("rows", 2);
        el("div.copyable").child(value).child(copy)
    };
    let (moves, link) =
        (crossflip_records::to_transcript(study.shared_line(cx)), export::link(study, cx));
    let transcript =
        copyable(text.transcript, moves, text.copy_transcript, Export::Transcript, is_local);
    let link = copyable(text.link, link, text.copy_link, Export::Link, !is_local);

    let ggf = |about| files(text.for_other_programs, about, &[("GGF", Export::Ggf)]);
    let trees = files(
        text.with_variations,
        text.with_variations_note,
        &[("PGN", Export::Pgn), ("SGF", Export::Sgf)],
    );
    let records = match game.kind() {
        GameKind::Othello => vec![ggf(text.other_programs_note), trees],
        // NBoard and Edax play only standard Othello.
        GameKind::Othello6 | GameKind::Anti => vec![ggf(""), trees],
        GameKind::Cube => vec![trees],
        GameKind::TicTacToe => Vec::new(),
    };
    let pictures = el("div.actions.outlined")
        .child(tile(icons::DIAGRAM, text.diagram, SheetAction::OpenDiagram))
        .child(tile(icons::DOWNLOAD, text.picture, SheetAction::Export(Export::Picture)))
        .child(tile(icons::PRINTER, text.print, SheetAction::Print));

    let mut content = Vec::new();
    if game.is_by_link() {
        content.push(
            icon_button(icons::SHARE, text.send_link, SheetAction::SendLink).class("primary"),
        );
    }
    if study.is_in_variation(cx) {
        let lines = [(false, text.the_game), (true, text.this_variation)];
        content.push(choice(
            text.moves,
            &lines,
            study.shares_variation,
            SheetAction::ShareVariation,
        ));
    }
    content.extend(if is_local { [transcript, link] } else { [link, transcript] });
    content.extend(is_local.then(|| note(text.local_link_note)));
    content.extend(records.into_iter().chain([pictures]).chain(collect_button(game, cx)));
    Sheet { title: text.share, content, close: SheetAction::CloseShare }
}

/// A purpose, and the formats that serve it.
fn files(
    purpose: &'static str,
    about: &'static str,
    formats: &[(&'static str, Export)],
) -> Node<SheetAction> {
    let save =
        |&(name, format): &_| icon_button(icons::DOWNLOAD, name, SheetAction::Export(format));
    el("div.purpose")
        .attr("role", "group")
        .label(purpose)
        .child(el("div").child(el("b").child(purpose)).child(note(about)))
        .children(formats.iter().map(save))
}

/// Collections are for the explorer, and so hold only games that it can search.
pub fn collect_button(game: &Game, cx: &Context) -> Option<Node<SheetAction>> {
    let can_collect = game.kind().rules().tools.explorer && !game.main().moves().is_empty();
    can_collect
        .then(|| icon_button(icons::SHELF, cx.text().add_to_collection, SheetAction::OpenCollect))
}
