//! The board, the status, the levels and the actions.

use super::actions::PlayAction;
use super::result_card::ResultCard;
use super::state::{PlayScreen, can_return_to_game};
use super::status::{last_move_by_opponent, status};
use super::{auto_view, players};
use crate::components::controls;
use crate::screen::{Activity, Context, ForScreen, Layout, Place, Route, ShellAction};
use crossflip_core::{Game as _, Move, Squares};

use crossflip_ui::icons::{self, Icon};
use crossflip_ui::widgets::{Status, button, button_for, icon_button, note, status_box, tile};

use crossflip_ui::{BoardExtras, Mark, Node, Seek, WarningKind, el, legend, move_list};

pub fn layout(play: &PlayScreen, cx: &Context) -> Layout<PlayAction> {
    let table = cx.table();
    let hint = play.turn.hint(cx).and_then(Move::square);
    let extras = play.blunder_check.extras(cx).unwrap_or_else(|| BoardExtras {
        last: table.last_move().and_then(Move::square),
        flipped: flipped_by_opponent(cx),
        playable: if table.is_humans_turn() {
            table.position().legal_squares()
        } else {
            Squares(0)
        },
        marks: hint
            .map(|square| Mark::advice(square, icons::HINT, cx.text().hint))
            .into_iter()
            .chain(play.thoughts.marks(cx))
            .chain(play.commentator.marks(cx))
            .collect(),
        ..BoardExtras::default()
    });
    let is_running = table.is_running() && !play.is_choosing_what_to_watch;
    let is_thinking = play.turn.is_thinking(cx) || play.blunder_check.is_checking() || is_running;
    let controls = match play.blunder_check.choices(cx) {
        Some(choices) => choices,
        None if table.is_auto() => auto_view::controls(cx),
        None => players::levels(cx),
    };
    let card = ResultCard::of(play, cx);
    let win =
        card.as_ref().and_then(|card| card.win.as_ref()).filter(|_| play.celebrated.is_some());
    let board =
        cx.board_view(&extras).class_if(card.is_some(), "ended").child(win.map(|win| win.view(cx)));
    let status = card.map_or_else(|| status_view(play, cx), |card| card.view(play, cx));
    let extras = table.is_auto().then(|| auto_view::big_screen_extras(&play.leads, cx));
    Layout {
        title: None,
        tools: vec![controls::game_switch(table.kind(), PlayAction::SwitchGame, cx)],
        board: Some([players::bar(is_thinking, play, cx), board]),
        panel: vec![status, extras.into(), controls, actions(play, cx), moves(cx)],
        activity: if table.is_over() && !is_thinking {
            Activity::Over
        } else {
            Activity::thinking_if(is_thinking)
        },
    }
}

/// A person who has made the last move at this screen has seen what it flipped.
fn flipped_by_opponent(cx: &Context) -> Squares {
    match last_move_by_opponent(cx) {
        Some((before, Move::Place(square))) => before.flips(square),
        _ => Squares(0),
    }
}

/// The status while the game goes on.
fn status_view(play: &PlayScreen, cx: &Context) -> Node<PlayAction> {
    if let Some(status) = play.blunder_check.status(cx) {
        let marks = play.blunder_check.extras(cx).map(|extras| extras.marks);
        return status_box(status, None)
            .class("careful")
            .child(marks.map(|it| legend(&it, cx.table().kind())));
    }
    let notice = cx.notices().passing.as_ref();
    if let Some(comment) = play.commentator.status() {
        return status_box(comment, None)
            .class("comment")
            .child(legend(&play.commentator.marks(cx), cx.table().kind()));
    }
    let usual = status(&play.turn, cx);
    let status = Status {
        headline: play.leads.forecast(cx).unwrap_or(usual.headline),
        detail: notice
            .map(|it| it.text.clone())
            .or_else(|| play.thoughts.legend(cx))
            .unwrap_or(usual.detail),
    };
    let next_step = next_step(play, cx);
    let graph = play.leads.graph(cx).filter(|_| next_step.is_none());
    status_box(status, None)
        .class_if(cx.table().is_pass_due(), "urgent")
        .child(graph.map(|graph| graph.class("small")))
        .child(next_step)
}

fn next_step(play: &PlayScreen, cx: &Context) -> Option<Node<PlayAction>> {
    let (text, table) = (cx.text(), cx.table());
    let own = cx.tables().own(cx.settings().game);
    let has_game_waiting = cx.tables().link().is_some() && !own.is_blank() && !own.is_finished();
    if table.has_news_for_friend() {
        Some(button(text.send_link, PlayAction::SendLink).class("primary").key(1))
    } else if table.is_looking_back() {
        Some(button(text.resume, PlayAction::Seek(Seek::Last)).class("primary").key(2))
    } else if table.is_pass_due() {
        Some(icon_button(icons::PASS, text.pass, PlayAction::Pass).class("primary").key(3))
    } else if play.turn.is_stuck(cx) && !cx.notices().warns_of(WarningKind::Workers) {
        Some(button(text.try_again, ShellAction::RetryWorkers).class("primary").key(4).for_screen())
    } else if let Some((label, action)) =
        cx.notices().passing.as_ref().and_then(|it| it.offer.clone())
    {
        Some(button_for(label, action).key(5))
    } else {
        has_game_waiting.then(|| button(text.back_to_my_game, PlayAction::EndVisit).key(6))
    }
}

fn named_tile(name: &str, icon: Icon, label: &'static str, action: PlayAction) -> Node<PlayAction> {
    tile(icon, label, action).attr("data-action", name)
}

fn actions(play: &PlayScreen, cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let pass =
        named_tile("pass", icons::PASS, text.pass, PlayAction::Pass).enabled(table.can_pass());
    let can_undo = table.undo_target().is_some()
        || can_return_to_game(cx)
        || play.can_withdraw_resignation(cx);
    let auto = named_tile("auto", icons::AUTO, text.auto, PlayAction::ToggleAuto);
    el("div.actions")
        .child(
            table.kind().rules().has_passes.then(|| pass.class_if(table.is_pass_due(), "urgent")),
        )
        .child(named_tile("undo", icons::UNDO, text.undo, PlayAction::Undo).enabled(can_undo))
        .child(
            named_tile("redo", icons::REDO, text.redo, PlayAction::Redo)
                .enabled(!table.is_at_end()),
        )
        .child(
            named_tile("hint", icons::HINT, text.hint, PlayAction::Hint).enabled(table.can_hint()),
        )
        .child(auto.attr("aria-pressed", table.is_auto()).enabled(!table.is_by_link()))
        .child(named_tile("reset", icons::RESET, text.reset, PlayAction::Reset))
}

/// Only a wide screen has room for it.
fn moves(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let (words, current) = (cx.words(table.kind()), table.cursor.checked_sub(1));
    let list = if table.line.moves().is_empty() {
        note(text.no_moves_yet).class("blank")
    } else {
        move_list(words, &table.line, current, |ply, entry| {
            entry.on(PlayAction::Seek(Seek::To(ply + 1)))
        })
    };
    let opening = words.opening(&table.line, table.cursor, cx.language());
    let study =
        icon_button(icons::GAUGE, text.menu_study, ShellAction::Go(Route::Place(Place::Study)))
            .for_screen();
    el("section.aside")
        .label(text.moves)
        .child(el("div.row").child(note(opening)).child(study))
        .child(el("div.scroll").child(list))
}
