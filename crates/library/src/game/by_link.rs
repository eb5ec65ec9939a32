//! A game that is played against a friend by exchanging links.

use crate::{Game, Players, Seat};
use crossflip_core::{Game as _, History};

impl Game {
    /// Whether it is played against a friend by exchanging links.
    pub fn is_by_link(&self) -> bool {
        self.facts.seating().is_some_and(|seating| seating.seats.contains(&Seat::Remote))
    }

    /// Makes `line` the main line of a game by link. The result always follows from that line, so
    /// both players have the same result once they have the same moves. After a resignation, the
    /// line is only a variation.
    pub fn follow_line(&mut self, line: &History, now: u64) {
        if self.resigner().is_some() {
            self.add(line);
        } else if *line != self.main {
            (self.facts.ending, self.facts.ended_at) = (None, 0);
            self.edit_seating(|seating| seating.is_result_unsent = line.end().outcome().is_some());
            self.make_main(line, now);
        }
        self.finish(line, now);
    }

    /// Notes that both players of a game by link know its result, if it has one.
    pub fn share_result(&mut self) {
        if let Players::Seated(seating) = &mut self.facts.players {
            seating.is_result_unsent = false;
        }
    }

    /// Whether it is a game by link that has ended, and both players know that.
    pub fn is_result_shared(&self) -> bool {
        let is_unsent = self.facts.seating().is_some_and(|seating| seating.is_result_unsent);
        self.is_by_link() && self.facts.ending.is_some() && !is_unsent
    }

    /// Gives the person the friend's side in a game by link, even one that has ended.
    pub fn switch_sides(&mut self, now: u64) {
        if let Players::Seated(seating) = &mut self.facts.players {
            seating.seats.reverse();
        }
        // In a merge, the seats come from the copy whose main line was chosen later.
        self.make_main(&self.main.clone(), now);
    }
}
