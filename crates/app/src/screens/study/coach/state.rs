//! Which takeaway is on the board.

use crate::components::Replay;
use crate::screen::{BoardLine, Context, places};
use crate::screens::study::judged_line::JudgedLine;
use crate::screens::study::verdicts::JudgementLine;
use crossflip_coach::{Lesson, Takeaway, takeaways};
use crossflip_core::{History, Side};
use crossflip_text::say;
use crossflip_ui::Seek;
use crossflip_ui::words::{Words, move_number};

const CHOSEN: &str = r#".takeaway[aria-pressed="true"]"#;

#[derive(Clone, Copy)]
pub enum CoachAction {
    Seek(Seek),
    Review,
    Choose(usize),
    Advise(Side),
    ShowLine(Option<JudgementLine>),
    Lesson(Lesson),
}

pub struct CoachScreen {
    pub judged: JudgedLine,
    pub side: Side,
    /// `None` until the review is complete.
    pub takeaways: Option<Vec<Takeaway>>,
    pub index: usize,
    pub line: Option<(JudgementLine, Replay)>,
}

impl CoachScreen {
    pub fn words(&self, cx: &Context) -> Words {
        cx.words(self.judged.game_line.line.start().kind())
    }

    pub fn current(&self) -> Option<Takeaway> {
        self.takeaways.as_ref()?.get(self.index).copied()
    }

    pub fn on_board(&self) -> BoardLine {
        let game = &self.judged.game_line.line;
        match (&self.line, self.current()) {
            (Some((_, replay)), _) => replay.shown(),
            (None, Some(takeaway)) => match self.counted_line(takeaway) {
                Some(line) => BoardLine::end_of(&line),
                None => BoardLine::at(game, takeaway.ply),
            },
            (None, None) => BoardLine::end_of(game),
        }
    }

    /// If a fault is told by a count: its line, up to the board on which that can be checked.
    pub fn counted_line(&self, takeaway: Takeaway) -> Option<History> {
        let Takeaway { ply, is_praise, explanation, .. } = takeaway;
        let why = explanation.filter(|why| !is_praise && why.point.counts().is_some())?;
        let moves = &self.judged.judgements()[ply].as_ref()?.played.moves;
        let mut line = History::new(self.judged.game_line.line.position(ply));
        moves.iter().take(why.worse.plies).try_for_each(|&mv| line.play(mv)).ok()?;
        Some(line)
    }

    pub fn conclude(&mut self, cx: &mut Context) {
        self.takeaways =
            Some(takeaways(&self.judged.game_line.line, self.judged.judgements(), self.side));
        self.choose(self.index, cx);
    }

    pub fn choose(&mut self, index: usize, cx: &mut Context) {
        let count = self.takeaways.as_ref().map_or(0, Vec::len);
        (self.index, self.line) = (index.min(count.saturating_sub(1)), None);
        for sentence in self
            .current()
            .iter()
            .flat_map(|takeaway| self.sentences(takeaway, cx))
            .collect::<Vec<_>>()
        {
            cx.announce(sentence);
        }
    }

    pub fn act(&mut self, action: CoachAction, cx: &mut Context) {
        match action {
            CoachAction::Seek(seek) => {
                self.choose(seek.target(self.index, usize::MAX), cx);
                cx.reveal(CHOSEN);
            }
            CoachAction::Review => {
                let review = self.judged.game_line.address("review");
                cx.go(review.with_some("at", self.current().map(|takeaway| takeaway.ply)));
            }
            CoachAction::Choose(index) => self.choose(index, cx),
            CoachAction::Advise(side) => {
                (self.side, self.takeaways, self.index, self.line) = (side, None, 0, None)
            }
            CoachAction::ShowLine(line) => {
                self.line = line.and_then(|line| Some((line, self.replay(line, cx)?)))
            }
            CoachAction::Lesson(lesson) => cx.go(places::lesson(lesson)),
        }
    }

    fn replay(&self, line: JudgementLine, cx: &mut Context) -> Option<Replay> {
        let Takeaway { ply, is_praise, explanation, .. } = self.current()?;
        let (variation, proof) = line.of(self.judged.judgements()[ply].as_ref()?, explanation);
        let proof = if is_praise { explanation.map(|merit| merit.better) } else { proof };
        Some(Replay::brief(self.judged.game_line.line.position(ply), &variation.moves, proof, cx))
    }

    /// Its heading, which move it is about, and what there is to say.
    pub fn sentences(&self, takeaway: &Takeaway, cx: &Context) -> [String; 3] {
        let (words, game) = (self.words(cx), &self.judged.game_line.line);
        let (text, point) = (words.text, takeaway.explanation.map(|found| found.point));
        let (heading, sentence) = match point {
            _ if takeaway.is_praise => {
                let praise = point.and_then(|point| words.praise(point, self.side));
                (text.well_done, praise.unwrap_or(text.as_good_as_best.to_owned()))
            }
            Some(point) => {
                (words.lesson(Lesson::Idea(point.theme())).title, words.fault(point, self.side))
            }
            None => (text.better_move, text.compare_moves.to_owned()),
        };
        let square = words.move_name(game.moves()[takeaway.ply]);
        let place = say!(text.move_at, number = move_number(game, takeaway.ply), square = square);
        [heading.to_owned(), place, sentence]
    }
}
