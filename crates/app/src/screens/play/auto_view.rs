//! The controls of auto mode, and what a big screen adds to them.

use super::actions::PlayAction;
use super::leads::Leads;
use crate::screen::{Context, Sheet};
use crossflip_library::AutoSpeed;
use crossflip_ui::widgets::{button, choice, icon_button, labelled_tool, switch};
use crossflip_ui::{Node, el, icons};

pub fn controls(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let (icon, label) =
        if table.is_running() { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.start) };
    let speeds = [
        (AutoSpeed::Slow, text.slow),
        (AutoSpeed::Normal, text.normal),
        (AutoSpeed::Fast, text.fast),
    ];
    el("div.row.auto")
        .key(1)
        .child(labelled_tool(icon, label, PlayAction::TogglePause))
        .child(
            labelled_tool(icons::LAST, text.one_move, PlayAction::Step).enabled(!table.is_over()),
        )
        .child(choice(text.speed, &speeds, cx.settings().speed, PlayAction::Speed))
        .child(
            labelled_tool(icons::SLIDERS, text.watching, PlayAction::OpenWatching)
                .attr("aria-haspopup", "dialog"),
        )
}

fn keep_playing(cx: &Context) -> Node<PlayAction> {
    switch(cx.text().keep_playing, cx.settings().keeps_playing, PlayAction::KeepPlaying)
}

/// The styles show it only where there is room.
pub fn big_screen_extras(leads: &Leads, cx: &Context) -> Node<PlayAction> {
    let text = cx.text();
    let full_screen = button(icons::FULL_SCREEN, PlayAction::FullScreen)
        .child(el("span.if-windowed").child(text.full_screen))
        .child(el("span.if-full-screen").child(text.leave_full_screen));
    el("section.show-extras")
        .label(text.watching)
        .child(leads.graph(cx))
        .child(el("div.row").child(keep_playing(cx)).child(full_screen))
}

pub fn sheet(cx: &Context) -> Sheet<PlayAction> {
    let (text, settings) = (cx.text(), cx.settings());
    let switches = [
        keep_playing(cx),
        switch(text.show_lead, settings.shows_lead, PlayAction::ShowLead),
        switch(text.show_thoughts, settings.shows_thoughts, PlayAction::ShowThoughts),
    ];
    let content = vec![
        el("div").children(switches),
        icon_button(icons::LIST, text.play_series, PlayAction::Series),
        button(text.done, PlayAction::CloseSheet).class("primary"),
    ];
    Sheet { title: text.watching, content, close: PlayAction::CloseSheet }
}
