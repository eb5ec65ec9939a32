//! The ways to the profiles. Someone who plays alone has only the one in the settings.

use crate::screen::{Context, Route, ShellAction, places};
use crossflip_text::say;
use crossflip_ui::profiles::with_face;
use crossflip_ui::widgets::card;
use crossflip_ui::{Mood, Node, el, icons};

fn to_profiles() -> ShellAction {
    ShellAction::Go(Route::To(places::profiles()))
}

/// Shows who is playing, and leads to the others.
pub fn switcher(cx: &Context) -> Option<Node<ShellAction>> {
    let profile = cx.profile()?;
    let label = say!(cx.text().switch_profile, name = profile.name);
    let button = el("button.switcher").attr("title", &label).label(label).on(to_profiles());
    Some(with_face(button, profile, Mood::Calm))
}

pub fn for_menu(cx: &Context) -> Option<Node<ShellAction>> {
    let button = with_face(el("button.button.switcher-row"), cx.profile()?, Mood::Calm);
    Some(button.child(el("span.note").child(cx.text().change_player)).on(to_profiles()))
}

pub fn for_settings(cx: &Context) -> Node<ShellAction> {
    card(icons::PEOPLE, cx.text().profiles, cx.text().about_profiles, to_profiles())
}
