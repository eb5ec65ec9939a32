//! The analysis of a position, shared among the workers a move at a time.
//!
//! A worker searches one move for a short slice of time and then reports, so it need not be terminated for
//! another position. A move keeps to one worker, whose table knows it, unless that one falls behind.

use crate::search::jobs::SearchSlice;
use crossflip_coach::{Analysis, Findings, Variation};
use crossflip_core::{Game as _, Move, Position};
use crossflip_engine::SearchCheckpoint;
use std::cmp::Reverse;

/// How long the analysis of one position goes on deepening.
const ANALYSIS_MS: u32 = 30_000;
/// A move's slices double from the first length, so that all moves soon have a score, to the last,
/// which is the longest that another position may have to wait.
const SLICE_MS: [u32; 2] = [4, 120];
const REMEMBERED_POSITIONS: usize = 200;

/// The latest analyses, the current one last.
#[derive(Default)]
pub struct AnalysisCache(Vec<PositionAnalysis>);

impl AnalysisCache {
    pub fn of(&self, position: &Position) -> Option<&PositionAnalysis> {
        self.0.iter().rfind(|progress| progress.position == *position)
    }

    /// Gives every analysis its full time again.
    pub fn prolong(&mut self) {
        self.0.iter_mut().for_each(|progress| progress.spent_ms = 0);
    }

    /// The analysis of `position`, as far as it has come.
    pub fn open(&mut self, position: Position) -> &mut PositionAnalysis {
        let known = self.0.iter().rposition(|progress| progress.position == position);
        let progress =
            known.map_or_else(|| PositionAnalysis::new(position), |index| self.0.remove(index));
        if self.0.len() >= REMEMBERED_POSITIONS {
            self.0.remove(0);
        }
        self.0.push(progress);
        self.0.last_mut().expect("one was pushed")
    }
}

pub struct PositionAnalysis {
    position: Position,
    candidates: Vec<Candidate>,
    spent_ms: u32,
}

struct Candidate {
    mv: Move,
    checkpoint: SearchCheckpoint,
    /// Its line at each depth that is finished.
    lines: Vec<(u8, Variation)>,
    is_book: bool,
    is_finished: bool,
    spent_ms: u32,
    /// The worker that has it, or had it last.
    worker: Option<usize>,
    is_busy: bool,
}

impl Candidate {
    fn is_settled(&self) -> bool {
        self.is_book || self.lines.last().is_some_and(|(_, line)| line.score.is_exact())
    }

    fn needs_search(&self) -> bool {
        !self.is_settled() && !self.is_finished
    }
}

impl PositionAnalysis {
    fn new(position: Position) -> Self {
        let candidate = |mv| Candidate {
            mv,
            checkpoint: SearchCheckpoint::default(),
            lines: Vec::new(),
            is_book: false,
            is_finished: false,
            spent_ms: 0,
            worker: None,
            is_busy: false,
        };
        Self { position, candidates: position.moves().map(candidate).collect(), spent_ms: 0 }
    }

    pub fn is_complete(&self) -> bool {
        let is_late = self.spent_ms >= ANALYSIS_MS;
        let is_done = |one: &Candidate| !one.needs_search() || is_late && !one.lines.is_empty();
        self.candidates.iter().all(is_done)
    }

    pub fn is_book(&self, mv: Move) -> bool {
        self.candidates.iter().any(|candidate| candidate.mv == mv && candidate.is_book)
    }

    /// The estimates are all of one depth, the greatest that all have reached, so they compare.
    pub fn analysis(&self) -> Option<Analysis> {
        let open = self.candidates.iter().filter(|candidate| !candidate.is_settled());
        let shared = open.map(|candidate| candidate.lines.len()).min().unwrap_or(0);
        let mut analysis = Analysis { lines: Vec::new(), depth: 0 };
        for candidate in &self.candidates {
            let finished = if candidate.is_settled() { candidate.lines.len() } else { shared };
            let (depth, line) = candidate.lines.get(finished.checked_sub(1)?)?;
            analysis.insert(line.clone());
            if !candidate.is_settled() {
                analysis.depth = *depth;
            }
        }
        Some(analysis)
    }

    /// Gives a move to each of the first `workers` that has none.
    pub fn assign_moves(&mut self, workers: usize) {
        (0..workers).for_each(|worker| self.assign(worker));
    }

    /// The move that is least far on comes first, and of those the dearest, lest it be left to last.
    fn assign(&mut self, worker: usize) {
        if self.candidates.iter().any(|one| one.is_busy && one.worker == Some(worker)) {
            return;
        }
        let free = self.candidates.iter_mut().filter(|one| !one.is_busy && one.needs_search());
        let next = free.min_by_key(|one| {
            let is_taken = one.worker.is_some_and(|other| other != worker);
            (one.lines.len() + usize::from(is_taken), is_taken, Reverse(one.spent_ms))
        });
        if let Some(next) = next {
            (next.worker, next.is_busy) = (Some(worker), true);
        }
    }

    pub fn jobs(&self) -> impl Iterator<Item = SearchSlice> {
        let busy = self.candidates.iter().filter(|one| one.is_busy && !self.is_complete());
        busy.filter_map(|one| {
            Some(SearchSlice {
                position: self.position,
                mv: one.mv,
                checkpoint: one.checkpoint,
                millis: one.spent_ms.clamp(SLICE_MS[0], SLICE_MS[1]),
                searcher: one.worker?,
            })
        })
    }

    pub fn receive(&mut self, slice: &SearchSlice, findings: Findings, millis: u32) {
        let working = self.candidates.iter().filter(|candidate| candidate.is_busy).count();
        let Some(candidate) = self.candidates.iter_mut().find(|one| one.mv == slice.mv) else {
            return;
        };
        self.spent_ms += millis.div_ceil(working.max(1) as u32);
        candidate.spent_ms += millis.max(1);
        candidate.lines.extend(findings.lines);
        (candidate.checkpoint, candidate.is_book) = (findings.checkpoint, findings.is_book);
        (candidate.is_finished, candidate.is_busy) = (findings.is_finished, false);
        // Before an idle worker can take a move that this one is in the middle of.
        self.assign(slice.searcher);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossflip_coach::Score;
    use crossflip_core::GameKind;

    #[test]
    fn an_analysis_whose_time_is_up_goes_on_when_it_is_prolonged() {
        let (mut analyses, position) = (AnalysisCache::default(), GameKind::Othello.start());
        let progress = analyses.open(position);
        progress.assign_moves(1);
        for _ in position.moves() {
            let slice = progress.jobs().next().expect("a move is left");
            let mut findings = Findings::default();
            findings
                .lines
                .push((1, Variation { moves: vec![slice.mv], score: Score::Estimate(0) }));
            progress.receive(&slice, findings, ANALYSIS_MS);
        }
        assert_eq!(progress.jobs().count(), 0);
        analyses.prolong();
        assert_eq!(analyses.open(position).jobs().count(), 1);
    }
}
