//! `crossflip nboard`

use crate::clock::now_ms;
use crossflip_engine::nboard::{DEFAULT_THINK_MS, Session, Strength};
use crossflip_engine::{Engine, Level};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

#[derive(clap::Args)]
pub struct Args {
    /// easy, medium, hard, expert or max
    #[arg(long, value_name = "NAME", default_value_t = Level::Max)]
    level: Level,
    /// Max's thinking time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = DEFAULT_THINK_MS)]
    movetime: u32,
    /// Makes the levels' random choices repeatable
    #[arg(long)]
    seed: Option<u64>,
}

/// A `ping` stops the search under way, unless it came this soon after the command: then it is
/// part of a script, which wants the search's result.
const SCRIPT_MS: u64 = 100;

static LAST_PING_MS: AtomicU64 = AtomicU64::new(0);
static COMMAND_MS: AtomicU64 = AtomicU64::new(0);

pub fn run(args: &Args) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let strength = Strength::Level(args.level, args.movetime);
    let mut session = Session::new(Engine::new(now_ms), strength, seed);
    session.interrupt_when(|| LAST_PING_MS.load(Relaxed) > COMMAND_MS.load(Relaxed) + SCRIPT_MS);
    for (line, arrival_ms) in listen() {
        COMMAND_MS.store(arrival_ms, Relaxed);
        let mut written = Ok(());
        let goes_on =
            session.answer(&line, &mut |reply| written = writeln!(io::stdout(), "{reply}"));
        written?;
        if !goes_on {
            break;
        }
    }
    Ok(())
}

/// The lines of standard input and when each came, read on a thread of their own.
fn listen() -> Receiver<(String, u64)> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        for bytes in io::stdin().lock().split(b'\n').map_while(Result::ok) {
            // Players' names in a game may be in any encoding.
            let (line, arrival_ms) =
                (String::from_utf8_lossy(&bytes).into_owned(), now_ms() as u64);
            if line.starts_with("ping") {
                LAST_PING_MS.store(arrival_ms, Relaxed);
            }
            if sender.send((line, arrival_ms)).is_err() {
                break;
            }
        }
    });
    receiver
}
