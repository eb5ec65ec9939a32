//! The coach during play: it holds the computer's answer to a blunder, and offers the move back.
//! It keeps quiet unless it has a reason that this person can follow.

use super::actions::PlayAction;
use crate::components::{LearningQuery, Replay};
use crate::screen::{BoardLine, Context};
use crossflip_coach::{Explanation, Judgement, LearningProgress, Verdict};
use crossflip_core::{Game as _, Move, Position};
use crossflip_library::{GameId, Help, ReadLearning};
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button};
use crossflip_ui::{BoardExtras, Mark, Node, el};
use crossflip_workers::{JudgeMove, Timer};

#[derive(Clone, Copy, PartialEq)]
struct PlayedMove {
    game: GameId,
    before: Position,
    mv: Move,
}

struct Blunder {
    judgement: Judgement,
    why: Explanation,
    replay: Option<Replay>,
}

#[derive(Default)]
pub struct BlunderCheck {
    played: Option<PlayedMove>,
    is_judged: bool,
    /// A blunder that waits for the library to say which lessons the person has done.
    suspect: Option<Judgement>,
    learning_query: LearningQuery,
    blunder: Option<Blunder>,
}

/// The move that a person has just chosen against the computer, if the coach is to look at it.
fn move_to_check(cx: &Context) -> Option<PlayedMove> {
    let table = cx.table();
    let is_watching = cx.settings().coach_warns;
    let is_latest = table.is_at_end() && !table.is_over();
    let is_given = table.cursor <= table.opening_plies || cx.tables().link().is_some();
    if !is_watching || !is_latest || is_given {
        return None;
    }
    let before = table.line.position(table.cursor - 1);
    let was_choice = table.lone_human() == Some(before.turn())
        && !table.is_by_link()
        && before.legal_squares().size() > 1;
    Some(PlayedMove { game: table.game, before, mv: table.last_move().filter(|_| was_choice)? })
}

impl BlunderCheck {
    pub fn sync(&mut self, cx: &Context) {
        let played = move_to_check(cx);
        if played != self.played {
            *self = Self { played, ..Self::default() };
        }
    }

    pub fn is_checking(&self) -> bool {
        self.played.is_some() && !self.is_judged || self.suspect.is_some()
    }

    pub fn holds_game(&self) -> bool {
        self.is_checking() || self.blunder.is_some()
    }

    fn replay(&self) -> Option<&Replay> {
        self.blunder.as_ref()?.replay.as_ref()
    }

    pub fn job(&self) -> Option<JudgeMove> {
        let played = self.played.filter(|_| !self.is_judged)?;
        Some(JudgeMove { position: played.before, played: played.mv })
    }

    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        self.replay()?.timer(cx)
    }

    pub fn receive(&mut self, judgement: Option<Judgement>, cx: &Context) {
        self.is_judged = true;
        self.suspect = judgement.filter(|it| it.verdict == Some(Verdict::Blunder));
        if self.suspect.is_some() {
            self.learning_query.sync(cx);
        }
    }

    pub fn request(&self) -> Option<ReadLearning> {
        self.learning_query.request()
    }

    pub fn receive_learning(&mut self, learning: Option<LearningProgress>, cx: &mut Context) {
        self.learning_query.receive(learning);
        let Some((played, judgement)) = self.played.zip(self.suspect.take()) else { return };
        let known = self.learning_query.known_themes().unwrap_or_default();
        if let Some(why) = judgement.familiar_explanation(&played.before, &known) {
            cx.playing().note_help(played.game, Help::Coach);
            cx.end_notice();
            self.blunder = Some(Blunder { why, judgement, replay: None });
            self.status(cx).into_iter().for_each(|status| cx.announce_status(status));
        }
    }

    pub fn show(&mut self, cx: &mut Context) {
        if let (Some(played), Some(Blunder { judgement, why, replay })) =
            (self.played, &mut self.blunder)
        {
            let moves = &why.demonstration(&judgement.played.moves);
            *replay = Some(Replay::brief(played.before, moves, Some(why.worse), cx));
        }
    }

    pub fn dismiss(&mut self) {
        self.blunder = None;
    }

    pub fn advance_replay(&mut self, cx: &mut Context) {
        if let Some(Blunder { replay, .. }) = &mut self.blunder {
            replay.iter_mut().for_each(|replay| replay.advance(cx));
            replay.take_if(|replay| replay.has_ended());
        }
    }

    pub fn shown(&self) -> Option<BoardLine> {
        self.replay().map(Replay::shown)
    }

    pub fn status(&self, cx: &Context) -> Option<Status> {
        let (text, PlayedMove { before, mv, .. }) = (cx.text(), self.played?);
        if self.is_checking() {
            return Some(Status { headline: text.thinking.to_owned(), detail: String::new() });
        }
        let (blunder, words) = (self.blunder.as_ref()?, cx.words(before.kind()));
        let headline = if blunder.replay.is_some() { text.could_happen } else { text.careful };
        Some(Status {
            headline: say!(headline, square = words.move_name(mv)),
            detail: words.fault(blunder.why.point, before.turn()),
        })
    }

    pub fn extras(&self, cx: &Context) -> Option<BoardExtras> {
        let (PlayedMove { before, mv, .. }, blunder) = (self.played?, self.blunder.as_ref()?);
        let marks = Mark::of_proof(blunder.why.at_once(), cx.words(before.kind())).collect();
        let still = BoardExtras { last: mv.square(), marks, ..BoardExtras::default() };
        Some(self.replay().map_or(still, |replay| replay.extras(cx)))
    }

    /// They stand in for the levels.
    pub fn choices(&self, cx: &Context) -> Option<Node<PlayAction>> {
        let text = self.blunder.as_ref().map(|_| cx.text())?;
        let choices = el("div.row.offer")
            .key(2)
            .child(button(text.take_back, PlayAction::Undo).class("primary"))
            .child(button(text.what_follows, PlayAction::ShowBlunder))
            .child(button(text.carry_on, PlayAction::PlayOn));
        Some(choices)
    }
}
