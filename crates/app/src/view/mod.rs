//! Describing the page for the current state.

mod board;
mod editor;
mod help;
mod icons;
mod lesson;
mod miniature;
mod node;
mod play;
mod players;
mod practice;
mod records;
mod review;
mod sheets;
mod study;
mod tree;
mod widgets;

use crate::action::Command;
use crate::app::{App, Sheet};
use crate::screen::Screen;
use crate::settings::Theme;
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
    /// The board, or what stands in its place.
    main: Node,
    panel: Vec<Node>,
}

impl App {
    pub fn view(&self) -> View {
        let (key, layout) = match &self.screen {
            Screen::Play => (0, self.play_screen()),
            Screen::Editor(editor) => (1, self.editor_screen(editor)),
            Screen::Review => (2, self.review_screen()),
            Screen::Practice(practice) => (3, self.practice_screen(practice)),
            Screen::Lesson(lesson) => (4, self.lesson_screen(lesson)),
        };
        let is_busy = self.practice().map_or(self.is_thinking(), |practice| {
            practice.job().is_some() && !self.workers_broken || self.practice_timer().is_some()
        });
        let state = match self.shown_position().outcome() {
            _ if is_busy => "thinking",
            Some(_) => "over",
            None => "human",
        };
        let stage = el("main.stage")
            .attr("data-state", state)
            .child(layout.players)
            .child(layout.main)
            .child(el("div.panel").key(key).children(layout.panel));
        // A modal dialog silences all that is outside it, so messages move inside while it is open.
        let messages = el("div.messages")
            .child(self.sheet.is_none().then(|| self.notice_view()))
            .child(self.announcements());
        let root = el("div.app")
            .class_if(!self.is_playing() || self.study.is_open, "deep")
            .child(self.header())
            .child(stage.child(messages))
            .child(self.dialog());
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

    /// The top of a screen's panel, with the way back.
    fn screen_title(&self, title: &'static str) -> Node {
        let back = tool(icons::BACK, self.text().back, self.way_back());
        el("div.title").child(back).child(el("h2").attr("tabindex", -1).child(title))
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
