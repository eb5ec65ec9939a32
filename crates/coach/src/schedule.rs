//! Spaced repetition: when a missed puzzle or opening line is offered again.

use crate::{Attempt, PuzzleSource};
use crossflip_core::Position;
use serde::{Deserialize, Serialize};

const HOUR_MS: u64 = 60 * 60 * 1000;

/// The wait after a miss, and after each later success. After the last of these it counts as
/// learnt.
const WAIT_HOURS: [u64; 5] = [1, 24, 3 * 24, 7 * 24, 21 * 24];

/// A missed puzzle also comes back once this many others have been tried.
const TRIES_BETWEEN: usize = 2;

/// When a puzzle or a line of the repertoire is due again, going by its latest try.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recall {
    /// Whether the latest try succeeded.
    pub solved: bool,
    /// When the wait began, in milliseconds since 1970.
    pub at: u64,
    /// How often it has been solved since it was last missed; 0 if it never was.
    pub passes: u8,
}

impl Recall {
    /// After a try at `now`, which follows the `earlier` one.
    pub fn after(earlier: Option<Self>, solved: bool, now: u64) -> Self {
        match earlier {
            // Solving it again before its time, as after going back a page, proves nothing.
            Some(earlier) if solved && earlier.solved && !earlier.has_waited(now) => earlier,
            Some(earlier) if solved => {
                Self { solved, at: now, passes: earlier.passes.saturating_add(1) }
            }
            _ => Self { solved, at: now, passes: 0 },
        }
    }

    /// `None` if it is learnt, or was never missed.
    pub fn comes_back_at(self) -> Option<u64> {
        let was_missed = !self.solved || self.passes > 0;
        let hours = WAIT_HOURS.get(usize::from(self.passes)).filter(|_| was_missed)?;
        Some(self.at.saturating_add(hours * HOUR_MS))
    }

    /// Whether its wait is over, so that it is due.
    pub fn has_waited(self, now: u64) -> bool {
        self.comes_back_at().is_some_and(|time| time <= now)
    }
}

impl Attempt {
    /// A try at `now`, which follows the `earlier` one at the same puzzle.
    pub fn new(
        position: Position,
        source: PuzzleSource,
        solved: bool,
        earlier: Option<&Self>,
        now: u64,
    ) -> Self {
        let Recall { solved, at, passes } = Recall::after(earlier.map(Self::recall), solved, now);
        Self { position, source, solved, at, passes }
    }

    /// Whether a mistake needs practice again at `now`. One that was put right at once never does.
    pub fn needs_practice(&self, now: u64) -> bool {
        // A try at the same position as a puzzle may have been given up.
        self.recall().has_waited(now) || !self.solved && self.is_puzzle()
    }

    /// When it is due again.
    pub fn recall(&self) -> Recall {
        Recall { solved: self.solved, at: self.at, passes: self.passes }
    }
}

/// Those of `tried`, which are oldest first, that should be tried again now.
pub fn due<T>(
    tried: impl Iterator<Item = T> + Clone,
    recall: fn(&T) -> Recall,
    now: u64,
) -> impl Iterator<Item = T> {
    let count = tried.clone().count();
    tried.enumerate().filter_map(move |(index, item)| {
        let has_rested = !recall(&item).solved && index + TRIES_BETWEEN < count;
        (has_rested || recall(&item).has_waited(now)).then_some(item)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::GameKind;

    fn try_at(hour: u64, solved: bool, earlier: Option<&Attempt>) -> Attempt {
        Attempt::new(GameKind::Othello.start(), PuzzleSource::Own, solved, earlier, hour * HOUR_MS)
    }

    fn hour_of_return(attempt: &Attempt) -> Option<u64> {
        (0..5_000)
            .find(|hour| due([attempt].into_iter(), |it| it.recall(), hour * HOUR_MS).count() == 1)
    }

    #[test]
    fn a_miss_returns_at_growing_intervals_until_it_is_learnt() {
        let (mut attempt, mut hours) = (try_at(0, false, None), Vec::new());
        while let Some(hour) = hour_of_return(&attempt) {
            hours.push(hour);
            attempt = try_at(hour, true, Some(&attempt));
        }
        assert_eq!(hours, [1, 25, 97, 265, 769]);
        assert_eq!(hour_of_return(&try_at(800, false, Some(&attempt))), Some(801));
    }

    #[test]
    fn what_was_never_missed_stays_away_and_an_early_repeat_changes_nothing() {
        let solved = try_at(0, true, None);
        assert_eq!(hour_of_return(&try_at(9, true, Some(&solved))), None);
        let mended = try_at(1, true, Some(&try_at(0, false, None)));
        assert_eq!(try_at(2, true, Some(&mended)), mended);
    }
}
