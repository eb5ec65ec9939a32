//! The filters, the page of games that they let through, and the games that are selected.

use crate::components::LiveQuery;
use crate::screen::{Context, Place, Route, places};
use crate::screens::games::tabs::Tab;
use crossflip_core::GameKind;
use crossflip_library::{Change, Game, GameId, ListGames, Listing, Selection, Standing};
use crossflip_ui::lists;

#[derive(Clone, Copy)]
pub enum ListAction {
    Page(usize),
    CloseSheet,
    Kind(Option<GameKind>),
    Standing(Option<Standing>),
    Open(GameId),
    Select(GameId, bool),
    SelectAll(bool),
    /// Moves the selected games to the bin, or out of it.
    MoveSelected,
    AskToEmptyBin,
    EmptyBin,
    /// Deletes for good the games that the bin had no room for.
    Destroy,
}

/// What the person must confirm before games are deleted for good.
pub enum Confirmation {
    EmptyBin,
    Destroy(Vec<GameId>),
}

#[derive(Default)]
pub struct ListScreen {
    pub query: ListGames,
    pub live_query: LiveQuery<ListGames>,
    /// `None` until the library has answered, or if it cannot.
    pub listing: Option<Listing<Game>>,
    /// Whether every game that the filters let through is selected, on all pages.
    has_selected_all: bool,
    /// The selected games, or after Select all the unselected ones.
    exceptions: Vec<GameId>,
    pub confirmation: Option<Confirmation>,
}

impl ListScreen {
    pub fn tab(&self) -> Tab {
        if self.query.filter.in_bin { Tab::Bin } else { Tab::Games }
    }

    pub fn rows(&self) -> &[Game] {
        self.listing.as_ref().map_or(&[], |listing| &listing.rows)
    }

    pub fn is_selected(&self, id: GameId) -> bool {
        self.has_selected_all != self.exceptions.contains(&id)
    }

    pub fn is_all_selected(&self) -> bool {
        self.has_selected_all && self.exceptions.is_empty()
    }

    pub fn selected_count(&self) -> usize {
        match &self.listing {
            Some(listing) if self.has_selected_all => {
                listing.matches.saturating_sub(self.exceptions.len())
            }
            _ => self.exceptions.len(),
        }
    }

    /// What was selected under other filters is out of sight, and must not be deleted unseen.
    pub fn change_filter(&mut self, change: impl FnOnce(&mut ListGames)) {
        change(&mut self.query);
        self.query.page = 0;
        self.select_all(false);
    }

    fn select_all(&mut self, is_on: bool) {
        (self.exceptions, self.has_selected_all) = (Vec::new(), is_on);
    }

    pub fn act(&mut self, action: ListAction, cx: &mut Context) {
        match action {
            ListAction::Page(page) => {
                self.query.page = page;
                cx.reveal(lists::FIRST_ROW);
            }
            ListAction::CloseSheet => self.confirmation = None,
            ListAction::Kind(kind) => self.change_filter(|query| query.filter.game = kind),
            ListAction::Standing(standing) => {
                self.change_filter(|query| query.filter.standing = standing)
            }
            ListAction::Open(id) => self.open(id, cx),
            ListAction::Select(id, is_on) => {
                self.exceptions.retain(|&other| other != id);
                self.exceptions.extend((is_on != self.has_selected_all).then_some(id));
            }
            ListAction::SelectAll(is_on) => self.select_all(is_on),
            ListAction::MoveSelected if self.selected_count() == 0 => {}
            ListAction::MoveSelected => {
                let selection = if self.has_selected_all {
                    Selection::Matching {
                        filter: self.query.filter.clone(),
                        except: self.exceptions.clone(),
                    }
                } else {
                    Selection::Games(self.exceptions.clone())
                };
                let change = if self.tab() == Tab::Bin { Change::Restore } else { Change::Bin };
                cx.change_library(change(selection));
                self.select_all(false);
            }
            ListAction::AskToEmptyBin => self.confirmation = Some(Confirmation::EmptyBin),
            ListAction::EmptyBin => {
                cx.change_library(Change::EmptyBin);
                self.confirmation = None;
                self.select_all(false);
            }
            ListAction::Destroy => {
                if let Some(Confirmation::Destroy(ids)) = self.confirmation.take() {
                    cx.change_library(Change::Destroy(ids));
                }
            }
        }
    }

    /// A game under way is played on, and any other is studied.
    fn open(&self, id: GameId, cx: &mut Context) {
        let Some(game) = self.rows().iter().find(|game| game.id() == id) else { return };
        cx.games().load_game(game.clone());
        let Some(game) = cx.game(id) else { return };
        let (main, is_under_way) = (game.main().clone(), game.is_under_way());
        if is_under_way && self.tab() == Tab::Games {
            cx.playing().play_from(id, main);
            cx.route(Route::Place(Place::Play));
        } else {
            cx.go(places::study(id, &main, main.moves().len()));
        }
    }
}
