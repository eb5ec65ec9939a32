//! The move at which a game changed hands.

use crate::{Judgement, Score};
use crossflip_core::{Game, History, Side};

/// An estimate makes a side the leader from this many discs.
const CLEAR_LEAD: f32 = 2.0;

/// An error cannot turn the game against a side that is estimated this many discs behind.
const HOPELESS: f32 = 5.0;

/// A move changes the leader of a watched game only if it loses this many discs.
const LEAST_SWING: f32 = 5.0;

/// One that loses this many is worth a remark whoever leads, unless the lead was this large.
const LARGE_SWING: f32 = 10.0;
const DECIDED: f32 = 30.0;

/// A move that is worth a remark while its game is being watched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swing {
    /// It gives up a lead, or a level game.
    TurningPoint,
    /// It loses much, but the same side leads as before.
    Blunder,
}

impl Swing {
    /// From the score before a move and the score after it, each for the side that is then to move.
    pub fn between(before: Score, after: Score) -> Option<Self> {
        let loss = before.discs() + after.discs();
        // In the cube, an estimate stands for a game in which neither side has a forced win.
        let is_forced = |score| matches!(score, Score::Win(_) | Score::Loss(_));
        let is_certain =
            before.is_exact() && after.is_exact() || is_forced(before) || is_forced(after);
        let is_real = if is_certain { loss > 0.0 } else { loss >= LEAST_SWING };
        if is_real && leader(before, Side::First) != leader(after, Side::Second) {
            return Some(Self::TurningPoint);
        }
        (loss >= LARGE_SWING && before.discs().abs() < DECIDED).then_some(Self::Blunder)
    }
}

/// A judged move, and who led before and after it; `None` is a level game.
struct JudgedMove<'a> {
    ply: usize,
    mover: Side,
    before: Option<Side>,
    after: Option<Side>,
    judgement: &'a Judgement,
}

/// The ply at which the result last changed hands: an index into `history.moves()`, as into
/// `judgements`, where moves not yet judged are `None`.
///
/// It is always a move with a verdict, in the direction of the final result. There is none if
/// the winner led all along, or if the lead slipped away without any clear error.
pub fn turning_point(history: &History, judgements: &[Option<Judgement>]) -> Option<usize> {
    let plies = history.positions().zip(judgements).take(history.moves().len()).enumerate();
    let moves: Vec<JudgedMove> = plies
        .filter_map(|(ply, (position, judgement))| {
            let (mover, judgement) = (position.turn(), judgement.as_ref()?);
            let (before, after) =
                (leader(judgement.best.score, mover), leader(judgement.played.score, mover));
            Some(JudgedMove { ply, mover, before, after, judgement })
        })
        .collect();
    let result = history.end().outcome().map_or(moves.last()?.after, |outcome| outcome.winner);

    let reopened = moves.iter().rposition(|it| it.shows_other_than(result)).unwrap_or(0);
    let errors = moves[reopened..].iter().filter(|it| it.is_error_towards(result));
    let crossing = errors.clone().rfind(|it| it.before != result && it.after == result);
    let costliest = || errors.max_by(|a, b| a.judgement.loss.total_cmp(&b.judgement.loss));
    crossing.or_else(costliest).map(|it| it.ply)
}

impl JudgedMove<'_> {
    /// Whether the game clearly stood otherwise here, so that no earlier move decided it.
    fn shows_other_than(&self, result: Option<Side>) -> bool {
        let was_clear = self.before.is_some() || self.judgement.best.score.is_exact();
        let gave_it_back = result == Some(self.mover) && self.judgement.verdict.is_some();
        (was_clear && self.before != result) || (gave_it_back && self.after != result)
    }

    /// Whether the move is an error that helped to bring `result` about while the game was open.
    fn is_error_towards(&self, result: Option<Side>) -> bool {
        let best = self.judgement.best.score;
        let was_open = if best.is_exact() { best.discs() >= 0.0 } else { best.discs() > -HOPELESS };
        let helps = match result {
            Some(winner) => self.mover != winner && was_open,
            None => self.before == Some(self.mover),
        };
        helps && self.judgement.verdict.is_some()
    }
}

fn leader(score: Score, mover: Side) -> Option<Side> {
    let discs = score.discs();
    let is_clear = if score.is_exact() { discs != 0.0 } else { discs.abs() >= CLEAR_LEAD };
    is_clear.then_some(if discs > 0.0 { mover } else { mover.other() })
}
