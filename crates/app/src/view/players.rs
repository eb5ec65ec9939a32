//! The bar with both players, and the sheet that chooses them.

use super::board::piece;
use super::node::{Node, el};
use super::widgets::{button, choice, field, note, option, segment, segments, switch};
use crate::action::Command;
use crate::app::App;
use crate::play::PlayAction;
use crate::settings::{Setting, Starter, THINK_MS};
use crate::table::Seat;
use crossflip_core::{Game, GameKind, Side};
use crossflip_engine::Level;
use crossflip_text::say;

impl App {
    /// `name` gives what stands for each side's player.
    pub(super) fn player_bar(&self, name: impl Fn(Side) -> Node) -> Node {
        let position = self.shown_position();
        let players = Side::BOTH.map(|side| {
            let has_turn = position.turn() == side && position.outcome().is_none();
            let count = position.othello().map(|position| position.pieces(side).size().to_string());
            let token = el("span.token")
                .child(piece(position.kind(), side))
                .child(count.map(|count| el("span.count").child(count)));
            el("div.player")
                .attr("role", "group")
                .label(self.words().side(side))
                .attr_if(has_turn, "aria-current", true)
                .child(token)
                .child(name(side))
        });
        el("div.players").children(players)
    }

    /// The bar for a position that no one is playing.
    pub(super) fn side_names(&self) -> Node {
        self.player_bar(|side| el("span.who").child(el("span.name").child(self.words().side(side))))
    }

    /// The players of the game on the table.
    pub(super) fn table_players(&self) -> Node {
        self.player_bar(|side| {
            let (text, table, words) = (self.text(), self.table(), self.words());
            let (name, role): (Node, _) = match table.seat(side) {
                Seat::Computer(level) if table.is_auto() && self.is_playing() => {
                    (self.level_menu(side, level), None)
                }
                Seat::Computer(level) => (text.computer.into(), Some(words.level(level))),
                Seat::Human if table.lone_human().is_some() => {
                    (text.you.into(), Some(words.side(side)))
                }
                Seat::Human => match table
                    .record_labels()
                    .and_then(|labels| labels.players[side.index()].clone())
                {
                    Some(name) => (name.into(), Some(words.side(side))),
                    None => (words.side(side).into(), None),
                },
            };
            let is_thinking = self.is_thinking() && table.position().turn() == side;
            let dots = el("span.dots").attr("role", "img").label(text.thinking).children([
                el("i"),
                el("i"),
                el("i"),
            ]);
            el("span.who")
                .child(el("span.name").child(name))
                .child(el("span.role").child(role).child(is_thinking.then_some(dots)))
        })
    }

    fn level_menu(&self, side: Side, chosen: Level) -> Node {
        let options = Level::of(self.game()).iter().map(|&level| {
            option(self.words().level(level), level == chosen, PlayAction::AutoLevel(side, level))
        });
        let label = say!(self.text().level_for, side = self.words().side(side));
        el("select").key(self.game() as u32).label(label).children(options)
    }

    pub(super) fn opponent_segment(&self, seat: Seat) -> Node {
        let is_chosen = !self.table().is_auto() && self.table().opponent == seat;
        segment(self.words().opponent(seat), is_chosen, PlayAction::Opponent(seat))
    }

    pub(super) fn players_sheet(&self) -> Vec<Node> {
        let (text, table, words) = (self.text(), self.table(), self.words());
        let seats =
            Level::of(self.game()).iter().map(|&level| Seat::Computer(level)).chain([Seat::Human]);
        let opponents = segments(text.opponent)
            .class("thirds")
            .children(seats.map(|seat| self.opponent_segment(seat)));
        let about = match table.opponent {
            Seat::Human => text.about_friend,
            Seat::Computer(Level::Hard) if self.game() == GameKind::TicTacToe => text.about_perfect,
            Seat::Computer(level) => [
                text.about_easy,
                text.about_medium,
                text.about_hard,
                text.about_expert,
                text.about_max,
            ][level as usize],
        };
        let has_max =
            Side::BOTH.into_iter().any(|side| table.seat(side) == Seat::Computer(Level::Max));
        let times = THINK_MS.map(|millis| {
            let seconds = if millis < 1000 {
                format!("0.{}", millis / 10)
            } else {
                (millis / 1000).to_string()
            };
            let label = say!(text.seconds, count = words.decimal(seconds));
            segment(label, millis == self.settings.think_ms, Setting::ThinkMs(millis))
        });
        let is_alone = table.opponent != Seat::Human;
        let sides = Side::BOTH.map(|side| (side, words.side(side)));
        let (first, second) =
            if is_alone { (text.you, text.computer) } else { (sides[0].1, sides[1].1) };
        let starters =
            [(Starter::You, first), (Starter::Opponent, second), (Starter::Random, text.at_random)];
        vec![
            field(opponents).child(note(about)),
            has_max.then(|| field(segments(text.thinking_time).children(times))).into(),
            is_alone
                .then(|| field(choice(text.your_side, &sides, table.side, PlayAction::PlayAs)))
                .into(),
            (self.game() == GameKind::TicTacToe)
                .then(|| {
                    field(choice(
                        text.who_starts,
                        &starters,
                        self.settings.starter,
                        Setting::Starter,
                    ))
                })
                .into(),
            (self.game() == GameKind::Othello)
                .then(|| {
                    switch(
                        text.balanced_start,
                        self.settings.balanced_start,
                        Setting::BalancedStart,
                    )
                })
                .into(),
            button(text.done, Command::CloseSheet).class("primary"),
        ]
    }
}
