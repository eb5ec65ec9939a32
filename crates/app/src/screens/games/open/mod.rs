//! The one way in for pasted text and files. A worker reads them, and what it finds decides where
//! this screen leads: to Study, to a list of games, or to the backup.

use super::opening::import_record;
use super::tabs::Tab;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::controls::Common;
use crate::screens::base::{Activity, Context, Layout, Opened, Route, Screen};
use crate::services::{Given, Job, Read, Reading, Reply, Upload, Wanted, Work};
use crate::ui::widgets::{button, code_box, field, icon_button, note};
use crate::ui::{el, icons};
use crossflip_core::GameKind;
use crossflip_library::Game;
use crossflip_records::{Cause, MAX_BYTES};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

const DRAFT_FIELD: &str = "game";

#[derive(Clone, Copy, Serialize, Deserialize)]
enum OpenAction {
    Draft,
    LegalPart,
    LastFile,
}

#[derive(Default)]
struct Open {
    /// What is in the text box.
    draft: String,
    reading: Option<Upload>,
    /// Why the last thing was refused, and its legal part if it has one.
    refused: Option<(String, Option<Game>)>,
}

pub fn open(_: &Address, cx: &mut Context) -> Opened {
    let mut screen = Open::default();
    match cx.given.take() {
        Some(Given::Text(text)) => {
            screen.draft = text;
            screen.open_draft(cx);
        }
        Some(Given::Files { bytes }) => screen.read(bytes, None, cx),
        None => {}
    }
    Ok(Box::new(screen))
}

impl Open {
    fn open_draft(&mut self, cx: &mut Context) {
        self.read(self.draft.len() as u64, Some(self.draft.clone()), cx);
    }

    /// Reads `text`, or else the files that the browser layer holds.
    fn read(&mut self, bytes: u64, text: Option<String>, cx: &mut Context) {
        self.refused = None;
        if bytes > MAX_BYTES as u64 {
            self.refused = Some((cx.words(GameKind::Othello).cause(&Cause::TooLarge), None));
        } else if cx.session.merge_progress().is_some() {
            self.refused = Some((cx.text().merge_under_way.to_owned(), None));
        } else if cx.session.collection_import().is_some() {
            self.refused = Some((cx.text().keep_under_way.to_owned(), None));
        } else {
            let (serial, language) = (cx.session.random() as u32, cx.language().tag.to_owned());
            (self.reading, cx.file) = (Some(Upload { serial, text, language }), None);
        }
    }
}

impl Screen for Open {
    fn address(&self, _: &Context) -> Address {
        Address::of_view("open")
    }

    fn view(&self, cx: &Context) -> Layout {
        let text = cx.text();
        let refusal = self.refused.as_ref().map(|(cause, legal_part)| {
            let offer =
                legal_part.as_ref().map(|_| button(text.open_legal_part, OpenAction::LegalPart));
            el("div.problem.field")
                .attr("role", "alert")
                .child(el("p").child(cause.clone()))
                .child(offer)
        });
        let draft = code_box(text.paste_here, &self.draft)
            .attr("name", DRAFT_FIELD)
            .attr("rows", 4)
            .attr("placeholder", "f5d6c3d3c4…");
        let open = button(text.open, OpenAction::Draft).class("primary");
        let buttons = el("div.row.even")
            .child(icon_button(icons::FOLDER, text.choose_files, Common::PickFiles))
            .child(open.enabled(!self.draft.trim().is_empty()));
        let content = el("div.scroll.topics")
            .child(field(draft))
            .child(buttons)
            .child(refusal)
            .child(self.reading.as_ref().map(|_| el("progress").label(text.reading)))
            .child(
                cx.file
                    .as_ref()
                    .map(|_| icon_button(icons::LIST, text.back_to_file, OpenAction::LastFile)),
            )
            .child(note(say!(text.open_note, size = MAX_BYTES >> 20)));
        Layout {
            title: Some(text.open_game),
            panel: vec![content],
            activity: Activity::thinking_if(self.reading.is_some()),
            ..Layout::default()
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        match action.read() {
            Some(OpenAction::Draft) => self.open_draft(cx),
            Some(OpenAction::LastFile) => cx.route(Route::Instead(Address::of_view("file"))),
            Some(OpenAction::LegalPart) => {
                if let Some((_, Some(game))) = self.refused.take() {
                    let study = import_record(game, cx);
                    cx.route(Route::Instead(study));
                }
            }
            None => {}
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == DRAFT_FIELD {
            self.draft = text;
        }
    }

    fn work(&self, _: &Context, work: &mut Work) {
        work.jobs(
            self.reading.clone().map(|upload| Job::Read(Read { upload, wanted: Wanted::Anything })),
        );
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        let Some(upload) = self.reading.take() else { return };
        let onward = match reply {
            Reply::Read(Reading::One(row)) => match (row.refusal, row.game) {
                (None, Some(game)) => Ok(import_record(game, cx)),
                (cause, legal_part) => Err((cause.unwrap_or_default(), legal_part)),
            },
            Reply::Read(Reading::Many { .. }) => {
                cx.file = Some(upload);
                Ok(Address::of_view("file"))
            }
            Reply::Read(Reading::Backup(backup)) => {
                cx.session.merge_backup(upload, backup);
                Ok(Tab::Backup.address())
            }
            Reply::Read(Reading::Link(fragment)) => Ok(Address::parse(&fragment)),
            Reply::Read(Reading::Refused(cause)) => Err((cause, None)),
            _ => Err((cx.text().file_unreadable.to_owned(), None)),
        };
        match onward {
            Ok(address) => cx.route(Route::Instead(address)),
            Err(refusal) => self.refused = Some(refusal),
        }
    }
}
