//! What the commands say on standard error.

use crate::progress;
use crossflip_records::{Refusal, printable};
use std::io::{self, ErrorKind, Write};

/// Reports every refused game but the last, which becomes the command's own error.
#[derive(Default)]
pub struct RefusalReporter {
    last: Option<String>,
}

impl RefusalReporter {
    pub fn add(&mut self, place: &str, Refusal { cause, legal_part }: Refusal) {
        let moves = legal_part.map(|part| part.history.transcript());
        let message = match moves.filter(|moves| !moves.is_empty()) {
            Some(moves) => format!("{place}: {cause} (legal part: {moves})"),
            None => format!("{place}: {cause}"),
        };
        if let Some(earlier) = self.last.replace(message) {
            tell(&format!("error: {earlier}"));
        }
    }

    /// The command's result, given how its printing went.
    pub fn finish(self, printed: io::Result<()>) -> anyhow::Result<()> {
        match printed {
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            printed => printed?,
        }
        self.last.map_or(Ok(()), |message| Err(anyhow::Error::msg(message)))
    }
}

/// An error that needs more than one line.
#[derive(Debug, thiserror::Error)]
#[error("{summary}")]
pub struct DetailedError {
    pub summary: String,
    pub details: Vec<String>,
}

/// Reports the error with which a command ends.
pub fn tell_error(error: &anyhow::Error) {
    tell(&format!("error: {error:#}"));
    if let Some(DetailedError { details, .. }) = error.downcast_ref() {
        details.iter().for_each(|line| tell(line));
    }
}

/// A message may quote a file, which must not steer the terminal.
pub fn tell(message: &str) {
    // Nobody reading the messages is no reason to stop working.
    progress::make_way_for(|| _ = writeln!(io::stderr(), "{}", printable(message)));
}
