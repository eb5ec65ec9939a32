//! The review of one line while it is being made.

use crate::search::jobs::JudgeMove;
use crossflip_coach::{GameReview, Judgement};
use crossflip_core::{History, Position};

/// Each move is judged on its own, so several workers can share a review.
pub struct LineReview {
    line: History,
    /// One for each ply.
    judgements: Vec<Option<Judgement>>,
}

impl LineReview {
    /// Begins with the judgements that are `known`, so that no move is judged twice.
    pub fn new(line: History, known: &GameReview) -> Self {
        Self { judgements: known.of_line(&line), line }
    }

    pub fn line(&self) -> &History {
        &self.line
    }

    /// One for each ply.
    pub fn judgements(&self) -> &[Option<Judgement>] {
        &self.judgements
    }

    pub fn is_complete(&self) -> bool {
        self.judgements.iter().all(Option::is_some)
    }

    /// One job for each of `workers`, for the first moves that have no judgement.
    pub fn jobs(&self, workers: usize) -> impl Iterator<Item = JudgeMove> {
        let plies = self.line.positions().zip(self.line.moves()).zip(&self.judgements);
        let unjudged = plies.filter(|(_, judgement)| judgement.is_none()).take(workers);
        unjudged.map(|((position, &played), _)| JudgeMove { position, played })
    }

    pub fn add(&mut self, position: Position, judgement: Judgement) {
        let ply = self.line.positions().position(|known| known == position);
        if let Some(slot) = ply.and_then(|ply| self.judgements.get_mut(ply)) {
            slot.get_or_insert(judgement);
        }
    }

    /// The judgements so far, as they are stored.
    pub fn into_review(self) -> GameReview {
        let mut review = GameReview::default();
        for (position, judgement) in self.line.positions().zip(self.judgements) {
            judgement.into_iter().for_each(|judgement| review.add(position, judgement));
        }
        review
    }
}
