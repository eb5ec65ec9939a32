//! Who plays: the bar above the board, the levels, and the sheet with every choice.

use super::actions::PlayAction;
use super::terms;
use super::timekeeper::{Timekeeper, timing};
use crate::components::controls;
use crate::screen::{Context, ForScreen, Sheet, ShellAction};
use crossflip_core::{Game as _, GameKind, Move, Side, Square};
use crossflip_engine::{Level, Opponent, Step};
use crossflip_library::{Seat, Starter, Table, shown_name};
use crossflip_text::say;
use crossflip_ui::widgets::{button, choice, field, note, option, segment, segments, switch};
use crossflip_ui::{Mood, Node, el, icons, players, portrait};

/// The name of the person who plays a side at the table, if they have given one.
fn name_of(side: Side, cx: &Context) -> Option<String> {
    let table = cx.table();
    let game = cx.game(table.game)?;
    let mut names = game.facts().seating()?.names;
    if table.has_new_names && game.is_under_way() {
        names = cx.settings().names_for(table.lineup, names);
    }
    shown_name(table.seats()[side.index()], &names[side.index()])
}

/// A person's name, or else their side's.
pub fn called(side: Side, cx: &Context) -> String {
    name_of(side, cx).unwrap_or(cx.words(cx.table().kind()).side(side).to_owned())
}

pub fn bar(is_thinking: bool, timekeeper: &Timekeeper, cx: &Context) -> Node<PlayAction> {
    let table = cx.table();
    let (words, position) = (cx.words(table.kind()), cx.board().shown);
    // The end of a game is replayed without a clock, and its result stands.
    let is_timed = cx
        .game(table.game)
        .is_some_and(|game| game.is_under_way() || table.is_over() && table.line == *game.main());
    let shows_clocks = is_timed && !table.is_auto() && timing(cx).is_some();
    let has_menus = table.is_auto() && !table.is_over();
    players::bar(words, &position, |side| {
        let (seat, name) = (table.seats()[side.index()], name_of(side, cx));
        let who = match timekeeper.face(side, cx).filter(|_| shows_clocks) {
            _ if has_menus => players::who(level_menu(side, cx), ""),
            // A phone has no room for a clock beside a name.
            Some(clock) => {
                players::who(players::name_of_seat(words, table.seats(), side, name), clock)
            }
            None => players::who_sits(words, table.seats(), side, name),
        };
        let is_thinking = is_thinking && position.turn() == side;
        let dots = el("span.dots").attr("role", "img").label(cx.text().thinking);
        let dots = dots.children([el("i"), el("i"), el("i")]);
        let face = seat.level().map(|level| portrait(level, mood(side, is_thinking, table)));
        el("span.seat")
            .class_if(has_menus, "with-menu")
            .child(face)
            .child(who.child(is_thinking.then_some(dots)))
    })
}

/// How the computer that plays `side` feels about the position on the board.
fn mood(side: Side, is_thinking: bool, table: &Table) -> Mood {
    let is_corner = |square: Square| {
        [square.column(), square.row()].iter().all(|&it| it == 0 || it == table.kind().size() - 1)
    };
    let corner_taker = table
        .last_move()
        .and_then(Move::square)
        .filter(|&square| table.kind().rules().flips_discs && is_corner(square))
        .map(|_| table.position().turn().other());
    match (table.result(), corner_taker) {
        (Some(None), _) => Mood::Calm,
        (Some(Some(winner)), _) if winner == side => Mood::Happy,
        (Some(Some(_)), _) => Mood::Sad,
        (None, Some(taker)) if taker == side => Mood::Happy,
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

fn opponent_segment(seat: Seat, cx: &Context) -> Node<PlayAction> {
    let table = cx.table();
    let name = cx.words(table.kind()).opponent(seat);
    segment(name, table.next.opponent == seat, PlayAction::Opponent(seat))
}

/// Easy, Medium and Hard, and a way to everyone else that names them once they are chosen.
pub fn levels(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let usual = [Level::Easy, Level::Medium, Level::Hard].map(Seat::of);
    let is_other = !usual.contains(&table.next.opponent);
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
    let usual = usual.map(|seat| opponent_segment(seat, cx));
    segments(text.opponent).class("levels").children(usual).child(more)
}

/// Until a step is chosen, it shows its own name.
fn ladder_menu(fair: Option<Step>, cx: &Context) -> Node<PlayAction> {
    let (text, chosen) = (cx.text(), cx.table().next.opponent);
    let is_on_ladder = matches!(chosen, Seat::Computer(Opponent::Step(_)));
    let name = el("option").attr("disabled", "").attr_if(!is_on_ladder, "selected", "");
    let steps = Step::all().map(|step| {
        let name = cx.words(GameKind::Othello).level(step);
        let name = if Some(step) == fair {
            say!(text.with_score, label = name, score = text.fair_for_you)
        } else {
            name
        };
        option(name, chosen == Seat::of(step), PlayAction::Opponent(Seat::of(step)))
    });
    el("select").label(text.ladder).child(name.child(text.choose_step)).children(steps)
}

/// Only once there is a built player.
fn built_menu(cx: &Context) -> Option<Node<PlayAction>> {
    let (text, table) = (cx.text(), cx.table());
    let (chosen, is_built) =
        (table.next.opponent.level(), |it: &Opponent| matches!(it, Opponent::Built(_)));
    let built = controls::opponents(table.kind(), chosen, cx).into_iter().filter(is_built);
    let each = |it| {
        option(
            cx.words(table.kind()).level(it),
            Some(it) == chosen,
            PlayAction::Opponent(Seat::Computer(it)),
        )
    };
    let options = Vec::from_iter(built.map(each));
    let name = el("option").attr("disabled", "").attr_if(
        !chosen.as_ref().is_some_and(is_built),
        "selected",
        "",
    );
    (!options.is_empty()).then(|| {
        el("select").label(text.your_players).child(name.child(text.your_players)).children(options)
    })
}

/// Who starts in tic-tac-toe, going by the board unless that changes from game to game.
pub fn starter_shown(cx: &Context) -> Starter {
    let Table { line, lineup, .. } = cx.table();
    match cx.settings().starter {
        rule @ (Starter::Alternate | Starter::Random) => rule,
        _ if line.start().turn() == lineup.own_side() => Starter::You,
        _ => Starter::Opponent,
    }
}

pub fn sheet(fair: Option<Step>, cx: &Context) -> Sheet<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let (kind, next) = (table.kind(), table.next);
    let seats =
        Level::of(kind).iter().map(|&level| Seat::of(level)).chain([Seat::Human, Seat::Remote]);
    let opponents = segments(text.opponent)
        .class("thirds")
        .children(seats.map(|seat| opponent_segment(seat, cx)));
    let ladder = kind.rules().tools.ladder.then(|| ladder_menu(fair, cx));
    let about = cx.words(kind).about(next.opponent);
    let sides = Side::BOTH.map(|side| (side, cx.words(kind).side(side)));
    let is_alone = next.opponent != Seat::Human;
    let (first, second) = if is_alone {
        (text.you, if next.is_against_computer() { text.computer } else { text.friend })
    } else {
        (sides[0].1, sides[1].1)
    };
    let starters = [
        (Starter::Alternate, text.take_turns),
        (Starter::You, first),
        (Starter::Opponent, second),
        (Starter::Random, text.at_random),
    ];
    let start = if table.chosen_opening.is_some() {
        Some(switch(text.from_chosen_opening, true, |_| PlayAction::LeaveOpening))
    } else if kind.rules().tools.openings {
        let is_on = cx.settings().balanced_start;
        let is_possible = table.terms.handicap.is_none() && next.opponent != Seat::Remote;
        Some(
            switch(text.balanced_start, is_on && is_possible, PlayAction::BalancedStart)
                .enabled(is_possible),
        )
    } else {
        kind.rules().either_side_starts.then(|| {
            field(choice(text.who_starts, &starters, starter_shown(cx), PlayAction::Starter))
        })
    };
    let side = || field(choice(text.your_side, &sides, table.lineup.side, PlayAction::PlayAs));
    let content = vec![
        field(opponents)
            .child(ladder)
            .child(built_menu(cx))
            .child(
                el("div.about")
                    .child(next.opponent.level().map(|it| portrait(it, Mood::Calm)))
                    .child(note(about)),
            )
            .child(
                (next.opponent == Seat::Remote && cx.page().starts_with("file:"))
                    .then(|| note(text.local_link_note)),
            ),
        (next.opponent == Seat::of(Level::Max))
            .then(|| controls::thinking_time(cx).map(ShellAction::Set).for_screen())
            .into(),
        terms::names(cx).into(),
        is_alone.then(side).into(),
        terms::view(cx),
        start.into(),
        button(text.done, PlayAction::CloseSheet).class("primary"),
    ];
    Sheet { title: text.players, content, close: PlayAction::CloseSheet }
}
