//! Every line that has been played from one start position.
//!
//! Any two copies of a tree can be merged, in any order and any number of times. A deleted move
//! therefore stays as a mark, or an older copy would bring it back.

use crate::Note;
use crossflip_core::{History, Move, Position};

/// A place in one tree. It stays valid for as long as the tree does.
pub type NodeId = usize;

/// The start position.
pub const ROOT: NodeId = 0;

/// What a merge does with a move that one copy has and the other has deleted.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Deletions {
    /// Whatever happened last holds, as between tabs.
    Honoured,
    /// The move stays, as when a backup is merged.
    Undone,
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    parent: NodeId,
    mv: Move,
    children: Vec<NodeId>,
    /// Goes up by one at each deletion and each return: odd while the move is deleted.
    life: u32,
    note: Note,
}

impl Node {
    fn is_present(&self) -> bool {
        self.life.is_multiple_of(2)
    }

    fn bring_back(&mut self) {
        self.life = self.life.wrapping_add(self.life % 2);
    }
}

/// Holds only legal moves, since lines come in as a [`History`]. A parent precedes its children.
#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    start: Position,
    nodes: Vec<Node>,
}

impl GameTree {
    pub fn new(start: Position) -> Self {
        let mut tree = Self { start, nodes: Vec::new() };
        tree.push(ROOT, Move::Pass);
        tree
    }

    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves from `node`, the most important first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> {
        let children = self.nodes[node].children.iter();
        children
            .filter(|&&child| self.nodes[child].is_present())
            .map(|&child| (child, self.nodes[child].mv))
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

    pub fn has(&self, line: &History) -> bool {
        line.start() == self.start && self.walk(line.moves()).count() == line.moves().len()
    }

    /// The moves that lead to `node`.
    pub fn path(&self, mut node: NodeId) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(step) = self.nodes.get(node).filter(|_| node != ROOT) {
            moves.push(step.mv);
            node = step.parent;
        }
        moves.reverse();
        moves
    }

    pub fn line(&self, node: NodeId) -> History {
        let mut line = History::new(self.start);
        self.path(node).into_iter().try_for_each(|mv| line.play(mv)).expect("the moves are legal");
        line
    }

    /// Where the first moves from `node` end.
    pub fn tip(&self, node: NodeId) -> NodeId {
        self.children(node).next().map_or(node, |(child, _)| self.tip(child))
    }

    pub fn note(&self, node: NodeId) -> &Note {
        &self.nodes[node].note
    }

    pub fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.nodes[node].note
    }

    /// `node` and all that follows it, deleted or not, each line to its end before the next.
    pub fn descend(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.nodes[node].children.iter().rev());
            Some(node)
        })
    }

    pub fn is_present(&self, node: NodeId) -> bool {
        self.nodes.get(node).is_some_and(Node::is_present)
    }

    /// Whether nothing follows `node`, not even a deleted move.
    pub fn is_leaf(&self, node: NodeId) -> bool {
        self.nodes[node].children.is_empty()
    }

    pub fn life(&self, node: NodeId) -> u32 {
        self.nodes[node].life
    }

    /// How many moves it has, and how many bytes of notes.
    pub fn size(&self) -> (usize, usize) {
        let present = self.nodes.iter().filter(|node| node.is_present());
        (present.clone().count() - 1, present.map(|node| node.note.text.len()).sum())
    }

    /// Adds `line`, and brings back any of its moves that were deleted. Returns its last node.
    pub fn add(&mut self, line: &History) -> NodeId {
        assert_eq!(line.start(), self.start, "a line belongs to its tree");
        line.moves().iter().fold(ROOT, |node, &mv| {
            let child = self.child_or_new(node, mv);
            self.nodes[child].bring_back();
            child
        })
    }

    /// Sets the deletion counts of a tree that is being loaded.
    pub fn set_lives(&mut self, lives: impl IntoIterator<Item = (NodeId, u32)>) {
        for (node, life) in lives {
            self.nodes[node].life = life;
        }
        self.bring_back_parents();
    }

    /// Makes each move on the way to `node` the first among its alternatives.
    pub fn put_first(&mut self, mut node: NodeId) {
        while node != ROOT {
            let parent = self.nodes[node].parent;
            let siblings = &mut self.nodes[parent].children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }

    /// Deletes the move at `node` and all that follows it. Returns the lines that were deleted.
    pub fn delete(&mut self, node: NodeId) -> Vec<History> {
        let doomed: Vec<_> =
            self.descend(node).filter(|&node| node != ROOT && self.is_present(node)).collect();
        let tips = doomed.iter().filter(|&&node| self.tip(node) == node);
        let lines = tips.map(|&tip| self.line(tip)).collect();
        for node in doomed {
            self.nodes[node].life += 1;
        }
        lines
    }

    /// Takes in another copy that has the same start.
    pub fn merge(&mut self, other: &Self, deletions: Deletions) {
        let mut twins = vec![ROOT; other.nodes.len()];
        for index in other.descend(ROOT) {
            let theirs = &other.nodes[index];
            let known = self.nodes.len();
            if index != ROOT {
                twins[index] = self.child_or_new(twins[theirs.parent], theirs.mv);
            }
            let ours = &mut self.nodes[twins[index]];
            let either_has_it = theirs.is_present() || twins[index] < known && ours.is_present();
            ours.life = ours.life.max(theirs.life);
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

    /// A deletion covers only the moves that it saw, so one made elsewhere keeps its way open.
    fn bring_back_parents(&mut self) {
        for node in (0..self.nodes.len()).rev() {
            if node == ROOT || self.nodes[node].is_present() {
                let parent = self.nodes[node].parent;
                self.nodes[parent].bring_back();
            }
        }
    }

    fn child_or_new(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let mut children = self.nodes[parent].children.iter().copied();
        children.find(|&child| self.nodes[child].mv == mv).unwrap_or_else(|| {
            let child = self.push(parent, mv);
            self.nodes[parent].children.push(child);
            child
        })
    }

    fn push(&mut self, parent: NodeId, mv: Move) -> NodeId {
        self.nodes.push(Node { parent, mv, children: Vec::new(), life: 0, note: Note::default() });
        self.nodes.len() - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_core::{Game, GameKind};
    use fastrand::Rng;
    use std::collections::BTreeSet;

    fn present(tree: &GameTree) -> BTreeSet<Vec<Move>> {
        let nodes = tree.descend(ROOT).filter(|&node| tree.is_present(node));
        nodes.map(|node| tree.path(node)).collect()
    }

    fn edit_at_random(tree: &mut GameTree, rng: &mut Rng) {
        let node = rng.usize(..tree.nodes.len());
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
                there.descend(ROOT).map(|node| there.path(node)).collect();
            assert!(present(&here).difference(&seen_there).all(|line| both.contains(line)));
            let union = &present(&here) | &present(&there);
            assert_eq!(merged(&here, &there, Deletions::Undone), union);
        }
    }
}
