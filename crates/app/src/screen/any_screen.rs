//! A screen of any type, as the router and the shell hold it.

use super::{BoardLine, Context, Layout, Readout, Screen, Sheet, Work};
use crate::host::Gesture;
use crossflip_links::{Address, LinkError};
use crossflip_ui::{Action, Command};
use crossflip_workers::{ReplyOutcome, Wanted, WorkEvent};

/// A screen made from its address, or what is wrong with that address.
pub type ScreenResult = Result<Box<dyn AnyScreen>, LinkError>;

pub fn opened<S: Screen>(screen: S) -> ScreenResult {
    Ok(Box::new(WithWork { screen, work: Work::default() }))
}

/// [`Screen`], without its types.
pub trait AnyScreen {
    fn view(&self, cx: &Context) -> Layout<Action>;
    fn sheet(&self, cx: &Context) -> Option<Sheet<Action>>;
    /// An action of another screen, as from a warning that has outlasted it, is ignored.
    fn update(&mut self, action: &Action, cx: &mut Context);
    fn command(&mut self, command: Command, cx: &mut Context);
    /// Has the screen list its work anew.
    fn list_work(&mut self, cx: &Context);
    /// What it listed last.
    fn wanted(&self) -> &Wanted;
    fn handle(&mut self, event: WorkEvent, cx: &mut Context) -> ReplyOutcome;
    fn address(&self, cx: &Context) -> Address;
    fn shown(&self, cx: &Context) -> Option<BoardLine>;
    fn parent(&self) -> Address;
    fn sync(&mut self, cx: &mut Context);
    fn typed(&mut self, name: &str, text: String, cx: &mut Context);
    fn gesture(&mut self, gesture: Gesture);
    fn describe(&self, readout: Readout, cx: &Context) -> Option<String>;
}

struct WithWork<S> {
    screen: S,
    work: Work<S>,
}

impl<S: Screen> AnyScreen for WithWork<S> {
    fn view(&self, cx: &Context) -> Layout<Action> {
        self.screen.view(cx).erase()
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<Action>> {
        self.screen.sheet(cx).map(Sheet::erase)
    }

    fn update(&mut self, action: &Action, cx: &mut Context) {
        if let Some(action) = action.downcast() {
            self.screen.update(action, cx);
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) {
        if let Some(action) = self.screen.action_for(command) {
            self.screen.update(action, cx);
        }
    }

    fn list_work(&mut self, cx: &Context) {
        self.work = Work::default();
        self.screen.work(cx, &mut self.work);
    }

    fn wanted(&self) -> &Wanted {
        self.work.wanted()
    }

    fn handle(&mut self, event: WorkEvent, cx: &mut Context) -> ReplyOutcome {
        self.work.handle(event, &mut self.screen, cx)
    }

    fn address(&self, cx: &Context) -> Address {
        self.screen.address(cx)
    }

    fn shown(&self, cx: &Context) -> Option<BoardLine> {
        self.screen.shown(cx)
    }

    fn parent(&self) -> Address {
        self.screen.parent()
    }

    fn sync(&mut self, cx: &mut Context) {
        self.screen.sync(cx);
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        self.screen.typed(name, text, cx);
    }

    fn gesture(&mut self, gesture: Gesture) {
        self.screen.gesture(gesture);
    }

    fn describe(&self, readout: Readout, cx: &Context) -> Option<String> {
        self.screen.describe(readout, cx)
    }
}
