//! The running score against the present opponent, and what the game on the table has changed.

use super::players::names;
use crate::components::LiveQuery;
use crate::screen::Context;
use crossflip_coach::{HeadToHead, Scorecard};
use crossflip_core::{GameKind, Side};
use crossflip_library::{EarlierGames, GameId, ReadScorecard, Rival, Seat, outcome_for};

const HOUR_MS: u64 = 60 * 60 * 1_000;

/// How long the score of two friends without names lasts.
const NAMELESS_HOURS: u64 = 12;

#[derive(Default)]
pub struct Scoreboard {
    query: LiveQuery<ReadScorecard>,
    /// That of the library when it was last worth asking again.
    revision: u32,
    answer: Option<(ReadScorecard, EarlierGames)>,
    /// It stands while the library is asked about the next game against the same rival.
    latest: Option<(GameKind, Rival, HeadToHead)>,
}

/// The scorecard without the game on the table, and with it.
#[derive(Clone, Copy)]
pub struct Cards {
    pub before: Scorecard,
    pub after: Scorecard,
}

/// The games between the two computers that were watched last. They are not saved.
#[derive(Default)]
struct WatchedGames {
    players: Option<(GameKind, [Seat; 2])>,
    counted: Vec<GameId>,
    score: HeadToHead,
}

/// `None` while two computers play.
fn question(cx: &Context) -> Option<ReadScorecard> {
    let table = cx.table();
    let hour = cx.storage().now().utc / HOUR_MS;
    Some(ReadScorecard {
        game: table.kind(),
        rival: Rival::of(table.seats(), names(cx))?,
        without: table.game,
        nameless_since: hour.saturating_sub(NAMELESS_HOURS) * HOUR_MS,
    })
}

fn count_watched_game(cx: &mut Context) {
    let table = cx.table();
    let (id, players, ending) = (table.game, Some((table.kind(), table.seats())), table.ending());
    let watched = cx.feature_state_mut().get_or_default::<WatchedGames>();
    if watched.players != players {
        *watched = WatchedGames { players, ..WatchedGames::default() };
    }
    if let Some(ending) = ending.filter(|_| !watched.counted.contains(&id)) {
        watched.counted.push(id);
        watched.score = watched.score.after(outcome_for(Side::First, ending.winner()));
    }
}

impl Scoreboard {
    pub fn sync(&mut self, cx: &mut Context) {
        let Some(question) = question(cx) else { return count_watched_game(cx) };
        // Every move changes the library, but only the end of a game changes the score.
        if cx.table().is_blank() || cx.table().is_finished() {
            self.revision = cx.storage().revision();
        }
        if let Some(Cards { after, .. }) = self.cards(cx) {
            self.latest = Some((question.game, question.rival, after.score));
        }
        self.query.ask(question, self.revision);
    }

    pub fn request(&self) -> Option<ReadScorecard> {
        self.query.pending()
    }

    /// If the library has failed, no score is better than a wrong one.
    pub fn receive(&mut self, earlier: Option<EarlierGames>) {
        self.answer = self.query.finish().zip(earlier).or(self.answer.take());
    }

    /// `None` until the library has answered.
    pub fn cards(&self, cx: &Context) -> Option<Cards> {
        let ((asked, earlier), now) = (self.answer.as_ref()?, question(cx)?);
        let is_current =
            (asked.game, asked.rival, asked.without) == (now.game, now.rival, now.without);
        let game = cx.game(now.without).filter(|_| is_current)?;
        Some(Cards { before: earlier.card, after: asked.including(game, earlier) })
    }

    /// That of the person who plays alone, or else of the first side.
    pub fn score(&self, cx: &Context) -> Option<HeadToHead> {
        match question(cx) {
            Some(now) => {
                self.latest.filter(|it| (it.0, it.1) == (now.game, now.rival)).map(|it| it.2)
            }
            None => Some(cx.feature_state().get::<WatchedGames>()?.score),
        }
    }
}
