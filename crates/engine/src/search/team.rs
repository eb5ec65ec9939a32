//! What the threads of one search share: the nodes whose moves are on offer, and the signal to stop.

use super::moves::{Candidate, MoveList};
use super::scout::{Best, Scouted};
use super::{Confidence, Stopped};
use crate::eval::{Node, Prediction};
use crate::score::Score;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// An idle thread spins at first, since work mostly comes within microseconds. Then it gives way
/// to other threads, and at last it sleeps between looks.
const SPINS: u32 = 200;
const YIELDS: u32 = 2000;
const SLEEP: Duration = Duration::from_micros(200);

/// It changes whenever there may be better work for a thread that is looking ahead.
#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    offer_count: u64,
    /// That of the main thread's iteration.
    pub depth: u8,
}

#[derive(Default)]
pub struct Team {
    offers: Mutex<Vec<Arc<SplitPoint>>>,
    /// Counts the offers ever made, so that idle threads need not take the lock to look for news.
    offer_count: AtomicU64,
    idle_threads: AtomicUsize,
    depth: AtomicU8,
    has_helper: AtomicBool,
    is_dismissed: AtomicBool,
    /// The nodes that the threads have reported.
    pub nodes: AtomicU64,
}

impl Team {
    /// Stops every thread's search, and lets the helpers go.
    pub fn dismiss(&self) {
        self.is_dismissed.store(true, Relaxed);
    }

    pub fn is_dismissed(&self) -> bool {
        self.is_dismissed.load(Relaxed)
    }

    #[inline(always)]
    pub fn has_idle_thread(&self) -> bool {
        self.idle_threads.load(Relaxed) > 0
    }

    /// Whether the calling helper is the first to join.
    pub fn join(&self) -> bool {
        !self.has_helper.swap(true, Relaxed)
    }

    pub fn begin_iteration(&self, depth: u8) {
        self.depth.store(depth, Relaxed);
    }

    pub fn progress(&self) -> Progress {
        Progress { offer_count: self.offer_count.load(Acquire), depth: self.depth.load(Relaxed) }
    }

    pub fn offer(&self, split: &Arc<SplitPoint>) {
        let mut offers = lock(&self.offers);
        // The deepest first: the more work a move is, the less often threads have to meet.
        let place = offers.partition_point(|other| other.scouted.depth >= split.scouted.depth);
        offers.insert(place, Arc::clone(split));
        drop(offers);
        self.offer_count.fetch_add(1, Release);
    }

    pub fn withdraw(&self, split: &Arc<SplitPoint>) {
        lock(&self.offers).retain(|other| !Arc::ptr_eq(other, split));
    }

    /// A move to search. For a thread that has `awaited` to finish, it lies below that, and is `None`
    /// once nobody works there. For any other it is `None` once the team is dismissed.
    pub fn wait_for_move(
        &self,
        awaited: Option<&SplitPoint>,
    ) -> Option<(Arc<SplitPoint>, Candidate)> {
        let is_over = || awaited.map_or_else(|| self.is_dismissed(), SplitPoint::is_deserted);
        let (mut offers_seen, mut looks, mut found) = (0, 0u32, None);
        self.idle_threads.fetch_add(1, Relaxed);
        while found.is_none() && !is_over() {
            let offer_count = self.offer_count.load(Acquire);
            if std::mem::replace(&mut offers_seen, offer_count) != offer_count {
                found = self.take_move(awaited);
                continue;
            }
            looks = looks.saturating_add(1);
            match looks {
                ..SPINS => std::hint::spin_loop(),
                SPINS..YIELDS => std::thread::yield_now(),
                _ => std::thread::sleep(SLEEP),
            }
        }
        self.idle_threads.fetch_sub(1, Relaxed);
        found
    }

    pub fn take_move(&self, below: Option<&SplitPoint>) -> Option<(Arc<SplitPoint>, Candidate)> {
        let offers = lock(&self.offers);
        let mut open = offers.iter().filter(|split| {
            below.is_none_or(|top| split.with_ancestors().any(|it| std::ptr::eq(it, top)))
        });
        open.find_map(|split| split.take_move().map(|mv| (Arc::clone(split), mv)))
    }
}

/// A node whose moves several threads search.
pub struct SplitPoint {
    /// The nearest one above it.
    parent: Option<Arc<SplitPoint>>,
    pub node: Node,
    pub scouted: Scouted,
    pub confidence: Confidence,
    /// By square.
    pub predictions: [Prediction; 64],
    /// Best first.
    moves: Vec<Candidate>,
    next_move: AtomicUsize,
    workers: AtomicUsize,
    is_refuted: AtomicBool,
    /// The score of each move that was finished, in the order of finishing.
    scores: Mutex<Vec<(Candidate, Score)>>,
}

impl SplitPoint {
    pub fn new(
        parent: Option<Arc<Self>>,
        node: Node,
        scouted: Scouted,
        confidence: Confidence,
        moves: Vec<Candidate>,
        predictions: [Prediction; 64],
    ) -> Self {
        let scores = Mutex::new(Vec::with_capacity(moves.len()));
        let (next_move, workers, is_refuted) = Default::default();
        Self {
            parent,
            node,
            scouted,
            confidence,
            predictions,
            moves,
            next_move,
            workers,
            is_refuted,
            scores,
        }
    }

    fn with_ancestors(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    /// Whether a refutation here or above has made the work here useless.
    pub fn is_cut_off(&self) -> bool {
        self.with_ancestors().any(|split| split.is_refuted.load(Relaxed))
    }

    fn is_deserted(&self) -> bool {
        self.workers.load(Acquire) == 0
    }

    /// The next move, which the caller must [`claim`](Self::claim). Other threads call this under
    /// the lock on the offers, so none is about to join once the offer is withdrawn.
    pub fn take_move(&self) -> Option<Candidate> {
        if self.is_cut_off() {
            return None;
        }
        let mv = *self.moves.get(self.next_move.fetch_add(1, Relaxed))?;
        self.workers.fetch_add(1, Relaxed);
        Some(mv)
    }

    pub fn claim(&self, mv: Candidate) -> Claim<'_> {
        Claim { split: self, mv, score: None }
    }

    /// The refutation, if one was found. Moves that failed low count towards `best`, and the others
    /// go back into `list`.
    pub fn finish(
        &self,
        best: &mut Best,
        list: &mut MoveList,
    ) -> Result<Option<(Candidate, Score)>, Stopped> {
        let (scores, alpha) = (lock(&self.scores), self.scouted.alpha);
        let refutation = scores
            .iter()
            .copied()
            .filter(|&(_, score)| score > alpha)
            .max_by_key(|&(_, score)| score);
        if refutation.is_none() && scores.len() < self.moves.len() {
            return Err(Stopped);
        }
        let mut settled = refutation.map_or(0u64, |(mv, _)| 1 << mv.square);
        for &(mv, score) in scores.iter().filter(|&&(_, score)| score <= alpha) {
            best.consider(mv.square, score);
            settled |= 1 << mv.square;
        }
        for (rank, mv) in (0..).zip(&self.moves).filter(|(_, mv)| settled >> mv.square & 1 == 0) {
            list.push(mv.square, mv.flips, mv.replies, -rank);
        }
        Ok(refutation)
    }
}

/// A thread's hold on a move. It reports when it is dropped, so even a panic leaves nobody waiting.
pub struct Claim<'a> {
    split: &'a SplitPoint,
    mv: Candidate,
    /// `None` if the search was stopped.
    pub score: Option<Score>,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if let Some(score) = self.score {
            lock(&self.split.scores).push((self.mv, score));
            if score > self.split.scouted.alpha {
                self.split.is_refuted.store(true, Relaxed);
            }
        }
        self.split.workers.fetch_sub(1, Release);
    }
}

/// A panic in another thread reaches the caller of the search when the threads are joined.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
