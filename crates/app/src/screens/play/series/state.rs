//! What the screen holds, and the series' games as records.

use crate::screens::base::Context;
use crate::services::{Fixture, Series, first_players_side};
use crossflip_core::{History, Side};
use crossflip_library::{AutoSpeed, Game, RecordLabels};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SeriesAction {
    /// The first player or the second, by a place among the opponents.
    Player(usize, usize),
    Games(usize),
    Run(bool),
    /// Without a speed, it goes as fast as it can.
    Watch(Option<AutoSpeed>),
    Again,
    Open(usize),
    /// The pause after this many moves of the game with this number is over.
    Beat(Option<usize>, usize),
}

pub struct SeriesScreen {
    pub is_running: bool,
    pub speed: Option<AutoSpeed>,
    /// The number of the game on the board, and its moves there.
    pub shown: Option<(usize, History)>,
    pub is_pause_over: bool,
    pub page: usize,
}

pub fn series(cx: &Context) -> &Series {
    cx.series.as_ref().expect("opening the screen sets one up")
}

/// Who has each side in the game with this number.
pub fn names(number: usize, cx: &Context) -> [String; 2] {
    let Fixture { game, players, .. } = series(cx).fixture;
    Side::BOTH
        .map(|side| cx.words(game).level(players[usize::from(side != first_players_side(number))]))
}

pub fn record(number: usize, cx: &Context) -> Option<Game> {
    let event = Some(say!(cx.text().series_game, number = number + 1));
    let labels =
        RecordLabels { players: names(number, cx).map(Some), event, ..RecordLabels::default() };
    Some(Game::record(series(cx).game(number)?.clone(), labels))
}
