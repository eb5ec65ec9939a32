//! The filters, the page of games that they let through, and the games that are selected.

use crate::library::{Change, Listing, Query, Selection, Standing};
use crate::model::{Game, GameId};
use crate::screens::base::{Context, Inquiry, Place, Route, places};
use crate::screens::games::tabs::Tab;
use crossflip_core::GameKind;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ListAction {
    Kind(Option<GameKind>),
    Standing(Option<Standing>),
    Open(GameId),
    Select(GameId, bool),
    SelectAll(bool),
    /// Moves the selected games to the bin, or out of it.
    MoveSelected,
    AskToEmptyBin,
    EmptyBin,
}

#[derive(Default)]
pub struct List {
    pub query: Query,
    pub inquiry: Inquiry,
    /// `None` until the library has answered, or if it cannot.
    pub listing: Option<Listing<Game>>,
    selected: Vec<GameId>,
    /// Whether every game that the filters let through is selected, on all pages.
    pub has_selected_all: bool,
    pub is_asking_to_empty: bool,
}

impl List {
    pub fn tab(&self) -> Tab {
        if self.query.filter.in_bin { Tab::Bin } else { Tab::Games }
    }

    pub fn rows(&self) -> &[Game] {
        self.listing.as_ref().map_or(&[], |listing| &listing.rows)
    }

    pub fn is_selected(&self, id: GameId) -> bool {
        self.has_selected_all || self.selected.contains(&id)
    }

    pub fn selected_count(&self) -> usize {
        match &self.listing {
            Some(listing) if self.has_selected_all => listing.matches,
            _ => self.selected.len(),
        }
    }

    /// What was selected under other filters is out of sight, and must not be deleted unseen.
    pub fn change_filter(&mut self, change: impl FnOnce(&mut Query)) {
        change(&mut self.query);
        self.query.page = 0;
        self.select_all(false);
    }

    fn select_all(&mut self, is_on: bool) {
        (self.selected, self.has_selected_all) = (Vec::new(), is_on);
    }

    pub fn act(&mut self, action: ListAction, cx: &mut Context) {
        match action {
            ListAction::Kind(kind) => self.change_filter(|query| query.filter.game = kind),
            ListAction::Standing(standing) => {
                self.change_filter(|query| query.filter.standing = standing)
            }
            ListAction::Open(id) => self.open(id, cx),
            ListAction::Select(id, is_on) => {
                if std::mem::take(&mut self.has_selected_all) {
                    self.selected = self.rows().iter().map(Game::id).collect();
                }
                self.selected.retain(|&other| other != id);
                self.selected.extend(is_on.then_some(id));
            }
            ListAction::SelectAll(is_on) => self.select_all(is_on),
            ListAction::MoveSelected if self.selected_count() == 0 => {}
            ListAction::MoveSelected => {
                let selection = if self.has_selected_all {
                    Selection::Matching(self.query.filter.clone())
                } else {
                    Selection::Games(self.selected.clone())
                };
                let change = if self.tab() == Tab::Bin { Change::Restore } else { Change::Bin };
                cx.session.change_library(change(selection));
                self.select_all(false);
            }
            ListAction::AskToEmptyBin => {
                (self.is_asking_to_empty, cx.notices.passing) = (true, None)
            }
            ListAction::EmptyBin => {
                cx.session.change_library(Change::EmptyBin);
                self.is_asking_to_empty = false;
                self.select_all(false);
            }
        }
    }

    /// A game under way is played on, and any other is studied.
    fn open(&self, id: GameId, cx: &mut Context) {
        let Some(game) = self.rows().iter().find(|game| game.id() == id) else { return };
        cx.session.admit(game.clone());
        let Some(game) = cx.session.game(id) else { return };
        let (main, is_under_way) = (game.main().clone(), game.is_under_way());
        if is_under_way && self.tab() == Tab::Games {
            cx.session.playing().play_from(id, main);
            cx.route(Route::Place(Place::Play));
        } else {
            cx.go(places::study(id, &main, main.moves().len()));
        }
    }
}
