//! Words for the lessons and the opponents.

use super::basic::Words;
use crossflip_coach::Lesson;
use crossflip_engine::{Opponent, Step};
use crossflip_library::Seat;

pub struct LessonWords {
    pub title: &'static str,
    /// The idea, in a sentence or two.
    pub teaching: &'static str,
    pub task: &'static str,
}

impl Words {
    pub fn lesson(self, lesson: Lesson) -> LessonWords {
        let [title, teaching, task] =
            ["title", "summary", "task"].map(|it| self.caption(lesson, it));
        LessonWords { title, teaching, task }
    }

    /// The text that `lesson` has under `name`.
    pub fn caption(self, lesson: Lesson, name: &str) -> &'static str {
        self.text.lesson_text(&format!("{}.{name}", lesson.name()))
    }

    pub fn chapter_of(self, lesson: Lesson) -> &'static str {
        self.text.lesson_text(&format!("chapter.{}", lesson.chapter()))
    }

    pub(super) fn animal(self, step: Step) -> &'static str {
        let t = self.text;
        #[rustfmt::skip]
        let names = [
            t.chick, t.hamster, t.rabbit, t.mouse, t.frog, t.pig, t.fox,
            t.beaver, t.cat, t.penguin, t.koala, t.panda, t.monkey, t.raccoon,
            t.bear, t.owl, t.wolf, t.elephant, t.tiger, t.lion,
        ];
        names[usize::from(step.number()) - 1]
    }

    /// How an opponent plays.
    pub fn about(self, seat: Seat) -> &'static str {
        let t = self.text;
        let game = self.game_phrases();
        let levels =
            [t.about_easy, t.about_medium, game.about_hard, t.about_expert, game.about_max];
        #[rustfmt::skip]
        let steps = [
            t.step_1, t.step_2, t.step_3, t.step_4, t.step_5, t.step_6, t.step_7,
            t.step_8, t.step_9, t.step_10, t.step_11, t.step_12, t.step_13, t.step_14,
            t.step_15, t.step_16, t.step_17, t.step_18, t.step_19, t.step_20,
        ];
        match seat.level() {
            Some(Opponent::Level(level)) => levels[level as usize],
            Some(Opponent::Step(step)) => steps[usize::from(step.number()) - 1],
            Some(_) => t.about_built,
            None if seat == Seat::Remote => t.about_by_link,
            None => t.about_friend,
        }
    }
}
