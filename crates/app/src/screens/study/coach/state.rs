//! Which takeaway is on the board.

use crate::screen::{BoardLine, Context, places};
use crate::screens::study::judged_line::JudgedLine;
use crate::screens::study::line_player::{JudgementLine, LinePlayer};
use crossflip_coach::{Lesson, Takeaway, Theme, takeaways};
use crossflip_core::Side;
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

/// A takeaway in words.
pub struct Card {
    pub heading: String,
    /// Which move it is about.
    pub place: String,
    pub reason: String,
    /// What really happened afterwards.
    pub sequel: Option<String>,
}

pub struct CoachScreen {
    pub judged: JudgedLine,
    pub side: Side,
    /// `None` until the review is complete.
    pub takeaways: Option<Vec<Takeaway>>,
    pub index: usize,
    pub player: Option<LinePlayer>,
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
        match (self.player.as_ref().and_then(LinePlayer::replay), self.current()) {
            (Some(replay), _) => replay.shown(),
            (None, Some(takeaway)) => BoardLine::at(game, takeaway.ply),
            (None, None) => BoardLine::end_of(game),
        }
    }

    pub fn conclude(&mut self, known: &[Theme], cx: &mut Context) {
        let (game, judgements) = (&self.judged.game_line.line, self.judged.judgements());
        self.takeaways = Some(takeaways(game, judgements, self.side, known));
        self.choose(self.index, cx);
    }

    pub fn choose(&mut self, index: usize, cx: &mut Context) {
        let count = self.takeaways.as_ref().map_or(0, Vec::len);
        (self.index, self.player) = (index.min(count.saturating_sub(1)), None);
        let Some(takeaway) = self.current() else { return };
        if !takeaway.is_praise && takeaway.explanation.is_none() {
            self.player = LinePlayer::new(&self.judged, takeaway.ply);
        }
        let Card { heading, place, reason, sequel } = self.card(&takeaway, cx);
        [heading, place, reason].into_iter().chain(sequel).for_each(|it| cx.announce(it));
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
                (self.side, self.takeaways, self.index, self.player) = (side, None, 0, None)
            }
            CoachAction::ShowLine(line) => {
                self.player = line.zip(self.current()).and_then(|(line, it)| {
                    Some(
                        LinePlayer::new(&self.judged, it.ply)?.brief(it.explanation).only(line, cx),
                    )
                })
            }
            CoachAction::Lesson(lesson) => cx.go(places::lesson(lesson)),
        }
    }

    pub fn card(&self, takeaway: &Takeaway, cx: &Context) -> Card {
        let &Takeaway { ply, is_praise, explanation } = takeaway;
        let (words, game) = (self.words(cx), &self.judged.game_line.line);
        let (text, point) = (words.text, explanation.map(|found| found.point));
        let (heading, reason) = match point {
            _ if is_praise => {
                let praise = point.and_then(|point| words.praise(point, self.side));
                let found = [text.you_found_best.to_owned()].into_iter().chain(praise);
                (text.well_done, Vec::from_iter(found).join(text.sentence_separator))
            }
            Some(point) => {
                (words.lesson(Lesson::Idea(point.theme())).title, words.fault(point, self.side))
            }
            None => {
                let fault = self.judged.judgements()[ply].as_ref();
                (text.no_reason_title, fault.map(|it| words.no_reason(it)).unwrap_or_default())
            }
        };
        let (number, square) = (move_number(game, ply), words.move_name(game.moves()[ply]));
        let why = explanation.filter(|_| !is_praise);
        Card {
            heading: heading.to_owned(),
            place: say!(text.move_at, number = number, square = square),
            reason,
            sequel: why.and_then(|why| words.sequel(game, ply, &why, Some(self.side))),
        }
    }
}
