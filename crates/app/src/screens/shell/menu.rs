//! The menu with its four places, the settings, and the list of keys.

use super::keyboard::shortcuts;
use crate::screens::base::{Context, Place, Sheet, controls};
use crate::ui::widgets::{card, choice, field, icon_button, option, switch, table_row};
use crate::ui::{Node, el, icons};
use crossflip_library::ColourScheme;
use crossflip_text::Language;
use serde::{Deserialize, Serialize};

/// As an action, it opens that sheet.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Menu {
    Places,
    Settings,
    Keys,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Setting {
    /// An index into [`Language::ALL`].
    Language(usize),
    Theme(ColourScheme),
    ShowLegalMoves(bool),
    AutoPass(bool),
    CoachWarns(bool),
    Sound(bool),
    Shortcuts(bool),
}

impl Setting {
    pub fn apply(self, cx: &mut Context) {
        if let Self::Language(_) = self {
            // A choice made in the page wins over the link's.
            cx.overrides.language = None;
            cx.retry_language();
            (cx.notices.passing, cx.notices.warning) = (None, None);
        }
        cx.session.change_settings(|settings| match self {
            Self::Language(index) => settings.language = Some(Language::ALL[index].tag.to_owned()),
            Self::Theme(theme) => settings.theme = theme,
            Self::ShowLegalMoves(is_on) => settings.show_legal_moves = is_on,
            Self::AutoPass(is_on) => settings.auto_pass = is_on,
            Self::CoachWarns(is_on) => settings.coach_warns = is_on,
            Self::Sound(is_on) => settings.sound = is_on,
            Self::Shortcuts(is_on) => settings.shortcuts = is_on,
        });
    }
}

impl Menu {
    pub fn sheet(self, cx: &Context) -> Sheet {
        let text = cx.text();
        match self {
            Self::Places => Sheet { title: text.menu, content: places(cx) },
            Self::Settings => Sheet { title: text.settings, content: settings(cx) },
            Self::Keys => Sheet { title: text.keyboard, content: keys(cx) },
        }
    }
}

fn places(cx: &Context) -> Vec<Node> {
    let text = cx.text();
    let places = [
        card(icons::PLAY, text.menu_play, text.about_play, Place::Play),
        card(icons::BOOK, text.menu_learn, text.about_learn, Place::Learn),
        card(icons::GAUGE, text.menu_study, text.about_study, Place::Study),
        card(icons::SHELF, text.menu_games, text.about_games, Place::Games),
    ];
    vec![
        el("nav.cards").label(text.menu).children(places),
        el("div.row.even")
            .child(icon_button(icons::SLIDERS, text.settings, Menu::Settings))
            .child(icon_button(icons::KEYBOARD, text.keyboard, Menu::Keys)),
        controls::backup_advice(cx).into(),
    ]
}

fn settings(cx: &Context) -> Vec<Node> {
    let (text, settings) = (cx.text(), cx.session.settings());
    let languages = Language::ALL.iter().enumerate().map(|(index, language)| {
        let is_chosen = *language == cx.selected_language();
        option(language.name, is_chosen, Setting::Language(index)).attr("lang", language.tag)
    });
    let themes = [
        (ColourScheme::System, text.theme_system),
        (ColourScheme::Light, text.light),
        (ColourScheme::Dark, text.dark),
    ];
    vec![
        field(el("select").label(text.language).children(languages)),
        field(choice(text.theme, &themes, settings.theme, Setting::Theme)),
        el("div")
            .child(switch(text.sound, settings.sound, Setting::Sound))
            .child(switch(
                text.show_legal_moves,
                settings.show_legal_moves,
                Setting::ShowLegalMoves,
            ))
            .child(switch(text.auto_pass, settings.auto_pass, Setting::AutoPass))
            .child(switch(text.coach_warns, settings.coach_warns, Setting::CoachWarns))
            .child(switch(text.shortcuts, settings.shortcuts, Setting::Shortcuts)),
        controls::thinking_time(cx),
    ]
}

fn keys(cx: &Context) -> Vec<Node> {
    let text = cx.text();
    let always = [
        ("← ↑ → ↓", text.key_arrows),
        ("Enter", text.key_enter),
        ("f 5", text.key_type_square),
        ("← →", text.key_steps),
        ("Esc", text.back),
    ];
    let shortcuts = shortcuts(text).map(|(key, meaning, _)| (key, meaning));
    let rows = always.into_iter().chain(shortcuts).map(|(keys, meaning)| {
        let keys = el("span").children(keys.split(' ').map(|key| el("kbd").child(key)));
        table_row(keys, [meaning.to_owned()])
    });
    vec![
        switch(text.shortcuts, cx.session.settings().shortcuts, Setting::Shortcuts),
        el("table.keys").child(el("tbody").children(rows)),
    ]
}
