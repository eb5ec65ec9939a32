//! One position to solve. It shows no score and no line, so that nothing gives the answer away.

use super::context::Context;
use crate::action::{Action, Intent};
use crate::host::Sound;
use crate::model::Ruling;
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, icon_button, status_box};
use crate::ui::{BoardExtras, Mark, Node, el, icons, players};
use crossflip_coach::Score;
use crossflip_core::{Game as _, History, Move, Square, Squares};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

/// The pause before the defence's move.
const DEFENCE_MS: u32 = 700;

pub enum Goal {
    /// One move as good as the best of this judgement, which is the one answer that is shown.
    /// The line is the game up to and including the move that was played.
    Improve(Box<Ruling>, History),
    /// To play the game out to a win, against perfect defence.
    Win,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asking,
    Checking(Square),
    Wrong(Square, Score),
    /// A worker is finding the move to show.
    Revealing,
    Revealed(Move),
    /// A worker is finding the defence's move.
    Defending,
    /// That move, or a forced pass, waits for its pause.
    Answering(Move),
    Solved,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum ExerciseAction {
    ShowMe,
    /// The pause before the move at this ply is over.
    Answer(usize),
}

pub struct Exercise {
    goal: Goal,
    /// The exercise's position, and the moves made since.
    line: History,
    stage: Stage,
    has_slipped: bool,
}

impl Exercise {
    pub fn new(goal: Goal, line: History, has_slipped: bool) -> Self {
        let mut exercise = Self { goal, line, stage: Stage::Asking, has_slipped };
        exercise.stage = exercise.next_stage();
        exercise
    }

    pub fn line(&self) -> &History {
        &self.line
    }

    /// Whether a wrong move was tried or the answer shown.
    pub fn has_slipped(&self) -> bool {
        self.has_slipped
    }

    pub fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    pub fn is_busy(&self, cx: &Context) -> bool {
        matches!(self.stage, Stage::Answering(_)) || self.job().is_some() && !cx.are_workers_broken
    }

    fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Wrong(..) | Stage::Revealed(_))
    }

    fn next_stage(&self) -> Stage {
        let position = self.line.end();
        let is_answered = matches!(self.goal, Goal::Improve(..)) && !self.line.moves().is_empty();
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

    pub fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(self.job());
        if let Stage::Answering(_) = self.stage {
            let pause = cx.overrides.pace.unwrap_or(DEFENCE_MS);
            work.after(pause, ExerciseAction::Answer(self.line.moves().len()));
        }
    }

    pub fn press(&mut self, action: Action, cx: &mut Context) {
        match (action.read(), action.read(), self.stage) {
            (Some(ExerciseAction::Answer(_)), _, Stage::Answering(mv)) => self.play(mv, cx),
            _ if !self.awaits_move() => {}
            (Some(ExerciseAction::ShowMe), ..) => {
                let known = self.answer().map_or(Stage::Revealing, Stage::Revealed);
                self.slip(known, cx);
            }
            (_, Some(square), _) if cx.is_legal_or_explain(&self.line.end(), square) => {
                self.try_square(square, cx)
            }
            _ => {}
        }
    }

    fn answer(&self) -> Option<Move> {
        match (&self.goal, self.stage) {
            (Goal::Improve(judgement, _), _) => Some(judgement.best.moves[0]),
            (Goal::Win, Stage::Revealed(mv)) => Some(mv),
            (Goal::Win, _) => None,
        }
    }

    /// A move that has been judged is not searched again, since a search may come out otherwise.
    fn try_square(&mut self, square: Square, cx: &mut Context) {
        let mv = Move::Place(square);
        cx.board.refused = None;
        match &self.goal {
            _ if self.answer() == Some(mv) => self.play(mv, cx),
            Goal::Improve(judgement, _) if judgement.played.moves[0] == mv => {
                self.slip(Stage::Wrong(square, judgement.played.score), cx)
            }
            _ => self.stage = Stage::Checking(square),
        }
    }

    pub fn receive(&mut self, reply: Reply, cx: &mut Context) {
        let Reply::Ruling(found) = reply else { return };
        let score = found.played.score;
        let is_good = match &self.goal {
            Goal::Improve(known, _) => {
                found.is_as_good() || score.discs() >= known.best.score.discs()
            }
            Goal::Win => score.discs() > 0.0,
        };
        match self.stage {
            Stage::Checking(square) if is_good => self.play(Move::Place(square), cx),
            Stage::Checking(square) => self.slip(Stage::Wrong(square, score), cx),
            Stage::Revealing => self.slip(Stage::Revealed(found.best.moves[0]), cx),
            Stage::Defending => self.stage = Stage::Answering(found.best.moves[0]),
            _ => {}
        }
    }

    fn slip(&mut self, stage: Stage, cx: &mut Context) {
        (self.stage, self.has_slipped, cx.board.refused) = (stage, true, None);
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

    pub fn status(&self, cx: &Context) -> Status {
        let (position, solver) = (self.line.end(), self.line.start().turn());
        let (text, words, own) = (cx.text(), cx.words(position.kind()), str::to_owned);
        let side = words.side(solver);
        let (headline, detail) = match (self.stage, &self.goal) {
            (Stage::Checking(_) | Stage::Revealing, _) => (own(text.checking), String::new()),
            (Stage::Asking, Goal::Improve(_, game)) => (
                say!(text.find_better, side = side),
                words.numbered_move(game, game.moves().len() - 1),
            ),
            (Stage::Asking, _) => match self.line.moves().last() {
                None => (say!(text.side_to_win, side = side), own(text.only_one_wins)),
                Some(Move::Pass) => {
                    let passed = say!(text.side_passed, side = words.side(solver.other()));
                    (own(text.your_turn), passed)
                }
                Some(_) => (own(text.your_turn), own(text.keep_winning)),
            },
            (Stage::Answering(Move::Pass), _) if position.turn() == solver => {
                (own(text.you_must_pass), own(text.passing_for_you))
            }
            (Stage::Answering(Move::Pass), _) => {
                (own(text.right), say!(text.side_must_pass, side = words.side(solver.other())))
            }
            (Stage::Defending | Stage::Answering(_), _) => {
                (own(text.right), own(text.keep_winning))
            }
            (Stage::Wrong(square, score), goal) => {
                let cause = match goal {
                    Goal::Improve(known, _) if known.is_best_booked() => text.book_has_better,
                    Goal::Improve(..) => text.there_is_better,
                    Goal::Win if score.discs() < 0.0 => text.that_loses,
                    Goal::Win => text.that_draws,
                };
                (say!(text.not_that, square = square), own(cause))
            }
            (Stage::Revealed(mv), _) => {
                (say!(text.answer_is, square = words.move_name(mv)), own(text.play_it))
            }
            (Stage::Solved, Goal::Improve(known, _)) if known.is_best_booked() => {
                (own(text.right), own(text.as_good_as_book))
            }
            (Stage::Solved, Goal::Improve(..)) => (own(text.right), own(text.as_good_as_best)),
            (Stage::Solved, _) if self.has_slipped => (own(text.you_win), own(text.will_come_back)),
            (Stage::Solved, _) => (own(text.solved), String::new()),
        };
        Status { headline, detail: cx.refusal(&position).unwrap_or(detail) }
    }

    pub fn board(&self, cx: &Context) -> [Node; 2] {
        let (text, position) = (cx.text(), self.line.end());
        let mark = match self.stage {
            Stage::Wrong(square, _) => {
                let node = el("span.played.blunder").child(icons::CLOSE);
                Some(Mark { square, node, meaning: text.mistake.to_owned() })
            }
            Stage::Revealed(Move::Place(square)) => {
                Some(Mark::advice(square, icons::CHECK, text.best_move))
            }
            _ => None,
        };
        let board = cx.board_view(&BoardExtras {
            last: self.line.moves().last().and_then(|mv| mv.square()),
            playable: if self.awaits_move() { position.legal_squares() } else { Squares(0) },
            marks: mark.into_iter().collect(),
        });
        let (words, solver) = (cx.words(position.kind()), self.line.start().turn());
        let name = |side| if side == solver { text.you } else { words.side(side) };
        [players::bar(words, &position, |side| players::who(name(side), None)), board]
    }

    /// The status and the buttons. `onward` goes on to the next exercise.
    pub fn panel(&self, cx: &Context, onward: impl Intent) -> [Node; 2] {
        let text = cx.text();
        let show_me = icon_button(icons::HINT, text.show_me, ExerciseAction::ShowMe);
        // With keys of their own they are different controls, so a double tap cannot press both.
        let onward = if self.is_solved() {
            icon_button(icons::NEXT, text.next, onward).class("primary").key(1)
        } else {
            icon_button(icons::PASS, text.skip, onward).key(2)
        };
        let picture = (self.is_solved() && !self.has_slipped).then(icons::win_badge);
        [
            status_box(self.status(cx), picture),
            el("div.row.even").child(show_me.enabled(self.awaits_move())).child(onward),
        ]
    }
}
