//! The coach during play: it holds the computer's answer to a blunder, and offers the move back.

use super::actions::PlayAction;
use crate::components::Replay;
use crate::screen::{BoardLine, Context};
use crossflip_coach::{Explanation, Judgement, Verdict};
use crossflip_core::{Game as _, Move, Position};
use crossflip_library::{GameId, Help};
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
    why: Option<Explanation>,
    replay: Option<Replay>,
}

#[derive(Default)]
pub struct BlunderCheck {
    played: Option<PlayedMove>,
    is_judged: bool,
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
        self.played.is_some() && !self.is_judged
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

    pub fn receive(&mut self, judgement: Option<Judgement>, cx: &mut Context) {
        self.is_judged = true;
        let blunder = judgement.filter(|it| it.verdict == Some(Verdict::Blunder));
        if let Some((played, judgement)) = self.played.zip(blunder) {
            cx.playing().note_help(played.game, Help::Coach);
            cx.end_notice();
            self.blunder = Some(Blunder {
                why: judgement.explanation(&played.before),
                judgement,
                replay: None,
            });
            self.status(cx).into_iter().for_each(|status| cx.announce_status(status));
        }
    }

    pub fn show(&mut self, cx: &mut Context) {
        if let (Some(played), Some(Blunder { judgement, why, replay })) =
            (self.played, &mut self.blunder)
        {
            *replay = Some(Replay::brief(
                played.before,
                &judgement.played.moves,
                why.map(|why| why.worse),
                cx,
            ));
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
        let why = self.blunder.as_ref()?.why;
        let why = why.map(|why| cx.words(before.kind()).fault(why.point, before.turn()));
        Some(Status {
            headline: say!(text.careful, square = cx.words(before.kind()).move_name(mv)),
            detail: why.unwrap_or(text.much_better.to_owned()),
        })
    }

    pub fn extras(&self, cx: &Context) -> Option<BoardExtras> {
        let (PlayedMove { before, mv, .. }, blunder) = (self.played?, self.blunder.as_ref()?);
        let squares = blunder.why.map(|why| why.squares_at_once()).unwrap_or_default();
        let marks = Mark::concerned(squares, cx.words(before.kind())).collect();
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
