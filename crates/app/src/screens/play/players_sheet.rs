//! The sheet with every choice of opponent, side and start.

use super::actions::PlayAction;
use super::resigning::resign_button;
use super::terms;
use crate::components::controls;
use crate::screen::{Context, ForScreen, Sheet, ShellAction};
use crossflip_coach::LearningProgress;
use crossflip_core::{Game as _, Side};
use crossflip_engine::{Level, Opponent};
use crossflip_library::{Seat, Starter, Table};
use crossflip_ui::widgets::{button, choice, field, note, segment, switch};
use crossflip_ui::{Mood, Node, el, portrait, stars, variant_choice};

/// Selects the face of the chosen opponent.
pub const CHOSEN_FACE: &str = ".opponents [aria-pressed=true]";

/// Who starts in tic-tac-toe, going by the board unless that changes from game to game.
pub fn starter_shown(cx: &Context) -> Starter {
    let Table { line, lineup, .. } = cx.table();
    match cx.settings().starter {
        rule @ (Starter::Alternate | Starter::Random) => rule,
        _ if line.start().turn() == lineup.own_side() => Starter::You,
        _ => Starter::Opponent,
    }
}

/// The computer, a friend here, or a friend by link.
fn sorts(cx: &Context) -> Node<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let known = table.next.opponent.level().or(table.lineup.opponent.level());
    let computer = Seat::Computer(known.unwrap_or(Level::Easy.into()));
    let sorts =
        [(computer, text.computer), (Seat::Human, text.friend), (Seat::Remote, text.by_link)];
    field(choice(text.opponent, &sorts, table.next.opponent, PlayAction::Opponent))
}

/// A row of portraits to choose from, unless no one who plays this game belongs in it.
fn faces(
    label: &'static str,
    belongs: fn(&Opponent) -> bool,
    learning: Option<&LearningProgress>,
    cx: &Context,
) -> Option<Node<PlayAction>> {
    let (text, kind, chosen) = (cx.text(), cx.table().kind(), cx.table().next.opponent.level());
    let learning = learning.filter(|_| kind.rules().tools.ladder);
    let face = |opponent: Opponent| {
        let earned = learning.map(|it| it.stars(opponent)).filter(|it| it.has_win);
        let is_fair = learning.is_some_and(|it| opponent == it.fair_step().into());
        let action = PlayAction::Opponent(Seat::Computer(opponent));
        segment(portrait(opponent, Mood::Calm), chosen == Some(opponent), action)
            .class_if(is_fair, "fair")
            .attr_if(is_fair, "aria-description", text.fair_for_you)
            .child(el("span.label").child(cx.words(kind).level(opponent)))
            .child(earned.map(|earned| stars(earned, text)))
    };
    let all =
        Vec::from_iter(controls::opponents(kind, chosen, cx).into_iter().filter(belongs).map(face));
    (!all.is_empty()).then(|| el("div.faces").attr("role", "group").label(label).children(all))
}

fn computers(learning: Option<&LearningProgress>, cx: &Context) -> [Node<PlayAction>; 3] {
    let text = cx.text();
    let levels = faces(text.level, |it| matches!(it, Opponent::Level(_)), learning, cx);
    let animals = faces(text.animals, |it| matches!(it, Opponent::Step(_)), learning, cx);
    let built = faces(text.your_players, |it| matches!(it, Opponent::Built(_)), None, cx);
    [
        levels.into(),
        animals.map(|it| field(it.class("long"))).into(),
        built.map(|it| field(it.class("long"))).into(),
    ]
}

fn about(learning: Option<&LearningProgress>, cx: &Context) -> Node<PlayAction> {
    let (text, seat, words) = (cx.text(), cx.table().next.opponent, cx.words(cx.table().kind()));
    let is_fair = learning.is_some_and(|it| seat == Seat::of(it.fair_step()));
    let name = seat.level().map(|it| {
        el("p")
            .child(el("b").child(words.level(it) + " "))
            .child(is_fair.then(|| el("span.tag").child(text.fair_for_you)))
    });
    let is_local_link = seat == Seat::Remote && cx.page().starts_with("file:");
    let sentences = el("div")
        .child(name)
        .child(note(words.about(seat)))
        .child(is_local_link.then(|| note(text.local_link_note)));
    el("div.about").child(seat.level().map(|it| portrait(it, Mood::Happy))).child(sentences)
}

/// Which side moves first, or from which opening.
fn start(cx: &Context) -> Option<Node<PlayAction>> {
    let (text, table) = (cx.text(), cx.table());
    let (rules, opponent) = (table.kind().rules(), table.next.opponent);
    if table.chosen_opening.is_some() {
        return Some(switch(text.from_chosen_opening, true, |_| PlayAction::LeaveOpening));
    }
    if rules.tools.openings {
        let is_possible = table.terms.handicap.is_none() && opponent != Seat::Remote;
        let is_on = cx.settings().balanced_start && is_possible;
        return Some(
            switch(text.balanced_start, is_on, PlayAction::BalancedStart).enabled(is_possible),
        );
    }
    let [first, second] = match opponent {
        Seat::Human => Side::BOTH.map(|side| cx.words(table.kind()).side(side)),
        Seat::Computer(_) | Seat::Remote => [text.you, text.opponent],
    };
    let starters = [
        (Starter::Alternate, text.take_turns),
        (Starter::You, first),
        (Starter::Opponent, second),
        (Starter::Random, text.at_random),
    ];
    rules.either_side_starts.then(|| {
        field(
            choice(text.who_starts, &starters, starter_shown(cx), PlayAction::Starter)
                .class("pairs"),
        )
    })
}

pub fn sheet(learning: Option<&LearningProgress>, cx: &Context) -> Sheet<PlayAction> {
    let (text, table) = (cx.text(), cx.table());
    let opponent = table.next.opponent;
    let sides = Side::BOTH.map(|side| (side, cx.words(table.kind()).side(side)));
    let side = || field(choice(text.your_side, &sides, table.lineup.side, PlayAction::PlayAs));
    let thinking_time = || controls::thinking_time(cx).map(ShellAction::Set).for_screen();
    let who = el("div.opponents")
        .children(opponent.level().into_iter().flat_map(|_| computers(learning, cx)))
        .child(about(learning, cx));
    let footer = el("div.footer")
        .child(resign_button(PlayAction::Resign, cx))
        .child(button(text.done, PlayAction::CloseSheet).class("primary"));
    let choices = el("div.choices-list").children([
        variant_choice(cx.words(table.kind()), PlayAction::SwitchGame),
        sorts(cx),
        who,
        (opponent == Seat::of(Level::Max)).then(thinking_time).into(),
        terms::names(cx).into(),
        (opponent != Seat::Human).then(side).into(),
        terms::view(cx),
        start(cx).into(),
    ]);
    Sheet { title: text.players, content: vec![choices, footer], close: PlayAction::CloseSheet }
}
