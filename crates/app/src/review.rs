//! Reviewing a game: each move is judged on its own, by as many workers as the device affords.

use crate::app::App;
use crate::job::Job;
use crate::screen::{Screen, Stride};
use crate::study::StudyAction;
use crossflip_coach::{Judgement, Verdict, turning_point};
use crossflip_core::{Game, GameKind, History, Move, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Stops or resumes the judging.
    Stop(bool),
    PreviousMistake,
    NextMistake,
    ShowLine(Option<Line>),
    Retry(Side),
    /// Shows this position on the table, with analysis.
    Analyse,
}

/// A line that can be numbered on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Best,
    Played,
}

pub struct Review {
    pub history: History,
    /// One for each ply.
    pub judgements: Vec<Option<Judgement>>,
    /// The move being looked at. The board shows the position before it.
    pub ply: usize,
    pub line: Option<Line>,
    pub is_stopped: bool,
    /// Whether the person has chosen a move to look at.
    has_moved: bool,
}

impl Default for Review {
    fn default() -> Self {
        Self::of(History::new(GameKind::Othello.start()))
    }
}

impl Review {
    fn of(history: History) -> Self {
        Self {
            judgements: vec![None; history.moves().len()],
            history,
            ply: 0,
            line: None,
            is_stopped: false,
            has_moved: false,
        }
    }

    pub fn judged(&self) -> usize {
        self.judgements.iter().flatten().count()
    }

    pub fn is_complete(&self) -> bool {
        self.judged() == self.judgements.len()
    }

    pub fn current(&self) -> Option<&Judgement> {
        self.judgements.get(self.ply)?.as_ref()
    }

    /// The judged moves of one side, with their plies.
    pub fn of_side(&self, side: Side) -> impl Iterator<Item = (usize, &Judgement)> {
        let plies = self.history.positions().zip(&self.judgements).enumerate();
        plies.filter_map(move |(ply, (position, judgement))| {
            Some((ply, judgement.as_ref().filter(|_| position.turn() == side)?))
        })
    }

    /// The plies worth retrying: a side's mistakes and blunders, or else its inaccuracies.
    pub fn to_retry(&self, side: Side) -> Vec<usize> {
        let at_least = |least| {
            let faults =
                self.of_side(side).filter(|(_, judgement)| judgement.verdict >= Some(least));
            faults.map(|(ply, _)| ply).collect::<Vec<_>>()
        };
        Some(at_least(Verdict::Mistake))
            .filter(|plies| !plies.is_empty())
            .unwrap_or_else(|| at_least(Verdict::Inaccuracy))
    }

    pub fn mistake(&self, forward: bool) -> Option<usize> {
        let is_fault = |&ply: &usize| {
            self.judgements[ply].as_ref().is_some_and(|judged| judged.verdict.is_some())
        };
        if forward {
            (self.ply + 1..self.judgements.len()).find(is_fault)
        } else {
            (0..self.ply).rfind(is_fault)
        }
    }

    fn unjudged(&self) -> impl Iterator<Item = (usize, Position, Move)> {
        let plies = self.history.positions().zip(self.history.moves()).enumerate();
        plies
            .filter(|(ply, _)| self.judgements[*ply].is_none())
            .map(|(ply, (position, &mv))| (ply, position, mv))
    }
}

impl App {
    pub(crate) fn can_review(&self) -> bool {
        !self.table().history.moves().is_empty()
    }

    pub(crate) fn start_review(&mut self) {
        if !self.can_review() {
            return;
        }
        self.table_mut().note_help();
        if self.review.history != self.table().history {
            self.review = Review::of(self.table().history.clone());
        }
        if self.is_playing() && !self.table().is_at_end() {
            (self.review.ply, self.review.has_moved) = (self.table().cursor, true);
        }
        self.review.is_stopped = false;
        self.enter(Screen::Review);
    }

    pub(crate) fn review_action(&mut self, action: ReviewAction) {
        if !matches!(self.screen, Screen::Review) {
            return;
        }
        match action {
            ReviewAction::Stop(is_stopped) => {
                (self.review.is_stopped, self.workers_broken) = (is_stopped, false)
            }
            ReviewAction::PreviousMistake | ReviewAction::NextMistake => {
                match self.review.mistake(action == ReviewAction::NextMistake) {
                    Some(ply) => self.step_review(Stride::To(ply)),
                    None => self.announce(self.text().no_more_mistakes),
                }
            }
            ReviewAction::ShowLine(line) => self.review.line = line,
            ReviewAction::Analyse => {
                self.study.is_analysing = true;
                self.study_action(StudyAction::Show(true));
                self.go_to(self.review.ply);
            }
            ReviewAction::Retry(side) => self.start_retry(self.review.to_retry(side)),
        }
    }

    pub(crate) fn step_review(&mut self, stride: Stride) {
        self.review.ply = stride.from(self.review.ply, self.review.judgements.len() - 1);
        (self.review.line, self.review.has_moved) = (None, true);
        for sentence in self.words().commentary(&self.review) {
            self.announce(sentence);
        }
        if let Some(judgement) =
            self.review.current().filter(|judgement| judgement.verdict.is_some())
        {
            self.announce(self.words().best_line(&judgement.best));
        }
    }

    pub(crate) fn review_jobs(&self) -> Vec<Job> {
        let is_running =
            matches!(self.screen, Screen::Review) && self.visible && !self.review.is_stopped;
        let next =
            self.review.unjudged().take(if is_running { self.affordable_workers } else { 0 });
        next.map(|(_, position, played)| Job::Judge { position, played }).collect()
    }

    pub(crate) fn receive_review(&mut self, judged: Position, judgement: Judgement) {
        let found = self.review.unjudged().find(|(_, position, _)| *position == judged);
        if let Some((ply, ..)) = found {
            self.review.judgements[ply] = Some(judgement);
            if self.review.is_complete() {
                self.announce(self.text().review_complete);
                let review = &self.review;
                let highlight =
                    turning_point(&review.history, &review.judgements).or(review.mistake(true));
                if let Some(ply) = highlight.filter(|_| !review.has_moved) {
                    self.step_review(Stride::To(ply));
                }
            }
        }
    }
}
