//! Choosing the collection that games are added to: one that is there, or a new one.

use crate::screen::Context;
use crossflip_library::{CollectionRow, LONGEST_COLLECTION_NAME, collection_id};
use crossflip_ui::widgets::{field, menu, option};
use crossflip_ui::{Node, el};

const NAME_FIELD: &str = "collection";

/// A collection's name as it is being typed.
#[derive(Default)]
pub struct CollectionName(pub String);

impl CollectionName {
    /// The name as it is stored.
    pub fn tidied(&self) -> String {
        let clipped = String::from_iter(self.0.trim().chars().take(LONGEST_COLLECTION_NAME));
        clipped.trim_end().to_owned()
    }

    pub fn is(&self, name: &str) -> bool {
        collection_id(&self.tidied()) == collection_id(name)
    }

    pub fn typed(&mut self, name: &str, text: String) {
        if name == NAME_FIELD {
            self.0 = text;
        }
    }

    pub fn field<A>(&self, cx: &Context) -> Node<A> {
        let input = el("input").label(cx.text().collection_name).attr("name", NAME_FIELD);
        field(input.attr("maxlength", LONGEST_COLLECTION_NAME).attr("value", &self.0))
    }
}

#[derive(Default)]
pub struct CollectionChoice {
    pub rows: Vec<CollectionRow>,
    /// A collection by its place among the rows, or else a new one.
    pub chosen: Option<usize>,
    /// That of a new collection.
    pub name: CollectionName,
}

impl CollectionChoice {
    /// The collection that is there already, if one is chosen or its name is typed.
    pub fn existing(&self) -> Option<&CollectionRow> {
        match self.chosen {
            Some(place) => self.rows.get(place),
            None => self.rows.iter().find(|row| self.name.is(&row.name)),
        }
    }

    /// It is empty until there is a choice.
    pub fn target(&self) -> String {
        self.existing().map_or_else(|| self.name.tidied(), |row| row.name.clone())
    }

    pub fn fields<A: 'static>(&self, choose: fn(Option<usize>) -> A, cx: &Context) -> [Node<A>; 2] {
        let each = |(place, row): (usize, &CollectionRow)| {
            option(row.name.clone(), self.chosen == Some(place), choose(Some(place)))
        };
        let list = menu(cx.text().add_to, &[(None, cx.text().new_collection)], self.chosen, choose);
        let list = field(list.children(self.rows.iter().enumerate().map(each)));
        [
            (!self.rows.is_empty()).then_some(list),
            self.chosen.is_none().then(|| self.name.field(cx)),
        ]
        .map(Into::into)
    }
}
