//! What the trainer says, and the choice of whom it plays like.

use super::round::{Remark, RoundStage};
use super::state::{TrainerAction, TrainerScreen};
use crate::screen::{Activity, Context, Layout};
use crossflip_core::{Game as _, GameKind, Squares};
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, field, icon_button, note, status_box};
use crossflip_ui::{BoardExtras, Mark, Node, el, icons, players};

pub fn layout(trainer: &TrainerScreen, cx: &Context) -> Layout<TrainerAction> {
    let (text, words, round) = (cx.text(), cx.words(GameKind::Othello), &trainer.round);
    let (position, stage) = (round.line.end(), trainer.stage(cx));
    let extras = BoardExtras {
        last: round.line.moves().last().and_then(|mv| mv.square()),
        playable: if stage == Some(RoundStage::Asking) {
            position.legal_squares()
        } else {
            Squares(0)
        },
        marks: marks(trainer, cx),
        ..BoardExtras::default()
    };
    let name = |side| if side == round.side { text.you } else { words.side(side) };
    let bar = players::bar(words, &position, |side| players::who(name(side), ""));
    let badge = (stage == Some(RoundStage::Done) && !round.has_slipped).then(icons::win_badge);
    let opponent = el("div.row.even.models")
        .child(field(trainer.collection_search.sources(text.plays_like, cx)))
        .child(trainer.has_games().then(|| trainer.collection_search.player_field(cx)))
        .map(TrainerAction::Search);
    Layout {
        title: Some(text.trainer),
        board: Some([bar, cx.board_view(&extras)]),
        panel: vec![
            status_box(status(trainer, cx), badge).class("telling"),
            buttons(stage, cx),
            opponent,
            sample(trainer, cx).into(),
        ],
        activity: stage
            .map_or(Activity::Loading, |it| Activity::thinking_if(it == RoundStage::Answering)),
        ..Layout::default()
    }
}

/// How many games the other side goes by, so that a misspelt name shows.
fn sample(trainer: &TrainerScreen, cx: &Context) -> Option<Node<TrainerAction>> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let count = trainer.collection_search.found().filter(|_| trainer.has_games())?.selected;
    let (games, side) = (words.games_found(count, count), words.side(trainer.round.side.other()));
    Some(match count {
        _ if trainer.collection_search.search.filter.player.trim().is_empty() => note(games),
        0 => note(say!(text.no_games_as, side = side)).class("blunder"),
        _ => note(say!(text.games_as, games = games, side = side)),
    })
}

fn prepared(trainer: &TrainerScreen, cx: &Context) -> Squares {
    let moves = cx.repertoire().map(|it| trainer.round.distinct_moves(it));
    moves.into_iter().flatten().filter_map(|mv| mv.square()).collect()
}

fn marks(trainer: &TrainerScreen, cx: &Context) -> Vec<Mark> {
    let text = cx.text();
    match trainer.round.remark {
        Some(Remark::Wrong(square)) => {
            let node = el("span.played.blunder").child(icons::CLOSE);
            vec![Mark { square, node, meaning: text.mistake.to_owned() }]
        }
        Some(Remark::Revealed) => prepared(trainer, cx)
            .map(|it| Mark::advice(it, icons::CHECK, text.in_repertoire))
            .collect(),
        _ => Vec::new(),
    }
}

pub fn status(trainer: &TrainerScreen, cx: &Context) -> Status {
    let (text, words, round, own) =
        (cx.text(), cx.words(GameKind::Othello), &trainer.round, str::to_owned);
    let last = round.line.moves().last().map(|&mv| words.move_name(mv)).unwrap_or_default();
    let context = match round.remark {
        Some(Remark::AsPlayed(count, total)) => {
            say!(text.played_in, square = last, count = count, total = total)
        }
        Some(Remark::AsTheBook) => say!(text.no_games_left, square = last),
        _ if round.target().is_some() && !round.has_slipped => own(text.line_is_back),
        _ => {
            words.opening(&round.line, round.line.moves().len(), cx.language()).unwrap_or_default()
        }
    };
    let (headline, detail) = match (trainer.stage(cx), round.remark) {
        (None, _) => (own(text.one_moment), String::new()),
        (Some(RoundStage::NoLines), _) => {
            (say!(text.no_lines, side = words.side(round.side)), own(text.repertoire_note))
        }
        (Some(RoundStage::Unprepared), _) => (say!(text.no_answer, square = last), context),
        (Some(RoundStage::Done), _) if round.has_slipped => {
            (own(text.line_ends), own(text.line_will_return))
        }
        (Some(RoundStage::Done), _) => {
            let name = words.opening(&round.line, round.line.moves().len(), cx.language());
            (own(text.line_ends), name.unwrap_or_default())
        }
        (Some(RoundStage::Answering), _) => {
            (say!(text.side_to_move, side = words.side(round.line.end().turn())), context)
        }
        (_, Some(Remark::Wrong(square))) => {
            (say!(text.not_that, square = square), own(text.not_prepared))
        }
        (_, Some(Remark::OtherLine(square))) => {
            (own(text.your_turn), say!(text.other_line, square = square))
        }
        (_, Some(Remark::Revealed)) => (
            say!(text.repertoire_has, squares = words.squares(prepared(trainer, cx))),
            own(text.play_it),
        ),
        (Some(RoundStage::Asking), _) => (own(text.play_prepared), context),
    };
    Status { headline, detail: cx.refusal(&round.line.end()).unwrap_or(detail) }
}

fn buttons(stage: Option<RoundStage>, cx: &Context) -> Node<TrainerAction> {
    let (text, row) = (cx.text(), el("div.row.even"));
    let next = icon_button(icons::NEXT, text.next, TrainerAction::Next);
    // With keys of their own they are different controls, so a double tap cannot press both.
    match stage {
        Some(RoundStage::NoLines) => {
            row.child(button(text.openings, TrainerAction::Browse).class("primary").key(1))
        }
        Some(RoundStage::Done | RoundStage::Unprepared) => row
            .child(icon_button(icons::GAUGE, text.analyse, TrainerAction::Study).key(2))
            .child(next.class("primary").key(3)),
        _ => {
            let show_me = icon_button(icons::HINT, text.show_me, TrainerAction::ShowMe);
            row.child(show_me.enabled(stage == Some(RoundStage::Asking)).key(4))
                .child(next.enabled(false).key(5))
        }
    }
}
