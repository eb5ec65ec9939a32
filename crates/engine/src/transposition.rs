//! The transposition table: what earlier searches found out about a position.

use crate::score::{INFINITY, Score};
use bytemuck::Zeroable;

/// Stands for a square where there is no best move.
pub const NO_MOVE: u8 = 64;

/// How thorough a search was. A greater one is worth more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Zeroable)]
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

#[derive(Clone, Copy, Zeroable)]
pub struct Entry {
    hash: u64,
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

/// The entries that share a cache line.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    generation: u8,
}

impl TranspositionTable {
    pub fn new(bytes: usize) -> Self {
        let buckets = bytemuck::zeroed_slice_box((bytes / size_of::<Bucket>()).max(1));
        Self { buckets, generation: 0 }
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
    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<&Entry> {
        self.buckets[self.index(hash)].0.iter().find(|entry| entry.hash == hash)
    }

    /// Records that a search in the window from `alpha` to `beta` gave `score` by the move `best`.
    #[inline]
    pub fn put(
        &mut self,
        hash: u64,
        draft: Draft,
        [alpha, beta]: [Score; 2],
        score: Score,
        best: u8,
    ) {
        let (index, generation) = (self.index(hash), self.generation);
        let lower = if score > alpha { score } else { -INFINITY } as i16;
        let upper = if score < beta { score } else { INFINITY } as i16;
        let mut new = Entry { hash, lower, upper, draft, best, generation };

        let entries = &mut self.buckets[index].0;
        if let Some(old) = entries.iter_mut().find(|entry| entry.hash == hash) {
            old.generation = generation;
            if old.draft.rank() > draft.rank() {
                return;
            }
            if old.draft == draft && old.lower <= upper && lower <= old.upper {
                (new.lower, new.upper) = (lower.max(old.lower), upper.min(old.upper));
            }
            // When every move fails low, none of them is known to be best.
            if score <= alpha && old.best != NO_MOVE {
                new.best = old.best;
            }
            *old = new;
        } else {
            let worth = |entry: &&mut Entry| {
                entry.draft.rank() - 32 * i32::from(generation.wrapping_sub(entry.generation))
            };
            if let Some(cheapest) = entries.iter_mut().min_by_key(worth) {
                *cheapest = new;
            }
        }
    }
}
