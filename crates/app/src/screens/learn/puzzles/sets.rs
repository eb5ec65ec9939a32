//! The sets of puzzles, by their names in links and on the page.

use crate::model::{Lesson, Source};
use crate::ui::Node;
use crate::ui::widgets::menu;
use crate::words::Words;
use crossflip_coach::Grade;
use crossflip_core::GameKind;

const GENERAL: [(Source, &str); 5] = [
    (Source::Fresh(Grade::Easy), "easy"),
    (Source::Fresh(Grade::Medium), "medium"),
    (Source::Fresh(Grade::Hard), "hard"),
    (Source::Own, "mine"),
    (Source::Due, "due"),
];

pub fn of(game: GameKind) -> Vec<(Source, &'static str)> {
    let lessons = Lesson::course(game).filter(|lesson| lesson.puzzles().next().is_some());
    GENERAL
        .into_iter()
        .chain(lessons.map(|lesson| (Source::Drill(lesson), lesson.name())))
        .collect()
}

/// Its action is the [`Source`] itself.
pub fn chooser(chosen: Source, words: Words) -> Node {
    let text = words.text;
    let label = |source| match (source, words.game) {
        (Source::Fresh(grade), GameKind::Othello) => {
            [text.easy_endings, text.medium_endings, text.hard_endings][grade as usize]
        }
        (Source::Fresh(grade), GameKind::TicTacToe) => {
            [text.easy, text.medium, text.hard][grade as usize]
        }
        (Source::Own | Source::Practice, _) => text.own_puzzles,
        (Source::Due, _) => text.due_puzzles,
        (Source::Drill(lesson), _) => words.lesson(lesson).title,
    };
    let sets =
        Vec::from_iter(of(words.game).into_iter().map(|(source, _)| (source, label(source))));
    menu(text.puzzles, &sets, chosen, |source| source)
}
