//! `crossflip nboard`

mod listener;

use crate::input_limits::UnansweredLines;
use crate::strength::StrengthArgs;
use crossflip_engine::nboard::{Session, Strength};
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    strength: StrengthArgs,
    /// Play at --level even after `set depth`, which NBoard always sends
    #[arg(long)]
    keep_level: bool,
    /// Give the scores of `analyze` for Black, as NBoard's graph draws them
    #[arg(long)]
    analyze_for_black: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    // First of all, so that lines are timed while the engine is being made.
    let lines = listener::listen();
    let strength = &args.strength;
    let playing = Strength::Opponent(strength.level, strength.think_ms());
    let mut session = Session::new(strength.engine()?, playing, strength.seed());
    session.keep_level(args.keep_level);
    session.analyze_for_black(args.analyze_for_black);
    session.interrupt_when(listener::is_interrupted);

    let mut unanswered = UnansweredLines::default();
    for line in lines {
        let (mut written, mut was_answered) = (Ok(()), false);
        let goes_on = session.answer(&line?, &mut |reply| {
            was_answered = true;
            if let Err(error) = writeln!(io::stdout(), "{reply}") {
                written = Err(error);
                listener::interrupt_all();
            }
        });
        written?;
        unanswered.count(was_answered)?;
        if !goes_on {
            break;
        }
    }
    Ok(())
}
