//! The insights as a screen.

use super::actions::InsightsAction;
use super::names::NamesSheet;
use super::state::InsightsScreen;
use super::view;
use crate::screen::{
    Context, Layout, Place, Route, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crate::session::review_all;
use crossflip_coach::Lesson;
use crossflip_core::GameKind;
use crossflip_library::{GameSource, InsightsReport, ReadInsights, collection_id};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::lists::SEARCH_FIELD;
use crossflip_ui::words::excerpt;

pub const PARTS: &[&str] = &["source", "collection"];

pub fn open(address: &Address, cx: &mut Context) -> ScreenResult {
    let collection = match places::source(address)? {
        GameSource::Collection(name) => Some(name),
        GameSource::Any => cx.settings().own_collection.clone(),
        GameSource::Mine | GameSource::Book => None,
    };
    review_all::take_over(cx.storage_mut());
    let (live_query, collections) = Default::default();
    opened(InsightsScreen { collection, live_query, collections, found: None, names: None })
}

impl InsightsScreen {
    fn choose(&mut self, collection: Option<String>, cx: &mut Context) {
        cx.change_settings(|settings| settings.own_collection.clone_from(&collection));
        (self.collection, self.found) = (collection, None);
    }

    fn receive_report(&mut self, found: Option<InsightsReport>, cx: &mut Context) {
        let is_current =
            self.live_query.finish().is_some_and(|asked| asked.0.source == self.source());
        let Some(found) = found.filter(|_| is_current) else { return self.found = None };
        self.collections.clone_from(&found.collections);
        self.found = Some(found);
        let Some(wanted) = self.collection.clone() else { return };
        match self.collections.iter().find(|name| collection_id(name) == collection_id(&wanted)) {
            Some(name) => self.collection = Some(name.clone()),
            None => {
                cx.inform(say!(cx.text().no_such_collection, name = excerpt(&wanted)));
                self.choose(None, cx);
            }
        }
    }
}

impl Screen for InsightsScreen {
    type Action = InsightsAction;

    fn address(&self, _: &Context) -> Address {
        places::with_source(places::insights(), &self.source())
    }

    fn parent(&self) -> Address {
        places::learn(GameKind::Othello)
    }

    fn view(&self, cx: &Context) -> Layout<InsightsAction> {
        view::layout(self, cx)
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<InsightsAction>> {
        self.names.as_ref().map(|names| names.sheet(cx))
    }

    fn update(&mut self, action: InsightsAction, cx: &mut Context) {
        match action {
            InsightsAction::Choose(place) => {
                self.choose(place.and_then(|it| self.collections.get(it).cloned()), cx)
            }
            InsightsAction::AskForNames => self.names = Some(NamesSheet::new(cx)),
            InsightsAction::Claim(name, is_own) => cx.change_settings(|it| it.claim(&name, is_own)),
            InsightsAction::CloseSheet => self.names = None,
            InsightsAction::ReviewAll(true) => {
                cx.retry_workers();
                review_all::start(self.collection.clone(), cx.storage_mut());
            }
            InsightsAction::ReviewAll(false) => _ = review_all::stop(cx.storage_mut()),
            InsightsAction::Practise(topic) => cx.go(places::practice(&self.source(), topic)),
            InsightsAction::Lesson(theme) => cx.go(places::lesson(Lesson::Idea(theme))),
            InsightsAction::OpenGames => cx.route(Route::Place(Place::Open)),
            InsightsAction::Play => cx.go(Address::of_view("ladder")),
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if let Some(names) = self.names.as_mut().filter(|_| name == SEARCH_FIELD) {
            names.search = text;
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        let source = self.source();

        self.live_query.ask(ReadInsights(cx.own_games(source.clone())), cx.storage().revision());
        if let Some(names) = &mut self.names {
            names.sync(source);
        }
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(
            self.names.as_ref().and_then(|names| names.live_query.pending()),
            |screen, found, _| {
                if let Some(names) = &mut screen.names {
                    names.receive(found);
                }
            },
        );
        work.query(self.live_query.pending(), Self::receive_report);
    }
}
