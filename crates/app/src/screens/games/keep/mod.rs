//! Choosing the collection in which to keep the games of the open file.

use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Activity, Context, Layout, Opened, Place, Route, Screen, places};
use crate::services::{Job, Overview, Read, Reading, Reply, Wanted, Work};
use crate::ui::widgets::{button, field, menu, note, option};
use crate::ui::{Node, el};
use crossflip_library::{Answer, CollectionRow, Request, collection_id};
use crossflip_text::say;
use serde::{Deserialize, Serialize};

const NAME_FIELD: &str = "collection";
const WTHOR: &str = "WTHOR";
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Serialize, Deserialize)]
enum KeepAction {
    /// A collection by its place in the list, or a new one.
    Choose(Option<usize>),
    Keep,
}

#[derive(Default)]
struct Keep {
    overview: Option<Overview>,
    collections: Option<Vec<CollectionRow>>,
    chosen: Option<usize>,
    /// That of a new collection.
    name: String,
}

pub fn open(_: &Address, _: &mut Context) -> Opened {
    Ok(Box::<Keep>::default())
}

fn clipped(name: &str) -> String {
    String::from_iter(name.trim().chars().take(LONGEST_NAME)).trim_end().to_owned()
}

impl Keep {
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

    fn form(&self, overview: &Overview, rows: &[CollectionRow], cx: &Context) -> Node {
        let text = cx.text();
        let each = |(place, row): (usize, &CollectionRow)| {
            option(row.name.clone(), self.chosen == Some(place), KeepAction::Choose(Some(place)))
        };
        let choice =
            menu(text.add_to, &[(None, text.new_collection)], self.chosen, KeepAction::Choose);
        let name = el("input")
            .label(text.collection_name)
            .attr("name", NAME_FIELD)
            .attr("maxlength", LONGEST_NAME)
            .attr("value", &self.name);
        let adds = |row: &CollectionRow| note(say!(text.adds_only_new, count = row.games));
        let refused =
            || el("p.problem").child(say!(text.refused_left_out, count = overview.refused));
        let lacks_names = overview.is_wthor && !overview.has_names;
        let can_keep =
            overview.games > 0 && !self.target().is_empty() && !cx.session.is_importing();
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
            .child(button(text.keep, KeepAction::Keep).class("primary").enabled(can_keep))
            .child(self.existing().map(adds))
    }
}

impl Screen for Keep {
    fn address(&self, _: &Context) -> Address {
        Address::of_view("keep")
    }

    fn view(&self, cx: &Context) -> Layout {
        let (content, activity) = match self.overview.as_ref().zip(self.collections.as_ref()) {
            Some((overview, rows)) => (self.form(overview, rows, cx), Activity::Waiting),
            None => (el("progress").label(cx.text().reading), Activity::Loading),
        };
        let title = Some(cx.text().keep_as_collection);
        Layout { title, panel: vec![content], activity, ..Layout::default() }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        match (action.read(), cx.file.clone().zip(self.overview.as_ref())) {
            (Some(KeepAction::Choose(place)), _) => self.chosen = place,
            (Some(KeepAction::Keep), Some((upload, overview))) => {
                cx.session.keep(upload, self.target(), overview.games);
                cx.route(Route::Instead(places::collection(&self.target())));
            }
            _ => {}
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == NAME_FIELD {
            self.name = text;
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if cx.file.is_none() {
            cx.route(Route::Instead(Place::Open.address(&cx.session)));
            cx.notices.inform(cx.text().file_closed);
        }
    }

    fn work(&self, cx: &Context, work: &mut Work) {
        work.jobs(match (&self.overview, &self.collections) {
            (None, _) => {
                cx.file.clone().map(|upload| Job::Read(Read { upload, wanted: Wanted::Overview }))
            }
            (Some(overview), None) => {
                Some(Job::Library(Request::Collections(overview.sample.clone().into())))
            }
            (Some(_), Some(_)) => None,
        });
    }

    fn receive(&mut self, job: Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (_, Reply::Read(Reading::Overview(overview))) => self.overview = Some(*overview),
            (_, Reply::Library(Answer::Collections(rows))) => self.suggest(rows, cx),
            // Keeping will fail too, and say why.
            (Job::Library(_), _) => self.suggest(Vec::new(), cx),
            _ => cx.file = None,
        }
    }
}
