//! Reviewing all of a person's games in a source, one after another, behind whatever screen is open.

use crate::services::{Job, Reply, Store, Work};
use crossflip_core::History;
use crossflip_library::{
    Answer, Entry, GameId, InsightsQuery, OwnGamesScope, Request, ReviewAllLease, UnreviewedGame,
    keys,
};

pub fn read_lease(store: &Store) -> Option<ReviewAllLease> {
    ReviewAllLease::from_stored(store.get(keys::REVIEWING)?).ok()
}

pub fn write_lease(lease: &ReviewAllLease, store: &mut Store) {
    store.set(keys::REVIEWING, lease.to_stored());
}

pub enum Step {
    Going,
    /// A game's review is complete, and is to be saved.
    Reviewed(Entry),
    /// With how many games there are.
    Done(usize),
    Failed,
}

#[derive(Default)]
pub struct Reviewing {
    current: Option<Box<UnreviewedGame>>,
    /// The game that was finished last. If it comes again, it could not be saved.
    last: Option<(GameId, History)>,
}

impl Reviewing {
    pub fn work(&self, scope: OwnGamesScope, workers: usize, work: &mut Work) {
        work.keep_searchers();
        match &self.current {
            Some(game) => {
                work.in_background(Job::judging(&game.review, &game.line, workers), workers)
            }
            None => work.jobs([Job::Library(Request::Own(scope, InsightsQuery::Unreviewed))]),
        }
    }

    pub fn receive(&mut self, job: Job, reply: Reply) -> Step {
        match (job, reply, &mut self.current) {
            (_, Reply::Library(Answer::AllReviewed(games)), _) => return Step::Done(games),
            (_, Reply::Library(Answer::Unreviewed(game)), _)
                if self.last != Some((game.id, game.line.clone())) =>
            {
                self.current = Some(game)
            }
            (Job::Judge { position, .. }, Reply::Judgement(judgement), Some(game)) => {
                game.review.add(position, judgement)
            }
            // The shell has offered to try the workers again.
            (Job::Judge { .. }, ..) => {}
            _ => return Step::Failed,
        }
        let Some(game) = self.current.take_if(|game| game.review.unjudged(&game.line).is_empty())
        else {
            return Step::Going;
        };
        self.last = Some((game.id, game.line));
        Step::Reviewed(Entry::Review(game.id, game.review))
    }
}
