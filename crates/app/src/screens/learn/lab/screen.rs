//! How it thinks as a screen.

use super::actions::LabAction;
use super::builder::{PlayerBuilder, usual_config};
use super::game_position::with_a_choice;
use super::quiz::Quiz;
use super::state::LabScreen;
use super::view;
use crate::host::Gesture;
use crate::screen::{
    BoardLine, Context, Layout, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crossflip_core::{GameKind, History};
use crossflip_engine::{MinimaxConfig, MoveOrder, Parameter};
use crossflip_links::{Address, LinkError};
use crossflip_ui::{Command, TreeLayout, Viewport};
use crossflip_workers::{Timer, Trace};

pub const PARTS: &[&str] =
    &["tab", "player", "depth", "pruning", "order", "quick", "step", "guess"];

const TABS: [(bool, &str); 2] = [(false, "weights"), (true, "tree")];

/// How long each step is shown while the search plays by itself.
const STEP_MS: u32 = 1_400;

/// A search of this depth is quick enough for the page's own thread, if it comes to that.
const SHALLOW: u8 = 3;

/// The address's player, with the settings that the address gives besides.
fn config(address: &Address, game: GameKind) -> Result<MinimaxConfig, LinkError> {
    let mut config = address.config("player", game)?.unwrap_or(usual_config(game));
    let depths = Parameter::Depth.range(game);
    if let Some(depth) =
        address.number_in("depth", (*depths.start()).into()..=(*depths.end()).into())?
    {
        config.set(Parameter::Depth, depth as i16, game);
    }
    config.pruning = address.switch("pruning")?.unwrap_or(config.pruning);
    config.order = address.choice("order", MoveOrder::NAMED)?.unwrap_or(config.order);
    Ok(config)
}

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let line = with_a_choice(address.line()?.unwrap_or(History::new(cx.game_of(address)?.start())));
    let step = address
        .read("step", |step| if step == "end" { Some(usize::MAX) } else { step.parse().ok() })?;
    opened(LabScreen {
        config: config(address, line.start().kind())?,
        prefers_quick_wins: address.switch("quick")?.unwrap_or(false),
        builder: PlayerBuilder::new(line.start().kind()),
        shows_tree: address.choice("tab", &TABS)?.unwrap_or(true),
        is_sharing: false,
        search: None,
        tree_layout: TreeLayout::default(),
        visit_counts: None,
        wanted_stop: step.unwrap_or(0),
        is_playing: false,
        selected: None,
        viewport: Viewport::WHOLE,
        quiz: address.switch("guess")?.filter(|&is_on| is_on).map(|_| Quiz::default()),
        line,
    })
}

impl Screen for LabScreen {
    type Action = LabAction;

    fn address(&self, _: &Context) -> Address {
        let mut plain = MinimaxConfig::default();
        plain.set(Parameter::Depth, self.config.get(Parameter::Depth), self.game());
        plain.pruning = self.config.pruning;
        let address = Address::of_view("lab");
        let is_at_start = self.line.end() == self.game().start();
        (if is_at_start { address.with_game(self.game()) } else { address.with_line(&self.line) })
            .with_some("tab", (!self.shows_tree).then_some(TABS[0].1))
            .with("depth", self.config.depth())
            .with("pruning", if self.config.pruning { "on" } else { "off" })
            .with_some("quick", self.prefers_quick_wins.then_some("on"))
            .with("step", if self.is_at_end() { "end".to_owned() } else { self.stop().to_string() })
            .with_some("guess", self.quiz.as_ref().map(|_| "on"))
            .with_some("player", (self.config != plain).then_some(self.config))
    }

    fn parent(&self) -> Address {
        places::learn(self.game())
    }

    fn view(&self, cx: &Context) -> Layout<LabAction> {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<BoardLine> {
        Some(BoardLine::end_of(&self.line))
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<LabAction>> {
        self.is_sharing.then(|| view::sharing(self, &cx.link(&self.address(cx)), cx))
    }

    fn update(&mut self, action: LabAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn action_for(&self, command: Command) -> Option<LabAction> {
        Some(match command {
            Command::Square(square) => LabAction::Square(square),
            Command::Seek(seek) => LabAction::Seek(seek),
            Command::Undo => LabAction::TakeBackMove,
            _ => return None,
        })
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        let game = self.game();
        self.builder.typed(name, text, &mut self.config, game);
    }

    fn gesture(&mut self, Gesture { zoom, at, shift }: Gesture) {
        self.viewport = self.viewport.moved(zoom, at, shift);
    }

    fn sync(&mut self, _: &mut Context) {
        self.follow_search();
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        let visit_counts = self.counting_job();
        match &self.search {
            _ if !self.shows_tree => {}
            Some((job, None)) if self.config.depth() <= SHALLOW => {
                work.try_search([job.clone()], |lab, trace, cx| {
                    lab.receive_trace(trace.unwrap_or_else(|| Trace::new(&lab.setup())), cx)
                })
            }
            Some((job, None)) => work.search([job.clone()], Self::receive_trace),
            _ if self.visit_counts.as_ref().is_some_and(|(known, _)| *known == visit_counts) => {}
            _ => work.search([visit_counts], |lab, counts, _| {
                lab.visit_counts = Some((lab.counting_job(), counts))
            }),
        }
        let is_playing = self.is_playing && cx.is_visible();
        work.after(is_playing.then(|| Timer::new("step", self.stop(), STEP_MS)), Self::play_on);
    }
}
