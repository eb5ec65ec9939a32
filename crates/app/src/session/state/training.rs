//! The session's part in getting better: the repertoire, and reviewing all games.

use super::Session;
use crate::library::{Answer, Scope, Source};
use crate::model::{LineId, Prepared, Repertoire};
use crate::saved::{Entry, keys};
use crate::services::{Job, Reply, Work};
use crate::session::report::Report;
use crate::session::reviewing::{Errand, Reviewing, Step};
use crossflip_core::{History, Side};

impl Session {
    /// `None` until the library has answered.
    pub fn repertoire(&self) -> Option<&Repertoire> {
        self.repertoire.as_ref()
    }

    pub fn mark_line(&mut self, side: Side, line: &History, is_present: bool) {
        let repertoire = self.repertoire().filter(|_| Prepared::suits(side, line));
        self.save_line(repertoire.map(|it| it.marked(side, line, is_present, self.now.utc)));
    }

    pub fn note_training(&mut self, id: LineId, solved: bool) {
        self.save_line(self.repertoire().and_then(|it| it.tried(id, solved, self.now.utc)));
    }

    fn save_line(&mut self, prepared: Option<Prepared>) {
        if let Some((prepared, repertoire)) = prepared.zip(self.repertoire.as_mut()) {
            repertoire.merge(prepared.clone());
            self.progress.push(Entry::Prepared(prepared));
        }
    }

    pub(super) fn on_repertoire(&mut self, reply: Reply) {
        self.is_repertoire_stale = false;
        self.has_repertoire_failed = !matches!(reply, Reply::Library(Answer::Repertoire(_)));
        let repertoire = self.repertoire.get_or_insert_default();
        if let Reply::Library(Answer::Repertoire(lines)) = reply {
            lines.into_iter().for_each(|prepared| repertoire.merge(prepared));
        }
    }

    pub fn scope(&self, source: Source) -> Scope {
        Scope { source, names: self.settings().own_names.clone() }
    }

    /// The source that this tab or another is reviewing.
    pub fn reviewed_source(&self) -> Option<Source> {
        Errand::read(&self.store).map(|errand| errand.source())
    }

    pub fn review_all(&mut self, collection: Option<String>) {
        self.reviewing = Reviewing::default();
        Errand { collection, tab: self.tab, is_offered: false }.write(&mut self.store);
    }

    /// Goes on with the work of another tab, which may be closed. If not, that one stands by.
    pub fn take_over_reviewing(&mut self) {
        if let Some(errand) = Errand::read(&self.store).filter(|errand| errand.tab != self.tab) {
            self.review_all(errand.collection);
        }
    }

    /// Leaves the work to a tab that is shown, if there is one.
    pub fn share_reviewing(&mut self, is_visible: bool) {
        match Errand::read(&self.store) {
            Some(errand) if errand.tab == self.tab => {
                Errand { is_offered: !is_visible, ..errand }.write(&mut self.store)
            }
            Some(errand) if errand.is_offered && is_visible => self.review_all(errand.collection),
            _ => {}
        }
    }

    /// Returns whether this tab or another was at it.
    pub fn stop_reviewing(&mut self) -> bool {
        let was_reviewing = Errand::read(&self.store).is_some();
        if was_reviewing {
            self.store.remove(keys::REVIEWING);
        }
        was_reviewing
    }

    pub(super) fn list_reviewing(&self, workers: usize, work: &mut Work) {
        if let Some(errand) = Errand::read(&self.store).filter(|errand| errand.tab == self.tab) {
            self.reviewing.work(self.scope(errand.source()), workers, work);
        }
    }

    pub(super) fn on_review_step(&mut self, job: Job, reply: Reply) {
        let report = match self.reviewing.receive(job, reply) {
            Step::Going => return,
            Step::Reviewed(entry) => {
                self.games.hear(entry.clone());
                return self.progress.push(entry);
            }
            Step::Done(games) => (games > 0).then_some(Report::AllReviewed),
            Step::Failed => Some(Report::ReviewsFailed),
        };
        self.stop_reviewing();
        self.reports.extend(report);
    }
}
