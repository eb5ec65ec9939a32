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
    /// Search threads [default: all cores for `solve` and for searches that only time limits, otherwise 1]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,
    /// The size of the transposition table, in MiB [default: 32]
    #[arg(long, value_name = "MIB", value_parser = RangedU64ValueParser::<usize>::new().range(1..=65536))]
    hash: Option<usize>,
}

impl ResourceArgs {
    /// An engine that has the `default` threads unless the flag says otherwise.
    pub fn engine(&self, default: Threads) -> Result<Engine> {
        let mut engine = Engine::new(now_ms);
        engine
            .set_threads(self.threads.and_then(NonZeroUsize::new).map_or(default, Threads::Always));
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
