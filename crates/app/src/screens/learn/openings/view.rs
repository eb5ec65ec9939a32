//! The board with the book's replies, the tree, and the sheet that begins a game.

use super::state::{OpeningsAction, OpeningsScreen};
use crate::components::{RepertoireSheet, RepertoireSheetAction, controls};
use crate::screen::{Activity, Context, Layout, Sheet};
use crossflip_coach::{OpeningBranch, Score};
use crossflip_core::{Game as _, GameKind, Side, Square, Squares};
use crossflip_library::{Lineup, Seat};
use crossflip_text::say;
use crossflip_ui::widgets::{button, choice, field, note, option, tile};
use crossflip_ui::words::opening_title;
use crossflip_ui::{BoardExtras, Mark, Node, el, icons, lists, miniature, players};

/// How many replies are named.
const USUAL: usize = 3;

pub fn layout(openings: &OpeningsScreen, cx: &Context) -> Layout<OpeningsAction> {
    let (text, words, line) = (cx.text(), cx.words(GameKind::Othello), openings.line());
    let value = |&(square, value): &(Square, i32)| Mark {
        square,
        node: el("span.score")
            .child(el("span.book").child(words.short_score(Score::Estimate(value)))),
        meaning: words.long_score(Score::Estimate(value), true),
    };
    let extras = BoardExtras {
        last: line.moves().last().and_then(|mv| mv.square()),
        marks: openings.book.moves(&line.end()).iter().map(value).collect(),
        playable: line.end().legal_squares(),
        ..BoardExtras::default()
    };
    let play = tile(icons::PLAY, text.menu_play, OpeningsAction::AskForPlayers);
    let actions = el("div.actions")
        .child(play.attr("aria-haspopup", "dialog"))
        .child(tile(icons::COMPASS, text.explore, OpeningsAction::Explore))
        .child(
            RepertoireSheet::opener(
                tile(icons::STAR, text.repertoire, RepertoireSheetAction::Ask),
                line,
                cx,
            )
            .map(OpeningsAction::Mark),
        )
        .child(tile(icons::TARGET, text.train, OpeningsAction::Train));
    let name = opening_title(openings.branches[openings.chosen].opening, cx.language());
    let turn = say!(text.side_to_move, side = words.side(line.end().turn()));
    let heading = el("div.players.titled")
        .key(1)
        .child(players::who(format!("{name} · {turn}"), replies(openings, cx)));
    let is_searching = !openings.search.trim().is_empty();
    let list = if is_searching { matches(openings, cx) } else { tree(openings, cx) };
    let is_waiting = openings.book.is_waiting() || openings.games_query.is_waiting();
    Layout {
        title: Some(text.openings),
        tools: vec![lists::search_input(text.search_openings, text.search_short, &openings.search)],
        board: Some([heading, cx.board_view(&extras)]),
        panel: vec![list, actions],
        activity: Activity::thinking_if(is_waiting),
    }
}

/// The most played in the largest collection, or else the book's best.
fn replies(openings: &OpeningsScreen, cx: &Context) -> Option<String> {
    let (text, words, position) = (cx.text(), cx.words(GameKind::Othello), openings.line().end());
    let found = openings.played.as_ref().filter(|(asked, _)| *asked == position);
    if found.is_none() && openings.games_query.is_waiting() {
        return None;
    }
    let played = found.map_or(&[][..], |(_, found)| &found.moves);
    let games = played.iter().map(|played| played.games).sum();
    let mut figures =
        Vec::from_iter(played.iter().map(|it| (it.square, words.share(it.games, games))));
    if figures.is_empty() {
        let valued = openings.book.moves(&position).iter();
        figures
            .extend(valued.map(|&(square, it)| (square, words.short_score(Score::Estimate(it)))));
    }
    let named = figures
        .iter()
        .take(USUAL)
        .map(|(square, it)| say!(text.with_score, label = square, score = it));
    let named = Vec::from_iter(named).join(text.list_separator);
    let label = if games > 0 { text.usual_replies } else { text.book_replies };
    (!named.is_empty()).then(|| say!(text.labelled, label = label, text = named))
}

fn matches(openings: &OpeningsScreen, cx: &Context) -> Node<OpeningsAction> {
    let found = openings.found();
    let rows = found.iter().map(|&place| {
        // Without the tree around it, an opening shows all its moves.
        let branch = &openings.branches[place];
        let row = row(branch, &[], openings, cx).on(OpeningsAction::Choose(place));
        el("li").key(place as u32 + 1).child(row.attr_if(
            place == openings.chosen,
            "aria-current",
            true,
        ))
    });
    el("div.scroll")
        .child(el("ul.listing").children(rows))
        .child(found.is_empty().then(|| note(cx.text().no_openings_found)))
}

/// It is open along the way to the chosen opening.
fn tree(openings: &OpeningsScreen, cx: &Context) -> Node<OpeningsAction> {
    let (branches, chosen) = (&openings.branches, openings.chosen);
    let is_open = |place: usize| place == chosen || branches[chosen].ancestors.contains(&place);
    let last_child = branches.iter().rposition(|branch| branch.ancestors.last() == Some(&chosen));
    let shown =
        branches.iter().enumerate().filter(|(_, it)| it.ancestors.iter().all(|&at| is_open(at)));
    let rows = shown.map(|(place, branch)| {
        let has_children =
            branches.get(place + 1).is_some_and(|next| next.ancestors.contains(&place));
        let row = row(branch, &branch.ancestors, openings, cx)
            .attr_if(place == chosen, "aria-current", true)
            .attr_if(has_children, "aria-expanded", is_open(place))
            .class_if(Some(place) == last_child, "last-child")
            .on(OpeningsAction::Choose(place));
        el("li").key(place as u32 + 1).attr("aria-level", branch.ancestors.len() + 1).child(row)
    });
    el("div.scroll").child(el("ul.listing").children(rows))
}

fn row(
    branch: &OpeningBranch,
    ancestors: &[usize],
    openings: &OpeningsScreen,
    cx: &Context,
) -> Node<OpeningsAction> {
    let (words, end) = (cx.words(GameKind::Othello), branch.line.end());
    let shared = ancestors.last().map_or(0, |&at| openings.branches[at].line.moves().len());
    let moves = format!(
        "{}{}",
        if shared > 0 { "… " } else { "" },
        words.moves(&branch.line.moves()[shared..])
    );
    let name = el("span.who")
        .child(el("span").child(opening_title(branch.opening, cx.language())))
        .child(el("span.note").child(moves));
    let value = openings.book.moves(&end).first().map(|&(_, value)| {
        let leader = if value < 0 { end.turn().other() } else { end.turn() };
        let lead = el("span").child(words.short_score(Score::Estimate(value.abs())) + " ");
        el("b").child(lead).child(el("span").child(words.side(leader)))
    });
    el("button.entry.branch")
        .attr("style", format!("--depth:{}", ancestors.len()))
        .child(icons::NEXT)
        .child(miniature(&end, Squares(0)))
        .child(name)
        .child(value)
}

pub fn players_sheet(lineup: Lineup, cx: &Context) -> Sheet<OpeningsAction> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let levels = controls::opponent_menu(
        text.opponent,
        words.game,
        lineup.opponent.level(),
        |level| OpeningsAction::Opponent(Seat::Computer(level)),
        cx,
    );
    let people = [Seat::Human, Seat::Remote].map(|seat| {
        option(words.opponent(seat), lineup.opponent == seat, OpeningsAction::Opponent(seat))
    });
    let sides = Side::BOTH.map(|side| (side, words.side(side)));
    let side = || field(choice(text.your_side, &sides, lineup.side, OpeningsAction::PlayAs));
    let content = vec![
        field(levels.children(people)),
        (lineup.opponent != Seat::Human).then(side).into(),
        button(text.start, OpeningsAction::Play).class("primary"),
    ];
    Sheet { title: text.play_on, content, close: OpeningsAction::CloseSheet }
}
