//! The insights as a screen.

use super::names::Names;
use super::state::{Insights, InsightsAction};
use super::view;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Context, Layout, Opened, Place, Route, Screen, places};
use crate::services::{Job, Reply, Work};
use crate::ui::CloseSheet;
use crate::ui::lists::SEARCH_FIELD;
use crate::words::excerpt;
use crossflip_coach::Lesson;
use crossflip_core::GameKind;
use crossflip_library::{
    Answer, GameSource, InsightsQuery, InsightsReport, Request, collection_id,
};
use crossflip_text::say;

pub const PARTS: &[&str] = &["source", "collection"];

pub fn open(address: &Address, cx: &mut Context) -> Opened {
    let collection = match places::source(address)? {
        GameSource::Collection(name) => Some(name),
        GameSource::Any => cx.session.settings().own_collection.clone(),
        GameSource::Mine | GameSource::Book => None,
    };
    cx.session.take_over_reviewing();
    let (live_query, collections) = Default::default();
    Ok(Box::new(Insights { collection, live_query, collections, found: None, names: None }))
}

impl Insights {
    fn choose(&mut self, collection: Option<String>, cx: &mut Context) {
        cx.session.change_settings(|settings| settings.own_collection.clone_from(&collection));
        (self.collection, self.found) = (collection, None);
    }

    fn act(&mut self, action: InsightsAction, cx: &mut Context) {
        match action {
            InsightsAction::Choose(place) => {
                self.choose(place.and_then(|it| self.collections.get(it).cloned()), cx)
            }
            InsightsAction::AskForNames => {
                (self.names, cx.notices.passing) = (Some(Names::new(cx)), None)
            }
            InsightsAction::ReviewAll(true) => {
                cx.retry_workers();
                cx.session.review_all(self.collection.clone());
            }
            InsightsAction::ReviewAll(false) => _ = cx.session.stop_reviewing(),
            InsightsAction::Practise(topic) => cx.go(places::practice(&self.source(), topic)),
            InsightsAction::Lesson(theme) => cx.go(places::lesson(Lesson::Idea(theme))),
            InsightsAction::OpenGames => cx.route(Route::Place(Place::Open)),
            InsightsAction::Play => cx.go(Address::of_view("ladder")),
        }
    }

    fn take_answer(&mut self, found: InsightsReport, cx: &mut Context) {
        self.collections.clone_from(&found.collections);
        self.found = Some(found);
        let Some(wanted) = self.collection.clone() else { return };
        match self.collections.iter().find(|name| collection_id(name) == collection_id(&wanted)) {
            Some(name) => self.collection = Some(name.clone()),
            None => {
                cx.notices.inform(say!(cx.text().no_such_collection, name = excerpt(&wanted)));
                self.choose(None, cx);
            }
        }
    }
}

impl Screen for Insights {
    fn address(&self, _: &Context) -> Address {
        places::with_source(places::insights(), &self.source())
    }

    fn parent(&self) -> Address {
        places::learn(GameKind::Othello)
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn has_sheet(&self) -> bool {
        self.names.is_some()
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some((claim, names)) = action.read().zip(self.names.as_ref()) {
            names.claim(claim, cx);
        } else if let Some(CloseSheet) = action.read() {
            self.names = None;
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if let Some(names) = self.names.as_mut().filter(|_| name == SEARCH_FIELD) {
            names.search = text;
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let source = self.source();
        let request = Request::Own(cx.session.scope(source.clone()), InsightsQuery::Insights);
        self.live_query.follow(Job::Library(request), cx.session.revision());
        if let Some(names) = &mut self.names {
            names.follow(source, cx);
        }
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.names.iter().for_each(|names| names.live_query.work(work));
        self.live_query.work(work);
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        let Job::Library(Request::Own(scope, InsightsQuery::Insights)) = job else {
            return self.names.as_mut().map_or((), |names| names.receive(reply));
        };
        self.live_query.note_answer();
        match reply {
            Reply::Library(Answer::Insights(found)) if scope.source == self.source() => {
                self.take_answer(found, cx)
            }
            _ => self.found = None,
        }
    }
}
