//! The first screen: the status, the levels and the actions.

use super::Layout;
use super::board::{BoardExtras, Mark};
use super::icons;
use super::node::{Node, el};
use super::widgets::{button, choice, icon_button, segments, status_box, tile, tool};
use crate::action::Command;
use crate::app::{App, Sheet};
use crate::play::PlayAction;
use crate::screen::{Destination, Stride};
use crate::settings::{Setting, Speed};
use crate::table::{Control, Seat};
use crossflip_core::{Game, GameKind, Move, Squares};
use crossflip_engine::Level;

impl App {
    pub(super) fn play_screen(&self) -> Layout {
        let table = self.table();
        let hint = self.turn.hint().and_then(Move::square).map(|square| Mark {
            square,
            node: el("span.hinted").child(icons::HINT),
            meaning: self.text().hint.to_owned(),
        });
        let mut marks =
            self.analysis().map(|analysis| self.score_marks(analysis)).unwrap_or_default();
        marks.retain(|mark| hint.as_ref().is_none_or(|hint| hint.square != mark.square));
        marks.extend(hint);
        let board = BoardExtras {
            last: table.last_move().and_then(Move::square),
            playable: if table.is_humans_turn() {
                table.position().legal_squares()
            } else {
                Squares(0)
            },
            marks,
        };
        let controls = if table.is_auto() { self.auto_controls() } else { self.levels() };
        Layout {
            players: self.table_players(),
            main: self.board_view(&board),
            panel: vec![self.status_view(), controls, self.actions(), self.study_view()],
        }
    }

    /// Whether the game is waiting for a pass, as opposed to someone looking back at one.
    fn is_pass_due(&self) -> bool {
        self.can_pass() && self.table().is_at_end()
    }

    fn status_view(&self) -> Node {
        let (text, status) = (self.text(), self.status());
        let outcome = self.table().position().outcome();
        let picture = outcome.map(|outcome| match (outcome.winner, self.table().lone_human()) {
            (None, _) => icons::draw_picture(),
            (Some(winner), Some(human)) if winner != human => {
                el("span.badge.loss").child(icons::AUTO)
            }
            (Some(_), _) => icons::win_badge(),
        });
        let next_step = if outcome.is_some() {
            Some(button(text.play_again, PlayAction::Reset).key(1))
        } else if self.is_looking_back() {
            Some(button(text.resume, Stride::Last).key(4))
        } else if self.is_pass_due() {
            Some(icon_button(icons::PASS, text.pass, PlayAction::Pass).key(2))
        } else {
            self.is_stuck().then(|| button(text.try_again, Command::RetryWorkers).key(3))
        };
        let review = outcome
            .filter(|_| self.can_review())
            .map(|_| tile(icons::CHART, text.review, Destination::Review));
        status_box(status, picture)
            .class_if(self.is_pass_due(), "urgent")
            .child(review)
            .child(next_step.map(|step| step.class("primary")))
    }

    /// Easy, Medium and Hard, and a way to everyone else that names them once they are chosen.
    fn levels(&self) -> Node {
        let (text, table) = (self.text(), self.table());
        let usual = [Level::Easy, Level::Medium, Level::Hard].map(Seat::Computer);
        let is_other = !usual.contains(&table.opponent);
        let more = el("button")
            .attr("aria-haspopup", "dialog")
            .class_if(is_other, "chosen")
            .child(if is_other { self.words().opponent(table.opponent) } else { text.more })
            .child(icons::DOWN)
            .on(Sheet::Players);
        segments(text.opponent)
            .class("levels")
            .children(usual.map(|seat| self.opponent_segment(seat)))
            .child(more)
    }

    fn auto_controls(&self) -> Node {
        let text = self.text();
        let is_running = self.table().control == Control::Auto;
        let is_over = self.table().position().outcome().is_some();
        let (icon, label) =
            if is_running { (icons::PAUSE, text.pause) } else { (icons::PLAY, text.start) };
        let speeds =
            [(Speed::Slow, text.slow), (Speed::Normal, text.normal), (Speed::Fast, text.fast)];
        el("div.row.auto")
            .key(1)
            .child(tool(icon, label, PlayAction::TogglePause))
            .child(tool(icons::LAST, text.one_move, PlayAction::Step).enabled(!is_over))
            .child(choice(text.speed, &speeds, self.settings.speed, Setting::Speed))
    }

    fn actions(&self) -> Node {
        let (text, table) = (self.text(), self.table());
        let action = |name, icon, label, action: PlayAction| {
            tile(icon, label, action).attr("data-action", name)
        };
        let pass =
            action("pass", icons::PASS, text.pass, PlayAction::Pass).enabled(self.can_pass());
        el("div.actions")
            .child(
                (self.game() == GameKind::Othello)
                    .then(|| pass.class_if(self.is_pass_due(), "urgent")),
            )
            .child(
                action("undo", icons::UNDO, text.undo, PlayAction::Undo).enabled(self.can_undo()),
            )
            .child(
                action("redo", icons::REDO, text.redo, PlayAction::Redo)
                    .enabled(!table.is_at_end()),
            )
            .child(
                action("hint", icons::HINT, text.hint, PlayAction::Hint).enabled(self.can_hint()),
            )
            .child(
                action("auto", icons::AUTO, text.auto, PlayAction::ToggleAuto)
                    .attr("aria-pressed", table.is_auto()),
            )
            .child(action("reset", icons::RESET, text.reset, PlayAction::Reset))
    }
}
