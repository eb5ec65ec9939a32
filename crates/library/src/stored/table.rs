//! The stored form of a [`Table`]. It carries its game, so that the page starts without the library.

use super::envelope::{Unreadable, open, parse, to_stored};
use super::game::{replay, spell};
use super::v1;
use crate::{AutoMode, Game, GameTerms, Lineup, Seat, Table, Timestamp};
use crossflip_core::{GameKind, Side};
use crossflip_engine::Opponent;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct SavedTable {
    game: Game,
    line: String,
    cursor: usize,
    leads: bool,
    lineup: Lineup,
    next: Lineup,
    auto: AutoMode,
    auto_levels: [Opponent; 2],
    finishers: Option<[Seat; 2]>,
    seed: u64,
    awaits_opening: bool,
    opening_plies: usize,
    #[serde(default)]
    chosen_opening: Option<String>,
    #[serde(default)]
    terms: GameTerms,
    #[serde(default)]
    out_of_time: Option<Side>,
    #[serde(default)]
    has_new_names: bool,
}

pub fn table_to_stored(table: &Table, game: &Game) -> String {
    to_stored(&SavedTable {
        game: game.clone(),
        line: spell(table.line.moves()),
        cursor: table.cursor,
        leads: table.leads,
        lineup: table.lineup,
        next: table.next,
        auto: table.auto,
        auto_levels: table.auto_levels,
        finishers: table.finishers,
        seed: table.seed,
        awaits_opening: table.awaits_opening,
        opening_plies: table.opening_plies,
        terms: table.terms,
        out_of_time: table.out_of_time,
        has_new_names: table.has_new_names,
        chosen_opening: table.chosen_opening.as_ref().map(|line| spell(line.moves())),
    })
}

/// A table of any version, with its game. `now` dates a game that was stored without a time.
pub fn read_table(value: &str, now: Timestamp) -> Result<(Table, Game), Unreadable> {
    let read = match open(value)? {
        (..=1, json) => parse::<v1::OldTable>(json)?.migrate(now),
        (_, json) => restore(parse(json)?),
    };
    read.filter(|(table, _)| is_sound(table)).ok_or(Unreadable::Damaged)
}

fn restore(saved: SavedTable) -> Option<(Table, Game)> {
    let table = Table {
        game: saved.game.id(),
        line: replay(saved.game.tree().start(), &saved.line)?,
        cursor: saved.cursor,
        leads: saved.leads,
        lineup: saved.lineup,
        next: saved.next,
        auto: saved.auto,
        auto_levels: saved.auto_levels,
        finishers: saved.finishers,
        seed: saved.seed,
        awaits_opening: saved.awaits_opening,
        opening_plies: saved.opening_plies,
        terms: saved.terms,
        out_of_time: saved.out_of_time,
        has_new_names: saved.has_new_names,
        is_result_shared: saved.game.is_result_shared(),
        chosen_opening: saved
            .chosen_opening
            .and_then(|moves| replay(saved.game.kind().start(), &moves)),
    };
    Some((table, saved.game))
}

/// Whether the parts fit together, as they may not in a save that was edited.
fn is_sound(table: &Table) -> bool {
    let opponents = [table.lineup, table.next].map(|lineup| lineup.opponent.level());
    let mut levels = opponents.into_iter().flatten().chain(table.auto_levels);
    let is_usual_start = table.line.end() == GameKind::Othello.start();
    table.cursor <= table.line.moves().len()
        && (!table.awaits_opening || is_usual_start)
        && levels.all(|level| level.plays(table.kind()))
}
