//! The tree of moves that record files and the library's games are both built on.

use crate::packed::{pack_move, unpack_move};
use crossflip_core::{Game as _, History, Move, Position};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::Index;

/// The index of a node in one tree. Nodes are never removed, so it stays valid.
pub type NodeId = usize;

/// The node of the start position.
pub const ROOT: NodeId = 0;

/// One move in a [`MoveTree`], or its root.
#[derive(Clone, Debug, PartialEq)]
pub struct Node<T> {
    /// The move that leads here. The root's means nothing.
    pub mv: Move,
    /// The root is its own parent.
    pub parent: NodeId,
    /// The number of moves from the start, passes included.
    pub plies: usize,
    /// The position after the move.
    pub position: Position,
    /// The moves that follow, the most important first.
    pub children: Vec<NodeId>,
    /// What the tree's owner attaches to the move, such as a note.
    pub data: T,
}

/// Legal lines from one start position. Nodes are numbered in the order that they were added, so a
/// parent comes before its children.
///
/// ```
/// use crossflip_core::GameKind;
/// use crossflip_records::{MoveTree, ROOT};
///
/// let mut tree = MoveTree::<String>::new(GameKind::Othello.start());
/// let f5 = tree.find_or_add(ROOT, "f5".parse()?).unwrap();
/// let d6 = tree.find_or_add(f5, "d6".parse()?).unwrap();
/// assert_eq!(tree.line(d6).transcript(), "f5d6");
/// assert_eq!(tree.find_or_add(f5, "a1".parse()?), None);
/// # Ok::<(), crossflip_core::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct MoveTree<T> {
    nodes: Vec<Node<T>>,
}

impl<T> Index<NodeId> for MoveTree<T> {
    type Output = Node<T>;

    fn index(&self, node: NodeId) -> &Node<T> {
        &self.nodes[node]
    }
}

impl<T: Default> MoveTree<T> {
    /// A tree that has only its root.
    pub fn new(start: Position) -> Self {
        let (children, data) = (Vec::new(), T::default());
        let root = Node { mv: Move::Pass, parent: ROOT, plies: 0, position: start, children, data };
        Self { nodes: vec![root] }
    }

    /// The node after `mv`, which is added as the last child if it is new. `None` if it is illegal.
    pub fn find_or_add(&mut self, parent: NodeId, mv: Move) -> Option<NodeId> {
        let Node { children, position, plies, .. } = &self[parent];
        if let Some(&known) = children.iter().find(|&&child| self[child].mv == mv) {
            return Some(known);
        }
        let (position, plies, child) = (position.play(mv).ok()?, plies + 1, self.nodes.len());
        let (children, data) = (Vec::new(), T::default());
        self.nodes.push(Node { mv, parent, plies, position, children, data });
        self.nodes[parent].children.push(child);
        Some(child)
    }
}

impl<T> MoveTree<T> {
    /// The position at the root.
    pub fn start(&self) -> Position {
        self[ROOT].position
    }

    /// Every node, indexed by its [`NodeId`].
    pub fn nodes(&self) -> &[Node<T>] {
        &self.nodes
    }

    /// The only part of a node that may be changed directly.
    pub fn data_mut(&mut self, node: NodeId) -> &mut T {
        &mut self.nodes[node].data
    }

    /// The moves that lead to `node`, or none if the tree has no such node.
    pub fn path(&self, mut node: NodeId) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(step) = self.nodes.get(node).filter(|_| node != ROOT) {
            moves.push(step.mv);
            node = step.parent;
        }
        moves.reverse();
        moves
    }

    /// The line from the start to `node`.
    pub fn line(&self, node: NodeId) -> History {
        let mut line = History::new(self.start());
        self.path(node).into_iter().try_for_each(|mv| line.play(mv)).expect("the moves are legal");
        line
    }

    /// `node` and all that follows it, each line to its end before the next.
    pub fn depth_first(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![node];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self[node].children.iter().rev());
            Some(node)
        })
    }

    /// Makes each move on the way to `node` the first among its alternatives.
    pub fn put_first(&mut self, mut node: NodeId) {
        while node != ROOT {
            let parent = self[node].parent;
            let siblings = &mut self.nodes[parent].children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }
}

/// For serde: the start, the root's data, and the other nodes depth first, each as its number of
/// plies, its move and its data. That keeps the order of alternatives, but not the nodes' ids.
type Flattened<T> = (Position, T, Vec<(usize, u8, T)>);

impl<T: Serialize> Serialize for MoveTree<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = self.depth_first(ROOT).skip(1).map(|node| &self[node]);
        let nodes = nodes.map(|node| (node.plies, pack_move(node.mv), &node.data)).collect();
        let flattened: Flattened<&T> = (self.start(), &self[ROOT].data, nodes);
        flattened.serialize(serializer)
    }
}

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for MoveTree<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (start, root_data, nodes) = Flattened::<T>::deserialize(deserializer)?;
        let (mut tree, mut ancestors) = (Self::new(start), vec![ROOT]);
        *tree.data_mut(ROOT) = root_data;
        for (plies, mv, data) in nodes {
            ancestors.truncate(plies);
            let node =
                ancestors.last().and_then(|&parent| tree.find_or_add(parent, unpack_move(mv)));
            let node = node.ok_or_else(|| D::Error::custom("a move is not legal"))?;
            *tree.data_mut(node) = data;
            ancestors.push(node);
        }
        Ok(tree)
    }
}
