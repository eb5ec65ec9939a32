//! The migration from version 1, in which a game was one line and perhaps the line that it
//! replaced. Ids come from the content, so an entry that is migrated twice, after an interruption
//! or because an old tab wrote it again, merges into one game.

use super::forms::notation::{AsText, StoredLine, StoredSide};
use super::forms::players::{StoredLabels, StoredSeat};
use super::{StoredForm, fingerprint};
use crate::{
    AutoMode, Game, GameFacts, GameId, GameTree, Lineup, Players, RecordLabels, Seat, Seating,
    Table, Timestamp,
};
use crossflip_core::{Game as _, History};
use crossflip_engine::Opponent;
use crossflip_records::Ending;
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
    history: StoredLine,
    cursor: usize,
    control: Control,
    side: StoredSide,
    opponent: StoredSeat,
    auto_levels: [AsText<Opponent>; 2],
    seed: u64,
    helped: bool,
    weakest: Option<AsText<Opponent>>,
    is_touched: bool,
    /// The game as it was before someone played on from the middle of it.
    original: Option<StoredLine>,
    labels: Option<StoredLabels>,
    awaits_opening: bool,
    opening_plies: usize,
}

impl StoredForm for OldTable {}

/// An entry of My games.
#[derive(Deserialize)]
pub struct OldGame {
    table: OldTable,
    /// In local time.
    at: u64,
}

impl StoredForm for OldGame {}

impl OldGame {
    /// The game, and the id that it has if it was migrated while still on an old tab's table.
    pub fn migrate(self, id: GameId, now: Timestamp) -> Option<(Game, GameId)> {
        let game = self.table.game(id, Some(now.at_local(self.at)))?;
        Some((game, fingerprint(&self.table.seed)))
    }
}

impl OldTable {
    pub fn migrate(self, now: Timestamp) -> Option<(Table, Game)> {
        let (history, original) = self.lines()?;
        // Version 1 listed a game under this id as soon as it ended.
        let finished =
            [Some(&history), original.as_ref()].into_iter().flatten().find(|line| is_over(line));
        let id = finished.map_or(fingerprint(&self.seed), |line| {
            fingerprint(&(StoredLine::from(line), self.seed))
        });
        let is_given = self.helped && matches!(self.control, Control::Players | Control::Record);
        let kind = history.start().kind();
        let mut table = Table {
            line: history,
            cursor: self.cursor,
            lineup: self.lineup(),
            next: self.lineup(),
            auto: match self.control {
                Control::Auto => AutoMode::Running,
                Control::Paused => AutoMode::Paused,
                Control::Players | Control::Record => AutoMode::Off,
            },
            auto_levels: self.auto_levels.map(|AsText(level)| level),
            awaits_opening: self.awaits_opening,
            opening_plies: self.opening_plies,
            ..Table::new(kind, id, self.seed)
        };
        if self.control == Control::Record {
            table.lineup.opponent = Seat::Human;
        }
        table.finishers = table.is_finished().then(|| self.seats());
        let has_moves = !table.is_blank() || original.is_some();
        let is_saved = has_moves && (self.is_touched || is_given);
        let game = self.game(id, is_saved.then_some(now))?;
        Some((table, game))
    }

    /// The line on the board and the original one. `None` if either is not legal.
    fn lines(&self) -> Option<(History, Option<History>)> {
        let history = self.history.restore()?;
        let Some(original) = &self.original else { return Some((history, None)) };
        let original = original.restore().filter(|line| line.start() == history.start())?;
        Some((history, Some(original)))
    }

    fn lineup(&self) -> Lineup {
        Lineup { side: self.side.into(), opponent: self.opponent.into() }
    }

    fn seats(&self) -> [Seat; 2] {
        match self.control {
            Control::Auto | Control::Paused => {
                self.auto_levels.map(|AsText(level)| Seat::Computer(level))
            }
            Control::Players => self.lineup().seats(),
            Control::Record => [Seat::Human; 2],
        }
    }

    fn game(&self, id: GameId, first_saved: Option<Timestamp>) -> Option<Game> {
        let (history, original) = self.lines()?;
        let mut tree = GameTree::new(history.start());
        tree.add(&history);
        if let Some(original) = &original {
            tree.add(original);
        }
        let is_record = |labels: &RecordLabels| {
            self.control == Control::Record || *labels != RecordLabels::default()
        };
        let labels = self.labels.clone().map(RecordLabels::from).filter(is_record);
        let is_main =
            |original: &History| labels.is_some() || is_over(original) && !is_over(&history);
        let main = original.filter(is_main).unwrap_or(history);
        let weakest = self.weakest.map(|AsText(level)| level);
        let seating = Seating { weakest, ..Seating::new(self.seats(), self.helped) };
        let (ending, at) = (Ending::of(&main.end()), first_saved.unwrap_or_default().utc);
        let facts = GameFacts {
            ending,
            ended_at: ending.map_or(0, |_| at),
            first_saved,
            edited_at: at,
            // This is earlier than any real time, and grows as an old tab plays on.
            main_chosen_at: main.moves().len() as u64,
            ..GameFacts::new(labels.map_or(Players::Seated(Box::new(seating)), Players::Named))
        };
        Some(Game::from_parts(id, tree, main, facts))
    }
}

fn is_over(line: &History) -> bool {
    line.end().outcome().is_some()
}
