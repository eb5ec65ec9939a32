//! "Guess the next step": what value backs up, or whether the other moves are cut.

use super::actions::LabAction;
use super::narration;
use crossflip_core::{Game as _, Ordered};
use crossflip_text::say;
use crossflip_ui::widgets::{button, note};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el};
use crossflip_workers::{TraceEvent, TraceTree};
use itertools::Itertools;

#[derive(Default)]
pub struct Quiz {
    pub asked: usize,
    pub right: usize,
    /// Whether the guess that has led to this step was right.
    pub verdict: Option<bool>,
    /// The question that was answered last.
    pub answered: Option<QuizQuestion>,
}

#[derive(PartialEq)]
pub struct QuizQuestion {
    pub text: String,
    /// Why the right answer is right, where the step's own words do not say.
    pub reason: Option<String>,
    /// Each with whether it is the right one.
    pub options: Vec<(String, bool)>,
}

/// The question about the step after `stop`, if there is anything to guess.
pub fn question(
    tree: &TraceTree,
    stop: usize,
    may_prune: bool,
    words: Words,
) -> Option<QuizQuestion> {
    let (text, index) = (words.text, tree.active(stop));
    let (node, (next, _)) = (&tree.trace.nodes[index], *tree.trace.stops.get(stop + 1)?);
    let (side, is_max) = (words.side(tree.positions[index].turn()), node.ply.is_multiple_of(2));
    let mut values =
        tree.backed_up_values(index, stop).map(|backed_up| backed_up.value).ordered().collect_vec();
    values.dedup();
    let shown = |value| narration::value(tree, value, words);
    match next {
        TraceEvent::BackedUp | TraceEvent::Done if values.len() > 1 => {
            let right = node.backed_up?.value;
            let options = values.into_iter().map(|value| (shown(value), value == right)).collect();
            let rule = if is_max { text.highest_backs_up } else { text.lowest_backs_up };
            let reason = Some(say!(rule, side = side, value = shown(right)));
            Some(QuizQuestion { text: say!(text.guess_value, side = side), reason, options })
        }
        // Nothing is ever cut at the root.
        TraceEvent::Entered | TraceEvent::Pruned
            if may_prune && index > 0 && !values.is_empty() =>
        {
            let ([alpha, beta], is_cut) =
                (tree.window(index, stop).map(shown), next == TraceEvent::Pruned);
            let role =
                say!(if is_max { text.picks_highest } else { text.picks_lowest }, side = side);
            Some(QuizQuestion {
                text: say!(text.guess_cut, role = role, alpha = alpha, beta = beta),
                reason: (!is_cut).then(|| say!(text.not_cut, alpha = alpha, beta = beta)),
                options: vec![
                    (text.they_are_cut.to_owned(), is_cut),
                    (text.they_are_tried.to_owned(), !is_cut),
                ],
            })
        }
        _ => None,
    }
}

impl QuizQuestion {
    pub fn view(self, stop: usize) -> Node<LabAction> {
        let option = |(place, (label, _))| button(label, LabAction::Guess(stop, place));
        let options =
            el("div.row").key(1).children(self.options.into_iter().enumerate().map(option));
        el("div.commentary.narration").child(el("p").child(self.text)).child(options)
    }
}

impl Quiz {
    pub fn verdict(&self, words: Words) -> Option<&'static str> {
        self.verdict.map(|is_right| if is_right { words.text.right } else { words.text.not_quite })
    }

    /// That of the answer that has led to this step.
    pub fn reason(&self) -> Option<String> {
        self.verdict.and(self.answered.as_ref())?.reason.clone()
    }

    /// The verdict with its reason or the step's narration, and the way on.
    pub fn view(&self, narration: String, has_more: bool, words: Words) -> Node<LabAction> {
        let narration = self.reason().unwrap_or(narration);
        let (text, verdict) =
            (words.text, self.verdict(words).map(|it| el("b").child(format!("{it} "))));
        let score = say!(text.guessed_right, count = self.right, total = self.asked);
        let onward = el("div.row")
            .key(2)
            .child(
                button(text.next_question, LabAction::NextQuestion)
                    .class("primary")
                    .enabled(has_more),
            )
            .child((self.asked > 0).then(|| note(score)));
        el("div.commentary.narration").child(el("p").child(verdict).child(narration)).child(onward)
    }
}
