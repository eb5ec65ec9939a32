//! A first move that nobody sees, played in a worker.
//!
//! Browsers compile each wasm function when it is first called, and the page shares the result with
//! its workers. So the page's thread has less to compile at a person's first tap.
//! In Chromium that saves over a quarter of the tap's time: see `tests/browser/first-tap-benchmark.mjs`.

use crossflip_app::{Action, App, Event, Launch, Node};
use crossflip_library::Timestamp;
use std::hint::black_box;

/// Presses a square in an app of its own, whose outputs are not carried out.
pub fn rehearse() {
    let now = Timestamp::new(0, 0);
    let (mut app, _) = App::start(Launch { stored: Some(Vec::new()), ..Launch::default() }, now);
    if let Some(action) = press_of_f5(&app.view().root) {
        black_box(app.handle(Event::Pressed(action), now));
        black_box(app.view());
    }
}

fn press_of_f5(node: &Node) -> Option<Action> {
    match node.attribute("data-square") {
        Some("f5") => node.action.clone(),
        _ => node.children.iter().find_map(press_of_f5),
    }
}
