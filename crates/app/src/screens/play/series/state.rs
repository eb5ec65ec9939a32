//! What the screen holds, and the series' games as records.

use crate::screen::Context;
use crossflip_core::{History, Side};
use crossflip_engine::Opponent;
use crossflip_library::{AutoSpeed, Game, RecordLabels};
use crossflip_text::say;
use crossflip_workers::{Series, SeriesSetup, first_players_side};

#[derive(Clone, Copy)]
pub enum SeriesAction {
    /// The first player (0) or the second.
    Player(usize, Opponent),
    Games(usize),
    Run(bool),
    /// Without a speed, it goes as fast as it can.
    Watch(Option<AutoSpeed>),
    Again,
    Open(usize),
    Page(usize),
}

pub struct SeriesScreen {
    pub is_running: bool,
    pub speed: Option<AutoSpeed>,
    /// The number of the game on the board, and its moves there.
    pub shown: Option<(usize, History)>,
    pub is_pause_over: bool,
    pub page: usize,
}

/// The series that was opened last. It is kept while one of its games is looked at.
pub fn series(cx: &Context) -> &Series {
    cx.feature_state().get().expect("opening the screen sets one up")
}

/// Who has each side in the game with this number.
pub fn seats(number: usize, cx: &Context) -> [Opponent; 2] {
    let SeriesSetup { players, .. } = series(cx).setup;
    Side::BOTH.map(|side| players[usize::from(side != first_players_side(number))])
}

pub fn names(number: usize, cx: &Context) -> [String; 2] {
    seats(number, cx).map(|player| cx.words(series(cx).setup.game).level(player))
}

pub fn record(number: usize, cx: &Context) -> Option<Game> {
    let event = Some(say!(cx.text().series_game, number = number + 1));
    let labels =
        RecordLabels { players: names(number, cx).map(Some), event, ..RecordLabels::default() };
    Some(Game::record(series(cx).game(number)?.clone(), labels))
}
