//! The sheet that adds one game to a collection.

use crate::components::CollectionChoice;
use crate::screen::{Context, Sheet};
use crossflip_library::{Change, CollectionRow, ListCollections};
use crossflip_records::Record;
use crossflip_ui::el;
use crossflip_ui::widgets::{button, note};

#[derive(Clone, Copy)]
pub enum CollectAction {
    Choose(Option<usize>),
    Add,
    Close,
}

/// The collection that a game was last added to, which is suggested for the next one.
struct LastCollected(String);

#[derive(Default)]
pub struct CollectSheet {
    /// `None` until the library has listed its collections.
    choice: Option<CollectionChoice>,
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
            (CollectAction::Close, _) | (_, None) => {}
        }
        matches!(action, CollectAction::Choose(_))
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
        Sheet { title: text.add_to_collection, content: vec![content], close: CollectAction::Close }
    }
}
