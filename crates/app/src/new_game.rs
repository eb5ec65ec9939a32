//! Starting a game, and taking that back.

use crate::app::App;
use crate::play::PlayAction;
use crate::settings::Starter;
use crate::shelf;
use crate::table::{Control, Seat, Table};
use crossflip_core::{GameKind, History, Side, TicTacToe};

impl App {
    pub(crate) fn new_game(&mut self) {
        self.new_game_as(self.table().side);
    }

    pub(crate) fn new_game_as(&mut self, side: Side) {
        // Drawn from the old game's seed, so that a link's seed fixes the games after it too.
        let seed = fastrand::Rng::with_seed(self.table().seed).u64(..);
        let start = match self.game() {
            GameKind::Othello => GameKind::Othello.start(),
            GameKind::TicTacToe => TicTacToe::start(self.starting_side(side, seed)).into(),
        };
        let (was_blank, was_finished) = (self.table().is_blank(), self.table().is_finished());
        let awaits_opening = self.settings.balanced_start
            && self.game() == GameKind::Othello
            && !self.workers_broken;
        self.replace_table(Table {
            side,
            awaits_opening,
            ..self.table().with_game(History::new(start), seed)
        });
        (self.study.is_open, self.study.is_analysing) = (false, false);
        if !was_blank && !was_finished {
            self.inform(self.text().new_game_started);
            self.offer(self.text().take_back, PlayAction::TakeBack);
        }
        self.announce(self.who_starts());
    }

    fn starting_side(&self, persons_side: Side, seed: u64) -> Side {
        let side = if self.table().opponent == Seat::Human { Side::First } else { persons_side };
        match self.settings.starter {
            Starter::You => side,
            Starter::Opponent => side.other(),
            Starter::Random => Side::BOTH[(seed % 2) as usize],
        }
    }

    /// Puts another game on the board. The one that was there can be taken back.
    pub(crate) fn replace_table(&mut self, table: Table) {
        self.end_visit();
        self.switch_game(table.game());
        let old = std::mem::replace(self.table_mut(), table);
        // A second Reset must not push out the game that the first one replaced.
        let only_computer_moved = old.control == Control::Players && !old.is_worth_keeping();
        if !old.is_blank() && (!only_computer_moved || self.replaced.is_none()) {
            self.replaced = Some(old);
        }
        self.withdraw_offer(PlayAction::TakeBack);
    }

    pub(crate) fn take_back(&mut self) {
        if let Some(table) = self.replaced.take() {
            self.switch_game(table.game());
            let left = std::mem::replace(self.table_mut(), table);
            if self.visit.is_none() {
                self.shelve_unfinished(&left);
            }
            self.end_visit();
            self.unshelve(shelf::id_of(self.table()));
            self.notice = None;
            self.announce(self.text().game_restored);
        }
    }

    /// Undo reaches past the start of a new game only while no move of it would be lost.
    pub(crate) fn can_take_back(&self) -> bool {
        let is_same_kind = |replaced: &Table| replaced.game() == self.game();
        self.table().is_at_end() && self.replaced.as_ref().is_some_and(is_same_kind)
    }
}
