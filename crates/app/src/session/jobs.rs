//! The session's jobs: which part waits for what, and which others a reply concerns.

use super::Session;
use super::report::SessionNews;
use super::review_all::{self, ReviewStep};
use super::transfers::TransferProgress;
use crate::host::Effect;
use crossflip_coach::GameReview;
use crossflip_core::GameKind;
use crossflip_library::{
    ChangeOutcome, Entry, ExportedEntries, FetchGame, Game, GameId, OwnGamesScope,
    ReadBuiltPlayers, ReadRepertoire, Status, StoreReport,
};
use crossflip_workers::{JudgeMove, Timer, WorkList};

pub type SessionWork = WorkList<Session, ()>;

/// How long after the last key in a note its game is saved whole.
const TYPING_PAUSE_MS: u32 = 2_000;

impl Session {
    /// Ends an event: saves what it has changed, and lists the work that is left. Writes come
    /// first, so that a screen's questions to the library always see them.
    pub fn settle(&mut self, workers: usize, is_visible: bool) -> (SessionWork, Vec<Effect>) {
        review_all::share_with_other_tabs(is_visible, &mut self.storage);
        self.review_all.follow(&self.storage);
        if self.transfers.is_importing() {
            self.storage.ask_to_persist();
            // A backup must be merged with the notes as they now stand.
            self.storage.send_notes();
        }
        self.flush();
        self.games.prune(&self.tables.games());

        let mut work = SessionWork::default();
        self.list_saving(&mut work);
        self.list_loading(&mut work);
        self.list_review_all(workers, &mut work);
        self.list_transfers(&mut work);
        (work, self.storage.take_effects())
    }

    pub(super) fn flush(&mut self) {
        let (edited, entries) = self.games.take_changes();
        self.storage.save_notes(self.games.take_notes());
        self.storage.flush(entries);
        self.tables.save(&mut self.storage.local, &self.games, &edited);
    }

    fn list_saving(&self, work: &mut SessionWork) {
        let pause = self.games.typing().map(|edits| Timer::new("typing", edits, TYPING_PAUSE_MS));
        work.after(pause, |session, _| {
            session.games.end_typing();
            session.storage.send_notes();
        });
        work.query(self.storage.outbox().drop_request(), |session, _, _| {
            session.storage.on_dropped();
            session.outdate();
        });
        work.query(self.storage.outbox().store_request(), |session, report, _| {
            session.on_stored(report)
        });
        work.query(self.changes.request(), |session, outcome, _| session.on_changed(outcome));
    }

    fn list_loading(&self, work: &mut SessionWork) {
        if let Some(id) = self.games.stale() {
            work.query([FetchGame(id)], move |session, found, _| {
                session.on_fetched(id, found.unwrap_or_default())
            });
        }
        work.query(self.repertoire.loading.request(ReadRepertoire), |session, lines, _| {
            session.repertoire.on_loaded(lines)
        });
        work.query(self.built_players.loading.request(ReadBuiltPlayers), |session, players, _| {
            session.built_players.on_loaded(players)
        });
        work.query(self.storage.database().request(), |session, status, _| {
            session.on_status(status)
        });
    }

    fn list_review_all(&self, workers: usize, work: &mut SessionWork) {
        let Some(source) = self.review_all.source() else { return };
        work.keep_searchers();
        let scope = OwnGamesScope { source, names: self.settings.current.own_names.clone() };
        work.query(self.review_all.request(scope), |session, next, _| {
            let step = session.review_all.on_next_game(next);
            session.on_review_step(step);
        });
        for job @ JudgeMove { position, .. } in self.review_all.jobs(workers) {
            work.search([job], move |session, judgement, _| {
                let step = session.review_all.on_judged(position, judgement);
                session.on_review_step(step);
            });
        }
        work.run_searches_in_background(workers);
    }

    fn list_transfers(&self, work: &mut SessionWork) {
        if let Some(export) = &self.transfers.export {
            work.query([export.request()], |session, entries, _| session.on_exported(entries));
        }
        if let Some(merge) = &self.transfers.merge {
            work.read(merge.read_job(), |session, batch, _| {
                let (now, merge) = (session.storage.now(), session.transfers.merge.as_mut());
                let progress = merge.map(|merge| merge.on_read(batch.ok(), now));
                session.on_merge_progress(progress);
            });
            work.query(merge.request(), |session, report, _| {
                session.note_stored(report.as_ref());
                let progress =
                    session.transfers.merge.as_mut().map(|merge| merge.on_stored(report));
                session.on_merge_progress(progress);
            });
        }
        if let Some(import) = &self.transfers.import {
            work.read(import.read_job(), |session, batch, _| {
                let (now, import) = (session.storage.now(), session.transfers.import.as_mut());
                let progress = import.map(|import| import.on_read(batch.ok(), now));
                session.on_import_progress(progress);
            });
            work.query(import.request(), |session, report, _| {
                session.note_stored(report.as_ref());
                let progress =
                    session.transfers.import.as_mut().map(|import| import.on_stored(report));
                session.on_import_progress(progress);
            });
        }
        if self.transfers.is_importing() {
            work.keep_reader();
        }
    }

    fn on_stored(&mut self, report: Option<StoreReport>) {
        self.note_stored(report.as_ref());
        if report.is_some() {
            self.repertoire.loading.retry();
            self.built_players.loading.retry();
        } else if review_all::stop(&mut self.storage) {
            // More reviews would fill `localStorage`, which the games now depend on.
            self.storage.report(SessionNews::ReviewsFailed);
        }
        self.storage.on_stored(report.as_ref());
    }

    fn on_changed(&mut self, outcome: Option<ChangeOutcome>) {
        self.outdate_all_tabs();
        let removed = self.changes.on_outcome(outcome, &mut self.storage);
        self.playing().clear_away(&removed);
        self.games.close(&removed);
    }

    fn on_fetched(&mut self, id: GameId, (game, review): (Option<Game>, GameReview)) {
        // A browser can clear the database between visits and leave `localStorage`. A game that
        // goes missing later has been destroyed in another tab.
        let is_on_table = GameKind::ALL.iter().any(|&kind| self.tables.own(kind).game == id);
        let is_listed = self.games.get(id).is_some_and(|game| !game.facts().is_in_bin());
        if game.is_none() && is_on_table && is_listed && !self.storage.database().has_answered() {
            self.games.edit(id, |_| ());
        }
        self.game_writer().refresh(id, game, review);
    }

    fn on_status(&mut self, status: Option<Status>) {
        self.storage.on_status(status.as_ref());
        let Some(Status { created, has_progress, .. }) = status else { return };
        self.note_database(created);
        if has_progress {
            self.storage.remember_database();
        }
    }

    fn on_review_step(&mut self, step: ReviewStep) {
        let report = match step {
            ReviewStep::Going => return,
            ReviewStep::Reviewed(id, review) => {
                self.games.merge_review(id, review.clone());
                return self.storage.save(Entry::Review(id, review));
            }
            ReviewStep::Done(games) => (games > 0).then_some(SessionNews::AllReviewed),
            ReviewStep::Failed => Some(SessionNews::ReviewsFailed),
        };
        review_all::stop(&mut self.storage);
        report.into_iter().for_each(|report| self.storage.report(report));
    }

    fn on_exported(&mut self, exported: Option<ExportedEntries>) {
        if exported.as_ref().is_some_and(|it| self.note_database(it.created.clone())) {
            // It begins again, after what this tab still had has been stored.
            self.transfers.export = None;
            return self.save_backup();
        }
        let export = self.transfers.export.take();
        self.transfers.export = export.and_then(|it| it.on_entries(exported, &mut self.storage));
    }

    fn on_merge_progress(&mut self, progress: Option<TransferProgress>) {
        let Some(merge) =
            self.transfers.merge.take_if(|_| progress != Some(TransferProgress::Going))
        else {
            return;
        };
        let report = match progress {
            Some(TransferProgress::Done) => merge.finish(|slot| self.playing().adopt(slot)),
            _ => SessionNews::MergeFailed,
        };
        self.outdate_all_tabs();
        self.storage.report(report);
    }

    fn on_import_progress(&mut self, progress: Option<TransferProgress>) {
        let Some(import) =
            self.transfers.import.take_if(|_| progress != Some(TransferProgress::Going))
        else {
            return;
        };
        let report = match progress {
            Some(TransferProgress::Done) => import.finish(&mut self.storage),
            _ => SessionNews::ImportFailed,
        };
        self.outdate_all_tabs();
        self.storage.report(report);
    }

    fn note_stored(&mut self, report: Option<&StoreReport>) {
        let Some(report) = report else { return };
        self.note_database(report.created.clone());
        if report.changed > 0 {
            self.storage.remember_database();
        }
    }

    /// Takes note of which database has answered. Returns whether the known one has been deleted.
    fn note_database(&mut self, created: Option<String>) -> bool {
        let is_deleted = self.storage.note_database(created);
        if is_deleted {
            // What this tab holds is all that is left.
            self.games.save_all();
            self.repertoire.save_all(&mut self.storage);
            self.built_players.save_all(&mut self.storage);
            self.outdate_all_tabs();
        }
        is_deleted
    }
}
