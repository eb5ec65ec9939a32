//! The commentary in auto mode: it cheers a corner, and when the forecast swings, the coach says why.

use super::leads::{Leads, wants_leads};
use super::players::called_or_level;
use crate::screen::Context;
use crossflip_coach::{Judgement, Marked, Proof, Swing, Theme, explain_all};
use crossflip_core::{Game as _, Move, Position, Squares};
use crossflip_library::{AutoSpeed, GameId};
use crossflip_text::say;
use crossflip_ui::Mark;
use crossflip_ui::widgets::Status;
use crossflip_workers::{JudgeMove, Timer};

/// How long the game waits at a comment, and how long the comment stays after that.
const PAUSE_MS: u32 = 2_500;
const LINGER_MS: u32 = 3_500;

/// A move that is further back than this is old news.
const LATEST_PLIES: usize = 3;

/// A swing gets a comment only this long after the last comment.
const PLIES_BETWEEN_SWINGS: usize = 5;

/// Nothing is decided before there are this many discs, whatever the forecast says.
const FEWEST_DISCS: u8 = 11;

#[derive(Default)]
pub struct Commentator {
    latest: Option<Comment>,
    /// That of the last reason, which is not given twice running.
    theme: Option<Theme>,
}

struct Comment {
    game: GameId,
    ply: usize,
    before: Position,
    played: Move,
    phase: Phase,
}

enum Phase {
    Judging(Swing),
    /// The game waits, so that the words can be read beside their position.
    Pausing(Remark),
    Lingering(Remark),
    Over,
}

struct Remark {
    headline: String,
    reason: String,
    proof: Option<Proof>,
}

fn corner_remark(before: &Position, played: Move, cx: &Context) -> Option<Remark> {
    let corner = played.square().filter(|&it| before.kind().stable_corners().contains(it))?;
    let (text, side) = (cx.text(), called_or_level(before.turn(), cx));
    Some(Remark {
        headline: say!(text.takes_a_corner, side = side, square = corner),
        reason: if before.rules().fewest_discs_win {
            text.corner_is_burden
        } else {
            text.corner_is_safe
        }
        .to_owned(),
        proof: Some(Proof { squares: Squares(corner.bit()), plies: 1, marked: Marked::Corner }),
    })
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
        let is_on = wants_leads(cx) && !table.is_over();
        self.latest.take_if(|it| !is_on || !is_on_board(it));
        if !is_on || self.job().is_some() {
            return;
        }
        let since = |gap| self.latest.as_ref().map_or(0, |it| it.ply + gap);
        let mut plies = table.cursor.saturating_sub(LATEST_PLIES).max(since(1))..table.cursor;
        let found = plies.find_map(|ply| {
            let (before, played) = (table.line.position(ply), table.line.moves()[ply]);
            let discs = before.discs().map(|[black, white]| black + white);
            let is_due = ply >= since(PLIES_BETWEEN_SWINGS)
                && discs.is_none_or(|discs| discs >= FEWEST_DISCS);
            let swing =
                || Swing::between(leads.of(&before)?, leads.of(&table.line.position(ply + 1))?);
            let phase = match corner_remark(&before, played, cx) {
                Some(remark) => Phase::Lingering(remark),
                None => Phase::Judging(swing().filter(|_| is_due)?),
            };
            Some(Comment { game: table.game, ply, before, played, phase })
        });
        self.latest = found.or(self.latest.take());
    }

    pub fn job(&self) -> Option<JudgeMove> {
        let comment = self.latest.as_ref().filter(|it| matches!(it.phase, Phase::Judging(_)))?;
        Some(JudgeMove { position: comment.before, played: comment.played })
    }

    /// The deeper search may find that the move was not so bad after all.
    pub fn receive(&mut self, judgement: Option<Judgement>, cx: &mut Context) {
        let remark =
            judgement.filter(|it| it.verdict.is_some()).and_then(|it| self.remark(&it, cx));
        let Some(comment) = &mut self.latest else { return };
        let may_pause =
            cx.table().cursor == comment.ply + 1 && cx.settings().speed != AutoSpeed::Fast;
        comment.phase =
            remark.map_or(Phase::Over, if may_pause { Phase::Pausing } else { Phase::Lingering });
        self.status().into_iter().for_each(|status| cx.announce_status(status));
    }

    fn remark(&mut self, judgement: &Judgement, cx: &Context) -> Option<Remark> {
        let &Comment { before, played, phase: Phase::Judging(swing), .. } = self.latest.as_ref()?
        else {
            return None;
        };
        let (text, words) = (cx.text(), cx.words(before.kind()));
        let [side, other] =
            [before.turn(), before.turn().other()].map(|it| called_or_level(it, cx));
        let reasons = explain_all(&before, &judgement.best, &judgement.played);
        let why =
            reasons.iter().find(|why| Some(why.point.theme()) != self.theme).or(reasons.first());
        self.theme = why.map(|why| why.point.theme());
        let headline = match swing {
            Swing::TurningPoint => text.turning_move,
            Swing::Blunder => text.costly_move,
        };
        Some(Remark {
            headline: say!(headline, side = side, square = words.move_name(played)),
            reason: match why {
                Some(why) => words.fault_by(why.point, [&side, &other]),
                None => {
                    say!(text.better_was, square = words.move_name(*judgement.best.moves.first()?))
                }
            },
            proof: why.map(|why| why.at_once()),
        })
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
            Phase::Judging(_) | Phase::Over => None,
        }
    }

    pub fn advance(&mut self) {
        if let Some(comment) = &mut self.latest {
            comment.phase = match std::mem::replace(&mut comment.phase, Phase::Over) {
                Phase::Pausing(remark) => Phase::Lingering(remark),
                _ => Phase::Over,
            };
        }
    }

    fn shown(&self) -> Option<(usize, &Remark)> {
        match &self.latest {
            Some(Comment { ply, phase: Phase::Pausing(it) | Phase::Lingering(it), .. }) => {
                Some((*ply, it))
            }
            _ => None,
        }
    }

    pub fn status(&self) -> Option<Status> {
        let (_, remark) = self.shown()?;
        Some(Status { headline: remark.headline.clone(), detail: remark.reason.clone() })
    }

    /// The squares that the reason is about, while its position is on the board.
    pub fn marks(&self, cx: &Context) -> Vec<Mark> {
        let current = self.shown().filter(|(ply, _)| cx.table().cursor == ply + 1);
        let proof = current.and_then(|(_, remark)| remark.proof);
        proof.into_iter().flat_map(|it| Mark::of_proof(it, cx.words(cx.table().kind()))).collect()
    }
}
