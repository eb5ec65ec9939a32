//! A search through a collection or My games: its filters, and what they let through.

mod view;

use super::live_query::LiveQuery;
use crate::screen::{Activity, Context, places};
use crossflip_core::{GameKind, Position, Side};
use crossflip_explorer::{Filter, GameResult, Years};
use crossflip_library::{Change, GameId, GameSearch, GameSource, SearchResults, collection_id};
use crossflip_links::{Address, LinkError, SIDES};
use crossflip_records::{Opening, named_openings};
use crossflip_text::say;
use crossflip_ui::lists;
use crossflip_ui::words::excerpt;

const PLAYER_FIELD: &str = "player";
const EVENT_FIELD: &str = "event";

/// The source and the filters that were used last, as parts of an address.
#[derive(Default)]
pub struct LastSearch(Address);

impl LastSearch {
    pub fn add_to(address: Address, cx: &Context) -> Address {
        match cx.feature_state().get() {
            Some(Self(last)) => address.with_all(last),
            None => address,
        }
    }
}

#[derive(Clone)]
pub enum CollectionSearchAction {
    Ask,
    CloseSheet,
    Page(usize),
    Source(GameSource),
    Side(Option<Side>),
    FirstYear(Option<u16>),
    LastYear(Option<u16>),
    /// By its place among the named openings.
    Opening(Option<usize>),
    Result(Option<GameResult>),
    Clear,
    Open(GameId),
    /// Ends the warning that an import is unfinished.
    AcceptIncomplete,
}

#[derive(Default)]
pub struct CollectionSearch {
    pub search: GameSearch,
    /// The opening of the search's filter.
    opening: Option<Opening>,
    live_query: LiveQuery<GameSearch>,
    /// The last answer, and the search that it is for. There is none if the library has failed.
    answer: Option<(GameSearch, SearchResults)>,
    is_asking: bool,
}

impl CollectionSearch {
    pub fn open(address: &Address, source: GameSource) -> Result<Self, LinkError> {
        let text = |part| address.get(part).unwrap_or_default().to_owned();
        let is_named = |name: &str| {
            named_openings().position(|(opening, _)| opening.english.eq_ignore_ascii_case(name))
        };
        let mut collection_search = Self::default();
        collection_search.choose_opening(address.read("opening", is_named)?);
        let filter = &mut collection_search.search.filter;
        (filter.player, filter.event) = (text(PLAYER_FIELD), text(EVENT_FIELD));
        filter.side = address.choice("side", &SIDES)?;
        filter.years = address.number("year")?.unwrap_or_default();
        filter.result = address.choice("result", GameResult::NAMED)?;
        collection_search.forget_missing_player();
        (collection_search.search.source, collection_search.search.page) =
            (source, address.page()?);
        Ok(collection_search)
    }

    /// Adds the source and the filters.
    pub fn add_to(&self, address: Address) -> Address {
        let (filter, filled) = (&self.search.filter, |text: &&String| !text.is_empty());
        let side = SIDES.iter().find(|(side, _)| Some(*side) == filter.side);
        let result = GameResult::NAMED.iter().find(|(result, _)| Some(*result) == filter.result);
        places::with_source(address, &self.search.source)
            .with_some(PLAYER_FIELD, Some(&filter.player).filter(filled))
            .with_some("side", side.map(|(_, name)| name))
            .with_some("year", filter.years.is_limited().then_some(filter.years))
            .with_some(EVENT_FIELD, Some(&filter.event).filter(filled))
            .with_some("opening", self.opening.map(|opening| opening.english))
            .with_some("result", result.map(|(_, name)| name))
    }

    /// The last answer, which may be for an earlier search.
    pub fn found(&self) -> Option<&SearchResults> {
        self.answer.as_ref().map(|(_, found)| found)
    }

    /// The position that the last answer is for.
    pub fn position_found(&self) -> Option<Position> {
        self.answer.as_ref()?.0.position
    }

    pub fn activity(&self) -> Activity {
        match (self.live_query.is_waiting(), &self.answer) {
            (true, None) => Activity::Loading,
            (is_waiting, _) => Activity::thinking_if(is_waiting),
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.live_query.is_waiting()
    }

    /// Empty until the library has named its collections.
    fn all_sources(&self) -> Vec<GameSource> {
        let Some(found) = self.found() else { return Vec::new() };
        found
            .collections
            .iter()
            .cloned()
            .map(GameSource::Collection)
            .chain([GameSource::Mine, GameSource::Book])
            .collect()
    }

    fn clear(&mut self) {
        (self.search.filter, self.search.page, self.opening) = (Filter::default(), 0, None);
    }

    fn choose_opening(&mut self, place: Option<usize>) {
        let named = place.and_then(|place| named_openings().nth(place));
        (self.opening, self.change_filter().opening) =
            named.map(|(opening, line)| (opening, line.end())).unzip();
    }

    /// A colour, a win and a loss are a player's.
    fn forget_missing_player(&mut self) {
        let filter = &mut self.search.filter;
        if filter.player.trim().is_empty() {
            filter.side = None;
            filter.result.take_if(|result| result.needs_player());
        }
    }

    pub fn update(&mut self, action: CollectionSearchAction, cx: &mut Context) {
        match action {
            CollectionSearchAction::Ask => self.is_asking = true,
            CollectionSearchAction::CloseSheet => {
                self.is_asking = false;
                self.forget_missing_player();
            }
            CollectionSearchAction::Page(page) => {
                self.search.page = page;
                cx.reveal(lists::FIRST_ROW);
            }
            CollectionSearchAction::Open(id) => self.open_game(id, cx),
            CollectionSearchAction::AcceptIncomplete => {
                if let GameSource::Collection(name) = &self.search.source {
                    cx.change_library(Change::AcceptCollection(collection_id(name)));
                }
            }
            CollectionSearchAction::Source(source) => {
                // One source's names and years mean nothing in another.
                self.clear();
                self.search.source = source;
            }
            CollectionSearchAction::Side(side) => self.change_filter().side = side,
            // An end that passes the other takes it along, so the range is never empty.
            CollectionSearchAction::FirstYear(first) => {
                let last = self.search.filter.years.last.map(|it| it.max(first.unwrap_or(it)));
                self.change_filter().years = Years { first, last };
            }
            CollectionSearchAction::LastYear(last) => {
                let first = self.search.filter.years.first.map(|it| it.min(last.unwrap_or(it)));
                self.change_filter().years = Years { first, last };
            }
            CollectionSearchAction::Result(result) => self.change_filter().result = result,
            CollectionSearchAction::Opening(place) => self.choose_opening(place),
            CollectionSearchAction::Clear => self.clear(),
        }
    }

    /// Other filters find other games, so it returns to the first page.
    fn change_filter(&mut self) -> &mut Filter {
        self.search.page = 0;
        &mut self.search.filter
    }

    /// Opens it in Study, at the position that was looked for.
    fn open_game(&self, id: GameId, cx: &mut Context) {
        let Some((search, found)) = &self.answer else { return };
        let Some(game) = found.listing.rows.iter().find(|game| game.id() == id) else { return };
        let is_there = |at: Position| {
            search.position.is_some_and(|wanted| wanted.empties().size() == at.empties().size())
        };
        let plies = game.main().positions().position(is_there);
        cx.games().load_game(game.clone());
        cx.go(places::study(id, game.main(), plies.unwrap_or(game.main().moves().len())));
    }

    pub fn typed(&mut self, name: &str, text: String) {
        match name {
            PLAYER_FIELD => self.change_filter().player = text,
            EVENT_FIELD => self.change_filter().event = text,
            _ => {}
        }
    }

    /// Has the explorer open with this search from now on.
    pub fn remember(&self, cx: &mut Context) {
        // The book is mostly what is left for want of a collection, and must not hide a later one.
        let is_book = self.search.source == GameSource::Book;
        let parts = if is_book { Address::default() } else { self.add_to(Address::default()) };
        cx.feature_state_mut().set(LastSearch(parts));
    }

    pub fn sync(&mut self, cx: &Context) {
        self.search.names = cx.words(GameKind::Othello).name_translations();

        self.live_query.ask(self.search.clone(), cx.storage().revision());
    }

    pub fn request(&self) -> Option<GameSearch> {
        self.live_query.pending()
    }

    /// Returns whether that answers another search than the last answer did.
    pub fn receive(&mut self, found: Option<SearchResults>, cx: &mut Context) -> bool {
        cx.storage_mut().database_mut().check();
        let before = self.answer.take().map(|(search, _)| search);
        let Some((mut asked, found)) = self.live_query.finish().zip(found) else {
            return false;
        };
        if let (GameSource::Collection(name), GameSource::Book) = (&asked.source, &found.source) {
            cx.inform(say!(cx.text().no_such_collection, name = excerpt(name)));
        }
        if asked.source == self.search.source {
            self.search.source = found.source.clone();
        }
        asked.source = found.source.clone();
        let is_new = before.as_ref() != Some(&asked);
        self.answer = Some((asked, found));
        is_new
    }
}
