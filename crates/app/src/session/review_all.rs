//! Reviewing all of a person's games in a source, one after another, behind whatever screen is open.
//!
//! A [`ReviewAllLease`] in `localStorage` says which tab does it, and outlasts a reload.

use super::storage::Storage;
use crossflip_coach::{GameReview, Judgement};
use crossflip_core::{History, Position};
use crossflip_library::{
    FindUnreviewed, GameId, GameSource, NextToReview, OwnGamesScope, ReviewAllLease, keys,
};
use crossflip_workers::{JudgeMove, LineReview};

fn lease(storage: &Storage) -> Option<ReviewAllLease> {
    ReviewAllLease::from_stored(storage.local.get(keys::REVIEWING)?).ok()
}

fn write(lease: &ReviewAllLease, storage: &mut Storage) {
    storage.local.set(keys::REVIEWING, lease.to_stored());
}

/// The source that this tab or another is reviewing.
pub fn source(storage: &Storage) -> Option<GameSource> {
    lease(storage).map(|lease| lease.source())
}

/// Without a collection, it reviews My games.
pub fn start(collection: Option<String>, storage: &mut Storage) {
    write(&ReviewAllLease { collection, tab: storage.tab(), is_offered: false }, storage);
}

/// Returns whether this tab or another was at it.
pub fn stop(storage: &mut Storage) -> bool {
    let was_reviewing = lease(storage).is_some();
    if was_reviewing {
        storage.local.remove(keys::REVIEWING);
    }
    was_reviewing
}

/// Goes on with the work of another tab, which may be closed. If not, that one stands by.
pub fn take_over(storage: &mut Storage) {
    if let Some(lease) = lease(storage).filter(|lease| lease.tab != storage.tab()) {
        start(lease.collection, storage);
    }
}

/// Leaves the work to a tab that is shown, if there is one.
pub(super) fn share_with_other_tabs(is_visible: bool, storage: &mut Storage) {
    match lease(storage) {
        Some(lease) if lease.tab == storage.tab() => {
            write(&ReviewAllLease { is_offered: !is_visible, ..lease }, storage)
        }
        Some(lease) if lease.is_offered && is_visible => start(lease.collection, storage),
        _ => {}
    }
}

pub(super) enum ReviewStep {
    Going,
    /// A game's review is complete, and is to be saved.
    Reviewed(GameId, GameReview),
    /// With how many games there are.
    Done(usize),
    Failed,
}

/// This tab's part in it.
#[derive(Default)]
pub(super) struct ReviewAll {
    /// `None` unless this tab has the lease.
    source: Option<GameSource>,
    current: Option<(GameId, LineReview)>,
    /// The game that was finished last. If it comes again, it could not be saved.
    last: Option<(GameId, History)>,
}

impl ReviewAll {
    /// Begins afresh if the lease has changed.
    pub fn follow(&mut self, storage: &Storage) {
        let own = lease(storage).filter(|lease| lease.tab == storage.tab());
        let source = own.map(|lease| lease.source());
        if source != self.source {
            *self = Self { source, ..Self::default() };
        }
    }

    pub fn source(&self) -> Option<GameSource> {
        self.source.clone()
    }

    pub fn request(&self, scope: OwnGamesScope) -> Option<FindUnreviewed> {
        self.current.is_none().then_some(FindUnreviewed(scope))
    }

    pub fn jobs(&self, workers: usize) -> impl Iterator<Item = JudgeMove> {
        self.current.iter().flat_map(move |(_, review)| review.jobs(workers))
    }

    pub fn on_next_game(&mut self, next: Option<NextToReview>) -> ReviewStep {
        match next {
            Some(NextToReview::AllReviewed(games)) => ReviewStep::Done(games),
            Some(NextToReview::Game(game)) if self.last != Some((game.id, game.line.clone())) => {
                self.current = Some((game.id, LineReview::new(game.line, &game.review)));
                self.finish_game()
            }
            Some(NextToReview::Game(_)) | None => ReviewStep::Failed,
        }
    }

    pub fn on_judged(&mut self, position: Position, judgement: Judgement) -> ReviewStep {
        if let Some((_, review)) = &mut self.current {
            review.add(position, judgement);
        }
        self.finish_game()
    }

    fn finish_game(&mut self) -> ReviewStep {
        let Some((id, review)) = self.current.take_if(|(_, review)| review.is_complete()) else {
            return ReviewStep::Going;
        };
        self.last = Some((id, review.line().clone()));
        ReviewStep::Reviewed(id, review.into_review())
    }
}
