//! One iteration over the position that was asked about, and the lines that come of it.

use crate::board::Board;
use crate::eval::Node;
use crate::report::{ScoredLine, SearchReport};
use crate::score::{DISC, Score};
use crate::search::deepening::Iteration;
use crate::search::{Confidence, Searcher, Stopped, Variation};
use crate::solved_openings::SolvedOpenings;
use crossflip_core::{Game, Move, Othello, Squares};

/// An evaluation hedges, so the true scores of our own endings spread wider than a search's
/// estimates of them. This is the ratio, in percent.
const SPREAD: Score = 104;

/// The moves that get a line.
#[derive(Clone, Copy, PartialEq)]
pub enum WantedLines {
    /// The best one on none of these squares.
    BestBut(Squares),
    BestAnd(Move),
    Every,
}

impl WantedLines {
    pub const BEST: Self = Self::BestBut(Squares(0));
}

pub struct Root<'a> {
    searcher: Searcher<'a>,
    position: Othello,
    solved: Option<&'a SolvedOpenings>,
    depth: u8,
    /// The best line so far in this iteration.
    leader: Variation,
}

impl<'a> Root<'a> {
    pub fn new(
        searcher: Searcher<'a>,
        position: Othello,
        solved: Option<&'a SolvedOpenings>,
    ) -> Self {
        Self { searcher, position, solved, depth: 0, leader: Variation::default() }
    }

    /// No limit stops an iteration unless there is an earlier answer to fall back on.
    pub fn begin(&mut self, iteration: Iteration, has_answer: bool) {
        (self.depth, self.searcher.confidence) = (iteration.depth, iteration.confidence);
        if let Some(team) = self.searcher.budget.team() {
            team.begin_iteration(iteration.depth);
        }
        if has_answer {
            self.searcher.budget.enforce();
        }
    }

    pub fn nodes(&self) -> u64 {
        self.searcher.budget.total_nodes(self.searcher.nodes)
    }

    pub fn report(&self, lines: Vec<ScoredLine>) -> SearchReport {
        SearchReport { lines, depth: self.depth, nodes: self.nodes() }
    }

    /// The best line of an iteration that was stopped, if it had found one.
    pub fn leader(&self) -> Option<ScoredLine> {
        let Variation { score, moves } = self.leader.clone();
        (!moves.is_empty()).then_some(ScoredLine { moves, score, exact: false })
    }

    /// The line with the score to report. An iteration leans by the side that has its last move,
    /// and the iteration before it the other way, so their mean is nearer the truth. A solve has no
    /// such lean.
    pub fn steadied(&self, line: ScoredLine, earlier: Option<Score>) -> ScoredLine {
        if line.exact {
            return line;
        }
        let leans = self.depth < self.position.empties().size();
        let other = earlier.filter(|_| leans).unwrap_or(line.score);
        let max_guess = self.searcher.rules.max_guess();
        let score = ((line.score + other) * SPREAD / 200).clamp(-max_guess, max_guess);
        // No move is worth more than the position.
        let solved = self.solved.and_then(|solved| solved.score(&self.position));
        ScoredLine { score: solved.map_or(score, |best| score.min(best - 1)), ..line }
    }

    /// The `lines` of this iteration, each [steadied](Self::steadied) by its like in the iteration
    /// before.
    pub fn all_steadied(
        &self,
        wanted: WantedLines,
        lines: &[ScoredLine],
        earlier: &[ScoredLine],
    ) -> Vec<ScoredLine> {
        let mut steady = Vec::new();
        for (rank, line) in lines.iter().enumerate() {
            let stands_for_position = rank == 0 && wanted != WantedLines::Every;
            let like =
                earlier.iter().find(|old| stands_for_position || old.moves[0] == line.moves[0]);
            insert_by_score(&mut steady, self.steadied(line.clone(), like.map(|old| old.score)));
        }
        if matches!(wanted, WantedLines::BestAnd(played) if steady[0].moves[0] == played) {
            steady.truncate(1);
            steady[0].exact &= lines[0].exact;
        }
        steady
    }

    /// The wanted lines, best first. `earlier` are those of the iteration before.
    pub fn lines(
        &mut self,
        wanted: WantedLines,
        earlier: &[ScoredLine],
    ) -> Result<Vec<ScoredLine>, Stopped> {
        let mut lines: Vec<ScoredLine> = Vec::new();
        match wanted {
            WantedLines::BestBut(excluded) => lines.push(self.best_line(excluded, earlier)?),
            WantedLines::BestAnd(played) => {
                let best = self.best_line(Squares(0), earlier)?;
                if played == best.moves[0] {
                    return Ok(vec![best]);
                }
                let line = self.next_line_of(played, earlier)?;
                let is_bounded = self.solved_best().is_some() && !line.exact;
                lines = if line.score >= best.score && !is_bounded {
                    // Alone, it says that no move is better, which its own proof does not show.
                    vec![ScoredLine { exact: line.exact && best.exact, ..line }]
                } else {
                    vec![best, line]
                };
            }
            WantedLines::Every => {
                for mv in self.position.moves() {
                    insert_by_score(&mut lines, self.next_line_of(mv, earlier)?);
                }
            }
        }
        Ok(lines)
    }

    fn best_line(
        &mut self,
        excluded: Squares,
        earlier: &[ScoredLine],
    ) -> Result<ScoredLine, Stopped> {
        if let Some(line) = self.solved_best().filter(|_| excluded.is_empty()) {
            return Ok(line);
        }
        let (node, excluded) =
            (Node::new(Board::from(&self.position)), self.searcher.rules.on_grid(excluded));
        let mut guess = earlier.first().map_or(0, |line| line.score);
        self.searcher.aspire(&node, self.depth, excluded, &mut guess, &mut self.leader)?;
        let best = std::mem::take(&mut self.leader);
        Ok(self.line(best, &self.position))
    }

    fn solved_best(&self) -> Option<ScoredLine> {
        let solved = self.solved?;
        solved.line(&self.position, solved.best_move(&self.position)?)
    }

    fn next_line_of(&mut self, mv: Move, earlier: &[ScoredLine]) -> Result<ScoredLine, Stopped> {
        match earlier.iter().find(|line| line.moves[0] == mv) {
            Some(line) if line.exact => Ok(line.clone()),
            own => self.line_of(mv, &mut own.or(earlier.first()).map_or(0, |line| line.score)),
        }
    }

    /// The line of the legal move `mv`. `guess` follows its score, even if the iteration is
    /// stopped.
    pub fn line_of(&mut self, mv: Move, guess: &mut Score) -> Result<ScoredLine, Stopped> {
        if let Some(line) = self.solved.and_then(|solved| solved.line(&self.position, mv)) {
            return Ok(line);
        }
        let child = self.position.play_unchecked(mv);
        let (node, depth) =
            (Node::new(Board::from(&child)), self.depth - u8::from(mv != Move::Pass));
        let (mut reply, mut reply_guess) = (Variation::default(), -*guess);
        let ending = self.searcher.aspire(&node, depth, 0, &mut reply_guess, &mut reply);
        *guess = -reply_guess;
        ending.map(|()| self.line(reply.preceded_by(mv), &child))
    }

    /// A line whose score is that of the position `searched`. Any iteration proves a score if
    /// nobody has a choice from there on, or if it is all the squares, which no guess or cut ever
    /// claims.
    fn line(&self, Variation { score, moves }: Variation, searched: &Othello) -> ScoredLine {
        let exact = self.searcher.confidence == Confidence::EXACT
            || score.abs() == self.searcher.rules.max_margin() * DISC
            || ends_within(searched, moves.len() - usize::from(*searched != self.position));
        ScoredLine { moves, score, exact }
    }
}

/// Whether the game is over within `plies`, each of them forced.
fn ends_within(position: &Othello, plies: usize) -> bool {
    let mut moves = position.moves();
    match (moves.next(), moves.next()) {
        (None, _) => true,
        (Some(mv), None) => plies > 0 && ends_within(&position.play_unchecked(mv), plies - 1),
        _ => false,
    }
}

/// Inserting in place keeps a sorting routine out of the wasm.
pub fn insert_by_score(lines: &mut Vec<ScoredLine>, line: ScoredLine) {
    lines.insert(lines.partition_point(|other| other.score >= line.score), line);
}
