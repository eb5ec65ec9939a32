//! An exercise that is answered with moves.

use super::feedback::{ExerciseTopic, Feedback, answer_squares};
use super::stage::{ExerciseStage, Goal};
use super::task::{Task, TaskEvent};
use super::view::ExerciseView;
use crate::components::Replay;
use crate::host::Sound;
use crate::screen::{BoardLine, Context};
use crossflip_coach::{Judgement, Proof, Question};
use crossflip_core::{Game as _, History, Move, Square, Squares};
use crossflip_ui::widgets::Status;
use crossflip_ui::{BoardExtras, Node, legend, players};
use crossflip_workers::{JudgeMove, Timer};

/// The pause before the defence's move.
const DEFENCE_MS: u32 = 700;

pub struct Exercise {
    goal: Goal,
    line: History,
    stage: ExerciseStage,
    /// What a wrong try leads to, while that is on the board.
    refutation: Option<Replay>,
    has_slipped: bool,
}

impl Exercise {
    pub fn new(goal: Goal, line: History, has_slipped: bool) -> Self {
        let mut exercise =
            Self { goal, line, stage: ExerciseStage::Asking, refutation: None, has_slipped };
        exercise.stage = exercise.next_stage();
        exercise
    }

    fn view(&self) -> ExerciseView<'_> {
        ExerciseView {
            goal: &self.goal,
            line: &self.line,
            stage: self.stage,
            has_slipped: self.has_slipped,
        }
    }

    fn next_stage(&self) -> ExerciseStage {
        let position = self.line.end();
        let is_answered = !matches!(self.goal, Goal::Win) && !self.line.moves().is_empty();
        if is_answered || position.outcome().is_some() {
            ExerciseStage::Solved
        } else if position.must_pass() {
            ExerciseStage::Answering(Move::Pass)
        } else if position.turn() == self.line.start().turn() {
            ExerciseStage::Asking
        } else {
            ExerciseStage::Defending
        }
    }

    /// As far as they are known without a search.
    fn right_moves(&self) -> Vec<Move> {
        match (&self.goal, self.stage) {
            (Goal::Improve(judgement, _), _) => vec![judgement.best.moves[0]],
            (Goal::Find { drill, .. }, _) => drill.answer.clone(),
            (Goal::Win, ExerciseStage::Revealed(mv)) => vec![mv],
            (Goal::Win, _) => Vec::new(),
        }
    }

    fn on_judged(&mut self, found: &Judgement, cx: &mut Context) {
        let discs = found.played.score.discs();
        let is_good = match &self.goal {
            Goal::Improve(known, _) => found.is_as_good() || discs >= known.best.score.discs(),
            Goal::Win => discs > 0.0,
            Goal::Find { .. } => false,
        };
        match self.stage {
            ExerciseStage::Checking(square) if is_good => self.play(Move::Place(square), cx),
            ExerciseStage::Checking(square) => self.refute(square, found, cx),
            ExerciseStage::Revealing => self.slip(ExerciseStage::Revealed(found.best.moves[0]), cx),
            ExerciseStage::Defending => self.stage = ExerciseStage::Answering(found.best.moves[0]),
            _ => {}
        }
    }

    fn on_pause_over(&mut self, cx: &mut Context) {
        if let ExerciseStage::Answering(mv) = self.stage {
            self.play(mv, cx);
        } else if let Some(refutation) = &mut self.refutation {
            refutation.advance(cx);
            if refutation.has_ended() {
                self.end_refutation(cx);
            }
        }
    }

    fn end_refutation(&mut self, cx: &mut Context) {
        self.refutation = None;
        cx.announce(cx.text().back_at_exercise);
    }

    /// During a refutation a tap cuts that short, and is no move: the board is not the exercise's.
    /// One on the square that was tried is only that tap, made twice.
    fn choose(&mut self, square: Square, cx: &mut Context) {
        if self.refutation.is_some() {
            if !matches!(self.stage, ExerciseStage::Wrong(tried, ..) if tried == square) {
                self.end_refutation(cx);
            }
        } else if cx.is_legal_or_explain(&self.line.end(), square) {
            self.try_square(square, cx);
        }
    }

    /// A move that has been judged is not searched again, since a search may come out otherwise.
    fn try_square(&mut self, square: Square, cx: &mut Context) {
        let mv = Move::Place(square);
        match &self.goal {
            _ if self.right_moves().contains(&mv) => self.play(mv, cx),
            Goal::Improve(known, _) if known.played.moves[0] == mv => {
                self.refute(square, &known.clone(), cx)
            }
            Goal::Find { drill, .. } if drill.question == Question::FlipMarked => {
                self.slip(ExerciseStage::Wrong(square, None, None), cx)
            }
            _ => self.stage = ExerciseStage::Checking(square),
        }
    }

    fn refute(&mut self, square: Square, judged: &Judgement, cx: &mut Context) {
        let (position, Judgement { best, played, .. }) = (self.line.end(), judged);
        let subject = match self.goal {
            Goal::Find { ref drill, is_lesson } => {
                drill.lesson.theme().map(|theme| ExerciseTopic { theme, is_lesson })
            }
            _ => None,
        };
        let right_moves = self.right_moves().into_iter().chain([best.moves[0]]);
        let answers = answer_squares(&position, right_moves);
        let feedback = Feedback::find(&position, judged, answers, subject);
        let why = feedback.and_then(Feedback::marked);
        let proof = why.map(|why| why.worse);
        let moves =
            why.map_or_else(|| played.moves.clone(), |why| why.demonstration(&played.moves));
        self.slip(ExerciseStage::Wrong(square, Some(played.score), feedback), cx);
        self.refutation = Some(match self.goal {
            // An ending that is played out fills every square, so it singles none out.
            Goal::Win => Replay::whole(position, played.shown(), proof, cx),
            _ => Replay::brief(position, without_answers(&moves, answers, proof), proof, cx),
        });
    }

    fn extras(&self, cx: &Context) -> BoardExtras {
        match &self.refutation {
            Some(refutation) => refutation.extras(cx),
            None => self.view().extras(cx),
        }
    }

    fn slip(&mut self, stage: ExerciseStage, cx: &mut Context) {
        (self.stage, self.has_slipped, self.refutation) = (stage, true, None);
        cx.announce_status(self.status(cx));
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let before = self.line.end();
        self.line.play(mv).expect("the move was checked");
        self.stage = self.next_stage();
        cx.present_move(&before, mv);
        if self.is_solved() {
            cx.sound(Sound::Win);
        }
        cx.announce_status(self.status(cx));
    }
}

/// `line` up to where it goes to one of the `answers`. If a proof comes later, it is played up to
/// that: the proof is about other squares, and the move on the way is one among several.
fn without_answers(line: &[Move], answers: Squares, proof: Option<Proof>) -> &[Move] {
    let needed = proof.map_or(1, |proof| proof.plies).clamp(1, line.len());
    let is_elsewhere = |mv: &&Move| mv.square().is_none_or(|square| !answers.contains(square));
    &line[..needed + line[needed..].iter().take_while(is_elsewhere).count()]
}

impl Task for Exercise {
    fn line(&self) -> &History {
        &self.line
    }

    fn has_slipped(&self) -> bool {
        self.has_slipped
    }

    fn is_solved(&self) -> bool {
        self.stage == ExerciseStage::Solved
    }

    fn awaits_answer(&self) -> bool {
        self.stage.awaits_move()
    }

    fn job(&self) -> Option<(JudgeMove, bool)> {
        let position = self.line.end();
        let played = match self.stage {
            ExerciseStage::Checking(square) => Move::Place(square),
            // Judging any move also finds the best one.
            ExerciseStage::Revealing | ExerciseStage::Defending => position.moves().next()?,
            _ => return None,
        };
        // A drill knows its answers, so it can go on without a refutation.
        Some((JudgeMove { position, played }, matches!(self.goal, Goal::Find { .. })))
    }

    fn timer(&self, cx: &Context) -> Option<Timer> {
        match self.stage {
            ExerciseStage::Answering(_) => {
                Some(Timer::new("defence", self.line.moves().len(), cx.pace(DEFENCE_MS)))
            }
            _ => self.refutation.as_ref()?.timer(cx),
        }
    }

    fn update(&mut self, event: TaskEvent, cx: &mut Context) {
        match event {
            TaskEvent::Square(square) if self.awaits_answer() => self.choose(square, cx),
            TaskEvent::ShowMe if self.awaits_answer() => {
                let known = self.right_moves().first().copied();
                self.slip(known.map_or(ExerciseStage::Revealing, ExerciseStage::Revealed), cx);
            }
            TaskEvent::Square(_) | TaskEvent::ShowMe | TaskEvent::Guess(_) => {}
            TaskEvent::PauseOver => self.on_pause_over(cx),
            TaskEvent::Judged(Some(judgement)) => self.on_judged(&judgement, cx),
            TaskEvent::Judged(None) => {
                if let ExerciseStage::Checking(square) = self.stage {
                    self.slip(ExerciseStage::Wrong(square, None, None), cx);
                }
            }
        }
    }

    fn shown(&self) -> BoardLine {
        self.refutation.as_ref().map_or(BoardLine::end_of(&self.line), Replay::shown)
    }

    fn status(&self, cx: &Context) -> Status {
        self.view().status(cx)
    }

    fn legend(&self, cx: &Context) -> Option<Node<TaskEvent>> {
        let is_explaining = matches!(self.stage, ExerciseStage::Wrong(_, _, Some(_)));
        let has_aids = matches!(&self.goal, Goal::Find { drill, .. } if !drill.aids.is_empty());
        (is_explaining || (has_aids && self.stage == ExerciseStage::Asking))
            .then(|| legend(&self.extras(cx).marks, self.line.start().kind()))
    }

    fn board(&self, cx: &Context) -> [Node<TaskEvent>; 2] {
        let extras = self.extras(cx);
        let (position, solver) = (self.shown().position(), self.line.start().turn());
        let words = cx.words(position.kind());
        let own = cx.profile().map_or(words.text.you, |profile| &profile.name);
        let name = |side| if side == solver { own } else { words.side(side) }.to_owned();
        [
            players::bar(words, &position, |side| players::who(name(side), "")),
            cx.board_view(&extras),
        ]
    }
}
