//! Reads standard input during a search, and decides when that search must stop.
//!
//! A GUI sends `ping` or `quit` to stop a search. A script sends them along with its commands, and
//! wants the results. So lines that come without a pause form a *burst*, and a `ping` or a `quit`
//! stops only the searches of earlier bursts.

use crate::clock::now_ms;
use crate::input_limits;
use anyhow::Result;
use std::io::{self, BufReader};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::thread;
use std::time::Duration;

/// The silence that ends a burst.
const PAUSE_MS: u64 = 10;
/// Bounds the memory that lines waiting their turn can fill.
const MOST_WAITING_LINES: usize = 256;
/// What a pipe holds, so that most scripts come in one read.
const BUFFER_BYTES: usize = 64 << 10;

// The engine asks through a plain function, which can capture nothing.
static LAST_INPUT_MS: AtomicU64 = AtomicU64::new(0);
static CURRENT_BURST: AtomicU64 = AtomicU64::new(0);
static FIRST_WANTED_BURST: AtomicU64 = AtomicU64::new(0);

/// The lines of standard input. The one last taken is the one that [`is_interrupted`] speaks of.
pub fn listen() -> impl Iterator<Item = Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(MOST_WAITING_LINES);
    thread::spawn(move || {
        if let Err(error) = forward_lines(&sender) {
            interrupt_all();
            // If nobody takes it, the command has already ended.
            let _ = sender.send(Err(error));
        }
    });
    receiver.into_iter().map(|received| {
        let (line, burst) = received?;
        CURRENT_BURST.store(burst, Relaxed);
        // However soon a GUI reacts to these answers, that must be a new burst. `go` is on the clock.
        if matches!(command(&line), "ping" | "hint" | "analyze") {
            while !has_paused() {
                thread::sleep(Duration::from_millis(1));
            }
        }
        Ok(line)
    })
}

pub fn is_interrupted() -> bool {
    CURRENT_BURST.load(Relaxed) < FIRST_WANTED_BURST.load(Relaxed)
}

/// Stops this search and every later one.
pub fn interrupt_all() {
    FIRST_WANTED_BURST.store(u64::MAX, Relaxed);
}

fn forward_lines(sender: &SyncSender<Result<(String, u64)>>) -> Result<()> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, io::stdin());
    let (mut burst, mut was_held_up) = (0, false);
    loop {
        let is_new_input = input.buffer().is_empty();
        let Some(line) = input_limits::line(&mut input)? else { return Ok(()) };
        if is_new_input {
            // Time spent waiting for the engine is no pause of the sender's.
            if has_paused() && !was_held_up {
                burst += 1;
            }
            was_held_up = false;
            LAST_INPUT_MS.store(now_ms() as u64, Relaxed);
        }
        if matches!(command(&line), "ping" | "quit") {
            FIRST_WANTED_BURST.fetch_max(burst, Relaxed);
        }
        if let Err(TrySendError::Full(waiting)) = sender.try_send(Ok((line, burst))) {
            was_held_up = true;
            sender.send(waiting)?;
        }
    }
}

fn has_paused() -> bool {
    now_ms() as u64 > LAST_INPUT_MS.load(Relaxed) + PAUSE_MS
}

fn command(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}
