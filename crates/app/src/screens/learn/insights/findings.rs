//! The advice, and the figures behind it as bars that lead to their positions.

use super::actions::InsightsAction;
use crate::screen::Context;
use crossflip_coach::{Insight, InsightTopic, Lesson};
use crossflip_core::GameKind;
use crossflip_text::say;
use crossflip_ui::widgets::{icon_button, note, short_tool};
use crossflip_ui::{Node, el, icons};

type Belongs = fn(InsightTopic) -> bool;

pub fn sections(findings: &[Insight], cx: &Context) -> Vec<Node<InsightsAction>> {
    let text = cx.text();
    let kinds: [(_, _, Belongs); 5] = [
        (text.by_theme, text.lost_a_game, |it| matches!(it, InsightTopic::Theme(_))),
        (text.by_stage, text.lost_a_move, |it| matches!(it, InsightTopic::Stage(_))),
        (text.by_colour, text.lost_a_move, |it| matches!(it, InsightTopic::Side(_))),
        (text.by_opening, text.lost_a_move, |it| matches!(it, InsightTopic::Opening(_))),
        (text.over_time, text.lost_a_move, |it| matches!(it, InsightTopic::Period(_))),
    ];
    let section = |(title, unit, belongs): (&'static str, &'static str, Belongs)| {
        let rows = Vec::from_iter(findings.iter().filter(|it| belongs(it.topic)));
        let longest = rows.iter().map(|it| it.loss).fold(0.01, f32::max);
        let about = match rows.is_empty() {
            false => unit,
            true if belongs(InsightTopic::Period(0)) => text.no_trend,
            true => text.too_few,
        };
        el("section")
            .child(el("div.row.heading").child(el("h2").child(title)).child(note(about)))
            .child(el("ul.listing").children(rows.into_iter().map(|it| row(it, longest, cx))))
    };
    [advice(findings, cx)].into_iter().chain(kinds.into_iter().map(section)).collect()
}

fn advice(findings: &[Insight], cx: &Context) -> Node<InsightsAction> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let card = el("section.rating").child(note(text.what_to_work_on));
    let Some(&Insight { topic: topic @ InsightTopic::Theme(theme), loss, .. }) = findings.first()
    else {
        return card.child(el("h2").child(text.no_faults));
    };
    let lesson = words.lesson(Lesson::Idea(theme));
    let buttons = el("div.row.even")
        .child(
            icon_button(icons::TARGET, text.practise, InsightsAction::Practise(topic))
                .class("primary"),
        )
        .child(icon_button(icons::BOOK, text.lesson, InsightsAction::Lesson(theme)));
    card.child(el("h2").child(lesson.title))
        .child(el("p").child(say!(text.theme_costs, count = words.mean_loss(loss))))
        .child(note(lesson.teaching))
        .child(buttons)
}

fn row(finding: &Insight, longest: f32, cx: &Context) -> Node<InsightsAction> {
    let (text, words) = (cx.text(), cx.words(GameKind::Othello));
    let name = match finding.topic {
        InsightTopic::Period(_) => finding.dates.join(" – "),
        topic => words.topic(topic, cx.language()).to_owned(),
    };
    let mut counts = vec![
        say!(text.games_count, count = finding.games),
        say!(text.exercises_count, count = finding.mistakes),
    ];
    counts.extend((finding.solved > 0).then(|| say!(text.puzzles_solved, count = finding.solved)));
    let about = el("span.who")
        .child(el("span").child(name + " "))
        .child(el("span.note").child(counts.join(" · ") + " "));
    let entry = el("button.entry.measured")
        .attr("style", format!("--share:{}%", (100.0 * finding.loss / longest) as u32))
        .child(about)
        .child(el("b").child(words.mean_loss(finding.loss)))
        .on(InsightsAction::Practise(finding.topic));
    let lesson = finding.lesson.map(|theme| {
        let label = say!(
            text.labelled,
            label = text.lesson,
            text = words.lesson(Lesson::Idea(theme)).title
        );
        short_tool(icons::BOOK, text.lesson, &label, InsightsAction::Lesson(theme))
    });
    el("li").child(entry.enabled(finding.mistakes > 0)).child(lesson.unwrap_or(el("span.tool")))
}
