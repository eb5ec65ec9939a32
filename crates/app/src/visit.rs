//! Opening a link without destroying the saved game.
//!
//! A link's game is only a visitor: the saved game stays in storage, and is back when the page is
//! opened without the link. Once a person changes the visiting game, it becomes theirs.

use crate::app::App;
use crate::event::Effect;
use crate::link::{Link, Overrides};
use crate::play::PlayAction;
use crate::table::{Control, Labels, Seat, Table};
use crossflip_core::{GameKind, History, Side};

/// What stays saved while a link's game is on the board.
pub struct Visit {
    pub saved_table: Table,
    pub saved_game: GameKind,
}

impl App {
    pub(crate) fn follow_link(&mut self, fragment: &str) {
        if let Some(visit) = self.visit.take() {
            self.switch_game(visit.saved_game);
            let index = visit.saved_table.game() as usize;
            self.tables[index] = visit.saved_table;
            self.replaced = None;
            self.withdraw_offer(PlayAction::TakeBack);
        }
        let link = match Link::parse(fragment, self.game()) {
            Ok(link) => link,
            Err(error) => return self.warn(self.words().link_error(&error)),
        };
        self.overrides = link.overrides;
        let saved_game = self.game();
        self.switch_game(link.game);
        if link.brings_a_game() {
            let saved_table = self.table().clone();
            let table = self.table_for(link);
            self.replace_table(table);
            self.close_sheet();
            self.study.is_open = self.table().control == Control::Record;
            if !saved_table.is_blank() && !saved_table.is_finished() {
                self.inform(self.text().link_opened);
                self.offer(self.text().back_to_my_game, PlayAction::TakeBack);
            }
            self.visit = Some(Visit { saved_table, saved_game });
        }
    }

    pub(crate) fn table_for(&mut self, link: Link) -> Table {
        let seed = link.seed.unwrap_or_else(|| self.rng.u64(..));
        let is_given = link.history.is_some();
        let history = link.history.unwrap_or_else(|| History::new(link.game.start()));
        let mut table = self.tables[link.game as usize].with_game(history, seed);
        (table.control, table.helped) = (Control::Players, is_given);
        match link.seats {
            [None, None] if is_given => {
                (table.control, table.labels) = (Control::Record, Some(Labels::default()))
            }
            [Some(Seat::Computer(first)), Some(Seat::Computer(second))] => {
                (table.control, table.auto_levels) = (Control::Auto, [first, second]);
            }
            [Some(computer @ Seat::Computer(_)), _] => {
                (table.side, table.opponent) = (Side::Second, computer)
            }
            [None, Some(Seat::Human)] => table.side = Side::Second,
            [_, opponent] => {
                (table.side, table.opponent) = (Side::First, opponent.unwrap_or(table.opponent))
            }
        }
        table
    }

    /// Does something on a person's behalf. If that changes a visiting game, the visit ends.
    pub(crate) fn as_person(&mut self, act: impl FnOnce(&mut Self)) {
        let essence = |app: &Self| {
            let table = &app.tables[app.visit.as_ref()?.saved_table.game() as usize];
            Some((table.history.clone(), table.opponent))
        };
        let before = essence(self);
        act(self);
        if essence(self) != before {
            self.end_visit();
        }
    }

    /// Makes the visiting game the saved one, and moves the game that was saved to "My games".
    pub(crate) fn end_visit(&mut self) {
        let Some(Visit { saved_table, .. }) = self.visit.take() else { return };
        if self.tables[saved_table.game() as usize] != saved_table
            && self.shelve_unfinished(&saved_table)
        {
            self.inform(self.text().game_shelved);
        }
        // Left in the address, the link would start its game over at the next reload.
        self.effects.push(Effect::SetFragment(self.overrides.fragment()));
    }

    /// Lets a choice made in the page win over the link's, after a reload too.
    pub(crate) fn drop_override(&mut self, drop: impl FnOnce(&mut Overrides)) {
        let before = self.overrides.fragment();
        drop(&mut self.overrides);
        if self.overrides.fragment() != before {
            self.end_visit();
            self.effects.push(Effect::SetFragment(self.overrides.fragment()));
        }
    }
}
