//! Keeping a person's progress at hand.

use super::context::{Context, Route};
use super::inquiry::Inquiry;
use super::screen::Activity;
use crate::library::{Answer, Request};
use crate::model::{Address, Learning};
use crate::services::{Job, Reply, Work};
use crossflip_core::GameKind;
use crossflip_engine::Opponent;

#[derive(Default)]
pub struct Learner {
    inquiry: Inquiry,
    /// `None` until the library has answered.
    pub learning: Option<Learning>,
}

impl Learner {
    pub fn follow(&mut self, cx: &Context) {
        self.inquiry.follow(Job::Library(Request::Learning), cx.session.revision());
    }

    pub fn work(&self, work: &mut Work) {
        self.inquiry.work(work);
    }

    /// Without a library, a person can still learn, from the beginning.
    pub fn receive(&mut self, reply: Reply) {
        self.inquiry.note_answer();
        self.learning = Some(match reply {
            Reply::Library(Answer::Learning(learning)) => learning,
            _ => Learning::default(),
        });
    }

    pub fn activity(&self) -> Activity {
        if self.learning.is_some() { Activity::Waiting } else { Activity::Loading }
    }
}

/// Leads to Play, with a game against `opponent` on the table.
pub fn challenge(game: GameKind, opponent: Opponent, cx: &mut Context) {
    cx.session.playing().challenge(game, opponent);
    cx.route(Route::To(Address::default()));
}
