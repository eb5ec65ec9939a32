//! The move at which a game changed hands.

use crate::{Judgement, Score};
use crossflip_core::{Game, History, Side};

/// An estimate makes a side the leader from this many discs.
const CLEAR_LEAD: f32 = 2.0;

/// A judged move, and who led before and after it; `None` is a level game.
struct Swing<'a> {
    ply: usize,
    mover: Side,
    before: Option<Side>,
    after: Option<Side>,
    judgement: &'a Judgement,
}

/// The ply at which the result last changed hands: an index into `history.moves()`, as into
/// `judgements`, where moves not yet judged are `None`.
///
/// It is always a move that lost something, in the direction of the final result. There is none if
/// the winner led all along, or if the lead slipped away without any clear error.
pub fn turning_point(history: &History, judgements: &[Option<Judgement>]) -> Option<usize> {
    let plies = history.positions().zip(judgements).take(history.moves().len()).enumerate();
    let swings: Vec<Swing> = plies
        .filter_map(|(ply, (position, judgement))| {
            let (mover, judgement) = (position.turn(), judgement.as_ref()?);
            let (before, after) =
                (leader(judgement.best.score, mover), leader(judgement.played.score, mover));
            Some(Swing { ply, mover, before, after, judgement })
        })
        .collect();
    let result = history.end().outcome().map_or(swings.last()?.after, |outcome| outcome.winner);

    // Nothing decided the game before the last time that it clearly stood otherwise.
    let stood_otherwise = |swing: &Swing| {
        swing.before != result && (swing.before.is_some() || swing.judgement.best.score.is_exact())
    };
    let errors =
        swings[swings.iter().rposition(stood_otherwise).unwrap_or(0)..].iter().filter(|swing| {
            let favours_result = match result {
                Some(winner) => swing.mover != winner && swing.before != result,
                None => swing.before == Some(swing.mover),
            };
            favours_result && !swing.judgement.is_as_good()
        });
    let mut decisive = errors.clone().filter(|swing| swing.after == result);
    let costliest = || errors.max_by(|a, b| a.judgement.loss.total_cmp(&b.judgement.loss));
    let found = decisive.rfind(|swing| swing.judgement.verdict.is_some()).or_else(costliest);
    found.map(|swing| swing.ply)
}

fn leader(score: Score, mover: Side) -> Option<Side> {
    let discs = score.discs();
    let is_clear = if score.is_exact() { discs != 0.0 } else { discs.abs() >= CLEAR_LEAD };
    is_clear.then_some(if discs > 0.0 { mover } else { mover.other() })
}
