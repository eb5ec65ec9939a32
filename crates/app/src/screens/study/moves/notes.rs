//! Writing the note on a move, and going back to an earlier version of it.

use crate::host::Effect;
use crate::model::{GameId, LONGEST_NOTE, NodeId, Note};
use crate::screens::base::{Context, Sheet};
use crate::ui::widgets::{button, text_box, tile};
use crate::ui::{Node, el, icons};
use crossflip_core::GameKind;
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const NOTE_FIELD: &str = "note";
const NOTE_BOX: &str = r#"[name="note"]"#;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum NoteAction {
    Toggle,
    Undo,
    ListVersions,
    /// By its place among the versions.
    Restore(usize),
}

/// The move that a note belongs to.
#[derive(Clone, Copy, PartialEq)]
pub struct NoteAt(pub GameId, pub NodeId);

impl NoteAt {
    fn read(self, cx: &Context) -> Option<&Note> {
        Some(cx.session.game(self.0)?.tree().note(self.1))
    }

    fn change(self, change: fn(&mut Note), cx: &mut Context) {
        cx.session.edit(self.0, |game| change(game.note_mut(self.1)));
    }
}

#[derive(Default)]
pub struct NoteEditor {
    pub is_open: bool,
    pub is_listing_versions: bool,
    /// The note that is being typed in. All that is typed in one go is one change to undo.
    typing_in: Option<NoteAt>,
    /// A text that is too long to save. It stays in the box, to be shortened.
    too_long: Option<(NoteAt, String)>,
}

impl NoteEditor {
    /// Whatever is typed next begins a new version.
    pub fn end_version(&mut self) {
        self.typing_in = None;
    }

    pub fn typed(&mut self, at: NoteAt, text: String, cx: &mut Context) {
        let Some(note) = at.read(cx) else { return };
        // A longer note that was stored before there was a limit can still be shortened.
        let length = text.chars().count();
        if length > LONGEST_NOTE.max(note.text.chars().count()) {
            // A box that held a whole book would stall the page.
            let draft = if length <= 5 * LONGEST_NOTE { text } else { note.text.clone() };
            if self.too_long.replace((at, draft)).is_none() {
                cx.announce(limit(cx));
            }
            return;
        }
        if self.typing_in.replace(at) != Some(at) || note.is_replaced_by(&text) {
            at.change(Note::save_version, cx);
        }
        self.too_long = None;
        cx.session.write_note(at.0, at.1, text);
    }

    pub fn act(&mut self, action: NoteAction, at: NoteAt, cx: &mut Context) {
        match action {
            NoteAction::Toggle => {
                self.is_open = !self.is_open;
                if self.is_open {
                    // A phone has no room for both.
                    cx.notices.passing = None;
                    cx.output(Effect::Focus(NOTE_BOX));
                }
            }
            NoteAction::ListVersions => {
                (self.is_listing_versions, cx.notices.passing) = (true, None)
            }
            NoteAction::Undo if self.too_long.take_if(|(note, _)| *note == at).is_some() => {}
            NoteAction::Undo => self.restore(0, Note::save_undone_version, at, cx),
            NoteAction::Restore(place) => self.restore(place, Note::save_version, at, cx),
        }
    }

    fn restore(&mut self, place: usize, save: fn(&mut Note), at: NoteAt, cx: &mut Context) {
        let Some(note) = at.read(cx) else { return };
        // Before its first version a note was empty.
        let text = note.versions().nth(place).unwrap_or_default().to_owned();
        at.change(save, cx);
        cx.announce(text.clone());
        cx.session.write_note(at.0, at.1, text);
        (self.is_listing_versions, self.too_long) = (false, None);
    }

    pub fn view(&self, at: NoteAt, placeholder: String, cx: &Context) -> Option<Node> {
        let (text, note) = (cx.text(), at.read(cx).filter(|_| self.is_open)?);
        let too_long = self.too_long.as_ref().filter(|(note, _)| *note == at);
        let field = text_box(text.note, too_long.map_or(&note.text, |(_, typed)| typed))
            .key(at.1 as u32 + 1)
            .attr("name", NOTE_FIELD)
            .attr("rows", 2)
            .attr("placeholder", placeholder)
            .attr_if(too_long.is_some(), "aria-invalid", true);
        let has_versions = note.versions().next().is_some();
        let undo = tile(icons::UNDO, text.undo_note, NoteAction::Undo)
            .enabled(has_versions || too_long.is_some() || !note.text.is_empty());
        let versions = tile(icons::LIST, text.versions, NoteAction::ListVersions)
            .attr("aria-haspopup", "dialog")
            .enabled(has_versions);
        let editor = el("div.note-editor")
            .child(too_long.map(|_| el("p.problem").child(limit(cx))))
            .child(el("div.row").child(field).child(undo).child(versions));
        Some(editor)
    }

    pub fn sheet(&self, at: NoteAt, cx: &Context) -> Option<Sheet> {
        let (text, note) = (cx.text(), at.read(cx).filter(|_| self.is_listing_versions)?);
        let row = |(place, version): (usize, &str)| {
            el("div.note-version")
                .child(el("p.remark").child(version.to_owned()))
                .child(button(text.restore, NoteAction::Restore(place)))
        };
        Some(Sheet {
            title: text.earlier_versions,
            content: note.versions().enumerate().map(row).collect(),
        })
    }
}

fn limit(cx: &Context) -> String {
    let count = cx.words(GameKind::Othello).count(LONGEST_NOTE as u64);
    say!(cx.text().note_too_long, count = count)
}
