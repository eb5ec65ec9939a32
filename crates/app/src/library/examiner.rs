//! Looking through the reviews of a person's own games.

use super::database::Database;
use super::shelves::Shelves;
use crate::model::{Career, Dated, Digest, Finding, GameId, Review, Topic};
use crate::saved::{Entry, keys};
use crossflip_core::Side;
use crossflip_records::Record;
use std::collections::HashMap;

/// How many reviews are read at a time.
const BATCH: usize = 100;

/// A game that the person played.
pub struct OwnGame {
    pub id: GameId,
    pub record: Record,
    pub side: Side,
    /// Whether it was played on this page.
    pub is_seated: bool,
}

/// A judgement never changes, so each complete review is read once.
#[derive(Default)]
pub struct Examiner {
    /// With the main line and the side that each is for.
    digests: HashMap<GameId, (String, Side, Digest)>,
}

pub async fn reviews(
    ids: &[GameId],
    shelves: &Shelves,
    database: &impl Database,
) -> Option<Vec<Review>> {
    let keys = Vec::from_iter(ids.iter().map(|&id| keys::of(keys::REVIEW, id)));
    let values = shelves.get(database, &keys).await?;
    let read = |key: &String| match values.get(key).and_then(|value| Entry::read(key, value)) {
        Some(Entry::Review(_, review)) => review,
        _ => Review::default(),
    };
    Some(keys.iter().map(read).collect())
}

impl Examiner {
    fn digest(&self, game: &OwnGame) -> Option<&Digest> {
        let (moves, side, digest) = self.digests.get(&game.id)?;
        (*side == game.side && *moves == game.record.history.transcript()).then_some(digest)
    }

    /// Reads the reviews that are new. With `stops_early`, it goes only as far as the first game
    /// that lacks one. Returns that game's place.
    pub async fn read(
        &mut self,
        games: &[OwnGame],
        stops_early: bool,
        shelves: &Shelves,
        database: &impl Database,
    ) -> Option<Option<usize>> {
        let unread =
            Vec::from_iter((0..games.len()).filter(|&place| self.digest(&games[place]).is_none()));
        let mut first = None;
        for places in unread.chunks(BATCH) {
            let ids = Vec::from_iter(places.iter().map(|&place| games[place].id));
            for (&place, review) in places.iter().zip(reviews(&ids, shelves, database).await?) {
                let OwnGame { id, record, side, .. } = &games[place];
                match Digest::of(&record.history, *side, &review) {
                    Some(digest) => {
                        _ = self.digests.insert(*id, (record.history.transcript(), *side, digest))
                    }
                    None => _ = first.get_or_insert(place),
                }
            }
            if stops_early && first.is_some() {
                break;
            }
        }
        Some(first)
    }

    /// The reviewed ones of `games`.
    fn career<'a>(&'a self, games: &'a [OwnGame]) -> (Vec<&'a OwnGame>, Career<'a>) {
        let dated = |game: &'a OwnGame| {
            let date = game.record.date.as_deref().filter(|date| is_sortable(date));
            Some((game, Dated { digest: self.digest(game)?, date, is_timed: game.is_seated }))
        };
        let (reviewed, dated) = games.iter().filter_map(dated).unzip();
        (reviewed, Career::new(dated))
    }

    /// With how many games are reviewed.
    pub fn findings(&self, games: &[OwnGame]) -> (usize, Vec<Finding>) {
        let (reviewed, career) = self.career(games);
        (reviewed.len(), career.findings())
    }

    /// Each with its ply.
    pub fn faults<'a>(&'a self, games: &'a [OwnGame], topic: Topic) -> Vec<(&'a OwnGame, usize)> {
        let (reviewed, career) = self.career(games);
        career.faults(topic).into_iter().map(|(place, ply)| (reviewed[place], ply)).collect()
    }
}

/// Whether a date begins with its year, so that its text gives its order.
pub fn is_sortable(date: &str) -> bool {
    date.split('-').next().is_some_and(|year| year.len() == 4 && year.parse::<u16>().is_ok())
}
