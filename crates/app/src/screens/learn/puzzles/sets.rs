//! The sets of puzzles, by their names in links and on the page.

use crossflip_coach::{Grade, Lesson, PuzzleSource};
use crossflip_core::GameKind;
use crossflip_ui::Node;
use crossflip_ui::widgets::menu;
use crossflip_ui::words::Words;

const GENERAL: [(PuzzleSource, &str); 5] = [
    (PuzzleSource::Fresh(Grade::Easy), "easy"),
    (PuzzleSource::Fresh(Grade::Medium), "medium"),
    (PuzzleSource::Fresh(Grade::Hard), "hard"),
    (PuzzleSource::Own, "mine"),
    (PuzzleSource::Due, "due"),
];

pub fn of(game: GameKind) -> Vec<(PuzzleSource, &'static str)> {
    let lessons = Lesson::course(game).filter(|lesson| lesson.puzzles().next().is_some());
    GENERAL
        .into_iter()
        .chain(lessons.map(|lesson| (PuzzleSource::Drill(lesson), lesson.name())))
        .collect()
}

pub fn chooser(chosen: PuzzleSource, words: Words) -> Node<PuzzleSource> {
    let text = words.text;
    let label = |source| match source {
        PuzzleSource::Fresh(grade) => words.game_phrases().puzzle_grades[grade as usize],
        PuzzleSource::Own | PuzzleSource::Practice => text.own_puzzles,
        PuzzleSource::Due => text.due_puzzles,
        PuzzleSource::Drill(lesson) => words.lesson(lesson).title,
    };
    let sets =
        Vec::from_iter(of(words.game).into_iter().map(|(source, _)| (source, label(source))));
    menu(text.puzzles, &sets, chosen, |source| source)
}
