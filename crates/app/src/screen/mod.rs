//! What a screen is, and what it is given.

mod any_screen;
mod context;
mod feature_state;
mod layout;
mod overrides;
pub mod places;
mod route;
mod shell_action;

pub use any_screen::{AnyScreen, ScreenResult, opened};
pub use context::{Context, ShellContext};
pub use layout::{Activity, BoardLine, Layout, Readout, Sheet};
pub use overrides::Overrides;
pub use route::{Place, Route};
pub use shell_action::{ForScreen, Menu, Setting, ShellAction};

use crate::host::Gesture;
use crossflip_links::Address;
use crossflip_ui::Command;
use crossflip_workers::WorkList;

/// The jobs and timers that the screen `S` waits for.
pub type Work<S> = WorkList<S, Context>;

pub trait Screen: Sized + 'static {
    /// All that a person can do on this screen.
    type Action: Clone + 'static;

    /// The address that opens this screen as it is now.
    fn address(&self, cx: &Context) -> Address;

    fn view(&self, cx: &Context) -> Layout<Self::Action>;

    fn update(&mut self, action: Self::Action, cx: &mut Context);

    /// What a square, a key or a notice's offer does here.
    fn action_for(&self, _command: Command) -> Option<Self::Action> {
        None
    }

    /// The dialog that is open over the screen. It then has the keyboard.
    fn sheet(&self, _cx: &Context) -> Option<Sheet<Self::Action>> {
        None
    }

    /// What is on the main board, if it has one.
    fn shown(&self, _cx: &Context) -> Option<BoardLine> {
        None
    }

    /// Where Back leads if the page was opened here. The empty address is Play.
    fn parent(&self) -> Address {
        Address::default()
    }

    /// Catches up with what is saved. It is called after every event, before the view is drawn.
    fn sync(&mut self, _cx: &mut Context) {}

    /// Lists the jobs and timers that the state calls for. Any that is no longer listed is dropped.
    fn work(&self, _cx: &Context, _work: &mut Work<Self>) {}

    /// The text field with this `name` attribute now holds `text`.
    fn typed(&mut self, _name: &str, _text: String, _cx: &mut Context) {}

    fn gesture(&mut self, _gesture: Gesture) {}

    /// What a key reads out, where the screen has more to say than the board.
    fn describe(&self, _readout: Readout, _cx: &Context) -> Option<String> {
        None
    }
}
