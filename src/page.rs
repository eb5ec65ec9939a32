//! The one loop: listeners queue events; it updates the app, renders, and carries out effects.

use crate::patch::Mounted;
use crate::sound::Speaker;
use crate::workers::Workers;
use crate::{files, listeners, storage};
use crossflip_app::{App, Effect, Event, Id, Launch};
use gloo_timers::callback::Timeout;
use js_sys::{Date, Function, Reflect};
use std::cell::RefCell;
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Window};

/// Where the focus goes when the control that had it disappears, in order of preference.
const FOCUS_FALLBACKS: [&str; 3] =
    ["dialog [autofocus]", r#"[data-square][tabindex="0"]"#, ".panel h2"];

struct Page {
    app: App,
    root: Mounted,
    timers: Vec<(Id, Timeout)>,
    workers: Workers,
    speaker: Speaker,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

pub fn window() -> Window {
    web_sys::window().expect_throw("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a window has a document")
}

/// Shows the game inside `container`. `spawn_worker` returns a new `Worker` that runs a `JobRunner`.
#[wasm_bindgen]
pub fn start(container: &Element, spawn_worker: Function) -> Result<(), JsValue> {
    let navigator = window().navigator();
    let (app, effects) = App::new(Launch {
        stored: storage::read_all(),
        address: window().location().href()?,
        languages: navigator.languages().iter().filter_map(|tag| tag.as_string()).collect(),
        workers: affordable_workers(&navigator),
        seed: getrandom::u64().unwrap_or_else(|_| Date::now() as u64),
        now: local_now(),
    });
    container.set_text_content(None);
    let root = Mounted::append(container, Default::default())?;
    let workers = Workers::new(spawn_worker);
    PAGE.set(Some(Page { app, root, timers: Vec::new(), workers, speaker: Speaker::default() }));
    with_page(|page| page.present(effects));
    listeners::install()?;
    dispatch(Event::VisibilityChanged { visible: !document().hidden() });
    Ok(())
}

fn local_now() -> u64 {
    let now = Date::new_0();
    (now.get_time() - now.get_timezone_offset() * 60_000.0) as u64
}

/// A worker for each core, but no more than one for each GiB, where the browser tells its memory.
fn affordable_workers(navigator: &web_sys::Navigator) -> usize {
    let gibibytes =
        Reflect::get(navigator, &"deviceMemory".into()).ok().and_then(|size| size.as_f64());
    navigator.hardware_concurrency().min(gibibytes.unwrap_or(4.0)) as usize
}

/// Hands an event to the app, and returns whether it used a key.
///
/// Rendering can fire listeners, as when the focus moves. Their events wait for the loop that is
/// already running.
pub fn dispatch(event: Event) -> bool {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
    let drain = |page: &mut Page| {
        let mut used_key = false;
        while let Some(event) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            let effects = page.app.update(event, local_now());
            used_key |= effects.contains(&Effect::ConsumeKey);
            page.present(effects);
        }
        used_key
    };
    with_page(drain).unwrap_or(false)
}

/// Does whatever the control around `target` is for.
pub fn activate(target: &web_sys::Node) {
    if let Some(action) = with_page(|page| page.root.action_at(target)).flatten() {
        dispatch(Event::Pressed(action));
    }
}

fn with_page<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}

impl Page {
    fn present(&mut self, effects: Vec<Effect>) {
        let rendered = self.render();
        let results = effects.into_iter().map(|effect| self.carry_out(effect));
        for error in [rendered].into_iter().chain(results).filter_map(Result::err) {
            web_sys::console::error_1(&error);
        }
    }

    fn render(&mut self) -> Result<(), JsValue> {
        let (view, document) = (self.app.view(), document());
        let html = document.document_element().ok_or("the document is empty")?;
        for (name, value) in view.document {
            if html.get_attribute(name).as_deref() != Some(value) {
                html.set_attribute(name, value)?;
            }
        }
        let focused = document.active_element();
        self.root.patch(view.root)?;
        let is_lost = focused.is_some_and(|element| !element.is_connected());
        if is_lost && document.active_element().is_none_or(|element| element.tag_name() == "BODY") {
            FOCUS_FALLBACKS.into_iter().any(focus);
        }
        Ok(())
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), JsValue> {
        match effect {
            Effect::Run { worker, id, job } => {
                if self.workers.run(worker, id, &job).is_err() {
                    dispatch(Event::WorkerFailed(worker));
                }
            }
            // If this fails, so will the first job, which reports it.
            Effect::StartWorker(worker) => _ = self.workers.get_or_start(worker),
            Effect::StopWorker(worker) => self.workers.stop(worker),
            Effect::StartTimer { id, millis } => {
                let ring = move || {
                    with_page(|page| page.timers.retain(|(known, _)| *known != id));
                    dispatch(Event::TimerFired(id));
                };
                self.timers.push((id, Timeout::new(millis, ring)));
            }
            Effect::CancelTimer(id) => self.timers.retain(|(known, _)| *known != id),
            Effect::Store { key, value } => {
                if storage::write(&key, value.as_deref()).is_err() {
                    dispatch(Event::StorageFull);
                }
            }
            Effect::SetFragment(fragment) => {
                let address = web_sys::Url::new(&window().location().href()?)?;
                address.set_hash(&fragment);
                window().history()?.replace_state_with_url(
                    &JsValue::NULL,
                    "",
                    Some(&address.href()),
                )?;
            }
            Effect::Focus(selector) => {
                focus(selector);
            }
            Effect::PrepareSound => with_speaker(Speaker::prepare),
            Effect::Play(sound) => with_speaker(move |speaker| speaker.play(sound)),
            Effect::PickFiles => files::pick()?,
            Effect::Copy(text) => files::copy(&text),
            Effect::SaveFile { name, text } => files::save_text(&name, &text)?,
            Effect::SavePicture { name, shapes } => files::save_picture(&name, &shapes)?,
            Effect::ConsumeKey => {}
        }
        Ok(())
    }
}

/// Acts in a task of its own, so that audio never holds up the board.
fn with_speaker(act: impl FnOnce(&mut Speaker) + 'static) {
    later(0, || _ = with_page(|page| act(&mut page.speaker)));
}

/// A timer that is never cancelled. Its closure frees itself, where a forgotten `Timeout` would leak.
pub fn later(millis: i32, act: impl FnOnce() + 'static) {
    let callback = Closure::once_into_js(act);
    let _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(callback.unchecked_ref(), millis);
}

fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_ref::<HtmlElement>().focus().is_ok())
}
