//! Which move of the review is being looked at.

use super::actions::ReviewAction;
use super::departure;
use crate::screen::{BoardLine, Context, places};
use crate::screens::study::judged_line::JudgedLine;
use crate::screens::study::line_player::{JudgementLine, LinePlayer};
use crossflip_coach::Judgement;
use crossflip_core::History;
use crossflip_ui::Seek;

pub struct ReviewScreen {
    pub judged: JudgedLine,
    /// The move being looked at. The board shows the position before it. `None` is the overview.
    pub ply: Option<usize>,
    /// The line that is being played out from there.
    pub player: Option<LinePlayer>,
    pub is_stopped: bool,
}

impl ReviewScreen {
    pub fn moves(&self) -> &History {
        &self.judged.game_line.line
    }

    pub fn shown_plies(&self) -> usize {
        self.ply.unwrap_or(self.moves().moves().len())
    }

    pub fn on_board(&self) -> BoardLine {
        match self.player.as_ref().and_then(LinePlayer::replay) {
            Some(replay) => replay.shown(),
            None => BoardLine::at(self.moves(), self.shown_plies()),
        }
    }

    pub fn current(&self) -> Option<&Judgement> {
        self.judged.judgements()[self.ply?].as_ref()
    }

    pub fn previous_mistake(&self) -> Option<usize> {
        (0..self.ply?).rfind(|&ply| self.judged.verdict(ply).is_some())
    }

    pub fn next_mistake(&self) -> Option<usize> {
        let later = self.ply.map_or(0, |ply| ply + 1)..self.judged.judgements().len();
        later.into_iter().find(|&ply| self.judged.verdict(ply).is_some())
    }

    pub fn act(&mut self, action: ReviewAction, cx: &mut Context) {
        match action {
            ReviewAction::Seek(seek) => self.step(seek, cx),
            ReviewAction::PreviousMistake => self.go_to_mistake(self.previous_mistake(), cx),
            ReviewAction::NextMistake => self.go_to_mistake(self.next_mistake(), cx),
            ReviewAction::Analyse => {
                let study =
                    places::study(self.judged.game_line.id, self.moves(), self.shown_plies());
                cx.go(places::with_analysis(study));
            }
            ReviewAction::Stop(is_stopped) => {
                self.is_stopped = is_stopped;
                cx.retry_workers();
            }
            ReviewAction::ShowLine(line) => {
                self.player = line.zip(self.ply).and_then(|(line, ply)| {
                    Some(LinePlayer::new(&self.judged, ply)?.only(line, cx))
                });
            }
            ReviewAction::ShowBestAt(plies) => {
                let player = self.ply.and_then(|ply| LinePlayer::new(&self.judged, ply));
                self.player =
                    player.map(|it| it.only(JudgementLine::Best, cx).paused_at(plies, cx));
            }
            ReviewAction::ShowBothLines => {
                self.player = self.ply.and_then(|ply| LinePlayer::new(&self.judged, ply));
                self.player.iter_mut().for_each(|player| player.advance(cx));
            }
            ReviewAction::Lesson(lesson) => cx.go(places::lesson(lesson)),
            ReviewAction::Coach => cx.go(places::coach(self.judged.game_line.id, self.moves())),
            ReviewAction::Retry(side) => {
                cx.go(places::retry(self.judged.game_line.id, self.moves(), side))
            }
        }
    }

    /// The overview is place 0, and each move follows it.
    fn step(&mut self, seek: Seek, cx: &mut Context) {
        let place = seek.target(self.ply.map_or(0, |ply| ply + 1), self.judged.judgements().len());
        (self.ply, self.player) = (place.checked_sub(1), None);
        for sentence in self.commentary(cx) {
            cx.announce(sentence);
        }
        if let Some(fault) = self.current().filter(|judgement| judgement.verdict.is_some()) {
            cx.announce(
                cx.words(self.moves().start().kind())
                    .best_line(&fault.best, fault.is_best_booked()),
            );
        }
    }

    fn go_to_mistake(&mut self, mistake: Option<usize>, cx: &mut Context) {
        match mistake {
            Some(ply) => self.step(Seek::To(ply + 1), cx),
            None => cx.announce(cx.text().no_more_mistakes),
        }
    }

    /// The move, then what there is to say about it.
    pub fn commentary(&self, cx: &Context) -> Vec<String> {
        let Some(ply) = self.ply else { return vec![cx.text().overview.to_owned()] };
        let (words, judged) = (cx.words(self.moves().start().kind()), self.current());
        let (why, own) = (self.judged.explanation(ply), self.judged.own_side(cx));
        let mut sentences = words.commentary(self.moves(), ply, judged, why, own);
        sentences.extend(departure::remark(self.moves(), own, ply, cx));
        sentences
    }
}
