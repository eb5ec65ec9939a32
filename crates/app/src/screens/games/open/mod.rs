//! The one way in for pasted text and files. A worker reads them, and what it finds decides where
//! this screen leads: to Study, to a list of games, or to the backup.

use super::open_file::{OpenFile, close_file, has_open_file, import_record};
use super::tabs::Tab;
use super::warnings;
use crate::components::controls;
use crate::screen::{
    Activity, Context, ForScreen, Layout, Place, Route, Screen, ScreenResult, ShellAction, Work,
    opened,
};
use crossflip_core::GameKind;
use crossflip_library::{Game, Unreadable};
use crossflip_links::Address;
use crossflip_records::{Cause, MAX_BYTES, Warning};
use crossflip_text::say;
use crossflip_ui::widgets::{button, code_box, field, icon_button, note};
use crossflip_ui::{el, icons};
use crossflip_workers::{OpenUpload, ReadError, Upload, UploadContents};

const DRAFT_FIELD: &str = "game";

#[derive(Clone, Copy)]
enum OpenAction {
    Draft,
    LegalPart,
    LastFile,
}

#[derive(Default)]
struct OpenGameScreen {
    /// What is in the text box.
    draft: String,
    reading: Option<Upload>,
    /// Why the last thing was refused, and its legal part if it has one.
    refused: Option<(String, Option<Game>)>,
    /// What was left out of it.
    warnings: Vec<Warning>,
}

/// What a person has just pasted, dropped or chosen, on its way to this screen.
enum PendingInput {
    Text(String),
    /// The browser layer holds them for the reader.
    Files {
        bytes: u64,
    },
}

pub fn open_text(text: String, cx: &mut Context) {
    cx.feature_state_mut().set(PendingInput::Text(text));
    cx.go(Place::Open.address(cx));
}

pub fn open_files(bytes: u64, cx: &mut Context) {
    cx.feature_state_mut().set(PendingInput::Files { bytes });
    cx.go(Place::Open.address(cx));
}

fn explain(error: &ReadError, cx: &Context) -> String {
    let text = cx.text();
    match error {
        ReadError::FormatsMissing => text.reader_missing.to_owned(),
        ReadError::Failed => text.file_unreadable.to_owned(),
        ReadError::Backup(Unreadable::Damaged) => text.backup_damaged.to_owned(),
        ReadError::Backup(Unreadable::Newer) => text.backup_newer.to_owned(),
        ReadError::Records(cause, _) => cx.words(GameKind::Othello).cause(cause),
    }
}

pub fn open(_: &Address, cx: &mut Context) -> ScreenResult {
    let mut screen = OpenGameScreen::default();
    match cx.feature_state_mut().take() {
        Some(PendingInput::Text(text)) => {
            screen.draft = text;
            screen.open_draft(cx);
        }
        Some(PendingInput::Files { bytes }) => screen.read(bytes, None, cx),
        None => {}
    }
    opened(screen)
}

impl OpenGameScreen {
    fn open_draft(&mut self, cx: &mut Context) {
        self.read(self.draft.len() as u64, Some(self.draft.clone()), cx);
    }

    /// Reads `text`, or else the files that the browser layer holds.
    fn read(&mut self, bytes: u64, text: Option<String>, cx: &mut Context) {
        (self.refused, self.warnings) = (None, Vec::new());
        if bytes > MAX_BYTES as u64 {
            self.refused = Some((cx.words(GameKind::Othello).cause(&Cause::TooLarge), None));
        } else if cx.transfers().merge_progress().is_some() {
            self.refused = Some((cx.text().merge_under_way.to_owned(), None));
        } else if cx.transfers().collection_import().is_some() {
            self.refused = Some((cx.text().import_under_way.to_owned(), None));
        } else {
            self.reading = Some(Upload { serial: cx.random() as u32, text });
            close_file(cx);
        }
    }

    fn receive(&mut self, reply: Result<UploadContents, ReadError>, cx: &mut Context) {
        let Some(upload) = self.reading.take() else { return };
        let onward = match reply {
            Ok(UploadContents::OneGame(row, warnings)) => match (row.refusal, row.game) {
                (None, Some(game)) => {
                    warnings::show_notice(&warnings, upload, cx);
                    import_record(game, cx)
                }
                (cause, legal_part) => {
                    self.warnings = warnings;
                    let cause = cause.map(|cause| cx.words(GameKind::Othello).cause(&cause));
                    return self.refused = Some((cause.unwrap_or_default(), legal_part));
                }
            },
            Ok(UploadContents::ManyGames) => {
                cx.feature_state_mut().set(OpenFile(upload));
                Address::of_view("file")
            }
            Ok(UploadContents::Backup(backup)) => {
                super::backup::merge(upload, backup, cx);
                Tab::Backup.address()
            }
            Ok(UploadContents::Link(fragment, warnings)) => {
                warnings::show_notice(&warnings, upload, cx);
                Address::parse(&fragment)
            }
            Err(error) => {
                self.refused = Some((explain(&error, cx), None));
                if let ReadError::Records(_, warnings) = error {
                    self.warnings = warnings;
                }
                return;
            }
        };
        cx.route(Route::Instead(onward));
    }
}

impl Screen for OpenGameScreen {
    type Action = OpenAction;

    fn address(&self, _: &Context) -> Address {
        Address::of_view("open")
    }

    fn view(&self, cx: &Context) -> Layout<OpenAction> {
        let text = cx.text();
        let refusal = self.refused.as_ref().map(|(cause, legal_part)| {
            let offer =
                legal_part.as_ref().map(|_| button(text.open_legal_part, OpenAction::LegalPart));
            el("div.problem.field")
                .attr("role", "alert")
                .child(el("p").child(cause.clone()))
                .children(warnings::paragraphs(&self.warnings, usize::MAX, cx))
                .child(offer)
        });
        let draft = code_box(text.paste_here, &self.draft)
            .attr("name", DRAFT_FIELD)
            .attr("rows", 4)
            .attr("placeholder", "f5d6c3d3c4…");
        let open = button(text.open, OpenAction::Draft).class("primary");
        let buttons = el("div.row.even")
            .child(
                icon_button(icons::FOLDER, text.choose_files, ShellAction::PickFiles).for_screen(),
            )
            .child(open.enabled(!self.draft.trim().is_empty()));
        let content = el("div.scroll.topics")
            .child(field(draft))
            .child(buttons)
            .child(refusal)
            .child(self.reading.as_ref().map(|_| el("progress").label(text.reading)))
            .child(
                has_open_file(cx)
                    .then(|| icon_button(icons::LIST, text.back_to_file, OpenAction::LastFile)),
            )
            .child(controls::enter_game_button(GameKind::Othello.start(), cx))
            .child(note(say!(text.open_note, size = MAX_BYTES >> 20)));
        Layout {
            title: Some(text.open_game),
            panel: vec![content],
            activity: Activity::thinking_if(self.reading.is_some()),
            ..Layout::default()
        }
    }

    fn update(&mut self, action: OpenAction, cx: &mut Context) {
        match action {
            OpenAction::Draft => self.open_draft(cx),
            OpenAction::LastFile => cx.route(Route::Instead(Address::of_view("file"))),
            OpenAction::LegalPart => {
                if let Some((_, Some(game))) = self.refused.take() {
                    let study = import_record(game, cx);
                    cx.route(Route::Instead(study));
                }
            }
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == DRAFT_FIELD {
            self.draft = text;
        }
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.read(self.reading.clone().map(OpenUpload), Self::receive);
    }
}
