//! A series as a screen.

use super::state::{SeriesAction, SeriesScreen, record, series};
use super::view;
use crate::screen::{BoardLine, Context, Layout, Screen, ScreenResult, Work, opened, places};
use crossflip_core::{Game as _, History};
use crossflip_engine::Level;
use crossflip_library::AutoSpeed;
use crossflip_links::{Address, LinkError};
use crossflip_ui::lists;
use crossflip_workers::{MOST_GAMES, Series, SeriesJob, SeriesSetup, Timer};

pub const PARTS: &[&str] = &["games", "watch", "page"];

const USUAL_GAMES: usize = 100;

/// At full speed, the board shows another finished game this often.
const GLANCE_MS: u32 = 2_000;
/// A watched game's end stays this many times as long as a move.
const LINGERING: u32 = 3;

const SPEEDS: [(Option<AutoSpeed>, &str); 3] = [
    (Some(AutoSpeed::Slow), "slow"),
    (Some(AutoSpeed::Normal), "normal"),
    (Some(AutoSpeed::Fast), "fast"),
];

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let game = cx.game_of(address)?;
    let players = [
        address.opponent("p1", game)?.unwrap_or(Level::Medium.into()),
        address.opponent("p2", game)?.unwrap_or(Level::Easy.into()),
    ];
    let games = address
        .number_in("games", 2..=MOST_GAMES as i32)?
        .map_or(USUAL_GAMES, |games| games as usize);
    if games % 2 == 1 {
        return Err(LinkError::OddGames);
    }
    let speed = address.choice("watch", &SPEEDS)?.flatten();
    // As in `crossflip match`, so that a link without one gives a whole class the same openings.
    let seed = address.number("seed")?.unwrap_or(1);
    let page = address.page()?;
    let is_saved = set_up(SeriesSetup { game, players, games, seed }, cx);
    let page = if is_saved { page } else { 0 };
    let mut screen =
        SeriesScreen { is_running: false, speed, shown: None, is_pause_over: true, page };
    screen.glance(cx);
    opened(screen)
}

/// The series that is there already goes on, if it is this one. Returns whether it is.
fn set_up(setup: SeriesSetup, cx: &mut Context) -> bool {
    let is_saved = cx.feature_state().get::<Series>().is_some_and(|series| series.setup == setup);
    if !is_saved {
        let series = Series::new(setup, cx.settings().think_ms);
        cx.feature_state_mut().set(series);
    }
    is_saved
}

impl SeriesScreen {
    fn show(&mut self, number: Option<usize>, cx: &Context) {
        self.shown = number.and_then(|number| Some((number, series(cx).game(number)?.clone())));
    }

    fn glance(&mut self, cx: &Context) {
        self.show(series(cx).finished().pop().or(series(cx).unfinished().next()), cx);
    }

    fn receive(&mut self, job: &SeriesJob, line: Option<History>, cx: &mut Context) {
        let Some((line, series)) = line.zip(cx.feature_state_mut().get_mut::<Series>()) else {
            return self.is_running = false;
        };
        let watched = series.unfinished().next();
        series.receive(job, line);
        if self.speed.is_some() || self.shown.is_none() {
            self.is_pause_over = false;
            self.show(watched, cx);
        }
    }

    fn change(&mut self, setup: SeriesSetup, cx: &mut Context) {
        set_up(setup, cx);
        (self.is_running, self.shown, self.page) = (false, None, 0);
    }
}

impl Screen for SeriesScreen {
    type Action = SeriesAction;

    fn address(&self, cx: &Context) -> Address {
        let SeriesSetup { game, players, games, seed } = series(cx).setup;
        places::series(game, players)
            .with("games", games)
            .with("seed", seed)
            .with_choice("watch", &SPEEDS, self.speed)
            .with_list("", self.page)
    }

    fn view(&self, cx: &Context) -> Layout<SeriesAction> {
        view::layout(self, cx)
    }

    fn shown(&self, cx: &Context) -> Option<BoardLine> {
        let start = History::new(series(cx).setup.game.start());
        Some(BoardLine::end_of(self.shown.as_ref().map_or(&start, |(_, line)| line)))
    }

    fn update(&mut self, action: SeriesAction, cx: &mut Context) {
        let mut setup = series(cx).setup;
        match action {
            SeriesAction::Player(seat, player) => {
                setup.players[seat] = player;
                self.change(setup, cx);
            }
            SeriesAction::Games(games) => self.change(SeriesSetup { games, ..setup }, cx),
            SeriesAction::Again => {
                self.change(SeriesSetup { seed: (cx.random() as u32).into(), ..setup }, cx)
            }
            SeriesAction::Run(is_running) => {
                (self.is_running, self.is_pause_over) = (is_running, true);
                cx.retry_workers();
            }
            SeriesAction::Watch(speed) => (self.speed, self.is_pause_over) = (speed, true),
            SeriesAction::Open(number) => {
                let Some(game) = record(number, cx) else { return };
                cx.go(places::study(game.id(), game.main(), game.main().moves().len()));
                cx.games().load_game(game);
            }
            SeriesAction::Page(page) => {
                self.page = page;
                cx.reveal(lists::FIRST_ROW);
            }
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.is_running && series(cx).unfinished().next().is_none() {
            self.is_running = false;
            self.glance(cx);
            cx.announce_status(view::status(cx));
        }
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        if !self.is_running {
            return;
        }
        work.keep_searchers();
        let (series, shown) = (series(cx), self.shown.as_ref());
        let pause = |millis| {
            Some(Timer::new(
                "series",
                shown.map(|(number, line)| (number, line.moves().len())),
                millis,
            ))
        };
        let playing = match self.speed {
            None => {
                work.after(pause(GLANCE_MS), |screen, cx| screen.glance(cx));
                cx.workers()
            }
            Some(_) if self.is_pause_over => 1,
            Some(speed) => {
                let is_end = shown.is_some_and(|(_, line)| line.end().outcome().is_some());
                let millis = cx.pace(speed.pause_ms()) * if is_end { LINGERING } else { 1 };
                work.after(pause(millis), |screen, _| screen.is_pause_over = true);
                0
            }
        };
        for number in series.unfinished().take(playing) {
            let job = series.job(number, self.speed.is_some());
            work.try_search([job.clone()], move |screen, line, cx| screen.receive(&job, line, cx));
        }
    }
}
