//! The choice of games, how far their review has come, and what it has found.

use super::findings;
use super::screen::{Insights, InsightsAction};
use crate::library;
use crate::model::ENOUGH_GAMES;
use crate::screens::base::{Activity, Context, Layout};
use crate::ui::widgets::{button, menu, note, option, progress};
use crate::ui::{Node, el};
use crossflip_text::say;

pub fn layout(insights: &Insights, cx: &Context) -> Layout {
    let text = cx.text();
    let chosen =
        insights.collections.iter().position(|name| Some(name) == insights.collection.as_ref());
    let each = |(place, name): (usize, &String)| {
        option(name.clone(), Some(place) == chosen, InsightsAction::Choose(Some(place)))
    };
    let sources = menu(text.source, &[(None, text.my_games)], chosen, InsightsAction::Choose)
        .children(insights.collections.iter().enumerate().map(each));
    let names =
        button(text.your_names, InsightsAction::AskForNames).attr("aria-haspopup", "dialog");
    let mut panel = vec![el("div.row.even.models").child(sources).child(names)];
    let activity = match (&insights.found, insights.inquiry.is_waiting()) {
        (None, true) => {
            panel.push(el("progress").label(text.reading));
            Activity::Loading
        }
        (None, false) => {
            panel.push(el("p.problem").child(text.library_failed));
            Activity::Waiting
        }
        (Some(found), is_waiting) => {
            let is_reviewing =
                cx.session.reviewed_source() == Some(insights.source()) && !cx.are_workers_broken;
            panel.extend([reviewing(found, is_reviewing, cx), content(insights, found, cx)]);
            Activity::thinking_if(is_waiting || is_reviewing)
        }
    };
    let sheet = insights.names.as_ref().map(|names| names.sheet(cx));
    Layout { title: Some(text.insights), panel, activity, sheet, ..Layout::default() }
}

fn reviewing(found: &library::Insights, is_reviewing: bool, cx: &Context) -> Node {
    let (text, count, total) = (cx.text(), found.reviewed, found.games);
    let switch = match is_reviewing {
        true => button(text.stop, InsightsAction::ReviewAll(false)),
        false => button(text.review_all, InsightsAction::ReviewAll(true))
            .class_if(found.findings.is_empty() && count < total, "primary")
            .enabled(count < total),
    };
    let label = say!(text.games_reviewed, count = count, total = total);
    progress(label, count, total.max(1)).key(1).class("steady").child(switch.attr("data-once", ""))
}

fn content(insights: &Insights, found: &library::Insights, cx: &Context) -> Node {
    let (text, page) = (cx.text(), el("div.scroll.topics"));
    if !found.findings.is_empty() {
        return page.children(findings::sections(&found.findings, cx));
    }
    let why = say!(text.too_few_detail, count = ENOUGH_GAMES);
    let page = page.child(el("h2").child(text.too_few)).child(el("p").child(why));
    if found.games >= ENOUGH_GAMES {
        return page.child(note(text.reviewing_note));
    }
    let remedy = match insights.collection {
        Some(_) => {
            button(text.choose_names, InsightsAction::AskForNames).attr("aria-haspopup", "dialog")
        }
        None => button(text.open_game, InsightsAction::OpenGames),
    };
    page.child(note(text.own_games_note)).child(remedy)
}
