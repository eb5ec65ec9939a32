//! The openings as a screen.

use super::state::Openings;
use super::{tree, view};
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Screen, Shown, places};
use crate::services::{Job, Reply, Work};
use crate::ui::CloseSheet;
use crossflip_core::GameKind;
use crossflip_library::{Answer, GameSearch, Request};

pub const PARTS: &[&str] = &["name"];

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let branches = tree::branches();
    let place =
        |name: &str| branches.iter().position(|it| it.opening.english.eq_ignore_ascii_case(name));
    let chosen = address.read("name", place)?.unwrap_or(0);
    Openings::reveal(cx);
    let (book, games_query, marking) = Default::default();
    Ok(Box::new(Openings {
        branches,
        chosen,
        book,
        games_query,
        played: None,
        marking,
        lineup: None,
    }))
}

impl Screen for Openings {
    fn address(&self, _: &Context) -> Address {
        places::openings().with("name", self.branches[self.chosen].opening.english)
    }

    fn parent(&self) -> Address {
        places::learn(GameKind::Othello)
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, _: &Context) -> Option<Shown> {
        Some(Shown::end_of(self.line()))
    }

    fn has_sheet(&self) -> bool {
        self.marking.is_open || self.lineup.is_some()
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.marking.press(action, &self.branches[self.chosen].line, cx);
        if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(square) = action.read() {
            self.follow_reply(square, cx);
        } else if let Some(stride) = action.read() {
            self.step(stride, cx);
        } else if let Some(CloseSheet) = action.read() {
            self.lineup = None;
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        self.book.follow(self.branches.iter().map(|branch| branch.line.end()).collect(), cx);
        let search = GameSearch { position: Some(self.line().end()), ..GameSearch::default() };
        self.games_query
            .follow(Job::Library(Request::Search(search.into())), cx.session.revision());
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.book.work(work);
        self.games_query.work(work);
    }

    fn receive(&mut self, job: Job, reply: Reply, _: &mut Context) {
        match (job, reply) {
            (Job::Book(positions), reply) => return self.book.receive(positions, reply),
            (Job::Library(Request::Search(search)), Reply::Library(Answer::Found(found))) => {
                self.played = search.position.zip(Some(*found));
            }
            _ => self.played = None,
        }
        self.games_query.note_answer();
    }
}
