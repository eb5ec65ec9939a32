//! Storing, listing, deleting and backing up, on a database in memory.

mod support;

use crossflip_library::{
    ApplyChange, BackupWriter, Change, ChangeOutcome, CollectionPart, Database, Deletions, Entry,
    ExportEntries, FetchCollectedGame, FetchGame, Game, GameId, KeyValue, Librarian,
    ListCollections, ListFilter, ListGames, MergeEntries, MergeProgress, ReadStatus, Request,
    Selection, Standing, StoreEntries, StoreReport, decode, keys, read_backup,
};
use crossflip_records::Record;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use support::{NOW, WIPE_OUT, othello, played};

#[derive(Default)]
struct MemoryDatabase {
    values: RefCell<BTreeMap<String, String>>,
    /// Like a browser, it then refuses any transaction that does more than delete.
    is_full: Cell<bool>,
}

impl Database for MemoryDatabase {
    async fn scan(&self, after: &str, before: &str, limit: u32) -> Option<Vec<KeyValue>> {
        let entries = self.values.borrow().clone().into_iter();
        let between = entries.filter(|(key, _)| after < key.as_str() && key.as_str() < before);
        Some(between.take(limit as usize).collect())
    }

    async fn get(&self, keys: &[String]) -> Option<Vec<Option<String>>> {
        Some(keys.iter().map(|key| self.values.borrow().get(key).cloned()).collect())
    }

    async fn update(
        &self,
        keys: &[String],
        change: impl FnOnce(Vec<Option<String>>) -> Vec<(String, Option<String>)>,
    ) -> Option<()> {
        let writes = change(self.get(keys).await?);
        if self.is_full.get() && writes.iter().any(|(_, value)| value.is_some()) {
            return None;
        }
        for (key, value) in writes {
            match value {
                Some(value) => self.values.borrow_mut().insert(key, value),
                None => self.values.borrow_mut().remove(&key),
            };
        }
        Some(())
    }
}

/// One tab's librarian. Several may share a database.
struct Tab<'a>(Librarian, &'a MemoryDatabase);

impl<'a> Tab<'a> {
    fn new(database: &'a MemoryDatabase) -> Self {
        Self(Librarian::default(), database)
    }

    fn ask<R: Request>(&mut self, request: R) -> Option<R::Answer> {
        let message = request.encode();
        let reply = pin!(self.0.run(&message, Some(self.1)));
        let Poll::Ready(reply) = reply.poll(&mut Context::from_waker(Waker::noop())) else {
            panic!("a database in memory never waits");
        };
        decode(&reply).unwrap()
    }

    fn store(&mut self, entry: Entry) -> Option<StoreReport> {
        let entries = vec![(entry.key(), entry.to_stored())];
        self.ask(StoreEntries { entries, deletions: Deletions::Honoured, now: NOW })
    }

    fn save(&mut self, game: Game) -> Option<StoreReport> {
        self.store(Entry::Game(game.into()))
    }

    fn apply(&mut self, change: Change) -> Option<ChangeOutcome> {
        self.ask(ApplyChange { change, now: 2 * NOW.utc })
    }

    fn list(&mut self, filter: ListFilter) -> Vec<GameId> {
        self.ask(ListGames { filter, page: 0 }).unwrap().rows.iter().map(Game::id).collect()
    }

    /// The ids in My games, and in the bin.
    fn lists(&mut self) -> [Vec<GameId>; 2] {
        [false, true].map(|in_bin| self.list(ListFilter { in_bin, ..ListFilter::default() }))
    }

    /// Saves a backup, and reads its entries again.
    fn backup(&mut self) -> Vec<KeyValue> {
        let (mut writer, mut after) = (BackupWriter::default(), String::new());
        loop {
            let entries = self.ask(ExportEntries { after }).unwrap().entries;
            entries.iter().for_each(|entry| writer.add(entry));
            let Some((last, _)) = entries.last() else { break };
            after = last.clone();
        }
        let (_, file) = writer.finish("2027-01-15").next().unwrap();
        read_backup(file.as_bytes(), String::from_utf8_lossy).unwrap()
    }

    /// Merges `entries` as the start of a backup that has `total` of them.
    fn merge(&mut self, entries: Vec<KeyValue>, total: usize) -> StoreReport {
        let progress = MergeProgress { backup: 9, done: entries.len(), total };
        self.ask(MergeEntries { entries, progress, now: NOW }).unwrap()
    }
}

fn to_bin(id: GameId) -> Change {
    Change::Bin(Selection::Games(vec![id]))
}

#[test]
fn two_tabs_see_each_others_games_and_lose_no_move() {
    let database = MemoryDatabase::default();
    let (mut one, mut other) = (Tab::new(&database), Tab::new(&database));
    assert_eq!(one.save(played(1, "f5d6")).unwrap().new_games, 1);
    assert_eq!(one.lists(), [vec![1], vec![]]);
    assert_eq!(other.save(played(1, "f5f6")).unwrap().new_games, 0);
    other.save(played(2, WIPE_OUT));

    assert_eq!(one.lists(), [vec![2, 1], vec![]]);
    assert_eq!(one.list(ListFilter { standing: Some(Standing::Won), ..Default::default() }), [2]);
    let game = one.ask(FetchGame(1)).unwrap().0.unwrap();
    assert!(game.tree().has(&othello("f5d6")) && game.tree().has(&othello("f5f6")));
}

#[test]
fn a_backup_brings_back_games_from_the_bin_and_after_it_is_emptied() {
    let database = MemoryDatabase::default();
    let mut tab = Tab::new(&database);
    for id in [1, 2] {
        tab.save(played(id, "f5"));
    }
    let backup = tab.backup();
    assert!(backup.iter().all(|(key, _)| key.starts_with(keys::GAME)), "{backup:?}");

    tab.apply(to_bin(1));
    assert_eq!(tab.apply(Change::EmptyBin), Some(ChangeOutcome::Committed(vec![1])));
    tab.apply(to_bin(2));
    assert_eq!(tab.lists(), [vec![], vec![2]]);
    assert_eq!(tab.merge(backup.clone(), 2).changed, 2);
    assert_eq!(tab.lists(), [vec![2, 1], vec![]]);
    assert_eq!(tab.merge(backup, 2).changed, 0);
}

#[test]
fn a_merge_that_stops_halfway_is_reported_until_it_is_finished() {
    let database = MemoryDatabase::default();
    let mut tab = Tab::new(&database);
    tab.merge(Vec::new(), 3);
    let stored = r#"{"version":2,"data":{"backup":9,"done":0,"total":3}}"#;
    assert_eq!(database.values.borrow()["merge.0000000000000009"], stored);
    let unfinished = MergeProgress { backup: 9, done: 0, total: 3 };
    assert_eq!(tab.ask(ReadStatus).unwrap().unfinished_merges, [unfinished]);
    tab.merge(Vec::new(), 0);
    assert_eq!(tab.ask(ReadStatus).unwrap().unfinished_merges, []);
}

#[test]
fn an_unreadable_entry_of_a_backup_is_kept_and_replaces_nothing() {
    let database = MemoryDatabase::default();
    let mut tab = Tab::new(&database);
    tab.save(played(1, "f5"));
    let (key, newer) = (keys::of(keys::GAME, 1), r#"{"version":99,"data":0}"#.to_owned());
    assert_eq!(tab.merge(vec![(key.clone(), newer.clone())], 1).skipped, [key.as_str()]);
    assert_eq!(tab.ask(FetchGame(1)).unwrap().0, Some(played(1, "f5")));
    assert!(tab.backup().contains(&(keys::aside(&key, &newer), newer)));
}

#[test]
fn a_full_database_still_lists_new_games_and_lets_old_ones_be_destroyed() {
    let database = MemoryDatabase::default();
    let mut tab = Tab::new(&database);
    tab.save(played(1, "f5"));
    database.is_full.set(true);
    assert_eq!(tab.save(played(2, "d3")), None);
    assert_eq!(tab.lists(), [vec![2, 1], vec![]]);
    assert_eq!(tab.apply(to_bin(1)), Some(ChangeOutcome::NoRoomInBin(vec![1])));
    assert_eq!(tab.apply(Change::Destroy(vec![1])), Some(ChangeOutcome::Committed(vec![1])));
    assert_eq!(tab.lists(), [vec![2], vec![]]);
}

#[test]
fn a_collection_has_each_game_once_and_finds_it_by_its_id() {
    let database = MemoryDatabase::default();
    let mut tab = Tab::new(&database);
    let record = Record { event: Some("Cup".to_owned()), ..Record::new(othello(WIPE_OUT)) };
    for (name, new_games) in [("Club", 1), ("CLUB", 0)] {
        let number = CollectionPart::of(&record) as u8;
        let part = CollectionPart {
            name: name.to_owned(),
            number,
            games: [&record].into_iter().collect(),
        };
        assert_eq!(tab.store(Entry::CollectionPart(part)).unwrap().collected, new_games);
    }
    let rows = tab.ask(ListCollections::default()).unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| (&*row.name, row.games))), [("Club", 1)]);
    let game = Game::of_record(&record);
    assert_eq!(tab.ask(FetchCollectedGame(game.id(), record.history)), Some(Some(game)));
}
