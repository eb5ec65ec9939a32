//! The choice of players, the running score, and the games.

use super::state::{SeriesAction, SeriesScreen, names, record, seats, series};
use crate::components::controls;
use crate::screen::{Activity, Context, Layout};
use crossflip_core::{Game as _, Position, Side};
use crossflip_library::{AutoSpeed, Listing, page_of};
use crossflip_text::say;
use crossflip_ui::widgets::{
    Status, button, choice, field, labelled_tool, note, option, progress, status_box,
};
use crossflip_ui::{BoardExtras, Mood, Node, el, icons, lists, players, portrait};
use crossflip_workers::SeriesSetup;

const LENGTHS: [usize; 8] = [2, 10, 20, 50, 100, 200, 500, 1_000];

pub fn layout(screen: &SeriesScreen, cx: &Context) -> Layout<SeriesAction> {
    let (text, series) = (cx.text(), series(cx));
    let words = cx.words(series.setup.game);
    let line = screen.shown.as_ref().map(|it| &it.1);
    let seats = seats(screen.shown.as_ref().map_or(0, |it| it.0), cx);
    let position = &cx.board().shown;
    let bar = players::bar(words, position, |side| {
        let player = seats[side.index()];
        el("span.seat")
            .child(portrait(player, mood(side, position)))
            .child(players::who(words.level(player), words.side(side)))
    });
    let last = line.and_then(|line| line.moves().last()?.square());
    let has_begun = series.has_begun() || screen.is_running;
    let again = labelled_tool(icons::RESET, text.new_series, SeriesAction::Again)
        .enabled(has_begun && !screen.is_running);
    Layout {
        title: Some(text.series),
        tools: vec![again],
        board: Some([bar, cx.board_view(&BoardExtras { last, ..BoardExtras::default() })]),
        panel: if has_begun { running(screen, cx) } else { setting_up(screen, cx) },
        activity: if screen.is_running { Activity::Thinking } else { Activity::Waiting },
    }
}

fn mood(side: Side, position: &Position) -> Mood {
    match position.outcome().and_then(|outcome| outcome.winner) {
        Some(winner) if winner == side => Mood::Happy,
        Some(_) => Mood::Sad,
        None => Mood::Calm,
    }
}

fn speeds(screen: &SeriesScreen, cx: &Context) -> Node<SeriesAction> {
    let text = cx.text();
    let speeds = [
        (Some(AutoSpeed::Slow), text.slow),
        (Some(AutoSpeed::Normal), text.normal),
        (Some(AutoSpeed::Fast), text.fast),
        (None, text.full_speed),
    ];
    choice(text.speed, &speeds, screen.speed, SeriesAction::Watch)
}

fn setting_up(screen: &SeriesScreen, cx: &Context) -> Vec<Node<SeriesAction>> {
    let (text, SeriesSetup { game, players, games, .. }) = (cx.text(), series(cx).setup);
    let player = |seat: usize| {
        let label = [text.player, text.opponent][seat];
        field(controls::opponent_menu(
            label,
            game,
            Some(players[seat]),
            |player| SeriesAction::Player(seat, player),
            cx,
        ))
    };
    let lengths = LENGTHS.into_iter().chain(Some(games).filter(|games| !LENGTHS.contains(games)));
    let each = |count: usize| {
        option(say!(text.games_count, count = count), count == games, SeriesAction::Games(count))
    };
    let start = el("div.row.even.models")
        .child(el("select").label(text.column_games).children(lengths.map(each)))
        .child(button(text.start, SeriesAction::Run(true)).class("primary"));
    let choices = el("div.row.even.models").child(player(0)).child(player(1));
    vec![
        el("div.scroll")
            .key(1)
            .child(choices)
            .child(speeds(screen, cx))
            .child(start)
            .child(note(text.series_note)),
    ]
}

pub fn status(cx: &Context) -> Status {
    let (text, series) = (cx.text(), series(cx));
    let (words, tally) = (cx.words(series.setup.game), series.tally());
    let [name, other] = series.setup.players.map(|player| words.level(player));
    let Some((score, [low, high])) = tally.score() else {
        return Status {
            headline: format!("{name} – {other}"),
            detail: text.no_pair_yet.to_owned(),
        };
    };
    let ([won, drawn, lost], percent) = (tally.results(), |share: f64| {
        say!(text.percent, count = words.mean_loss(100.0 * share as f32))
    });
    Status {
        headline: say!(text.series_score, name = name, score = percent(score), other = other),
        detail: say!(
            text.series_detail,
            won = won,
            drawn = drawn,
            lost = lost,
            low = percent(low),
            high = percent(high)
        ),
    }
}

fn running(screen: &SeriesScreen, cx: &Context) -> Vec<Node<SeriesAction>> {
    let (text, series) = (cx.text(), series(cx));
    let (words, finished, total) =
        (cx.words(series.setup.game), series.finished(), series.setup.games);
    let (icon, label) =
        if screen.is_running { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.resume) };
    let controls = el("div.row.auto")
        .child(labelled_tool(icon, label, SeriesAction::Run(!screen.is_running)))
        .child(speeds(screen, cx));
    let listing =
        Listing { total, matches: finished.len(), rows: page_of(&finished, screen.page).to_vec() };
    let row = |&number: &usize| {
        let entry = record(number, cx).map(|game| {
            // The colours change with every game, so they say little.
            let ending = match &names(number, cx) {
                [first, second] if first == second => words.ending(&game),
                [first, second] => words.ending_of(&game, [first, second]),
            };
            lists::entry_with_ending(words, &game, None, ending).on(SeriesAction::Open(number))
        });
        el("li").key(number as u32 + 1).child(entry)
    };
    let count = say!(text.games_matching, count = finished.len(), total = total);
    let games = el("div.scroll")
        .key(2)
        .child(progress(count, finished.len(), total))
        .child(el("ul.listing").children(listing.rows.iter().map(row)))
        .child(lists::paging(words, &listing, screen.page, SeriesAction::Page));
    vec![status_box(status(cx), None), (finished.len() < total).then_some(controls).into(), games]
}
