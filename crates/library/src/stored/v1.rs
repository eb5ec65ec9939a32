//! Format version 1, in which a game was one line with a spare copy.
//!
//! Ids come from the content. Migrating an entry twice, after an interruption or because an old tab
//! wrote it again, therefore merges into one game.

use crate::stored::fingerprint;
use crate::{
    AutoMode, Ending, Game, GameFacts, GameId, GameTree, Lineup, Players, RecordLabels, Seat,
    Seating, Table, Timestamp,
};
use crossflip_core::{Game as _, History, Side};
use crossflip_engine::Opponent;
use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Control {
    Players,
    Auto,
    Paused,
    Record,
}

#[derive(Deserialize)]
pub struct OldTable {
    history: History,
    cursor: usize,
    control: Control,
    side: Side,
    opponent: Seat,
    auto_levels: [Opponent; 2],
    seed: u64,
    helped: bool,
    weakest: Option<Opponent>,
    is_touched: bool,
    /// The game as it was before someone played on from the middle of it.
    original: Option<History>,
    labels: Option<RecordLabels>,
    awaits_opening: bool,
    opening_plies: usize,
}

/// An entry of My games.
#[derive(Deserialize)]
pub struct OldGame {
    table: OldTable,
    /// By the local clock.
    at: u64,
}

impl OldGame {
    /// The game, and the id that it has if it was migrated while still on an old tab's table.
    pub fn migrate(self, id: GameId, now: Timestamp) -> Option<(Game, GameId)> {
        let game = self.table.game(id, Some(now.at_local(self.at)))?;
        Some((game, fingerprint(&self.table.seed)))
    }
}

impl OldTable {
    pub fn migrate(self, now: Timestamp) -> Option<(Table, Game)> {
        // Version 1 listed a game under this id as soon as it ended.
        let lines = [Some(&self.history), self.original.as_ref()].into_iter().flatten();
        let mut finished = lines.filter(|line| line.end().outcome().is_some());
        let id =
            finished.next().map_or(fingerprint(&self.seed), |line| fingerprint(&(line, self.seed)));
        let is_given = self.helped && matches!(self.control, Control::Players | Control::Record);
        let lineup = Lineup { side: self.side, opponent: self.opponent };
        let mut table = Table {
            line: self.history.clone(),
            cursor: self.cursor,
            lineup,
            next: lineup,
            auto: match self.control {
                Control::Auto => AutoMode::Running,
                Control::Paused => AutoMode::Paused,
                Control::Players | Control::Record => AutoMode::Off,
            },
            auto_levels: self.auto_levels,
            awaits_opening: self.awaits_opening,
            opening_plies: self.opening_plies,
            ..Table::new(self.history.start().kind(), id, self.seed)
        };
        if self.control == Control::Record {
            table.lineup.opponent = Seat::Human;
        }
        table.finishers = table.is_finished().then(|| self.seats());
        let has_moves = !table.is_blank() || self.original.is_some();
        let is_kept = has_moves && (self.is_touched || is_given);
        let game = self.game(id, is_kept.then_some(now))?;
        Some((table, game))
    }

    fn seats(&self) -> [Seat; 2] {
        match self.control {
            Control::Auto | Control::Paused => self.auto_levels.map(Seat::Computer),
            Control::Players => Lineup { side: self.side, opponent: self.opponent }.seats(),
            Control::Record => [Seat::Human; 2],
        }
    }

    fn game(&self, id: GameId, kept: Option<Timestamp>) -> Option<Game> {
        let mut tree = GameTree::new(self.history.start());
        tree.add(&self.history);
        if let Some(original) = &self.original {
            tree.add(Some(original).filter(|line| line.start() == self.history.start())?);
        }
        let is_record = |labels: &RecordLabels| {
            self.control == Control::Record || *labels != RecordLabels::default()
        };
        let labels = self.labels.clone().filter(is_record);
        let is_over = |line: &History| line.end().outcome().is_some();
        let is_the_game =
            |original: &&History| labels.is_some() || is_over(original) && !is_over(&self.history);
        let main = self.original.as_ref().filter(is_the_game).unwrap_or(&self.history);
        let seating = Seating { weakest: self.weakest, ..Seating::new(self.seats(), self.helped) };
        let at = kept.unwrap_or_default().utc;
        let facts = GameFacts {
            ending: Ending::of(&main.end(), at),
            kept,
            touched: at,
            // Earlier than any choice made in this version, and later as the old tab plays on.
            steered: main.moves().len() as u64,
            ..GameFacts::new(labels.map_or(Players::Seated(Box::new(seating)), Players::Named))
        };
        Some(Game::from_parts(id, tree, main.clone(), facts))
    }
}
