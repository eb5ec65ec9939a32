//! How it thinks as a screen.

use super::state::{DEPTHS, Lab, LabAction};
use super::view;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Screen, Shown, places};
use crate::services::Work;
use crate::ui::Shortcut;
use crossflip_core::History;

pub const PARTS: &[&str] = &["tab", "depth", "pruning", "step"];

const TABS: [(bool, &str); 2] = [(false, "weights"), (true, "tree")];
const USUAL_DEPTH: u8 = 2;

/// How long each step is shown while the search plays by itself.
const STEP_MS: u32 = 1_400;

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let line = address.line()?.unwrap_or(History::new(cx.game_of(address)?.start()));
    let shows_tree = address.choice("tab", &TABS)?.unwrap_or(true);
    let depth =
        address.read("depth", |depth| depth.parse().ok().filter(|depth| DEPTHS.contains(depth)))?;
    let pruning = address.switch("pruning")?.unwrap_or(true);
    let step = address
        .read("step", |step| if step == "end" { Some(usize::MAX) } else { step.parse().ok() })?;
    let mut lab = Lab::new(line, shows_tree, depth.unwrap_or(USUAL_DEPTH), pruning);
    lab.stop = step.unwrap_or(0).min(lab.trace.last_stop());
    Ok(Box::new(lab))
}

impl Screen for Lab {
    fn address(&self, _: &Context) -> Address {
        let is_at_end = self.stop == self.trace.last_stop();
        Address::of_view("lab")
            .with_line(&self.line)
            .with_some("tab", (!self.shows_tree).then_some(TABS[0].1))
            .with("depth", self.depth)
            .with("pruning", if self.pruning { "on" } else { "off" })
            .with("step", if is_at_end { "end".to_owned() } else { self.stop.to_string() })
    }

    fn parent(&self) -> Address {
        places::learn(self.line.start().kind())
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Shown::end_of(&self.line))
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(stride) = action.read() {
            self.step(stride, cx);
        } else if let Some(square) = action.read().filter(|_| !self.shows_tree) {
            self.try_square(square, cx);
        } else if let Some(Shortcut::Undo) = action.read() {
            self.act(LabAction::TakeBackMove, cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        if self.is_playing && cx.is_visible {
            work.after(STEP_MS, LabAction::StepOver(self.stop));
        }
    }
}
