//! Study as a screen.

use super::actions::StudyAction;
use super::analysis::LiveAnalysis;
use super::notes::NOTE_FIELD;
use super::state::StudyScreen;
use super::view;
use crate::screen::{
    BoardLine, Context, Layout, Readout, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crate::screens::study::game_line::GameLine;
use crossflip_links::Address;
use crossflip_ui::{CURRENT_MOVE, Command, Seek};

pub const PARTS: &[&str] = &["id", "at", "turn", "analyse", "stable", "numbers"];

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    GameLine::open(address, cx, |game_line, address, cx| {
        let end = game_line.line.moves().len();
        // A transcript leaves out a pass at its end, so `at` may lie beyond it.
        let wanted = address.number("at")?.unwrap_or(end);
        let rotation = address.number("turn")?.unwrap_or(0u8) % 4;
        let analysis = LiveAnalysis::new(address.switch("analyse")?.unwrap_or(false));
        let mut study = StudyScreen::new(game_line, end, rotation, analysis);
        study.shows_stable_discs = address.switch("stable")?.unwrap_or(false);
        study.shows_move_numbers = address.switch("numbers")?.unwrap_or(false);
        study.follow_tree(cx);
        study.cursor = wanted.min(study.game_line.line.moves().len());
        cx.reveal(CURRENT_MOVE);
        opened(study)
    })
}

impl Screen for StudyScreen {
    type Action = StudyAction;

    fn address(&self, _: &Context) -> Address {
        let address = places::study(self.game_line.id, &self.game_line.line, self.cursor)
            .with_some("turn", (self.rotation > 0).then_some(self.rotation))
            .with_some("stable", self.shows_stable_discs.then_some("on"))
            .with_some("numbers", self.shows_move_numbers.then_some("on"));
        if self.analysis.is_on { places::with_analysis(address) } else { address }
    }

    fn view(&self, cx: &Context) -> Layout<StudyAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(StudyScreen::shown(self))
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<StudyAction>> {
        self.open_sheet(cx)
            .map(|sheet| sheet.map(StudyAction::Sheet))
            .or_else(|| Some(self.notes.sheet(self.note_at(cx), cx)?.map(StudyAction::Note)))
            .or_else(|| {
                Some(self.repertoire_sheet.sheet(&self.line_so_far(), cx)?.map(StudyAction::Mark))
            })
    }

    fn update(&mut self, action: StudyAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn action_for(&self, command: Command) -> Option<StudyAction> {
        Some(match command {
            Command::Square(square) => StudyAction::Square(square),
            Command::Seek(seek) => StudyAction::Seek(seek),
            Command::Undo => StudyAction::Seek(Seek::Previous),
            Command::Redo => StudyAction::Seek(Seek::Next),
            Command::Analyse => StudyAction::Analyse,
            Command::Review => StudyAction::Review,
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        if name == NOTE_FIELD {
            self.notes.typed(self.note_at(cx), text, cx);
        } else {
            self.type_in_sheet(name, text);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.game_line.is_open_or_reopen(self.address(cx), cx) {
            self.follow_tree(cx);
            self.sync_sheet(cx);
            self.analysis.sync(self.position_to_play(), self.game_line.id, cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        self.analysis.work(&self.position_to_play(), cx, work);
        self.list_sheet_work(work);
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let position = self.position_to_play();
        let (progress, analysis) =
            self.analysis.of(&position, cx).filter(|_| readout == Readout::LegalMoves)?;
        Some(cx.words(position.kind()).scored_moves(&analysis, |mv| progress.is_book(mv)))
    }
}
