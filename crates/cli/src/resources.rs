//! `--threads` and `--hash`, which `solve`, `nboard` and `gtp` share.

use crate::clock::now_ms;
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use crossflip_engine::{Engine, Threads};
use std::num::NonZeroUsize;

/// Each thread has about 1 MiB of its own, and the default must fit in 256 MiB on any machine.
const MOST_DEFAULT_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(clap::Args)]
pub struct ResourceArgs {
    /// Search threads [default: all cores, up to 64, for `solve` and for searches that only time limits; 1 with a depth, --nodes or --seed]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,
    /// The size of the transposition table, in MiB [default: 32]
    #[arg(long, value_name = "MIB", value_parser = RangedU64ValueParser::<usize>::new().range(1..=65536))]
    hash: Option<usize>,
}

impl ResourceArgs {
    /// The flag's threads, or else the command's `default`.
    pub fn threads_or(&self, default: Threads) -> Threads {
        self.threads.and_then(NonZeroUsize::new).map_or(default, Threads::Always)
    }

    pub fn engine(&self, threads: Threads) -> Result<Engine> {
        let mut engine = Engine::new(now_ms);
        engine.set_threads(threads);
        if let Some(mebibytes) = self.hash {
            let resized = engine.set_table_bytes(mebibytes.saturating_mul(1 << 20));
            resized.with_context(|| format!("there is no room for --hash {mebibytes}"))?;
        }
        Ok(engine)
    }
}

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism()
        .map_or(NonZeroUsize::MIN, |it| it.min(MOST_DEFAULT_THREADS))
}
