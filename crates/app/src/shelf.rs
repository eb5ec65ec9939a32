//! "My games": every finished game, and unfinished ones that another game has displaced.

use crate::action::Command;
use crate::app::App;
use crate::listing::{Listing, Query, Row};
use crate::play::PlayAction;
use crate::screen::Destination;
use crate::store::{Store, fingerprint, seal, unseal};
use crate::table::{Labels, Seat, Table};
use crossflip_core::Side;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const FAMILY: &str = "game.";

#[derive(Serialize, Deserialize)]
pub struct Kept {
    pub table: Table,
    /// Local milliseconds since 1970.
    pub at: u64,
}

impl Kept {
    pub fn is_sound(&self) -> bool {
        self.table.is_sound(self.table.game())
    }
}

pub fn id_of(table: &Table) -> u64 {
    fingerprint(&(&table.history, table.seed))
}

/// A finished game was kept when it finished.
fn is_at_stake(table: &Table) -> bool {
    table.is_worth_keeping() && !table.is_finished()
}

fn key_of(id: u64) -> String {
    format!("{FAMILY}{id:016x}")
}

/// The kept games with their ids, newest first.
pub fn games(store: &Store) -> Vec<(u64, Kept)> {
    let id = |key: &str| u64::from_str_radix(&key[FAMILY.len()..], 16).ok();
    let entries = store.all::<Kept>(FAMILY).filter(|(_, kept)| kept.is_sound());
    let mut games: Vec<_> = entries.filter_map(|(key, kept)| Some((id(key)?, kept))).collect();
    games.sort_by_key(|(_, kept)| Reverse(kept.at));
    games
}

/// The list as it is shown. Reading every game is slow, so that is done once for each change.
#[derive(Default)]
pub struct Shelf {
    pub query: Query,
    rows: Vec<Row>,
    read_at: Option<(u32, &'static str)>,
}

impl Shelf {
    pub fn listing(&self) -> Listing {
        let players = self.rows.iter().map(|row| row.labels.players.each_ref());
        Listing::of(players, &self.query, |index| self.rows[index].clone())
    }
}

impl App {
    /// Adds a game to "My games", unless it is there.
    pub(crate) fn shelve(&mut self, table: &Table) -> bool {
        let is_new = self.store.get(&key_of(id_of(table))).is_none();
        if is_new {
            self.shelve_as(id_of(table), table);
        }
        is_new
    }

    fn shelve_as(&mut self, id: u64, table: &Table) {
        let table = Table { cursor: table.history.moves().len(), ..table.clone() };
        self.store.set(&key_of(id), Some(seal(&Kept { table, at: self.now })));
    }

    /// Keeps a game that leaves the table, if it would otherwise be lost.
    pub(crate) fn shelve_unfinished(&mut self, table: &Table) -> bool {
        if is_at_stake(table) {
            self.shelve(table);
        }
        is_at_stake(table)
    }

    /// Keeps another tab's game, whose place in storage this tab is taking. Tabs that take turns
    /// do so at every move, so each game has just one entry for it.
    pub(crate) fn shelve_from_other_tab(&mut self, table: &Table) {
        if is_at_stake(table) {
            self.shelve_as(fingerprint(&table.seed), table);
        }
    }

    /// A game that is on the table again, and would be kept again, needs no second place.
    pub(crate) fn unshelve(&mut self, id: u64) {
        if is_at_stake(self.table()) && self.store.get(&key_of(id)).is_some() {
            self.store.set(&key_of(id), None);
        }
    }

    /// Puts a game from elsewhere on the board, without losing the one that is there.
    pub(crate) fn open_table(&mut self, table: Table) {
        let displaced = self.tables[table.game() as usize].clone();
        let was_at_stake = self.shelve_unfinished(&displaced);
        self.replace_table(table);
        self.go(Destination::Play);
        self.notice = None;
        if was_at_stake {
            self.inform(self.text().game_shelved);
            self.offer(self.text().back_to_my_game, PlayAction::TakeBack);
        }
        self.announce_status();
    }

    pub(crate) fn reopen(&mut self, id: u64) {
        if let Some(Ok(kept)) = self.store.get(&key_of(id)).map(unseal::<Kept>) {
            self.study.is_open |= kept.table.is_finished();
            self.open_table(kept.table);
            self.unshelve(id);
        }
    }

    pub(crate) fn delete_game(&mut self, id: u64) {
        self.store.delete(vec![key_of(id)]);
        self.inform(self.text().game_deleted);
        self.offer(self.text().take_back, Command::RestoreDeleted);
    }

    pub(crate) fn refresh_shelf(&mut self) {
        let state = Some((self.store.revision, self.language().tag));
        if self.shelf.read_at != state {
            let rows = games(&self.store).into_iter().map(|(id, kept)| Row {
                id,
                labels: self.labels_of(&kept.table, kept.at),
                history: Some(kept.table.history),
                refusal: None,
            });
            (self.shelf.rows, self.shelf.read_at) = (rows.collect(), state);
        }
    }

    /// The names and date of a game, as a list or a file shows them.
    pub(crate) fn labels_of(&self, table: &Table, at: u64) -> Labels {
        if let Some(labels) = table.record_labels() {
            return labels.clone();
        }
        let words = self.words().for_game(table.game());
        let players = Side::BOTH.map(|side| match table.seat(side) {
            Seat::Computer(level) => format!("{} ({})", words.text.computer, words.level(level)),
            Seat::Human if table.lone_human().is_some() => words.text.you.to_owned(),
            Seat::Human => words.side(side).to_owned(),
        });
        Labels { players: players.map(Some), date: Some(date(at)), ..Labels::default() }
    }
}

/// `2026-12-31` for a number of milliseconds since 1970.
pub fn date(millis: u64) -> String {
    let is_leap =
        |year: u64| year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    let days = millis / 86_400_000;
    // The calendar repeats every 400 years.
    let (mut year, mut month, mut day) = (1970 + days / 146_097 * 400, 0, days % 146_097);
    loop {
        let length =
            [31, 28 + u64::from(is_leap(year)), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month];
        if day < length {
            return format!("{year}-{:02}-{:02}", month + 1, day + 1);
        }
        (day, month) = (day - length, (month + 1) % 12);
        year += u64::from(month == 0);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_follow_the_calendar() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_798_761_599, "2026-12-31"),
            (4_107_542_400, "2100-03-01"),
        ] {
            assert_eq!(super::date(seconds * 1000), date);
        }
    }
}
