//! The strong engine with standard Othello's weights and book, as a wasm of its own. A worker loads it before the
//! first search that needs it.

use crossflip_core::GameKind;
use crossflip_workers::Searcher;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &Array);
}

#[wasm_bindgen]
pub struct EngineSearcher(Searcher);

#[wasm_bindgen]
impl EngineSearcher {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(Searcher::new(now))
    }

    /// Takes the weights and openings of the game with this name.
    pub fn supply_data(&mut self, game: &str, data: &[u8]) {
        if let Some(game) = GameKind::named(game) {
            self.0.supply_data(game, data);
        }
    }

    /// Does a search, and posts each reply to the page with the job's `id`.
    pub fn run(&mut self, id: f64, job: &[u8]) {
        self.0.run(job, &mut |reply| {
            post_message(&Array::of2(&id.into(), &Uint8Array::from(&*reply)))
        });
    }
}
