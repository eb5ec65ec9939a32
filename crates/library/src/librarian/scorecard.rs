//! The running score against one opponent, with the rating and the stars.

use super::cached_database::CachedDatabase;
use super::database::Database;
use crate::stored::{Entry, keys};
use crate::{Game, GameId, Rival, lone_human};
use crossflip_coach::{GameResult, HeadToHead, Scorecard};
use crossflip_core::{GameKind, Ordered};
use crossflip_engine::Opponent;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Asks for the scorecard without one game, which the page then adds the moment that it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadScorecard {
    pub game: GameKind,
    pub rival: Rival,
    pub without: GameId,
    /// Friends without names may be anyone, so their games count only from this time.
    pub nameless_since: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EarlierGames {
    pub card: Scorecard,
    /// When the statistics were cleared, if that removed the result of the game that is left out.
    cleared: Option<u64>,
}

impl ReadScorecard {
    /// These have results of their own, which outlast their games. For anyone else, games are counted.
    fn rated_opponent(&self) -> Option<Opponent> {
        match self.rival {
            Rival::Computer(Opponent::Built(_)) | Rival::Friends(_) | Rival::ByLink(_) => None,
            Rival::Computer(opponent) => Some(opponent),
        }
    }

    /// The card with the game that was left out.
    pub fn including(&self, game: &Game, earlier: &EarlierGames) -> Scorecard {
        let card = earlier.card;
        let after = match self.rated_opponent() {
            Some(_) if earlier.cleared.is_some() => None,
            Some(opponent) => game.counted_result().map(|it| card.after(&it, self.game, opponent)),
            None => self
                .rival
                .outcome(game.facts())
                .map(|outcome| Scorecard { score: card.score.after(outcome), ..card }),
        };
        after.unwrap_or(card)
    }

    pub(super) async fn answer(
        &self,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<EarlierGames> {
        let mut earlier = EarlierGames::default();
        let Some(opponent) = self.rated_opponent() else {
            earlier.card.score = self.count_games(cache, database).await?;
            return Some(earlier);
        };
        let entries = cache.entries(database, &[keys::RESULT]).await?.into_iter();
        let results = entries.filter_map(|entry| match entry {
            Entry::Result(id, result) => Some((id, result)),
            _ => None,
        });
        let mut results = results.ordered_by(|(_, result)| result.at).collect_vec();
        fill_in_sides(&mut results, cache, database).await?;
        for (id, result) in results {
            if id != self.without {
                earlier.card = earlier.card.after(&result, self.game, opponent);
            } else if !result.is_withdrawn() {
                earlier.cleared = result.cleared;
            }
        }
        Some(earlier)
    }

    async fn count_games(
        &self,
        cache: &mut CachedDatabase,
        database: &impl Database,
    ) -> Option<HeadToHead> {
        let since = if self.rival.is_nameless() { self.nameless_since } else { 0 };
        let games = cache.index(database).await?.iter().filter(|&(&id, (kind, facts))| {
            id != self.without
                && *kind == self.game
                && !facts.is_in_bin()
                && facts.ended_at >= since
        });
        let outcomes =
            games.filter_map(|(_, (_, facts))| Some((facts.ended_at, self.rival.outcome(facts)?)));
        Some(
            outcomes
                .ordered()
                .fold(HeadToHead::default(), |score, (_, outcome)| score.after(outcome)),
        )
    }
}

/// Stars need the colour of a win. Earlier releases stored that only in the game.
pub async fn fill_in_sides(
    results: &mut [(GameId, GameResult)],
    cache: &CachedDatabase,
    database: &impl Database,
) -> Option<()> {
    let is_unknown =
        |result: &GameResult| result.is_rated() && result.margin > 0 && result.side.is_none();
    let mut unknown = BTreeMap::from_iter(
        results.iter_mut().filter(|it| is_unknown(&it.1)).map(|(id, result)| (*id, result)),
    );
    for game in cache.games(database, &Vec::from_iter(unknown.keys().copied())).await? {
        if let Some((result, seating)) = unknown.get_mut(&game.id()).zip(game.facts().seating()) {
            result.side = lone_human(seating.seats);
        }
    }
    Some(())
}
