//! Controls that stand on several screens, and do the same on each.

use super::context::{Context, Route};
use crate::action::Intent;
use crate::host::Effect;
use crate::model::Address;
use crate::services::Trouble;
use crate::ui::widgets::{button, choice, field, option, progress, segment, segments};
use crate::ui::{Node, el};
use crossflip_core::GameKind;
use crossflip_engine::Opponent;
use crossflip_library::{GameId, NodeId, THINK_MS};
use crossflip_text::say;
use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// With this many games that no backup holds, one is suggested.
const MUCH_TO_LOSE: usize = 20;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Common {
    Back,
    ThinkMs(u32),
    SaveBackup,
    PickFiles,
    RetryWorkers,
    /// Takes a variation of a game by link as the game.
    GoOnWith(GameId, NodeId),
}

impl Common {
    pub fn carry_out(self, cx: &mut Context) {
        match self {
            Self::Back => cx.route(Route::Back),
            Self::ThinkMs(millis) => {
                cx.session.change_settings(|settings| settings.think_ms = millis)
            }
            Self::SaveBackup => cx.session.save_backup(),
            Self::GoOnWith(id, node) => {
                if let Some(line) = cx.session.game(id).map(|game| game.tree().line(node)) {
                    cx.session.playing().go_on_with(id, &line);
                }
                cx.notices.end_warning_of(Trouble::Link);
                cx.go(Address::default());
            }
            Self::PickFiles => cx.output(Effect::PickFiles),
            Self::RetryWorkers => cx.retry_workers(),
        }
    }
}

/// Its action is the [`GameKind`] itself.
pub fn game_switch(cx: &Context, chosen: GameKind) -> Node {
    let games = GameKind::BOTH.map(|game| (game, cx.words(game).game_name()));
    choice(cx.text().game, &games, chosen, |game| game).class("games")
}

/// A drop-down list of all [opponents](Context::opponents). `intent` is given a place in it.
pub fn opponent_menu<I: Intent>(
    label: impl Display,
    game: GameKind,
    chosen: Option<Opponent>,
    intent: impl Fn(usize) -> I,
    cx: &Context,
) -> Node {
    let each = |(place, it): (usize, Opponent)| {
        option(cx.words(game).level(it), Some(it) == chosen, intent(place))
    };
    el("select").label(label).children(cx.opponents(game, chosen).into_iter().enumerate().map(each))
}

pub fn thinking_time(cx: &Context) -> Node {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let times = THINK_MS.map(|millis| {
        let seconds =
            if millis < 1000 { format!("0.{}", millis / 10) } else { (millis / 1000).to_string() };
        let label = say!(text.seconds, count = words.decimal(seconds));
        segment(label, millis == cx.session.settings().think_ms, Common::ThinkMs(millis))
    });
    field(segments(text.thinking_time).children(times))
}

pub fn backup_advice(cx: &Context) -> Option<Node> {
    let (text, count) = (cx.text(), cx.session.games_without_backup());
    let advice = if count >= MUCH_TO_LOSE {
        say!(text.backup_advice, count = count)
    } else if cx.session.is_storage_advice_due() {
        storage_advice(cx).to_owned()
    } else {
        return None;
    };
    let save = button(text.save_backup, Common::SaveBackup);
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

pub fn keeping_progress(cx: &Context) -> Option<Node> {
    let (_, count, total) = cx.session.collection_import()?;
    Some(progress(say!(cx.text().keeping, count = count, total = total), count, total))
}
