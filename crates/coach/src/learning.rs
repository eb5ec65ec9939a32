//! How far a person has come, and what they should do next.

use crate::{Attempt, Day, GameResult, Lesson, LessonCompletion, Rating, Stars, Theme, due};
use crossflip_core::{GameKind, Ordered};
use crossflip_engine::{Level, Opponent, Step};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// How many of the latest ratings the graph shows.
const GRAPHED_RATINGS: usize = 100;

/// With this many puzzles due, they come before a new lesson.
const MANY_DUE: usize = 3;

/// The rating affects the suggestion once this many games are rated.
const GAMES_FOR_KNOWN_RATING: usize = 3;

/// A person's rating, puzzles and lessons, from which the next step is suggested.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LearningProgress {
    /// The rating after each of the latest rated games.
    pub ratings: Vec<u16>,
    /// How many games have been rated in all.
    pub rated_games: usize,
    fair_step: u8,
    /// For each opponent that has been beaten.
    stars: Vec<(Opponent, Stars)>,
    /// When each game was last played to its end against the computer.
    played: [u64; GameKind::ALL.len()],
    /// Oldest first.
    attempts: Vec<Attempt>,
    lessons: Vec<LessonCompletion>,
    /// The days whose daily puzzle is solved.
    pub solved_days: Vec<Day>,
}

/// What a person should do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    /// Take this lesson.
    Lesson(Lesson),
    /// Try again the puzzles that are due, of which there are this many.
    Puzzles(usize),
    /// Play a game against this opponent.
    Play(Opponent),
}

impl LearningProgress {
    /// `attempts` must be in order, the oldest first.
    pub fn new(
        results: Vec<GameResult>,
        attempts: Vec<Attempt>,
        lessons: Vec<LessonCompletion>,
    ) -> Self {
        // Results from format 1 have no time, and must keep their order.
        let results = results.into_iter().ordered_by(|result| result.at).collect_vec();
        let (mut rating, mut ratings, mut played) =
            (Rating::default(), Vec::new(), [0; GameKind::ALL.len()]);
        let mut stars: Vec<(Opponent, Stars)> = Vec::new();
        for result in results.into_iter().filter(|result| !result.is_withdrawn()) {
            played[result.game.index()] = result.at;
            if result.is_rated() {
                rating = rating.after(result.level, result.margin);
                ratings.push(rating.points());
            }
            if result.is_rated() && result.margin > 0 {
                let known = stars.iter().position(|(beaten, _)| *beaten == result.level);
                let mut earned = known.map(|place| stars.remove(place).1).unwrap_or_default();
                earned.add_win(&result);
                stars.push((result.level, earned));
            }
        }
        let rated_games = ratings.len();
        ratings.drain(..rated_games.saturating_sub(GRAPHED_RATINGS));
        Self {
            ratings,
            rated_games,
            fair_step: rating.fair_step().number(),
            stars,
            played,
            attempts,
            lessons,
            solved_days: Vec::new(),
        }
    }

    /// The present rating, or `None` before the first rated game.
    pub fn rating(&self) -> Option<u16> {
        self.ratings.last().copied()
    }

    /// The step of the ladder that gives an even game.
    pub fn fair_step(&self) -> Step {
        Step::nearest(self.fair_step)
    }

    /// What has been achieved against `opponent` in Othello.
    pub fn stars(&self, opponent: Opponent) -> Stars {
        let earned = self.stars.iter().find(|(beaten, _)| *beaten == opponent);
        earned.map(|(_, stars)| *stars).unwrap_or_default()
    }

    /// Whether the lesson has ever been finished.
    pub fn has_done(&self, lesson: Lesson) -> bool {
        self.lessons.iter().any(|done| done.lesson == lesson)
    }

    fn attempts(&self, game: GameKind) -> impl Iterator<Item = &Attempt> + Clone {
        self.attempts
            .iter()
            .filter(move |attempt| attempt.is_puzzle() && attempt.position.kind() == game)
    }

    /// How many puzzles of `game` were solved at the latest try.
    pub fn solved(&self, game: GameKind) -> usize {
        self.attempts(game).filter(|attempt| attempt.solved).count()
    }

    /// How many puzzles of `game` are due for another try.
    pub fn due(&self, game: GameKind, now: u64) -> usize {
        due(self.attempts(game), |it| it.recall(), now).count()
    }

    /// The next step in learning `game`.
    pub fn suggestion(&self, game: GameKind, now: u64) -> Suggestion {
        let due = self.due(game, now);
        let done = self.lessons.iter().filter(|done| done.lesson.game() == game);
        let latest = done.max_by_key(|done| done.at);
        // The lessons on moving follow each other. Every later one is tried in a game first.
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

    /// The lesson's opponent, or an even one if the person is known to be stronger.
    fn opponent_after(&self, lesson: Lesson) -> Opponent {
        let fair = Opponent::from(self.fair_step());
        let is_known =
            lesson.game().rules().tools.ladder && self.rated_games >= GAMES_FOR_KNOWN_RATING;
        if is_known && fair.rating() > lesson.opponent().rating() {
            fair
        } else {
            lesson.opponent()
        }
    }

    /// The themes of Othello whose lessons are done, or are for players far below the rating.
    pub fn known_themes(&self) -> Vec<Theme> {
        Theme::OTHELLO.iter().copied().filter(|&theme| self.knows(Lesson::Idea(theme))).collect()
    }

    fn next_lesson(&self, game: GameKind) -> Option<Lesson> {
        Lesson::course(game).find(|&lesson| !self.knows(lesson))
    }

    fn knows(&self, lesson: Lesson) -> bool {
        let is_rule = lesson.chapter() == "rules";
        let is_far_below = |rating| lesson.opponent().rating() + 400 < rating;
        let is_outgrown = lesson.game().rules().tools.ladder
            && self.rated_games >= GAMES_FOR_KNOWN_RATING
            && (is_rule || self.rating().is_some_and(is_far_below));
        self.has_done(lesson) || is_outgrown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
