//! What auto mode can show besides the moves: who is ahead, and what the side to move thinks.

use super::actions::PlayAction;
use crate::screens::base::{Context, Sheet};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{Status, button, icon_button, switch};
use crate::ui::{CloseSheet, Mark, Node, el, icons, lead_graph};
use crate::words::signed;
use crossflip_coach::Score;
use crossflip_core::{Game as _, GameKind, Move, Position, Side};
use crossflip_engine::{Opinion, Opponent, Scale};
use crossflip_library::Table;
use crossflip_text::say;

/// How many positions' leads are remembered.
const REMEMBERED: usize = 200;

#[derive(Default)]
pub struct Watch {
    pub is_choosing: bool,
    /// For the side to move.
    leads: Vec<(Position, Score)>,
    opinion: Option<(Job, Option<Opinion>)>,
}

fn wants_lead(cx: &Context) -> bool {
    cx.session.table().is_auto() && cx.session.settings().shows_lead && !cx.are_workers_broken
}

fn opinion_job(cx: &Context) -> Option<Job> {
    let (table, position) = (cx.session.table(), cx.session.table().position());
    let is_wanted =
        table.is_auto() && cx.session.settings().shows_thoughts && !cx.are_workers_broken;
    let level: Opponent =
        table.mover().level().filter(|_| is_wanted && !position.legal_squares().is_empty())?;
    Some(Job::Opinion(position, level))
}

impl Watch {
    fn lead(&self, position: &Position) -> Option<Score> {
        let at_end =
            position.outcome().map(|outcome| Score::Exact(outcome.margin_for(position.turn())));
        at_end.or_else(|| Some(self.leads.iter().find(|(known, _)| known == position)?.1))
    }

    fn missing_opinion(&self, cx: &Context) -> Option<Job> {
        opinion_job(cx).filter(|job| self.opinion.as_ref().is_none_or(|(known, _)| known != job))
    }

    /// A move waits until what is shown of its position has come.
    pub fn holds_game(&self, cx: &Context) -> bool {
        let lacks_lead = wants_lead(cx) && self.lead(&cx.session.table().position()).is_none();
        self.is_choosing || lacks_lead || self.missing_opinion(cx).is_some()
    }

    pub fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(self.missing_opinion(cx));
        let table = cx.session.table();
        let mut positions =
            [table.position()].into_iter().chain(table.line.positions()).filter(|_| wants_lead(cx));
        work.jobs(positions.find(|position| self.lead(position).is_none()).map(Job::Lead));
        if wants_lead(cx) || opinion_job(cx).is_some() {
            work.keep_searchers();
        }
    }

    pub fn receive(&mut self, job: Job, reply: Reply) {
        match (job, reply) {
            (Job::Lead(position), Reply::Lead(score)) => {
                self.leads.insert(0, (position, score));
                self.leads.truncate(REMEMBERED);
            }
            (job, Reply::Opinion(opinion)) => self.opinion = Some((job, opinion)),
            _ => {}
        }
    }

    fn current_opinion(&self, cx: &Context) -> Option<&Opinion> {
        self.opinion.as_ref().filter(|(job, _)| Some(job) == opinion_job(cx).as_ref())?.1.as_ref()
    }

    /// Its favourites are in gold.
    pub fn marks(&self, cx: &Context) -> Vec<Mark> {
        let Some(Opinion { scale, values, .. }) = self.current_opinion(cx) else {
            return Vec::new();
        };
        let (words, best) =
            (cx.words(cx.session.table().kind()), values.iter().map(|it| it.1).max());
        let mark = |&(mv, value): &(Move, i32)| {
            let (square, is_best) = (mv.square()?, Some(value) == best);
            let figure = match scale {
                Scale::Turned => value.to_string(),
                Scale::Points => words.value(value),
                // A square has no room for three digits.
                Scale::Discs if value.abs() >= 995 => signed((value + 50 * value.signum()) / 100),
                Scale::Discs => words.short_score(Score::Estimate(value)),
                _ => {
                    return is_best
                        .then(|| Mark::advice(square, icons::CHECK, words.text.best_move));
                }
            };
            let node =
                el("span.score").child(el("span").class_if(is_best, "best").child(figure.clone()));
            Some(Mark { square, node, meaning: figure })
        };
        values.iter().filter_map(mark).collect()
    }

    /// Says who is ahead, and what the marks are.
    pub fn comment(&self, status: &mut Status, cx: &Context) {
        let (text, table) = (cx.text(), cx.session.table());
        let (words, position) = (cx.words(table.kind()), table.position());
        // Until this position's lead has come, the last one's stands.
        let known = table
            .line
            .positions()
            .take(table.cursor + 1)
            .filter_map(|it| Some((it, self.lead(&it)?)))
            .last();
        let lead = known.filter(|_| wants_lead(cx)).map(|(position, score)| {
            let side = words.side(if score.discs() > 0.0 {
                position.turn()
            } else {
                position.turn().other()
            });
            match (score.discs().abs().round() as u8, table.kind()) {
                (0, _) => text.game_is_level.to_owned(),
                (_, GameKind::TicTacToe) => say!(text.can_force_win, side = side),
                (count, GameKind::Othello) => say!(text.is_ahead, side = side, count = count),
            }
        });
        let scale = self.current_opinion(cx).map(|opinion| match opinion.scale {
            Scale::Turned => text.thinks_turned,
            Scale::Points => text.thinks_points,
            Scale::Discs => text.thinks_discs,
            _ => text.thinks_rule,
        });
        if let Some(lead) = lead {
            status.headline = lead;
        }
        if opinion_job(cx).is_some() {
            status.detail = scale
                .map(|phrase| say!(phrase, side = words.side(position.turn())))
                .unwrap_or_default();
        }
    }

    pub fn graph(&self, cx: &Context) -> Option<Node> {
        let Table { line, cursor, .. } = cx.session.table();
        let lead = |position: Position| {
            Some(
                self.lead(&position)?.discs()
                    * if position.turn() == Side::First { 1.0 } else { -1.0 },
            )
        };
        let mut leads = Vec::from_iter(line.positions().take(cursor + 1).map(lead));
        leads.resize(leads.len().max(usize::from(line.start().empties().size()) + 1), None);
        wants_lead(cx).then(|| lead_graph(line.start().kind(), &leads).class("small").decorative())
    }

    pub fn sheet(&self, cx: &Context) -> Option<Sheet> {
        let (text, settings) = (cx.text(), cx.session.settings());
        let content = || {
            vec![
                switch(text.show_lead, settings.shows_lead, PlayAction::ShowLead),
                switch(text.show_thoughts, settings.shows_thoughts, PlayAction::ShowThoughts),
                icon_button(icons::LIST, text.play_series, PlayAction::Series),
                button(text.done, CloseSheet).class("primary"),
            ]
        };
        self.is_choosing.then(|| Sheet { title: text.watching, content: content() })
    }
}
