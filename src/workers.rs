//! Web Workers, on both sides. A job goes out as `[id, job, files, worker, profile]`, and each
//! reply is `[id, reply]`. Jobs and replies are bytes.

use crate::dom::{performance_now, workers_share_origin};
use crate::inbox::dispatch;
use crate::reader::{self, Reader};
use crate::rehearsal::rehearse;
use crate::{database, files};
use crossflip_app::{Event, Id, LIBRARIAN, READER};
use crossflip_core::GameKind;
use crossflip_library::ProfileId;
use crossflip_workers::{NoEngine, RecordFormats, Searcher, data_part, engine_game};
use js_sys::{Array, ArrayBuffer, Function, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent, Worker};

const LIBRARY_WORKER: &str = "library";

struct Live {
    number: usize,
    worker: Worker,
    _handler: Closure<dyn Fn(web_sys::Event)>,
}

impl Drop for Live {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// The page's side: a worker lives until it is stopped.
pub struct Workers {
    spawn: Function,
    live: Vec<Live>,
    /// Whose database the librarian's next jobs are for.
    pub profile: ProfileId,
    /// Whether the page's own thread stands in for the librarian's worker, which cannot do its work.
    is_librarian: bool,
    /// Whether the librarian was stopped on purpose, and so has not failed.
    is_librarian_dismissed: bool,
    /// Whether the page has been left. The app asks for the librarian's job again if it returns.
    pub is_away: bool,
}

impl Workers {
    pub fn new(spawn: Function) -> Self {
        let is_librarian = !workers_share_origin();
        Self {
            spawn,
            live: Vec::new(),
            profile: ProfileId::FIRST,
            is_librarian,
            is_librarian_dismissed: false,
            is_away: false,
        }
    }

    pub fn run(&mut self, number: usize, id: Id, job: Rc<[u8]>) -> Result<(), JsValue> {
        if number == LIBRARIAN && self.is_away {
            return Ok(());
        }
        if self.stands_in_for(number) {
            database::serve(self.profile, job, move |reply| {
                _ = dispatch(Event::Replied(id, reply))
            });
            return Ok(());
        }
        let files = if number == READER { files::chosen() } else { Array::new() };
        let message = Array::of4(&id.into(), &Uint8Array::from(&*job), &files, &number.into());
        message.push(&self.profile.0.into());
        self.get_or_start(number)?.post_message(&message)
    }

    /// Starts a worker ahead of its first job. If this fails, so will that job, which reports it.
    pub fn prepare(&mut self, number: usize) {
        if !self.stands_in_for(number) {
            let _ = self.get_or_start(number);
        }
    }

    fn stands_in_for(&self, number: usize) -> bool {
        number == LIBRARIAN && self.is_librarian
    }

    fn get_or_start(&mut self, number: usize) -> Result<&Worker, JsValue> {
        let index = self.live.iter().position(|live| live.number == number);
        if index.is_none() {
            self.live.push(self.start(number)?);
        }
        Ok(&self.live[index.unwrap_or(self.live.len() - 1)].worker)
    }

    pub fn stop(&mut self, number: usize) {
        self.live.retain(|live| live.number != number);
        if number == LIBRARIAN && !std::mem::take(&mut self.is_librarian_dismissed) {
            self.is_librarian = true;
        }
    }

    /// For when the page is left. WebKit freezes it for Back to return to, and an open transaction
    /// would then hold up the library in every other page.
    pub fn dismiss_librarian(&mut self) {
        self.live.retain(|live| live.number != LIBRARIAN);
        (self.is_librarian_dismissed, self.is_away) = (true, true);
        database::interrupt();
    }

    fn start(&self, number: usize) -> Result<Live, JsValue> {
        let name = match number {
            READER => "reader",
            LIBRARIAN => LIBRARY_WORKER,
            _ => "search",
        };
        let worker: Worker = self.spawn.call1(&JsValue::NULL, &name.into())?.unchecked_into();
        let handler = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            // The app reports a failure itself, if trying again does not help.
            event.prevent_default();
            let reply =
                event.dyn_ref::<MessageEvent>().and_then(|message| id_and_bytes(&message.data()));
            dispatch(
                reply.map_or(Event::WorkerFailed(number), |(id, bytes)| Event::Replied(id, bytes)),
            );
        });
        worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
        Ok(Live { number, worker, _handler: handler })
    }
}

fn id_and_bytes(message: &JsValue) -> Option<(Id, Vec<u8>)> {
    let parts = message.dyn_ref::<Array>()?;
    Some((parts.get(0).as_f64()? as Id, parts.get(1).dyn_ref::<Uint8Array>()?.to_vec()))
}

fn worker_scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

#[wasm_bindgen]
extern "C" {
    /// From `crates/searcher`, which is a wasm of its own.
    pub type EngineSearcher;

    #[wasm_bindgen(method)]
    fn run(this: &EngineSearcher, id: f64, job: &[u8]);

    #[wasm_bindgen(method)]
    fn supply_data(this: &EngineSearcher, game: &str, data: &Uint8Array);
}

/// The worker's side.
#[wasm_bindgen]
pub struct JobRunner {
    searcher: Searcher<NoEngine>,
    engine: Option<EngineSearcher>,
    /// The games whose data the engine has been given.
    supplied: Vec<GameKind>,
    reader: crossflip_workers::Reader,
}

#[wasm_bindgen]
impl JobRunner {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        // Once is enough, and this worker starts with the page and is not started again.
        if worker_scope().name() == LIBRARY_WORKER {
            rehearse();
        }
        Self {
            searcher: Searcher::without_engine(performance_now),
            engine: None,
            supplied: Vec::new(),
            reader: Default::default(),
        }
    }

    /// The part that the job in a message needs first: `engine`, `reader` or a game's data.
    pub fn missing_part(&self, message: &Array) -> Option<String> {
        let (_, job) = id_and_bytes(message).filter(|_| message.get(3) != LIBRARIAN)?;
        if message.get(3) == READER {
            return (!self.reader.has_formats()).then(|| "reader".to_owned());
        }
        let game = engine_game(&job)?;
        match self.engine {
            None => Some("engine".to_owned()),
            Some(_) => data_part(game).filter(|_| !self.supplied.contains(&game)),
        }
    }

    pub fn use_game_data(&mut self, part: &str, data: &Uint8Array) {
        let game = GameKind::ALL.into_iter().find(|&it| data_part(it).as_deref() == Some(part));
        if let Some((engine, game)) = self.engine.as_ref().zip(game) {
            engine.supply_data(game.rules().name, data);
            self.supplied.push(game);
        }
    }

    pub fn use_reader(&mut self, bindings: Reader) {
        reader::install(bindings);
        self.reader.use_formats(RecordFormats {
            read: reader::read,
            decode: reader::decode,
            find_link: reader::find_link,
        });
    }

    /// Until then, a job that needs the engine tells the page that it could not be had.
    pub fn use_engine(&mut self, engine: EngineSearcher) {
        self.engine = Some(engine);
    }

    /// Does the job in a message from the page, and posts the replies.
    pub fn run(&mut self, message: &Array) -> Result<(), JsValue> {
        let scope = worker_scope();
        let (id, job) = id_and_bytes(message).ok_or("the message holds no job")?;
        let mut send = move |reply: Vec<u8>| {
            scope.post_message(&Array::of2(&id.into(), &Uint8Array::from(&*reply))).unwrap_throw();
        };
        if message.get(3) == LIBRARIAN {
            let profile = message.get(4).as_f64().ok_or("the message names no profile")?;
            database::serve(ProfileId(profile as u32), job.into(), send);
            return Ok(());
        }
        let read_files = || {
            let reader = FileReaderSync::new().ok()?;
            let read = |file: JsValue| {
                let bytes = file.dyn_into::<ArrayBuffer>();
                bytes.or_else(|blob| reader.read_as_array_buffer(blob.unchecked_ref())).ok()
            };
            Array::from(&message.get(2))
                .iter()
                .map(|file| Some(Uint8Array::new(&read(file)?.into()).to_vec()))
                .collect()
        };
        if message.get(3) == READER {
            send(self.reader.run(&job, &read_files));
        } else if let Some(engine) = self.engine.as_ref().filter(|_| engine_game(&job).is_some()) {
            engine.run(id.into(), &job);
        } else {
            self.searcher.run(&job, &mut send);
        }
        Ok(())
    }
}
