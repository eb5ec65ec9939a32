//! The choice of games, how far their review has come, and what it has found.

use super::actions::InsightsAction;
use super::findings;
use super::state::InsightsScreen;
use crate::screen::{Activity, Context, Layout};
use crate::session::review_all;
use crossflip_coach::ENOUGH_GAMES;
use crossflip_library::InsightsReport;
use crossflip_text::say;
use crossflip_ui::widgets::{button, menu, note, option, progress};
use crossflip_ui::{Node, el};

pub fn layout(insights: &InsightsScreen, cx: &Context) -> Layout<InsightsAction> {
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
    let activity = match (&insights.found, insights.live_query.is_waiting()) {
        (None, true) => {
            panel.push(el("progress").label(text.reading));
            Activity::Loading
        }
        (None, false) => {
            panel.push(el("p.problem").child(text.library_failed));
            Activity::Waiting
        }
        (Some(found), is_waiting) => {
            let is_reviewing = review_all::source(cx.storage()) == Some(insights.source())
                && !cx.are_workers_broken();
            panel.push(reviewing(found, is_reviewing, cx));
            panel.extend(content(insights, found, cx));
            Activity::thinking_if(is_waiting || is_reviewing)
        }
    };

    Layout {
        title: Some(text.insights),
        panel: vec![el("div.scroll.topics").children(panel)],
        activity,
        ..Layout::default()
    }
}

fn reviewing(found: &InsightsReport, is_reviewing: bool, cx: &Context) -> Node<InsightsAction> {
    let (text, count, total) = (cx.text(), found.reviewed, found.games);
    let switch = match is_reviewing {
        true => button(text.stop, InsightsAction::ReviewAll(false)),
        false => button(text.review_all, InsightsAction::ReviewAll(true))
            .class_if(found.insights.is_empty() && count < total, "primary")
            .enabled(count < total),
    };
    let label = say!(text.games_reviewed, count = count, total = total);
    progress(label, count, total.max(1)).key(1).class("steady").child(switch)
}

fn content(
    insights: &InsightsScreen,
    found: &InsightsReport,
    cx: &Context,
) -> Vec<Node<InsightsAction>> {
    let text = cx.text();
    if !found.insights.is_empty() {
        return findings::sections(&found.insights, cx);
    }
    let mut content = vec![
        el("h2").child(text.too_few),
        el("p").child(say!(text.too_few_detail, count = ENOUGH_GAMES)),
    ];
    content.extend(match insights.collection {
        _ if found.games >= ENOUGH_GAMES => vec![note(text.reviewing_note)],
        Some(_) => vec![note(text.own_games_note), choose_names(cx)],
        None => ways_to_more_games(found, cx),
    });
    content
}

fn choose_names(cx: &Context) -> Node<InsightsAction> {
    button(cx.text().choose_names, InsightsAction::AskForNames).attr("aria-haspopup", "dialog")
}

/// For My games. If an opened game does not count, it says why.
fn ways_to_more_games(found: &InsightsReport, cx: &Context) -> Vec<Node<InsightsAction>> {
    let (text, mut content) = (cx.text(), Vec::new());
    if found.unclaimed > 0 {
        content.push(el("p").child(say!(text.unclaimed_games, count = found.unclaimed)));
        content.push(choose_names(cx).class("primary"));
    }
    let buttons = el("div.row.even")
        .child(button(text.play_a_game, InsightsAction::Play))
        .child(button(cx.text().open_game, InsightsAction::OpenGames));
    content.extend([note(text.which_games_count), buttons]);
    content
}
