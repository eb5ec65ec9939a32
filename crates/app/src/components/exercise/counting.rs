//! Counting out an ending: how many discs will there be after the numbered moves?

use super::task::{Task, TaskEvent};
use crate::components::Replay;
use crate::host::Sound;
use crate::screen::{BoardLine, Context};
use crossflip_coach::Drill;
use crossflip_core::{Game as _, History, Side};
use crossflip_library::fingerprint;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, segment, segments};
use crossflip_ui::{BoardExtras, Mark, Node, players};
use crossflip_workers::Timer;

const CHOICES: u8 = 5;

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

    fn question(&self, cx: &Context) -> &'static str {
        cx.words(self.drill.position.kind()).lesson(self.drill.lesson).task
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

    fn timer(&self, cx: &Context) -> Option<Timer> {
        self.replay.as_ref()?.timer(cx)
    }

    fn update(&mut self, event: TaskEvent, cx: &mut Context) {
        let guess = match (event, &mut self.replay) {
            (TaskEvent::PauseOver, Some(replay)) => return replay.advance(cx),
            (TaskEvent::Guess(count), None) => Some(count),
            (TaskEvent::ShowMe, None) => None,
            _ => return,
        };
        self.has_slipped |= guess != Some(self.answer());
        self.wrong = guess.filter(|&count| count != self.answer());
        if self.wrong.is_none() {
            self.replay = Some(Replay::whole(self.drill.position, &self.drill.answer, None, cx));
            cx.sound(Sound::Win);
        }
        cx.announce_status(self.status(cx));
    }

    fn shown(&self) -> BoardLine {
        self.replay.as_ref().map_or(BoardLine::end_of(&self.start), Replay::shown)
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
                (self.question(cx).to_owned(), say!(text.count_question, side = side, count = now))
            }
        };
        Status { headline, detail }
    }

    fn board(&self, cx: &Context) -> [Node<TaskEvent>; 2] {
        let extras = match &self.replay {
            Some(replay) => replay.extras(cx),
            None => BoardExtras { marks: self.numbered(cx), ..BoardExtras::default() },
        };
        let position = self.shown().position();
        [players::of_sides(cx.words(position.kind()), &position), cx.board_view(&extras)]
    }

    fn answers(&self, cx: &Context) -> Option<Node<TaskEvent>> {
        // The answer's place in the row must not give it away.
        let place = (fingerprint(&self.drill.position) % u64::from(CHOICES)) as u8;
        let (answer, lowest) = (self.answer(), self.answer().saturating_sub(place));
        let guess = |count: u8| {
            segment(count.to_string(), self.is_solved() && count == answer, TaskEvent::Guess(count))
        };
        Some(segments(self.question(cx)).children((lowest..lowest + CHOICES).map(guess)))
    }
}
