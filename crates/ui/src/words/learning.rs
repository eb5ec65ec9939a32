//! Words for the lessons and the opponents.

use super::basic::Words;
use crossflip_coach::{Lesson, Theme};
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
        let t = self.text;
        let (title, teaching, task) = match lesson {
            Lesson::LegalMoves => (t.trap_title, t.trap_teaching, t.trap_task),
            Lesson::Flipping => (t.flip_title, t.flip_teaching, t.flip_task),
            Lesson::Winning => (t.finish_title, t.finish_teaching, t.only_one_wins),
            Lesson::Counting => (t.counting_title, t.counting_teaching, t.counting_task),
            Lesson::Idea(theme) => match theme {
                Theme::Corner => (t.corner_title, t.corner_teaching, t.corner_task),
                Theme::Stability => (t.stability_title, t.stability_teaching, t.stability_task),
                Theme::XSquare => (t.xsquare_title, t.xsquare_teaching, t.xsquare_task),
                Theme::Mobility => (t.mobility_title, t.mobility_teaching, t.mobility_task),
                Theme::Wall => (t.wall_title, t.wall_teaching, t.wall_task),
                Theme::Centre => (t.centre_title, t.centre_teaching, t.centre_task),
                Theme::Edge => (t.edge_title, t.edge_teaching, t.edge_task),
                Theme::Wedge => (t.wedge_title, t.wedge_teaching, t.wedge_task),
                Theme::Tempo => (t.tempo_title, t.tempo_teaching, t.tempo_task),
                Theme::Parity => (t.parity_title, t.parity_teaching, t.parity_task),
                Theme::Diagonal => (t.diagonal_title, t.diagonal_teaching, t.diagonal_task),
                Theme::Swindle => (t.swindle_title, t.swindle_teaching, t.swindle_task),
                Theme::Win => (t.win_title, t.win_teaching, t.win_task),
                Theme::Block => (t.block_title, t.block_teaching, t.block_task),
                Theme::Fork => (t.fork_title, t.fork_teaching, t.fork_task),
            },
        };
        LessonWords { title, teaching, task }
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
        let about_hard = self.game_phrases().about_hard;
        let levels = [t.about_easy, t.about_medium, about_hard, t.about_expert, t.about_max];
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
