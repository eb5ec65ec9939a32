//! The games of one collection.

use super::tabs::Tab;
use crate::action::Action;
use crate::model::{Address, LinkError};
use crate::screens::base::{
    Activity, CollectionSearch, Context, Layout, Opened, Route, Screen, Sheet, controls,
};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{button, icon_button, note, tool};
use crate::ui::{CloseSheet, el, icons, lists};
use crate::words::excerpt;
use crossflip_core::GameKind;
use crossflip_library::{Change, GameSource, collection_id};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] =
    &["collection", "player", "side", "year", "event", "opening", "result", "page"];

#[derive(Clone, Copy, Serialize, Deserialize)]
enum CollectionAction {
    Explore,
    AskToDelete,
    Delete,
}

struct Collection {
    name: String,
    collection_search: CollectionSearch,
    is_asking_to_delete: bool,
}

pub fn open(address: &Address, _: &mut Context) -> Opened {
    let unnamed = LinkError::BadValue { part: "collection", value: String::new() };
    let name = address.get("collection").ok_or(unnamed)?.to_owned();
    let collection_search = CollectionSearch::open(address, GameSource::Collection(name.clone()))?;
    Ok(Box::new(Collection { name, collection_search, is_asking_to_delete: false }))
}

impl Collection {
    fn is_being_filled(&self, cx: &Context) -> bool {
        cx.session
            .collection_import()
            .is_some_and(|(name, ..)| collection_id(name) == collection_id(&self.name))
    }

    fn question(&self, cx: &Context) -> Option<Sheet> {
        let (text, found) =
            (cx.text(), self.collection_search.found().filter(|_| self.is_asking_to_delete)?);
        let warning = el("p").child(say!(text.empty_bin_warning, count = found.listing.total));
        let delete = button(text.delete_for_good, CollectionAction::Delete).class("primary");
        Some(Sheet { title: text.delete_collection, content: vec![warning, delete] })
    }
}

impl Screen for Collection {
    fn address(&self, _: &Context) -> Address {
        self.collection_search
            .add_to(Address::of_view("collection"))
            .with_list("", self.collection_search.search.page)
    }

    fn parent(&self) -> Address {
        Tab::Collections.address()
    }

    fn view(&self, cx: &Context) -> Layout {
        let (text, words, collection_search) =
            (cx.text(), cx.words(GameKind::Othello), &self.collection_search);
        // It is there while the games load, too, so that it never takes over the menu's button.
        let delete = tool(icons::TRASH, text.delete_collection, CollectionAction::AskToDelete)
            .attr("aria-haspopup", "dialog")
            .enabled(collection_search.found().is_some() && !self.is_being_filled(cx));
        let titled =
            Layout { title: Some(text.collection), tools: vec![delete], ..Layout::default() };
        let heading = el("h2.name").child(self.name.clone());
        if self.is_being_filled(cx) {
            let panel = vec![heading, controls::keeping_progress(cx).into()];
            return Layout { panel, activity: Activity::Loading, ..titled };
        }
        let Some(found) = collection_search.found() else {
            let panel = vec![heading, collection_search.placeholder(cx)];
            return Layout { panel, activity: collection_search.activity(), ..titled };
        };
        let explore = icon_button(icons::COMPASS, text.explore, CollectionAction::Explore);
        Layout {
            panel: vec![
                heading,
                el("div.row.even")
                    .child(collection_search.button(cx))
                    .child(explore.class("primary")),
                collection_search.warning(cx).into(),
                note(collection_search.summary(found, cx)),
                lists::page(words, &found.listing, collection_search.search.page, |game| {
                    CollectionSearch::row(game, cx)
                }),
            ],
            activity: collection_search.activity(),
            sheet: self.question(cx).or_else(|| collection_search.sheet(cx)),
            ..titled
        }
    }

    fn has_sheet(&self) -> bool {
        (self.is_asking_to_delete || self.collection_search.is_asking)
            && self.collection_search.found().is_some()
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.is_asking_to_delete &= action.read::<CloseSheet>().is_none();
        match action.read() {
            Some(CollectionAction::Explore) => {
                cx.go(self.collection_search.add_to(Address::of_view(Address::EXPLORER)))
            }
            Some(CollectionAction::AskToDelete) => {
                (self.is_asking_to_delete, cx.notices.passing) = (true, None)
            }
            Some(CollectionAction::Delete) => {
                cx.session.change_library(Change::DeleteCollection(collection_id(&self.name)));
                cx.last_search = Address::default();
                cx.route(Route::Instead(self.parent()));
            }
            None => self.collection_search.press(action, cx),
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        self.collection_search.typed(name, text);
    }

    fn follow(&mut self, cx: &mut Context) {
        if !self.is_being_filled(cx) {
            self.collection_search.follow(cx);
            self.collection_search.remember(cx);
        }
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.collection_search.work(work);
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        let is_first = self.collection_search.found().is_none();
        let is_new = self.collection_search.receive(job, reply, cx);
        let Some(found) = self.collection_search.found() else { return };
        if let GameSource::Collection(name) = &found.source {
            self.name.clone_from(name);
            if is_new && !is_first {
                cx.announce(self.collection_search.summary(found, cx));
            }
        } else {
            cx.route(Route::Instead(self.parent()));
            cx.notices.inform(say!(cx.text().no_such_collection, name = excerpt(&self.name)));
        }
    }
}
