//! The session's part in getting better: the repertoire, built players, and reviewing all games.

use super::Session;
use crate::services::{Job, Reply, Work};
use crate::session::report::Report;
use crate::session::reviewing::{Reviewing, Step, read_lease, write_lease};
use crossflip_coach::{LineId, Repertoire, RepertoireLine};
use crossflip_core::{GameKind, History, Side};
use crossflip_engine::Recipe;
use crossflip_library::{BuiltPlayer, Entry, GameSource, OwnGamesScope, ReviewAllLease, keys};
use itertools::Itertools;

impl Session {
    /// `None` until the library has answered.
    pub fn repertoire(&self) -> Option<&Repertoire> {
        Some(&self.makings.repertoire).filter(|_| self.makings.is_loaded)
    }

    pub fn mark_line(&mut self, side: Side, line: &History, is_present: bool) {
        let repertoire = self.repertoire().filter(|_| RepertoireLine::suits(side, line));
        self.save_line(repertoire.map(|it| it.marked(side, line, is_present, self.now.utc)));
    }

    pub fn note_training(&mut self, id: LineId, solved: bool) {
        self.save_line(self.repertoire().and_then(|it| it.tried(id, solved, self.now.utc)));
    }

    fn save_line(&mut self, prepared: Option<RepertoireLine>) {
        prepared.into_iter().for_each(|prepared| self.save_making(Entry::Prepared(prepared)));
    }

    /// The players that are kept for `game`, by name.
    pub fn built(&self, game: GameKind) -> Vec<Recipe> {
        let kept = self.makings.built.iter().filter(|it| it.game == game && !it.is_deleted);
        kept.filter_map(BuiltPlayer::recipe)
            .sorted_by_cached_key(|recipe| recipe.name.to_lowercase())
            .collect_vec()
    }

    /// Keeps a player in place of any other of its name, or deletes it. Returns that other.
    pub fn keep_built(
        &mut self,
        game: GameKind,
        recipe: Recipe,
        is_deleted: bool,
    ) -> Option<Recipe> {
        let known = &self.makings.built;
        let built = BuiltPlayer::new(game, recipe, is_deleted, known, self.now.utc);
        let other = known.iter().find(|it| it.id() == built.id() && !it.is_deleted);
        let other = other.and_then(BuiltPlayer::recipe);
        self.save_making(Entry::Built(built));
        other
    }

    fn save_making(&mut self, entry: Entry) {
        self.makings.merge(&entry);
        self.progress.push(entry);
    }

    pub fn scope(&self, source: GameSource) -> OwnGamesScope {
        OwnGamesScope { source, names: self.settings().own_names.clone() }
    }

    /// The source that this tab or another is reviewing.
    pub fn reviewed_source(&self) -> Option<GameSource> {
        read_lease(&self.store).map(|lease| lease.source())
    }

    pub fn review_all(&mut self, collection: Option<String>) {
        self.reviewing = Reviewing::default();
        write_lease(
            &ReviewAllLease { collection, tab: self.tab, is_offered: false },
            &mut self.store,
        );
    }

    /// Goes on with the work of another tab, which may be closed. If not, that one stands by.
    pub fn take_over_reviewing(&mut self) {
        if let Some(lease) = read_lease(&self.store).filter(|lease| lease.tab != self.tab) {
            self.review_all(lease.collection);
        }
    }

    /// Leaves the work to a tab that is shown, if there is one.
    pub fn share_reviewing(&mut self, is_visible: bool) {
        match read_lease(&self.store) {
            Some(lease) if lease.tab == self.tab => {
                write_lease(&ReviewAllLease { is_offered: !is_visible, ..lease }, &mut self.store)
            }
            Some(lease) if lease.is_offered && is_visible => self.review_all(lease.collection),
            _ => {}
        }
    }

    /// Returns whether this tab or another was at it.
    pub fn stop_reviewing(&mut self) -> bool {
        let was_reviewing = read_lease(&self.store).is_some();
        if was_reviewing {
            self.store.remove(keys::REVIEWING);
        }
        was_reviewing
    }

    pub(super) fn list_reviewing(&self, workers: usize, work: &mut Work) {
        if let Some(lease) = read_lease(&self.store).filter(|lease| lease.tab == self.tab) {
            self.reviewing.work(self.scope(lease.source()), workers, work);
        }
    }

    pub(super) fn on_review_step(&mut self, job: Job, reply: Reply) {
        let report = match self.reviewing.receive(job, reply) {
            Step::Going => return,
            Step::Reviewed(entry) => {
                self.games.merge_entry(entry.clone());
                return self.progress.push(entry);
            }
            Step::Done(games) => (games > 0).then_some(Report::AllReviewed),
            Step::Failed => Some(Report::ReviewsFailed),
        };
        self.stop_reviewing();
        self.reports.extend(report);
    }
}
