//! The flags that `nboard` and `gtp` share.

use crossflip_engine::Level;
use crossflip_engine::nboard::DEFAULT_THINK_MS;
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
pub struct StrengthArgs {
    /// easy, medium, hard, expert or max
    #[arg(long, value_name = "NAME", default_value_t = Level::Max)]
    pub level: Level,
    /// Max's thinking time for a move, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = DEFAULT_THINK_MS)]
    pub movetime: u32,
    /// Makes the levels' random choices repeatable
    #[arg(long)]
    seed: Option<u64>,
}

impl StrengthArgs {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}
