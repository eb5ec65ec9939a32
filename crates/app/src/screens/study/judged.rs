//! The judgements of a line's moves. Each is made on its own, by as many workers as the device affords.

use super::subject::Subject;
use crate::model::LinkError;
use crate::screens::base::Context;
use crate::services::{Job, Reply, Work};
use crate::ui::Node;
use crate::ui::widgets::progress;
use crossflip_coach::{Judgement, Verdict, least_to_retry};
use crossflip_core::{Game as _, Side};
use crossflip_library::Help;
use crossflip_text::say;

pub struct Judged {
    pub subject: Subject,
    /// One for each ply.
    pub judgements: Vec<Option<Judgement>>,
    /// Whether the library has given those that it keeps. No move is judged twice.
    is_loaded: bool,
}

impl Judged {
    pub fn new(subject: Subject, cx: &mut Context) -> Self {
        cx.session.playing().note_help(subject.id, Help::Analysis);
        let judgements = vec![None; subject.line.moves().len()];
        Self { subject, judgements, is_loaded: false }
    }

    /// Without moves there is nothing to judge.
    pub fn last_ply(subject: &Subject) -> Result<usize, LinkError> {
        let no_moves = LinkError::BadValue { part: "moves", value: String::new() };
        subject.line.moves().len().checked_sub(1).ok_or(no_moves)
    }

    pub fn follow(&mut self, cx: &Context) {
        if let Some(review) = cx.session.review(self.subject.id) {
            (self.judgements, self.is_loaded) = (review.of_line(&self.subject.line), true);
        }
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        let review = cx.session.review(self.subject.id).filter(|_| cx.is_visible);
        work.jobs(
            review.map_or(Vec::new(), |it| Job::judging(it, &self.subject.line, cx.workers())),
        );
    }

    pub fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        let (Job::Judge { position, .. }, Reply::Judgement(judgement)) = (job, reply) else {
            return;
        };
        let ply = self.subject.line.positions().position(|known| known == position);
        if let Some(slot) = ply.and_then(|ply| self.judgements.get_mut(ply)) {
            slot.get_or_insert(judgement.clone());
        }
        cx.session.add_judgement(self.subject.id, position, judgement);
        if self.is_complete() {
            cx.announce(cx.text().review_complete);
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_complete(&self) -> bool {
        self.judgements.iter().all(Option::is_some)
    }

    /// The side of the person, if they played.
    pub fn own_side(&self, cx: &Context) -> Option<Side> {
        self.subject.game(cx).facts().players.own_side(&cx.session.settings().own_names)
    }

    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        self.judgements[ply].as_ref()?.verdict
    }

    /// The judged moves of one side, with their plies.
    pub fn of_side(&self, side: Side) -> impl Iterator<Item = (usize, &Judgement)> {
        let plies = self.subject.line.positions().zip(&self.judgements).enumerate();
        plies.filter_map(move |(ply, (position, judgement))| {
            Some((ply, judgement.as_ref().filter(|_| position.turn() == side)?))
        })
    }

    /// The plies worth retrying: a side's mistakes and blunders, or else its inaccuracies.
    pub fn to_retry(&self, side: Side) -> Vec<usize> {
        let least = least_to_retry(self.of_side(side).map(|(_, judged)| judged.verdict));
        self.of_side(side)
            .filter(|(_, judged)| judged.verdict >= least)
            .map(|(ply, _)| ply)
            .collect()
    }

    pub fn progress(&self, cx: &Context) -> Node {
        let (count, total) = (self.judgements.iter().flatten().count(), self.judgements.len());
        progress(say!(cx.text().review_progress, count = count, total = total), count, total)
    }
}
