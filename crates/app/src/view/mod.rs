//! Describing the page for the current state.

mod board;
mod icons;
mod node;
mod play;
mod players;
mod sheets;
mod widgets;

use crate::action::Command;
use crate::app::{App, Sheet};
use crate::settings::Theme;
use board::BoardExtras;
use crossflip_core::{Game, GameKind};
pub use node::Node;
use node::el;
use widgets::{button, choice, tool};

/// The whole page.
pub struct View {
    /// The attributes of the `html` element.
    pub document: [(&'static str, &'static str); 2],
    pub root: Node,
}

/// The parts that differ from screen to screen.
struct Layout {
    players: Node,
    board: BoardExtras,
    panel: Vec<Node>,
}

impl App {
    pub fn view(&self) -> View {
        let layout = self.play_screen();
        let state = match self.shown_position().outcome() {
            Some(_) => "over",
            None if self.is_thinking() => "thinking",
            None => "human",
        };
        let stage = el("main.stage")
            .attr("data-state", state)
            .child(layout.players)
            .child(self.board_view(&layout.board))
            .child(el("div.panel").children(layout.panel));
        // A modal dialog silences all that is outside it, so messages move inside while it is open.
        let messages = el("div.messages")
            .child(self.sheet.is_none().then(|| self.notice_view()))
            .child(self.announcements());
        let root =
            el("div.app").child(self.header()).child(stage.child(messages)).child(self.dialog());
        let theme = match self.settings.theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        View { document: [("lang", self.language().tag), ("data-theme", theme)], root }
    }

    fn header(&self) -> Node {
        let text = self.text();
        let games = GameKind::BOTH.map(|game| (game, self.words().for_game(game).game_name()));
        el("header.header")
            .child(el("h1.brand").child(icons::logo()).child(el("span").child("Crossflip")))
            .child(choice(text.game, &games, self.game(), Command::SwitchGame).class("games"))
            .child(tool(icons::MENU, text.menu, Sheet::Menu).attr("aria-haspopup", "dialog"))
    }

    fn notice_view(&self) -> Node {
        let Some(notice) = &self.notice else { return Node::default() };
        el("div.notice")
            .class_if(notice.is_warning, "warning")
            .child(el("p").child(notice.text.clone()))
            .child(notice.offer.map(|(label, command)| button(label, command)))
            .child(tool(icons::CLOSE, self.text().dismiss, Command::DismissNotice))
    }

    fn announcements(&self) -> Node {
        let sentences =
            self.announcer.latest.iter().map(|sentence| el("p").child(sentence.clone()));
        let utterance = el("div").key(self.announcer.serial).children(sentences);
        el("div.unseen").attr("role", "status").attr("aria-live", "polite").child(utterance)
    }
}
