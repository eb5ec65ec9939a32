//! An entry of the database: its key, its value, and how two copies of it are merged.

use super::envelope::Unreadable::{self, Damaged};
use super::envelope::{open, parse, to_stored};
use super::forms::built_player::StoredBuiltPlayer;
use super::forms::collection::{StoredImport, StoredPart};
use super::forms::game::StoredGame;
use super::forms::notation::AsText;
use super::forms::progress::{StoredAttempt, StoredCompletion, StoredResult, StoredSolvedDay};
use super::forms::repertoire::StoredRepertoireLine;
use super::forms::review::StoredReview;
use super::forms::table::read_table;
use super::keys::{
    self, COLLECTION, DAILY, GAME, IMPORT, LESSON, LINE, PLAYER, PUZZLE, RESULT, REVIEW,
};
use super::v1::OldGame;
use crate::stored::fingerprint;
use crate::{
    BuiltPlayer, CollectionPart, Deletions, Game, GameId, ImportProgress, Timestamp, collection_id,
};
use crossflip_coach::{
    Attempt, GameResult, GameReview, LessonCompletion, RepertoireLine, SolvedDay,
};

/// One value in the database, as its working type.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Game(Box<Game>),
    Review(GameId, GameReview),
    Result(u64, GameResult),
    Attempt(Attempt),
    LessonCompletion(LessonCompletion),
    SolvedDay(SolvedDay),
    CollectionPart(CollectionPart),
    Import(ImportProgress),
    RepertoireLine(RepertoireLine),
    BuiltPlayer(BuiltPlayer),
}

/// An entry that was read from a tab or a backup, with what its migration found out.
pub struct IncomingEntry {
    pub entry: Entry,
    /// For a game of version 1: another id under which the database may already have it.
    pub former_id: Option<GameId>,
    /// Whether it was stored without a time and has been given the present one, which therefore
    /// does not mean that it has changed.
    pub is_undated: bool,
}

impl IncomingEntry {
    pub fn of(entry: Entry) -> Self {
        Self { entry, former_id: None, is_undated: false }
    }

    /// Reads a value of any version. `None` if it does not belong in the database, as the settings
    /// do not.
    pub fn read(key: &str, value: &str, now: Timestamp) -> Result<Option<Self>, Unreadable> {
        let key = keys::bare(key);
        if keys::is_housekeeping(key) {
            return Ok(None);
        }
        let (version, json) = open(value)?;
        let id_after = |family: &str| {
            let digits = &key[family.len()..];
            u64::from_str_radix(digits, 16).unwrap_or_else(|_| fingerprint(&digits))
        };
        let (mut former_id, mut is_undated) = (None, false);
        let entry = if key.starts_with(GAME) && version <= 1 {
            let migrated = parse::<OldGame>(json)?.migrate(id_after(GAME), now);
            let (game, id_on_table) = migrated.ok_or(Damaged)?;
            former_id = Some(id_on_table);
            Entry::Game(game.into())
        } else if key.starts_with(GAME) {
            Entry::Game(parse::<StoredGame>(json)?.restore().ok_or(Damaged)?.into())
        } else if key.starts_with(REVIEW) {
            Entry::Review(id_after(REVIEW), parse::<StoredReview>(json)?.restore().ok_or(Damaged)?)
        } else if key.starts_with(RESULT) {
            Entry::Result(id_after(RESULT), parse::<StoredResult>(json)?.into())
        } else if key.starts_with(PUZZLE) {
            let mut attempt = Attempt::from(parse::<StoredAttempt>(json)?);
            if version <= 1 {
                attempt.at = now.at_local(attempt.at).utc;
            }
            Entry::Attempt(attempt)
        } else if key.starts_with(LESSON) {
            Entry::LessonCompletion(parse::<StoredCompletion>(json)?.into())
        } else if key.starts_with(DAILY) {
            Entry::SolvedDay(parse::<StoredSolvedDay>(json)?.into())
        } else if key.starts_with(LINE) {
            Entry::RepertoireLine(parse::<StoredRepertoireLine>(json)?.restore().ok_or(Damaged)?)
        } else if key.starts_with(PLAYER) {
            Entry::BuiltPlayer(parse::<StoredBuiltPlayer>(json)?.restore().ok_or(Damaged)?)
        } else if key.starts_with(COLLECTION) {
            let part = CollectionPart::from(parse::<StoredPart>(json)?);
            if usize::from(part.number) >= CollectionPart::COUNT || !part.games.is_sound() {
                return Err(Damaged);
            }
            Entry::CollectionPart(part)
        } else if key.starts_with(IMPORT) {
            Entry::Import(parse::<StoredImport>(json)?.into())
        } else if key.starts_with(keys::UNFINISHED) {
            Entry::Import(ImportProgress::begun(
                id_after(keys::UNFINISHED),
                ImportProgress::UNKNOWN_FILE,
            ))
        } else if keys::is_table(key) {
            let (_, game) = read_table(value, now)?;
            if !game.is_saved() {
                return Ok(None);
            }
            is_undated = version <= 1;
            Entry::Game(game.into())
        } else if keys::is_settings(key) {
            return Ok(None);
        } else {
            return Err(Damaged);
        };
        Ok(Some(Self { entry, former_id, is_undated }))
    }
}

impl Entry {
    /// `None` if the value is unreadable, or is not an entry.
    pub fn read(key: &str, value: &str) -> Option<Self> {
        Some(IncomingEntry::read(key, value, Timestamp::default()).ok()??.entry)
    }

    /// The key that it is stored under.
    pub fn key(&self) -> String {
        match self {
            Self::Game(game) => keys::of(GAME, game.id()),
            Self::Review(id, _) => keys::of(REVIEW, *id),
            Self::Result(id, _) => keys::of(RESULT, *id),
            Self::Attempt(attempt) => keys::of(PUZZLE, fingerprint(&AsText(attempt.position))),
            Self::LessonCompletion(done) => format!("{LESSON}{}", done.lesson.name()),
            Self::SolvedDay(solved) => format!("{DAILY}{}", solved.day),
            Self::RepertoireLine(line) => keys::of(LINE, line.id()),
            Self::BuiltPlayer(built) => keys::of(PLAYER, built.id()),
            Self::CollectionPart(part) => keys::part(collection_id(&part.name), part.number.into()),
            Self::Import(import) => keys::of(&keys::imports(import.collection), import.file),
        }
    }

    /// The value that is stored.
    pub fn to_stored(&self) -> String {
        match self {
            Self::Game(game) => to_stored(&StoredGame::from(&**game)),
            Self::Review(_, review) => to_stored(&StoredReview::from(review)),
            Self::Result(_, result) => to_stored(&StoredResult::from(*result)),
            Self::Attempt(attempt) => to_stored(&StoredAttempt::from(*attempt)),
            Self::LessonCompletion(done) => to_stored(&StoredCompletion::from(*done)),
            Self::SolvedDay(solved) => to_stored(&StoredSolvedDay::from(*solved)),
            Self::RepertoireLine(line) => to_stored(&StoredRepertoireLine::from(line)),
            Self::BuiltPlayer(built) => to_stored(&StoredBuiltPlayer::from(*built)),
            Self::CollectionPart(part) => to_stored(&StoredPart::from(part)),
            Self::Import(import) => to_stored(&StoredImport::from(*import)),
        }
    }

    pub fn into_game(self) -> Option<Game> {
        if let Self::Game(game) = self { Some(*game) } else { None }
    }

    /// How many games of a collection it holds.
    pub fn collected(&self) -> usize {
        if let Self::CollectionPart(part) = self { part.games.len() } else { 0 }
    }

    /// Merges in another copy. Returns false if `other` is a different thing under the same key,
    /// which must then be stored separately.
    pub fn merge(&mut self, other: &Self, deletions: Deletions) -> bool {
        match (self, other) {
            (Self::Game(ours), Self::Game(theirs)) => {
                ours.merge(theirs, deletions);
                return ours.tree().start() == theirs.tree().start();
            }
            (Self::Review(_, ours), Self::Review(_, theirs)) => ours.merge(theirs.clone()),

            (Self::Result(_, ours), Self::Result(_, theirs)) => {
                *ours = ours.merged(*theirs);
                ours.side = ours.side.or(theirs.side);
                if deletions == Deletions::Undone
                    && theirs.cleared.is_none()
                    && !theirs.is_withdrawn()
                {
                    ours.cleared = None;
                }
            }
            (Self::Attempt(ours), Self::Attempt(theirs)) => {
                if theirs.at > ours.at {
                    *ours = *theirs;
                }
            }
            (Self::LessonCompletion(ours), Self::LessonCompletion(theirs)) => {
                ours.at = ours.at.max(theirs.at)
            }
            (Self::SolvedDay(ours), Self::SolvedDay(theirs)) => ours.at = ours.at.min(theirs.at),
            (Self::CollectionPart(ours), Self::CollectionPart(theirs)) => {
                ours.games.merge(&theirs.games)
            }
            (Self::Import(ours), Self::Import(theirs)) => ours.merge(theirs),
            (Self::RepertoireLine(ours), Self::RepertoireLine(theirs)) => {
                let either_has_it = ours.is_present() || theirs.is_present();
                ours.merge(theirs);
                if deletions == Deletions::Undone && either_has_it {
                    ours.set_present(true, 0);
                }
            }
            (Self::BuiltPlayer(ours), Self::BuiltPlayer(theirs)) => {
                let either_has_it = !ours.is_deleted || !theirs.is_deleted;
                ours.merge(theirs);
                if deletions == Deletions::Undone && either_has_it {
                    ours.restore();
                }
            }
            _ => return false,
        }
        true
    }
}
