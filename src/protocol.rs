//! The NBoard protocol for `tools/wasm-engine.mjs`, so that matches and benchmarks can run the very
//! wasm that the page ships.

use crate::dom::performance_now;
use crossflip_engine::nboard::{DEFAULT_THINK_MS, Session, Strength};
use crossflip_engine::{Engine, Level};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Any object with a method that takes a line of the engine's reply.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn hear(this: &Listener, line: &str);
}

/// A conversation in the NBoard protocol.
#[wasm_bindgen]
pub struct Nboard(Session);

#[wasm_bindgen]
impl Nboard {
    /// Throws a message if `level` is no level's name.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, think_ms: Option<u32>, seed: u64) -> Result<Self, String> {
        let level = level.parse::<Level>().map_err(|error| error.to_string())?;
        let strength = Strength::Level(level, think_ms.unwrap_or(DEFAULT_THINK_MS));
        Ok(Self(Session::new(Engine::new(performance_now), strength, seed)))
    }

    /// See [`Session::keep_level`].
    pub fn keep_level(&mut self, keeps_level: bool) {
        self.0.keep_level(keeps_level);
    }

    /// See [`Session::analyze_for_black`].
    pub fn analyze_for_black(&mut self, for_black: bool) {
        self.0.analyze_for_black(for_black);
    }

    /// Obeys one line. False after `quit`.
    pub fn answer(&mut self, line: &str, listener: &Listener) -> bool {
        self.0.answer(line, &mut |reply| listener.hear(reply))
    }
}
