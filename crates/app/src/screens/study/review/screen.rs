//! Review as a screen.

use super::actions::ReviewAction;
use super::state::ReviewScreen;
use super::view;
use crate::screen::{BoardLine, Context, Layout, Readout, Screen, ScreenResult, Work, opened};
use crate::screens::study::game_line::GameLine;
use crate::screens::study::judged_line::JudgedLine;
use crossflip_links::Address;
use crossflip_ui::Command;

pub const PARTS: &[&str] = &["id", "at"];

/// The comment on the move, or in the overview the summary.
const TOP_OF_DETAILS: &str = ".scroll > :first-child";

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    GameLine::open(address, cx, |game_line, address, cx| {
        let last = JudgedLine::last_ply(&game_line)?;
        let ply = address.number::<usize>("at")?.map(|ply| ply.min(last));
        opened(ReviewScreen {
            judged: JudgedLine::new(game_line, cx),
            ply,
            player: None,
            is_stopped: false,
        })
    })
}

impl Screen for ReviewScreen {
    type Action = ReviewAction;

    fn address(&self, _: &Context) -> Address {
        self.judged.game_line.address("review").with_some("at", self.ply)
    }

    fn view(&self, cx: &Context) -> Layout<ReviewAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(self.on_board())
    }

    fn update(&mut self, action: ReviewAction, cx: &mut Context) {
        let before = self.ply;
        self.act(action, cx);
        if self.ply != before {
            cx.reveal(TOP_OF_DETAILS);
        }
    }

    fn action_for(&self, command: Command) -> Option<ReviewAction> {
        Some(match command {
            Command::Seek(seek) => ReviewAction::Seek(seek),
            Command::PreviousMistake => ReviewAction::PreviousMistake,
            Command::NextMistake => ReviewAction::NextMistake,
            Command::Analyse => ReviewAction::Analyse,
            _ => return None,
        })
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.judged.game_line.is_open_or_reopen(self.address(cx), cx) {
            self.judged.sync(cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        work.after(self.player.as_ref().and_then(|player| player.timer(cx)), |screen, cx| {
            screen.player.iter_mut().for_each(|player| player.advance(cx))
        });
        if !self.is_stopped {
            self.judged.work(|screen: &mut Self| &mut screen.judged, cx, work);
        }
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        let is_comment = readout == Readout::LastMove && self.ply.is_some();
        is_comment.then(|| self.commentary(cx).join(cx.text().sentence_separator))
    }
}
