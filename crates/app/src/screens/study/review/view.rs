//! The board, and the panel with the graph, the comment on a move, and the moves.

use super::actions::ReviewAction;
use super::state::ReviewScreen;
use super::{graph, summary};
use crate::screen::{Activity, Context, Layout};
use crate::screens::study::line_player::{JudgementLine, LinePlayer, board_key};
use crate::screens::study::verdicts::{marks, symbol, verdict_class};
use crossflip_coach::{Judgement, Lesson, Score, Variation};
use crossflip_core::{Game as _, History};
use crossflip_text::say;
use crossflip_ui::widgets::{button, icon_button, labelled_tool, note, tool};
use crossflip_ui::words::Words;
use crossflip_ui::{BoardExtras, Node, Seek, el, icons, move_list};

pub fn layout(review: &ReviewScreen, cx: &Context) -> Layout<ReviewAction> {
    let (judged, words) = (&review.judged, cx.words(review.moves().start().kind()));
    let player = review.player.as_ref();
    let extras = match (player.and_then(LinePlayer::replay), review.ply) {
        (Some(replay), _) => replay.extras(cx),
        (None, Some(ply)) => marks(judged, ply, words),
        (None, None) => BoardExtras::default(),
    };
    let key = review.ply.map(|ply| board_key(judged, ply, player, &extras, cx));
    let details = el("div.scroll")
        .child(key.map(|key| commentary(review, key, words, cx)))
        .child(summary::view(review, cx))
        .child(moves(review, words));
    Layout {
        title: Some(words.text.review),
        board: Some(judged.game_line.board(&review.on_board().position(), &extras, cx)),
        panel: vec![
            if judged.is_complete() { graph::view(review, cx) } else { progress(review, cx) },
            steps(review, words),
            details,
        ],
        activity: if judged.is_loaded() { Activity::Waiting } else { Activity::Loading },
        ..Layout::default()
    }
}

fn steps(review: &ReviewScreen, words: Words) -> Node<ReviewAction> {
    let (text, is_at_end) = (words.text, review.ply == Some(review.moves().moves().len() - 1));
    let earlier =
        labelled_tool(icons::EARLIER_MISTAKE, text.previous_mistake, ReviewAction::PreviousMistake);
    let later = labelled_tool(icons::LATER_MISTAKE, text.next_mistake, ReviewAction::NextMistake);
    el("div.stepper.mistakes")
        .child(
            labelled_tool(icons::CHART, text.overview, ReviewAction::Seek(Seek::First))
                .enabled(review.ply.is_some()),
        )
        .child(earlier.enabled(review.previous_mistake().is_some()))
        .child(
            tool(icons::PREVIOUS, text.previous, ReviewAction::Seek(Seek::Previous))
                .enabled(review.ply.is_some()),
        )
        .child(tool(icons::NEXT, text.next, ReviewAction::Seek(Seek::Next)).enabled(!is_at_end))
        .child(later.enabled(review.next_mistake().is_some()))
}

/// It has the graph's place and size, so that nothing shifts when the review is complete.
fn progress(review: &ReviewScreen, cx: &Context) -> Node<ReviewAction> {
    let is_halted = review.is_stopped || cx.are_workers_broken();
    let label = if is_halted { cx.text().resume } else { cx.text().stop };
    review
        .judged
        .progress(cx)
        .class("of-review")
        .key(1)
        .child(button(label, ReviewAction::Stop(!is_halted)))
}

fn commentary(
    review: &ReviewScreen,
    board_key: Node<ReviewAction>,
    words: Words,
    cx: &Context,
) -> Node<ReviewAction> {
    let (text, mut sentences) = (words.text, review.commentary(cx).into_iter());
    let line = |which, label: &'static str, variation: &Variation, is_book| {
        let is_shown = review.player.as_ref().and_then(LinePlayer::line) == Some(which);
        el("button.line")
            .attr("aria-pressed", is_shown)
            .child(el("span.note").child(words.with_score(label, variation.score, is_book) + " "))
            .child(el("span").child(words.line(variation)))
            .on(ReviewAction::ShowLine((!is_shown).then_some(which)))
    };
    let judgement = review.current();
    let differs = judgement.filter(|judged| judged.best.moves[0] != judged.played.moves[0]);
    let why = review.ply.and_then(|ply| review.judged.explanation(ply));
    let has_no_reason = why.is_none() && judgement.is_some_and(|it| it.verdict.is_some());
    let watch_both = || icon_button(icons::PLAY, text.watch_both, ReviewAction::ShowBothLines);
    let lesson = why.map(|why| Lesson::Idea(why.point.theme()));
    el("div.commentary.of-move")
        .class(verdict_class(judgement.and_then(|judged| judged.verdict)))
        .child(el("h2").child(sentences.next()))
        .child(el("p").child(sentences.collect::<Vec<_>>().join(text.sentence_separator)))
        .child(board_key)
        .child(has_no_reason.then(watch_both))
        .child(judgement.map(|judged| {
            line(JudgementLine::Played, text.move_played, &judged.played, judged.is_played_booked())
        }))
        .child(differs.map(|judged| {
            line(JudgementLine::Best, text.best_line, &judged.best, judged.is_best_booked())
        }))
        .child(differs.and_then(|judged| missed_win(review, judged, words)))
        .child(lesson.map(|lesson| {
            let label = say!(text.labelled, label = text.lesson, text = words.lesson(lesson).title);
            icon_button(icons::BOOK, label, ReviewAction::Lesson(lesson))
        }))
}

/// A button for each move of a win that was missed, if it takes several.
fn missed_win(
    review: &ReviewScreen,
    judged: &Judgement,
    words: Words,
) -> Option<Node<ReviewAction>> {
    let is_missed = judged.verdict.is_some() && matches!(judged.best.score, Score::Win(3..));
    let mut line = History::new(review.moves().position(review.ply.filter(|_| is_missed)?));
    judged.best.moves.iter().try_for_each(|&mv| line.play(mv)).ok()?;
    let player = review.player.as_ref().filter(|it| it.line() == Some(JudgementLine::Best));
    let shown = player.and_then(LinePlayer::replay).map(|replay| replay.plies());
    let buttons = (1..=line.moves().len()).map(|plies| {
        let side = words.side(line.position(plies - 1).turn());
        button(
            format!("{side} {}", words.move_name(line.moves()[plies - 1])),
            ReviewAction::ShowBestAt(plies),
        )
        .attr("aria-pressed", shown == Some(plies))
    });
    let label = words.text.step_through_win;
    Some(
        el("div.missed-win")
            .attr("role", "group")
            .label(label)
            .child(note(label))
            .children(buttons),
    )
}

fn moves(review: &ReviewScreen, words: Words) -> Node<ReviewAction> {
    let list = move_list(words, review.moves(), review.ply, |ply, entry| {
        let verdict = review.judged.verdict(ply);
        let loss = review.judged.judgements()[ply].as_ref().map(|judged| judged.loss);
        let loss = loss.filter(|&loss| loss >= 0.05 && words.game.rules().counts_discs);
        entry
            .class(verdict_class(verdict))
            .child(verdict.map(|verdict| el("b").decorative().child(symbol(verdict))))
            .child(
                verdict
                    .map(|verdict| el("span.unseen").child(format!(" {}", words.verdict(verdict)))),
            )
            .child(loss.map(|loss| el("small.lost").child(format!(" −{}", words.loss(loss)))))
            .on(ReviewAction::Seek(Seek::To(ply + 1)))
    });
    list.class("judged")
}
