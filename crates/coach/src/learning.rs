//! How far a person has come, and what they should do next.

use crate::{Attempt, GameResult, Lesson, LessonCompletion, Rating, due};
use crossflip_core::GameKind;
use crossflip_engine::{Level, Opponent, Step};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// How many ratings the graph goes back.
const GRAPHED: usize = 100;

/// With this many puzzles due, they come before a new lesson.
const MANY_DUE: usize = 3;

/// After this many rated games, the rating has a say in what is suggested.
const TELLING_GAMES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LearningProgress {
    /// The rating after each of the latest rated games.
    pub ratings: Vec<u16>,
    pub rated_games: usize,
    fair_step: u8,
    /// When each game was last played to its end against the computer.
    played: [u64; GameKind::BOTH.len()],
    /// Oldest first.
    attempts: Vec<Attempt>,
    lessons: Vec<LessonCompletion>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Lesson(Lesson),
    /// This many are due.
    Puzzles(usize),
    Play(Opponent),
}

impl LearningProgress {
    pub fn new(
        results: Vec<GameResult>,
        attempts: Vec<Attempt>,
        lessons: Vec<LessonCompletion>,
    ) -> Self {
        // Results from format 1 have no time, and must keep their order.
        let results = results.into_iter().sorted_by_key(|result| result.at).collect_vec();
        let (mut rating, mut ratings, mut played) =
            (Rating::default(), Vec::new(), [0; GameKind::BOTH.len()]);
        for result in results {
            played[result.game.index()] = result.at;
            if result.is_rated() {
                rating = rating.after(result.level, result.margin);
                ratings.push(rating.points());
            }
        }
        let rated_games = ratings.len();
        ratings.drain(..rated_games.saturating_sub(GRAPHED));
        Self {
            ratings,
            rated_games,
            fair_step: rating.fair_step().number(),
            played,
            attempts,
            lessons,
        }
    }

    pub fn rating(&self) -> Option<u16> {
        self.ratings.last().copied()
    }

    pub fn fair_step(&self) -> Step {
        Step::nearest(self.fair_step)
    }

    pub fn has_done(&self, lesson: Lesson) -> bool {
        self.lessons.iter().any(|done| done.lesson == lesson)
    }

    fn attempts(&self, game: GameKind) -> impl Iterator<Item = &Attempt> + Clone {
        self.attempts
            .iter()
            .filter(move |attempt| attempt.is_puzzle() && attempt.position.kind() == game)
    }

    pub fn solved(&self, game: GameKind) -> usize {
        self.attempts(game).filter(|attempt| attempt.solved).count()
    }

    pub fn suggestion(&self, game: GameKind, now: u64) -> Suggestion {
        let due = due(self.attempts(game), |it| it.recall(), now).count();
        let done = self.lessons.iter().filter(|done| done.lesson.game() == game);
        let latest = done.max_by_key(|done| done.at);
        // The rules come in one piece. After them, each lesson is tried out before the next.
        let untried = latest
            .filter(|done| done.at > self.played[game.index()] && !done.lesson.is_about_moving());
        match (untried, self.next_lesson(game)) {
            (Some(done), _) => Suggestion::Play(self.opponent_after(done.lesson)),
            (_, Some(lesson)) if due < MANY_DUE => Suggestion::Lesson(lesson),
            _ if due > 0 => Suggestion::Puzzles(due),
            _ if game.rules().tools.ladder => Suggestion::Play(self.fair_step().into()),
            _ => Suggestion::Play(Level::Hard.into()),
        }
    }

    /// The lesson's own, unless the person is known to be stronger.
    fn opponent_after(&self, lesson: Lesson) -> Opponent {
        let fair = Opponent::from(self.fair_step());
        let is_known = lesson.game().rules().tools.ladder && self.rated_games >= TELLING_GAMES;
        if is_known && fair.rating() > lesson.opponent().rating() {
            fair
        } else {
            lesson.opponent()
        }
    }

    /// The first that is not done, unless it is for players far below the rating.
    fn next_lesson(&self, game: GameKind) -> Option<Lesson> {
        let is_outgrown = |lesson: Lesson| {
            let is_rule = lesson.is_about_moving() || lesson == Lesson::Finish;
            let is_far_below = |rating| lesson.opponent().rating() + 400 < rating;
            game.rules().tools.ladder
                && self.rated_games >= TELLING_GAMES
                && (is_rule || self.rating().is_some_and(is_far_below))
        };
        Lesson::course(game).find(|&lesson| !self.has_done(lesson) && !is_outgrown(lesson))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Theme;

    #[test]
    fn a_lesson_is_tried_on_its_own_step_unless_the_rating_is_known_to_be_higher() {
        for (rated_games, fair_step, expected) in [(2, 9, 2), (3, 1, 2), (3, 9, 9)] {
            let lessons = vec![LessonCompletion { lesson: Lesson::Idea(Theme::Corner), at: 1 }];
            let learning =
                LearningProgress { rated_games, fair_step, lessons, ..LearningProgress::default() };
            let step = Step::nearest(expected);
            assert_eq!(learning.suggestion(GameKind::Othello, 1), Suggestion::Play(step.into()));
        }
    }
}
