//! The flags that `nboard` and `gtp` share.

use crate::resources::{ResourceArgs, all_cores};
use crossflip_core::GameKind;
use crossflip_engine::nboard::default_think_ms;
use crossflip_engine::{Engine, Level, Opponent, Threads};
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;

#[derive(clap::Args)]
pub struct StrengthArgs {
    /// easy, medium, hard, expert or max, step1 to step20 of the ladder, or a built player
    #[arg(long, value_name = "NAME", default_value_t = Opponent::Level(Level::Max))]
    #[arg(value_parser = |text: &str| Opponent::parse_for(text, GameKind::Othello))]
    pub level: Opponent,
    /// Max's thinking time for a move, in milliseconds [default: 1000, or no limit with --nodes]
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// Ends each search after this many nodes
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// Expert and Max search the opening too
    #[arg(long)]
    no_book: bool,
    /// Makes the levels' random choices repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    resources: ResourceArgs,
}

impl StrengthArgs {
    fn threads(&self) -> Threads {
        self.resources.threads_or(if self.seed.is_some() {
            Threads::ONE
        } else {
            Threads::WhenTimed(all_cores())
        })
    }

    pub fn engine(&self) -> anyhow::Result<Engine> {
        let mut engine = self.resources.engine(self.threads())?;
        engine.limit_nodes(self.nodes.map(NonZeroU64::get));
        if self.no_book {
            engine.close_book();
        }
        Ok(engine)
    }

    pub fn think_ms(&self) -> u32 {
        self.movetime.unwrap_or(default_think_ms(self.nodes.map(NonZeroU64::get)))
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Command;
    use clap::Parser;

    #[test]
    fn timed_searches_get_all_cores_unless_a_flag_says_otherwise() {
        for (flags, threads) in [
            ("", Threads::WhenTimed(all_cores())),
            ("--seed 1", Threads::ONE),
            ("--seed 1 --threads 3", Threads::Always(3.try_into().unwrap())),
        ] {
            let command = Command::parse_from(format!("crossflip gtp {flags}").split_whitespace());
            assert!(matches!(command, Command::Gtp(args) if args.threads() == threads), "{flags}");
        }
    }
}
