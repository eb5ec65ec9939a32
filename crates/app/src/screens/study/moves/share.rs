//! The sheet for sharing a game.

use super::actions::{Export, StudyAction};
use super::export;
use super::state::StudyScreen;
use crate::screen::{Context, Sheet};
use crossflip_core::GameKind;
use crossflip_ui::widgets::{choice, code_box, field, icon_button, note};
use crossflip_ui::{el, icons};

pub fn sheet(study: &StudyScreen, cx: &Context) -> Sheet<StudyAction> {
    let (text, line) = (cx.text(), study.shared_line(cx));
    let is_local = cx.page().starts_with("file:");
    let is_by_link = study.game_line.game(cx).is_by_link();
    let copyable = |label, value: String, action, export: Export, is_first| {
        field(code_box(label, &value).attr("readonly", "").attr("rows", 2)).child(
            icon_button(icons::COPY, action, StudyAction::Export(export))
                .class_if(is_first && !is_by_link, "primary"),
        )
    };
    let moves = export::transcript(line);
    let transcript =
        copyable(text.transcript, moves, text.copy_transcript, Export::Transcript, is_local);
    let link = copyable(text.link, export::link(line, cx), text.copy_link, Export::Link, !is_local);

    // Other programs read these formats only for Othello.
    let offers_records = match line.start().kind() {
        GameKind::Othello => true,
        GameKind::TicTacToe => false,
    };
    let records = [("PGN", Export::Pgn), ("SGF", Export::Sgf), ("GGF", Export::Ggf)];
    let formats =
        records.into_iter().filter(|_| offers_records).chain([(text.picture, Export::Picture)]);
    let buttons = formats
        .map(|(name, export)| icon_button(icons::DOWNLOAD, name, StudyAction::Export(export)));
    let files = field(el("div.row").attr("role", "group").label(text.save_as).children(buttons))
        .child(offers_records.then(|| note(text.formats_note)));
    let mut content = if is_local {
        vec![transcript, files, link.child(note(text.local_link_note))]
    } else {
        vec![link, transcript, files]
    };
    if study.is_in_variation(cx) {
        let lines = [(false, text.the_game), (true, text.this_variation)];
        let chosen = study.shares_variation;
        content.insert(0, choice(text.moves, &lines, chosen, StudyAction::ShareVariation));
    }
    if is_by_link {
        content.insert(
            0,
            icon_button(icons::SHARE, text.send_link, StudyAction::SendLink).class("primary"),
        );
    }
    Sheet { title: text.share, content, close: StudyAction::CloseSheet }
}
