//! Writing the note on a move, and going back to an earlier version of it.

use crate::host::Effect;
use crate::screen::{Context, Sheet};
use crossflip_core::GameKind;
use crossflip_library::{GameId, LONGEST_NOTE, LONGEST_NOTE_DRAFT, NodeId, Note, note_excerpt};
use crossflip_text::say;
use crossflip_ui::widgets::{button, text_box, tile};
use crossflip_ui::{Node, el, icons};

pub const NOTE_FIELD: &str = "note";
/// Deleting this many bytes in a row is more than mending a typo.
const DELETION_WORTH_UNDOING: usize = 8;
const NOTE_BOX: &str = r#"[name="note"]"#;

#[derive(Clone, Copy)]
pub enum NoteAction {
    CloseVersions,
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
        Some(cx.game(self.0)?.tree().note(self.1))
    }

    fn change(self, change: impl FnOnce(&mut Note), cx: &mut Context) {
        cx.games().edit_note(self.0, self.1, change);
    }
}

#[derive(Default)]
pub struct NoteEditor {
    pub is_open: bool,
    is_listing_versions: bool,
    /// The note that is being typed in. All that is typed in one go is one change to undo.
    typing_in: Option<NoteAt>,
    /// What the note said before the deletions that have been typed since the last letter.
    before_deleting: Option<String>,
    /// How many changes to a note have been undone in a row.
    undone: Option<(NoteAt, usize)>,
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
        // A longer note from a file or an earlier release can still be shortened.
        let length = text.chars().count();
        if length > LONGEST_NOTE.max(note.text.chars().count()) {
            let draft = if length <= LONGEST_NOTE_DRAFT { text } else { note.text.clone() };
            if self.too_long.replace((at, draft)).is_none() {
                cx.announce(limit(cx));
            }
            return;
        }
        let is_new_change = self.typing_in.replace(at) != Some(at) || note.is_replaced_by(&text);
        let is_deleting = !is_new_change && text.len() < note.text.len();
        let before = self.before_deleting.take().unwrap_or_else(|| note.text.clone());
        self.before_deleting = is_deleting.then_some(before);
        let is_much = |before: &&String| {
            text.is_empty() || before.len() >= text.len() + DELETION_WORTH_UNDOING
        };
        if let Some(before) = self.before_deleting.as_ref().filter(is_much) {
            at.change(|note| note.add_version(before.clone()), cx);
        } else if is_new_change {
            at.change(Note::save_version, cx);
        }
        (self.too_long, self.undone) = (None, None);
        cx.games().write_note(at.0, at.1, text);
    }

    pub fn act(&mut self, action: NoteAction, at: NoteAt, cx: &mut Context) {
        match action {
            NoteAction::Toggle => {
                self.is_open = !self.is_open;
                if self.is_open {
                    // A phone has no room for both.
                    cx.end_notice();
                    cx.output(Effect::Focus(NOTE_BOX));
                }
            }
            NoteAction::ListVersions => self.is_listing_versions = true,
            NoteAction::CloseVersions => self.is_listing_versions = false,
            NoteAction::Undo if self.too_long.take_if(|(note, _)| *note == at).is_some() => {}
            NoteAction::Undo if self.can_undo(at, cx) => {
                self.undone = Some((at, self.times_undone(at) + 1));
                self.restore(0, Note::save_undone_version, at, cx);
            }
            NoteAction::Undo => {}
            NoteAction::Restore(place) => {
                self.undone = None;
                self.restore(place, Note::save_version, at, cx);
            }
        }
    }

    fn times_undone(&self, at: NoteAt) -> usize {
        self.undone.filter(|(note, _)| *note == at).map_or(0, |(_, times)| times)
    }

    /// The texts that were undone are among the versions too, and Undo stops short of them.
    fn can_undo(&self, at: NoteAt, cx: &Context) -> bool {
        at.read(cx).is_some_and(|note| note.versions().count() > self.times_undone(at))
    }

    fn restore(&mut self, place: usize, save: fn(&mut Note), at: NoteAt, cx: &mut Context) {
        let Some(note) = at.read(cx) else { return };
        let Some(text) = note.versions().nth(place).map(str::to_owned) else { return };
        // An empty text is not kept as a version.
        if let Some((_, times)) = self.undone.as_mut().filter(|_| note.text.trim().is_empty()) {
            *times -= 1;
        }
        at.change(save, cx);
        cx.announce(note_excerpt(&text));
        cx.games().write_note(at.0, at.1, text);
        (self.is_listing_versions, self.too_long) = (false, None);
    }

    pub fn view(&self, at: NoteAt, placeholder: String, cx: &Context) -> Option<Node<NoteAction>> {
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
            .enabled(self.can_undo(at, cx) || too_long.is_some());
        let versions = tile(icons::LIST, text.versions, NoteAction::ListVersions)
            .attr("aria-haspopup", "dialog")
            .enabled(has_versions);
        let editor = el("div.note-editor")
            .child(too_long.map(|_| el("p.problem").child(limit(cx))))
            .child(el("div.row").child(field).child(undo).child(versions));
        Some(editor)
    }

    pub fn sheet(&self, at: NoteAt, cx: &Context) -> Option<Sheet<NoteAction>> {
        let (text, note) = (cx.text(), at.read(cx).filter(|_| self.is_listing_versions)?);
        let row = |(place, version): (usize, &str)| {
            el("div.note-version")
                .child(el("p.move-note").child(note_excerpt(version)))
                .child(button(text.restore, NoteAction::Restore(place)))
        };
        Some(Sheet {
            title: text.earlier_versions,
            content: note.versions().enumerate().map(row).collect(),
            close: NoteAction::CloseVersions,
        })
    }
}

fn limit(cx: &Context) -> String {
    let count = cx.words(GameKind::Othello).count(LONGEST_NOTE as u64);
    say!(cx.text().note_too_long, count = count)
}
