//! The worker's side of a search.

use super::{AnySearch, SearchMessage};
use crossflip_core::{Move, Position};
use crossflip_engine::{Engine, Opponent};
use crossflip_library::{decode, encode};

/// Does [`SearchJob`](super::SearchJob)s, one at a time.
pub struct Searcher {
    pub(super) now_ms: fn() -> f64,
    /// The easier levels do without it, so a page loads its data only when a job needs that.
    engine: Option<Engine>,
}

impl Searcher {
    /// A searcher with the engine's built-in data.
    pub fn new(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: Some(Engine::new(now_ms)) }
    }

    /// A searcher that lacks the engine's data until that is [loaded](Self::load).
    pub fn without_data(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: None }
    }

    /// Whether the job in `message` would fail for want of the engine's data.
    pub fn lacks_data_for(&self, message: &[u8]) -> bool {
        self.engine.is_none() && decode(message).is_some_and(|job: AnySearch| job.needs_engine())
    }

    /// Takes what [`Engine::from_data`] does. Anything else leaves the searcher without data.
    pub fn load(&mut self, data: &[u8]) {
        self.engine = Engine::from_data(data, self.now_ms);
    }

    /// Does the job in `message`, and passes each encoded [`SearchMessage`] about it to `send`.
    pub fn run(&mut self, message: &[u8], send: &mut dyn FnMut(Vec<u8>)) {
        if self.lacks_data_for(message) {
            return send(encode(&SearchMessage::<()>::NoEngine));
        }
        let mut report = |progress| send(encode(&SearchMessage::<()>::Progress(progress)));
        let reply = decode(message).and_then(|job: AnySearch| job.run(self, &mut report));
        // The page takes an empty message for a failure at once.
        send(reply.unwrap_or_default());
    }

    pub(super) fn engine(&mut self) -> Option<&mut Engine> {
        self.engine.as_mut()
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
