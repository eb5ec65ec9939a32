//! Choosing the collection into which to import the games of the open file.

use super::open_file::{close_file, open_file, open_file_or_leave};
use crate::screen::{Activity, Context, Layout, Route, Screen, ScreenResult, Work, opened, places};
use crossflip_library::{CollectionRow, ListCollections, collection_id};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{button, field, menu, note, option};
use crossflip_ui::{Node, el};
use crossflip_workers::{FileOverview, ReadOverview};

const NAME_FIELD: &str = "collection";
const WTHOR: &str = "WTHOR";
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy)]
enum ImportAction {
    /// A collection by its place in the list, or a new one.
    Choose(Option<usize>),
    Import,
}

#[derive(Default)]
struct ImportScreen {
    overview: Option<FileOverview>,
    collections: Option<Vec<CollectionRow>>,
    chosen: Option<usize>,
    /// That of a new collection.
    name: String,
}

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(ImportScreen::default())
}

fn clipped(name: &str) -> String {
    String::from_iter(name.trim().chars().take(LONGEST_NAME)).trim_end().to_owned()
}

impl ImportScreen {
    /// The collection that is there already, if one is chosen or its name is typed.
    fn existing(&self) -> Option<&CollectionRow> {
        let (rows, typed) = (self.collections.as_ref()?, collection_id(&clipped(&self.name)));
        match self.chosen {
            Some(place) => rows.get(place),
            None => rows.iter().find(|row| collection_id(&row.name) == typed),
        }
    }

    fn target(&self) -> String {
        self.existing().map_or_else(|| clipped(&self.name), |row| row.name.clone())
    }

    /// Suggests the collection that has some of these games, and otherwise a name that is free.
    fn suggest(&mut self, rows: Vec<CollectionRow>, cx: &Context) {
        let sharing = (0..rows.len()).filter(|&place| rows[place].shared > 0);
        self.chosen = sharing.max_by_key(|&place| rows[place].shared);
        let mut title = self.overview.as_ref().and_then(|overview| overview.title.as_deref());
        // Its years belong together.
        if self.overview.as_ref().is_some_and(|overview| overview.is_wthor) {
            title = Some(WTHOR);
            self.chosen = self.chosen.or(rows.iter().position(|row| row.name == WTHOR));
        }
        let title = clipped(title.unwrap_or(cx.text().collection));
        let is_taken =
            |name: &String| rows.iter().any(|row| collection_id(&row.name) == collection_id(name));
        let mut names =
            [title.clone()].into_iter().chain((2..).map(|it| format!("{title} ({it})")));
        self.name = names.find(|name| !is_taken(name)).unwrap_or_default();
        self.collections = Some(rows);
    }

    fn form(
        &self,
        overview: &FileOverview,
        rows: &[CollectionRow],
        cx: &Context,
    ) -> Node<ImportAction> {
        let text = cx.text();
        let each = |(place, row): (usize, &CollectionRow)| {
            option(row.name.clone(), self.chosen == Some(place), ImportAction::Choose(Some(place)))
        };
        let choice =
            menu(text.add_to, &[(None, text.new_collection)], self.chosen, ImportAction::Choose);
        let name = el("input")
            .label(text.collection_name)
            .attr("name", NAME_FIELD)
            .attr("maxlength", LONGEST_NAME)
            .attr("value", &self.name);
        let adds = |row: &CollectionRow| note(say!(text.adds_only_new, count = row.games));
        let refused =
            || el("p.problem").child(say!(text.refused_left_out, count = overview.refused));
        let lacks_names = overview.is_wthor && !overview.has_names;
        let can_import =
            overview.games > 0 && !self.target().is_empty() && !cx.transfers().is_importing();
        el("form.scroll.topics")
            .child(el("h2").child(say!(text.games_count, count = overview.games)))
            .child((overview.refused > 0).then(refused))
            .child(lacks_names.then(|| el("p.problem").child(text.names_missing)))
            .child(overview.has_annotations.then(|| el("p.problem").child(text.main_lines_only)))
            .child(
                (!rows.is_empty())
                    .then(|| field(choice.children(rows.iter().enumerate().map(each)))),
            )
            .child(self.chosen.is_none().then(|| field(name)))
            .child(button(text.import, ImportAction::Import).class("primary").enabled(can_import))
            .child(self.existing().map(adds))
    }
}

impl Screen for ImportScreen {
    type Action = ImportAction;

    fn address(&self, _: &Context) -> Address {
        Address::of_view("keep")
    }

    fn view(&self, cx: &Context) -> Layout<ImportAction> {
        let (content, activity) = match self.overview.as_ref().zip(self.collections.as_ref()) {
            Some((overview, rows)) => (self.form(overview, rows, cx), Activity::Waiting),
            None => (el("progress").label(cx.text().reading), Activity::Loading),
        };
        let title = Some(cx.text().import_as_collection);
        Layout { title, panel: vec![content], activity, ..Layout::default() }
    }

    fn update(&mut self, action: ImportAction, cx: &mut Context) {
        match action {
            ImportAction::Choose(place) => self.chosen = place,
            ImportAction::Import => {
                let Some((upload, overview)) = open_file(cx).zip(self.overview.as_ref()) else {
                    return;
                };
                cx.transfers_mut().import_collection(upload, self.target(), overview.games);
                cx.route(Route::Instead(places::collection(&self.target())));
            }
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == NAME_FIELD {
            self.name = text;
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        open_file_or_leave(cx);
    }

    fn work(&self, cx: &Context, work: &mut Work<Self>) {
        match (&self.overview, &self.collections) {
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
