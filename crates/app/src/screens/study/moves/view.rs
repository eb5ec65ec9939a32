//! The board, and the panel with the moves and the tools.

use super::actions::StudyAction;
use super::notes::NoteAction;
use super::sheets::SheetAction;
use super::state::StudyScreen;
use super::variations;
use crate::components::{RepertoireSheet, RepertoireSheetAction, controls};
use crate::screen::{Context, ForScreen, Layout, Place, Route, ShellAction, places};
use crate::screens::study::details_sheet::DetailsSheet;
use crate::screens::study::overlays;
use crossflip_core::{Game as _, Side, Squares};
use crossflip_text::say;
use crossflip_ui::widgets::{button, labelled_tool, note, short_tool, stepper, tile};
use crossflip_ui::words::excerpt;
use crossflip_ui::{BoardExtras, Node, el, icons};

pub fn layout(study: &StudyScreen, cx: &Context) -> Layout<StudyAction> {
    let (text, game, line) = (cx.text(), study.game_line.game(cx), &study.game_line.line);
    let (words, position, node) = (cx.words(game.kind()), study.position_to_play(), study.node(cx));
    let shown = &line.moves()[..study.cursor];
    let so_far = study.line_so_far();
    let stable = study.shows_stable_discs.then(|| overlays::stable_discs(&so_far));
    let stable = stable.filter(|_| position.rules().flips_discs);
    let star = RepertoireSheet::opener(
        labelled_tool(icons::STAR, text.repertoire, RepertoireSheetAction::Ask),
        &so_far,
        cx,
    )
    .map(StudyAction::Mark);
    let steps = stepper(text, study.cursor, line.moves().len(), StudyAction::Seek)
        .child(position.rules().tools.openings.then_some(star))
        .child(
            short_tool(icons::PROMOTE, text.promote_short, text.promote, StudyAction::Promote)
                .enabled(!game.is_on_main_line(node) && game.can_promote(line)),
        )
        .child(
            short_tool(icons::TRASH, text.delete, text.delete_moves, StudyAction::Delete)
                .enabled(game.can_delete(node)),
        );
    let is_blank = !game.has_moves() && game.tree().note(node).text.is_empty();
    let has_score_sheets = position.rules().counts_discs;
    // A handicap is entered by setting it up first.
    let start = if study.cursor == 0 { position } else { position.kind().start() };
    let enter = ShellAction::Go(Route::To(places::entry(start)));
    let enter = short_tool(icons::SHEET, text.enter_short, text.enter_game, enter).for_screen();
    let moves = el("div.scroll")
        .class_if(study.notes.is_open, "yielding")
        .child(words.variant_name().map(note))
        .child(if is_blank {
            el("div.blank-study")
                .child(note(text.study_blank))
                .child(has_score_sheets.then(|| controls::enter_game_button(start, cx)))
        } else {
            variations::view(game, shown, words)
        })
        .child(way_home(study, cx));
    Layout {
        title: Some(text.menu_study),
        tools: vec![
            controls::open_game_tool(cx),
            has_score_sheets.then_some(enter).into(),
            short_tool(icons::DIAGRAM, text.set_up_short, text.set_up, StudyAction::SetUp),
            labelled_tool(icons::SHARE, text.share, StudyAction::Sheet(SheetAction::Share))
                .attr("aria-haspopup", "dialog"),
        ],
        board: Some(board(study, stable, cx)),
        panel: vec![
            steps,
            if study.analysis.is_on {
                study.analysis.view(&position, urgent(study, cx), cx)
            } else {
                caption(study, stable, cx)
            },
            moves,
            note_box(study, cx).or_else(|| view_options(study, cx)).into(),
            tools(study, cx),
        ],
        ..Layout::default()
    }
}

fn board(study: &StudyScreen, stable: Option<Squares>, cx: &Context) -> [Node<StudyAction>; 2] {
    let (line, position) = (study.line_so_far(), study.position_to_play());
    let mut marks = study.analysis.marks(&position, cx);
    marks.extend(overlays::stable_marks(stable.unwrap_or(Squares(0)), cx.words(position.kind())));
    if study.shows_move_numbers {
        marks.extend(overlays::move_numbers(&line));
    }
    let extras = BoardExtras {
        last: line.moves().last().and_then(|mv| mv.square()),
        playable: position.legal_squares(),
        marks,
        ..BoardExtras::default()
    };
    let [bar, board] = study.game_line.board(&line.end(), &extras, cx);
    let board = [bar, board.class_if(study.shows_move_numbers, "numbered")];
    DetailsSheet::add_opener(board, StudyAction::Sheet(SheetAction::OpenDetails), cx)
}

/// One line: how the game ended and where it was played, or what there is to say about the position.
fn caption(study: &StudyScreen, stable: Option<Squares>, cx: &Context) -> Node<StudyAction> {
    let game = study.game_line.game(cx);
    let words = cx.words(game.kind());
    let mut parts = Vec::from_iter(stable.map(|discs| {
        let [black, white] = Side::BOTH.map(|side| (discs & study.position().pieces(side)).size());
        say!(cx.text().stable_counts, black = black, white = white)
    }));
    if study.is_in_variation(cx) {
        parts.push(cx.text().variation.to_owned());
        parts.extend(words.outcome(&study.position()));
    } else if game.has_result() {
        let (result, discs) = words.ending(game);
        parts.extend([result].into_iter().chain(discs));
    }
    let details = game.facts().details();
    // Every game played here has a date, which alone says little.
    if game.facts().seating().is_none() || details.event.is_some() {
        parts.extend(details.occasion().map(excerpt));
    }
    parts.extend(words.opening(&study.game_line.line, study.cursor, cx.language()));
    note(urgent(study, cx).unwrap_or(parts.join(" · ")))
        .class("caption")
        .class_if(study.notes.is_open, "yielding")
}

/// Why a tap was refused, or that a pass is due.
fn urgent(study: &StudyScreen, cx: &Context) -> Option<String> {
    let position = study.position();
    let side = cx.words(position.kind()).side(position.turn());
    let pass = position.must_pass().then(|| say!(cx.text().side_must_pass, side = side));
    cx.refusal(&study.position_to_play()).or(pass)
}

/// A link's moves are shown over a game under way, which must stay easy to find.
fn way_home(study: &StudyScreen, cx: &Context) -> Option<Node<StudyAction>> {
    let table = cx.table();
    let is_anonymous = study.game_line.game(cx).is_anonymous();
    let is_waiting = !table.is_blank() && !table.is_finished() && table.game != study.game_line.id;
    (is_anonymous && is_waiting).then(|| {
        button(cx.text().back_to_my_game, ShellAction::Go(Route::Place(Place::Play))).for_screen()
    })
}

fn note_box(study: &StudyScreen, cx: &Context) -> Option<Node<StudyAction>> {
    let about = match study.cursor.checked_sub(1) {
        Some(ply) => cx.words(study.position().kind()).numbered_move(&study.game_line.line, ply),
        None => cx.text().usual_start.to_owned(),
    };
    Some(study.notes.view(study.note_at(cx), about, cx)?.map(StudyAction::Note))
}

fn view_options(study: &StudyScreen, cx: &Context) -> Option<Node<StudyAction>> {
    let text = cx.text();
    let stable = tile(icons::LOCK, text.stable_discs, StudyAction::StableDiscs)
        .attr("aria-pressed", study.shows_stable_discs);
    let numbers = tile(icons::NUMBER, text.move_numbers, StudyAction::MoveNumbers)
        .attr("aria-pressed", study.shows_move_numbers);
    let row = el("div.view-options")
        .child(tile(icons::ROTATE, text.rotate, StudyAction::Rotate))
        .child(study.position().rules().flips_discs.then_some(stable))
        .child(numbers);
    study.shows_view_options.then_some(row)
}

fn tools(study: &StudyScreen, cx: &Context) -> Node<StudyAction> {
    let text = cx.text();
    let analyse = tile(icons::GAUGE, text.analyse, StudyAction::Analyse);
    let review = tile(icons::CHART, text.review, StudyAction::Review);
    let play_on = tile(icons::PLAY, text.play_on, StudyAction::PlayOn);
    let explore = tile(icons::COMPASS, text.explore, StudyAction::Explore);
    el("div.actions.fitted")
        .child(analyse.attr("aria-pressed", study.analysis.is_on))
        .child(review.enabled(!study.game_line.line.moves().is_empty()))
        .child(study.position().rules().tools.explorer.then_some(explore))
        .child(
            tile(icons::NOTE, text.note, StudyAction::Note(NoteAction::Toggle))
                .attr("aria-pressed", study.notes.is_open),
        )
        .child(
            tile(icons::EYE, text.board_options, StudyAction::ViewOptions)
                .attr("aria-pressed", study.shows_view_options),
        )
        .child(play_on.enabled(study.position().outcome().is_none()))
}
