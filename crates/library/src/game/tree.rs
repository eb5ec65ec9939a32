//! Every line that has been played from one start position.
//!
//! Any two copies of a tree can be merged, in any order and any number of times. A deleted move is
//! therefore kept and marked, because otherwise an older copy would bring it back.

use crate::Note;
use crossflip_core::{History, Move, Position};
use crossflip_records::{MoveTree, NodeId, ROOT};
use serde::{Deserialize, Serialize};

/// What a merge does with something that one copy has and the other has deleted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deletions {
    /// The later change wins, as it should between tabs.
    Honoured,
    /// It is brought back, as it should be from a backup.
    Undone,
}

/// What the library attaches to each move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct MoveState {
    /// How often the move has been deleted or brought back. It is odd while the move is deleted,
    /// and of two copies the one with the higher count is the later.
    presence_changes: u32,
    note: Note,
}

impl MoveState {
    fn is_present(&self) -> bool {
        self.presence_changes.is_multiple_of(2)
    }

    fn bring_back(&mut self) {
        self.presence_changes = self.presence_changes.wrapping_add(self.presence_changes % 2);
    }
}

/// A [`MoveTree`] with notes, whose moves can be deleted and whose copies can be merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameTree(MoveTree<MoveState>);

impl GameTree {
    pub(crate) fn new(start: Position) -> Self {
        Self(MoveTree::new(start))
    }

    pub fn start(&self) -> Position {
        self.0.start()
    }

    /// The moves from `node` that are not deleted, the most important first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        let present = self.0[node].children.iter().filter(|&&child| self.is_present(child));
        present.map(|&child| (child, self.0[child].mv))
    }

    /// The nodes of `moves`, for as far as the tree has them.
    pub fn walk(&self, moves: &[Move]) -> impl Iterator<Item = NodeId> {
        moves.iter().scan(ROOT, |node, mv| {
            *node = self.children(*node).find(|(_, known)| known == mv)?.0;
            Some(*node)
        })
    }

    /// The last node of `moves` that the tree has.
    pub fn find(&self, moves: &[Move]) -> NodeId {
        self.walk(moves).last().unwrap_or(ROOT)
    }

    /// Whether it has every move of `line`, and none of them is deleted.
    pub fn has(&self, line: &History) -> bool {
        line.start() == self.start() && self.walk(line.moves()).count() == line.moves().len()
    }

    /// The moves that lead to `node`.
    pub fn path(&self, node: NodeId) -> Vec<Move> {
        self.0.path(node)
    }

    /// The line from the start to `node`.
    pub fn line(&self, node: NodeId) -> History {
        self.0.line(node)
    }

    /// The end of the line that goes on from `node` by always taking the first alternative.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        self.children(node).next().map_or(node, |(child, _)| self.line_end(child))
    }

    pub fn note(&self, node: NodeId) -> &Note {
        &self.0[node].data.note
    }

    pub(crate) fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.0.data_mut(node).note
    }

    /// `node` and all that follows it, deleted or not, depth first.
    pub fn depth_first(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.0.depth_first(node)
    }

    /// Whether the tree has `node`, and its move is not deleted.
    pub fn is_present(&self, node: NodeId) -> bool {
        self.0.nodes().get(node).is_some_and(|node| node.data.is_present())
    }

    /// Whether nothing follows `node`, not even a deleted move.
    pub(crate) fn is_leaf(&self, node: NodeId) -> bool {
        self.0[node].children.is_empty()
    }

    /// How often the move has been deleted or brought back.
    pub(crate) fn presence_changes(&self, node: NodeId) -> u32 {
        self.0[node].data.presence_changes
    }

    /// Sets those counts in a tree that is being loaded.
    pub(crate) fn set_presence_changes(&mut self, counts: Vec<(NodeId, u32)>) {
        for (node, count) in counts {
            self.0.data_mut(node).presence_changes = count;
        }
        self.bring_back_parents();
    }

    /// How many moves it has, and how many bytes of notes.
    pub fn size(&self) -> (usize, usize) {
        let present = self.0.nodes().iter().map(|node| &node.data).filter(|it| it.is_present());
        (present.clone().count() - 1, present.map(|state| state.note.text.len()).sum())
    }

    /// Adds `line`, and brings back any of its moves that were deleted. Returns its last node.
    pub(crate) fn add(&mut self, line: &History) -> NodeId {
        assert_eq!(line.start(), self.start(), "a line belongs to its tree");
        line.moves().iter().fold(ROOT, |node, &mv| {
            let child = self.0.find_or_add(node, mv).expect("a history is legal");
            self.0.data_mut(child).bring_back();
            child
        })
    }

    /// Makes each move on the way to `node` the first among its alternatives.
    pub(crate) fn put_first(&mut self, node: NodeId) {
        self.0.put_first(node);
    }

    /// Deletes the move at `node` and all that follows it. Returns the lines that were deleted.
    pub(crate) fn delete(&mut self, node: NodeId) -> Vec<History> {
        let deleted: Vec<_> =
            self.depth_first(node).filter(|&node| node != ROOT && self.is_present(node)).collect();
        let tips = deleted.iter().filter(|&&node| self.line_end(node) == node);
        let lines = tips.map(|&tip| self.line(tip)).collect();
        for node in deleted {
            self.0.data_mut(node).presence_changes += 1;
        }
        lines
    }

    /// Merges in another copy, whose start must allow the same moves.
    pub(crate) fn merge(&mut self, other: &Self, deletions: Deletions) {
        // For each of the other copy's nodes, the id that it has here.
        let mut our_ids = vec![ROOT; other.0.nodes().len()];
        for their_id in other.depth_first(ROOT) {
            let (their_node, known) = (&other.0[their_id], self.0.nodes().len());
            if their_id != ROOT {
                let added = self.0.find_or_add(our_ids[their_node.parent], their_node.mv);
                our_ids[their_id] = added.expect("both copies allow the same moves");
            }
            let (ours, theirs) = (self.0.data_mut(our_ids[their_id]), &their_node.data);
            let either_has_it =
                theirs.is_present() || our_ids[their_id] < known && ours.is_present();
            ours.presence_changes = ours.presence_changes.max(theirs.presence_changes);
            if deletions == Deletions::Undone && either_has_it {
                ours.bring_back();
            }
            match deletions {
                Deletions::Honoured => ours.note.merge(&theirs.note),
                Deletions::Undone => ours.note.merge_unerased(&theirs.note),
            }
        }
        self.bring_back_parents();
    }

    /// One copy may have played on from a move that another deleted. The new moves must stay
    /// reachable, so the moves that lead to them come back.
    fn bring_back_parents(&mut self) {
        for node in (0..self.0.nodes().len()).rev() {
            if node == ROOT || self.is_present(node) {
                self.0.data_mut(self.0[node].parent).bring_back();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::{Game, GameKind};
    use fastrand::Rng;
    use std::collections::BTreeSet;

    fn present(tree: &GameTree) -> BTreeSet<Vec<Move>> {
        let nodes = tree.depth_first(ROOT).filter(|&node| tree.is_present(node));
        nodes.map(|node| tree.path(node)).collect()
    }

    fn edit_at_random(tree: &mut GameTree, rng: &mut Rng) {
        let node = rng.usize(..tree.0.nodes().len());
        let mut line = tree.line(node);
        match rng.choice(line.end().moves().take(2).collect::<Vec<_>>()) {
            Some(mv) if rng.u8(..5) > 0 => _ = line.play(mv).map(|()| tree.add(&line)),
            _ => _ = tree.delete(node),
        }
    }

    fn merged(one: &GameTree, other: &GameTree, deletions: Deletions) -> BTreeSet<Vec<Move>> {
        let mut tree = one.clone();
        tree.merge(other, deletions);
        present(&tree)
    }

    #[test]
    fn merging_ignores_order_and_keeps_every_move_that_no_one_deleted() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..300 {
            let mut base = GameTree::new(GameKind::TicTacToe.start());
            (0..12).for_each(|_| edit_at_random(&mut base, &mut rng));
            let [here, there] = [(); 2].map(|()| {
                let mut copy = base.clone();
                (0..6).for_each(|_| edit_at_random(&mut copy, &mut rng));
                copy
            });
            let both = merged(&here, &there, Deletions::Honoured);
            assert_eq!(both, merged(&there, &here, Deletions::Honoured));
            assert_eq!(merged(&here, &base, Deletions::Honoured), present(&here));

            let seen_there: BTreeSet<_> =
                there.depth_first(ROOT).map(|node| there.path(node)).collect();
            assert!(present(&here).difference(&seen_there).all(|line| both.contains(line)));
            let union = &present(&here) | &present(&there);
            assert_eq!(merged(&here, &there, Deletions::Undone), union);
        }
    }
}
