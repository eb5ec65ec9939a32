//! What an exercise says, and marks on the board.

use super::feedback::Feedback;
use super::stage::{ExerciseStage, Goal};
use crate::screen::Context;
use crossflip_coach::{Drill, Explanation, Question, Score, merit, merit_by};
use crossflip_core::{Game as _, History, Move, Squares};
use crossflip_text::say;
use crossflip_ui::widgets::Status;
use crossflip_ui::words::Words;
use crossflip_ui::{BoardExtras, Mark, el, icons, illustrated};

pub struct ExerciseView<'a> {
    pub goal: &'a Goal,
    pub line: &'a History,
    pub stage: ExerciseStage,
    pub has_slipped: bool,
}

impl ExerciseView<'_> {
    fn drill(&self) -> Option<&Drill> {
        if let Goal::Find { drill, .. } = self.goal { Some(drill) } else { None }
    }

    /// What speaks for the move that solves it: in a drill, only its own idea.
    fn merit(&self, answer: Move) -> Option<Explanation> {
        let start = self.line.start();
        let Goal::Find { drill, .. } = self.goal else {
            return merit(&start, answer).filter(|_| !matches!(self.goal, Goal::Win));
        };
        merit_by(drill.lesson.theme()?, &start, answer)
    }

    fn praise(&self, answer: Move, words: Words) -> Option<String> {
        let solver = self.line.start().turn();
        let shown = self.merit(answer).and_then(|found| words.praise(found.point, solver));
        shown.or_else(|| {
            let lesson = self.drill()?.lesson;
            let own = Some(words.caption(lesson, "praise")).filter(|it| !it.is_empty());
            own.map(str::to_owned).or_else(|| words.praise_by(lesson.theme()?, solver))
        })
    }

    pub fn status(&self, cx: &Context) -> Status {
        let (position, solver) = (self.line.end(), self.line.start().turn());
        let (text, words, own) = (cx.text(), cx.words(position.kind()), str::to_owned);
        let (headline, detail) = match self.stage {
            ExerciseStage::Checking(_) | ExerciseStage::Revealing => {
                (own(text.checking), String::new())
            }
            ExerciseStage::Asking => self.question(words),
            ExerciseStage::Answering(Move::Pass) if position.turn() == solver => {
                (own(text.you_must_pass), own(text.passing_for_you))
            }
            ExerciseStage::Answering(Move::Pass) => {
                (own(text.right), say!(text.side_must_pass, side = words.side(solver.other())))
            }
            ExerciseStage::Defending | ExerciseStage::Answering(_) => {
                (own(text.right), own(text.keep_winning))
            }
            ExerciseStage::Wrong(square, score, feedback) => {
                let why = feedback.map(|feedback| feedback.sentence(solver, words));
                let objection = Some(self.objection(score, words))
                    .filter(|&objection| why.is_none() || objection == text.book_has_better);
                let sentences = Vec::from_iter(why.into_iter().chain(objection.map(own)));
                (
                    say!(text.not_that, square = words.square(square)),
                    sentences.join(text.sentence_separator),
                )
            }
            ExerciseStage::Revealed(mv) => {
                let why = self.praise(mv, words);
                let sentences = Vec::from_iter(why.into_iter().chain([own(text.play_it)]));
                let is_one_of_several = self.drill().is_some_and(|drill| drill.answer.len() > 1);
                let phrase = if is_one_of_several { text.one_answer_is } else { text.answer_is };
                let answer = say!(phrase, square = words.move_name(mv));
                (answer, sentences.join(text.sentence_separator))
            }
            ExerciseStage::Solved => self.approval(words),
        };
        Status { headline, detail: cx.refusal(&position).unwrap_or(detail) }
    }

    fn question(&self, words: Words) -> (String, String) {
        let (text, solver, own) = (words.text, self.line.start().turn(), str::to_owned);
        let side = words.side(solver);
        match (self.goal, self.line.moves().last()) {
            (Goal::Improve(_, game), _) => (
                say!(text.find_better, side = side),
                words.numbered_move(game, game.moves().len() - 1),
            ),
            (Goal::Find { drill, is_lesson: true }, _) => {
                (own(words.lesson(drill.lesson).task), String::new())
            }
            (Goal::Find { drill, .. }, _) => {
                (say!(text.find_best, side = side), own(words.lesson(drill.lesson).title))
            }
            (Goal::Win, None) => (say!(text.side_to_win, side = side), own(text.only_one_wins)),
            (Goal::Win, Some(Move::Pass)) => {
                (own(text.your_turn), say!(text.side_passed, side = words.side(solver.other())))
            }
            (Goal::Win, Some(_)) => (own(text.your_turn), own(text.keep_winning)),
        }
    }

    /// What is said against a try that the board does not explain.
    fn objection(&self, score: Option<Score>, words: Words) -> &'static str {
        let text = words.text;
        match self.goal {
            Goal::Improve(known, _) if known.is_best_booked() => text.book_has_better,
            Goal::Find { drill, .. } if drill.question == Question::FlipMarked => {
                text.leaves_marked
            }
            Goal::Improve(..) | Goal::Find { .. } => text.there_is_better,
            Goal::Win if score.is_some_and(|score| score.discs() < 0.0) => text.that_loses,
            Goal::Win => text.that_draws,
        }
    }

    fn approval(&self, words: Words) -> (String, String) {
        let (text, own) = (words.text, str::to_owned);
        let praise = self.line.moves().first().and_then(|&answer| self.praise(answer, words));
        match self.goal {
            Goal::Improve(known, _) if known.is_best_booked() => {
                (own(text.right), own(text.as_good_as_book))
            }
            Goal::Improve(..) => (own(text.right), praise.unwrap_or(own(text.as_good_as_best))),
            Goal::Find { .. } => (own(text.right), praise.unwrap_or_default()),
            Goal::Win if self.has_slipped => (own(text.you_win), own(text.will_come_back)),
            Goal::Win => (own(text.solved), String::new()),
        }
    }

    pub fn extras(&self, cx: &Context) -> BoardExtras {
        let (text, position) = (cx.text(), self.line.end());
        let words = cx.words(position.kind());
        let mut marks = Vec::from_iter(Mark::concerned(self.to_flip().unwrap_or_default(), words));
        match self.stage {
            ExerciseStage::Wrong(square, _, feedback) => {
                let why = feedback.and_then(Feedback::marked);
                marks.extend(why.into_iter().flat_map(|why| Mark::of_proof(why.at_once(), words)));
                let node = el("span.played.blunder").child(icons::CLOSE);
                marks.push(Mark { square, node, meaning: text.mistake.to_owned() });
            }
            ExerciseStage::Revealed(Move::Place(square)) => {
                marks.push(Mark::advice(square, icons::CHECK, text.best_move));
            }
            ExerciseStage::Solved => {
                let shown = self.line.moves().first().and_then(|&answer| self.merit(answer));
                let shown = shown.map(|found| found.better.squares);
                marks = Mark::concerned(shown.unwrap_or_default(), words).collect();
            }
            _ => {}
        }
        // Finding a legal move is the task, except on the very first move.
        let hides_moves =
            self.drill().is_some_and(|drill| drill.question == Question::AnyLegalMove)
                && position != position.kind().start();
        let shows_moves = self.stage.awaits_move() && !hides_moves;
        let aids = self.drill().filter(|_| self.stage == ExerciseStage::Asking);
        let aided = illustrated(aids.into_iter().flat_map(|it| it.aids.clone()), self.line, words);
        BoardExtras {
            keeps_dots: marks.is_empty(),
            last: self.line.moves().last().and_then(|mv| mv.square()),
            playable: if shows_moves { position.legal_squares() } else { Squares(0) },
            marks: marks.into_iter().chain(aided.marks).collect(),
            strokes: aided.strokes,
            ..BoardExtras::default()
        }
    }

    /// The discs that the drill asks to have flipped.
    fn to_flip(&self) -> Option<Squares> {
        let drill = self.drill().filter(|drill| drill.question == Question::FlipMarked)?;
        Some(drill.position.flips(drill.answer[0].square()?))
    }
}
