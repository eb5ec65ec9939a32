//! The menu with its four places, and the list of keys.

use super::keyboard::shortcuts;
use super::{profile_controls, settings};
use crate::components::controls;
use crate::screen::{Context, Menu, Place, Route, Setting, Sheet, ShellAction};

use crate::screens::play::resign_button;
use crossflip_ui::widgets::{card, icon_button, switch, table_row};
use crossflip_ui::{Node, el, icons};

pub fn sheet(menu: Menu, is_in_play: bool, cx: &Context) -> Sheet<ShellAction> {
    let text = cx.text();
    let (title, content) = match menu {
        Menu::Places => (text.menu, places(is_in_play, cx)),
        Menu::Settings => (text.settings, settings::view(cx)),
        Menu::Keys => (text.keyboard, keys(cx)),
    };
    Sheet { title, content, close: ShellAction::CloseMenu }
}

fn places(is_in_play: bool, cx: &Context) -> Vec<Node<ShellAction>> {
    let text = cx.text();
    let places = [
        card(icons::PLAY, text.menu_play, text.about_play, Place::Play),
        card(icons::BOOK, text.menu_learn, text.about_learn, Place::Learn),
        card(icons::GAUGE, text.menu_study, text.about_study, Place::Study),
        card(icons::SHELF, text.menu_games, text.about_games, Place::Games),
    ];
    vec![
        profile_controls::for_menu(cx).into(),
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
            .child(
                icon_button(icons::KEYBOARD, text.keyboard, ShellAction::OpenMenu(Menu::Keys))
                    .class("for-keyboard"),
            ),
        resign_button(ShellAction::Resign, cx).filter(|_| is_in_play).into(),
        controls::backup_advice(cx).into(),
    ]
}

fn keys(cx: &Context) -> Vec<Node<ShellAction>> {
    let text = cx.text();
    let has_layers = cx.board().shown.kind().layers() > 1;
    let always = [
        Some(("← ↑ → ↓", text.key_arrows)),
        has_layers.then_some(("PgUp PgDn", text.key_layers)),
        Some(("Enter", text.key_enter)),
        Some((if has_layers { "2 b 3" } else { "f 5" }, text.key_type_square)),
        Some(("← →", text.key_steps)),
        Some(("Esc", text.back)),
    ];
    let shortcuts = shortcuts(text).map(|(key, meaning, _)| (key, meaning));
    let rows = always.into_iter().flatten().chain(shortcuts).map(|(keys, meaning)| {
        let keys = el("span").children(keys.split(' ').map(|key| el("kbd").child(key)));
        table_row(keys, [meaning.to_owned()])
    });
    vec![
        switch(text.shortcuts, cx.settings().shortcuts, Setting::Shortcuts).map(ShellAction::Set),
        el("table.keys").child(el("tbody").children(rows)),
    ]
}
