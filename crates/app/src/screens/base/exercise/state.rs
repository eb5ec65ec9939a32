//! An exercise that is answered with moves.

use super::feedback::{Feedback, Subject, answer_squares};
use super::stage::{Goal, Stage};
use super::task::Task;
use super::view::Scene;
use crate::action::Action;
use crate::host::Sound;
use crate::screens::base::context::Context;
use crate::screens::base::replay::Replay;
use crate::screens::base::screen::Shown;
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::Status;
use crate::ui::{Node, Shortcut, players};
use crossflip_coach::{Drill, Judgement, Lesson, Proof};
use crossflip_core::{Game as _, History, Move, Square, Squares};
use serde::{Deserialize, Serialize};

/// The pause before the defence's move.
const DEFENCE_MS: u32 = 700;

/// The pause before the move at this ply is over.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Answer(usize);

pub struct Exercise {
    goal: Goal,
    line: History,
    stage: Stage,
    /// What a wrong try leads to, while that is on the board.
    refutation: Option<Replay>,
    has_slipped: bool,
}

impl Exercise {
    pub fn new(goal: Goal, line: History, has_slipped: bool) -> Self {
        let mut exercise = Self { goal, line, stage: Stage::Asking, refutation: None, has_slipped };
        exercise.stage = exercise.next_stage();
        exercise
    }

    fn scene(&self) -> Scene<'_> {
        Scene {
            goal: &self.goal,
            line: &self.line,
            stage: self.stage,
            has_slipped: self.has_slipped,
        }
    }

    fn next_stage(&self) -> Stage {
        let position = self.line.end();
        let is_answered = !matches!(self.goal, Goal::Win) && !self.line.moves().is_empty();
        if is_answered || position.outcome().is_some() {
            Stage::Solved
        } else if position.must_pass() {
            Stage::Answering(Move::Pass)
        } else if position.turn() == self.line.start().turn() {
            Stage::Asking
        } else {
            Stage::Defending
        }
    }

    fn job(&self) -> Option<Job> {
        let position = self.line.end();
        match self.stage {
            Stage::Checking(square) => Some(Job::Judge { position, played: Move::Place(square) }),
            // Judging any move also finds the best one.
            Stage::Revealing | Stage::Defending => {
                Some(Job::Judge { position, played: position.moves().next()? })
            }
            _ => None,
        }
    }

    /// As far as they are known without a search.
    fn right_moves(&self) -> Vec<Move> {
        match (&self.goal, self.stage) {
            (Goal::Improve(judgement, _), _) => vec![judgement.best.moves[0]],
            (Goal::Find { drill, .. }, _) => drill.answer.clone(),
            (Goal::Win, Stage::Revealed(mv)) => vec![mv],
            (Goal::Win, _) => Vec::new(),
        }
    }

    /// A move that has been judged is not searched again, since a search may come out otherwise.
    fn try_square(&mut self, square: Square, cx: &mut Context) {
        let mv = Move::Place(square);
        cx.board.refused = None;
        match &self.goal {
            _ if self.right_moves().contains(&mv) => self.play(mv, cx),
            Goal::Improve(known, _) if known.played.moves[0] == mv => {
                self.refute(square, &known.clone(), cx)
            }
            Goal::Find { drill, .. } if drill.lesson == Lesson::Turn || cx.are_workers_broken => {
                self.slip(Stage::Wrong(square, None, None), cx)
            }
            _ => self.stage = Stage::Checking(square),
        }
    }

    fn refute(&mut self, square: Square, judged: &Judgement, cx: &mut Context) {
        let (position, Judgement { best, played, .. }) = (self.line.end(), judged);
        let subject = match self.goal {
            Goal::Find { drill: Drill { lesson: Lesson::Idea(theme), .. }, is_lesson } => {
                Some(Subject { theme, is_lesson })
            }
            _ => None,
        };
        let right_moves = self.right_moves().into_iter().chain([best.moves[0]]);
        let answers = answer_squares(&position, right_moves);
        let feedback = Feedback::find(&position, judged, answers, subject);
        let proof = feedback.and_then(Feedback::marked).map(|explanation| explanation.worse);
        self.slip(Stage::Wrong(square, Some(played.score), feedback), cx);
        self.refutation = Some(match self.goal {
            // An ending that is played out fills every square, so it singles none out.
            Goal::Win => Replay::whole(position, played.shown(), proof, cx),
            _ => Replay::brief(position, without_answers(&played.moves, answers, proof), proof, cx),
        });
    }

    fn slip(&mut self, stage: Stage, cx: &mut Context) {
        (self.stage, self.has_slipped, cx.board.refused) = (stage, true, None);
        self.refutation = None;
        cx.announce_status(self.status(cx));
    }

    fn play(&mut self, mv: Move, cx: &mut Context) {
        let before = self.line.end();
        self.line.play(mv).expect("the move was checked");
        self.stage = self.next_stage();
        cx.board.refused = None;
        cx.present_move(&before, mv);
        if self.is_solved() {
            cx.sound(Sound::Win);
        }
        cx.announce_status(self.status(cx));
    }

    /// A tap on the board cuts it short, and is no move: the board is not the exercise's. One on
    /// the square that was tried is only that tap, made twice.
    fn watch_refutation(&mut self, action: Action, cx: &mut Context) {
        let (Some(refutation), Stage::Wrong(tried, ..)) = (&mut self.refutation, self.stage) else {
            return;
        };
        refutation.press(action, cx);
        if refutation.has_ended() || action.read::<Square>().is_some_and(|it| it != tried) {
            self.refutation = None;
            cx.announce(cx.text().back_at_exercise);
        }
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
        self.stage == Stage::Solved
    }

    fn awaits_answer(&self) -> bool {
        self.stage.awaits_move()
    }

    fn is_busy(&self, cx: &Context) -> bool {
        let is_moving = matches!(self.stage, Stage::Answering(_)) || self.refutation.is_some();
        is_moving || self.job().is_some() && !cx.are_workers_broken
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(self.job());
        self.refutation.iter().for_each(|refutation| refutation.work(cx, work));
        if let Stage::Answering(_) = self.stage {
            work.after(cx.overrides.pace.unwrap_or(DEFENCE_MS), Answer(self.line.moves().len()));
        }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let (Some(Answer(_)), Stage::Answering(mv)) = (action.read(), self.stage) {
            return self.play(mv, cx);
        }
        if !self.awaits_answer() {
            return;
        }
        if action.read() == Some(Shortcut::Hint) {
            let known = self.right_moves().first().copied();
            self.slip(known.map_or(Stage::Revealing, Stage::Revealed), cx);
        } else if self.refutation.is_some() {
            self.watch_refutation(action, cx);
        } else if let Some(square) = action.read()
            && cx.is_legal_or_explain(&self.line.end(), square)
        {
            self.try_square(square, cx);
        }
    }

    fn receive(&mut self, reply: Reply, cx: &mut Context) {
        let found = match (reply, self.stage, &self.goal) {
            (Reply::Judgement(found), ..) => found,
            // A drill knows its answers, so it goes on without a refutation.
            (_, Stage::Checking(square), Goal::Find { .. }) => {
                return self.slip(Stage::Wrong(square, None, None), cx);
            }
            _ => return,
        };
        let discs = found.played.score.discs();
        let is_good = match &self.goal {
            Goal::Improve(known, _) => found.is_as_good() || discs >= known.best.score.discs(),
            Goal::Win => discs > 0.0,
            Goal::Find { .. } => false,
        };
        match self.stage {
            Stage::Checking(square) if is_good => self.play(Move::Place(square), cx),
            Stage::Checking(square) => self.refute(square, &found, cx),
            Stage::Revealing => self.slip(Stage::Revealed(found.best.moves[0]), cx),
            Stage::Defending => self.stage = Stage::Answering(found.best.moves[0]),
            _ => {}
        }
    }

    fn shown(&self) -> Shown {
        self.refutation.as_ref().map_or(Shown::end_of(&self.line), Replay::shown)
    }

    fn status(&self, cx: &Context) -> Status {
        self.scene().status(cx)
    }

    fn board(&self, cx: &Context) -> [Node; 2] {
        let extras = match &self.refutation {
            Some(refutation) => refutation.extras(cx),
            None => self.scene().extras(cx),
        };
        let (position, solver) = (self.shown().position(), self.line.start().turn());
        let words = cx.words(position.kind());
        let name = |side| if side == solver { words.text.you } else { words.side(side) };
        [
            players::bar(words, &position, |side| players::who(name(side), "")),
            cx.board_view(&extras),
        ]
    }
}
