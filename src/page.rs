//! The one loop: for each event it updates the app, renders, and carries out what the app asks.

use crate::dom::{document, later, time_of_day, window};
use crate::inbox::{self, dispatch};
use crate::patch::Mounted;
use crate::sound::Speaker;
use crate::workers::Workers;
use crate::{database, files, full_screen, history, languages, scrolling, storage};
use crossflip_app::{App, Effect, Event, Id, WorkEffect};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

/// Where the focus goes when the control that had it disappears, in order of preference.
const FOCUS_FALLBACKS: [&str; 3] =
    ["dialog [autofocus]", r#"[data-square][tabindex="0"]"#, ".deep h1"];

struct Page {
    app: App,
    root: Mounted,
    timers: Vec<(Id, Timeout)>,
    workers: Workers,
    speaker: Speaker,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Shows `app` inside `container`, and carries out its first `effects`.
pub fn mount(
    container: &Element,
    app: App,
    effects: Vec<Effect>,
    workers: Workers,
) -> Result<(), JsValue> {
    container.set_text_content(None);
    let root = Mounted::append(container, Default::default())?;
    PAGE.set(Some(Page { app, root, timers: Vec::new(), workers, speaker: Speaker::default() }));
    with_page(|page| page.present(effects));
    inbox::set_reader(|| with_page(Page::read_inbox).unwrap_or(false));
    Ok(())
}

/// Does whatever the control around `target` is for. Returns whether there is one.
pub fn activate(target: &web_sys::Node) -> bool {
    let action = with_page(|page| page.root.action_at(target)).flatten();
    action.map(|action| dispatch(Event::Pressed(action))).is_some()
}

pub fn leave() {
    with_page(|page| page.workers.dismiss_librarian());
}

pub fn show() {
    with_page(|page| page.workers.is_away = false);
}

fn with_page<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}

impl Page {
    /// Returns whether a key was used.
    fn read_inbox(&mut self) -> bool {
        let mut used_key = false;
        while let Some(event) = inbox::next() {
            let effects = self.app.handle(event, time_of_day());
            used_key |= effects.contains(&Effect::ConsumeKey);
            self.present(effects);
        }
        used_key
    }

    fn present(&mut self, effects: Vec<Effect>) {
        let (early, late): (Vec<_>, _) = effects.into_iter().partition(precedes_drawing);
        early.into_iter().for_each(|effect| report(self.carry_out(effect)));
        report(self.render());
        late.into_iter().for_each(|effect| report(self.carry_out(effect)));
        history::update(matches!(document().query_selector("dialog[open]"), Ok(Some(_))));
        scrolling::continue_restoring();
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

    fn schedule(&mut self, effect: WorkEffect) {
        match effect {
            WorkEffect::Run { worker, id, job } => {
                if self.workers.run(worker, id, job).is_err() {
                    dispatch(Event::WorkerFailed(worker));
                }
            }
            WorkEffect::StartWorker(worker) => self.workers.prepare(worker),
            WorkEffect::StopWorker(worker) => self.workers.stop(worker),
            WorkEffect::StartTimer { id, millis } => {
                let ring = move || {
                    with_page(|page| page.timers.retain(|(known, _)| *known != id));
                    dispatch(Event::TimerFired(id));
                };
                self.timers.push((id, Timeout::new(millis, ring)));
            }
            WorkEffect::CancelTimer(id) => self.timers.retain(|(known, _)| *known != id),
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), JsValue> {
        match effect {
            Effect::Work(effect) => self.schedule(effect),
            Effect::Store { key, value } => {
                if storage::write(&key, value.as_deref()).is_err() {
                    dispatch(Event::StorageFull { kept: storage::read(&key), key });
                }
            }
            Effect::UseProfile(profile) => {
                self.workers.profile = profile;
                storage::remember_tab_profile(profile);
            }
            Effect::DeleteDatabase(profile) => database::delete(profile),
            Effect::SetFragment(fragment) => history::write(fragment, false),
            Effect::PushFragment(fragment) => history::write(fragment, true),
            Effect::Reveal(selector) => scrolling::reveal(selector),
            Effect::SaveScroll(address) => scrolling::save(address),
            Effect::RestoreScroll(address) => scrolling::start_restoring(&address),
            Effect::Share(link) => files::share(link),
            Effect::PersistStorage => storage::ask_to_persist(),
            Effect::Focus(selector) => {
                focus(selector);
            }
            Effect::PrepareSound => with_speaker(Speaker::prepare),
            Effect::Play(sound) => with_speaker(move |speaker| speaker.play(sound)),
            Effect::LoadLanguage(language) => languages::load(language),
            Effect::PickFiles => files::pick()?,
            Effect::ToggleFullScreen => full_screen::toggle(),
            Effect::Copy(text) => files::copy(&text),
            Effect::SaveFile { name, text } => files::save_text(&name, &text)?,
            Effect::SavePicture { name, svg } => wasm_bindgen_futures::spawn_local(async move {
                report(files::save_picture(&name, &svg).await)
            }),
            // The dialog blocks until it closes, and events must find the page free meanwhile.
            Effect::Print => later(0, || report(window().print())),
            Effect::ConsumeKey => {}
        }
        Ok(())
    }
}

/// Workers can begin while the page is drawn, once they know whose database to use. And drawing a
/// new screen loses the old one's scrolling.
fn precedes_drawing(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Work(
            WorkEffect::Run { .. } | WorkEffect::StartWorker(_) | WorkEffect::StopWorker(_)
        ) | Effect::UseProfile(_)
            | Effect::SaveScroll(_)
    )
}

fn report(result: Result<(), JsValue>) {
    if let Err(error) = result {
        web_sys::console::error_1(&error);
    }
}

/// Acts in a task of its own, so that audio never holds up the board.
fn with_speaker(act: impl FnOnce(&mut Speaker) + 'static) {
    later(0, || _ = with_page(|page| act(&mut page.speaker)));
}

fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_ref::<HtmlElement>().focus().is_ok())
}
