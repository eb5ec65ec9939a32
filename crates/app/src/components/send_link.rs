//! Handing over the link of a game by link.

use crate::host::Effect;
use crate::screen::Context;
use crossflip_library::GameId;

pub fn send_link(id: GameId, cx: &mut Context) {
    if let Some(link) = cx.playing().send_turn_link(id) {
        cx.output(Effect::Share(cx.link(&link.address())));
    }
}
