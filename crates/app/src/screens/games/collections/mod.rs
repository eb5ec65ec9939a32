//! The list of collections.

use super::tabs::Tab;
use crate::components::{LiveQuery, controls};
use crate::screen::{
    Activity, Context, ForScreen, Layout, Screen, ScreenResult, ShellAction, Work, opened, places,
};
use crossflip_core::GameKind;
use crossflip_library::{CollectionRow, ListCollections};
use crossflip_links::Address;
use crossflip_ui::widgets::{card, icon_button, note};
use crossflip_ui::{el, icons};

/// Opens the collection with this name.
#[derive(Clone)]
struct OpenCollection(String);

#[derive(Default)]
struct CollectionsScreen {
    live_query: LiveQuery<ListCollections>,
    /// `None` until the library has answered, or if it cannot.
    rows: Option<Vec<CollectionRow>>,
}

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(CollectionsScreen::default())
}

impl Screen for CollectionsScreen {
    type Action = OpenCollection;

    fn address(&self, _: &Context) -> Address {
        Tab::Collections.address()
    }

    fn view(&self, cx: &Context) -> Layout<OpenCollection> {
        let text = cx.text();
        let entry = |row: &CollectionRow| {
            let mut count = cx.words(GameKind::Othello).games_found(row.games, row.games);
            if row.is_incomplete {
                count = format!("{count} · {}", cx.text().incomplete);
            }
            card(icons::SHELF, row.name.clone(), count, OpenCollection(row.name.clone()))
        };
        let (list, activity) = match (&self.rows, self.live_query.is_waiting()) {
            (None, true) => (el("progress").label(text.reading), Activity::Loading),
            (None, false) => (el("p.problem").child(text.library_failed), Activity::Waiting),
            (Some(rows), is_waiting) => (
                el("div.cards").children(rows.iter().map(entry)),
                Activity::thinking_if(is_waiting),
            ),
        };
        let content = el("div.scroll.topics")
            .child(controls::import_progress(cx))
            .child(list)
            .child(
                icon_button(icons::FOLDER, text.choose_files, ShellAction::PickFiles)
                    .class("primary")
                    .for_screen(),
            )
            .child(note(text.collections_note))
            .child(note(text.wthor_note));
        Tab::Collections.layout(vec![content], activity, cx)
    }

    fn update(&mut self, OpenCollection(name): OpenCollection, cx: &mut Context) {
        cx.go(places::collection(&name));
    }

    fn sync(&mut self, cx: &mut Context) {
        self.live_query.ask(ListCollections::default(), cx.storage().revision());
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.live_query.pending(), |screen, rows, cx| {
            cx.storage_mut().database_mut().check();
            screen.live_query.finish();
            screen.rows = rows;
        });
    }
}
