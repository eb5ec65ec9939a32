//! Starting the page.

use crate::dom::{document, time_of_day, window};
use crate::inbox::dispatch;
use crate::workers::Workers;
use crate::{listeners, page, storage};
use crossflip_app::{App, Event, Launch};
use js_sys::{Date, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Shows the game inside `container`. `spawn_worker` returns a new `Worker` that runs a `JobRunner`.
#[wasm_bindgen]
pub fn start(container: &Element, spawn_worker: Function) -> Result<(), JsValue> {
    let navigator = window().navigator();
    let launch = Launch {
        stored: storage::read_all(),
        address: window().location().href()?,
        languages: navigator.languages().iter().filter_map(|tag| tag.as_string()).collect(),
        workers: affordable_workers(&navigator),
        seed: getrandom::u64().unwrap_or_else(|_| Date::now() as u64),
    };
    let (app, outputs) = App::start(launch, time_of_day());
    page::mount(container, app, outputs, Workers::new(spawn_worker))?;
    listeners::install(container)?;
    dispatch(Event::VisibilityChanged { visible: !document().hidden() });
    Ok(())
}

/// A worker for each core, but no more than one for each GiB, where the browser tells its memory.
fn affordable_workers(navigator: &web_sys::Navigator) -> usize {
    let gibibytes =
        Reflect::get(navigator, &"deviceMemory".into()).ok().and_then(|size| size.as_f64());
    navigator.hardware_concurrency().min(gibibytes.unwrap_or(4.0)) as usize
}
