//! The judgements of a line's moves. Each is made on its own, by as many workers as the device affords.

use super::game_line::GameLine;
use crate::components::LearningQuery;
use crate::screen::{Context, Work};
use crossflip_coach::{Explanation, GameReview, Judgement, Theme, Verdict, least_to_retry};
use crossflip_core::{Game as _, Position, Side};
use crossflip_library::Help;
use crossflip_links::LinkError;
use crossflip_text::say;
use crossflip_ui::Node;
use crossflip_ui::widgets::progress;
use crossflip_workers::{JudgeMove, LineReview};

pub struct JudgedLine {
    pub game_line: GameLine,
    review: LineReview,
    /// Whether the library has given the judgements that it keeps. No move is judged twice.
    is_loaded: bool,
    learning_query: LearningQuery,
}

impl JudgedLine {
    pub fn new(game_line: GameLine, cx: &mut Context) -> Self {
        cx.playing().note_help(game_line.id, Help::Analysis);
        let review = LineReview::new(game_line.line.clone(), &GameReview::default());
        let mut learning_query = LearningQuery::default();
        learning_query.sync(cx);
        Self { game_line, review, is_loaded: false, learning_query }
    }

    /// Without moves there is nothing to judge.
    pub fn last_ply(game_line: &GameLine) -> Result<usize, LinkError> {
        let no_moves = LinkError::BadValue { part: "moves", value: String::new() };
        game_line.line.moves().len().checked_sub(1).ok_or(no_moves)
    }

    pub fn sync(&mut self, cx: &Context) {
        if let Some(review) = cx.review(self.game_line.id) {
            (self.review, self.is_loaded) =
                (LineReview::new(self.game_line.line.clone(), review), true);
        }
    }

    /// `get` finds this in the screen again.
    pub fn work<S: 'static>(&self, get: fn(&mut S) -> &mut Self, cx: &Context, work: &mut Work<S>) {
        work.query(self.learning_query.request(), move |screen, learning, _| {
            get(screen).learning_query.receive(learning)
        });
        let may_judge = cx.review(self.game_line.id).is_some() && cx.is_visible();
        for job @ JudgeMove { position, .. } in self.review.jobs(cx.workers()).filter(|_| may_judge)
        {
            work.search([job], move |screen, it, cx| get(screen).receive(position, it, cx));
        }
    }

    fn receive(&mut self, position: Position, judgement: Judgement, cx: &mut Context) {
        self.review.add(position, judgement.clone());
        cx.games().add_judgement(self.game_line.id, position, judgement);
        if self.is_complete() {
            cx.announce(cx.text().review_complete);
        }
    }

    /// One for each ply.
    pub fn judgements(&self) -> &[Option<Judgement>] {
        self.review.judgements()
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_complete(&self) -> bool {
        self.review.is_complete()
    }

    /// The side of the person, if they played.
    pub fn own_side(&self, cx: &Context) -> Option<Side> {
        self.game_line.game(cx).facts().own_side(&cx.settings().own_names)
    }

    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        self.judgements()[ply].as_ref()?.verdict
    }

    /// The themes that the person has learnt. `None` until the library has said.
    pub fn known_themes(&self) -> Option<Vec<Theme>> {
        self.learning_query.known_themes()
    }

    /// Why the move at `ply` is a fault, by an idea that the person knows if possible.
    pub fn explanation(&self, ply: usize) -> Option<Explanation> {
        let (position, known) = (self.game_line.line.position(ply), self.known_themes());
        self.judgements()[ply].as_ref()?.explanation_for(&position, &known.unwrap_or_default())
    }

    /// The judged moves of one side, with their plies.
    pub fn of_side(&self, side: Side) -> impl Iterator<Item = (usize, &Judgement)> {
        let plies = self.game_line.line.positions().zip(self.judgements()).enumerate();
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

    pub fn progress<A>(&self, cx: &Context) -> Node<A> {
        let (count, total) = (self.judgements().iter().flatten().count(), self.judgements().len());
        progress(say!(cx.text().review_progress, count = count, total = total), count, total)
    }
}
