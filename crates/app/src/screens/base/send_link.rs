//! Handing over the link of a game by link.

use super::context::Context;
use crate::host::Effect;
use crossflip_library::GameId;

pub fn send_link(id: GameId, cx: &mut Context) {
    if let Some(link) = cx.session.playing().send_turn_link(id) {
        cx.output(Effect::Share(cx.link(&link.address())));
    }
}
