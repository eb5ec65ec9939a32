//! Study's sheets about the whole game. One is open at a time, and one may lead to another.

use super::actions::StudyAction;
use super::diagram_sheet::{DiagramAction, DiagramSheet};
use super::export::export;
use super::state::StudyScreen;
use super::{rules, share};
use crate::components::send_link;
use crate::host::Effect;
use crate::screen::{Context, Sheet, Work, places};
use crate::screens::study::collect_sheet::{CollectAction, CollectSheet};
use crate::screens::study::details_sheet::{DetailsAction, DetailsSheet};
use crate::screens::study::exported;
use crossflip_core::GameKind;

const SHEET_TITLE: &str = "dialog [autofocus]";

pub enum StudySheet {
    Share,
    Diagram(DiagramSheet),
    Details(DetailsSheet),
    Collect(CollectSheet),
}

#[derive(Clone, Copy)]
pub enum SheetAction {
    Share,
    /// Chooses between the game's own moves and the variation on the board.
    ShareVariation(bool),
    Export(super::export::Export),
    /// The link of a game by link, for the friend.
    SendLink,
    Print,
    CloseShare,
    OpenDiagram,
    Diagram(DiagramAction),
    OpenDetails,
    Details(DetailsAction),
    /// Reads a record by the rules of this game.
    Rules(GameKind),
    OpenCollect,
    Collect(CollectAction),
}

impl StudyScreen {
    pub fn open_sheet(&self, cx: &Context) -> Option<Sheet<SheetAction>> {
        let game = self.game_line.game(cx);
        Some(match self.sheet.as_ref()? {
            StudySheet::Share => share::sheet(self, cx),
            StudySheet::Diagram(diagram) => diagram.sheet(cx).map(SheetAction::Diagram),
            StudySheet::Collect(collect) => collect.sheet(cx).map(SheetAction::Collect),
            StudySheet::Details(details) => {
                let collect = share::collect_button(game, cx);
                let collect = collect.map(|it| it.enabled(details.problem(cx).is_none()));
                let mut sheet = details.sheet(game, SheetAction::Details, collect, cx);
                sheet
                    .content
                    .insert(0, rules::choice(game, details.problem(cx).is_none(), cx).into());
                sheet
            }
        })
    }

    pub fn type_in_sheet(&mut self, name: &str, text: String) {
        match &mut self.sheet {
            Some(StudySheet::Diagram(diagram)) => diagram.typed(name, text),
            Some(StudySheet::Details(details)) => details.typed(name, text),
            Some(StudySheet::Collect(collect)) => collect.typed(name, text),
            Some(StudySheet::Share) | None => {}
        }
    }

    pub fn sync_sheet(&mut self, cx: &Context) {
        if let Some(StudySheet::Collect(collect)) = &mut self.sheet {
            collect.sync(self.game_line.game(cx).main(), cx);
        }
    }

    pub fn list_sheet_work(&self, work: &mut Work<Self>) {
        let Some(StudySheet::Collect(collect)) = &self.sheet else { return };
        work.query(collect.request(), |study, rows, cx| {
            if let Some(StudySheet::Collect(collect)) = &mut study.sheet {
                // Without a library the change will fail too, and say why.
                collect.receive(rows.unwrap_or_default(), cx);
            }
        });
        work.query(collect.copies_request(), |study, copies, _| {
            if let Some(StudySheet::Collect(collect)) = &mut study.sheet {
                collect.receive_copies(copies.unwrap_or_default());
            }
        });
    }

    pub fn act_in_sheet(&mut self, action: SheetAction, cx: &mut Context) {
        let (id, game) = (self.game_line.id, self.game_line.game(cx));
        match (action, &mut self.sheet) {
            (SheetAction::Share, _) => {
                // Moves tried after the end of the game would pass for its own.
                let is_continuation = self.game_line.line.moves().starts_with(game.main().moves());
                self.shares_variation = self.is_in_variation(cx) && !is_continuation;
                self.show_sheet(StudySheet::Share, cx);
            }
            (SheetAction::ShareVariation(is_on), _) => self.shares_variation = is_on,
            (SheetAction::Export(format), _) => cx.output(export(format, self, cx)),
            (SheetAction::SendLink, _) => send_link(id, cx),
            (SheetAction::Print, _) => cx.go(places::of_line("print", id, game.main())),
            (SheetAction::OpenDiagram, _) => {
                let record = exported::record(game, self.shared_line(cx), cx);
                self.show_sheet(StudySheet::Diagram(DiagramSheet::new(record, self.rotation)), cx);
            }
            (SheetAction::OpenDetails, _) => {
                self.show_sheet(StudySheet::Details(DetailsSheet::open(game)), cx)
            }
            (SheetAction::Rules(kind), _) if kind == game.kind() => {}
            (SheetAction::Rules(kind), sheet) => {
                if let Some(StudySheet::Details(details)) = sheet {
                    details.save(cx);
                }
                rules::switch(id, kind, self.cursor, cx);
            }
            (SheetAction::OpenCollect, sheet) => {
                if let Some(StudySheet::Details(details)) = sheet {
                    details.save(cx);
                }
                self.show_sheet(StudySheet::Collect(CollectSheet::default()), cx)
            }
            (SheetAction::CloseShare | SheetAction::Diagram(DiagramAction::Close), _) => {
                self.sheet = None;
                cx.end_notice();
            }
            (SheetAction::Diagram(action), Some(StudySheet::Diagram(diagram))) => {
                match diagram.file(action, game, cx) {
                    Some(file) => cx.output(file),
                    None => diagram.update(action, cx),
                }
            }
            (
                SheetAction::Details(DetailsAction::Result(it)),
                Some(StudySheet::Details(details)),
            ) => details.choose_result(it),
            (SheetAction::Details(DetailsAction::Close), Some(StudySheet::Details(details))) => {
                let (edit, text) = (details.save(cx), cx.text());
                if let Some(problem) = details.problem(cx) {
                    cx.inform(problem);
                } else if let Some(edit) = edit {
                    let take_back = StudyAction::TakeBackDetails(edit.into());
                    cx.inform(text.details_saved).offer(text.take_back, take_back);
                }
                self.sheet = None;
            }
            (SheetAction::Collect(action), Some(StudySheet::Collect(collect))) => {
                if !collect.update(action, exported::record(game, game.main(), cx), cx) {
                    self.sheet = None;
                }
            }
            // A second tap has come after its sheet closed.
            (SheetAction::Diagram(_) | SheetAction::Details(_) | SheetAction::Collect(_), _) => {}
        }
    }

    fn show_sheet(&mut self, sheet: StudySheet, cx: &mut Context) {
        // On a phone, the notice that a sheet leaves behind needs the room.
        self.shows_view_options = false;
        if self.sheet.replace(sheet).is_some() {
            cx.end_notice();
            cx.output(Effect::Focus(SHEET_TITLE));
        }
    }
}
