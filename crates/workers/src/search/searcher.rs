//! The worker's side of a search.

use super::{AnySearch, SearchMessage};
use crossflip_core::{GameKind, Move, Position};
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

    /// Takes the [`data_part`] of `game`.
    pub fn supply_data(&mut self, game: GameKind, data: &[u8]) {
        if let Some(variant) = game.othello_variant() {
            self.engine.supply_data(variant, data);
        }
    }
}

impl Searcher<NoEngine> {
    pub fn without_engine(now_ms: fn() -> f64) -> Self {
        Self { now_ms, engine: NoEngine }
    }
}

/// The game for which the job in `message` needs a [`Searcher`] with the strong engine, if it does.
pub fn engine_game(message: &[u8]) -> Option<GameKind> {
    decode(message).and_then(|job: AnySearch| job.engine_game())
}

/// The name of the part with the engine's data for `game`, unless that is built in or not needed.
pub fn data_part(game: GameKind) -> Option<String> {
    let variant = game.othello_variant().filter(|_| game.is_variant());
    variant.map(|_| format!("game-{}", game.rules().name))
}

impl<E: MaybeEngine> Searcher<E> {
    /// Does the job in `message`, and passes each encoded [`SearchMessage`] about it to `send`.
    pub fn run(&mut self, message: &[u8], send: &mut dyn FnMut(Vec<u8>)) {
        if engine_game(message).is_some_and(|game| !self.can_search(game)) {
            return send(encode(&SearchMessage::<()>::NoEngine));
        }
        let mut report = |progress| send(encode(&SearchMessage::<()>::Progress(progress)));
        let reply = decode(message).and_then(|job: AnySearch| job.run(self, &mut report));
        // The page takes an empty message for a failure at once.
        send(reply.unwrap_or_default());
    }

    fn can_search(&mut self, game: GameKind) -> bool {
        let variant = game.othello_variant();
        self.engine().is_some_and(|engine| variant.is_none_or(|it| engine.has_data_for(it)))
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
