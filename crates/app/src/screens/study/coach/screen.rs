//! The coach as a screen.

use super::state::{CoachAction, CoachScreen};
use super::view;
use crate::screen::{BoardLine, Context, Layout, Screen, ScreenResult, Work, opened, places};
use crate::screens::study::game_line::GameLine;
use crate::screens::study::judged_line::JudgedLine;
use crossflip_core::Side;
use crossflip_links::Address;
use crossflip_ui::Command;

pub const PARTS: &[&str] = &["id", "side", "point"];

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    GameLine::open(address, cx, |game_line, address, cx| {
        JudgedLine::last_ply(&game_line)?;
        let (side, point) =
            (address.choice("side", &places::SIDES)?, address.number::<u8>("point")?);
        let judged = JudgedLine::new(game_line, cx);
        let side = side.or(judged.own_side(cx)).unwrap_or(Side::First);
        let index = point.unwrap_or(1).saturating_sub(1).into();
        opened(CoachScreen { judged, side, takeaways: None, index, player: None })
    })
}

impl Screen for CoachScreen {
    type Action = CoachAction;

    fn address(&self, _: &Context) -> Address {
        let address =
            self.judged.game_line.address("coach").with_choice("side", &places::SIDES, self.side);
        address.with_some("point", (self.index > 0).then_some(self.index + 1))
    }

    fn view(&self, cx: &Context) -> Layout<CoachAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(self.on_board())
    }

    fn update(&mut self, action: CoachAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn action_for(&self, command: Command) -> Option<CoachAction> {
        Some(match command {
            Command::Seek(seek) => CoachAction::Seek(seek),
            Command::Review => CoachAction::Review,
            _ => return None,
        })
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.judged.game_line.is_open_or_reopen(self.address(cx), cx) && self.takeaways.is_none()
        {
            self.judged.sync(cx);
            if let Some(known) = self.judged.known_themes().filter(|_| self.judged.is_complete()) {
                self.conclude(&known, cx);
            }
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        self.judged.work(|screen: &mut Self| &mut screen.judged, cx, work);
        work.after(self.player.as_ref().and_then(|player| player.timer(cx)), |screen, cx| {
            screen.player.iter_mut().for_each(|player| player.advance(cx))
        });
    }
}
