//! Handing over the link of a game by link.

use super::context::Context;
use crate::host::Effect;
use crate::model::GameId;

pub fn send_link(id: GameId, cx: &mut Context) {
    if let Some(letter) = cx.session.playing().send_letter(id) {
        cx.output(Effect::Share(cx.link(&letter.address())));
    }
}
