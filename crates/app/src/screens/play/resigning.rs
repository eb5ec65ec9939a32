//! Giving up, and taking that back.

use super::players::called;
use super::state::PlayScreen;
use crate::host::Effect;
use crate::screen::Context;
use crossflip_core::{Game as _, Side};
use crossflip_library::Game;
use crossflip_text::say;
use crossflip_ui::widgets::icon_button;
use crossflip_ui::{Node, WarningKind, icons};

/// Who may resign now: a person who plays alone at this screen, or the one of two whose turn it is.
fn resigner(cx: &Context) -> Option<Side> {
    let table = cx.table();
    let is_open = cx.game(table.game).is_some_and(Game::is_under_way) && !table.is_finished();
    let side = table.lone_human().unwrap_or(table.position().turn());
    (is_open && !table.is_auto() && !table.is_blank()).then_some(side)
}

/// It is in the players' sheet and in the menu, since the first screen has no room for it.
pub fn resign_button<A: 'static>(action: A, cx: &Context) -> Option<Node<A>> {
    let (text, side) = (cx.text(), resigner(cx)?);
    let label = match cx.table().lone_human() {
        Some(_) => text.resign.to_owned(),
        None => say!(text.side_resigns, side = called(side, cx)),
    };
    Some(icon_button(icons::FLAG, label, action).attr("data-action", "resign"))
}

impl PlayScreen {
    pub fn resign(&mut self, cx: &mut Context) {
        if let Some(side) = resigner(cx) {
            cx.playing().resign(side);
            cx.notices_mut().end_warning_of(WarningKind::Link);
            (self.just_resigned, self.is_choosing_players) = (Some(cx.table().game), false);
            self.announce_end(cx);
            cx.output(Effect::Focus(".ending button"));
        }
    }

    /// Only until Play is left, since the coach would otherwise be help in a rated game. In a game
    /// by link, only until the link is made.
    pub fn can_withdraw_resignation(&self, cx: &Context) -> bool {
        let table = cx.table();
        let is_resigned = cx.game(table.game).and_then(Game::resigner).is_some();
        let is_shown = table.early_ending.is_some() && table.is_at_end() && !table.is_auto();
        self.just_resigned == Some(table.game) && is_resigned && is_shown && !table.is_result_shared
    }

    pub fn withdraw_resignation(&mut self, cx: &mut Context) {
        self.just_resigned = None;
        cx.playing().withdraw_resignation();
        cx.inform(cx.text().resignation_withdrawn);
        self.announce_status(cx);
    }
}
