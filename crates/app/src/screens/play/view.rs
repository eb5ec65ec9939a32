//! The board, the status, the levels and the actions.

use super::actions::PlayAction;
use super::players;
use super::state::{PlayScreen, can_return_to_game};
use super::status::{last_move_by_opponent, status};
use crate::components::controls;
use crate::screen::{Activity, Context, ForScreen, Layout, Place, Route, ShellAction};
use crossflip_core::{Game as _, Move, Squares};
use crossflip_library::AutoSpeed;
use crossflip_text::say;
use crossflip_ui::icons::{self, Icon};
use crossflip_ui::widgets::{
    button, button_for, choice, icon_button, note, status_box, tile, tool,
};
use crossflip_ui::words::discs_for;
use crossflip_ui::{BoardExtras, Mark, Node, Seek, WarningKind, el, move_list};

pub fn layout(play: &PlayScreen, cx: &Context) -> Layout<PlayAction> {
    let table = cx.table();
    let hint = play.turn.hint().and_then(Move::square);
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
            .chain(play.commentary.marks(cx))
            .collect(),
    });
    let is_running = table.is_running() && !play.commentary.is_choosing;
    let is_thinking = play.turn.is_thinking(cx) || play.blunder_check.is_checking() || is_running;
    let controls = match play.blunder_check.choices(cx) {
        Some(choices) => choices,
        None if table.is_auto() => auto_controls(cx),
        None => players::levels(cx),
    };
    Layout {
        title: None,
        tools: vec![controls::game_switch(table.kind(), PlayAction::SwitchGame, cx)],
        board: Some([players::bar(is_thinking, &play.timekeeper, cx), cx.board_view(&extras)]),
        panel: vec![status_view(play, cx), controls, actions(cx), moves(cx)],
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

fn status_view(play: &PlayScreen, cx: &Context) -> Node<PlayAction> {
    if let Some(status) = play.blunder_check.status(cx) {
        return status_box(status, None);
    }
    let (text, table, turn) = (cx.text(), cx.table(), &play.turn);
    let mut status = status(turn, cx);
    let rated = PlayScreen::step_played(cx).zip(play.learning_query.learning.as_ref());
    let outcome = table.result();
    if let Some((rating, discs)) =
        play.rating(cx).zip(table.position().discs()).filter(|_| table.out_of_time.is_none())
    {
        // Beside two buttons, a phone has no room for the usual details as well.
        let discs = discs_for(discs, outcome.flatten());
        status.detail = format!("{discs} · {}", say!(text.rating_is, rating = rating));
    }
    let fairer =
        rated.and_then(|(step, learning)| Some(learning.fair_step()).filter(|&fair| fair != step));
    let picture = outcome.map(|winner| match (winner, table.lone_human()) {
        (None, _) => icons::draw_picture(),
        (Some(winner), Some(human)) if winner != human => el("span.badge.loss").child(icons::FLAG),
        (Some(_), _) => icons::win_badge(),
    });
    if outcome.is_none() {
        play.commentary.comment(&mut status, cx);
    }
    let notice = cx.notices().passing.as_ref();
    if let Some(notice) = notice {
        status.detail.clone_from(&notice.text);
    }
    let own = cx.tables().own(cx.settings().game);
    let has_game_waiting = cx.tables().link().is_some() && !own.is_blank() && !own.is_finished();
    let is_sent_off = outcome.is_some() && table.is_result_shared && table.has_news_for_friend();
    let next_step = if let Some(step) = fairer {
        let name = cx.words(table.kind()).level(step);
        let label = say!(text.play_against, level = name);
        Some(button(label, PlayAction::Challenge(step.into())).class("primary").key(7))
    } else if table.has_news_for_friend() && !is_sent_off {
        Some(button(text.send_link, PlayAction::SendLink).class("primary sending").key(8))
    } else if outcome.is_some() {
        Some(button(text.play_again, PlayAction::Reset).class("primary").key(1))
    } else if table.is_looking_back() {
        Some(button(text.resume, PlayAction::Seek(Seek::Last)).class("primary").key(2))
    } else if table.is_pass_due() {
        Some(icon_button(icons::PASS, text.pass, PlayAction::Pass).class("primary").key(3))
    } else if turn.is_stuck(cx) && !cx.notices().warns_of(WarningKind::Workers) {
        Some(button(text.try_again, ShellAction::RetryWorkers).class("primary").key(4).for_screen())
    } else if let Some((label, action)) = notice.and_then(|notice| notice.offer.clone()) {
        Some(button_for(label, action).key(5))
    } else {
        has_game_waiting.then(|| button(text.back_to_my_game, PlayAction::EndVisit).key(6))
    };
    let coach = outcome.filter(|_| !table.line.moves().is_empty()).map(|_| match is_sent_off {
        // The share sheet may have been closed without sending.
        true => tile(icons::SHARE, text.send_link, PlayAction::SendLink),
        false => tile(icons::BOOK, text.coach, PlayAction::Coach),
    });
    status_box(status, picture)
        .class_if(table.is_pass_due(), "urgent")
        .child(play.commentary.graph(cx).filter(|_| outcome.is_none() && next_step.is_none()))
        .child(coach)
        .child(next_step)
}

fn auto_controls(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let (icon, label) =
        if table.is_running() { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.start) };
    let speeds = [
        (AutoSpeed::Slow, text.slow),
        (AutoSpeed::Normal, text.normal),
        (AutoSpeed::Fast, text.fast),
    ];
    el("div.row.auto")
        .key(1)
        .child(tool(icon, label, PlayAction::TogglePause))
        .child(tool(icons::LAST, text.one_move, PlayAction::Step).enabled(!table.is_over()))
        .child(choice(text.speed, &speeds, cx.settings().speed, PlayAction::Speed))
        .child(
            tool(icons::SLIDERS, text.watching, PlayAction::OpenWatching)
                .attr("aria-haspopup", "dialog"),
        )
}

fn named_tile(name: &str, icon: Icon, label: &'static str, action: PlayAction) -> Node<PlayAction> {
    tile(icon, label, action).attr("data-action", name)
}

fn actions(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let pass =
        named_tile("pass", icons::PASS, text.pass, PlayAction::Pass).enabled(table.can_pass());
    let can_undo = table.undo_target().is_some() || can_return_to_game(cx);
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
