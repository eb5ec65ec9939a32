//! The judgements of a game's moves. They belong to positions, so variations share them.

use crate::{Judgement, Variation, Verdict};
use crossflip_core::{Game as _, History, Move, Position};
use serde::{Deserialize, Serialize};

/// The judgements of a game's moves, looked up by position and move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameReview(Vec<(Position, Judgement)>);

/// Whether `line` has moves, and all of them are legal from `position`.
pub fn is_legal_line(position: &Position, line: &Variation) -> bool {
    !line.moves.is_empty()
        && line.moves.iter().try_fold(*position, |position, &mv| position.play(mv)).is_ok()
}

/// The mildest of `verdicts` that is worth an exercise: a mistake, or without any an inaccuracy.
pub fn least_to_retry(verdicts: impl Iterator<Item = Option<Verdict>>) -> Option<Verdict> {
    Some(verdicts.flatten().max().unwrap_or(Verdict::Mistake).min(Verdict::Mistake))
}

impl GameReview {
    /// Every judgement, with the position before its move.
    pub fn all(&self) -> &[(Position, Judgement)] {
        &self.0
    }

    /// Adds a judgement whose lines are legal. A move that is already judged keeps its first
    /// judgement.
    pub fn add(&mut self, position: Position, judgement: Judgement) {
        let is_sound = [&judgement.best, &judgement.played]
            .into_iter()
            .all(|line| is_legal_line(&position, line));
        if is_sound && self.of_move(&position, judgement.played.moves[0]).is_none() {
            self.0.push((position, judgement));
        }
    }

    /// Adds all of the judgements in `other`.
    pub fn merge(&mut self, other: Self) {
        for (position, judgement) in other.0 {
            self.add(position, judgement);
        }
    }

    /// The judgement of each move of `line`, where there is one.
    pub fn of_line(&self, line: &History) -> Vec<Option<Judgement>> {
        let plies = line.positions().zip(line.moves());
        plies.map(|(position, &mv)| self.of_move(&position, mv).cloned()).collect()
    }

    /// The moves of `line` that have no judgement, each with its position.
    pub fn unjudged(&self, line: &History) -> Vec<(Position, Move)> {
        let plies = line.positions().zip(line.moves().iter().copied());
        plies.filter(|(position, mv)| self.of_move(position, *mv).is_none()).collect()
    }

    fn of_move(&self, position: &Position, mv: Move) -> Option<&Judgement> {
        let mut judged = self.0.iter().filter(|(known, _)| known == position);
        judged.find_map(|(_, judgement)| (judgement.played.moves[0] == mv).then_some(judgement))
    }
}
