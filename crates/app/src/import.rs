//! The one way in for pasted text and files. A worker reads them and keeps what it has read, so
//! that the page only ever handles one page of games.

use crate::app::{App, Sheet};
use crate::event::{Effect, Field};
use crate::job::{Job, ReadRequest, Reading};
use crate::link::{self, Link};
use crate::listing::{Listing, Query, Row};
use crate::table::{Control, Table};
use crossflip_records::{Cause, MAX_BYTES};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ImportAction {
    PickFiles,
    OpenDraft,
    OpenLegalPart,
    /// Opens the game with this id in the list that is shown.
    OpenRow(u64),
    DeleteRow(u64),
    Page(usize),
}

#[derive(Default)]
pub struct Import {
    /// What is in the text box.
    pub draft: String,
    /// Changes when the draft is set by anything but typing, so that the box is made anew.
    pub draft_serial: u32,
    pub query: Query,
    /// The games of the last file that held several, and how many of them were refused.
    pub list: Option<(Listing, usize)>,
    /// Why the last thing was refused.
    pub refused: Option<Row>,
    /// The latest request to the worker.
    request: Option<ReadRequest>,
    is_waiting: bool,
}

impl Import {
    pub fn is_reading(&self) -> bool {
        self.is_waiting && self.list.is_none()
    }

    pub fn job(&self) -> Option<Job> {
        self.request.as_ref().filter(|_| self.is_waiting).cloned().map(Job::Read)
    }

    pub fn cancel(&mut self) {
        self.is_waiting = false;
    }

    fn clear_draft(&mut self) {
        self.draft.clear();
        self.draft_serial += 1;
        self.refused = None;
    }

    /// One request at a time: cancelling one would stop the worker, and with it what it has read.
    fn ask_for_query(&mut self) {
        if let Some(request) =
            self.request.as_mut().filter(|request| !self.is_waiting && request.query != self.query)
        {
            request.query = self.query.clone();
            self.is_waiting = true;
        }
    }
}

impl App {
    pub(crate) fn import_action(&mut self, action: ImportAction) {
        let is_shelf = self.sheet == Some(Sheet::MyGames);
        match action {
            ImportAction::PickFiles => self.effects.push(Effect::PickFiles),
            ImportAction::OpenDraft => self.open_text(self.import.draft.clone()),
            ImportAction::OpenLegalPart => {
                if let Some(row) = self.import.refused.take() {
                    self.open_row(row);
                }
            }
            ImportAction::OpenRow(id) if is_shelf => self.reopen(id),
            ImportAction::OpenRow(id) => {
                let mut rows = self.import.list.iter().flat_map(|(listing, _)| &listing.rows);
                if let Some(row) = rows.find(|row| row.id == id) {
                    self.open_row(row.clone());
                }
            }
            ImportAction::DeleteRow(id) => self.delete_game(id),
            ImportAction::Page(page) => self.change_query(|query| query.page = page),
        }
    }

    pub(crate) fn type_into(&mut self, field: Field, text: String) {
        match field {
            Field::Game => self.import.draft = text,
            Field::Search => self.change_query(|query| *query = Query { search: text, page: 0 }),
        }
    }

    fn change_query(&mut self, change: impl FnOnce(&mut Query)) {
        if self.sheet == Some(Sheet::MyGames) {
            change(&mut self.shelf.query);
        } else {
            change(&mut self.import.query);
            self.import.ask_for_query();
        }
    }

    pub(crate) fn paste(&mut self, text: String) {
        self.import.draft.clone_from(&text);
        self.import.draft_serial += 1;
        self.open_text(text);
    }

    fn open_text(&mut self, text: String) {
        let Some(fragment) = link::find_fragment(&text) else {
            return self.start_reading(text.len() as u64, Some(text));
        };
        match Link::parse(fragment, self.game()) {
            Ok(link) if link.brings_a_game() => {
                let table = self.table_for(link);
                self.import.clear_draft();
                self.open_table(table);
            }
            Ok(_) => self.refuse(self.words().cause(&Cause::NoGameFound)),
            Err(error) => self.refuse(self.words().link_error(&error)),
        }
    }

    /// Reads `text`, or else the files that the browser layer holds.
    pub(crate) fn start_reading(&mut self, bytes: u64, text: Option<String>) {
        if bytes > MAX_BYTES as u64 {
            return self.refuse(self.words().cause(&Cause::TooLarge));
        }
        let import = &mut self.import;
        let serial = import.request.as_ref().map_or(0, |request| request.serial + 1);
        (import.query, import.list, import.refused) = (Query::default(), None, None);
        let (language, query) = (self.language().tag.to_owned(), Query::default());
        self.import.request = Some(ReadRequest { serial, text, language, query });
        self.import.is_waiting = true;
        self.workers_broken = false;
        self.open_sheet(Sheet::Open);
    }

    pub(crate) fn receive_reading(&mut self, reading: Reading) {
        self.import.is_waiting = false;
        match reading {
            Reading::Refused(cause) => self.refuse(cause),
            Reading::Backup(backup) => self.merge_backup(&backup),
            Reading::One(row) if row.refusal.is_some() => self.show_refusal(row),
            Reading::One(row) => {
                self.import.clear_draft();
                self.open_row(row);
            }
            Reading::Many { listing, refused } => {
                self.announce(self.words().games_found(&listing));
                if self.import.list.replace((listing, refused)).is_none() {
                    self.open_sheet(Sheet::FileGames);
                }
                self.import.ask_for_query();
            }
        }
    }

    pub(crate) fn refuse(&mut self, cause: String) {
        self.import.cancel();
        self.show_refusal(Row {
            id: 0,
            labels: Default::default(),
            history: None,
            refusal: Some(cause),
        });
    }

    fn show_refusal(&mut self, row: Row) {
        self.open_sheet(Sheet::Open);
        self.import.refused = Some(row);
    }

    fn open_row(&mut self, row: Row) {
        let Some(history) = row.history else { return };
        let table =
            self.tables[history.start().kind() as usize].with_game(history, self.rng.u64(..));
        self.study.is_open = true;
        self.open_table(Table {
            control: Control::Record,
            helped: true,
            labels: Some(row.labels),
            ..table
        });
    }
}
