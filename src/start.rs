//! Starting the page.

use crate::dom::{document, time_of_day, window};
use crate::inbox::dispatch;
use crate::workers::Workers;
use crate::{languages, listeners, page, storage};
use crossflip_app::{App, Event, Language, Launch};
use js_sys::{Date, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// The tag of the language whose file `start` needs. English is built in, and needs none.
#[wasm_bindgen]
pub fn first_language() -> Result<Option<String>, JsValue> {
    let language = App::first_language(&read_launch()?);
    Ok((language != Language::ENGLISH).then(|| language.tag.to_owned()))
}

/// Shows the game inside `container`. `spawn_worker` returns a new `Worker` that runs a `JobRunner`.
/// `load_language` takes a tag, and returns a promise of a file such as `language_file`.
#[wasm_bindgen]
pub fn start(
    container: &Element,
    spawn_worker: Function,
    load_language: Function,
    language_file: Option<String>,
) -> Result<(), JsValue> {
    languages::install(load_language);
    let launch = Launch { language_file, ..read_launch()? };
    let (app, outputs) = App::start(launch, time_of_day());
    page::mount(container, app, outputs, Workers::new(spawn_worker))?;
    listeners::install(container)?;
    dispatch(Event::VisibilityChanged { visible: !document().hidden() });
    Ok(())
}

fn read_launch() -> Result<Launch, JsValue> {
    let navigator = window().navigator();
    Ok(Launch {
        stored: storage::read_all(),
        profile: storage::tab_profile(),
        address: window().location().href()?,
        languages: navigator.languages().iter().filter_map(|tag| tag.as_string()).collect(),
        language_file: None,
        workers: affordable_workers(&navigator),
        seed: getrandom::u64().unwrap_or_else(|_| Date::now() as u64),
    })
}

/// A worker for each core, but no more than one for each GiB, where the browser tells its memory.
fn affordable_workers(navigator: &web_sys::Navigator) -> usize {
    let gibibytes =
        Reflect::get(navigator, &"deviceMemory".into()).ok().and_then(|size| size.as_f64());
    navigator.hardware_concurrency().min(gibibytes.unwrap_or(4.0)) as usize
}
