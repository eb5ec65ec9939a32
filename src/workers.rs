//! Web Workers, on both sides. A job goes out as `[id, job, files]`, and each reply is `[id, reply]`.

use crate::files;
use crate::page::dispatch;
use crossflip_app::{Event, Id, READER};
use js_sys::{Array, ArrayBuffer, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent, Worker};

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
}

impl Workers {
    pub fn new(spawn: Function) -> Self {
        Self { spawn, live: Vec::new() }
    }

    pub fn run(&mut self, number: usize, id: Id, job: &str) -> Result<(), JsValue> {
        let files = if number == READER { files::chosen() } else { Array::new() };
        self.get_or_start(number)?.post_message(&Array::of3(&id.into(), &job.into(), &files))
    }

    pub fn get_or_start(&mut self, number: usize) -> Result<&Worker, JsValue> {
        let index = self.live.iter().position(|live| live.number == number);
        if index.is_none() {
            self.live.push(self.start(number)?);
        }
        Ok(&self.live[index.unwrap_or(self.live.len() - 1)].worker)
    }

    pub fn stop(&mut self, number: usize) {
        self.live.retain(|live| live.number != number);
    }

    fn start(&self, number: usize) -> Result<Live, JsValue> {
        let worker: Worker = self.spawn.call0(&JsValue::NULL)?.unchecked_into();
        let handler = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
            // The app reports a failure itself, if trying again does not help.
            event.prevent_default();
            let reply =
                event.dyn_ref::<MessageEvent>().and_then(|message| id_and_text(&message.data()));
            dispatch(
                reply.map_or(Event::WorkerFailed(number), |(id, text)| Event::Replied(id, text)),
            );
        });
        worker.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        worker.set_onerror(Some(handler.as_ref().unchecked_ref()));
        Ok(Live { number, worker, _handler: handler })
    }
}

fn id_and_text(message: &JsValue) -> Option<(Id, String)> {
    let parts = message.dyn_ref::<Array>()?;
    Some((parts.get(0).as_f64()? as Id, parts.get(1).as_string()?))
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn performance_now() -> f64;
}

/// The worker's side.
#[wasm_bindgen]
pub struct JobRunner(crossflip_app::Worker);

#[wasm_bindgen]
impl JobRunner {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "only JavaScript makes one")]
    pub fn new() -> Self {
        Self(crossflip_app::Worker::new(performance_now))
    }

    /// Does the job in a message from the page, and posts the replies.
    pub fn run(&mut self, message: &Array) -> Result<(), JsValue> {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let (id, job) = id_and_text(message).ok_or("the message holds no job")?;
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
        self.0.run(&job, &read_files, &mut |reply| {
            scope.post_message(&Array::of2(&id.into(), &reply.into())).unwrap_throw();
        });
        Ok(())
    }
}
