//! How it thinks as a screen.

use super::actions::LabAction;
use super::builder::{Builder, usual_recipe};
use super::quiz::Quiz;
use super::state::{Lab, with_a_choice};
use super::view;
use super::window::Window;
use crate::action::Action;
use crate::host::{Effect, Gesture};
use crate::model::{Address, LinkError, Trace};
use crate::screens::base::{Context, Layout, Opened, Screen, Shown, places};
use crate::services::{Job, Reply, Work};
use crate::ui::{CloseSheet, Shortcut};
use crossflip_core::{GameKind, History};
use crossflip_engine::{Dial, Order, Recipe};

pub const PARTS: &[&str] = &["tab", "player", "depth", "pruning", "order", "step", "guess"];

const TABS: [(bool, &str); 2] = [(false, "weights"), (true, "tree")];

/// How long each step is shown while the search plays by itself.
const STEP_MS: u32 = 1_400;

/// A search of this depth is quick enough for the page's own thread, if it comes to that.
const SHALLOW: u8 = 3;

/// The address's player, with the settings that the address gives besides.
fn recipe(address: &Address, game: GameKind) -> Result<Recipe, LinkError> {
    let mut recipe = address.recipe("player", game)?.unwrap_or(usual_recipe(game));
    let depths = Dial::Depth.range(game);
    if let Some(depth) =
        address.number_in("depth", (*depths.start()).into()..=(*depths.end()).into())?
    {
        recipe.set(Dial::Depth, depth as i16, game);
    }
    recipe.pruning = address.switch("pruning")?.unwrap_or(recipe.pruning);
    recipe.order = address.choice("order", Order::NAMED)?.unwrap_or(recipe.order);
    Ok(recipe)
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let line = with_a_choice(address.line()?.unwrap_or(History::new(cx.game_of(address)?.start())));
    let step = address
        .read("step", |step| if step == "end" { Some(usize::MAX) } else { step.parse().ok() })?;
    Ok(Box::new(Lab {
        recipe: recipe(address, line.start().kind())?,
        builder: Builder::new(line.start().kind()),
        shows_tree: address.choice("tab", &TABS)?.unwrap_or(true),
        is_sharing: false,
        search: None,
        efforts: None,
        wanted_stop: step.unwrap_or(0),
        is_playing: false,
        selected: None,
        window: Window::WHOLE,
        quiz: address.switch("guess")?.filter(|&is_on| is_on).map(|_| Quiz::default()),
        line,
    }))
}

impl Screen for Lab {
    fn address(&self, _: &Context) -> Address {
        let mut plain = Recipe::default();
        plain.set(Dial::Depth, self.recipe.get(Dial::Depth), self.game());
        plain.pruning = self.recipe.pruning;
        let address = Address::of_view("lab");
        let is_at_start = self.line.end() == self.game().start();
        (if is_at_start { address.with_game(self.game()) } else { address.with_line(&self.line) })
            .with_some("tab", (!self.shows_tree).then_some(TABS[0].1))
            .with("depth", self.recipe.depth())
            .with("pruning", if self.recipe.pruning { "on" } else { "off" })
            .with("step", if self.is_at_end() { "end".to_owned() } else { self.stop().to_string() })
            .with_some("guess", self.quiz.as_ref().map(|_| "on"))
            .with_some("player", (self.recipe != plain).then_some(self.recipe))
    }

    fn parent(&self) -> Address {
        places::learn(self.game())
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx.link(&self.address(cx)), cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Shown::end_of(&self.line))
    }

    fn has_sheet(&self) -> bool {
        self.is_sharing
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.builder.draft = None;
        if let Some(LabAction::Copy { is_link }) = action.read() {
            cx.output(Effect::Copy(if is_link {
                cx.link(&self.address(cx))
            } else {
                self.recipe.to_string()
            }));
        } else if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(action) = action.read() {
            let game = self.game();
            self.builder.act(action, &mut self.recipe, game, cx);
        } else if let Some(stride) = action.read() {
            self.step(stride, cx);
        } else if let Some(square) = action.read().filter(|_| !self.shows_tree) {
            match self.builder.is_trying {
                true => self.try_square(square, cx),
                false => self.builder.choose(square, cx),
            }
        } else if let Some(Shortcut::Undo) = action.read() {
            self.act(LabAction::TakeBackMove, cx);
        } else if let Some(CloseSheet) = action.read() {
            (self.is_sharing, cx.notices.passing) = (false, None);
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        let game = self.game();
        self.builder.typed(name, text, &mut self.recipe, game);
    }

    fn gesture(&mut self, Gesture { zoom, at, shift }: Gesture) {
        self.window = self.window.moved(zoom, at, shift);
    }

    fn follow(&mut self, cx: &mut Context) {
        self.follow_search();
        let is_waiting = self.shows_tree && matches!(self.search, Some((_, None)));
        if is_waiting && cx.are_workers_broken && self.recipe.depth() <= SHALLOW {
            self.receive_trace(Trace::new(&self.line.end(), &self.recipe), cx);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        match &self.search {
            _ if !self.shows_tree => {}
            Some((job, None)) => work.jobs([job.clone()]),
            _ => work.jobs(
                Some(self.efforts_job())
                    .filter(|job| self.efforts.as_ref().is_none_or(|it| it.0 != *job)),
            ),
        }
        if self.is_playing && cx.is_visible {
            work.after(STEP_MS, LabAction::StepOver(self.stop()));
        }
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Trace(trace) => self.receive_trace(trace, cx),
            Reply::Efforts(efforts) => self.efforts = Some((job, efforts)),
            _ => {}
        }
    }
}
