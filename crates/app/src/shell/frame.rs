//! The whole page around a screen's layout.

use super::profile_controls;
use super::settings::board_attribute;
use crate::screen::{Activity, Context, Layout, Menu, Route, Sheet, ShellAction};
use crossflip_core::Game as _;
use crossflip_library::ColourScheme;
use crossflip_ui::widgets::{button_for, tool};
use crossflip_ui::{Action, Node, Notice, View, el, icons};

/// `serial` differs for each opening of a screen, so that none inherits another's controls. `menu` is
/// the sheet, unless that is the screen's own.
pub fn page(
    layout: Layout<Action>,
    sheet: Option<Sheet<Action>>,
    serial: u32,
    menu: Option<Menu>,
    cx: &Context,
) -> View {
    let Layout { title, tools, board, panel, activity } = layout;
    let is_over = board.is_some() && cx.board().shown.outcome().is_some();
    let state = match activity {
        Activity::Thinking => "thinking",
        Activity::Over => "over",
        _ if is_over => "over",
        _ => "human",
    };
    // A modal dialog silences all that is outside it, so messages move inside while it is open.
    // Play shows a passing notice in its status.
    let messages = el("div.messages")
        .child(sheet.is_none().then(|| notices(title.is_some(), cx)))
        .child(announcements(cx));
    let root = el("div.app")
        .class_if(title.is_some(), "deep")
        .class_if(board.is_none(), "plain")
        .class_if(cx.profile().is_some(), "shared")
        .class_if(cx.notices().warning.is_some(), "warned")
        .child(header(title, tools, board.is_some(), serial, cx));
    let stage = el("main.stage")
        .attr_if(activity != Activity::Loading, "data-state", state)
        .children(board.unwrap_or_default())
        .child(el("div.column").child(el("div.panel").key(serial).children(panel)).child(messages));
    let theme = match cx.settings().theme {
        ColourScheme::System => "system",
        ColourScheme::Light => "light",
        ColourScheme::Dark => "dark",
    };
    View {
        document: [
            ("lang", cx.language().tag),
            ("data-theme", theme),
            ("data-board", board_attribute(cx.settings().board_colour)),
        ],
        root: root.child(stage).child(dialog(sheet, menu, cx)),
    }
}

fn header(
    title: Option<&'static str>,
    tools: Vec<Node>,
    has_board: bool,
    serial: u32,
    cx: &Context,
) -> Node {
    let text = cx.text();
    let name = match title {
        None => el("h1.brand").child(icons::logo()).child(el("span").child("Crossflip")),
        Some(title) => el("h1").attr("tabindex", -1).child(title),
    };
    // Among the tools of a board there is no room for it, and on its own screen no need.
    let switcher = profile_controls::switcher(cx)
        .filter(|_| (tools.len() <= 1 || !has_board) && title != Some(text.who_is_playing))
        .map(|it| it.class_if(title.is_some() && !tools.is_empty(), "crowded").erase());
    el("header.header")
        .key(serial)
        .child(title.map(|_| tool(icons::BACK, text.back, ShellAction::Go(Route::Back)).erase()))
        .child(name)
        .child(switcher)
        .children(tools)
        .child(
            tool(icons::MENU, text.menu, ShellAction::OpenMenu(Menu::Places))
                .attr("aria-haspopup", "dialog")
                .erase(),
        )
}

fn dialog(sheet: Option<Sheet<Action>>, menu: Option<Menu>, cx: &Context) -> Node {
    let Some(Sheet { title, content, close }) = sheet else { return el("dialog") };
    let heading =
        el("h2").attr("id", "sheet-title").attr("tabindex", -1).attr("autofocus", "").child(title);
    let mut close_button = tool(icons::CLOSE, cx.text().close, ()).erase();
    close_button.action = Some(close);
    let top = el("div.top").child(heading).child(close_button);
    // The content scrolls, so the keyboard must be able to reach it even if it has no control.
    let content = el("div.content").attr("tabindex", 0).children(content);
    let sheet = el("div.sheet").child(top).child(content).child(notices(true, cx));
    // A sheet that replaces another starts afresh. The title cannot tell them apart: it changes with
    // the language, and the focus must survive that.
    let key = menu.map_or(0, |menu| menu as u32 + 1);
    el("dialog")
        .attr("open", "")
        .attr("aria-labelledby", "sheet-title")
        .child(sheet.key(key))
        .child(announcements(cx))
}

fn notices(shows_passing: bool, cx: &Context) -> Node {
    let banner = |notice: &Notice| {
        el("div.notice")
            .key(notice.serial)
            .child(el("p").child(notice.text.clone()))
            .child(notice.offer.clone().map(|(label, action)| button_for(label, action)))
            .child(
                tool(icons::CLOSE, cx.text().dismiss, ShellAction::Dismiss(notice.serial)).erase(),
            )
    };
    el("div.notices")
        .children(cx.notices().passing.iter().filter(|_| shows_passing).map(banner))
        .children(cx.notices().warning.iter().map(|warning| banner(warning).class("warning")))
}

fn announcements(cx: &Context) -> Node {
    let sentences = cx.notices().spoken.iter().map(|sentence| el("p").child(sentence.clone()));
    let utterance = el("div").key(cx.notices().utterance).children(sentences);
    el("div.unseen").attr("role", "status").attr("aria-live", "polite").child(utterance)
}
