//! The positions from games that test the lessons.

use crossflip_coach::{
    Drill, Effort, Lesson, Point, Question, Score, Theme, analyse, explain_by, judge, judge_with,
    merit_by,
};
use crossflip_core::{Game, GameKind, History, Move, Position};
use crossflip_engine::{Engine, Limits};
use std::collections::BTreeSet;

fn drills() -> impl Iterator<Item = Drill> {
    GameKind::ALL.into_iter().flat_map(Lesson::course).flat_map(Lesson::drills)
}

/// The lessons of Othello and its variants that teach a theme, each with that theme.
fn othello_ideas() -> impl Iterator<Item = (Lesson, Theme)> {
    let games = GameKind::ALL.into_iter().filter(|game| game.rules().flips_discs);
    games.flat_map(Lesson::course).filter_map(|lesson| Some((lesson, lesson.theme()?)))
}

#[test]
fn every_lesson_has_its_tasks_and_every_theme_its_lesson() {
    // A try is remembered by its position, so no two may share one.
    let boards = BTreeSet::from_iter(drills().map(|drill| drill.position.to_string()));
    assert_eq!(boards.len(), include_str!("../lessons/drills.txt").lines().count());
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
    for Drill { lesson, question, position, answer, .. } in drills() {
        let others = || position.moves().filter(|&mv| mv != answer[0]);
        let mut solved = || analyse(&mut engine, &position, 0, &mut |_| {}).lines;
        let is_right = match (question, position.any_othello()) {
            (Question::AnyLegalMove, _) => answer == Vec::from_iter(position.moves()),
            (Question::FlipMarked, Some(game)) => {
                let flipped = |mv: Move| game.flips(mv.square().unwrap());
                let marked = flipped(answer[0]);
                !marked.is_empty() && others().all(|mv| flipped(mv) & marked != marked)
            }
            (Question::Count, _) => {
                let mut line = History::new(position);
                answer.iter().for_each(|&mv| line.play(mv).unwrap());
                let margin = line.end().outcome().unwrap().margin_for(position.turn());
                judge(&mut engine, &position, answer[0]).best.score == Score::Exact(margin)
            }
            (Question::Win, _) => {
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
            // The same threats can often be made in another order, and no other move may win.
            (_, None) if matches!(position, Position::Cube(_)) => position.moves().all(|mv| {
                let effort = Effort { nodes: 40_000, ..Effort::REVIEW };
                match judge_with(&mut engine, &position, mv, effort).played.score {
                    Score::Win(plies) => plies == 5 && answer.contains(&mv),
                    _ => !answer.contains(&mv),
                }
            }),
            (_, None) => {
                let lines = solved();
                lines[0].moves[0] == answer[0] && lines[0].score.discs() > lines[1].score.discs()
            }
        };
        assert!(is_right, "{} {position}", lesson.name());
    }
}

#[test]
fn a_lessons_idea_explains_a_wrong_try_in_each_of_its_tasks() {
    let mut engine = Engine::new(|| 0.0);
    for (lesson, theme) in othello_ideas() {
        for Drill { position, .. } in lesson.drills().take(Lesson::TASKS) {
            let mut judged = position.moves().map(|mv| judge(&mut engine, &position, mv));
            let is_explained =
                judged.any(|it| explain_by(theme, &position, &it.best, &it.played).is_some());
            assert!(is_explained, "{theme:?} {position}");
        }
    }
}

#[test]
fn a_task_has_few_moves_to_choose_from() {
    for (lesson, _) in othello_ideas() {
        let is_simple = |task: &Drill| task.position.legal_squares().size() <= 5;
        assert!(lesson.tasks().iter().all(is_simple), "{lesson:?}");
    }
}

#[test]
fn an_answer_in_anti_othello_avoids_a_corner_or_leaves_the_other_side_nothing_else() {
    for Drill { position, answer, .. } in Lesson::Idea(Theme::Anti).drills() {
        let (replies, corners) =
            (position.play_unchecked(answer[0]).legal_squares(), position.kind().stable_corners());
        let merit = merit_by(Theme::Anti, &position, answer[0]).map(|it| it.point);
        let forces_corner = !replies.is_empty() && replies & corners == replies;
        assert!(forces_corner || matches!(merit, Some(Point::TakesOwnCorner(_))), "{position}");
    }
}

#[test]
fn an_answer_in_the_cube_is_a_threat_whose_block_allows_a_fork() {
    for Drill { position, answer, .. } in Lesson::Idea(Theme::ForcedWin).drills() {
        for mv in answer {
            let (side, after) = (position.turn(), position.play_unchecked(mv));
            let [block] = Vec::from_iter(after.threats(side))[..] else { panic!("{position}") };
            let blocked = after.play_unchecked(Move::Place(block));
            let forks = |next| blocked.play_unchecked(next).threats(side).size() >= 2;
            assert!(blocked.moves().any(forks), "{position}");
        }
    }
}
