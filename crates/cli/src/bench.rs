//! `crossflip bench`

use crate::clock::now_ms;
use crossflip_engine::{Engine, bench};
use std::io::Write;
use std::time::Instant;

pub fn run() -> anyhow::Result<()> {
    let mut engine = Engine::new(now_ms);
    let began = Instant::now();
    let nodes = bench::run(&mut engine);
    let seconds = began.elapsed().as_secs_f64();
    let speed = nodes as f64 / seconds / 1e6;
    Ok(writeln!(std::io::stdout(), "{nodes} nodes in {seconds:.2} s, {speed:.1} M nodes/s")?)
}
