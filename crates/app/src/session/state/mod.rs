//! The session itself: it joins the open games, the tables and the settings to the storage.

mod safety;
mod training;
mod transfers;

use super::backup::{Merging, Saving};
use super::collection_import::CollectionImport;
use super::games::Games;
use super::makings::Makings;
use super::outbox::Outbox;
use super::persistence::Persistence;
use super::playing::Playing;
use super::preferences::Preferences;
use super::report::Report;
use super::reviewing::Reviewing;
use super::tables::Tables;
use crate::host::Effect;
use crate::model::Address;
use crate::services::{Job, Reply, Store, Work};
use crossflip_coach::{Attempt, GameReview, Judgement, Lesson, LessonCompletion};
use crossflip_core::{Game as _, GameKind, Position};
use crossflip_library::{
    Answer, Change, Deletions, Entry, Game, GameId, KeyValue, NodeId, Request, Settings, Starter,
    Table, Timestamp, keys, to_stored,
};
use fastrand::Rng;
use safety::{LibraryStatus, is_worth_keeping};
use std::collections::VecDeque;

pub struct Session {
    now: Timestamp,
    steady_ms: u64,
    rng: Rng,
    /// This tab's name among the writers of entries and notes.
    tab: u32,
    store: Store,
    preferences: Preferences,
    games: Games,
    tables: Tables,
    outbox: Outbox,
    /// What is to be saved besides the open games.
    progress: Vec<Entry>,
    changes: VecDeque<Request>,
    saving: Option<Saving>,
    merging: Option<Merging>,
    collection_import: Option<CollectionImport>,
    reviewing: Reviewing,
    makings: Makings,
    /// Grows whenever the library may have changed.
    revision: u32,
    reports: Vec<Report>,
    /// The lasting troubles that have been reported.
    known_troubles: Vec<Report>,
    outputs: Vec<Effect>,
    persistence: Persistence,
    status: LibraryStatus,
    /// Games that the person has deleted, for which the bin had no room.
    refused_by_bin: Option<Vec<GameId>>,
}

impl Session {
    pub fn start(stored: Option<Vec<KeyValue>>, seed: u64, now: Timestamp) -> Self {
        let (mut rng, store, mut games) =
            (Rng::with_seed(seed), Store::new(stored), Games::default());
        let (now, steady_ms) = now.split();
        let (preferences, settings_trouble) = Preferences::load(&store);
        let (tables, table_trouble) = Tables::load(&store, &mut games, &mut rng, now);
        let trouble = table_trouble.or(settings_trouble).map(Report::Unreadable);
        let blocked = store.is_blocked().then_some(Report::StorageBlocked);
        let tab = rng.u32(..);
        Self {
            outbox: Outbox::new(tab, &store, now),
            status: LibraryStatus::load(&store),
            reports: trouble.or(blocked).into_iter().collect(),
            now,
            steady_ms,
            rng,
            tab,
            store,
            preferences,
            games,
            tables,
            progress: Vec::new(),
            changes: VecDeque::new(),
            saving: None,
            merging: None,
            collection_import: None,
            reviewing: Reviewing::default(),
            makings: Makings::default(),
            revision: 0,
            known_troubles: Vec::new(),
            outputs: Vec::new(),
            persistence: Persistence::default(),
            refused_by_bin: None,
        }
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn set_time(&mut self, now: Timestamp) {
        (self.now, self.steady_ms) = now.split();
    }

    /// For durations.
    pub fn steady_ms(&self) -> u64 {
        self.steady_ms
    }

    pub fn random(&mut self) -> u64 {
        self.rng.u64(..)
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.preferences.change(&mut self.store, change);
    }

    /// The table that Play shows.
    pub fn table(&self) -> &Table {
        self.tables.shown(self.settings().game)
    }

    /// The saved table of a kind, even while a link's game is shown.
    pub fn own_table(&self, kind: GameKind) -> &Table {
        self.tables.own(kind)
    }

    pub fn previous_table(&self) -> Option<&Table> {
        self.tables.previous.as_ref()
    }

    /// Undo reaches past the start of a new game only while it has no moves to redo.
    pub fn can_take_back(&self) -> bool {
        let table = self.table();
        table.is_at_end() && self.previous_table().is_some_and(|left| left.kind() == table.kind())
    }

    /// Who starts in tic-tac-toe, going by the board unless that is left to chance.
    pub fn starter(&self) -> Starter {
        let Table { line, lineup, .. } = self.table();
        match self.settings().starter {
            Starter::Random => Starter::Random,
            _ if line.start().turn() == lineup.own_side() => Starter::You,
            _ => Starter::Opponent,
        }
    }

    /// The link whose game is shown in place of the saved one.
    pub fn visited_link(&self) -> Option<&Address> {
        self.tables.link()
    }

    pub fn playing(&mut self) -> Playing<'_> {
        Playing {
            tables: &mut self.tables,
            games: &mut self.games,
            preferences: &mut self.preferences,
            store: &mut self.store,
            results: &mut self.progress,
            rng: &mut self.rng,
            now: self.now,
        }
    }

    pub fn game(&self, id: GameId) -> Option<&Game> {
        self.games.get(id)
    }

    /// An open game's review, once the library has been asked for it.
    pub fn review(&self, id: GameId) -> Option<&GameReview> {
        self.games.review(id).filter(|_| !self.games.is_stale(id))
    }

    /// Opens a game that the person has brought in, and adds it to My games.
    pub fn import(&mut self, game: Game) {
        let id = game.id();
        self.load_game(game);
        self.edit(id, |_| ());
        self.games.mark_imported(id);
        // Where storage is failing, its warning says how long the game will last.
        if !self.store.is_blocked() && !self.are_both_stores_failing() {
            self.reports.push(Report::GameImported);
        }
        self.ask_to_persist();
    }

    /// Opens a game to be looked at. It is not added to My games until it is changed.
    pub fn load_game(&mut self, game: Game) {
        self.away_from_table(game.id(), |games| games.load_game(game));
    }

    /// Changes a game for a person, which puts it in the library.
    pub fn edit<T>(&mut self, id: GameId, change: impl FnOnce(&mut Game) -> T) -> Option<T> {
        let now = self.now;
        self.away_from_table(id, |games| {
            games.edit(id, |game| {
                game.touch(now);
                change(game)
            })
        })
    }

    pub fn write_note(&mut self, id: GameId, node: NodeId, text: String) {
        let writer = self.tab;
        self.edit(id, |game| game.write_note(node, writer, text));
    }

    pub fn add_judgement(&mut self, id: GameId, position: Position, judgement: Judgement) {
        if self.game(id).is_some_and(|game| !game.is_kept()) {
            self.edit(id, |_| ());
        }
        self.games.edit_review(id, |review| review.add(position, judgement));
    }

    pub fn add_attempt(&mut self, attempt: Attempt) {
        self.progress.push(Entry::Attempt(attempt));
    }

    pub fn complete(&mut self, lesson: Lesson) {
        self.progress.push(Entry::Completion(LessonCompletion { lesson, at: self.now.utc }));
    }

    /// True once, where nothing is stored yet and something can be.
    pub fn take_first_visit(&mut self) -> bool {
        let is_first = self.is_first_visit();
        if is_first {
            self.store.set(keys::WELCOMED, to_stored(&true));
        }
        is_first
    }

    pub fn is_first_visit(&self) -> bool {
        self.store.entries().next().is_none() && !self.store.is_blocked()
    }

    /// Asks the library for a change. A [`Report`] says how it went.
    pub fn change_library(&mut self, change: Change) {
        let is_asked = |request: &Request| matches!(request, Request::Change { change: asked, .. } if *asked == change);
        if !self.changes.iter().any(is_asked) {
            self.outbox.retry();
            self.changes.push_back(Request::Change { change, now: self.now.utc });
        }
    }

    /// The games that could not be moved to the bin just now, because the database is full.
    pub fn take_refused_by_bin(&mut self) -> Option<Vec<GameId>> {
        self.refused_by_bin.take()
    }

    pub fn is_changing_library(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Another tab has written or removed an entry of `localStorage`.
    pub fn on_storage_event(&mut self, key: &str, value: Option<String>) {
        let Some(key) = self.store.mirror(key, value.clone()) else { return };
        if keys::is_outgoing(key) {
            self.outbox.on_storage_event(key, value.is_some());
            self.revision += 1;
        }
        if key == keys::CHANGED {
            self.outdate();
        } else if key == keys::REVIEWING {
            self.reviewing = Reviewing::default();
        }
        let Some(value) = value else { return };
        self.preferences.on_storage_event(key, &value);
        // What version 1 wrote has no date here, so it comes by way of the library.
        match key.starts_with(keys::PENDING).then(|| Entry::read(key, &value)).flatten() {
            Some(Entry::Game(game)) => {
                self.away_from_table(game.id(), |games| games.merge_entry(Entry::Game(game)))
            }
            Some(entry) => {
                self.makings.merge(&entry);
                self.games.merge_entry(entry);
            }
            None if keys::is_outgoing(key) => self.games.outdate(),
            None => {}
        }
    }

    /// Catches up with all that other tabs have done while this one heard nothing.
    pub fn on_storage_snapshot(&mut self, stored: Vec<KeyValue>) {
        for (key, value) in self.store.differences(stored) {
            self.on_storage_event(&key, value);
        }
        self.outdate();
    }

    pub fn on_full_storage(&mut self) {
        if !self.outbox.is_migrating() {
            self.report_once(Report::StorageFull);
        }
    }

    pub fn receive(&mut self, job: Job, reply: Reply) {
        if let Reply::Library(Answer::Stored(stored)) = &reply {
            self.note_database(stored.created.clone());
            if stored.news > 0 {
                self.remember_database();
            }
        }
        match job {
            Job::Library(Request::DropUncommitted) => {
                self.outbox.settle(&mut self.store, None);
                self.outdate();
            }
            Job::Library(Request::Status) => self.on_status(reply),
            Job::Library(Request::Store { deletions: Deletions::Honoured, .. }) => {
                self.on_sent(reply)
            }
            Job::Library(Request::Fetch(id)) => {
                let (game, review) = match reply {
                    Reply::Library(Answer::Fetched(game, review)) => (game, review),
                    _ => Default::default(),
                };
                // A browser can clear the database between visits and leave `localStorage`. A game
                // that goes missing later has been destroyed in another tab.
                let is_on_table =
                    GameKind::BOTH.iter().any(|&kind| self.own_table(kind).game == id);
                let is_listed = self.game(id).is_some_and(|game| !game.facts().is_in_bin());
                if game.is_none() && is_on_table && is_listed && !self.status.is_loaded {
                    self.games.edit(id, |_| ());
                }
                self.away_from_table(id, |games| games.refresh(id, game.map(|game| *game), review));
            }
            Job::Library(Request::Change { change, now }) => self.on_changed(change, now, reply),
            Job::Library(Request::Export { .. }) => self.on_exported(reply),
            Job::Library(Request::Makings) => self.makings.receive(reply),
            Job::Library(Request::Own(..)) | Job::Judge { .. } => self.on_review_step(job, reply),
            _ if self.collection_import.is_some() => self.on_keep_step(reply),
            _ => self.on_merge_step(reply),
        }
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Ends an event: saves what it has changed, and lists the work that is left. Writes come
    /// first, so that a screen's questions to the library always see them.
    pub fn settle(&mut self, workers: usize, work: &mut Work) -> Vec<Effect> {
        let (edited, entries) = self.games.take_changes();
        if entries.iter().chain(&self.progress).any(is_worth_keeping) {
            self.ask_to_persist();
        }
        for entry in entries.into_iter().chain(self.progress.drain(..)) {
            self.outbox.post(&mut self.store, entry);
        }
        self.tables.save(&mut self.store, &self.games, &edited);
        self.games.prune(&self.tables.games());

        let sending = self.outbox.request(&self.store, self.now).cloned();
        let requests =
            [sending, self.changes.front().cloned(), self.games.stale().map(Request::Fetch)];
        work.jobs(requests.into_iter().flatten().map(Job::Library));
        work.jobs(self.makings.job().into_iter().chain(self.status.job()));
        self.list_reviewing(workers, work);
        work.jobs(self.saving.as_ref().map(Saving::job));
        if self.is_importing() {
            work.jobs(self.merging.as_ref().map(Merging::job));
            work.jobs(self.collection_import.as_ref().map(CollectionImport::job));
            work.keep_reader();
        }
        let writes = self.store.take_writes().into_iter();
        writes.chain(self.outputs.drain(..)).collect()
    }

    fn away_from_table<T>(&mut self, id: GameId, change: impl FnOnce(&mut Games) -> T) -> T {
        let course = |game: &Game| (game.main().clone(), game.out_of_time());
        let before = self.game(id).map(course);
        let result = change(&mut self.games);
        if let Some(game) = self.games.get(id) {
            self.tables.follow(game, before != Some(course(game)));
        }
        result
    }

    fn on_sent(&mut self, reply: Reply) {
        self.revision += 1;
        let Reply::Library(Answer::Stored(stored)) = reply else {
            self.outbox.settle(&mut self.store, None);
            // More reviews would fill `localStorage`, which the games now depend on.
            if self.stop_reviewing() {
                self.reports.push(Report::ReviewsFailed);
            }
            if self.store.is_blocked() {
                return;
            }
            return self.report_once(Report::LibraryUnavailable);
        };
        self.outbox.settle(&mut self.store, Some(&stored));
        self.makings.retry();
        if stored.new_games > 0 {
            let count = self.games_without_backup() + stored.new_games;
            self.store.set(keys::UNSAVED_GAMES, to_stored(&count));
            if count > 1 {
                self.ask_to_persist();
            }
        }
    }

    fn on_changed(&mut self, change: Change, time: u64, reply: Reply) {
        self.changes.pop_front();
        self.outdate_all_tabs();
        let ids = match reply {
            Reply::Library(Answer::Changed(ids)) => ids,
            Reply::Library(Answer::NoRoomInBin(ids)) => return self.refused_by_bin = Some(ids),
            _ => return self.reports.push(Report::Failed),
        };
        let has_destroyed = matches!(change, Change::EmptyBin | Change::Destroy(_));
        if has_destroyed || matches!(change, Change::Bin(_)) {
            self.playing().clear_away(&ids);
            self.games.close(&ids);
        }
        if has_destroyed {
            self.outbox.discard(&mut self.store, &ids);
        }
        self.outbox.retry();
        self.reports.push(Report::Changed(change, ids, time));
    }

    fn outdate(&mut self) {
        self.revision += 1;
        self.check_library();
        self.makings.outdate();
        self.games.outdate();
    }

    fn outdate_all_tabs(&mut self) {
        self.outdate();
        self.store.set(keys::CHANGED, to_stored(&self.rng.u32(..)));
    }

    fn are_both_stores_failing(&self) -> bool {
        self.known_troubles.len() == 2
    }

    fn report_once(&mut self, trouble: Report) {
        if !self.known_troubles.contains(&trouble) {
            self.known_troubles.push(trouble.clone());
            // With both troubles, neither's comfort is true.
            let are_both = self.are_both_stores_failing();
            self.reports.push(if are_both { Report::NothingSaved } else { trouble });
        }
    }
}
