//! What a screen is.

use super::context::Context;
use crate::action::Action;
use crate::host::Gesture;
use crate::model::{Address, LinkError};
use crate::services::{Job, Reply, Work};
use crate::ui::Node;
use crossflip_core::{History, Position};

/// A screen made from its address, or what is wrong with that address.
pub type Opened = Result<Box<dyn Screen>, LinkError>;

pub trait Screen {
    /// The address that opens this screen as it is now.
    fn address(&self, cx: &Context) -> Address;

    fn view(&self, cx: &Context) -> Layout;

    /// Acts on a control, a key or a timer. An action of a type that it does not know is ignored.
    fn press(&mut self, action: Action, cx: &mut Context);

    /// What is on the main board, if it has one.
    fn shown(&self, _cx: &Context) -> Option<Shown> {
        None
    }

    /// Where Back leads if the page was opened here. The empty address is Play.
    fn parent(&self) -> Address {
        Address::default()
    }

    /// Catches up with the session. It is called after every event, before the view is drawn.
    fn follow(&mut self, _cx: &mut Context) {}

    /// Lists the jobs and timers that the state calls for. Any that is no longer listed is dropped.
    fn work(&self, _cx: &Context, _work: &mut Work) {}

    fn receive(&mut self, _job: Job, _reply: Reply, _cx: &mut Context) {}

    /// The text field with this `name` attribute now holds `text`.
    fn typed(&mut self, _name: &str, _text: String, _cx: &mut Context) {}

    fn gesture(&mut self, _gesture: Gesture) {}

    /// Whether a sheet of its own is open, which then has the keyboard.
    fn has_sheet(&self) -> bool {
        false
    }

    /// What a key reads out, where the screen has more to say than the board.
    fn describe(&self, _readout: Readout, _cx: &Context) -> Option<String> {
        None
    }
}

pub struct Shown {
    pub line: History,
    pub plies: usize,
    /// Quarter turns clockwise.
    pub rotation: u8,
}

impl Shown {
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

#[derive(Clone, Copy, PartialEq)]
pub enum Readout {
    Score,
    LastMove,
    LegalMoves,
    Board,
}

#[derive(Default)]
pub struct Layout {
    /// Only Play has none.
    pub title: Option<&'static str>,
    /// They stand in the header, before the menu.
    pub tools: Vec<Node>,
    /// The players' bar, and the board or what stands in its place.
    pub board: Option<[Node; 2]>,
    pub panel: Vec<Node>,
    pub activity: Activity,
    pub sheet: Option<Sheet>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    /// What the screen is about has not arrived yet.
    Loading,
    Thinking,
    #[default]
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
pub struct Sheet {
    pub title: &'static str,
    pub content: Vec<Node>,
}
