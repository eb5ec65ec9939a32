//! `crossflip gtp`: the Go Text Protocol, version 2, as Othello programs speak it.

pub mod notation;
mod session;

use crate::input_limits::{self, UnansweredLines};
use crate::strength::StrengthArgs;
use session::Session;
use std::io::{self, Write};

pub fn run(args: &StrengthArgs) -> anyhow::Result<()> {
    let (mut session, mut unanswered) = (Session::new(args)?, UnansweredLines::default());
    while let Some(line) = input_limits::line(&mut io::stdin().lock())? {
        let request = line.split('#').next().unwrap_or_default();
        let words: Vec<&str> = request.split_whitespace().collect();
        unanswered.count(!words.is_empty())?;
        let (id, words) = match &words[..] {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            all => ("", all),
        };
        match session.obey(words) {
            Ok(reply) => writeln!(io::stdout(), "={id} {reply}\n")?,
            Err(problem) => writeln!(io::stdout(), "?{id} {problem}\n")?,
        }
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}
