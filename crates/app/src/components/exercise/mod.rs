//! One position to solve. It shows no score and no line, so that nothing gives the answer away.

mod counting;
mod feedback;
mod stage;
mod state;
mod task;
mod view;

pub use stage::Goal;
pub use state::Exercise;
pub use task::{Task, TaskEvent, TaskScreen, layout, layout_with, work};

use crossflip_coach::{Drill, Question};
use crossflip_core::History;

/// The task for a drill. In a lesson it says what to look for.
pub fn of_drill(drill: Drill, is_lesson: bool, has_slipped: bool) -> Box<dyn Task> {
    let line = History::new(drill.position);
    match drill.question {
        Question::Count => Box::new(counting::Counting::new(drill, has_slipped)),
        Question::Win => Box::new(Exercise::new(Goal::Win, line, has_slipped)),
        Question::AnyLegalMove | Question::FlipMarked | Question::BestMove => {
            Box::new(Exercise::new(Goal::Find { drill, is_lesson }, line, has_slipped))
        }
    }
}
