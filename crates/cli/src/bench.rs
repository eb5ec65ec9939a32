//! `crossflip bench`

use crate::clock::now_ms;
use crossflip_engine::{Engine, InstructionSet, bench};
use std::io::Write;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Args {
    /// Use the code for any processor, even if this one has a faster path
    #[arg(long)]
    portable: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let instructions =
        if args.portable { InstructionSet::PORTABLE } else { InstructionSet::fastest() };
    let mut engine = Engine::new(now_ms);
    engine.set_instructions(instructions);
    let began = Instant::now();
    let nodes = bench::run(&mut engine);
    let seconds = began.elapsed().as_secs_f64();
    let speed = nodes as f64 / seconds / 1e6;
    let path = instructions.name();
    Ok(writeln!(
        std::io::stdout(),
        "{nodes} nodes in {seconds:.2} s, {speed:.1} M nodes/s, {path}"
    )?)
}
