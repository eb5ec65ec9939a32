//! The sheet that adds one game to a collection, or takes it out.

use crate::components::{CollectionChoice, LiveQuery};
use crate::host::Effect;
use crate::screen::{Context, Sheet};
use crossflip_core::History;
use crossflip_library::{Change, CollectionRow, Game, ListCollectedCopies, ListCollections};
use crossflip_records::Record;
use crossflip_ui::widgets::{button, note};
use crossflip_ui::words::excerpt;
use crossflip_ui::{Node, el};

#[derive(Clone, Copy)]
pub enum CollectAction {
    Choose(Option<usize>),
    Add,
    /// By its place among the copies.
    Remove(usize),
    Close,
}

/// The collection that a game was last added to, which is suggested for the next one.
struct LastCollected(String);

#[derive(Default)]
pub struct CollectSheet {
    /// `None` until the library has listed its collections.
    choice: Option<CollectionChoice>,
    copies_query: LiveQuery<ListCollectedCopies>,
    /// The name of a collection, and its games with the same moves as this one.
    copies: (String, Vec<Record>),
}

impl CollectSheet {
    pub fn request(&self) -> Option<ListCollections> {
        self.choice.is_none().then(ListCollections::default)
    }

    pub fn receive(&mut self, rows: Vec<CollectionRow>, cx: &Context) {
        let last = cx.feature_state().get().map(|LastCollected(name)| name);
        let chosen = rows.iter().position(|row| Some(&row.name) == last);
        // The smallest is more likely to be one's own than a tournament archive is.
        let chosen = chosen.or((0..rows.len()).min_by_key(|&place| rows[place].games));
        self.choice = Some(CollectionChoice { rows, chosen, ..CollectionChoice::default() });
    }

    pub fn sync(&mut self, line: &History, cx: &Context) {
        if let Some(row) = self.choice.as_ref().and_then(CollectionChoice::existing) {
            let request = ListCollectedCopies(row.name.clone(), line.clone());
            self.copies_query.ask(request, cx.storage().revision());
        }
    }

    pub fn copies_request(&self) -> Option<ListCollectedCopies> {
        self.copies_query.pending()
    }

    pub fn receive_copies(&mut self, copies: Vec<Record>) {
        if let Some(ListCollectedCopies(name, _)) = self.copies_query.finish() {
            self.copies = (name, copies);
        }
    }

    pub fn typed(&mut self, name: &str, text: String) {
        if let Some(choice) = &mut self.choice {
            choice.name.typed(name, text);
        }
    }

    /// Returns whether the sheet stays open.
    pub fn update(&mut self, action: CollectAction, game: Record, cx: &mut Context) -> bool {
        match (action, &mut self.choice) {
            (CollectAction::Choose(place), Some(choice)) => choice.chosen = place,
            (CollectAction::Add, Some(choice)) => {
                cx.change_library(Change::AddToCollection(choice.target(), game.into()));
                cx.feature_state_mut().set(LastCollected(choice.target()));
            }
            (CollectAction::Remove(place), _) => {
                let (name, copies) = &self.copies;
                if let Some(copy) = copies.get(place).cloned() {
                    cx.change_library(Change::RemoveFromCollection(name.clone(), copy.into()));
                    cx.output(Effect::Focus("dialog .primary"));
                }
            }
            (CollectAction::Close, _) | (_, None) => {}
        }
        matches!(action, CollectAction::Choose(_) | CollectAction::Remove(_))
    }

    pub fn sheet(&self, cx: &Context) -> Sheet<CollectAction> {
        let text = cx.text();
        let form = |choice: &CollectionChoice| {
            let add = button(text.add_game, CollectAction::Add).class("primary");
            el("form.fields")
                .children(choice.fields(CollectAction::Choose, cx))
                .child(add.enabled(!choice.target().is_empty()))
                .child(note(text.add_game_note))
        };
        let content = self.choice.as_ref().map_or(el("progress").label(text.reading), form);
        let mut content = vec![content];
        let (name, copies) = &self.copies;
        if !copies.is_empty() && self.choice.as_ref().is_some_and(|it| it.target() == *name) {
            content.push(el("p").child(text.same_moves_collected));
            content.extend(copies.iter().enumerate().map(|(place, it)| copy_row(place, it, cx)));
        }
        Sheet { title: text.add_to_collection, content, close: CollectAction::Close }
    }
}

fn copy_row(place: usize, copy: &Record, cx: &Context) -> Node<CollectAction> {
    let game = Game::of_record(copy);
    let (words, details) = (cx.words(game.kind()), game.facts().details());
    let (pairing, (result, discs)) = (words.pairing(game.facts()), words.ending(&game));
    let about = Vec::from_iter(details.occasion().map(excerpt).chain([result]).chain(discs));
    el("div.purpose")
        .child(el("div").child(el("b").child(pairing)).child(note(about.join(" · "))))
        .child(button(cx.text().remove, CollectAction::Remove(place)))
}
