//! Controls that stand on several screens, and do the same on each.

use crate::screen::{Context, ForScreen, Place, Route, Setting, ShellAction, places};
use crossflip_core::{GameKind, Position};
use crossflip_engine::{Level, Opponent, Step};
use crossflip_library::THINK_MS;
use crossflip_text::say;
use crossflip_ui::widgets::{
    button, choice, field, icon_button, option, progress, segment, segments, short_tool,
};
use crossflip_ui::{Node, el, icons};
use std::fmt::Display;

/// With this many games that no backup holds, one is suggested.
const MUCH_TO_LOSE: usize = 20;

/// Two tabs, each named after its chosen variant.
pub fn game_switch<A: 'static>(
    chosen: GameKind,
    action: impl Fn(GameKind) -> A,
    cx: &Context,
) -> Node<A> {
    let games = cx.settings().tabs(chosen).map(|game| (game, cx.words(game).game_name()));
    choice(cx.text().game, &games, chosen, action).class("games")
}

/// Everyone who plays `game`: the levels, the kept players and `chosen`, and the ladder.
pub fn opponents(game: GameKind, chosen: Option<Opponent>, cx: &Context) -> Vec<Opponent> {
    let mut built = Vec::from_iter(cx.built_players(game).into_iter().map(Opponent::from));
    built.extend(chosen.filter(|it| matches!(it, Opponent::Built(_)) && !built.contains(it)));
    let all = Level::ALL
        .into_iter()
        .map(Opponent::from)
        .chain(built)
        .chain(Step::all().map(Opponent::from));
    all.filter(|opponent| opponent.plays(game)).collect()
}

/// A drop-down list of all [`opponents`].
pub fn opponent_menu<A: 'static>(
    label: impl Display,
    game: GameKind,
    chosen: Option<Opponent>,
    action: impl Fn(Opponent) -> A,
    cx: &Context,
) -> Node<A> {
    let each = |it: Opponent| option(cx.words(game).level(it), Some(it) == chosen, action(it));
    el("select").label(label).children(opponents(game, chosen, cx).into_iter().map(each))
}

/// The button in the header that leads to opening a game.
pub fn open_game_tool<A>(cx: &Context) -> Node<A> {
    let text = cx.text();
    short_tool(icons::FOLDER, text.open, text.open_game, ShellAction::Go(Route::Place(Place::Open)))
        .for_screen()
}

/// The button that leads to entering a game from a score sheet.
pub fn enter_game_button<A>(start: Position, cx: &Context) -> Node<A> {
    let enter = ShellAction::Go(Route::To(places::entry(start)));
    icon_button(icons::SHEET, cx.text().enter_game, enter).for_screen()
}

/// The button that ends a screen which has nothing more to do.
pub fn done_button<A>(cx: &Context) -> Node<A> {
    button(cx.text().done, ShellAction::Go(Route::Back)).class("primary").for_screen()
}

pub fn thinking_time(cx: &Context) -> Node<Setting> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let times = THINK_MS.map(|millis| {
        let seconds =
            if millis < 1000 { format!("0.{}", millis / 10) } else { (millis / 1000).to_string() };
        let label = say!(text.seconds, count = words.decimal(seconds));
        segment(label, millis == cx.settings().think_ms, Setting::ThinkMs(millis))
    });
    field(segments(text.thinking_time).children(times))
}

pub fn backup_advice(cx: &Context) -> Option<Node<ShellAction>> {
    let (text, count) = (cx.text(), cx.storage().games_without_backup());
    let advice = if count >= MUCH_TO_LOSE {
        say!(text.backup_advice, count = count)
    } else if cx.storage().is_advice_due() {
        storage_advice(cx).to_owned()
    } else {
        return None;
    };
    let save = button(text.save_backup, ShellAction::SaveBackup);
    Some(el("div.notice").child(el("p").child(advice)).child(save))
}

/// What to say where the browser has not promised to keep the storage.
pub fn storage_advice(cx: &Context) -> &'static str {
    if can_install(cx) { cx.text().storage_at_risk_install } else { cx.text().storage_at_risk }
}

/// Only the hosted site installs, and only from a secure address. The single file does not.
pub fn can_install(cx: &Context) -> bool {
    let page = cx.page().split('?').next().unwrap_or_default();
    let host = page.strip_prefix("http://").and_then(|rest| rest.split([':', '/']).next());
    let is_secure = page.starts_with("https://") || matches!(host, Some("localhost" | "127.0.0.1"));
    is_secure && (page.ends_with('/') || page.ends_with("/index.html"))
}

pub fn import_progress<A>(cx: &Context) -> Option<Node<A>> {
    let (_, count, total) = cx.transfers().collection_import()?;
    Some(progress(say!(cx.text().importing, count = count, total = total), count, total))
}
