//! The suggested next step, and when repertoire lines are due.

use crossflip_coach::{
    Attempt, GameResult, LearningProgress, Lesson, LessonCompletion, PuzzleSource, Repertoire,
    Suggestion, Theme,
};
use crossflip_core::{GameKind, History, Side};
use crossflip_engine::{Level, Opponent, Step};

const OTHELLO: GameKind = GameKind::Othello;
const HOUR_MS: u64 = 60 * 60 * 1000;

fn win(level: impl Into<Opponent>, at: u64) -> GameResult {
    GameResult {
        game: OTHELLO,
        level: level.into(),
        side: None,
        margin: 10,
        helped: false,
        cleared: None,
        at,
        reopened_at: 0,
        is_resignation: false,
    }
}

fn suggestion(results: Vec<GameResult>, misses: usize, done: &[Lesson]) -> Suggestion {
    let miss = Attempt::new(OTHELLO.start(), PuzzleSource::Own, false, None, 0);
    let lessons = done.iter().zip(1..).map(|(&lesson, at)| LessonCompletion { lesson, at });
    let progress = LearningProgress::new(results, vec![miss; misses], lessons.collect());
    progress.suggestion(OTHELLO, HOUR_MS)
}

#[test]
fn a_beginner_learns_the_rules_then_plays_and_then_goes_on() {
    let rules = [Lesson::LegalMoves, Lesson::Flipping, Lesson::Winning];
    for done in 0..rules.len() {
        assert_eq!(suggestion(vec![], 0, &rules[..done]), Suggestion::Lesson(rules[done]));
    }
    assert_eq!(suggestion(vec![], 0, &rules), Suggestion::Play(Step::nearest(1).into()));
    let next = Suggestion::Lesson(Lesson::Idea(Theme::Corner));
    assert_eq!(suggestion(vec![win(Step::nearest(1), 9)], 0, &rules), next);
}

#[test]
fn three_puzzles_that_are_due_come_before_a_new_lesson() {
    assert_eq!(suggestion(vec![], 2, &[]), Suggestion::Lesson(Lesson::LegalMoves));
    assert_eq!(suggestion(vec![], 3, &[]), Suggestion::Puzzles(3));
}

#[test]
fn a_player_with_a_rating_is_not_taught_the_rules() {
    let suggested = suggestion(vec![win(Level::Easy, 1); 3], 0, &[]);
    assert!(matches!(suggested, Suggestion::Lesson(Lesson::Idea(_))), "{suggested:?}");
}

#[test]
fn only_unaided_games_of_othello_that_were_not_cleared_are_rated() {
    let rated = win(Level::Hard, 1);
    let results = vec![
        rated,
        GameResult { helped: true, ..rated },
        GameResult { cleared: Some(2), ..rated },
        GameResult { game: GameKind::TicTacToe, ..rated },
    ];
    assert_eq!(LearningProgress::new(results, vec![], vec![]).rated_games, 1);
}

#[test]
fn a_missed_line_is_due_at_once_and_again_a_day_after_it_is_solved() {
    let (mut repertoire, mut line) = (Repertoire::default(), History::new(OTHELLO.start()));
    line.place("f5".parse().unwrap()).unwrap();
    let added = repertoire.marked(Side::First, &line, true, 1);
    let id = added.id();
    repertoire.merge(added);
    assert!(repertoire.due(Side::First, 1).is_empty());

    repertoire.merge(repertoire.tried(id, false, 2).unwrap());
    assert_eq!(repertoire.due(Side::First, 2), [id]);
    repertoire.merge(repertoire.tried(id, true, HOUR_MS).unwrap());
    assert!(repertoire.due(Side::First, 25 * HOUR_MS - 1).is_empty());
    assert_eq!(repertoire.due(Side::First, 25 * HOUR_MS), [id]);
}

#[test]
fn stars_are_earned_for_a_win_each_colour_and_a_big_win_and_only_without_help() {
    use crossflip_core::Side;
    let (fox, cat) = (Step::nearest(7), Step::nearest(9));
    let stars = |results: &[GameResult], opponent: Step| {
        let stars =
            LearningProgress::new(results.to_vec(), Vec::new(), Vec::new()).stars(opponent.into());
        [stars.has_win, stars.has_win_with_each_colour(), stars.has_big_win]
    };
    let as_black = GameResult { side: Some(Side::First), margin: 19, ..win(fox, 1) };
    let as_white = GameResult { side: Some(Side::Second), margin: 20, ..win(fox, 2) };
    assert_eq!(stars(&[as_black, as_black, win(fox, 3)], fox), [true, false, false]);
    assert_eq!(stars(&[as_white], fox), [true, false, true]);
    assert_eq!(stars(&[as_black, win(cat, 2), as_white], fox), [true; 3]);
    assert_eq!(stars(&[as_black, as_white], cat), [false; 3]);
    let uncounted = [
        GameResult { helped: true, ..as_white },
        GameResult { cleared: Some(3), ..as_white },
        GameResult { margin: 0, ..as_white },
        GameResult { margin: -20, ..as_white },
        GameResult { game: GameKind::TicTacToe, ..as_white },
    ];
    assert_eq!(stars(&uncounted, fox), [false; 3]);
}
