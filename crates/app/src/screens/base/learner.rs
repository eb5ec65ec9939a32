//! Keeping a person's progress at hand.

use super::context::Context;
use super::live_query::LiveQuery;
use super::screen::Activity;
use crate::services::{Job, Reply, Work};
use crossflip_coach::LearningProgress;
use crossflip_library::{Answer, Request};

#[derive(Default)]
pub struct Learner {
    live_query: LiveQuery,
    /// `None` until the library has answered.
    pub learning: Option<LearningProgress>,
}

impl Learner {
    pub fn follow(&mut self, cx: &Context) {
        self.live_query.follow(Job::Library(Request::Learning), cx.session.revision());
    }

    pub fn work(&self, work: &mut Work) {
        self.live_query.work(work);
    }

    /// Without a library, a person can still learn, from the beginning.
    pub fn receive(&mut self, reply: Reply) {
        self.live_query.note_answer();
        self.learning = Some(match reply {
            Reply::Library(Answer::Learning(learning)) => learning,
            _ => LearningProgress::default(),
        });
    }

    pub fn activity(&self) -> Activity {
        if self.learning.is_some() { Activity::Waiting } else { Activity::Loading }
    }
}
