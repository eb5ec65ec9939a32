//! Why a try is wrong, told without naming or marking the answer.

use crossflip_coach::{Explanation, Judgement, Point, Theme, explain_all, explain_at_once};
use crossflip_core::minimax::Minimax;
use crossflip_core::weights::OpenLines;
use crossflip_core::{Game as _, GameKind, Move, Position, Side, Squares};
use crossflip_text::{Translation, say};
use crossflip_ui::words::Words;

/// The idea that an exercise is known to be about.
#[derive(Clone, Copy)]
pub struct ExerciseTopic {
    pub theme: Theme,
    /// A lesson asks for what the first move shows, so that comes before what the lines come to.
    pub is_lesson: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feedback {
    /// The fact, with its squares named and marked.
    Full(Explanation),
    /// Its usual sentence, which has no squares. The marks would include the answer.
    Unmarked(Point),
    /// A vaguer sentence, since the usual one would name the answer.
    Vague(Point),
}

impl Feedback {
    /// The most telling fact against the judged try that keeps the `answers` secret.
    pub fn find(
        position: &Position,
        Judgement { best, played, .. }: &Judgement,
        answers: Squares,
        subject: Option<ExerciseTopic>,
    ) -> Option<Self> {
        let facts = explain_all(position, best, played);
        let at_once = match subject {
            Some(ExerciseTopic { is_lesson: true, .. }) => explain_at_once(position, best, played),
            _ => Vec::new(),
        };
        let is_on_subject =
            |fact: &Explanation| subject.is_some_and(|it| it.theme == fact.point.theme());
        let on_subject = at_once.iter().chain(&facts).filter(|fact| is_on_subject(fact));
        on_subject.chain(&facts).find_map(|fact| match fact.gives_away(answers) {
            true => Self::without_squares(fact.point, is_on_subject(fact)),
            false => Some(Self::Full(*fact)),
        })
    }

    /// Saying what kind of move to look for is often as good as naming it. So that is done only
    /// where the exercise has already said what it is about.
    fn without_squares(point: Point, is_subject_known: bool) -> Option<Self> {
        match point {
            Point::LeavesCentre
            | Point::EvenRegion(..)
            | Point::GivesMoves(..)
            | Point::OpensMoves(_)
            | Point::MissesTempo(_) => Some(Self::Unmarked(point)),
            Point::MissesBlock(_) | Point::AllowsFork(_) | Point::LosesTempo(_) => {
                Some(Self::Vague(point))
            }
            _ if !is_subject_known => None,
            Point::MissesDiagonal => Some(Self::Unmarked(point)),
            _ => {
                let any = Words { text: Translation::ENGLISH.phrases, game: GameKind::Othello };
                vague_phrase(point, any).map(|_| Self::Vague(point))
            }
        }
    }

    /// The fact, if its squares may be marked.
    pub fn marked(self) -> Option<Explanation> {
        if let Self::Full(explanation) = self { Some(explanation) } else { None }
    }

    pub fn sentence(self, solver: Side, words: Words) -> String {
        match self {
            Self::Full(Explanation { point, .. }) | Self::Unmarked(point) => {
                words.fault(point, solver)
            }
            Self::Vague(point) => {
                let phrase = vague_phrase(point, words).unwrap_or_default();
                say!(phrase, other = words.side(solver.other()))
            }
        }
    }
}

fn vague_phrase(point: Point, words: Words) -> Option<&'static str> {
    let text = words.text;
    Some(match point {
        Point::MissesBlock(_) => text.lets_win,
        Point::AllowsFork(_) => text.lets_fork,
        Point::LosesTempo(_) => text.lets_take_tempo,
        Point::MissesCorner(_) | Point::DelaysCorner(_) => text.look_for_corner,
        Point::MissesStable => text.look_for_stable,
        Point::MissesWedge(_) => text.look_for_wedge,
        Point::MissesSwindle(_) => text.look_for_swindle,
        Point::MissesWin(_) => words.row_phrases().look_for_win,
        Point::MissesFork(_) => text.look_for_fork,
        _ => return None,
    })
}

/// The squares to keep secret: those of the `known` answers, and in tic-tac-toe of every move that
/// is as good, since there are often several.
pub fn answer_squares(position: &Position, known: impl Iterator<Item = Move>) -> Squares {
    let mut answers = Vec::from_iter(known);
    match (position, answers.first()) {
        (Position::TicTacToe(game), Some(&best)) => {
            let result =
                |mv| Minimax::new(OpenLines).search(&game.play_unchecked(mv), 9).value.signum();
            let best_result = result(best);
            answers.extend(game.moves().filter(|&mv| result(mv) == best_result));
        }
        (
            Position::Othello(_) | Position::Othello6(_) | Position::Anti(_) | Position::Cube(_),
            _,
        )
        | (_, None) => {}
    }
    answers.into_iter().filter_map(|mv| mv.square()).collect()
}
