//! What auto mode can show besides the moves: who is ahead, and what the side to move thinks.

use super::actions::PlayAction;
use crate::screen::{Context, Sheet};
use crossflip_coach::Score;
use crossflip_core::{Game as _, Move, Position, Side};
use crossflip_engine::{MoveValues, Opponent, ValueScale};
use crossflip_library::Table;
use crossflip_text::say;
use crossflip_ui::widgets::{Status, button, icon_button, switch};
use crossflip_ui::words::signed;
use crossflip_ui::{Mark, Node, el, icons, lead_graph};
use crossflip_workers::RateMoves;

/// How many positions' leads are remembered.
const REMEMBERED: usize = 200;

#[derive(Default)]
pub struct Commentary {
    pub is_choosing: bool,
    /// For the side to move.
    leads: Vec<(Position, Score)>,
    move_values: Option<(RateMoves, Option<MoveValues>)>,
}

/// Without workers, the easier levels play on, and nothing more is shown.
fn can_show(cx: &Context) -> bool {
    cx.table().is_auto() && !cx.are_workers_broken()
}

fn wants_lead(cx: &Context) -> bool {
    can_show(cx) && cx.settings().shows_lead
}

fn move_values_job(cx: &Context) -> Option<RateMoves> {
    let (table, position) = (cx.table(), cx.table().position());
    let is_wanted = can_show(cx) && cx.settings().shows_thoughts;
    let level: Opponent =
        table.mover().level().filter(|_| is_wanted && !position.legal_squares().is_empty())?;
    Some(RateMoves(position, level))
}

impl Commentary {
    fn lead(&self, position: &Position) -> Option<Score> {
        let at_end =
            position.outcome().map(|outcome| Score::Exact(outcome.margin_for(position.turn())));
        at_end.or_else(|| Some(self.leads.iter().find(|(known, _)| known == position)?.1))
    }

    pub fn missing_move_values(&self, cx: &Context) -> Option<RateMoves> {
        move_values_job(cx)
            .filter(|job| self.move_values.as_ref().is_none_or(|(known, _)| known != job))
    }

    /// A move waits until what is shown of its position has come.
    pub fn holds_game(&self, cx: &Context) -> bool {
        let lacks_lead = wants_lead(cx) && self.lead(&cx.table().position()).is_none();
        self.is_choosing || lacks_lead || self.missing_move_values(cx).is_some()
    }

    /// The position on the board comes first.
    pub fn missing_lead(&self, cx: &Context) -> Option<Position> {
        let table = cx.table();
        let mut positions = [table.position()].into_iter().chain(table.line.positions());
        positions.find(|position| wants_lead(cx) && self.lead(position).is_none())
    }

    pub fn is_on(cx: &Context) -> bool {
        wants_lead(cx) || move_values_job(cx).is_some()
    }

    pub fn receive_lead(&mut self, position: Position, score: Score) {
        self.leads.insert(0, (position, score));
        self.leads.truncate(REMEMBERED);
    }

    pub fn receive_move_values(&mut self, job: RateMoves, move_values: Option<MoveValues>) {
        self.move_values = Some((job, move_values));
    }

    fn current_move_values(&self, cx: &Context) -> Option<&MoveValues> {
        self.move_values
            .as_ref()
            .filter(|(job, _)| Some(job) == move_values_job(cx).as_ref())?
            .1
            .as_ref()
    }

    /// Its favourites are in gold.
    pub fn marks(&self, cx: &Context) -> Vec<Mark> {
        let Some(MoveValues { scale, values, .. }) = self.current_move_values(cx) else {
            return Vec::new();
        };
        let (words, best) = (cx.words(cx.table().kind()), values.iter().map(|it| it.1).max());
        let mark = |&(mv, value): &(Move, i32)| {
            let (square, is_best) = (mv.square()?, Some(value) == best);
            let figure = match scale {
                ValueScale::Turned => value.to_string(),
                ValueScale::Points => words.value(value),
                // A square has no room for three digits.
                ValueScale::Discs if value.abs() >= 995 => {
                    signed((value + 50 * value.signum()) / 100)
                }
                ValueScale::Discs => words.short_score(Score::Estimate(value)),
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
        let (text, table) = (cx.text(), cx.table());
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
            match (score.discs().abs().round() as u8, table.kind().rules().counts_discs) {
                (0, _) => text.game_is_level.to_owned(),
                (_, false) => say!(text.can_force_win, side = side),
                (count, true) => say!(text.is_ahead, side = side, count = count),
            }
        });
        let scale = self.current_move_values(cx).map(|move_values| match move_values.scale {
            ValueScale::Turned => text.thinks_turned,
            ValueScale::Points => text.thinks_points,
            ValueScale::Discs => text.thinks_discs,
            _ => text.thinks_rule,
        });
        if let Some(lead) = lead {
            status.headline = lead;
        }
        if move_values_job(cx).is_some() {
            status.detail = scale
                .map(|phrase| say!(phrase, side = words.side(position.turn())))
                .unwrap_or_default();
        }
    }

    pub fn graph(&self, cx: &Context) -> Option<Node<PlayAction>> {
        let Table { line, cursor, .. } = cx.table();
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

    pub fn sheet(&self, cx: &Context) -> Option<Sheet<PlayAction>> {
        let (text, settings) = (cx.text(), cx.settings());
        let content = || {
            vec![
                switch(text.show_lead, settings.shows_lead, PlayAction::ShowLead),
                switch(text.show_thoughts, settings.shows_thoughts, PlayAction::ShowThoughts),
                icon_button(icons::LIST, text.play_series, PlayAction::Series),
                button(text.done, PlayAction::CloseSheet).class("primary"),
            ]
        };
        self.is_choosing.then(|| Sheet {
            title: text.watching,
            content: content(),
            close: PlayAction::CloseSheet,
        })
    }
}
