//! The strong Othello engine, as its users see it.

use crate::board::Board;
use crate::eval::{Network, Node};
use crate::score::Score;
use crate::search::deepening::passes;
use crate::search::{Budget, Confidence, Margins, Searcher, Stopped, Variation};
use crate::solver::Solver;
use crate::table::Table;
use crossflip_core::{Game, Move, Othello};
use std::sync::Arc;

const TABLE_BYTES: usize = 32 << 20;

/// When a search ends: at the first limit that it meets, or once the game is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Moves to look ahead. At least the number of empty squares asks for an exact solve.
    pub depth: Option<u8>,
    /// Positions to visit, give or take a few thousand.
    pub nodes: Option<u64>,
    /// Thinking time.
    pub millis: Option<u32>,
}

impl Limits {
    /// A limit on the depth alone.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }
}

/// A move, the best play after it, and where that leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The move itself first, passes included. An exact line runs to the end of the game.
    pub moves: Vec<Move>,
    /// The final margin for the side to move, in hundredths of a disc.
    pub score: i32,
    /// Whether the score is proven.
    pub exact: bool,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Best first; empty if the game is over.
    pub lines: Vec<Line>,
    /// The deepest finished search, at most the number of empty squares.
    pub depth: u8,
    /// The positions searched or evaluated.
    pub nodes: u64,
}

/// The search with its evaluation and its memory of earlier searches.
///
/// ```
/// use crossflip_core::Othello;
/// use crossflip_engine::{Engine, Limits};
///
/// let mut engine = Engine::new(|| 0.0);
/// let report = engine.score_moves(&Othello::START, Limits::depth(6), &mut |_| {});
/// assert_eq!((report.lines.len(), report.depth), (4, 6));
/// ```
pub struct Engine {
    network: Arc<Network>,
    margins: Margins,
    table: Table,
    solver: Box<Solver>,
    pub(crate) now_ms: fn() -> f64,
    pub(crate) is_interrupted: fn() -> bool,
}

impl Engine {
    /// Unpacks the weights and sets aside the table. `now_ms` is a clock in milliseconds, read only
    /// under a time limit.
    pub fn new(now_ms: fn() -> f64) -> Self {
        let network = Network::from_file(include_bytes!("../data/weights.bin"));
        let margins = Margins::from_file(include_bytes!("../data/margins.bin"));
        let (network, margins) = network.zip(margins).expect("the built-in data fits the layout");
        Self::with_parts(Arc::new(network), margins, TABLE_BYTES, now_ms)
    }

    /// An engine with other weights, for the trainer.
    #[doc(hidden)]
    pub fn with_parts(
        network: Arc<Network>,
        margins: Margins,
        table_bytes: usize,
        now_ms: fn() -> f64,
    ) -> Self {
        Self {
            network,
            margins,
            table: Table::new(table_bytes),
            solver: bytemuck::zeroed_box(),
            now_ms,
            is_interrupted: || false,
        }
    }

    /// Forgets earlier searches. After this, a search without a time limit always gives the same
    /// report, on every platform.
    pub fn clear(&mut self) {
        self.table.clear();
        bytemuck::write_zeroes(&mut *self.solver);
    }

    /// The best line. `progress` hears of each finished depth.
    pub fn search(
        &mut self,
        position: &Othello,
        limits: Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.deepen(position, limits, Wanted::Best, progress)
    }

    /// A line for every legal move, all to one depth. `progress` hears of each finished depth.
    pub fn score_moves(
        &mut self,
        position: &Othello,
        limits: Limits,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        self.deepen(position, limits, Wanted::Every, progress)
    }

    /// The best line and, unless `played` is as good or is illegal, the line of `played`, both to
    /// one depth.
    pub fn compare(&mut self, position: &Othello, played: Move, limits: Limits) -> Report {
        let wanted = position.play(played).map_or(Wanted::Best, |_| Wanted::BestAnd(played));
        self.deepen(position, limits, wanted, &mut |_| {})
    }

    fn deepen(
        &mut self,
        position: &Othello,
        limits: Limits,
        wanted: Wanted,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let mut report = Report::default();
        if position.outcome().is_some() {
            return report;
        }
        let budget = Budget::new(self.now_ms, self.is_interrupted, limits);
        let mut searcher =
            Searcher::new(&self.network, &self.margins, &mut self.table, &mut self.solver, budget);
        for pass in passes(limits.depth.unwrap_or(u8::MAX).max(1), position.empties().size()) {
            searcher.confidence = pass.confidence;
            let mut root = Root {
                searcher: &mut searcher,
                position,
                depth: pass.depth,
                earlier: &report.lines,
                best: Variation::default(),
            };
            let Ok(variations) = root.variations(wanted) else {
                // A move that overtook the favourite in the unfinished pass is the better bet.
                let leader = root.best;
                if wanted == Wanted::Best
                    && leader.moves.first().is_some_and(|&mv| mv != report.lines[0].moves[0])
                {
                    report.lines =
                        vec![Line { moves: leader.moves, score: leader.score, exact: false }];
                    report.nodes = searcher.nodes;
                    progress(&report);
                }
                break;
            };
            let exact = pass.confidence == Confidence::EXACT;
            let lines = variations.into_iter().map(|Variation { score, moves }| Line {
                moves,
                score,
                exact,
            });
            report = Report { lines: lines.collect(), depth: pass.depth, nodes: searcher.nodes };
            progress(&report);
            searcher.budget.enforce();
        }
        Report { nodes: searcher.nodes, ..report }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Best,
    BestAnd(Move),
    Every,
}

/// One pass over the position that was asked about.
struct Root<'a, 'b> {
    searcher: &'a mut Searcher<'b>,
    position: &'a Othello,
    depth: u8,
    /// The lines of the pass before.
    earlier: &'a [Line],
    /// The best line so far.
    best: Variation,
}

impl Root<'_, '_> {
    fn variations(&mut self, wanted: Wanted) -> Result<Vec<Variation>, Stopped> {
        if wanted == Wanted::Every {
            let mut ranked: Vec<Variation> = Vec::new();
            for mv in self.position.moves() {
                let variation = self.variation_of(mv)?;
                ranked.insert(
                    ranked.partition_point(|other| other.score >= variation.score),
                    variation,
                );
            }
            return Ok(ranked);
        }
        let node = Node::new(Board::from(self.position));
        self.searcher.aspire(&node, self.depth, self.guess(None), &mut self.best)?;
        let best = std::mem::take(&mut self.best);
        match wanted {
            Wanted::BestAnd(played) if played != best.moves[0] => {
                let played = self.variation_of(played)?;
                Ok(if played.score >= best.score { vec![played] } else { vec![best, played] })
            }
            _ => Ok(vec![best]),
        }
    }

    fn variation_of(&mut self, mv: Move) -> Result<Variation, Stopped> {
        let child = Node::new(Board::from(&self.position.play_unchecked(mv)));
        let depth = self.depth - u8::from(mv != Move::Pass);
        let mut reply = Variation::default();
        self.searcher.aspire(&child, depth, -self.guess(Some(mv)), &mut reply)?;
        Ok(reply.preceded_by(mv))
    }

    /// What `mv` scored in the pass before, or else the best move.
    fn guess(&self, mv: Option<Move>) -> Score {
        let own = self.earlier.iter().find(|line| Some(line.moves[0]) == mv);
        own.or(self.earlier.first()).map_or(0, |line| line.score)
    }
}
