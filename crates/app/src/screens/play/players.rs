//! Who plays: the bar above the board, and the levels.

use super::actions::PlayAction;
use super::state::PlayScreen;
use super::timekeeper::timing;
use crate::components::controls;
use crate::screen::Context;
use crossflip_core::{Game as _, Move, Side};
use crossflip_engine::{Level, PlayerName};
use crossflip_library::{Game, Seat, Table, shown_name};
use crossflip_text::say;
use crossflip_ui::widgets::{segment, segments};
use crossflip_ui::{Mood, Node, el, icons, players, portrait, running_score};

/// The names that people have given for the game on the table, by side.
pub fn names(cx: &Context) -> [PlayerName; 2] {
    let (table, game) = (cx.table(), cx.game(cx.table().game));
    let names = game.and_then(|game| game.facts().seating()).map(|it| it.names).unwrap_or_default();
    let is_renamed = table.has_new_names && game.is_some_and(Game::is_under_way);
    if is_renamed { cx.settings().names_for(table.lineup, names) } else { names }
}

fn name_of(side: Side, cx: &Context) -> Option<String> {
    shown_name(cx.table().seats()[side.index()], &names(cx)[side.index()])
}

/// A person's name, or else their side's.
pub fn called(side: Side, cx: &Context) -> String {
    name_of(side, cx).unwrap_or(cx.words(cx.table().kind()).side(side).to_owned())
}

/// The same, but a computer is called by its name, unless it is playing against itself.
pub fn called_or_level(side: Side, cx: &Context) -> String {
    let seats = cx.table().seats();
    let level = seats[side.index()].level().filter(|_| seats[0] != seats[1]);
    level.map_or_else(|| called(side, cx), |it| cx.words(cx.table().kind()).level(it))
}

pub fn bar(is_thinking: bool, play: &PlayScreen, cx: &Context) -> Node<PlayAction> {
    let table = cx.table();
    let (words, position) = (cx.words(table.kind()), cx.board().shown);
    // The end of a game is replayed without a clock, and its result stands.
    let is_timed = cx
        .game(table.game)
        .is_some_and(|game| game.is_under_way() || table.is_over() && table.line == *game.main());
    let shows_clocks = is_timed && !table.is_auto() && timing(cx).is_some();
    let has_menus = table.is_auto() && !table.is_over();
    let profile = |side| cx.profile().filter(|_| table.lone_human() == Some(side));
    let names = Side::BOTH.map(|side| match profile(side) {
        Some(profile) => profile.name.to_string(),
        None => players::name_of_seat(words, table.seats(), side, name_of(side, cx)),
    });
    let bar = players::bar(words, &position, |side| {
        let (seat, name) = (table.seats()[side.index()], names[side.index()].clone());
        let who = match play.timekeeper.face(side, cx).filter(|_| shows_clocks) {
            _ if has_menus => players::who(level_menu(side, cx), ""),
            // A phone has no room for a clock beside a name.
            Some(clock) => players::who(name, clock),
            None if profile(side).is_some() => players::who(name, words.side(side)),
            None => players::who_sits(words, table.seats(), side, name_of(side, cx)),
        };
        let is_thinking = is_thinking && position.turn() == side;
        let dots = el("span.dots").attr("role", "img").label(cx.text().thinking);
        let dots = dots.children([el("i"), el("i"), el("i")]);
        let face = seat.level().or(profile(side).map(|profile| profile.portrait.into()));
        el("span.seat")
            .class_if(has_menus, "with-menu")
            .class_if(profile(side).is_some(), "with-profile")
            .child(face.map(|face| portrait(face, mood(side, is_thinking, table))))
            .child(who.child(is_thinking.then_some(dots)))
    });
    let side = table.lone_human().unwrap_or(Side::First);
    let score = play.scoreboard.score(cx).map(|score| running_score(score, side, names, cx.text()));
    // The score keeps its room while it is being read.
    bar.class("scored")
        .class_if(table.is_auto(), "show")
        .child(score.unwrap_or(el("div.running-score")))
}

/// How the player of `side` feels about the position on the board.
fn mood(side: Side, is_thinking: bool, table: &Table) -> Mood {
    let (game, next) = (table.kind(), table.position().turn());
    let corner_gainer = table
        .last_move()
        .and_then(Move::square)
        .filter(|&square| game.stable_corners().contains(square))
        .map(|_| if game.rules().fewest_discs_win { next } else { next.other() });
    match (table.result(), corner_gainer) {
        (Some(None), _) => Mood::Calm,
        (Some(Some(winner)), _) if winner == side => Mood::Happy,
        (Some(Some(_)), _) => Mood::Sad,
        (None, Some(gainer)) if gainer == side => Mood::Happy,
        (None, Some(_)) => Mood::Worried,
        (None, None) if is_thinking => Mood::Thinking,
        (None, None) => Mood::Calm,
    }
}

fn level_menu(side: Side, cx: &Context) -> Node<PlayAction> {
    let table = cx.table();
    let label = say!(cx.text().level_for, side = cx.words(table.kind()).side(side));
    let (chosen, choose) =
        (Some(table.auto_levels[side.index()]), |level| PlayAction::AutoLevel(side, level));
    controls::opponent_menu(label, table.kind(), chosen, choose, cx)
        .key(1 + table.kind().index() as u32)
}

/// Easy, Medium and Hard, and a way to everyone else that names them once they are chosen.
pub fn levels(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let usual = [Level::Easy, Level::Medium, Level::Hard];
    let is_other = !usual.map(Seat::of).contains(&table.next.opponent);
    let more = el("button")
        .attr("aria-haspopup", "dialog")
        .class_if(is_other, "chosen")
        .child(el("span").child(if is_other {
            cx.words(table.kind()).opponent(table.next.opponent)
        } else {
            text.more.to_owned()
        }))
        .child(icons::DOWN)
        .on(PlayAction::OpenPlayers);
    let usual = usual.map(|level| {
        let seat = Seat::of(level);
        segment(
            portrait(level.into(), Mood::Calm),
            table.next.opponent == seat,
            PlayAction::Opponent(seat),
        )
        .child(cx.words(table.kind()).level(level))
    });
    segments(text.opponent).class("levels").children(usual).child(more)
}
