//! Stepping through a lesson's demonstration, and playing its guided practice.

use crate::host::Sound;
use crate::screen::{BoardLine, Context};
use crossflip_coach::{Script, ScriptStep};
use crossflip_core::{History, Move, Square};
use crossflip_workers::Timer;

/// The pause between the moves of one step.
const PAUSE_MS: u32 = 900;

/// How the learner stands with a step that asks for a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Awaited,
    /// This wrong move is on the board, so that the learner can see what it does.
    Wrong(Square),
    Revealed,
}

pub struct Walkthrough {
    pub script: Script,
    pub index: usize,
    pub reply: Reply,
    /// How many moves of the step's line have been shown.
    plies: usize,
}

impl Walkthrough {
    /// Shows the step with this index as it ends.
    pub fn at(script: Script, index: usize) -> Self {
        let plies = script.steps[index].line.moves().len();
        Self { script, index, reply: Reply::Awaited, plies }
    }

    pub fn step(&self) -> &ScriptStep {
        &self.script.steps[self.index]
    }

    /// The step's line, with a wrong move if one is being shown.
    pub fn line(&self) -> History {
        let mut line = self.step().line.clone();
        if let Reply::Wrong(square) = self.reply {
            line.play(Move::Place(square)).expect("the move was checked");
        }
        line
    }

    pub fn shown(&self) -> BoardLine {
        match self.is_moving() {
            true => BoardLine::at(&self.step().line, self.plies),
            false => BoardLine::end_of(&self.line()),
        }
    }

    /// Whether moves of the step are still to come.
    pub fn is_moving(&self) -> bool {
        self.plies < self.step().line.moves().len()
    }

    /// Goes on to the next step. Where the board has to go back first, its moves wait for a pause.
    pub fn advance(&mut self, cx: &mut Context) {
        let before = self.step().line.clone();
        (self.index, self.reply) = (self.index + 1, Reply::Awaited);
        let line = &self.step().line;
        let continues = line.start() == before.start() && line.moves().starts_with(before.moves());
        self.plies = if continues { before.moves().len() } else { 0 };
        if continues {
            self.show_next_move(cx);
        }
    }

    pub fn show_next_move(&mut self, cx: &mut Context) {
        let line = &self.step().line;
        if let Some(&mv) = line.moves().get(self.plies) {
            cx.present_move(&line.position(self.plies), mv);
            self.plies += 1;
        }
    }

    /// When it ends, the owner calls [`show_next_move`](Self::show_next_move).
    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        self.is_moving().then(|| Timer::new("lesson", (self.index, self.plies), cx.pace(PAUSE_MS)))
    }

    pub fn reveal(&mut self) {
        if self.step().answer.is_some() {
            self.reply = Reply::Revealed;
        }
    }

    /// Takes a tap on the board.
    pub fn choose(&mut self, square: Square, cx: &mut Context) {
        let position = self.step().line.end();
        match (self.step().answer, self.reply) {
            _ if self.is_moving() => {}
            // A second tap on the same square is only that tap, made twice.
            (_, Reply::Wrong(tried)) if tried == square => {}
            (_, Reply::Wrong(_)) => self.reply = Reply::Awaited,
            (Some(answer), _) if answer == square => {
                self.advance(cx);
                if self.script.steps[self.index..].iter().all(|step| step.answer.is_none()) {
                    cx.sound(Sound::Win);
                }
            }
            (Some(_), _) if cx.is_legal_or_explain(&position, square) => {
                cx.present_move(&position, Move::Place(square));
                self.reply = Reply::Wrong(square);
            }
            // People who are shown a move often want to play it themselves.
            (None, _) if self.coming_move() == Some(Move::Place(square)) => self.advance(cx),
            _ => {}
        }
    }

    /// The move with which the next step carries on from this one.
    fn coming_move(&self) -> Option<Move> {
        let (line, next) = (&self.step().line, &self.script.steps.get(self.index + 1)?.line);
        let added =
            next.moves().strip_prefix(line.moves()).filter(|_| next.start() == line.start());
        added?.first().copied()
    }
}
