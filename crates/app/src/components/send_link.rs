//! Handing over the link of a game by link.

use crate::host::Effect;
use crate::screen::Context;
use crossflip_library::GameId;

pub fn send_link(id: GameId, cx: &mut Context) {
    if let Some(link) = cx.playing().send_turn_link(id) {
        cx.output(Effect::Share(cx.link(&link.address())));
    }
}

/// Someone who has a profile need not type their name again for a friend.
pub fn take_name_from_profile(cx: &mut Context) {
    let profile = cx.profile().filter(|_| cx.settings().own_name.trim().is_empty());
    if let Some(name) = profile.map(|profile| profile.name) {
        cx.change_settings(|settings| settings.own_name = name);
    }
}
