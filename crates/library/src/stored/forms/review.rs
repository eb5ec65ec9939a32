//! The stored form of a [`GameReview`]. Lines are stored only as far as they are shown.

use super::notation::{AsText, read_moves, write_moves};
use crate::stored::StoredForm;
use crossflip_coach::{Booked, GameReview, Judgement, Reason, Score, Variation, Verdict};
use crossflip_core::Position;
use serde::{Deserialize, Serialize};

stored_enum!(StoredVerdict for Verdict {
    Inaccuracy = "Inaccuracy",
    Mistake = "Mistake",
    Blunder = "Blunder",
});

stored_enum!(StoredBooked for Booked { Neither = "Neither", Best = "Best", Both = "Both" });

#[derive(Serialize, Deserialize)]
pub struct StoredReview(Vec<StoredJudgement>);

impl StoredForm for StoredReview {}

/// The judgement's [`Reason`] is not stored, because it follows from the scores.
#[derive(Serialize, Deserialize)]
struct StoredJudgement {
    position: AsText<Position>,
    best: (String, StoredScore),
    played: (String, StoredScore),
    loss: f32,
    verdict: Option<StoredVerdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    booked: Option<StoredBooked>,
}

impl From<&GameReview> for StoredReview {
    fn from(review: &GameReview) -> Self {
        let line = |line: &Variation| (write_moves(line.shown()), line.score.into());
        let judgements = review.all().iter().map(|(position, judgement)| StoredJudgement {
            position: AsText(*position),
            best: line(&judgement.best),
            played: line(&judgement.played),
            loss: judgement.loss,
            verdict: judgement.verdict.map(Into::into),
            booked: (judgement.booked != Booked::Neither).then(|| judgement.booked.into()),
        });
        Self(judgements.collect())
    }
}

impl StoredReview {
    /// `None` if a line is not legal.
    pub fn restore(self) -> Option<GameReview> {
        let mut review = GameReview::default();
        for stored in self.0 {
            let AsText(position) = stored.position;
            let line = |(moves, score): (String, StoredScore)| {
                let moves = read_moves(position, &moves)?.moves().to_vec();
                Some(Variation { moves, score: score.into() })
            };
            let (best, played) = (line(stored.best)?, line(stored.played)?);
            let judgement = Judgement {
                reason: Reason::between(best.score, played.score),
                best,
                played,
                loss: stored.loss,
                verdict: stored.verdict.map(Into::into),
                booked: stored.booked.map_or(Booked::Neither, Into::into),
            };
            review.add(position, judgement);
        }
        Some(review)
    }
}

#[derive(Serialize, Deserialize)]
enum StoredScore {
    Estimate(i32),
    Exact(i32),
    Win(u8),
    Draw(u8),
    Loss(u8),
}

impl From<Score> for StoredScore {
    fn from(score: Score) -> Self {
        match score {
            Score::Estimate(hundredths) => Self::Estimate(hundredths),
            Score::Exact(discs) => Self::Exact(discs),
            Score::Win(plies) => Self::Win(plies),
            Score::Draw(plies) => Self::Draw(plies),
            Score::Loss(plies) => Self::Loss(plies),
        }
    }
}

impl From<StoredScore> for Score {
    fn from(stored: StoredScore) -> Self {
        match stored {
            StoredScore::Estimate(hundredths) => Self::Estimate(hundredths),
            StoredScore::Exact(discs) => Self::Exact(discs),
            StoredScore::Win(plies) => Self::Win(plies),
            StoredScore::Draw(plies) => Self::Draw(plies),
            StoredScore::Loss(plies) => Self::Loss(plies),
        }
    }
}
