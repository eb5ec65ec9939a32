//! The two tabs, the controls of the search, and the sheet that shares it.

use super::actions::LabAction;
use super::narration::{code_line, search_step};
use super::state::LabScreen;
use super::{builder, drawing, examples, game_position, inspector};
use crate::screen::{Activity, Context, Layout, Sheet};
use crossflip_engine::{MoveOrder, Parameter};
use crossflip_text::say;
use crossflip_ui::tree_drawing::empty_tree;
use crossflip_ui::widgets::{
    choice, code_box, field, icon_button, labelled_tool, note, segment, segments, short_tool,
    stepper, switch,
};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, Viewport, el, icons, players, pseudocode, visit_chart};
use crossflip_workers::TraceTree;

pub fn layout(lab: &LabScreen, cx: &Context) -> Layout<LabAction> {
    let (text, words) = (cx.text(), cx.words(lab.game()));
    let tabs = [(true, text.search_tree), (false, text.player)];
    let is_waiting = lab.shows_tree && !matches!(lab.search, Some((_, Some(_))));
    let (board, panel) = match (lab.shows_tree, lab.tree()) {
        (false, _) => (
            [players::of_sides(words, &lab.line.end()), builder::heat_map(lab, cx)],
            builder::panel(lab, cx),
        ),
        (true, Some(tree)) => {
            ([tree_bar(lab, words), drawing::view(lab, tree, words)], tree_panel(lab, cx))
        }
        (true, None) => ([tree_bar(lab, words), empty_tree(words)], tree_panel(lab, cx)),
    };
    Layout {
        title: Some(text.how_it_thinks),
        tools: vec![choice(text.how_it_thinks, &tabs, lab.shows_tree, LabAction::ShowTree)],
        board: Some(board),
        panel,
        activity: Activity::thinking_if(is_waiting),
    }
}

/// The examples, the size of the search, and zooming. It has the players' place.
fn tree_bar(lab: &LabScreen, words: Words) -> Node<LabAction> {
    let text = words.text;
    let about = lab.tree().map(|TraceTree { trace, .. }| {
        let is_folded = trace.levels < lab.config.depth();
        let folded = is_folded
            .then(|| say!(text.tree_is_folded, count = trace.levels, total = lab.config.depth()));
        players::who(say!(text.positions_count, count = words.count(trace.visited)), folded)
    });
    let is_zoomed = lab.viewport != Viewport::WHOLE;
    let zoom = |icon, label, is_closer| labelled_tool(icon, label, LabAction::Zoom(is_closer));
    let whole =
        short_tool(icons::TREE, text.whole_tree_short, text.whole_tree, LabAction::ZoomTo(0));
    el("div.players.titled.tree-bar")
        .key(1)
        .child(examples::buttons(lab, text))
        .child(about.unwrap_or(el("span.who")))
        .child(zoom(icons::ZOOM_OUT, text.zoom_out, false).enabled(is_zoomed))
        .child(zoom(icons::ZOOM_IN, text.zoom_in, true).enabled(lab.tree().is_some()))
        .child(whole.enabled(is_zoomed))
}

pub fn search_settings(lab: &LabScreen, words: Words) -> [Node<LabAction>; 3] {
    let (text, config) = (words.text, &lab.config);
    let depth = |depth: i16| {
        segment(depth.to_string(), depth == config.get(Parameter::Depth), LabAction::Depth(depth))
    };
    let orders = [
        (MoveOrder::Good, text.order_good),
        (MoveOrder::Board, text.order_board),
        (MoveOrder::Bad, text.order_bad),
    ];
    [
        switch(text.pruning, config.pruning, LabAction::Pruning),
        field(segments(text.moves_ahead).children(Parameter::Depth.range(lab.game()).map(depth))),
        field(choice(text.move_order, &orders, config.order, LabAction::Order)),
    ]
}

/// The narration or a question, and then the position that is looked at. A question hides that,
/// since its alpha and beta would give the answer away.
fn commentary(lab: &LabScreen, words: Words) -> [Node<LabAction>; 2] {
    let Some(tree) = lab.tree() else {
        let is_too_large = matches!(lab.search, Some((_, Some(None))));
        let words = if is_too_large { words.text.search_too_large } else { words.text.one_moment };
        return [el("div.commentary.narration").child(words), Node::default()];
    };
    if let Some(question) = lab.question(words) {
        return [question.view(lab.stop()), Node::default()];
    }
    let narration = search_step(tree, lab.stop(), words);
    let place =
        note(say!(words.text.step_of_total, count = lab.stop(), total = tree.trace.last_stop()));
    let narration = match &lab.quiz {
        Some(quiz) => quiz.view(narration, lab.next_question(words).is_some(), words),
        None => el("div.commentary.narration").child(el("p").child(narration)).child(place),
    };
    [narration, inspector::view(tree, lab.focus(tree), lab.stop(), words)]
}

fn tree_panel(lab: &LabScreen, cx: &Context) -> Vec<Node<LabAction>> {
    let (text, words) = (cx.text(), cx.words(lab.game()));
    let (stop, last) = lab.tree().map_or((0, 0), |tree| (lab.stop(), tree.trace.last_stop()));
    let (icon, label) =
        if lab.is_playing { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.start) };
    let mut steps = stepper(text, stop, last, LabAction::Seek);
    steps.children.insert(
        2,
        labelled_tool(icon, label, LabAction::Play(!lab.is_playing))
            .class("primary")
            .enabled(last > 0)
            .erase(),
    );
    let has_cut = lab.tree().is_some_and(|tree| tree.trace.next_cut(stop).is_some());
    let next_cut =
        short_tool(icons::SCISSORS, text.next_cut_short, text.next_cut, LabAction::NextCut);
    let steps = steps.class("search-steps").child(next_cut.enabled(has_cut));
    let [narration, inspector] = commentary(lab, words);
    let visit_counts = lab.visit_counts.as_ref().filter(|(job, _)| *job == lab.counting_job());
    let leaves = words.game_phrases().about_leaves;
    let line = lab.tree().map(|tree| code_line(tree, stop));
    let [pruning, depth, order] = search_settings(lab, words);
    let quick_wins = (!lab.game().rules().counts_discs)
        .then(|| switch(text.prefer_quicker_wins, lab.prefers_quick_wins, LabAction::QuickWins));
    let settings = el("div.search-settings")
        .child(pruning)
        .child(quick_wins)
        .child(switch(text.guess_next, lab.quiz.is_some(), LabAction::Quiz).class("guessing"))
        .child(depth)
        .child(order);
    let more = el("div.search-details")
        .child(settings)
        .child(game_position::offer(lab.game(), cx))
        .child(inspector)
        .children([text.tree_note, leaves, text.alpha_beta_note, text.bounds_note].map(note))
        .child(
            icon_button(icons::SHARE, text.share, LabAction::Share).attr("aria-haspopup", "dialog"),
        )
        .child(visit_counts.map(|(_, visit_counts)| visit_chart(visit_counts, words)));
    let details = el("div.scroll.search-panel")
        .child(narration)
        .child(pseudocode(line, lab.config.pruning, text))
        .child(more);
    vec![steps, details]
}

pub fn sharing(lab: &LabScreen, link: &str, cx: &Context) -> Sheet<LabAction> {
    let text = cx.text();
    let copyable = |label, value: &str, copy| {
        field(code_box(label, value).attr("readonly", "").attr("rows", 3)).child(icon_button(
            icons::COPY,
            copy,
            LabAction::Copy(value.to_owned()),
        ))
    };
    let content = vec![
        copyable(text.link, link, text.copy_link),
        cx.page().starts_with("file:").then(|| note(text.local_link_note)).into(),
        copyable(text.player_as_text, &lab.config.to_string(), text.copy_text),
        note(text.player_text_note),
    ];
    Sheet { title: text.share, content, close: LabAction::CloseSheet }
}
