//! Exercises: retrying the mistakes of a review, and playing puzzles out against perfect defence.

use crate::agenda::Timer;
use crate::app::App;
use crate::event::Sound;
use crate::job::Job;
use crate::puzzles::{self, Attempt, Source};
use crate::screen::Screen;
use crossflip_coach::{Judgement, Score};
use crossflip_core::{Game, History, Move, Position, Square};

/// The pause before the defence's move.
const DEFENCE_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeAction {
    Source(Source),
    ShowMe,
    /// Goes on to the next exercise, whether or not this one is done.
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    /// The review's plies to retry, the place among them, and how many were found unaided.
    Mistakes {
        plies: Vec<usize>,
        index: usize,
        found: usize,
    },
    Puzzles {
        source: Source,
        skipped: Vec<Position>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// A worker is looking for a puzzle.
    Preparing(Job),
    Asking,
    Checking(Square),
    Wrong(Square, Score),
    /// A worker is finding the move to show.
    Revealing,
    Revealed(Move),
    /// A worker is finding the defence's move, or a forced pass.
    Defending,
    /// That move waits for its pause.
    Answering(Move),
    Solved,
    /// There are no more exercises.
    Finished,
}

pub struct Practice {
    pub course: Course,
    /// The exercise's position, and the moves made since.
    pub history: History,
    pub stage: Stage,
    /// Whether a wrong move was tried or the answer shown.
    pub has_slipped: bool,
}

impl Practice {
    pub fn is_retry(&self) -> bool {
        matches!(self.course, Course::Mistakes { .. })
    }

    pub fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Wrong(..) | Stage::Revealed(_))
    }

    pub fn job(&self) -> Option<Job> {
        let position = self.history.end();
        match &self.stage {
            Stage::Preparing(job) => Some(job.clone()),
            Stage::Checking(square) => Some(Job::Judge { position, played: Move::Place(*square) }),
            // Judging any move also finds the best one.
            Stage::Revealing | Stage::Defending => {
                Some(Job::Judge { position, played: position.moves().next()? })
            }
            _ => None,
        }
    }

    fn pose(&mut self, position: Position) {
        (self.history, self.stage, self.has_slipped) =
            (History::new(position), Stage::Asking, false);
    }

    /// Plays a move that was accepted, and works out what comes after it.
    fn advance(&mut self, mv: Move) {
        if self.history.play(mv).is_err() {
            return;
        }
        let position = self.history.end();
        self.stage = if self.is_retry() || position.outcome().is_some() {
            Stage::Solved
        } else if position.must_pass() {
            Stage::Answering(Move::Pass)
        } else if position.turn() == self.history.start().turn() {
            Stage::Asking
        } else {
            Stage::Defending
        };
    }
}

impl App {
    pub(crate) fn practice(&self) -> Option<&Practice> {
        if let Screen::Practice(practice) = &self.screen { Some(practice) } else { None }
    }

    pub(crate) fn start_retry(&mut self, plies: Vec<usize>) {
        self.start_course(Course::Mistakes { plies, index: 0, found: 0 });
    }

    pub(crate) fn start_puzzles(&mut self) {
        self.start_course(Course::Puzzles { source: self.settings.puzzles, skipped: Vec::new() });
    }

    fn start_course(&mut self, course: Course) {
        let history = History::new(self.game().start());
        self.enter(Screen::Practice(Practice {
            course,
            history,
            stage: Stage::Finished,
            has_slipped: false,
        }));
        self.next_exercise();
    }

    pub(crate) fn practice_action(&mut self, action: PracticeAction) {
        let Screen::Practice(practice) = &mut self.screen else { return };
        match action {
            PracticeAction::Source(source) => {
                self.settings.puzzles = source;
                practice.course = Course::Puzzles { source, skipped: Vec::new() };
                self.next_exercise();
            }
            PracticeAction::ShowMe if practice.awaits_move() => {
                (practice.stage, practice.has_slipped) = (Stage::Revealing, true);
                self.record_attempt();
            }
            PracticeAction::ShowMe => {}
            PracticeAction::Next => {
                match &mut practice.course {
                    Course::Mistakes { index, .. } => *index += 1,
                    Course::Puzzles { .. } if practice.stage == Stage::Solved => {}
                    Course::Puzzles { skipped, .. } => skipped.push(practice.history.start()),
                }
                self.next_exercise();
            }
        }
    }

    fn next_exercise(&mut self) {
        let (game, seed) = (self.game(), self.rng.u64(..));
        let Screen::Practice(practice) = &mut self.screen else { return };
        match &practice.course {
            Course::Mistakes { plies, index, .. } => match plies.get(*index) {
                Some(&ply) => practice.pose(self.review.history.position(ply)),
                None => practice.stage = Stage::Finished,
            },
            Course::Puzzles { source, skipped } => {
                let attempts = puzzles::attempts(&self.store, game, *source);
                let mut missed = puzzles::missed(&attempts, self.now);
                match (
                    missed.find(|(position, is_due)| *is_due && !skipped.contains(position)),
                    *source,
                ) {
                    (Some((position, _)), _) => practice.pose(position),
                    (None, Source::Fresh(grade)) => {
                        practice.stage = Stage::Preparing(Job::MakePuzzle { game, grade, seed })
                    }
                    (None, Source::Own) => {
                        let mut positions =
                            puzzles::candidates(&self.store, &self.tables[game as usize].history);
                        // With nothing new left, a missed puzzle need not wait its turn.
                        positions.extend(
                            puzzles::missed(&attempts, self.now).map(|(position, _)| position),
                        );
                        positions.retain(|position| !skipped.contains(position));
                        practice.stage = Stage::Preparing(Job::FindPuzzle(positions));
                    }
                }
            }
        }
        self.announce_practice();
    }

    pub(crate) fn receive_puzzle(&mut self, puzzle: Option<Position>) {
        let Screen::Practice(practice) = &mut self.screen else { return };
        match puzzle {
            Some(position) => practice.pose(position),
            None => practice.stage = Stage::Finished,
        }
        self.announce_practice();
    }

    pub(crate) fn try_square(&mut self, square: Square) {
        if self.practice().is_some_and(Practice::awaits_move)
            && self.is_legal_or_explain(square)
            && let Screen::Practice(practice) = &mut self.screen
        {
            practice.stage = Stage::Checking(square);
        }
    }

    pub(crate) fn receive_answer(&mut self, judgement: &Judgement) {
        let Screen::Practice(practice) = &mut self.screen else { return };
        let is_good = if practice.is_retry() {
            judgement.is_as_good()
        } else {
            judgement.played.score.discs() > 0.0
        };
        match (&practice.stage, judgement.best.moves.first()) {
            (&Stage::Checking(square), _) if is_good => {
                return self.practice_move(Move::Place(square));
            }
            (&Stage::Checking(square), _) => {
                (practice.stage, practice.has_slipped) =
                    (Stage::Wrong(square, judgement.played.score), true);
                self.record_attempt();
            }
            (Stage::Revealing, Some(&best)) => practice.stage = Stage::Revealed(best),
            (Stage::Defending, Some(&best)) => return practice.stage = Stage::Answering(best),
            _ => return,
        }
        self.announce_practice();
    }

    pub(crate) fn practice_timer(&self) -> Option<(Timer, u32)> {
        let practice = self.practice()?;
        let Stage::Answering(mv) = practice.stage else { return None };
        Some((
            Timer::Defence(practice.history.end(), mv),
            self.overrides.pace.unwrap_or(DEFENCE_MS),
        ))
    }

    pub(crate) fn practice_move(&mut self, mv: Move) {
        let Screen::Practice(practice) = &mut self.screen else { return };
        let before = practice.history.end();
        practice.advance(mv);
        let is_solved = practice.stage == Stage::Solved;
        let is_theirs_next = practice.stage == Stage::Defending;
        if let Course::Mistakes { found, .. } = &mut practice.course {
            *found += usize::from(!practice.has_slipped);
        }
        self.present_move(&before, mv);
        if is_solved {
            self.record_attempt();
            self.sound(Sound::Win);
        }
        if is_theirs_next {
            self.announce(self.text().right);
        } else if self.practice_timer().is_none() {
            self.announce_practice();
        }
    }

    fn record_attempt(&mut self) {
        if let Screen::Practice(Practice {
            course: Course::Puzzles { source, .. },
            history,
            has_slipped,
            ..
        }) = &self.screen
        {
            let attempt = Attempt {
                position: history.start(),
                source: *source,
                solved: !has_slipped,
                at: self.now,
            };
            puzzles::save(&mut self.store, &attempt);
        }
    }

    fn announce_practice(&mut self) {
        if let Some(status) =
            self.practice().map(|practice| self.words().exercise(practice, &self.review))
        {
            self.announce(status.headline);
            self.announce(status.detail);
        }
    }
}
