//! What a screen shows.

use crossflip_core::{History, Position};
use crossflip_ui::{Action, Node};

/// What is on the main board: a line, and how many of its moves.
pub struct BoardLine {
    pub line: History,
    pub plies: usize,
    /// Quarter turns clockwise.
    pub rotation: u8,
}

impl BoardLine {
    pub fn at(line: &History, plies: usize) -> Self {
        Self { line: line.clone(), plies, rotation: 0 }
    }

    pub fn end_of(line: &History) -> Self {
        Self::at(line, line.moves().len())
    }

    pub fn position(&self) -> Position {
        self.line.position(self.plies)
    }
}

/// What a key can have read out.
#[derive(Clone, Copy, PartialEq)]
pub enum Readout {
    Score,
    LastMove,
    LegalMoves,
    Board,
}

pub struct Layout<A> {
    /// Only Play has none.
    pub title: Option<&'static str>,
    /// They stand in the header, before the menu.
    pub tools: Vec<Node<A>>,
    /// The players' bar, and the board or what stands in its place.
    pub board: Option<[Node<A>; 2]>,
    pub panel: Vec<Node<A>>,
    pub activity: Activity,
}

impl<A> Default for Layout<A> {
    fn default() -> Self {
        Self {
            title: None,
            tools: Vec::new(),
            board: None,
            panel: Vec::new(),
            activity: Activity::Waiting,
        }
    }
}

impl<A> Layout<A> {
    pub(super) fn erase(self) -> Layout<Action> {
        let erase_all = |nodes: Vec<Node<A>>| nodes.into_iter().map(Node::erase).collect();
        Layout {
            title: self.title,
            tools: erase_all(self.tools),
            board: self.board.map(|nodes| nodes.map(Node::erase)),
            panel: erase_all(self.panel),
            activity: self.activity,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    /// What the screen is about has not arrived yet.
    Loading,
    Thinking,

    Waiting,
    /// The game is over, whatever the board says.
    Over,
}

impl Activity {
    pub fn thinking_if(is_thinking: bool) -> Self {
        if is_thinking { Self::Thinking } else { Self::Waiting }
    }
}

/// A dialog over the screen.
pub struct Sheet<A> {
    pub title: &'static str,
    pub content: Vec<Node<A>>,
    /// What its close button, Escape and the browser's Back do.
    pub close: A,
}

impl<A: Clone + 'static> Sheet<A> {
    /// Wraps each action, to show a component's sheet as a screen's.
    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B) -> Sheet<B> {
        let content = self.content.into_iter().map(|node| node.map(&wrap)).collect();
        Sheet { title: self.title, content, close: wrap(self.close) }
    }

    pub fn erase(self) -> Sheet<Action> {
        let content = self.content.into_iter().map(Node::erase).collect();
        Sheet { title: self.title, content, close: Action::new(self.close) }
    }
}
