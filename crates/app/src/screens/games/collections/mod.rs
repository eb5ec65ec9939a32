//! The list of collections.

use super::tabs::Tab;
use crate::components::{LiveQuery, controls};
use crate::screen::{
    Activity, Context, ForScreen, Layout, Screen, ScreenResult, ShellAction, Work, opened, places,
};
use crossflip_core::GameKind;
use crossflip_library::{Change, CollectionRow, ListCollections, ListDeletedCollections};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{card, icon_button, note};
use crossflip_ui::{el, icons};

/// Each has the name of a collection.
#[derive(Clone)]
enum CollectionsAction {
    Open(String),
    Restore(String),
}

#[derive(Default)]
struct CollectionsScreen {
    live_query: LiveQuery<ListCollections>,
    /// `None` until the library has answered, or if it cannot.
    rows: Option<Vec<CollectionRow>>,
    deleted_query: LiveQuery<ListDeletedCollections>,
    deleted: Vec<String>,
}

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(CollectionsScreen::default())
}

impl Screen for CollectionsScreen {
    type Action = CollectionsAction;

    fn address(&self, _: &Context) -> Address {
        Tab::Collections.address()
    }

    fn view(&self, cx: &Context) -> Layout<CollectionsAction> {
        let text = cx.text();
        let entry = |row: &CollectionRow| {
            let mut count = cx.words(GameKind::Othello).games_found(row.games, row.games);
            if row.is_incomplete {
                count = format!("{count} · {}", cx.text().incomplete);
            }
            card(icons::SHELF, row.name.clone(), count, CollectionsAction::Open(row.name.clone()))
        };
        let (list, activity) = match (&self.rows, self.live_query.is_waiting()) {
            (None, true) => (el("progress").label(text.reading), Activity::Loading),
            (None, false) => (el("p.problem").child(text.library_failed), Activity::Waiting),
            (Some(rows), is_waiting) => (
                el("div.cards").children(rows.iter().map(entry)),
                Activity::thinking_if(is_waiting),
            ),
        };
        let restore = |name: &String| {
            let label = say!(text.restore_collection, name = name);
            icon_button(icons::UNDO, label, CollectionsAction::Restore(name.clone()))
        };
        let content = el("div.scroll.topics")
            .child(controls::import_progress(cx))
            .child(list)
            .child(
                (!self.deleted.is_empty())
                    .then(|| el("div.row").children(self.deleted.iter().map(restore))),
            )
            .child(
                icon_button(icons::FOLDER, text.choose_files, ShellAction::PickFiles)
                    .class("primary")
                    .for_screen(),
            )
            .child(note(text.collections_note))
            .child(note(text.wthor_note));
        Tab::Collections.layout(vec![content], activity, cx)
    }

    fn update(&mut self, action: CollectionsAction, cx: &mut Context) {
        match action {
            CollectionsAction::Open(name) => cx.go(places::collection(&name)),
            CollectionsAction::Restore(name) => cx.change_library(Change::RestoreCollection(name)),
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        self.live_query.ask(ListCollections::default(), cx.storage().revision());
        self.deleted_query.ask(ListDeletedCollections, cx.storage().revision());
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.live_query.pending(), |screen, rows, cx| {
            cx.storage_mut().database_mut().check();
            screen.live_query.finish();
            screen.rows = rows;
        });
        work.query(self.deleted_query.pending(), |screen, names, _| {
            screen.deleted_query.finish();
            screen.deleted = names.unwrap_or_default();
        });
    }
}
