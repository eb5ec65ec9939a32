//! The games of a file, a page at a time. The reader holds them until the page is closed.

use super::opening::open_record;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::{Activity, Context, Layout, LiveQuery, Opened, Place, Route, Screen};
use crate::services::{FileRow, Job, Read, Reading, Reply, Wanted, Work};
use crate::ui::lists::SEARCH_FIELD;
use crate::ui::widgets::{icon_button, note, tool};
use crate::ui::{Node, Page, el, icons, lists};
use crate::words::Words;
use crossflip_core::GameKind;
use crossflip_library::Listing;
use crossflip_text::say;
use serde::{Deserialize, Serialize};

pub const PARTS: &[&str] = &["search", "page"];

/// Opens the game with this number.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct OpenRow(usize);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct KeepFile;

#[derive(Default)]
struct File {
    search: String,
    page: usize,
    live_query: LiveQuery,
    listing: Option<Listing<FileRow>>,
    refused: usize,
}

pub fn open(address: &Address, _: &mut Context) -> Opened {
    let search = address.get("search").unwrap_or_default().to_owned();
    Ok(Box::new(File { search, page: address.page()?, ..File::default() }))
}

fn row(row: &FileRow, words: Words) -> Node {
    let number = format!("#{}", row.number);
    let entry = match &row.game {
        Some(game) => lists::entry(words, game, Some(number)).on(OpenRow(row.number)),
        None => el("div.entry").child(note(number)),
    };
    let offer =
        row.game.as_ref().map(|_| el("b").child(format!(" {}", words.text.open_legal_part)));
    let cause = row.refusal.clone().map(|cause| el("span.note.blunder").child(cause).child(offer));
    el("li").key(row.number as u32).child(entry.child(cause))
}

impl Screen for File {
    fn address(&self, _: &Context) -> Address {
        Address::of_view("file").with_list(&self.search, self.page)
    }

    fn view(&self, cx: &Context) -> Layout {
        let (text, words) = (cx.text(), cx.words(GameKind::Othello));
        let titled = Layout {
            title: Some(text.file_games),
            tools: vec![tool(icons::FOLDER, text.open_game, Place::Open)],
            ..Layout::default()
        };
        let Some(listing) = &self.listing else {
            let panel = vec![el("progress").label(text.reading)];
            return Layout { panel, activity: Activity::Loading, ..titled };
        };
        let refused = || el("p.problem").child(say!(text.games_refused, count = self.refused));
        let panel = vec![
            icon_button(icons::SHELF, text.keep_as_collection, KeepFile).class("primary"),
            lists::search_box(words, &self.search),
            (self.refused > 0).then(refused).into(),
            note(words.games_found(listing.matches, listing.total)),
            lists::page(words, listing, self.page, |found| row(found, words)),
        ];
        Layout { panel, activity: Activity::thinking_if(self.live_query.is_waiting()), ..titled }
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        if let Some(Page(page)) = action.read() {
            self.page = page;
            cx.reveal(lists::FIRST_ROW);
        } else if let Some(KeepFile) = action.read() {
            cx.go(Address::of_view("keep"));
        } else if let Some(OpenRow(number)) = action.read() {
            let mut rows = self.listing.iter().flat_map(|listing| &listing.rows);
            if let Some(game) =
                rows.find(|row| row.number == number).and_then(|row| row.game.clone())
            {
                let study = open_record(game, cx);
                cx.go(study);
            }
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == SEARCH_FIELD {
            (self.search, self.page) = (text, 0);
        }
    }

    fn follow(&mut self, cx: &mut Context) {
        let Some(mut upload) = cx.file.clone() else {
            cx.route(Route::Instead(Place::Open.address(&cx.session)));
            cx.notices.inform(cx.text().file_closed);
            return;
        };
        upload.language = cx.language().tag.to_owned();
        let wanted = Wanted::Games { search: self.search.clone(), page: self.page };
        self.live_query.follow(Job::Read(Read { upload, wanted }), 0);
    }

    fn work(&self, _: &Context, work: &mut Work) {
        self.live_query.work(work);
    }

    fn receive(&mut self, _: Job, reply: Reply, cx: &mut Context) {
        self.live_query.note_answer();
        if let Reply::Read(Reading::Many { listing, refused }) = reply {
            cx.announce(cx.words(GameKind::Othello).games_found(listing.matches, listing.total));
            (self.listing, self.refused) = (Some(listing), refused);
        } else {
            cx.file = None;
        }
    }
}
