//! The stored form of a [`GameReview`]. Lines are kept as far as they are shown.

use super::envelope::{Unreadable, parse, to_stored};
use super::game::{replay, spell};
use crossflip_coach::{Booked, GameReview, Judgement, Reason, Score, Variation, Verdict};
use crossflip_core::Position;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct SavedJudgement {
    position: Position,
    best: (String, Score),
    played: (String, Score),
    loss: f32,
    verdict: Option<Verdict>,
    #[serde(default, skip_serializing_if = "is_unbooked")]
    booked: Booked,
}

fn is_unbooked(booked: &Booked) -> bool {
    *booked == Booked::Neither
}

pub fn review_to_stored(review: &GameReview) -> String {
    let line = |line: &Variation| (spell(line.shown()), line.score);
    let saved = Vec::from_iter(review.all().iter().map(|(position, judgement)| SavedJudgement {
        position: *position,
        best: line(&judgement.best),
        played: line(&judgement.played),
        loss: judgement.loss,
        verdict: judgement.verdict,
        booked: judgement.booked,
    }));
    to_stored(&saved)
}

pub fn read_review(json: &str) -> Result<GameReview, Unreadable> {
    let mut review = GameReview::default();
    for saved in parse::<Vec<SavedJudgement>>(json)? {
        let SavedJudgement { position, best, played, loss, verdict, booked } = saved;
        let line = |(moves, score): (String, Score)| match replay(position, &moves) {
            Some(line) => Ok(Variation { moves: line.moves().to_vec(), score }),
            None => Err(Unreadable::Damaged),
        };
        let (best, played) = (line(best)?, line(played)?);
        let reason = Reason::between(best.score, played.score);
        review.add(position, Judgement { best, played, loss, verdict, reason, booked });
    }
    Ok(review)
}
