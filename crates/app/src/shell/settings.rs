//! The settings' sheet.

use super::profile_controls;
use crate::components::controls;
use crate::screen::{Context, Setting, ShellAction, ShellContext};
use crossflip_library::{BoardColour, ColourScheme, ReplyPace};
use crossflip_text::Language;
use crossflip_ui::widgets::{choice, field, option, segment, segments, switch};
use crossflip_ui::{Node, el};

pub fn apply(setting: Setting, cx: &mut ShellContext) {
    // A choice made in the page wins over the link's.
    match setting {
        Setting::Language(_) => {
            cx.overrides_mut().language = None;
            cx.retry_language();
            cx.end_notice();
            cx.notices_mut().warning = None;
        }
        Setting::ReplyPace(_) => cx.overrides_mut().pace = None,
        _ => {}
    }
    cx.change_settings(|settings| match setting {
        Setting::Language(tag) => settings.language = Some(tag.to_owned()),
        Setting::ColourScheme(scheme) => settings.theme = scheme,
        Setting::BoardColour(colour) => settings.board_colour = colour,
        Setting::ReplyPace(pace) => settings.reply_pace = pace,
        Setting::ShowLegalMoves(is_on) => settings.show_legal_moves = is_on,
        Setting::AutoPass(is_on) => settings.auto_pass = is_on,
        Setting::CoachWarns(is_on) => settings.coach_warns = is_on,
        Setting::Sound(is_on) => settings.sound = is_on,
        Setting::Shortcuts(is_on) => settings.shortcuts = is_on,
        Setting::ThinkMs(millis) => settings.think_ms = millis,
    });
}

/// The value of `data-board`, by which the styles know the colour.
pub fn board_attribute(colour: BoardColour) -> &'static str {
    match colour {
        BoardColour::Green => "green",
        BoardColour::Blue => "blue",
        BoardColour::Wood => "wood",
        BoardColour::Slate => "slate",
    }
}

fn board_colours(cx: &Context) -> Node<Setting> {
    let text = cx.text();
    let colours = [
        (BoardColour::Green, text.green),
        (BoardColour::Blue, text.blue),
        (BoardColour::Wood, text.wood),
        (BoardColour::Slate, text.slate),
    ];
    segments(text.board_colour).class("swatches").children(colours.map(|(colour, name)| {
        let swatch = el("span.swatch").attr("data-board", board_attribute(colour));
        segment(swatch, colour == cx.settings().board_colour, Setting::BoardColour(colour))
            .child(name)
    }))
}

pub fn view(cx: &Context) -> Vec<Node<ShellAction>> {
    let (text, settings) = (cx.text(), cx.settings());
    let languages = Language::ALL.iter().map(|language| {
        let is_chosen = *language == cx.selected_language();
        option(language.name, is_chosen, Setting::Language(language.tag)).attr("lang", language.tag)
    });
    let themes = [
        (ColourScheme::System, text.theme_system),
        (ColourScheme::Light, text.light),
        (ColourScheme::Dark, text.dark),
    ];
    let paces = [
        (ReplyPace::Slow, text.slow),
        (ReplyPace::Normal, text.normal),
        (ReplyPace::Fast, text.fast),
    ];
    let switches = [
        switch(text.sound, settings.sound, Setting::Sound),
        switch(text.show_legal_moves, settings.show_legal_moves, Setting::ShowLegalMoves),
        switch(text.auto_pass, settings.auto_pass, Setting::AutoPass),
        switch(text.coach_warns, settings.coach_warns, Setting::CoachWarns),
        switch(text.shortcuts, settings.shortcuts, Setting::Shortcuts).class("for-keyboard"),
    ];
    let controls = [
        field(el("select").label(text.language).children(languages)),
        field(choice(text.theme, &themes, settings.theme, Setting::ColourScheme)),
        field(board_colours(cx)),
        field(choice(text.reply_pace, &paces, settings.reply_pace, Setting::ReplyPace)),
        el("div").children(switches),
        controls::thinking_time(cx),
    ];
    let controls = controls.into_iter().map(|control| control.map(ShellAction::Set));
    controls.chain([profile_controls::for_settings(cx)]).collect()
}
