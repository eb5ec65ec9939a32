//! The list of collections.

use super::tabs::Tab;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::controls::{self, Common};
use crate::screens::base::{Activity, Context, Layout, LiveQuery, Opened, Screen, places};
use crate::services::{Job, Reply, Work};
use crate::ui::widgets::{card, icon_button, note};
use crate::ui::{el, icons};
use crossflip_core::GameKind;
use crossflip_library::{Answer, CollectionRow, Request, collection_id};
use serde::{Deserialize, Serialize};

/// Opens the collection with this id.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct OpenCollection(u64);

#[derive(Default)]
struct Collections {
    live_query: LiveQuery,
    /// `None` until the library has answered, or if it cannot.
    rows: Option<Vec<CollectionRow>>,
}

pub fn open(_: &Address, _: &mut Context) -> Opened {
    Ok(Box::<Collections>::default())
}

impl Screen for Collections {
    fn address(&self, _: &Context) -> Address {
        Tab::Collections.address()
    }

    fn view(&self, cx: &Context) -> Layout {
        let text = cx.text();
        let entry = |row: &CollectionRow| {
            let mut count = cx.words(GameKind::Othello).games_found(row.games, row.games);
            if row.is_incomplete {
                count = format!("{count} · {}", cx.text().incomplete);
            }
            card(icons::SHELF, row.name.clone(), count, OpenCollection(collection_id(&row.name)))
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
            .child(controls::keeping_progress(cx))
            .child(list)
            .child(
                icon_button(icons::FOLDER, text.choose_files, Common::PickFiles).class("primary"),
            )
            .child(note(text.collections_note))
            .child(note(text.wthor_note));
        Tab::Collections.layout(vec![content], activity, cx)
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        let Some(OpenCollection(id)) = action.read() else {
            return Tab::Collections.press(action, cx);
        };
        if let Some(row) = self.rows.iter().flatten().find(|row| collection_id(&row.name) == id) {
            cx.go(places::collection(&row.name));
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let request = Request::Collections(Box::default());
        self.live_query.follow(Job::Library(request), cx.session.revision());
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.live_query.work(work);
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        cx.session.check_library();
        self.live_query.note_answer();
        self.rows = match reply {
            Reply::Library(Answer::Collections(rows)) => Some(rows),
            _ => None,
        };
    }
}
