//! The names of the best-known Othello openings.

use crate::text;
use crossflip_core::{History, Othello};
use std::sync::LazyLock;

/// What players call an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The name in English, which most other languages borrow.
    pub english: &'static str,
    /// The name in Japan, where it has one of its own.
    pub japanese: Option<&'static str>,
}

/// A line an opening: one way to reach it, its English name and its Japanese name, between tabs.
const LIST: &str = include_str!("openings.tsv");

static POSITIONS: LazyLock<Vec<(Othello, Opening)>> = LazyLock::new(|| {
    let position =
        |(opening, line): (_, History)| Some((line.end().othello()?.canonical(), opening));
    named_openings().filter_map(position).collect()
});

/// Every opening that has a name, with one way to reach it.
pub fn named_openings() -> impl Iterator<Item = (Opening, History)> {
    LIST.lines().filter_map(entry)
}

fn entry(row: &'static str) -> Option<(Opening, History)> {
    let (mut fields, mut line) = (row.split('\t'), History::new(Othello::START));
    for square in fields.next()?.as_bytes().chunks(2) {
        line.place(text::square(square)?).ok()?;
    }
    Some((Opening { english: fields.next()?, japanese: fields.next() }, line))
}

/// The last named position within the first `plies` moves, in any symmetry and order of moves.
pub fn opening_name(history: &History, plies: usize) -> Option<Opening> {
    let fewest_empties = POSITIONS.iter().map(|(named, _)| named.empties().size()).min()?;
    let positions = history.positions().take(plies.saturating_add(1));
    let early = positions.map_while(|position| {
        position.othello().filter(|position| position.empties().size() >= fewest_empties)
    });
    let name_of = |position: Othello| {
        let position = position.canonical();
        POSITIONS.iter().find(|(named, _)| *named == position).map(|&(_, opening)| opening)
    };
    early.filter_map(name_of).last()
}
