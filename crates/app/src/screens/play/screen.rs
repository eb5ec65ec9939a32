//! Play as a screen.

use super::actions::PlayAction;
use super::link;
use super::state::Play;
use super::turn::PauseOver;
use super::{terms, view};
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{
    Context, Layout, Learner, LeaveOpening, Opened, ReturnToGame, Screen, Shown,
};
use crate::services::{Job, Reply, Work};
use crate::ui::{CloseSheet, Stride};

/// What is shown if the page's link cannot be opened.
pub fn first() -> Box<dyn Screen> {
    Box::new(Play::default())
}

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    link::follow(address, cx)?;
    let is_plain = *address == Address::default() && cx.notices.passing.is_none();
    if is_plain && cx.session.take_first_visit() {
        let text = cx.text();
        cx.notices.inform(text.new_to_othello).offer(text.first_lesson, PlayAction::FirstLesson);
    }
    let names_game = address.has_any(&["game"]) && cx.session.visited_link().is_none();
    Ok(Box::new(Play { names_game, ..Play::default() }))
}

impl Screen for Play {
    fn address(&self, cx: &Context) -> Address {
        match cx.session.visited_link() {
            Some(link) => link.clone(),
            None if self.names_game => Address::default().with_game(cx.session.table().kind()),
            None => Address::default(),
        }
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn shown(&self, cx: &Context) -> Option<Shown> {
        let table = cx.session.table();
        self.warning.shown().or_else(|| Some(Shown::at(&table.line, table.cursor)))
    }

    fn has_sheet(&self) -> bool {
        self.is_choosing_players || self.watch.is_choosing
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        // Whatever comes after the time is up is too late.
        if self.timekeeper.charge(cx) {
            return self.announce_end(cx);
        }
        let table = cx.session.table();
        if let Some(square) = action.read() {
            self.place(square, cx);
        } else if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(action) = action.read() {
            self.heed(action, cx);
        } else if let Some(shortcut) = action.read() {
            self.shortcut(shortcut, cx);
        } else if let Some(stride) = action.read::<Stride>() {
            self.go_to(stride.from(table.cursor, table.line.moves().len()), cx);
        } else if let Some(kind) = action.read().filter(|&kind| kind != table.kind()) {
            self.switch_game(kind, cx);
        } else if let Some(PauseOver { .. }) = action.read() {
            self.turn.end_pause();
        } else if let Some(ReturnToGame) = action.read() {
            self.take_back(cx);
        } else if let Some(LeaveOpening) = action.read() {
            self.leave_opening(cx);
        } else if let Some(CloseSheet) = action.read() {
            (self.is_choosing_players, self.watch.is_choosing) = (false, false);
        } else {
            self.warning.press(action, cx);
        }
    }

    fn typed(&mut self, name: &str, text: String, cx: &mut Context) {
        terms::typed(name, &text, cx);
    }

    fn follow(&mut self, cx: &mut Context) {
        if cx.are_workers_broken && cx.session.table().awaits_opening {
            cx.session.playing().receive_opening(None);
        }
        loop {
            self.warning.follow(cx);
            let is_held =
                self.is_choosing_players || self.warning.holds_game() || self.watch.holds_game(cx);
            let Some(mv) = self.turn.follow(is_held, cx) else { break };
            self.make_move(mv, cx);
        }
        if self.timekeeper.run(self.is_on_the_clock(cx), cx) {
            self.turn.follow(true, cx);
            self.announce_end(cx);
        }
        if self.is_choosing_players || Self::step_played(cx).is_some() {
            self.learner.follow(cx);
        } else {
            self.learner = Learner::default();
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        let table = cx.session.table();
        work.jobs(table.awaits_opening.then_some(Job::Opening(table.kind(), table.seed)));
        self.turn.work(cx, work);
        self.warning.work(cx, work);
        self.watch.work(cx, work);
        self.timekeeper.work(cx, work);
        self.learner.work(work);
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (Job::Library(_), reply) => self.receive_learning(reply, cx),
            (_, Reply::Judgement(judgement)) => self.warning.receive(judgement, cx),
            (_, Reply::Move(mv)) => self.turn.receive_move(mv, cx),
            (_, Reply::Started) => self.turn.has_search_started = true,
            (_, Reply::Depth(depth)) => self.turn.depth = Some(depth),
            (_, Reply::Line(opening)) => {
                cx.session.playing().receive_opening(Some(opening));
                self.announce_status(cx);
            }
            (Job::Hint(_), Reply::Failed) => self.turn.ask_for_hint(cx),
            (job, reply) => self.watch.receive(job, reply),
        }
    }
}
