//! The menu with its four places, the settings, and the list of keys.

use super::keyboard::shortcuts;
use crate::components::controls;
use crate::screen::{Context, Menu, Place, Route, Setting, Sheet, ShellAction, ShellContext};
use crossflip_library::ColourScheme;
use crossflip_text::Language;
use crossflip_ui::widgets::{card, choice, field, icon_button, option, switch, table_row};
use crossflip_ui::{Node, el, icons};

pub fn apply(setting: Setting, cx: &mut ShellContext) {
    if let Setting::Language(_) = setting {
        // A choice made in the page wins over the link's.
        cx.overrides_mut().language = None;
        cx.retry_language();
        cx.end_notice();
        cx.notices_mut().warning = None;
    }
    cx.change_settings(|settings| match setting {
        Setting::Language(tag) => settings.language = Some(tag.to_owned()),
        Setting::ColourScheme(scheme) => settings.theme = scheme,
        Setting::ShowLegalMoves(is_on) => settings.show_legal_moves = is_on,
        Setting::AutoPass(is_on) => settings.auto_pass = is_on,
        Setting::CoachWarns(is_on) => settings.coach_warns = is_on,
        Setting::Sound(is_on) => settings.sound = is_on,
        Setting::Shortcuts(is_on) => settings.shortcuts = is_on,
        Setting::ThinkMs(millis) => settings.think_ms = millis,
    });
}

pub fn sheet(menu: Menu, cx: &Context) -> Sheet<ShellAction> {
    let text = cx.text();
    let (title, content) = match menu {
        Menu::Places => (text.menu, places(cx)),
        Menu::Settings => {
            (text.settings, settings(cx).into_iter().map(|it| it.map(ShellAction::Set)).collect())
        }
        Menu::Keys => (text.keyboard, keys(cx)),
    };
    Sheet { title, content, close: ShellAction::CloseMenu }
}

fn places(cx: &Context) -> Vec<Node<ShellAction>> {
    let text = cx.text();
    let places = [
        card(icons::PLAY, text.menu_play, text.about_play, Place::Play),
        card(icons::BOOK, text.menu_learn, text.about_learn, Place::Learn),
        card(icons::GAUGE, text.menu_study, text.about_study, Place::Study),
        card(icons::SHELF, text.menu_games, text.about_games, Place::Games),
    ];
    vec![
        el("nav.cards")
            .label(text.menu)
            .children(places)
            .map(|place| ShellAction::Go(Route::Place(place))),
        el("div.row.even")
            .child(icon_button(
                icons::SLIDERS,
                text.settings,
                ShellAction::OpenMenu(Menu::Settings),
            ))
            .child(icon_button(icons::KEYBOARD, text.keyboard, ShellAction::OpenMenu(Menu::Keys))),
        controls::backup_advice(cx).into(),
    ]
}

fn settings(cx: &Context) -> Vec<Node<Setting>> {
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
    vec![
        field(el("select").label(text.language).children(languages)),
        field(choice(text.theme, &themes, settings.theme, Setting::ColourScheme)),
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

fn keys(cx: &Context) -> Vec<Node<ShellAction>> {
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
        switch(text.shortcuts, cx.settings().shortcuts, Setting::Shortcuts).map(ShellAction::Set),
        el("table.keys").child(el("tbody").children(rows)),
    ]
}
