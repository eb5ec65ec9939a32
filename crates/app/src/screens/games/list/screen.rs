//! My games and the bin as a screen.

use super::state::{List, Question};
use super::view;
use crate::action::Action;
use crate::model::{Address, game_name};
use crate::screens::base::{Context, Layout, Opened, Screen};
use crate::screens::games::tabs::Tab;
use crate::services::{Job, Reply, Work};
use crate::ui::lists::SEARCH_FIELD;
use crate::ui::{CloseSheet, Page, lists};
use crossflip_core::GameKind;
use crossflip_library::{Answer, ListFilter, Query, Request, Standing};

pub const PARTS: &[&str] = &["kind", "result", "search", "page"];

const STANDINGS: [(Standing, &str); 6] = [
    (Standing::Won, "won"),
    (Standing::Lost, "lost"),
    (Standing::Drawn, "drawn"),
    (Standing::Unfinished, "unfinished"),
    (Standing::Shared, "shared"),
    (Standing::Record, "record"),
];

pub fn open(address: &Address, _: &mut Context) -> Opened {
    let filter = ListFilter {
        in_bin: address.view() == Tab::Bin.address().view(),
        game: address.choice("kind", &GameKind::BOTH.map(|game| (game, game_name(game))))?,
        standing: address.choice("result", &STANDINGS)?,
        search: address.get("search").unwrap_or_default().to_owned(),
        language: String::new(),
    };
    let mut list = List::default();
    list.query = Query { filter, page: address.page()? };
    Ok(Box::new(list))
}

impl Screen for List {
    fn address(&self, _: &Context) -> Address {
        let Query { filter, page } = &self.query;
        let standing = STANDINGS.iter().find(|(known, _)| Some(*known) == filter.standing);
        let address = self.tab().address().with_some("kind", filter.game.map(game_name));
        address.with_some("result", standing.map(|(_, name)| name)).with_list(&filter.search, *page)
    }

    fn view(&self, cx: &Context) -> Layout {
        view::layout(self, cx)
    }

    fn has_sheet(&self) -> bool {
        self.question.is_some()
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(action) = action.read() {
            self.act(action, cx);
        } else if let Some(Page(page)) = action.read() {
            self.query.page = page;
            cx.reveal(lists::FIRST_ROW);
        } else if let Some(CloseSheet) = action.read() {
            self.question = None;
        } else {
            self.tab().press(action, cx);
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == SEARCH_FIELD {
            self.change_filter(|query| query.filter.search = text);
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        if let Some(ids) = cx.session.take_refused_by_bin() {
            (self.question, cx.notices.passing) = (Some(Question::Destroy(ids)), None);
        }
        self.query.filter.language = cx.language().tag.to_owned();
        self.live_query
            .follow(Job::Library(Request::List(self.query.clone())), cx.session.revision());
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.live_query.work(work);
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        self.live_query.note_answer();
        cx.session.check_library();
        let before = self.listing.take().map(|listing| listing.matches);
        if let Reply::Library(Answer::Listed(listing)) = reply {
            if before != Some(listing.matches) {
                cx.announce(
                    cx.words(GameKind::Othello).games_found(listing.matches, listing.total),
                );
            }
            self.listing = Some(listing);
        }
        self.question.take_if(|_| self.listing.is_none());
    }
}
