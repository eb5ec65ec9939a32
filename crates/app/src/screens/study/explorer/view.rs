//! The board with a figure on each move, the table of moves, and the games.

use super::rows::{Column, MoveRow};
use super::state::{ExplorerAction, ExplorerScreen};
use crate::components::{
    CollectionSearch, CollectionSearchAction, RepertoireSheet, RepertoireSheetAction,
};
use crate::screen::{Activity, Context, Layout};
use crossflip_core::{Game as _, GameKind};
use crossflip_ui::widgets::{labelled_tool, note, stepper, table_row};
use crossflip_ui::{BoardExtras, Mark, Node, el, icons, lists, players};

pub fn layout(explorer: &ExplorerScreen, cx: &Context) -> Layout<ExplorerAction> {
    let (text, words, collection_search) =
        (cx.text(), cx.words(GameKind::Othello), &explorer.collection_search);
    let (line, rows) = (&explorer.line, explorer.rows());
    let extras = BoardExtras {
        last: line.moves()[..explorer.cursor].last().and_then(|mv| mv.square()),
        playable: explorer.position_to_play().legal_squares(),
        marks: if explorer.is_current() { marks(explorer, &rows, cx) } else { Vec::new() },
        ..BoardExtras::default()
    };
    let bar = players::of_sides(words, &line.position(explorer.cursor));
    let activity = match collection_search.activity() {
        Activity::Waiting => Activity::thinking_if(explorer.book.is_waiting()),
        _ => Activity::Thinking,
    };
    Layout {
        title: Some(text.explorer),
        tools: vec![
            RepertoireSheet::opener(
                labelled_tool(icons::STAR, text.repertoire, RepertoireSheetAction::Ask),
                &explorer.line_so_far(),
                cx,
            )
            .map(ExplorerAction::Mark),
            labelled_tool(icons::GAUGE, text.analyse, ExplorerAction::Analyse),
        ],
        board: Some([bar, cx.board_view(&extras)]),
        panel: vec![
            stepper(text, explorer.cursor, line.moves().len(), ExplorerAction::Seek)
                .class("sources")
                .child(collection_search.sources(text.source, cx).map(ExplorerAction::Search))
                .child(
                    collection_search
                        .tool(cx)
                        .map(ExplorerAction::Search)
                        .enabled(explorer.has_games() && collection_search.found().is_some()),
                ),
            findings(explorer, &rows, cx),
        ],
        activity,
    }
}

fn marks(explorer: &ExplorerScreen, rows: &[MoveRow], cx: &Context) -> Vec<Mark> {
    let words = cx.words(GameKind::Othello);
    let column = if explorer.has_games() { explorer.column } else { Column::Book };
    let moves = explorer.collection_search.found().into_iter().flat_map(|found| &found.moves);
    let games = moves.map(|played| played.games).sum();
    let mut marks = Vec::new();
    for row in rows {
        let Some(figure) = row.brief(column, games, words) else { continue };
        let label = el("span").class_if(column == Column::Book, "book").child(figure);
        marks.extend(row.squares.map(|square| Mark {
            square,
            node: el("span.score").child(label.clone()),
            meaning: row.in_words(words),
        }));
    }
    marks
}

fn findings(explorer: &ExplorerScreen, rows: &[MoveRow], cx: &Context) -> Node<ExplorerAction> {
    let (text, words, collection_search) =
        (cx.text(), cx.words(GameKind::Othello), &explorer.collection_search);
    let Some(found) = collection_search.found() else {
        return el("div.scroll")
            .child(collection_search.placeholder(cx).map(ExplorerAction::Search))
            .child(table(explorer, rows, cx));
    };
    let opening = words.opening(&explorer.line, explorer.cursor, cx.language());
    let summary = explorer.has_games().then(|| collection_search.summary(found, cx));
    let caption = Vec::from_iter(summary.into_iter().chain(opening)).join(" · ");
    let caption = cx.refusal(&explorer.position_to_play()).unwrap_or(caption);
    let is_beyond_book = !explorer.has_games() && !explorer.book.is_waiting();
    let table = table(explorer, rows, cx);
    let games = found
        .listing
        .rows
        .iter()
        .map(|game| CollectionSearch::row(game, cx).map(ExplorerAction::Search));
    el("div.scroll")
        .child(collection_search.warning(cx).map(|it| it.map(ExplorerAction::Search)))
        .child(note(caption).class("caption"))
        .child(table.or_else(|| is_beyond_book.then(|| note(text.beyond_book))))
        .child(found.collections.is_empty().then(|| note(text.wthor_note)))
        .child((found.listing.matches > 0).then(|| el("ul.listing").children(games)))
        .child(lists::paging(words, &found.listing, collection_search.search.page, |page| {
            ExplorerAction::Search(CollectionSearchAction::Page(page))
        }))
}

fn table(
    explorer: &ExplorerScreen,
    rows: &[MoveRow],
    cx: &Context,
) -> Option<Node<ExplorerAction>> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let all = [
        (Column::Games, text.column_games),
        (Column::Score, text.column_score),
        (Column::Book, text.column_book),
    ];
    let columns = if explorer.has_games() { &all[..] } else { &all[2..] };
    let heading = |&(column, name): &(Column, &'static str)| {
        let switch = el("button")
            .attr("aria-pressed", column == explorer.column)
            .attr("title", text.show_on_board)
            .child(name)
            .on(ExplorerAction::Show(column));
        el("th").attr("scope", "col").child(if columns.len() > 1 { switch } else { name.into() })
    };
    let line = |row: &MoveRow| {
        let play = el("button").child(row.square.to_string()).on(ExplorerAction::Play(row.square));
        table_row(play, columns.iter().map(|it| row.cell(it.0, words).unwrap_or_default()))
    };
    let head = el("tr").child(el("th").attr("scope", "col").child(text.column_move));
    (!rows.is_empty()).then(|| {
        el("table.numbers.explored")
            .child(el("thead").child(head.children(columns.iter().map(heading))))
            .child(el("tbody").children(rows.iter().map(line)))
    })
}
