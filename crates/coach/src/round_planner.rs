//! What each round of opening training is about, so that a miss soon returns and no line is left out.

use crate::{LineId, Repertoire};
use crossflip_core::Side;

/// The most rounds that come between a miss and its return.
const ROUNDS_BETWEEN: usize = 2;

/// Which lines of the repertoire a round asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum RoundPlan {
    /// A line that was missed, now or before. It is followed to its end.
    Repeat(LineId),
    /// One of the lines that have gone longest without training. Which those are is settled when
    /// the book or the person first has a choice, since a collection's games may lead anywhere before that.
    CatchUp(Option<Vec<LineId>>),
    /// Any line, so that the likelier ones come up more often.
    Free,
}

/// What the trainer remembers of the rounds of one visit.
#[derive(Default)]
pub struct RoundPlanner {
    round: usize,
    /// The lines missed in this visit that have yet to return, each with its round. Oldest first.
    misses: Vec<(LineId, usize)>,
    /// Whether the latest round that was no repeat was for catching up.
    has_caught_up: bool,
}

impl RoundPlanner {
    /// Plans the next round. `missed` is the line that was missed in the one just over.
    pub fn next(
        &mut self,
        missed: Option<LineId>,
        side: Side,
        repertoire: &Repertoire,
        now: u64,
    ) -> RoundPlan {
        let due = repertoire.due(side, now);
        self.misses.retain(|&(id, _)| due.contains(&id) && Some(id) != missed);
        self.misses.extend(missed.filter(|id| due.contains(id)).map(|id| (id, self.round)));
        self.round += 1;

        let wait = ROUNDS_BETWEEN.min(repertoire.lines(side).count().saturating_sub(1));
        let has_waited = self.misses.first().filter(|&&(_, round)| self.round > round + wait);
        let from_earlier = || due.iter().find(|&&id| self.misses.iter().all(|miss| miss.0 != id));
        if let Some(&id) = has_waited.map(|(id, _)| id).or_else(from_earlier) {
            return RoundPlan::Repeat(id);
        }
        let has_new_line = repertoire.lines(side).any(|(_, line)| line.recall().is_none());
        self.has_caught_up = !self.has_caught_up || has_new_line || !self.misses.is_empty();
        if self.has_caught_up { RoundPlan::CatchUp(None) } else { RoundPlan::Free }
    }
}
