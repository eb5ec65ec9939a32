//! The transposition table: what earlier searches found out about a position. All the threads
//! of a search share it, without locks.

use crate::huge_pages;
use crate::kernel::Kernel;
use crate::score::{INFINITY, Score};
use bytemuck::{Pod, Zeroable, must_cast};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Stands for a square where there is no best move.
pub const NO_MOVE: u8 = 64;

/// How thorough a search was. A greater one is worth more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Draft {
    pub depth: u8,
    /// See [`Confidence`](crate::search::Confidence).
    pub confidence: u8,
}

impl Draft {
    #[inline(always)]
    fn rank(self) -> i32 {
        i32::from(self.depth) * 8 + i32::from(self.confidence)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    lower: i16,
    upper: i16,
    draft: Draft,
    pub best: u8,
    generation: u8,
}

impl Entry {
    /// A bound that tells whether a search of `draft` would score above `alpha`, if there is one.
    #[inline(always)]
    pub fn verdict(&self, draft: Draft, alpha: Score) -> Option<Score> {
        let (lower, upper) = (Score::from(self.lower), Score::from(self.upper));
        if self.draft.depth < draft.depth || self.draft.confidence < draft.confidence {
            None
        } else if lower > alpha {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// An entry, and its position's hash XORed with it. If two threads write at once and leave a word
/// each, the pair matches no position.
#[derive(Zeroable)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (u64, Entry) {
        let entry = self.entry.load(Relaxed);
        (self.check.load(Relaxed) ^ entry, must_cast(entry))
    }

    #[inline(always)]
    fn write(&self, hash: u64, entry: Entry) {
        self.entry.store(must_cast(entry), Relaxed);
        self.check.store(hash ^ must_cast::<_, u64>(entry), Relaxed);
    }
}

/// The slots that share a cache line.
#[derive(Zeroable)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    generation: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let buckets = huge_pages::zeroed_slice((bytes / size_of::<Bucket>()).max(1));
        Self { buckets, generation: 0 }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    pub fn clear(&mut self) {
        bytemuck::fill_zeroes(&mut self.buckets);
        self.generation = 0;
    }

    /// Keeps what is stored, but lets the coming search overwrite it first.
    pub fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[(((hash >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, hash: u64) {
        kernel.prefetch(self.bucket(hash));
    }

    #[inline(always)]
    fn find(&self, hash: u64) -> Option<(&Slot, Entry)> {
        self.bucket(hash).0.iter().find_map(|slot| {
            let (stored_hash, entry) = slot.read();
            (stored_hash == hash).then_some((slot, entry))
        })
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.find(hash).map(|(_, entry)| entry)
    }

    /// Records that a search in the window from `alpha` to `beta` gave `score` by the move `best`.
    #[inline]
    pub fn put(&self, hash: u64, draft: Draft, [alpha, beta]: [Score; 2], score: Score, best: u8) {
        let generation = self.generation;
        let lower = if score > alpha { score } else { -INFINITY } as i16;
        let upper = if score < beta { score } else { INFINITY } as i16;
        let mut new = Entry { lower, upper, draft, best, generation };

        if let Some((slot, old)) = self.find(hash) {
            if old.draft.rank() > draft.rank() {
                return slot.write(hash, Entry { generation, ..old });
            }
            if old.draft == draft && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            // When every move fails low, none of them is known to be best.
            if score <= alpha && old.best != NO_MOVE {
                new.best = old.best;
            }
            slot.write(hash, new);
        } else {
            let worth = |slot: &&Slot| {
                let (_, entry) = slot.read();
                entry.draft.rank() - 32 * i32::from(generation.wrapping_sub(entry.generation))
            };
            if let Some(cheapest) = self.bucket(hash).0.iter().min_by_key(worth) {
                cheapest.write(hash, new);
            }
        }
    }
}
