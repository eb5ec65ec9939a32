//! An [`Annotated`](crate::Annotated) game as a tree, while its variations are read or written.

use crate::{Cause, Line, MAX_LINES, MoveTree, Node, NodeId, ROOT};
use crossflip_core::{Game, History, Move, Position, Side};

/// A [`MoveTree`] whose data are notes. The main line's nodes come first, numbered by their plies.
pub struct AnnotatedTree {
    moves: MoveTree<String>,
    main_end: NodeId,
}

impl AnnotatedTree {
    pub fn with_lines(main: &History, lines: &[Line]) -> Self {
        let mut tree = Self { moves: MoveTree::new(main.start()), main_end: main.moves().len() };
        tree.add_line(main.moves());
        for line in lines {
            let end = tree.add_line(&line.moves);
            if tree.note(end) != line.note {
                tree.add_note(end, &line.note);
            }
        }
        tree
    }

    /// The last node that `moves` legally reach.
    fn add_line(&mut self, moves: &[Move]) -> NodeId {
        let mut node = ROOT;
        for &mv in moves {
            let Some(child) = self.moves.find_or_add(node, mv) else { break };
            node = child;
        }
        node
    }

    /// The node after a written move, if it is legal. A forced pass before it may be left out.
    pub fn play(
        &mut self,
        from: NodeId,
        mv: Move,
        by: Option<Side>,
    ) -> Result<Option<NodeId>, Cause> {
        if self.moves.nodes().len() > MAX_LINES {
            return Err(Cause::TooLarge);
        }
        let position = self.moves[from].position;
        let Some(next) = after_written(position, mv) else { return Ok(None) };
        if by == Some(next.turn()) {
            return Ok(None);
        }
        let omits_pass = position.must_pass() && mv != Move::Pass;
        let parent = if omits_pass { self.moves.find_or_add(from, Move::Pass) } else { Some(from) };
        Ok(parent.and_then(|parent| self.moves.find_or_add(parent, mv)))
    }

    /// Several notes on one move get a line each.
    pub fn add_note(&mut self, node: NodeId, text: &str) {
        let note = self.moves.data_mut(node);
        if !note.is_empty() && !text.is_empty() {
            note.push('\n');
        }
        note.push_str(text);
    }

    pub fn node(&self, node: NodeId) -> &Node<String> {
        &self.moves[node]
    }

    pub fn note(&self, node: NodeId) -> &str {
        &self.moves[node].data
    }

    /// The main line's last node. Variations may go on from it.
    pub fn main_end(&self) -> NodeId {
        self.main_end
    }

    pub fn is_main(&self, node: NodeId) -> bool {
        node <= self.main_end
    }

    /// A line for each note and for each variation's end, depth first.
    pub fn lines(&self) -> Vec<Line> {
        let ends_variation = |node| self.moves[node].children.is_empty() && node != self.main_end;
        self.moves
            .depth_first(ROOT)
            .filter(|&node| !self.note(node).is_empty() || ends_variation(node))
            .map(|node| Line::new(self.moves.path(node), self.note(node).to_owned()))
            .collect()
    }
}

/// The position after `mv`, if it is legal. A forced pass before it may be left out.
pub fn after_written(position: Position, mv: Move) -> Option<Position> {
    let omits_pass = mv != Move::Pass && position.must_pass();
    let ready = if omits_pass { position.play_unchecked(Move::Pass) } else { position };
    ready.play(mv).ok()
}
