//! The stored form of a [`Review`]. Lines are kept as far as they are shown.

use super::game::{replay, spell};
use super::packed::{read_as_json, write_as_json};
use crate::model::Review;
use crossflip_coach::{Booked, Judgement, Reason, Score, Variation, Verdict};
use crossflip_core::Position;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let line = |line: &Variation| (spell(line.shown()), line.score);
        let saved = Vec::from_iter(self.all().iter().map(|(position, judgement)| SavedJudgement {
            position: *position,
            best: line(&judgement.best),
            played: line(&judgement.played),
            loss: judgement.loss,
            verdict: judgement.verdict,
            booked: judgement.booked,
        }));
        write_as_json(&saved, serializer)
    }
}

impl<'de> Deserialize<'de> for Review {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut review = Self::default();
        for saved in read_as_json::<D, Vec<SavedJudgement>>(deserializer)? {
            let SavedJudgement { position, best, played, loss, verdict, booked } = saved;
            let line = |(moves, score): (String, Score)| match replay(position, &moves) {
                Some(line) => Ok(Variation { moves: line.moves().to_vec(), score }),
                None => Err(D::Error::custom("a line breaks the rules")),
            };
            let (best, played) = (line(best)?, line(played)?);
            let reason = Reason::between(best.score, played.score);
            review.add(position, Judgement { best, played, loss, verdict, reason, booked });
        }
        Ok(review)
    }
}
