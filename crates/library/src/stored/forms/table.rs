//! The stored form of a [`Table`]. It includes the game, so that the page can start without
//! waiting for the database.

use super::game::StoredGame;
use super::notation::{AsText, StoredSide, read_moves, write_moves};
use super::players::{StoredLineup, StoredSeat, read_early_ending, store_early_ending};
use crate::stored::envelope::{open, parse};
use crate::stored::v1::OldTable;
use crate::stored::{StoredForm, Unreadable, to_stored};
use crate::{AutoMode, Game, GameTerms, Table, Timestamp};
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

stored_enum!(StoredAutoMode for AutoMode { Off = "off", Running = "running", Paused = "paused" });

#[derive(Serialize, Deserialize)]
struct StoredTable {
    game: StoredGame,
    line: String,
    cursor: usize,
    leads: bool,
    lineup: StoredLineup,
    next: StoredLineup,
    auto: StoredAutoMode,
    auto_levels: [AsText<Opponent>; 2],
    finishers: Option<[StoredSeat; 2]>,
    seed: u64,
    awaits_opening: bool,
    opening_plies: usize,
    chosen_opening: Option<String>,
    #[serde(default)]
    terms: StoredTerms,
    out_of_time: Option<StoredSide>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<StoredSide>,
    #[serde(default)]
    has_new_names: bool,
}

impl StoredForm for StoredTable {}

#[derive(Default, Serialize, Deserialize)]
struct StoredTerms {
    handicap: Option<(StoredSide, u8)>,
    minutes: u8,
    increment: u8,
}

/// The stored value of a table and the game that is on it.
pub fn table_to_stored(table: &Table, game: &Game) -> String {
    let (out_of_time, resigned) = store_early_ending(table.early_ending);
    to_stored(&StoredTable {
        game: game.into(),
        line: write_moves(table.line.moves()),
        cursor: table.cursor,
        leads: table.extends_main_line,
        lineup: table.lineup.into(),
        next: table.next.into(),
        auto: table.auto.into(),
        auto_levels: table.auto_levels.map(AsText),
        finishers: table.finishers.map(|seats| seats.map(Into::into)),
        seed: table.seed,
        awaits_opening: table.awaits_opening,
        opening_plies: table.opening_plies,
        chosen_opening: table.chosen_opening.as_ref().map(|line| write_moves(line.moves())),
        terms: StoredTerms {
            handicap: table.terms.handicap.map(|(side, corners)| (side.into(), corners)),
            minutes: table.terms.minutes,
            increment: table.terms.increment,
        },
        out_of_time,
        resigned,
        has_new_names: table.has_new_names,
    })
}

/// A table of any version, with its game. `now` dates a game that was stored without a time.
pub fn read_table(value: &str, now: Timestamp) -> Result<(Table, Game), Unreadable> {
    let read = match open(value)? {
        (..=1, json) => parse::<OldTable>(json)?.migrate(now),
        (_, json) => restore(parse(json)?),
    };
    read.filter(|(table, _)| is_consistent(table)).ok_or(Unreadable::Damaged)
}

fn restore(stored: StoredTable) -> Option<(Table, Game)> {
    let game = stored.game.restore()?;
    let table = Table {
        game: game.id(),
        line: read_moves(game.tree().start(), &stored.line)?,
        cursor: stored.cursor,
        extends_main_line: stored.leads,
        lineup: stored.lineup.into(),
        next: stored.next.into(),
        auto: stored.auto.into(),
        auto_levels: stored.auto_levels.map(|AsText(level)| level),
        finishers: stored.finishers.map(|seats| seats.map(Into::into)),
        seed: stored.seed,
        awaits_opening: stored.awaits_opening,
        opening_plies: stored.opening_plies,
        chosen_opening: stored.chosen_opening.and_then(|it| read_moves(game.kind().start(), &it)),
        terms: GameTerms {
            handicap: stored.terms.handicap.map(|(side, corners)| (side.into(), corners)),
            minutes: stored.terms.minutes,
            increment: stored.terms.increment,
        },
        early_ending: read_early_ending(stored.out_of_time, stored.resigned),
        has_new_names: stored.has_new_names,
        is_result_shared: game.is_result_shared(),
    };
    Some((table, game))
}

/// Whether the fields fit together, as they may not in a save that was edited.
fn is_consistent(table: &Table) -> bool {
    let opponents = [table.lineup, table.next].map(|lineup| lineup.opponent.level());
    let mut levels = opponents.into_iter().flatten().chain(table.auto_levels);
    let can_take_opening =
        table.kind().rules().tools.openings && table.line.end() == table.kind().start();
    table.cursor <= table.line.moves().len()
        && (!table.awaits_opening || can_take_opening)
        && levels.all(|level| level.plays(table.kind()))
}
