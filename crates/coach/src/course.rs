//! The lessons, and the positions that go with them.

use crate::Theme;
use crossflip_core::{GameKind, Move, Position};
use crossflip_engine::{Level, Opponent, Step};
use serde::{Deserialize, Serialize};

/// Made by the coach's `drills` example.
const DRILLS: &str = include_str!("drills.txt");

/// One lesson of the course.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    /// Othello: which moves are legal.
    LegalMoves,
    /// Othello: which discs a move flips.
    Flipping,
    /// Othello: the side with more discs at the end wins.
    Winning,
    /// One idea of strategy or tactics.
    Idea(Theme),
    /// Othello: counting the discs at the end of a line.
    Counting,
}

const fn step(number: u8) -> Opponent {
    Opponent::Step(Step::nearest(number))
}

/// Each lesson with its [`Lesson::opponent`].
const OTHELLO: &[(Lesson, Opponent)] = &[
    (Lesson::LegalMoves, step(1)),
    (Lesson::Flipping, step(1)),
    (Lesson::Winning, step(1)),
    (Lesson::Idea(Theme::Corner), step(2)),
    (Lesson::Idea(Theme::Stability), step(3)),
    (Lesson::Idea(Theme::XSquare), step(4)),
    (Lesson::Idea(Theme::Mobility), step(6)),
    (Lesson::Idea(Theme::Wall), step(7)),
    (Lesson::Idea(Theme::Centre), step(8)),
    (Lesson::Idea(Theme::Edge), step(8)),
    (Lesson::Idea(Theme::Wedge), step(9)),
    (Lesson::Idea(Theme::Tempo), step(9)),
    (Lesson::Idea(Theme::Parity), step(10)),
    (Lesson::Idea(Theme::Diagonal), step(10)),
    (Lesson::Counting, step(11)),
    (Lesson::Idea(Theme::Swindle), step(11)),
];

const TICTACTOE: &[(Lesson, Opponent)] = &[
    (Lesson::Idea(Theme::Win), Opponent::Level(Level::Easy)),
    (Lesson::Idea(Theme::Block), Opponent::Level(Level::Hard)),
    (Lesson::Idea(Theme::Fork), Opponent::Level(Level::Medium)),
];

impl Lesson {
    /// How many of its drills make up the lesson itself. The rest are offered as puzzles.
    pub const TASKS: usize = 3;

    /// The lessons for `game`, in the order in which they are taught.
    pub fn course(game: GameKind) -> impl Iterator<Item = Self> + Clone {
        let lessons = match game {
            GameKind::Othello => OTHELLO,
            GameKind::TicTacToe => TICTACTOE,
        };
        lessons.iter().map(|&(lesson, _)| lesson)
    }

    /// The lesson with this [`name`](Self::name), in either case.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = GameKind::ALL.into_iter().flat_map(Self::course);
        all.find(|lesson| lesson.name().eq_ignore_ascii_case(name))
    }

    /// Its name in links and stored keys, which is the same in every release.
    pub fn name(self) -> &'static str {
        match self {
            Self::LegalMoves => "trap",
            Self::Flipping => "turn",
            Self::Winning => "finish",
            Self::Idea(theme) => theme.name(),
            Self::Counting => "counting",
        }
    }

    /// The game that it teaches.
    pub fn game(self) -> GameKind {
        let teaches_it = |game: &GameKind| Self::course(*game).any(|lesson| lesson == self);
        GameKind::ALL.into_iter().find(teaches_it).expect("every lesson is in a course")
    }

    /// Whether it only teaches what a legal move is.
    pub fn is_about_moving(self) -> bool {
        matches!(self, Self::LegalMoves | Self::Flipping)
    }

    /// The lesson that follows it in the course.
    pub fn next(self) -> Option<Self> {
        Self::course(self.game()).skip_while(|&lesson| lesson != self).nth(1)
    }

    /// An opponent to try the lesson on, because it has not mastered it.
    pub fn opponent(self) -> Opponent {
        let found = OTHELLO.iter().chain(TICTACTOE).find(|(lesson, _)| *lesson == self);
        found.map_or(step(1), |&(_, opponent)| opponent)
    }

    /// All its positions: first the tasks of the lesson, then the puzzles.
    pub fn drills(self) -> impl Iterator<Item = Drill> {
        let lines = DRILLS.lines().filter_map(|line| line.split_once(' '));
        let own = lines.filter(move |(name, _)| *name == self.name());
        own.map(move |(_, text)| Drill::read(self, text).expect("the drills are well formed"))
    }

    /// The drills that are not part of the lesson itself.
    pub fn puzzles(self) -> impl Iterator<Item = Drill> {
        self.drills().skip(Self::TASKS)
    }
}

/// A position that practises a lesson, with its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// The lesson that it belongs to.
    pub lesson: Lesson,
    /// The position to solve.
    pub position: Position,
    /// The moves that are right; for counting, the line to count.
    pub answer: Vec<Move>,
}

impl Drill {
    fn read(lesson: Lesson, text: &str) -> Option<Self> {
        let (cells, rest) = text.split_once(' ')?;
        let (board, answer) = (&text[..cells.len() + 2], rest.split(' ').skip(1));
        let answer = answer.map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        Some(Self { lesson, position: board.parse().ok()?, answer })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Score, analyse, explain_by, judge};
    use crossflip_core::{Game, History};
    use crossflip_engine::{Engine, Limits};
    use std::collections::BTreeSet;

    fn drills() -> impl Iterator<Item = Drill> {
        GameKind::ALL.into_iter().flat_map(Lesson::course).flat_map(Lesson::drills)
    }

    #[test]
    fn every_lesson_has_its_tasks_and_every_theme_its_lesson() {
        // A try is remembered by its position, so no two may share one.
        let boards = BTreeSet::from_iter(drills().map(|drill| drill.position.to_string()));
        assert_eq!(boards.len(), DRILLS.lines().count());
        for lesson in GameKind::ALL.into_iter().flat_map(Lesson::course) {
            assert!(lesson.drills().count() >= Lesson::TASKS, "{lesson:?}");
            assert!(lesson.opponent().plays(lesson.game()));
            assert!(lesson.drills().all(|drill| drill.position.kind() == lesson.game()));
        }
        for &theme in Theme::OTHELLO {
            assert!(Lesson::named(theme.name()).unwrap().puzzles().count() >= 10, "{theme:?}");
        }
    }

    #[test]
    fn the_engine_confirms_every_answer() {
        let mut engine = Engine::new(|| 0.0);
        for Drill { lesson, position, answer } in drills() {
            let others = || position.moves().filter(|&mv| mv != answer[0]);
            let mut solved = || analyse(&mut engine, &position, 0, &mut |_| {}).lines;
            let is_right = match (lesson, position.othello()) {
                (Lesson::LegalMoves, _) => answer == Vec::from_iter(position.moves()),
                (Lesson::Flipping, Some(game)) => {
                    let turned = |mv: Move| game.flips(mv.square().unwrap());
                    let marked = turned(answer[0]);
                    !marked.is_empty() && others().all(|mv| turned(mv) & marked != marked)
                }
                (Lesson::Counting, _) => {
                    let mut line = History::new(position);
                    answer.iter().for_each(|&mv| line.play(mv).unwrap());
                    let margin = line.end().outcome().unwrap().margin_for(position.turn());
                    judge(&mut engine, &position, answer[0]).best.score == Score::Exact(margin)
                }
                (Lesson::Winning, _) => {
                    let mut lead = |mv| judge(&mut engine, &position, mv).played.score.discs();
                    lead(answer[0]) > 0.0 && others().all(|mv| lead(mv) < 0.0)
                }
                // Another search than the one that found it, so it is allowed some slack.
                (_, Some(game)) => {
                    let limits = Limits { nodes: Some(400_000), ..Limits::default() };
                    engine.clear();
                    let lines = engine.score_moves(&game, limits, &mut |_| {}).lines;
                    lines[0].moves[0] == answer[0] && lines[0].score - lines[1].score >= 200
                }
                (_, None) => {
                    let lines = solved();
                    lines[0].moves[0] == answer[0]
                        && lines[0].score.discs() > lines[1].score.discs()
                }
            };
            assert!(is_right, "{} {position}", lesson.name());
        }
    }

    #[test]
    fn a_lessons_idea_explains_a_wrong_try_in_each_of_its_tasks() {
        let mut engine = Engine::new(|| 0.0);
        for &theme in Theme::OTHELLO {
            for Drill { position, .. } in Lesson::Idea(theme).drills().take(Lesson::TASKS) {
                let mut judged = position.moves().map(|mv| judge(&mut engine, &position, mv));
                let is_explained =
                    judged.any(|it| explain_by(theme, &position, &it.best, &it.played).is_some());
                assert!(is_explained, "{theme:?} {position}");
            }
        }
    }
}
