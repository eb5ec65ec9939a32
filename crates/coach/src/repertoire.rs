//! The opening lines that a person has prepared for each colour. They are looked up by position, so
//! that a mirror image or another order of moves is the same.

use crate::Recall;
use crossflip_core::{
    Game as _, GameKind, History, Move, Ordered, Othello, Position, Side, Symmetry,
};
use fnv::FnvHasher;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// See [`RepertoireLine::id_of`].
pub type LineId = u64;

/// One line of a repertoire. A removed line is kept and marked, so that merging an older copy does
/// not bring it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RepertoireLine {
    /// The colour that it is prepared for.
    pub side: Side,
    /// Its moves from the usual start.
    pub line: History,
    /// When it was last added.
    pub added: u64,
    /// When it was last removed, or 0.
    pub removed: u64,
    /// When it was last trained, and when it is due again.
    pub trained: Option<(u64, Recall)>,
}

impl RepertoireLine {
    /// Whether `line` is an opening in which `side` moves.
    pub fn suits(side: Side, line: &History) -> bool {
        line.start() == GameKind::Othello.start() && line.moves().len() > side.index()
    }

    /// The same for a line and its mirror images. Stored keys depend on it.
    pub fn id_of(side: Side, line: &History) -> LineId {
        let keeps_start =
            |&symmetry: &Symmetry| Othello::START.transformed(symmetry) == Othello::START;
        let image = |symmetry: Symmetry| {
            let squares = line.moves().iter().filter_map(|mv| mv.square());
            String::from_iter(squares.map(|square| symmetry.square(square).to_string()))
        };
        let least = Symmetry::all().filter(keeps_start).map(image).min().unwrap_or_default();
        let mut hasher = FnvHasher::default();
        // The first ids were hashes of JSON strings, hence the quotation marks.
        hasher.write(format!("\"{} {least}\"", side.index()).as_bytes());
        hasher.finish()
    }

    /// See [`id_of`](Self::id_of).
    pub fn id(&self) -> LineId {
        Self::id_of(self.side, &self.line)
    }

    /// Whether it is in the repertoire, as opposed to removed.
    pub fn is_present(&self) -> bool {
        self.added > self.removed
    }

    /// `None` if it has never been trained.
    pub fn recall(&self) -> Option<Recall> {
        self.trained.map(|(_, recall)| recall)
    }

    /// Whether the latest try at it failed.
    pub fn is_missed(&self) -> bool {
        self.recall().is_some_and(|recall| !recall.solved)
    }

    /// Whether `played` has gone through each of its positions, or their mirror images.
    pub fn is_followed_by(&self, played: &History) -> bool {
        let mut pairs = self.line.positions().zip(played.positions());
        self.line.moves().len() <= played.moves().len()
            && pairs.all(|(own, other)| canonical_position(&own) == canonical_position(&other))
    }

    fn trained_at(&self) -> u64 {
        self.trained.map_or(0, |(at, _)| at)
    }

    /// Adds or removes it. The change counts as later than all earlier ones, even if the clock was
    /// put back.
    pub fn set_present(&mut self, is_present: bool, now: u64) {
        let time = now.max(self.added.max(self.removed).saturating_add(1));
        match (self.is_present(), is_present) {
            (false, true) => self.added = time,
            (true, false) => self.removed = time,
            _ => {}
        }
    }

    /// Takes the later of each change from another copy of the same line.
    pub fn merge(&mut self, other: &Self) {
        (self.added, self.removed) = (self.added.max(other.added), self.removed.max(other.removed));
        if other.trained_at() > self.trained_at() {
            self.trained = other.trained;
        }
    }
}

/// A line with its id and its canonical positions, by which it is looked up.
struct IndexedLine {
    id: LineId,
    entry: RepertoireLine,
    positions: Vec<Othello>,
}

/// A person's prepared lines for both colours.
#[derive(Default)]
pub struct Repertoire(Vec<IndexedLine>);

/// Where a game went beyond a repertoire.
#[derive(Debug, PartialEq)]
pub struct Departure {
    /// The ply of the first move after the last position that the repertoire has.
    pub ply: usize,
    /// The repertoire's moves there. If there are none, the game followed a line to its end.
    pub moves: Vec<Move>,
}

/// The same for a position and its mirror images.
pub fn canonical_position(position: &Position) -> Option<Othello> {
    position.othello().map(|position| position.canonical())
}

impl Repertoire {
    /// Adds a line, or merges it with the copy that is already there.
    pub fn merge(&mut self, entry: RepertoireLine) {
        let id = entry.id();
        match self.0.iter_mut().find(|known| known.id == id) {
            Some(known) => known.entry.merge(&entry),
            None => {
                let positions =
                    entry.line.positions().filter_map(|it| canonical_position(&it)).collect();
                self.0.push(IndexedLine { id, entry, positions });
            }
        }
    }

    /// A line by its id, even if it is removed.
    pub fn get(&self, id: LineId) -> Option<&RepertoireLine> {
        self.0.iter().find(|known| known.id == id).map(|known| &known.entry)
    }

    /// Whether the line is there and not removed.
    pub fn has(&self, id: LineId) -> bool {
        self.get(id).is_some_and(RepertoireLine::is_present)
    }

    fn present(&self, side: Side) -> impl Iterator<Item = &IndexedLine> {
        self.0.iter().filter(move |known| known.entry.side == side && known.entry.is_present())
    }

    /// The lines for `side` that are not removed.
    pub fn lines(&self, side: Side) -> impl Iterator<Item = (LineId, &RepertoireLine)> {
        self.present(side).map(|known| (known.id, &known.entry))
    }

    /// The lines that reach `position`, each with whether it ends there.
    pub fn through(&self, side: Side, position: &Position) -> Vec<(LineId, bool)> {
        let Some(wanted) = canonical_position(position) else { return Vec::new() };
        let reaching = self.present(side).filter(|known| known.positions.contains(&wanted));
        reaching.map(|known| (known.id, known.positions.last() == Some(&wanted))).collect()
    }

    /// Of the lines that go on from `position`, those that have gone longest without training: all
    /// that are new, or else one.
    pub fn longest_untrained(&self, side: Side, position: &Position) -> Vec<LineId> {
        let onward = self.through(side, position).into_iter().filter(|(_, ends)| !ends);
        let times =
            Vec::from_iter(onward.filter_map(|(id, _)| Some((id, self.get(id)?.trained_at()))));
        let earliest = times.iter().map(|&(_, at)| at).min();
        times.into_iter().filter(|&(_, at)| Some(at) == earliest).map(|(id, _)| id).collect()
    }

    /// The moves with which the lines go on from `position`: all lines, or `only` those listed.
    pub fn moves(&self, side: Side, position: &Position, only: Option<&[LineId]>) -> Vec<Move> {
        let here = canonical_position(position);
        let lines =
            self.present(side).filter(|known| only.is_none_or(|ids| ids.contains(&known.id)));
        let steps = lines.flat_map(|known| known.positions.windows(2));
        let next =
            Vec::from_iter(steps.filter(|step| Some(step[0]) == here).map(|step| Some(step[1])));
        position
            .moves()
            .filter(|&mv| next.contains(&canonical_position(&position.play_unchecked(mv))))
            .collect()
    }

    /// `None` if the game has not left it, or was never in it.
    pub fn departure(&self, side: Side, game: &History) -> Option<Departure> {
        let known =
            game.positions().enumerate().filter(|(_, it)| !self.through(side, it).is_empty());
        let (ply, position) = known.last().filter(|&(ply, _)| ply < game.moves().len())?;
        Some(Departure { ply, moves: self.moves(side, &position, None) })
    }

    /// The lines that should be trained again now: the missed ones, then those whose time has come.
    pub fn due(&self, side: Side, now: u64) -> Vec<LineId> {
        let trained = self.lines(side).filter_map(|(id, it)| Some((id, it.trained?)));
        let due = trained.filter(|(_, (_, recall))| !recall.solved || recall.has_waited(now));
        let due =
            due.into_iter().ordered_by(|(_, (at, recall))| (recall.solved, *at)).collect_vec();
        due.into_iter().map(|(id, _)| id).collect()
    }

    /// A copy of the line that is marked as added or removed, to be stored and
    /// [merged](Self::merge).
    pub fn marked(&self, side: Side, line: &History, is_present: bool, now: u64) -> RepertoireLine {
        let new =
            || RepertoireLine { side, line: line.clone(), added: 0, removed: 0, trained: None };
        let mut entry = self.get(RepertoireLine::id_of(side, line)).cloned().unwrap_or_else(new);
        entry.set_present(is_present, now);
        entry
    }

    /// A copy of the line after a try, to be stored and [merged](Self::merge). The try counts as
    /// later than every other line's, even if the clock was put back.
    pub fn tried(&self, id: LineId, solved: bool, now: u64) -> Option<RepertoireLine> {
        let (entry, latest) = (self.get(id)?, self.0.iter().map(|it| it.entry.trained_at()).max()?);
        let trained =
            (now.max(latest.saturating_add(1)), Recall::after(entry.recall(), solved, now));
        Some(RepertoireLine { trained: Some(trained), ..entry.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(moves: &str) -> History {
        let mut line = History::new(GameKind::Othello.start());
        for square in moves.as_bytes().chunks(2) {
            line.play(str::from_utf8(square).unwrap().parse().unwrap()).unwrap();
        }
        line
    }

    fn of(side: Side, lines: &[&str]) -> Repertoire {
        let mut repertoire = Repertoire::default();
        lines.iter().for_each(|it| repertoire.merge(repertoire.marked(side, &line(it), true, 1)));
        repertoire
    }

    #[test]
    fn a_mirror_image_is_the_same_line_and_its_key_is_fixed() {
        assert_eq!(of(Side::First, &["f5d6c3", "e6f4c3", "d3c5f6", "c4e3f6"]).0.len(), 1);
        assert_eq!(RepertoireLine::id_of(Side::Second, &line("f5d6c3")), 0x4abb_1b6f_6bac_622b);
    }

    #[test]
    fn a_game_leaves_after_the_last_position_that_is_known() {
        let repertoire = of(Side::First, &["f5d6c3d3c4f4c5"]);
        for (game, expected) in [
            ("f5d6c5f4", Some((2, "c3"))),
            ("e6f4e3d6", Some((2, "c3"))),
            ("f5f6e6", Some((1, "d6"))),
            // Another order of moves leads back into it.
            ("f5d6c4d3c3f4f6", Some((6, "c5"))),
            ("f5d6c3d3c4f4c5b3", Some((7, ""))),
            ("f5d6c3", None),
        ] {
            let found = repertoire.departure(Side::First, &line(game));
            let found =
                found.map(|it| (it.ply, String::from_iter(it.moves.iter().map(Move::to_string))));
            assert_eq!(found, expected.map(|(ply, moves)| (ply, moves.to_owned())), "{game}");
            assert_eq!(repertoire.departure(Side::Second, &line(game)), None);
        }
    }

    #[test]
    fn the_later_change_holds_in_any_order_of_merging() {
        let repertoire = of(Side::First, &["f5d6"]);
        let copies = [true, false].map(|it| repertoire.marked(Side::First, &line("f5d6"), it, 0));
        for order in [[0, 1], [1, 0]] {
            let mut merged = Repertoire::default();
            order.into_iter().for_each(|at| merged.merge(copies[at].clone()));
            assert_eq!(merged.lines(Side::First).count(), 0);
        }
    }
}
