//! The board, the takeaways, and what can be done with the chosen one.

use super::state::{Card, CoachAction, CoachScreen};
use crate::screen::{Activity, Context, Layout};
use crate::screens::study::line_player::{JudgementLine, LinePlayer, board_key};
use crate::screens::study::verdicts::marks;
use crossflip_coach::{Lesson, Takeaway};
use crossflip_core::Side;
use crossflip_ui::widgets::{choice, note, tile};
use crossflip_ui::{BoardExtras, Mark, Node, el, icons};

pub fn layout(coach: &CoachScreen, cx: &Context) -> Layout<CoachAction> {
    let (judged, words) = (&coach.judged, coach.words(cx));
    let player = coach.player.as_ref();
    let extras = match (player.and_then(LinePlayer::replay), coach.current()) {
        (Some(replay), _) => replay.extras(cx),
        (None, Some(Takeaway { ply, is_praise: true, .. })) => {
            let good = judged.game_line.line.moves()[ply].square();
            let mark =
                good.map(|square| Mark::advice(square, icons::CHECK, words.text.move_played));
            BoardExtras { marks: mark.into_iter().collect(), ..BoardExtras::default() }
        }
        (None, Some(fault)) => marks(judged, fault.ply, words),
        (None, None) => BoardExtras::default(),
    };
    let sides = Side::BOTH.map(|side| (side, words.side(side)));
    let switch = || choice(words.text.your_side, &sides, coach.side, CoachAction::Advise);
    let content = match &coach.takeaways {
        Some(takeaways) => list(coach, takeaways, cx),
        None => el("div.scroll")
            .key(1)
            .child(note(words.text.finding_mistakes))
            .child(judged.progress(cx)),
    };
    let key = coach.current().map(|it| board_key(judged, it.ply, player, &extras, cx));
    let switch = judged.own_side(cx).is_none().then(switch);
    Layout {
        title: Some(words.text.coach),
        board: Some(judged.game_line.board(&coach.on_board().position(), &extras, cx)),
        panel: vec![key.into(), switch.into(), content, actions(coach, cx)],
        activity: Activity::thinking_if(coach.takeaways.is_none()),
        ..Layout::default()
    }
}

fn list(coach: &CoachScreen, takeaways: &[Takeaway], cx: &Context) -> Node<CoachAction> {
    let cards = takeaways.iter().enumerate().map(|(index, takeaway)| {
        let Card { heading, place, reason, sequel } = coach.card(takeaway, cx);
        el("button.takeaway")
            .class_if(takeaway.is_praise, "praise")
            .attr("aria-pressed", index == coach.index)
            .child(
                el("span")
                    .child(el("b").child(heading + " "))
                    .child(el("span.note").child(place + " ")),
            )
            .child(el("span").child(reason + " "))
            .child(sequel.map(|sequel| el("span.note").child(sequel)))
            .on(CoachAction::Choose(index))
    });
    let is_faultless = takeaways.iter().all(|takeaway| takeaway.is_praise);
    el("div.scroll").child(is_faultless.then(|| note(cx.text().no_faults))).children(cards)
}

fn actions(coach: &CoachScreen, cx: &Context) -> Node<CoachAction> {
    let (text, current) = (cx.text(), coach.current());
    let line = |line, icon, label| {
        let is_shown = coach.player.as_ref().and_then(LinePlayer::line) == Some(line);
        tile(icon, label, CoachAction::ShowLine((!is_shown).then_some(line)))
            .attr("aria-pressed", is_shown)
    };
    let lesson =
        current.and_then(|takeaway| Some(Lesson::Idea(takeaway.explanation?.point.theme())));
    el("div.actions")
        .child(
            line(JudgementLine::Played, icons::PLAY, text.what_follows).enabled(current.is_some()),
        )
        .child(
            line(JudgementLine::Best, icons::CHECK, text.better_move)
                .enabled(current.is_some_and(|it| !it.is_praise)),
        )
        .child(
            tile(
                icons::BOOK,
                text.lesson,
                CoachAction::Lesson(lesson.unwrap_or(Lesson::LegalMoves)),
            )
            .enabled(lesson.is_some()),
        )
        .child(tile(icons::CHART, text.review, CoachAction::Review))
}
