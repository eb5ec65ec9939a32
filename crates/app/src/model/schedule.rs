//! When something that was missed comes back.

use super::progress::{Attempt, Source};
use crossflip_core::Position;

const HOUR_MS: u64 = 60 * 60 * 1000;

/// The wait after a miss, and after each time that it is then solved. After those it is learnt.
const WAIT_HOURS: [u64; 5] = [1, 24, 3 * 24, 7 * 24, 21 * 24];

/// A miss also comes back once this many others have been tried.
const REST_PUZZLES: usize = 2;

impl Attempt {
    /// A try at `now`, which follows the `earlier` one at the same puzzle.
    pub fn new(
        position: Position,
        source: Source,
        solved: bool,
        earlier: Option<&Self>,
        now: u64,
    ) -> Self {
        match earlier {
            // Solving it again before its time, as after going back a page, proves nothing.
            Some(earlier) if solved && earlier.solved && !earlier.has_waited(now) => *earlier,
            Some(earlier) if solved => {
                Self { solved, at: now, passes: earlier.passes.saturating_add(1), ..*earlier }
            }
            _ => Self { position, source, solved, at: now, passes: 0 },
        }
    }

    fn has_waited(&self, now: u64) -> bool {
        let was_missed = !self.solved || self.passes > 0;
        let wait = WAIT_HOURS.get(usize::from(self.passes)).filter(|_| was_missed);
        wait.is_some_and(|hours| self.at.saturating_add(hours * HOUR_MS) <= now)
    }
}

/// Those of `attempts`, which are oldest first, that should be tried again now.
pub fn due<'a>(
    attempts: impl Iterator<Item = &'a Attempt> + Clone,
    now: u64,
) -> impl Iterator<Item = &'a Attempt> {
    let count = attempts.clone().count();
    attempts.enumerate().filter_map(move |(index, attempt)| {
        let has_rested = !attempt.solved && index + REST_PUZZLES < count;
        (has_rested || attempt.has_waited(now)).then_some(attempt)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::GameKind;

    fn try_at(hour: u64, solved: bool, earlier: Option<&Attempt>) -> Attempt {
        Attempt::new(GameKind::Othello.start(), Source::Own, solved, earlier, hour * HOUR_MS)
    }

    fn hour_of_return(attempt: &Attempt) -> Option<u64> {
        (0..5_000).find(|hour| due([attempt].into_iter(), hour * HOUR_MS).count() == 1)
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
