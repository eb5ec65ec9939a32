//! The forecast in auto mode: who will win from each position, and by how much.

use super::actions::PlayAction;
use super::players::called_or_level;
use super::thoughts::can_show;
use crate::screen::Context;
use crossflip_coach::Score;
use crossflip_core::{Game as _, Position, Side};
use crossflip_library::Table;
use crossflip_text::say;
use crossflip_ui::{Node, lead_graph};

/// How many positions' leads are remembered.
const REMEMBERED: usize = 200;

/// Each is for the side to move. The game does not wait for them.
#[derive(Default)]
pub struct Leads(Vec<(Position, Score)>);

pub fn wants_leads(cx: &Context) -> bool {
    can_show(cx) && cx.settings().shows_lead
}

impl Leads {
    pub fn of(&self, position: &Position) -> Option<Score> {
        let at_end =
            position.outcome().map(|outcome| Score::Exact(outcome.margin_for(position.turn())));
        at_end.or_else(|| Some(self.0.iter().find(|(known, _)| known == position)?.1))
    }

    /// The earliest comes first, so that a new move does not cancel the search that is under way.
    pub fn missing(&self, cx: &Context) -> Option<Position> {
        let mut positions = wants_leads(cx).then(|| cx.table().line.positions())?;
        positions.find(|position| self.of(position).is_none())
    }

    pub fn receive(&mut self, position: Position, score: Score) {
        self.0.insert(0, (position, score));
        self.0.truncate(REMEMBERED);
    }

    /// Until this position's lead has come, the last one's stands.
    pub fn forecast(&self, cx: &Context) -> Option<String> {
        let (text, table) = (cx.text(), cx.table());
        let shown = wants_leads(cx).then(|| table.line.positions().take(table.cursor + 1))?;
        let (mover, lead) =
            shown.filter_map(|it| Some((it.turn(), self.of(&it)?.discs()))).last()?;
        let side = called_or_level(if lead > 0.0 { mover } else { mover.other() }, cx);
        Some(match (lead.abs().round() as u8, table.kind().rules().counts_discs) {
            (_, false) if lead.abs() >= 1.0 => say!(text.can_force_win, side = side),
            (0, _) | (_, false) => text.game_is_level.to_owned(),
            (count, true) => say!(text.is_ahead, side = side, count = count),
        })
    }

    pub fn graph(&self, cx: &Context) -> Option<Node<PlayAction>> {
        let Table { line, cursor, .. } = wants_leads(cx).then(|| cx.table())?;
        let lead = |position: Position| {
            Some(
                self.of(&position)?.discs()
                    * if position.turn() == Side::First { 1.0 } else { -1.0 },
            )
        };
        let mut leads = Vec::from_iter(line.positions().take(cursor + 1).map(lead));
        leads.resize(leads.len().max(usize::from(line.start().empties().size()) + 1), None);
        Some(lead_graph(line.start().kind(), &leads).decorative())
    }
}
