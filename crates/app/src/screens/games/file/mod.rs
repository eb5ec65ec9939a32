//! The games of a file, a page at a time. The reader holds them until the page is closed.

use super::open_file::{close_file, open_file_or_leave, open_record};
use super::warnings;
use crate::components::{LiveQuery, controls};
use crate::screen::{Activity, Context, Layout, Screen, ScreenResult, Work, opened};
use crossflip_core::GameKind;
use crossflip_library::Listing;
use crossflip_links::Address;
use crossflip_records::Warning;
use crossflip_text::say;
use crossflip_ui::lists::{self, SEARCH_FIELD};
use crossflip_ui::widgets::{button, icon_button, note};
use crossflip_ui::words::Words;
use crossflip_ui::{Node, el, icons};
use crossflip_workers::{FileListing, FileRow, ListFileGames};

pub const PARTS: &[&str] = &["search", "page"];

#[derive(Clone)]
enum FileAction {
    /// The game with this number.
    Open(usize),
    Page(usize),
    Import,
    ShowWarnings,
}

#[derive(Default)]
struct FileScreen {
    search: String,
    page: usize,
    live_query: LiveQuery<ListFileGames>,
    listing: Option<Listing<FileRow>>,
    refused: usize,
    warnings: Vec<Warning>,
    shows_all_warnings: bool,
}

pub fn open(address: &Address, _: &mut Context) -> ScreenResult {
    let search = address.get("search").unwrap_or_default().to_owned();
    opened(FileScreen { search, page: address.page()?, ..FileScreen::default() })
}

fn row(row: &FileRow, words: Words) -> Node<FileAction> {
    let number = format!("#{}", row.number);
    let entry = match &row.game {
        Some(game) => lists::entry(words, game, Some(number)).on(FileAction::Open(row.number)),
        None => el("div.entry").child(note(number)),
    };
    let offer =
        row.game.as_ref().map(|_| el("b").child(format!(" {}", words.text.open_legal_part)));
    let cause = row
        .refusal
        .as_ref()
        .map(|cause| el("span.note.blunder").child(words.cause(cause)).child(offer));
    el("li").key(row.number as u32).child(entry.child(cause))
}

impl Screen for FileScreen {
    type Action = FileAction;

    fn address(&self, _: &Context) -> Address {
        Address::of_view("file").with_list(&self.search, self.page)
    }

    fn view(&self, cx: &Context) -> Layout<FileAction> {
        let (text, words) = (cx.text(), cx.words(GameKind::Othello));
        let titled = Layout {
            title: Some(text.file_games),
            tools: vec![controls::open_game_tool(cx)],
            ..Layout::default()
        };
        let Some(listing) = &self.listing else {
            let panel = vec![el("progress").label(text.reading)];
            return Layout { panel, activity: Activity::Loading, ..titled };
        };
        let refused = || el("p.problem").child(say!(text.games_refused, count = self.refused));
        // The list of a single game is opened only for its warnings.
        let most = if self.shows_all_warnings || listing.total == 1 { usize::MAX } else { 1 };
        let warnings = || {
            let more = || button(text.show_warnings, FileAction::ShowWarnings);
            el("div.problem.warnings")
                .attr("role", "status")
                .attr("tabindex", 0)
                .children(warnings::paragraphs(&self.warnings, most, cx))
                .child((self.warnings.len() > most).then(more))
        };
        let panel = vec![
            icon_button(icons::SHELF, text.import_as_collection, FileAction::Import)
                .class("primary"),
            lists::search_box(words, &self.search),
            (self.refused > 0).then(refused).into(),
            (!self.warnings.is_empty()).then(warnings).into(),
            note(words.games_found(listing.matches, listing.total)),
            lists::page(words, listing, self.page, FileAction::Page, |found| row(found, words)),
        ];
        Layout { panel, activity: Activity::thinking_if(self.live_query.is_waiting()), ..titled }
    }

    fn update(&mut self, action: FileAction, cx: &mut Context) {
        match action {
            FileAction::Page(page) => {
                self.page = page;
                cx.reveal(lists::FIRST_ROW);
            }
            FileAction::ShowWarnings => self.shows_all_warnings = true,
            FileAction::Import => cx.go(Address::of_view("keep")),
            FileAction::Open(number) => {
                let mut rows = self.listing.iter().flat_map(|listing| &listing.rows);
                if let Some(game) =
                    rows.find(|row| row.number == number).and_then(|row| row.game.clone())
                {
                    let study = open_record(game, cx);
                    cx.go(study);
                }
            }
        }
    }

    fn typed(&mut self, name: &str, text: String, _: &mut Context) {
        if name == SEARCH_FIELD {
            (self.search, self.page) = (text, 0);
        }
    }

    fn sync(&mut self, cx: &mut Context) {
        if let Some(upload) = open_file_or_leave(cx) {
            self.live_query
                .ask(ListFileGames { upload, search: self.search.clone(), page: self.page }, 0);
        }
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        work.read(self.live_query.pending(), |file, reply, cx| {
            file.live_query.finish();
            let Ok(FileListing { listing, refused, warnings }) = reply else {
                return close_file(cx);
            };
            cx.announce(cx.words(GameKind::Othello).games_found(listing.matches, listing.total));
            (file.listing, file.refused, file.warnings) = (Some(listing), refused, warnings);
        });
    }
}
