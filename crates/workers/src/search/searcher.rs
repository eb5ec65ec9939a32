//! The worker's side of a search.

use super::{AnySearch, SearchMessage};
use crossflip_core::{Move, Position};
use crossflip_engine::{Engine, Opponent};
use crossflip_library::{decode, encode};

/// Does [`SearchJob`](super::SearchJob)s, one at a time.
///
/// Whether it has the strong engine is part of its type, so that none of the engine's code ends up
/// in a wasm that has only a `Searcher<NoEngine>`.
pub struct Searcher<E = Engine> {
    pub(super) now_ms: fn() -> f64,
    engine: E,
}

/// The strong engine, or [`NoEngine`].
pub trait MaybeEngine {
    fn get(&mut self) -> Option<&mut Engine>;
}

/// The easier levels and the lab do without the strong engine.
pub struct NoEngine;

impl MaybeEngine for NoEngine {
    fn get(&mut self) -> Option<&mut Engine> {
        None
    }
}

impl MaybeEngine for Engine {
    fn get(&mut self) -> Option<&mut Engine> {
        Some(self)
    }
}

impl Searcher {
    pub fn new(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: Engine::new(now_ms) }
    }
}

impl Searcher<NoEngine> {
    pub fn without_engine(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: NoEngine }
    }
}

/// Whether the job in `message` needs a [`Searcher`] with the strong engine.
pub fn needs_engine(message: &[u8]) -> bool {
    decode(message).is_some_and(|job: AnySearch| job.needs_engine())
}

impl<E: MaybeEngine> Searcher<E> {
    /// Does the job in `message`, and passes each encoded [`SearchMessage`] about it to `send`.
    pub fn run(&mut self, message: &[u8], send: &mut dyn FnMut(Vec<u8>)) {
        if self.engine().is_none() && needs_engine(message) {
            return send(encode(&SearchMessage::<()>::NoEngine));
        }
        let mut report = |progress| send(encode(&SearchMessage::<()>::Progress(progress)));
        let reply = decode(message).and_then(|job: AnySearch| job.run(self, &mut report));
        // The page takes an empty message for a failure at once.
        send(reply.unwrap_or_default());
    }

    #[inline(always)]
    pub(super) fn engine(&mut self) -> Option<&mut Engine> {
        self.engine.get()
    }

    /// `on_depth` is told how many moves ahead the search has looked.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        player: Opponent,
        think_ms: u32,
        seed: u64,
        on_depth: &mut dyn FnMut(u8),
    ) -> Option<Move> {
        if !player.needs_engine() {
            return player.choose_unaided(position, seed);
        }
        self.engine()?.choose(position, player, think_ms, seed, &mut |it| on_depth(it.depth))
    }
}
