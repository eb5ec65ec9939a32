//! Max's alpha-beta search, which looks for a forced win in every position that it visits.
//!
//! Scores are for the side to move. Every move is searched, if only to a reduced depth, so a score
//! beyond [`PROVED`] is a proof.

use crate::board::{Board, MOVER, OPPONENT, first};
use crate::evaluation::evaluate;
use crate::limits::{Budget, Limits};
use crate::table::Table;
use crate::threats::{FULL_BUDGET, ThreatSearch};
use crossflip_core::{Ordered, Square};

/// A win scores this plus one more than the cells that it leaves empty, so a quicker one is better.
const PROVED: i32 = 100_000;
const INFINITY: i32 = 2 * PROVED;

/// The positions that the search for a forced win may visit, by the depth that is left.
const THREAT_BUDGETS: [u64; 4] = [30, 120, 500, 2_000];

/// The moves after this many are first searched [`REDUCTION`] plies less deeply.
const FULL_DEPTH_MOVES: usize = 4;
const REDUCTION: u8 = 2;

/// What a search found.
pub struct Found {
    pub score: i32,
    /// Best play. After a win or a loss, it runs to the end of the game.
    pub cells: Vec<Square>,
    pub depth: u8,
    /// Whether the score is the result of perfect play, rather than a guess.
    pub proved: bool,
}

/// Searches ever deeper, from `first_depth` until a limit. Of equal moves, the one that comes first
/// in `tie_order` is played.
pub fn search(board: &Board, first_depth: u8, limits: Limits, tie_order: Vec<Square>) -> Found {
    let mut search = Search {
        threats: ThreatSearch::new(),
        table: Table::new(),
        budget: Budget::start(limits),
        may_stop: false,
        nodes: 0,
        tie_order,
    };
    let (mut board, mut forced) = (*board, Vec::new());
    while let Some(block) = forced_block(&board) {
        board = board.play(block);
        forced.push(block);
    }
    let mut found = search.deepen(&board, first_depth, limits.depth.unwrap_or(u8::MAX));
    found.score *= if forced.len() % 2 == 0 { 1 } else { -1 };
    forced.append(&mut found.cells);
    Found { cells: forced, ..found }
}

/// What is known of a position from searching it to `depth`.
#[derive(Clone, Copy, Default)]
struct Entry {
    score: i32,
    depth: u8,
    is_at_least: bool,
    is_at_most: bool,
    best: Option<Square>,
}

struct Search {
    threats: ThreatSearch,
    table: Table<Entry>,
    budget: Budget,
    /// Whether there is an answer to fall back on.
    may_stop: bool,
    nodes: u64,
    tie_order: Vec<Square>,
}

impl Search {
    fn deepen(&mut self, board: &Board, first_depth: u8, last_depth: u8) -> Found {
        if let Some(cells) = self.threats.shortest(board, FULL_BUDGET) {
            return Found {
                score: win_score(board, &cells),
                cells,
                depth: first_depth,
                proved: true,
            };
        }
        let mut found = Found { score: 0, cells: Vec::new(), depth: 0, proved: false };
        for depth in first_depth..=last_depth.max(first_depth) {
            let mut cells = Vec::new();
            let Some(score) = self.visit(board, depth, -INFINITY, INFINITY, &mut cells) else {
                break;
            };
            let proved = score.abs() > PROVED || depth >= board.empties().size() || is_dead(board);
            found = Found { score, cells, depth, proved };
            if proved {
                break;
            }
            self.may_stop = true;
        }
        found
    }

    /// The score, or `None` if the search must stop. A score between `alpha` and `beta` is exact,
    /// and comes with best play in `line`.
    fn visit(
        &mut self,
        board: &Board,
        depth: u8,
        mut alpha: i32,
        beta: i32,
        line: &mut Vec<Square>,
    ) -> Option<i32> {
        self.nodes += 1;
        if self.may_stop && self.budget.is_spent(self.nodes + self.threats.nodes) {
            return None;
        }
        line.clear();
        let wants_line = beta - alpha > 1;
        if let Some(block) = forced_block(board) {
            let score = -self.visit(&board.play(block), depth, -beta, -alpha, line)?;
            if wants_line {
                line.insert(0, block);
            }
            return Some(score);
        }
        if is_dead(board) {
            return Some(0);
        }

        let known = if depth > 0 { self.table.get(board) } else { Entry::default() };
        let is_deep_enough = known.depth >= depth;
        let fails_high = known.is_at_least && known.score >= beta;
        let fails_low = known.is_at_most && known.score <= alpha;
        if (fails_high && (is_deep_enough || known.score > PROVED))
            || (fails_low && (is_deep_enough || known.score < -PROVED))
        {
            return Some(known.score);
        }
        if let Some(cells) = self.threats.shortest(board, THREAT_BUDGETS[usize::from(depth.min(3))])
        {
            *line = cells;
            return Some(win_score(board, line));
        }
        if depth == 0 {
            return Some(evaluate(board));
        }

        // A draw is proved only if no line is cut short.
        let reaches_the_end = depth >= board.empties().size();
        let (first_alpha, mut best, mut best_cell, mut rest) = (alpha, -INFINITY, None, Vec::new());
        for (tried, cell) in self.ordered_cells(board, known.best).enumerate() {
            let next = board.play(cell);
            let mut score = INFINITY;
            // A late move is seldom best, so a shallower look is usually enough to show it.
            if tried >= FULL_DEPTH_MOVES && depth > REDUCTION && !reaches_the_end && best > -PROVED
            {
                score = -self.visit(&next, depth - 1 - REDUCTION, -alpha - 1, -alpha, &mut rest)?;
            }
            if score > alpha && tried > 0 && wants_line {
                score = -self.visit(&next, depth - 1, -alpha - 1, -alpha, &mut rest)?;
            }
            if score > alpha {
                score = -self.visit(&next, depth - 1, -beta, -alpha, &mut rest)?;
            }
            best = best.max(score);
            if score > alpha {
                (alpha, best_cell) = (score, Some(cell));
                if alpha >= beta {
                    break;
                }
                line.clear();
                line.push(cell);
                line.append(&mut rest);
            }
        }
        let (is_at_least, is_at_most) = (best > first_alpha, best < beta);
        let best_cell = best_cell.or(known.best);
        let entry = Entry { score: best, depth, is_at_least, is_at_most, best: best_cell };
        self.table.set(board, entry);
        Some(best)
    }

    fn ordered_cells(&self, board: &Board, best: Option<Square>) -> std::vec::IntoIter<Square> {
        let mut weights = board.cell_weights();
        if let Some(best) = best {
            weights[best.index()] = INFINITY;
        }
        let cells = self.tie_order.iter().copied().filter(|&cell| board.empties().contains(cell));
        cells.ordered_by(|cell| -weights[cell.index()])
    }
}

/// The cell that the side to move must block, unless it can win first.
fn forced_block(board: &Board) -> Option<Square> {
    first(board.threats[OPPONENT]).filter(|_| board.threats[MOVER].is_empty())
}

fn win_score(board: &Board, cells: &[Square]) -> i32 {
    PROVED + 1 + i32::from(board.empties().size()) - cells.len() as i32
}

/// Whether no line can be filled any more.
fn is_dead(board: &Board) -> bool {
    let open = |side: usize| board.ones[side] | board.twos[side] | board.untouched;
    open(MOVER) | open(OPPONENT) == 0 && (board.threats[MOVER] | board.threats[OPPONENT]).is_empty()
}
