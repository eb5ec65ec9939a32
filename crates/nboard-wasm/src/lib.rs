//! The engine behind the NBoard protocol, as a wasm for `tools/wasm-engine.mjs`. It is built with the
//! same settings as the page's wasm, so matches and benchmarks measure what players get.

use crossflip_core::GameKind;
use crossflip_engine::nboard::{Session, Strength, default_think_ms};
use crossflip_engine::{Engine, Opponent};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;

    /// Any object with a method that takes a line of the engine's reply.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn on_line(this: &Listener, line: &str);
}

/// A conversation in the NBoard protocol.
#[wasm_bindgen]
pub struct Nboard(Session);

#[wasm_bindgen]
impl Nboard {
    /// Throws a message if `level` is no level's name.
    #[wasm_bindgen(constructor)]
    pub fn new(
        level: &str,
        think_ms: Option<u32>,
        nodes: Option<u64>,
        uses_book: bool,
        seed: u64,
    ) -> Result<Self, String> {
        let level =
            Opponent::parse_for(level, GameKind::Othello).map_err(|error| error.to_string())?;
        let mut engine = Engine::new(performance_now);
        engine.limit_nodes(nodes);
        if !uses_book {
            engine.close_book();
        }
        let think_ms = think_ms.unwrap_or(default_think_ms(nodes));
        Ok(Self(Session::new(engine, Strength::Opponent(level, think_ms), seed)))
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
        self.0.answer(line, &mut |reply| listener.on_line(reply))
    }
}
