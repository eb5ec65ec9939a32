//! The tree that an annotated game's lines describe. Nodes are numbered, the main line's first.

use crate::{Cause, Line, MAX_LINES};
use crossflip_core::{Game, History, Move, Position, Side};

pub const ROOT: usize = 0;

pub struct Node {
    /// The move that leads here. The root's means nothing.
    pub mv: Move,
    pub parent: usize,
    pub plies: usize,
    pub position: Position,
    pub children: Vec<usize>,
    pub note: String,
}

impl Node {
    fn new(mv: Move, parent: usize, plies: usize, position: Position) -> Self {
        Self { mv, parent, plies, position, children: Vec::new(), note: String::new() }
    }
}

pub struct Tree {
    nodes: Vec<Node>,
    main_end: usize,
}

impl Tree {
    pub fn with_lines(main: &History, lines: &[Line]) -> Self {
        let root = Node::new(Move::Pass, ROOT, 0, main.start());
        let mut tree = Self { nodes: vec![root], main_end: main.moves().len() };
        tree.add_line(main.moves());
        for line in lines {
            let end = tree.add_line(&line.moves);
            if tree.nodes[end].note != line.note {
                tree.add_note(end, &line.note);
            }
        }
        tree
    }

    /// The last node that `moves` legally reach.
    fn add_line(&mut self, moves: &[Move]) -> usize {
        let mut node = ROOT;
        for &mv in moves {
            let Some(child) = self.child(node, mv) else { break };
            node = child;
        }
        node
    }

    /// Finds or adds the node after `mv`, if that is legal.
    fn child(&mut self, parent: usize, mv: Move) -> Option<usize> {
        let Node { children, position, plies, .. } = &self.nodes[parent];
        if let Some(&known) = children.iter().find(|&&child| self.nodes[child].mv == mv) {
            return Some(known);
        }
        self.nodes.push(Node::new(mv, parent, plies + 1, position.play(mv).ok()?));
        let child = self.nodes.len() - 1;
        self.nodes[parent].children.push(child);
        Some(child)
    }

    /// The node after a written move, if it is legal. A forced pass before it may be left out.
    pub fn play(
        &mut self,
        from: usize,
        mv: Move,
        by: Option<Side>,
    ) -> Result<Option<usize>, Cause> {
        if self.nodes.len() > MAX_LINES {
            return Err(Cause::TooLarge);
        }
        let position = self.nodes[from].position;
        let Some(next) = after_written(position, mv) else { return Ok(None) };
        if by == Some(next.turn()) {
            return Ok(None);
        }
        let omits_pass = position.must_pass() && mv != Move::Pass;
        let parent = if omits_pass { self.child(from, Move::Pass) } else { Some(from) };
        Ok(parent.and_then(|parent| self.child(parent, mv)))
    }

    /// Several notes on one move get a line each.
    pub fn add_note(&mut self, node: usize, text: &str) {
        let note = &mut self.nodes[node].note;
        if !note.is_empty() && !text.is_empty() {
            note.push('\n');
        }
        note.push_str(text);
    }

    pub fn node(&self, node: usize) -> &Node {
        &self.nodes[node]
    }

    /// The main line's last node. Variations may go on from it.
    pub fn main_end(&self) -> usize {
        self.main_end
    }

    pub fn is_main(&self, node: usize) -> bool {
        node <= self.main_end
    }

    /// A line for each note and for each variation's end, depth first.
    pub fn into_lines(mut self) -> Vec<Line> {
        let (mut lines, mut path, mut waiting) = (Vec::new(), Vec::new(), vec![ROOT]);
        while let Some(at) = waiting.pop() {
            let node = &mut self.nodes[at];
            if at != ROOT {
                path.truncate(node.plies - 1);
                path.push(node.mv);
            }
            if !node.note.is_empty() || (node.children.is_empty() && at != self.main_end) {
                lines.push(Line::new(path.clone(), std::mem::take(&mut node.note)));
            }
            waiting.extend(node.children.iter().rev());
        }
        lines
    }
}

/// The position after `mv`, if it is legal. A forced pass before it may be left out.
pub fn after_written(position: Position, mv: Move) -> Option<Position> {
    let omits_pass = mv != Move::Pass && position.must_pass();
    let ready = if omits_pass { position.play_unchecked(Move::Pass) } else { position };
    ready.play(mv).ok()
}
