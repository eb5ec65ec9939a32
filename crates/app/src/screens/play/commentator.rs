//! The commentary in auto mode: when the forecast swings, the coach says why.

use super::leads::{Leads, wants_leads};
use crate::screen::Context;
use crossflip_coach::{Judgement, Swing};
use crossflip_core::{Move, Position};
use crossflip_library::{AutoSpeed, GameId};
use crossflip_ui::Mark;
use crossflip_ui::widgets::Status;
use crossflip_workers::{JudgeMove, Timer};

/// How long the game waits at a comment, and how long the comment stays after that.
const PAUSE_MS: u32 = 2_500;
const LINGER_MS: u32 = 3_500;

/// A move that is further back than this is old news.
const LATEST_PLIES: usize = 3;

/// A blunder that is no turning point gets a comment only this long after the last one.
const PLIES_BETWEEN_BLUNDERS: usize = 6;

#[derive(Default)]
pub struct Commentator {
    latest: Option<Comment>,
}

struct Comment {
    game: GameId,
    ply: usize,
    before: Position,
    played: Move,
    swing: Swing,
    phase: Phase,
}

enum Phase {
    Judging,
    /// The game waits, so that the words can be read beside their position.
    Pausing(Judgement),
    Lingering(Judgement),
    Over,
}

impl Commentator {
    pub fn sync(&mut self, leads: &Leads, cx: &Context) {
        let table = cx.table();
        let is_on_board = |it: &Comment| {
            it.game == table.game
                && it.ply < table.cursor
                && table.line.position(it.ply) == it.before
                && table.line.moves()[it.ply] == it.played
        };
        self.latest.take_if(|it| !wants_leads(cx) || !is_on_board(it));
        if !wants_leads(cx) || self.job().is_some() {
            return;
        }
        let since = |gap| self.latest.as_ref().map_or(0, |it| it.ply + gap);
        let mut plies = table.cursor.saturating_sub(LATEST_PLIES).max(since(1))..table.cursor;
        let found = plies.find_map(|ply| {
            let (before, played) = (table.line.position(ply), table.line.moves()[ply]);
            let swing =
                Swing::between(leads.of(&before)?, leads.of(&table.line.position(ply + 1))?)?;
            let is_news = swing == Swing::TurningPoint || ply >= since(PLIES_BETWEEN_BLUNDERS);
            is_news.then_some(Comment {
                game: table.game,
                ply,
                before,
                played,
                swing,
                phase: Phase::Judging,
            })
        });
        self.latest = found.or(self.latest.take());
    }

    pub fn job(&self) -> Option<JudgeMove> {
        let comment = self.latest.as_ref().filter(|it| matches!(it.phase, Phase::Judging))?;
        Some(JudgeMove { position: comment.before, played: comment.played })
    }

    /// The deeper search may find that the move was not so bad after all.
    pub fn receive(&mut self, judgement: Option<Judgement>, cx: &mut Context) {
        let Some(comment) = &mut self.latest else { return };
        let may_pause =
            cx.table().cursor == comment.ply + 1 && cx.settings().speed != AutoSpeed::Fast;
        comment.phase = match judgement.filter(|it| it.verdict.is_some()) {
            Some(judgement) if may_pause => Phase::Pausing(judgement),
            Some(judgement) => Phase::Lingering(judgement),
            None => Phase::Over,
        };
        self.status(cx).into_iter().for_each(|status| cx.announce_status(status));
    }

    pub fn holds_game(&self, cx: &Context) -> bool {
        cx.table().is_running()
            && self.latest.as_ref().is_some_and(|it| matches!(it.phase, Phase::Pausing(_)))
    }

    /// While the game is paused, a comment stays until the next move.
    pub fn timer(&self, cx: &Context) -> Option<Timer> {
        let (table, comment) = (cx.table(), self.latest.as_ref()?);
        match comment.phase {
            _ if !table.is_running() && table.cursor == comment.ply + 1 => None,
            Phase::Pausing(_) => Some(Timer::new("comment", (comment.ply, 0), cx.pace(PAUSE_MS))),
            Phase::Lingering(_) => Some(Timer::new("comment", (comment.ply, 1), LINGER_MS)),
            Phase::Judging | Phase::Over => None,
        }
    }

    pub fn advance(&mut self) {
        if let Some(comment) = &mut self.latest {
            comment.phase = match std::mem::replace(&mut comment.phase, Phase::Over) {
                Phase::Pausing(judgement) => Phase::Lingering(judgement),
                _ => Phase::Over,
            };
        }
    }

    fn shown(&self) -> Option<(&Comment, &Judgement)> {
        match &self.latest {
            Some(comment @ Comment { phase: Phase::Pausing(it) | Phase::Lingering(it), .. }) => {
                Some((comment, it))
            }
            _ => None,
        }
    }

    pub fn status(&self, cx: &Context) -> Option<Status> {
        let (Comment { before, swing, .. }, judgement) = self.shown()?;
        let [headline, detail] = cx.words(before.kind()).swing(*swing, before, judgement)?;
        Some(Status { headline, detail })
    }

    /// The squares that the reason is about, while its position is on the board.
    pub fn marks(&self, cx: &Context) -> Vec<Mark> {
        let current = self.shown().filter(|(comment, _)| cx.table().cursor == comment.ply + 1);
        let why = current.and_then(|(comment, judgement)| judgement.explanation(&comment.before));
        let squares = why.map(|why| why.squares_at_once()).unwrap_or_default();
        Mark::concerned(squares, cx.words(cx.table().kind())).collect()
    }
}
