//! The messages between the page and its workers.

use super::reader::{Read, Reading};
use super::series_batch::SeriesBatch;
use crate::host::{LIBRARIAN, READER};
use crate::model::{Efforts, Trace};
use crossflip_coach::{Findings, GameReview, Grade, Judgement, Score, is_legal_line};
use crossflip_core::{Game as _, GameKind, History, Move, Position, Square};
use crossflip_engine::{Bookmark, Opinion, Opponent};
use crossflip_library::{Answer, Request, pack, to_json, unpack};
use serde::{Deserialize, Serialize};

/// The book's moves in a position, best first, with their values in hundredths of a disc.
pub type Valued = Vec<(Square, i32)>;

/// A short spell of work on one move of an analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchSlice {
    pub position: Position,
    pub mv: Move,
    pub bookmark: Bookmark,
    pub millis: u32,
    pub worker: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Choose {
        position: Position,
        level: Opponent,
        think_ms: u32,
        seed: u64,
        /// Whether a clock waits for [`Reply::Started`].
        reports_start: bool,
    },
    Hint(Position),
    /// Looks positions up in the opening book.
    Book(Vec<Position>),
    /// Finds a balanced opening from a seed.
    Opening(GameKind, u64),
    PlayOn(Box<SeriesBatch>),
    /// Scores a position quickly.
    Lead(Position),
    Opinion(Position, Opponent),
    /// The last two are for a built player.
    Trace(Position, Opponent),
    Efforts(Position, Opponent),
    Pursue(SearchSlice),
    Judge {
        position: Position,
        played: Move,
    },
    /// Finds a puzzle that is none of the `known` ones, in any symmetry.
    MakePuzzle {
        game: GameKind,
        grade: Grade,
        seed: u64,
        known: Vec<Position>,
    },
    /// Finds the first of these positions that is a puzzle.
    FindPuzzle(Vec<Position>),
    Read(Read),
    /// Travels as the request alone.
    #[serde(skip)]
    Library(Request),
}

impl Job {
    /// For the first `count` moves of `line` that `review` lacks.
    pub fn judging(review: &GameReview, line: &History, count: usize) -> Vec<Self> {
        let unjudged = review.unjudged(line).into_iter().take(count);
        unjudged.map(|(position, played)| Self::Judge { position, played }).collect()
    }

    pub fn message(&self) -> String {
        match self {
            Self::Library(request) => pack(request),
            _ => to_json(self),
        }
    }

    /// The one worker that can do this, unless any searcher can.
    pub fn worker(&self) -> Option<usize> {
        match self {
            Self::Read(_) => Some(READER),
            Self::Library(_) => Some(LIBRARIAN),
            Self::Pursue(slice) => Some(slice.worker),
            _ => None,
        }
    }

    pub fn is_search(&self) -> bool {
        !matches!(self, Self::Read(_) | Self::Library(_))
    }

    pub fn needs_engine(&self) -> bool {
        match self {
            Self::Choose { level, .. } => level.needs_engine(),
            Self::PlayOn(batch) => batch.players.iter().any(|player| player.needs_engine()),
            Self::Trace(..) | Self::Efforts(..) => false,
            _ => self.is_search(),
        }
    }

    /// Whether its worker may be terminated to cancel it. The others hold what later jobs need.
    pub fn is_interruptible(&self) -> bool {
        self.is_search() || matches!(self, Self::Read(read) if read.is_first())
    }

    /// The milliseconds after which a silent worker counts as dead.
    pub fn patience(&self) -> u32 {
        match self {
            // Without pruning, a built player can be slow.
            Self::Choose { level: Opponent::Built(_), .. }
            | Self::Opinion(..)
            | Self::Trace(..)
            | Self::Efforts(..) => 60_000,
            Self::PlayOn(batch) => batch.think_ms + 60_000,
            Self::Choose { think_ms, .. } => think_ms + 6_000,
            Self::Hint(_) | Self::Book(_) | Self::Opening(..) | Self::Lead(_) | Self::Pursue(_) => {
                8_000
            }
            Self::Judge { .. } | Self::MakePuzzle { .. } => 20_000,
            Self::Library(Request::Store { .. } | Request::Fetch(_)) => 20_000,
            Self::FindPuzzle(_) | Self::Read(_) | Self::Library(_) => 90_000,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// Progress: the worker has started and has its data, and the search begins.
    Started,
    /// Progress: how many moves ahead the search has looked.
    Depth(u8),
    Move(Move),
    Book(Vec<Valued>),
    /// An opening, or a game that has been played on.
    Line(History),
    Lead(Score),
    Opinion(Option<Opinion>),
    Trace(Option<Trace>),
    Efforts(Efforts),
    /// With the milliseconds that they took.
    Findings(Findings, u32),
    Judgement(Judgement),
    Puzzle(Option<Position>),
    Read(Reading),
    /// The page could not give the worker the engine's data.
    NoEngine,
    /// No worker could do the job.
    Failed,
    /// Travels as the answer alone.
    Library(Answer),
}

impl Reply {
    /// The reply in `message`, unless it is garbled, answers another kind of job or breaks the rules.
    pub fn checked(message: &str, job: &Job) -> Option<Self> {
        if let Job::Library(_) = job {
            return unpack(message).map(Self::Library);
        }
        let reply = unpack(message)?;
        let fits = match (job, &reply) {
            (Job::Choose { .. }, Self::Started | Self::Depth(_))
            | (Job::Read(_), Self::Read(_)) => true,
            (Job::Choose { position, .. } | Job::Hint(position), Self::Move(mv)) => {
                position.play(*mv).is_ok()
            }
            (Job::Book(positions), Self::Book(all)) => {
                positions.iter().zip(all).all(|(position, moves)| {
                    moves.iter().all(|&(square, _)| position.legal_squares().contains(square))
                })
            }
            (Job::Opening(game, _), Self::Line(line)) => line.start() == game.start(),
            (Job::PlayOn(batch), Self::Line(line)) => {
                line.moves().strip_prefix(batch.line.moves()).is_some_and(|more| !more.is_empty())
            }
            (Job::Lead(_), Self::Lead(_))
            | (Job::Opinion(..), Self::Opinion(_))
            | (Job::Trace(..), Self::Trace(_))
            | (Job::Efforts(..), Self::Efforts(_)) => true,
            (Job::Pursue(SearchSlice { position, mv, .. }), Self::Findings(findings, _)) => {
                let mut lines = findings.lines.iter();
                lines.all(|(_, line)| is_legal_line(position, line) && line.moves[0] == *mv)
            }
            (Job::Judge { position, .. }, Self::Judgement(judgement)) => {
                is_legal_line(position, &judgement.best)
                    && is_legal_line(position, &judgement.played)
            }
            (_, Self::NoEngine) => job.needs_engine(),
            (Job::MakePuzzle { game, .. }, Self::Puzzle(puzzle)) => {
                puzzle.is_none_or(|puzzle| puzzle.kind() == *game)
            }
            (Job::FindPuzzle(positions), Self::Puzzle(puzzle)) => {
                puzzle.is_none_or(|found| positions.contains(&found))
            }
            _ => false,
        };
        fits.then_some(reply)
    }

    /// Whether the job is done.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Started | Self::Depth(_))
    }
}
