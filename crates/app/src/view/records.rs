//! The sheets for opening, listing and sharing games.

use super::icons;
use super::miniature::miniature;
use super::node::{Node, el};
use super::widgets::{button, field, icon_button, note, tool};
use crate::app::{App, Sheet};
use crate::event::Field;
use crate::export::Export;
use crate::import::ImportAction;
use crate::listing::{Listing, Query, Row};
use crate::words::excerpt;
use crossflip_core::{GameKind, Side, Squares};
use crossflip_records::MAX_BYTES;
use crossflip_text::say;

fn text_box(label: &'static str, value: &str) -> Node {
    el("textarea")
        .label(label)
        .attr("spellcheck", false)
        .attr("autocapitalize", "off")
        .attr("value", value)
}

impl App {
    pub(super) fn open_game_sheet(&self) -> Vec<Node> {
        let (text, import) = (self.text(), &self.import);
        let refusal = import.refused.as_ref().map(|row| {
            let legal_part = row
                .history
                .is_some()
                .then(|| button(text.open_legal_part, ImportAction::OpenLegalPart));
            el("div.problem.field")
                .attr("role", "alert")
                .child(el("p").child(row.refusal.clone()))
                .child(legal_part)
        });
        let draft = text_box(text.paste_here, &import.draft)
            .key(import.draft_serial)
            .attr("name", Field::Game.name())
            .attr("rows", 4)
            .attr("placeholder", "f5d6c3d3c4…");
        let last_list = import.list.as_ref().map(|(listing, _)| {
            icon_button(
                icons::LIST,
                say!(text.back_to_file, count = listing.total),
                Sheet::FileGames,
            )
        });
        vec![
            refusal.into(),
            import.is_reading().then(|| el("progress").label(text.reading)).into(),
            field(draft),
            el("div.row")
                .child(icon_button(icons::FOLDER, text.choose_files, ImportAction::PickFiles))
                .child(
                    button(text.open, ImportAction::OpenDraft)
                        .class("primary")
                        .enabled(!import.draft.trim().is_empty()),
                ),
            last_list.into(),
            note(say!(text.open_note, size = MAX_BYTES >> 20)),
        ]
    }

    pub(super) fn file_games_sheet(&self) -> Vec<Node> {
        let Some((listing, refused)) = &self.import.list else { return Vec::new() };
        let mut parts = self.listing_view(listing, &self.import.query, false);
        parts.insert(
            1,
            (*refused > 0)
                .then(|| el("p.problem").child(say!(self.text().games_refused, count = refused)))
                .into(),
        );
        parts
    }

    pub(super) fn my_games_sheet(&self) -> Vec<Node> {
        let (text, listing) = (self.text(), self.shelf.listing());
        let games = if listing.total == 0 {
            vec![note(text.no_games_yet)]
        } else {
            self.listing_view(&listing, &self.shelf.query, true)
        };
        let backup = el("div.row")
            .child(icon_button(icons::DOWNLOAD, text.save_backup, Export::Backup))
            .child(icon_button(icons::FOLDER, text.merge_backup, ImportAction::PickFiles));
        vec![
            el("div.field").children(games),
            el("div.field").child(backup).child(note(text.backup_note)),
        ]
    }

    fn listing_view(&self, listing: &Listing, query: &Query, is_own: bool) -> Vec<Node> {
        // The page asked for, which a worker may not have delivered yet.
        let (text, page) = (self.text(), query.page.min(listing.pages().saturating_sub(1)));
        let search = el("input")
            .attr("type", "search")
            .attr("name", Field::Search.name())
            .attr("placeholder", text.search_players)
            .attr("value", &query.search)
            .label(text.search_players);
        let pages = (listing.pages() > 1).then(|| {
            el("div.row")
                .child(
                    tool(
                        icons::PREVIOUS,
                        text.previous,
                        ImportAction::Page(page.saturating_sub(1)),
                    )
                    .enabled(page > 0),
                )
                .child(note(say!(text.place_of_total, count = page + 1, total = listing.pages())))
                .child(
                    tool(icons::NEXT, text.next, ImportAction::Page(page + 1))
                        .enabled(page + 1 < listing.pages()),
                )
        });
        let count =
            el("div.row.paging").child(note(self.words().games_found(listing))).child(pages);
        let rows =
            el("ul.listing").children(listing.rows.iter().map(|row| self.game_row(row, is_own)));
        vec![search, el("div").child(count).child(rows)]
    }

    fn game_row(&self, row: &Row, is_own: bool) -> Node {
        let (text, labels) = (self.text(), &row.labels);
        let words = self
            .words()
            .for_game(row.history.as_ref().map_or(GameKind::Othello, |game| game.start().kind()));
        let names = Side::BOTH.map(|side| {
            labels.players[side.index()].as_deref().map_or(words.side(side).to_owned(), excerpt)
        });
        let mut details = Vec::from_iter((!is_own).then(|| format!("#{}", row.id)));
        details.extend(labels.occasion().map(excerpt));
        let outcome = match (&row.refusal, &row.history) {
            (None, Some(history)) => words.ending(history, labels),
            (_, Some(_)) => text.open_legal_part.to_owned(),
            (_, None) => String::new(),
        };
        let summary = el("span.who")
            .child(el("span").child(names.join(" – ")))
            .child(el("span.note").child(details.join(" · ")))
            .child(row.refusal.clone().map(|cause| el("span.note.blunder").child(cause)));
        let open = el(if row.history.is_some() { "button.entry" } else { "div.entry" })
            .child(row.history.as_ref().map(|game| miniature(&game.end(), Squares(0))))
            .child(summary)
            .child(el("b").child(outcome))
            .on(ImportAction::OpenRow(row.id));
        el("li")
            .child(open)
            .child(is_own.then(|| tool(icons::TRASH, text.delete, ImportAction::DeleteRow(row.id))))
    }

    pub(super) fn share_sheet(&self) -> Vec<Node> {
        let text = self.text();
        let copyable = |label, value: String, action, export, is_first| {
            field(text_box(label, &value).attr("readonly", "").attr("rows", 3))
                .child(icon_button(icons::COPY, action, export).class_if(is_first, "primary"))
        };
        let is_local = self.address.starts_with("file:");
        let transcript = copyable(
            text.transcript,
            self.transcript(),
            text.copy_transcript,
            Export::Transcript,
            is_local,
        );
        let link = copyable(text.link, self.link(), text.copy_link, Export::Link, !is_local);
        let is_othello = self.game() == GameKind::Othello;
        let files = el("div.row")
            .attr("role", "group")
            .label(text.save_as)
            .child(icon_button(icons::DOWNLOAD, text.picture, Export::Picture))
            .child(is_othello.then(|| icon_button(icons::DOWNLOAD, "GGF", Export::Ggf)))
            .child(is_othello.then(|| icon_button(icons::DOWNLOAD, "PGN", Export::Pgn)));
        if is_local {
            vec![transcript, field(files), link.child(note(text.local_link_note))]
        } else {
            vec![link, transcript, field(files)]
        }
    }
}
