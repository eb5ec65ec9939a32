//! Counting out an ending: how many discs will there be after the numbered moves?

use super::task::Task;
use crate::action::Action;
use crate::host::Sound;
use crate::screens::base::context::Context;
use crate::screens::base::replay::Replay;
use crate::screens::base::screen::Shown;
use crate::services::Work;
use crate::ui::widgets::{Status, segment, segments};
use crate::ui::{BoardExtras, Mark, Node, Shortcut, players};
use crossflip_coach::Drill;
use crossflip_core::{Game as _, History, Side};
use crossflip_library::fingerprint;
use crossflip_text::say;
use serde::{Deserialize, Serialize};

const CHOICES: u8 = 5;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Guess(u8);

pub struct Counting {
    start: History,
    drill: Drill,
    wrong: Option<u8>,
    has_slipped: bool,
    /// The moves are played once the answer is found or asked for.
    replay: Option<Replay>,
}

impl Counting {
    pub fn new(drill: Drill, has_slipped: bool) -> Self {
        Self { start: History::new(drill.position), drill, wrong: None, has_slipped, replay: None }
    }

    fn side(&self) -> Side {
        self.drill.position.turn()
    }

    /// The mover's discs after each move.
    fn counts(&self) -> Vec<u8> {
        let mut position = self.drill.position;
        let count = |&mv| {
            position = position.play_unchecked(mv);
            position.pieces(self.side()).size()
        };
        self.drill.answer.iter().map(count).collect()
    }

    fn answer(&self) -> u8 {
        self.counts().pop().unwrap_or_default()
    }

    fn numbered(&self, cx: &Context) -> Vec<Mark> {
        let words = cx.words(self.drill.position.kind());
        let plies =
            self.drill.answer.iter().zip([self.side(), self.side().other()].into_iter().cycle());
        let placed = plies.filter_map(|(mv, side)| Some((mv.square()?, side)));
        let marks = placed.zip(1..).map(|((square, side), number): (_, u8)| {
            let meaning = say!(words.text.line_step, number = number, side = words.side(side));
            let ghost = Mark::ghost(square, side, meaning);
            Mark { node: ghost.node.child(number.to_string()), ..ghost }
        });
        marks.collect()
    }
}

impl Task for Counting {
    fn line(&self) -> &History {
        &self.start
    }

    fn has_slipped(&self) -> bool {
        self.has_slipped
    }

    fn is_solved(&self) -> bool {
        self.replay.is_some()
    }

    fn awaits_answer(&self) -> bool {
        !self.is_solved()
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.replay.as_ref().is_some_and(|replay| !replay.has_ended())
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        self.replay.iter().for_each(|replay| replay.work(cx, work));
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(replay) = &mut self.replay {
            return replay.press(action, cx);
        }
        let guess = action.read().map(|Guess(count)| count);
        if guess.is_none() && action.read() != Some(Shortcut::Hint) {
            return;
        }
        self.has_slipped |= guess != Some(self.answer());
        self.wrong = guess.filter(|&count| count != self.answer());
        if self.wrong.is_none() {
            self.replay = Some(Replay::whole(self.drill.position, &self.drill.answer, None, cx));
            cx.sound(Sound::Win);
        }
        cx.announce_status(self.status(cx));
    }

    fn shown(&self) -> Shown {
        self.replay.as_ref().map_or(Shown::end_of(&self.start), Replay::shown)
    }

    fn status(&self, cx: &Context) -> Status {
        let (text, position) = (cx.text(), self.drill.position);
        let (side, now) =
            (cx.words(position.kind()).side(self.side()), position.pieces(self.side()).size());
        let (headline, detail) = match self.wrong {
            _ if self.is_solved() => {
                let counts = Vec::from_iter(
                    [now].into_iter().chain(self.counts()).map(|count| count.to_string()),
                );
                (say!(text.count_is, side = side, count = self.answer()), counts.join(" → "))
            }
            Some(count) => (
                say!(text.not_that, square = count),
                say!(text.count_help, side = side, count = self.counts()[0]),
            ),
            None => {
                (text.counting_task.to_owned(), say!(text.count_question, side = side, count = now))
            }
        };
        Status { headline, detail }
    }

    fn board(&self, cx: &Context) -> [Node; 2] {
        let extras = match &self.replay {
            Some(replay) => replay.extras(cx),
            None => BoardExtras { marks: self.numbered(cx), ..BoardExtras::default() },
        };
        let position = self.shown().position();
        [players::of_sides(cx.words(position.kind()), &position), cx.board_view(&extras)]
    }

    fn answers(&self, cx: &Context) -> Option<Node> {
        // The answer's place in the row must not give it away.
        let place = (fingerprint(&self.drill.position) % u64::from(CHOICES)) as u8;
        let (answer, lowest) = (self.answer(), self.answer().saturating_sub(place));
        let guess = |count: u8| {
            segment(count.to_string(), self.is_solved() && count == answer, Guess(count))
        };
        Some(segments(cx.text().counting_task).children((lowest..lowest + CHOICES).map(guess)))
    }
}
