//! The games of one collection.

use super::tabs::Tab;
use crate::components::{
    CollectionName, CollectionSearch, CollectionSearchAction, LastSearch, controls,
};
use crate::host::Effect;
use crate::screen::{
    Activity, Context, Layout, Route, Screen, ScreenResult, Sheet, Work, opened, places,
};
use crossflip_core::GameKind;
use crossflip_library::{Change, GameSource, SearchResults, collection_id};
use crossflip_links::{Address, LinkError};
use crossflip_text::say;
use crossflip_ui::widgets::{button, icon_button, labelled_tool, note, short_tool};
use crossflip_ui::words::excerpt;
use crossflip_ui::{el, icons, lists};

pub const PARTS: &[&str] =
    &["collection", "player", "side", "year", "event", "opening", "result", "page"];

#[derive(Clone)]
enum CollectionAction {
    Search(CollectionSearchAction),
    CloseSheet,
    Explore,
    AskToDelete,
    Delete,
    AskForName,
    Rename,
}

struct CollectionScreen {
    name: String,
    collection_search: CollectionSearch,
    is_asking_to_delete: bool,
    /// While the collection is being renamed.
    new_name: Option<CollectionName>,
}

pub fn open(address: &Address, _: &mut Context) -> ScreenResult {
    let unnamed = LinkError::BadValue { part: "collection", value: String::new() };
    let name = address.get("collection").ok_or(unnamed)?.to_owned();
    let collection_search = CollectionSearch::open(address, GameSource::Collection(name.clone()))?;
    opened(CollectionScreen { name, collection_search, is_asking_to_delete: false, new_name: None })
}

impl CollectionScreen {
    fn is_being_filled(&self, cx: &Context) -> bool {
        cx.transfers()
            .collection_import()
            .is_some_and(|(name, ..)| collection_id(name) == collection_id(&self.name))
    }

    fn receive(&mut self, found: Option<SearchResults>, cx: &mut Context) {
        let is_first = self.collection_search.found().is_none();
        let is_new = self.collection_search.receive(found, cx);
        let Some(found) = self.collection_search.found() else { return };
        if let GameSource::Collection(name) = &found.source {
            self.name.clone_from(name);
            if is_new && !is_first {
                cx.announce(self.collection_search.summary(found, cx));
            }
        } else {
            cx.route(Route::Instead(self.parent()));
            cx.inform(say!(cx.text().no_such_collection, name = excerpt(&self.name)));
        }
    }

    fn question(&self, cx: &Context) -> Option<Sheet<CollectionAction>> {
        let (text, found) =
            (cx.text(), self.collection_search.found().filter(|_| self.is_asking_to_delete)?);
        let warning =
            el("p").child(say!(text.delete_collection_warning, count = found.listing.total));
        let delete = button(text.delete, CollectionAction::Delete).class("primary");
        Some(Sheet {
            title: text.delete_collection,
            content: vec![warning, delete],
            close: CollectionAction::CloseSheet,
        })
    }

    fn rename_sheet(&self, cx: &Context) -> Option<Sheet<CollectionAction>> {
        let (text, name) = (cx.text(), self.new_name.as_ref()?);
        let all = &self.collection_search.found()?.collections;
        let is_taken = !name.is(&self.name) && all.iter().any(|other| name.is(other));
        let rename = button(text.save, CollectionAction::Rename).class("primary");
        let form =
            el("form.fields")
                .child(name.field(cx))
                .child(rename.enabled(!is_taken && !name.tidied().is_empty()))
                .child(is_taken.then(|| {
                    el("p.problem").attr("role", "alert").child(text.collection_name_taken)
                }));
        Some(Sheet { title: text.rename, content: vec![form], close: CollectionAction::CloseSheet })
    }

    fn rename(&mut self, cx: &mut Context) {
        let to = self.new_name.take().map(|name| name.tidied());
        if let Some(to) = to.filter(|to| *to != self.name) {
            cx.route(Route::Instead(self.address(cx).with_all(&places::collection(&to))));
            cx.change_library(Change::RenameCollection { from: self.name.clone(), to });
        }
    }
}

impl Screen for CollectionScreen {
    type Action = CollectionAction;

    fn address(&self, _: &Context) -> Address {
        self.collection_search
            .add_to(Address::of_view("collection"))
            .with_list("", self.collection_search.search.page)
    }

    fn parent(&self) -> Address {
        Tab::Collections.address()
    }

    fn view(&self, cx: &Context) -> Layout<CollectionAction> {
        let (text, words, collection_search) =
            (cx.text(), cx.words(GameKind::Othello), &self.collection_search);
        // They are there while the games load, too, so that they never take over the menu's button.
        let rename = labelled_tool(icons::EDIT, text.rename, CollectionAction::AskForName);
        let delete = short_tool(
            icons::TRASH,
            text.delete,
            text.delete_collection,
            CollectionAction::AskToDelete,
        );
        let is_ready = collection_search.found().is_some() && !self.is_being_filled(cx);
        let tools = [rename, delete].map(|it| it.attr("aria-haspopup", "dialog").enabled(is_ready));
        let titled =
            Layout { title: Some(text.collection), tools: tools.into(), ..Layout::default() };
        let heading = el("h2.name").child(self.name.clone());
        if self.is_being_filled(cx) || cx.changes().is_busy() && collection_search.found().is_none()
        {
            let panel = vec![heading, controls::import_progress(cx).into()];
            return Layout { panel, activity: Activity::Loading, ..titled };
        }
        let Some(found) = collection_search.found() else {
            let panel =
                vec![heading, collection_search.placeholder(cx).map(CollectionAction::Search)];
            return Layout { panel, activity: collection_search.activity(), ..titled };
        };
        let explore = icon_button(icons::COMPASS, text.explore, CollectionAction::Explore);
        Layout {
            panel: vec![
                heading,
                el("div.row.even")
                    .child(collection_search.button(cx).map(CollectionAction::Search))
                    .child(explore.class("primary")),
                collection_search.warning(cx).map(|it| it.map(CollectionAction::Search)).into(),
                note(collection_search.summary(found, cx)),
                lists::page(
                    words,
                    &found.listing,
                    collection_search.search.page,
                    CollectionSearchAction::Page,
                    |game| CollectionSearch::row(game, cx),
                )
                .map(CollectionAction::Search),
            ],
            activity: collection_search.activity(),
            ..titled
        }
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<CollectionAction>> {
        let filters = || Some(self.collection_search.sheet(cx)?.map(CollectionAction::Search));
        self.question(cx)
            .or_else(|| self.rename_sheet(cx))
            .or_else(filters)
            .filter(|_| !self.is_being_filled(cx))
    }

    fn update(&mut self, action: CollectionAction, cx: &mut Context) {
        match action {
            CollectionAction::Search(action) => self.collection_search.update(action, cx),
            CollectionAction::Explore => {
                cx.go(self.collection_search.add_to(Address::of_view(Address::EXPLORER)))
            }
            CollectionAction::AskToDelete => self.is_asking_to_delete = true,
            CollectionAction::CloseSheet => {
                (self.is_asking_to_delete, self.new_name) = (false, None)
            }
            CollectionAction::AskForName => {
                self.new_name = Some(CollectionName(self.name.clone()));
                cx.output(Effect::Focus("dialog input"));
            }
            CollectionAction::Rename => self.rename(cx),
            CollectionAction::Delete => {
                cx.change_library(Change::DeleteCollection(self.name.clone()));
                cx.feature_state_mut().take::<LastSearch>();
                cx.route(Route::Instead(self.parent()));
            }
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        match &mut self.new_name {
            Some(new_name) => new_name.typed(name, text),
            None => self.collection_search.typed(name, text),
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        // After a renaming, the collection has this name only once the library has made the change.
        if !self.is_being_filled(cx) && !cx.changes().is_busy() {
            self.collection_search.sync(cx);
            self.collection_search.remember(cx);
        }
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.collection_search.request(), Self::receive);
    }
}
