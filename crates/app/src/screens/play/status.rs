//! The sentence under the board: whose turn it is, what just happened, or who won.

use super::players::called;
use super::result::result;
use super::result_card::best_possible_result;
use super::turn::Turn;
use crate::screen::Context;
use crossflip_core::{Game as _, Move, Position, Side};
use crossflip_engine::Opponent;
use crossflip_library::{AutoMode, Help, Seat, Table};
use crossflip_links::has_just_passed;
use crossflip_text::say;
use crossflip_ui::widgets::Status;
use crossflip_ui::words::Words;

pub fn status(turn: &Turn, cx: &Context) -> Status {
    let table = cx.table();
    match table.ending() {
        Some(ending) => result(ending, cx),
        None => Status { headline: headline(turn, cx), detail: detail(turn, cx) },
    }
}

fn headline(turn: &Turn, cx: &Context) -> String {
    let (text, table) = (cx.text(), cx.table());
    let mover = table.position().turn();
    let (side, is_yours) = (called(mover, cx), table.lone_human() == Some(mover));
    match table.auto {
        _ if table.awaits_opening => text.choosing_opening.to_owned(),
        _ if turn.is_stuck(cx) => text.computer_stuck.to_owned(),
        AutoMode::Running => text.auto_running.to_owned(),
        AutoMode::Paused => text.auto_paused.to_owned(),
        _ if table.can_pass() && is_yours => text.you_must_pass.to_owned(),
        _ if table.can_pass() => say!(text.side_must_pass, side = side),
        _ if is_yours && table.is_humans_turn() => text.your_turn.to_owned(),
        _ if table.mover().level().is_some() && turn.is_automatic() => text.thinking.to_owned(),
        _ => say!(text.side_to_move, side = side),
    }
}

fn detail(turn: &Turn, cx: &Context) -> String {
    let (text, table) = (cx.text(), cx.table());
    let (position, words) = (table.position(), cx.words(table.kind()));
    if table.awaits_opening {
        String::new()
    } else if let Some(refusal) = cx.refusal(&position) {
        refusal
    } else if table.is_looking_back() {
        text.looking_back.to_owned()
    } else if table.has_news_for_friend() {
        text.send_to_friend.to_owned()
    } else if let Some(mv) = turn.hint(cx) {
        words.hint(&position, mv)
    } else if table.is_pass_due() {
        if turn.is_automatic() { text.passing_for_you } else { text.must_pass_detail }.to_owned()
    } else if table.last_move() == Some(Move::Pass) {
        say!(text.side_passed, side = words.side(position.turn().other()))
    } else if table.is_by_link() && has_just_passed(table.lineup.side, &table.line) {
        text.you_were_passed.to_owned()
    } else if is_replaying(cx) {
        text.already_decided.to_owned()
    } else if let Some(depth) = turn.depth {
        say!(text.looking_ahead, count = depth)
    } else if table.cursor == 0 {
        [who_starts(table, words)]
            .into_iter()
            .chain(expectation(cx))
            .collect::<Vec<_>>()
            .join(text.sentence_separator)
    } else {
        let opening = |plies| words.opening(&table.line, plies, cx.language());
        let earlier = opening(table.cursor.saturating_sub(2));
        let new_opening = opening(table.cursor).filter(|name| earlier.as_ref() != Some(name));
        // The computer may have started before there was time to read this. A variant's goal is
        // easy to forget, so that stays.
        let hope = expectation(cx)
            .filter(|_| table.cursor == 1 || words.game_phrases().reminder.is_some());
        let answer = last_move_by_opponent(cx).filter(|_| !table.is_auto()).map(|(before, mv)| {
            let name = last_level_to_move(before.turn(), cx)
                .map_or_else(|| called(before.turn(), cx), |it| words.level(it));
            words.move_in_play(&name, &before, mv)
        });
        Vec::from_iter(answer.into_iter().chain(new_opening).chain(hope)).join("\n")
    }
}

/// What a person should know as the game begins.
fn expectation(cx: &Context) -> Option<String> {
    let reminder = cx.words(cx.table().kind()).game_phrases().reminder;
    reminder.or(best_possible_result(cx)).map(str::to_owned)
}

/// Whether a person has gone back in a game that they resigned or lost on time.
fn is_replaying(cx: &Context) -> bool {
    let table = cx.table();
    table.early_ending.is_some() && table.is_humans_turn()
}

/// The last move on the board, with the position before it, unless a person at this screen made it
/// or it was given, as in a link.
pub fn last_move_by_opponent(cx: &Context) -> Option<(Position, Move)> {
    let table = cx.table();
    // Auto's moves count as given too, but the person has seen them played.
    let seating = cx.game(table.game).and_then(|game| game.facts().seating());
    let seating = seating
        .filter(|it| !table.is_auto() && matches!(it.first_help, None | Some(Help::GivenStart)));
    let given = seating.map_or(0, |seating| seating.given).max(table.opening_plies);
    let mv = table.last_move().filter(|_| table.cursor > given)?;
    let before = table.line.position(table.cursor - 1);
    (table.seats()[before.turn().index()] != Seat::Human).then_some((before, mv))
}

/// The level may change during a game, which remembers only who made its latest move.
fn last_level_to_move(side: Side, cx: &Context) -> Option<Opponent> {
    let (table, game) = (cx.table(), cx.game(cx.table().game)?);
    let is_latest = table.cursor == table.line.moves().len() && game.is_under_way();
    game.facts().seating().filter(|_| is_latest)?.seats[side.index()].level()
}

pub fn who_starts(table: &Table, words: Words) -> String {
    let (text, starter) = (words.text, table.line.start().turn());
    let phrase = match table.lone_human() {
        Some(human) if human == starter => text.you_start,
        Some(_) if table.is_by_link() => text.side_starts,

        Some(_) => text.computer_starts,
        None => text.side_starts,
    };
    say!(phrase, side = words.side(starter))
}
