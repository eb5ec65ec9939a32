//! Each search, with what it replies and how that is checked.

use super::searcher::{MaybeEngine, Searcher};
use super::trace::{Trace, VisitCounts, visit_counts};
use super::trace_setup::TraceSetup;
use super::{ProgressFn, SearchJob, SearchProgress};
use crossflip_coach::{self as coach, Findings, Grade, Judgement, Score, is_legal_line};
use crossflip_core::{Game as _, GameKind, History, Move, Position, Square};
use crossflip_engine::{Level, MoveValues, Opponent, SearchCheckpoint, series};
use serde::{Deserialize, Serialize};

/// Without pruning, a built player can be slow.
const BUILT_PLAYER_TIMEOUT_MS: u32 = 60_000;

/// Enough to say who is ahead, and quick enough for fast auto mode.
const LEAD_EFFORT: coach::Effort = coach::Effort { nodes: 50_000, exact_empties: 14 };

/// The book's moves in a position, best first, with their values in hundredths of a disc.
pub type BookMoves = Vec<(Square, i32)>;

/// The computer's move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChooseMove {
    pub position: Position,
    pub level: Opponent,
    pub think_ms: u32,
    pub seed: u64,
    /// Whether a clock waits for [`SearchProgress::Started`].
    pub reports_start: bool,
}

impl SearchJob for ChooseMove {
    type Reply = Move;

    fn run(
        self,
        searcher: &mut Searcher<impl MaybeEngine>,
        report: ProgressFn,
    ) -> Option<Self::Reply> {
        if self.reports_start {
            report(SearchProgress::Started);
        }
        // The first depths pass too quickly to be read.
        let mut deepest = 9;
        searcher.choose(&self.position, self.level, self.think_ms, self.seed, &mut |depth| {
            if self.level == Level::Max.into() && depth > deepest {
                deepest = depth;
                report(SearchProgress::Depth(depth));
            }
        })
    }

    fn accepts(&self, mv: &Self::Reply) -> bool {
        self.position.play(*mv).is_ok()
    }

    fn timeout_ms(&self) -> u32 {
        match self.level {
            Opponent::Built(_) => BUILT_PLAYER_TIMEOUT_MS,
            _ => self.think_ms + 6_000,
        }
    }

    fn engine_game(&self) -> Option<GameKind> {
        self.level.needs_engine().then_some(self.position.kind())
    }
}

/// A good move for a person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHint(pub Position);

impl SearchJob for FindHint {
    type Reply = Move;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        coach::hint(searcher.engine()?, &self.0)
    }

    fn accepts(&self, mv: &Self::Reply) -> bool {
        self.0.play(*mv).is_ok()
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.0.kind())
    }
}

/// Looks positions up in the opening book.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LookUpBook(pub Vec<Position>);

impl SearchJob for LookUpBook {
    type Reply = Vec<BookMoves>;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        let engine = searcher.engine()?;
        let look_up = |position: &Position| {
            let book = position.othello().and_then(|it| engine.book_moves(&it));
            let lines = book.into_iter().flat_map(|book| book.lines);
            lines.filter_map(|it| Some((it.moves[0].square()?, it.score))).collect()
        };
        Some(self.0.iter().map(look_up).collect())
    }

    fn accepts(&self, books: &Self::Reply) -> bool {
        self.0.iter().zip(books).all(|(position, moves)| {
            moves.iter().all(|&(square, _)| position.legal_squares().contains(square))
        })
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }
}

/// Finds a balanced opening.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindOpening {
    pub game: GameKind,
    pub seed: u64,
}

impl SearchJob for FindOpening {
    type Reply = History;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        Some(series::opening(searcher.engine()?, self.game, self.seed))
    }

    fn accepts(&self, line: &Self::Reply) -> bool {
        line.start() == self.game.start()
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.game)
    }
}

/// Scores a position quickly, for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EstimateLead(pub Position);

impl SearchJob for EstimateLead {
    type Reply = Score;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        let any = self.0.moves().next()?;
        Some(coach::judge_with(searcher.engine()?, &self.0, any, LEAD_EFFORT).best.score)
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.0.kind())
    }
}

/// What a computer player thinks of each move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RateMoves(pub Position, pub Opponent);

impl SearchJob for RateMoves {
    type Reply = Option<MoveValues>;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        Some(searcher.engine()?.move_values(&self.0, self.1))
    }

    fn timeout_ms(&self) -> u32 {
        BUILT_PLAYER_TIMEOUT_MS
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.0.kind())
    }
}

/// Records a built player's minimax search. The reply is `None` if it is too large.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceSearch(pub TraceSetup);

impl SearchJob for TraceSearch {
    type Reply = Option<Trace>;

    fn run(self, _: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        Some(Trace::new(&self.0))
    }

    fn timeout_ms(&self) -> u32 {
        BUILT_PLAYER_TIMEOUT_MS
    }

    fn engine_game(&self) -> Option<GameKind> {
        None
    }
}

/// Counts the positions that a built player visits at each depth, with and without pruning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountPositions(pub TraceSetup);

impl SearchJob for CountPositions {
    type Reply = VisitCounts;

    fn run(self, _: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        Some(visit_counts(self.0))
    }

    fn timeout_ms(&self) -> u32 {
        BUILT_PLAYER_TIMEOUT_MS
    }

    fn engine_game(&self) -> Option<GameKind> {
        None
    }
}

/// Analyses one move for a short time. The reply also has the milliseconds that it took.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchSlice {
    pub position: Position,
    pub mv: Move,
    pub checkpoint: SearchCheckpoint,
    pub millis: u32,
    pub searcher: usize,
}

impl SearchJob for SearchSlice {
    type Reply = (Findings, u32);

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        let Self { position, mv, checkpoint, millis, .. } = self;
        let began = (searcher.now_ms)();
        let findings = coach::pursue(searcher.engine()?, &position, mv, checkpoint, millis);
        Some((findings, ((searcher.now_ms)() - began).round() as u32))
    }

    fn accepts(&self, (findings, _): &Self::Reply) -> bool {
        let mut lines = findings.lines.iter();
        lines.all(|(_, line)| is_legal_line(&self.position, line) && line.moves[0] == self.mv)
    }

    fn searcher(&self) -> Option<usize> {
        Some(self.searcher)
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.position.kind())
    }
}

/// Compares a move with the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgeMove {
    pub position: Position,
    pub played: Move,
}

impl SearchJob for JudgeMove {
    type Reply = Judgement;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        Some(coach::judge(searcher.engine()?, &self.position, self.played))
    }

    fn accepts(&self, Judgement { best, played, .. }: &Self::Reply) -> bool {
        is_legal_line(&self.position, best) && is_legal_line(&self.position, played)
    }

    fn timeout_ms(&self) -> u32 {
        20_000
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.position.kind())
    }
}

/// Finds a puzzle that is none of the `known` ones, in any symmetry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle {
    pub game: GameKind,
    pub grade: Grade,
    pub seed: u64,
    pub known: Vec<Position>,
}

impl SearchJob for MakePuzzle {
    type Reply = Option<Position>;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        Some(coach::new_puzzle(searcher.engine()?, self.game, self.grade, self.seed, &self.known))
    }

    fn accepts(&self, puzzle: &Self::Reply) -> bool {
        puzzle.is_none_or(|puzzle| puzzle.kind() == self.game)
    }

    fn timeout_ms(&self) -> u32 {
        20_000
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.game)
    }
}

/// Finds the first of these positions that is a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindPuzzle(pub Vec<Position>);

impl SearchJob for FindPuzzle {
    type Reply = Option<Position>;

    fn run(self, searcher: &mut Searcher<impl MaybeEngine>, _: ProgressFn) -> Option<Self::Reply> {
        let engine = searcher.engine()?;
        Some(self.0.into_iter().find(|position| coach::puzzle_grade(engine, position).is_some()))
    }

    fn accepts(&self, puzzle: &Self::Reply) -> bool {
        puzzle.is_none_or(|found| self.0.contains(&found))
    }

    fn timeout_ms(&self) -> u32 {
        90_000
    }

    fn engine_game(&self) -> Option<GameKind> {
        Some(self.0.first().map_or(GameKind::Othello, Position::kind))
    }
}
