//! My games and the bin as a screen.

use super::state::{Confirmation, ListAction, ListScreen};
use super::view;
use crate::screen::{Context, Layout, Screen, ScreenResult, Sheet, Work, opened};
use crate::screens::games::tabs::Tab;
use crossflip_core::GameKind;
use crossflip_library::{Game, ListFilter, ListGames, Listing, NameTranslations, Standing};
use crossflip_links::Address;
use crossflip_ui::lists::SEARCH_FIELD;

pub const PARTS: &[&str] = &["kind", "result", "search", "page"];

const STANDINGS: [(Standing, &str); 6] = [
    (Standing::Won, "won"),
    (Standing::Lost, "lost"),
    (Standing::Drawn, "drawn"),
    (Standing::Unfinished, "unfinished"),
    (Standing::Shared, "shared"),
    (Standing::Record, "record"),
];

pub fn open(address: &Address, _: &mut Context) -> ScreenResult {
    let filter = ListFilter {
        in_bin: address.view() == Tab::Bin.address().view(),
        game: address.choice("kind", &GameKind::ALL.map(|game| (game, game.rules().name)))?,
        standing: address.choice("result", &STANDINGS)?,
        search: address.get("search").unwrap_or_default().to_owned(),
        names: NameTranslations::default(),
    };
    let mut list = ListScreen::default();
    list.query = ListGames { filter, page: address.page()? };
    opened(list)
}

impl ListScreen {
    fn receive(&mut self, listing: Option<Listing<Game>>, cx: &mut Context) {
        self.live_query.finish();
        cx.storage_mut().database_mut().check();
        let before = self.listing.take().map(|listing| listing.matches);
        if let Some(listing) = listing {
            if before != Some(listing.matches) {
                cx.announce(
                    cx.words(GameKind::Othello).games_found(listing.matches, listing.total),
                );
            }
            self.listing = Some(listing);
        }
        self.confirmation.take_if(|_| self.listing.is_none());
    }
}

impl Screen for ListScreen {
    type Action = ListAction;

    fn address(&self, _: &Context) -> Address {
        let ListGames { filter, page } = &self.query;
        let standing = STANDINGS.iter().find(|(known, _)| Some(*known) == filter.standing);
        let address =
            self.tab().address().with_some("kind", filter.game.map(|game| game.rules().name));
        address.with_some("result", standing.map(|(_, name)| name)).with_list(&filter.search, *page)
    }

    fn view(&self, cx: &Context) -> Layout<ListAction> {
        view::layout(self, cx)
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<ListAction>> {
        view::confirmation(self, cx)
    }

    fn update(&mut self, action: ListAction, cx: &mut Context) {
        self.act(action, cx);
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == SEARCH_FIELD {
            self.change_filter(|query| query.filter.search = text);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        if let Some(ids) = cx.changes_mut().take_refused_by_bin() {
            self.confirmation = Some(Confirmation::Destroy(ids));
        }
        self.query.filter.names = cx.words(GameKind::Othello).name_translations();
        self.live_query.ask(self.query.clone(), cx.storage().revision());
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.query(self.live_query.pending(), Self::receive);
    }
}
