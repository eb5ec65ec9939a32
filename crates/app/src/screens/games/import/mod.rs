//! Choosing the collection into which to import the games of the open file.

use super::open_file::{close_file, open_file, open_file_or_leave};
use crate::components::{CollectionChoice, CollectionName};
use crate::screen::{Activity, Context, Layout, Route, Screen, ScreenResult, Work, opened, places};
use crossflip_library::{CollectionRow, ListCollections, collection_id};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{button, note};
use crossflip_ui::{Node, el};
use crossflip_workers::{FileOverview, ReadOverview};

const WTHOR: &str = "WTHOR";

#[derive(Clone, Copy)]
enum ImportAction {
    /// A collection by its place in the list, or a new one.
    Choose(Option<usize>),
    Import,
}

#[derive(Default)]
struct ImportScreen {
    overview: Option<FileOverview>,
    /// `None` until the library has listed its collections.
    choice: Option<CollectionChoice>,
}

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(ImportScreen::default())
}

impl ImportScreen {
    /// Suggests the collection that has some of these games, and otherwise a name that is free.
    fn suggest(&mut self, rows: Vec<CollectionRow>, cx: &Context) {
        let sharing = (0..rows.len()).filter(|&place| rows[place].shared > 0);
        let mut chosen = sharing.max_by_key(|&place| rows[place].shared);
        let mut title = self.overview.as_ref().and_then(|overview| overview.title.as_deref());
        // Its years belong together.
        if self.overview.as_ref().is_some_and(|overview| overview.is_wthor) {
            title = Some(WTHOR);
            chosen = chosen.or(rows.iter().position(|row| row.name == WTHOR));
        }
        let title = CollectionName(title.unwrap_or(cx.text().collection).to_owned()).tidied();
        let is_taken =
            |name: &String| rows.iter().any(|row| collection_id(&row.name) == collection_id(name));
        let mut names =
            [title.clone()].into_iter().chain((2..).map(|it| format!("{title} ({it})")));
        let name = CollectionName(names.find(|name| !is_taken(name)).unwrap_or_default());
        self.choice = Some(CollectionChoice { rows, chosen, name });
    }

    fn form(
        &self,
        overview: &FileOverview,
        choice: &CollectionChoice,
        cx: &Context,
    ) -> Node<ImportAction> {
        let text = cx.text();
        let adds = |row: &CollectionRow| note(say!(text.adds_only_new, count = row.games));
        let refused =
            || el("p.problem").child(say!(text.refused_left_out, count = overview.refused));
        let lacks_names = overview.is_wthor && !overview.has_names;
        let can_import =
            overview.games > 0 && !choice.target().is_empty() && !cx.transfers().is_importing();
        el("form.scroll.topics")
            .child(el("h2").child(say!(text.games_count, count = overview.games)))
            .child((overview.refused > 0).then(refused))
            .child(lacks_names.then(|| el("p.problem").child(text.names_missing)))
            .child(overview.has_annotations.then(|| el("p.problem").child(text.main_lines_only)))
            .children(choice.fields(ImportAction::Choose, cx))
            .child(button(text.import, ImportAction::Import).class("primary").enabled(can_import))
            .child(choice.existing().map(adds))
    }
}

impl Screen for ImportScreen {
    type Action = ImportAction;

    fn address(&self, _: &Context) -> Address {
        Address::of_view("keep")
    }

    fn view(&self, cx: &Context) -> Layout<ImportAction> {
        let (content, activity) = match self.overview.as_ref().zip(self.choice.as_ref()) {
            Some((overview, choice)) => (self.form(overview, choice, cx), Activity::Waiting),
            None => (el("progress").label(cx.text().reading), Activity::Loading),
        };
        let title = Some(cx.text().import_as_collection);
        Layout { title, panel: vec![content], activity, ..Layout::default() }
    }

    fn update(&mut self, action: ImportAction, cx: &mut Context) {
        let Some(choice) = &mut self.choice else { return };
        match action {
            ImportAction::Choose(place) => choice.chosen = place,
            ImportAction::Import => {
                let Some((upload, overview)) = open_file(cx).zip(self.overview.as_ref()) else {
                    return;
                };
                cx.transfers_mut().import_collection(upload, choice.target(), overview.games);
                cx.route(Route::Instead(places::collection(&choice.target())));
            }
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if let Some(choice) = &mut self.choice {
            choice.name.typed(name, text);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        open_file_or_leave(cx);
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        match (&self.overview, &self.choice) {
            (None, _) => {
                work.read(open_file(cx).map(ReadOverview), |screen, reply, cx| match reply {
                    Ok(overview) => screen.overview = Some(overview),
                    Err(_) => close_file(cx),
                })
            }
            (Some(overview), None) => {
                let request = ListCollections { sample: overview.sample.clone() };
                // Without a library the import will fail too, and say why.
                work.query([request], |screen, rows, cx| {
                    screen.suggest(rows.unwrap_or_default(), cx)
                });
            }
            (Some(_), Some(_)) => {}
        }
    }
}
