//! Which opening grows out of which.

use crossflip_core::{History, Ordered};
use crossflip_records::{Opening, named_openings};
use itertools::Itertools;

/// A named opening, with its place in the tree.
pub struct OpeningBranch {
    /// Its names.
    pub opening: Opening,
    /// Its moves.
    pub line: History,
    /// The places of the openings that it goes through, the shortest first.
    pub ancestors: Vec<usize>,
}

/// Each opening comes before those that grow out of it.
pub fn opening_tree() -> Vec<OpeningBranch> {
    let all = Vec::from_iter(named_openings());
    let goes_through = |line: &History, other: &History| line.moves().starts_with(other.moves());
    // Larger families first, since they are the ones that people play.
    let way = |(_, line): &(Opening, History)| {
        let stations = all.iter().filter(|(_, other)| goes_through(line, other));
        let rank = |(_, station): &(Opening, History)| {
            let outsiders = all.iter().filter(|(_, other)| !goes_through(other, station)).count();
            (outsiders, station.transcript())
        };
        stations.map(rank).ordered_by(|(_, moves)| moves.len()).collect_vec()
    };
    let mut branches: Vec<OpeningBranch> = Vec::new();
    for (opening, line) in all.iter().cloned().ordered_by(way) {
        let ancestors = (0..branches.len()).filter(|&at| goes_through(&line, &branches[at].line));
        branches.push(OpeningBranch { opening, ancestors: ancestors.collect(), line });
    }
    branches
}
