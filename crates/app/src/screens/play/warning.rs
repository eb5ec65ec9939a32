//! The coach during play: it holds the computer's answer to a blunder, and offers the move back.

use crate::action::Action;
use crate::screens::base::{Context, Replay, Shown};
use crate::services::{Job, Work};
use crate::ui::widgets::{Status, button};
use crate::ui::{BoardExtras, Mark, Node, el};
use crossflip_coach::{Explanation, Judgement, Verdict};
use crossflip_core::{Game as _, Move, Position};
use crossflip_library::{GameId, Help};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum WarningAction {
    TakeBack,
    Show,
    PlayOn,
}

#[derive(Clone, Copy, PartialEq)]
struct Suspect {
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
pub struct Warning {
    suspect: Option<Suspect>,
    is_judged: bool,
    blunder: Option<Blunder>,
}

/// The move that a person has just chosen against the computer, if the coach is to look at it.
fn suspect(cx: &Context) -> Option<Suspect> {
    let table = cx.session.table();
    let is_watching = cx.session.settings().coach_warns && !cx.are_workers_broken;
    let is_latest = table.is_at_end() && !table.is_over();
    let is_given = table.cursor <= table.opening_plies || cx.session.visited_link().is_some();
    if !is_watching || !is_latest || is_given {
        return None;
    }
    let before = table.line.position(table.cursor - 1);
    let was_choice = table.lone_human() == Some(before.turn())
        && !table.is_by_link()
        && before.legal_squares().size() > 1;
    Some(Suspect { game: table.game, before, mv: table.last_move().filter(|_| was_choice)? })
}

impl Warning {
    pub fn follow(&mut self, cx: &Context) {
        let suspect = suspect(cx);
        if suspect != self.suspect {
            *self = Self { suspect, ..Self::default() };
        }
    }

    pub fn is_checking(&self) -> bool {
        self.suspect.is_some() && !self.is_judged
    }

    pub fn holds_game(&self) -> bool {
        self.is_checking() || self.blunder.is_some()
    }

    fn replay(&self) -> Option<&Replay> {
        self.blunder.as_ref()?.replay.as_ref()
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        let unjudged = self.suspect.filter(|_| !self.is_judged);
        work.jobs(
            unjudged.map(|suspect| Job::Judge { position: suspect.before, played: suspect.mv }),
        );
        self.replay().iter().for_each(|replay| replay.work(cx, work));
    }

    pub fn receive(&mut self, judgement: Judgement, cx: &mut Context) {
        self.is_judged = true;
        if let (Some(suspect), Some(Verdict::Blunder)) = (self.suspect, judgement.verdict) {
            cx.session.playing().note_help(suspect.game, Help::Coach);
            cx.notices.passing = None;
            self.blunder = Some(Blunder {
                why: judgement.explanation(&suspect.before),
                judgement,
                replay: None,
            });
            self.status(cx).into_iter().for_each(|status| cx.announce_status(status));
        }
    }

    pub fn show(&mut self, cx: &mut Context) {
        if let (Some(suspect), Some(Blunder { judgement, why, replay })) =
            (self.suspect, &mut self.blunder)
        {
            *replay = Some(Replay::brief(
                suspect.before,
                &judgement.played.moves,
                why.map(|why| why.worse),
                cx,
            ));
        }
    }

    pub fn dismiss(&mut self) {
        self.blunder = None;
    }

    pub fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(Blunder { replay, .. }) = &mut self.blunder {
            replay.iter_mut().for_each(|replay| replay.press(action, cx));
            replay.take_if(|replay| replay.has_ended());
        }
    }

    pub fn shown(&self) -> Option<Shown> {
        self.replay().map(Replay::shown)
    }

    pub fn status(&self, cx: &Context) -> Option<Status> {
        let (text, Suspect { before, mv, .. }) = (cx.text(), self.suspect?);
        if self.is_checking() {
            return Some(Status { headline: text.thinking.to_owned(), detail: String::new() });
        }
        let why = self.blunder.as_ref()?.why;
        let why = why.map(|why| cx.words(before.kind()).fault(why.point, before.turn()));
        Some(Status {
            headline: say!(text.careful, square = mv),
            detail: why.unwrap_or(text.much_better.to_owned()),
        })
    }

    pub fn extras(&self, cx: &Context) -> Option<BoardExtras> {
        let (Suspect { before, mv, .. }, blunder) = (self.suspect?, self.blunder.as_ref()?);
        let squares = blunder.why.map(|why| why.squares_at_once()).unwrap_or_default();
        let marks = Mark::concerned(squares, cx.words(before.kind())).collect();
        let still = BoardExtras { last: mv.square(), marks, ..BoardExtras::default() };
        Some(self.replay().map_or(still, |replay| replay.extras(cx)))
    }

    /// They stand in for the levels.
    pub fn choices(&self, cx: &Context) -> Option<Node> {
        let text = self.blunder.as_ref().map(|_| cx.text())?;
        let choices = el("div.row.offer")
            .key(2)
            .child(button(text.take_back, WarningAction::TakeBack).class("primary"))
            .child(button(text.what_follows, WarningAction::Show))
            .child(button(text.carry_on, WarningAction::PlayOn));
        Some(choices)
    }
}
