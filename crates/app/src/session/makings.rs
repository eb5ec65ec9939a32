//! What a person has made besides games: the repertoire, and built players. There is little of it,
//! so a tab holds all of it.

use crate::services::{Job, Reply};
use crossflip_coach::Repertoire;
use crossflip_library::{Answer, BuiltPlayer, Entry, Request};

#[derive(Default)]
pub struct Makings {
    pub repertoire: Repertoire,
    pub built: Vec<BuiltPlayer>,
    /// Whether the library has answered at all, and whether it has since it last changed.
    pub is_loaded: bool,
    is_current: bool,
    has_failed: bool,
}

impl Makings {
    pub fn job(&self) -> Option<Job> {
        (!self.is_current).then_some(Job::Library(Request::Makings))
    }

    pub fn receive(&mut self, reply: Reply) {
        (self.is_loaded, self.is_current, self.has_failed) = (true, true, true);
        if let Reply::Library(Answer::Makings(lines, players)) = reply {
            self.has_failed = false;
            lines.into_iter().for_each(|line| self.repertoire.merge(line));
            players.into_iter().for_each(|player| self.merge(&Entry::Built(player)));
        }
    }

    pub fn outdate(&mut self) {
        self.is_current = false;
    }

    /// For when the library is seen to work.
    pub fn retry(&mut self) {
        self.is_current &= !self.has_failed;
    }

    /// An entry of another kind is ignored.
    pub fn merge(&mut self, entry: &Entry) {
        match entry {
            Entry::Prepared(line) => self.repertoire.merge(line.clone()),
            Entry::Built(player) => {
                match self.built.iter_mut().find(|known| known.id() == player.id()) {
                    Some(known) => known.merge(player),
                    None => self.built.push(*player),
                }
            }
            _ => {}
        }
    }
}
