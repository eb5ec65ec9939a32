//! Results against the computer.

use crate::action::Command;
use crate::app::App;
use crate::store::{Store, seal};
use crossflip_core::{GameKind, Outcome};
use crossflip_engine::Level;
use serde::{Deserialize, Serialize};

const FAMILY: &str = "result.";

#[derive(Serialize, Deserialize)]
struct GameResult {
    game: GameKind,
    level: Level,
    /// The person's lead: negative for a loss.
    margin: i32,
    helped: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub helped: u32,
}

impl Tally {
    pub fn played(&self) -> u32 {
        self.won + self.lost + self.drawn
    }
}

/// A tally for each game and level, indexed by their discriminants.
pub fn tallies(store: &Store) -> [[Tally; Level::ALL.len()]; 2] {
    let mut tallies = [[Tally::default(); Level::ALL.len()]; 2];
    for (_, result) in store.all::<GameResult>(FAMILY) {
        let tally = &mut tallies[result.game as usize][result.level as usize];
        tally.won += u32::from(result.margin > 0);
        tally.lost += u32::from(result.margin < 0);
        tally.drawn += u32::from(result.margin == 0);
        tally.helped += u32::from(result.helped);
    }
    tallies
}

impl App {
    /// Counts the game that has just ended, unless it has ended before.
    pub(crate) fn count_result(&mut self, outcome: Outcome) {
        let table = self.table();
        let (Some(side), Some(level)) = (table.lone_human(), table.opponent.level()) else {
            return;
        };
        let is_someone_elses = table.labels.is_some() && table.weakest.is_none();
        if table.is_counted || is_someone_elses {
            return;
        }
        let result = GameResult {
            game: table.game(),
            level: table.weakest.unwrap_or(level),
            margin: outcome.margin_for(side),
            helped: table.helped,
        };
        // Not named after the game: two tabs that took up one saved game have played two.
        self.store.set(&format!("{FAMILY}{:016x}", self.rng.u64(..)), Some(seal(&result)));
        self.table_mut().is_counted = true;
    }

    pub(crate) fn clear_stats(&mut self) {
        let keys = self.store.all::<GameResult>(FAMILY).map(|(key, _)| key.to_owned()).collect();
        self.store.delete(keys);
        self.inform(self.text().stats_cleared);
        self.offer(self.text().take_back, Command::RestoreDeleted);
    }
}
