//! The games of one collection.

use super::tabs::Tab;
use crate::action::Action;
use crate::library::{Change, Source};
use crate::model::{Address, LinkError, collection_id};
use crate::screens::base::{
    Activity, Context, Layout, Opened, Route, Screen, Sheet, Sieve, controls,
};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{button, icon_button, note, tool};
use crate::ui::{CloseSheet, el, icons, lists};
use crate::words::excerpt;
use crossflip_core::GameKind;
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
    sieve: Sieve,
    is_asking_to_delete: bool,
}

pub fn open(address: &Address, _: &mut Context) -> Opened {
    let unnamed = LinkError::BadValue { part: "collection", value: String::new() };
    let name = address.get("collection").ok_or(unnamed)?.to_owned();
    let sieve = Sieve::open(address, Source::Collection(name.clone()))?;
    Ok(Box::new(Collection { name, sieve, is_asking_to_delete: false }))
}

impl Collection {
    fn is_being_filled(&self, cx: &Context) -> bool {
        cx.session
            .keeping()
            .is_some_and(|(name, ..)| collection_id(name) == collection_id(&self.name))
    }

    fn question(&self, cx: &Context) -> Option<Sheet> {
        let (text, found) = (cx.text(), self.sieve.found().filter(|_| self.is_asking_to_delete)?);
        let warning = el("p").child(say!(text.empty_bin_warning, count = found.listing.total));
        let delete = button(text.delete_for_good, CollectionAction::Delete).class("primary");
        Some(Sheet { title: text.delete_collection, content: vec![warning, delete] })
    }
}

impl Screen for Collection {
    fn address(&self, _: &Context) -> Address {
        self.sieve.add_to(Address::of_view("collection")).with_list("", self.sieve.search.page)
    }

    fn parent(&self) -> Address {
        Tab::Collections.address()
    }

    fn view(&self, cx: &Context) -> Layout {
        let (text, words, sieve) = (cx.text(), cx.words(GameKind::Othello), &self.sieve);
        // It is there while the games load, too, so that it never takes over the menu's button.
        let delete = tool(icons::TRASH, text.delete_collection, CollectionAction::AskToDelete)
            .attr("aria-haspopup", "dialog")
            .enabled(sieve.found().is_some() && !self.is_being_filled(cx));
        let titled =
            Layout { title: Some(text.collection), tools: vec![delete], ..Layout::default() };
        let heading = el("h2.name").child(self.name.clone());
        if self.is_being_filled(cx) {
            let panel = vec![heading, controls::keeping_progress(cx).into()];
            return Layout { panel, activity: Activity::Loading, ..titled };
        }
        let Some(found) = sieve.found() else {
            let panel = vec![heading, sieve.placeholder(cx)];
            return Layout { panel, activity: sieve.activity(), ..titled };
        };
        let explore = icon_button(icons::COMPASS, text.explore, CollectionAction::Explore);
        Layout {
            panel: vec![
                heading,
                el("div.row.even").child(sieve.button(cx)).child(explore.class("primary")),
                sieve.warning(cx).into(),
                note(sieve.summary(found, cx)),
                lists::page(words, &found.listing, sieve.search.page, |game| Sieve::row(game, cx)),
            ],
            activity: sieve.activity(),
            sheet: self.question(cx).or_else(|| sieve.sheet(cx)),
            ..titled
        }
    }

    fn has_sheet(&self) -> bool {
        (self.is_asking_to_delete || self.sieve.is_asking) && self.sieve.found().is_some()
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        self.is_asking_to_delete &= action.read::<CloseSheet>().is_none();
        match action.read() {
            Some(CollectionAction::Explore) => {
                cx.go(self.sieve.add_to(Address::of_view(Address::EXPLORER)))
            }
            Some(CollectionAction::AskToDelete) => {
                (self.is_asking_to_delete, cx.notices.passing) = (true, None)
            }
            Some(CollectionAction::Delete) => {
                cx.session.change_library(Change::DeleteCollection(collection_id(&self.name)));
                cx.last_search = Address::default();
                cx.route(Route::Instead(self.parent()));
            }
            None => self.sieve.press(action, cx),
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        self.sieve.typed(name, text);
    }

    fn follow(&mut self, cx: &mut Context) {
        if !self.is_being_filled(cx) {
            self.sieve.follow(cx);
            self.sieve.remember(cx);
        }
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.sieve.work(work);
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        let is_first = self.sieve.found().is_none();
        let is_new = self.sieve.receive(job, reply, cx);
        let Some(found) = self.sieve.found() else { return };
        if let Source::Collection(name) = &found.source {
            self.name.clone_from(name);
            if is_new && !is_first {
                cx.announce(self.sieve.summary(found, cx));
            }
        } else {
            cx.route(Route::Instead(self.parent()));
            cx.notices.inform(say!(cx.text().no_such_collection, name = excerpt(&self.name)));
        }
    }
}
