//! Another program, with which lines are exchanged through pipes.

use crate::input_limits;
use anyhow::{Context, Result, ensure};
use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Says what the program did, and follows its name.
#[derive(Debug, thiserror::Error)]
pub enum ProgramError {
    #[error("ended without answering")]
    Ended,
    #[error("did not answer within {} s; --timeout allows more", .0.as_secs())]
    Silent(Duration),
    #[error("cannot be read: {0:#}")]
    Unreadable(anyhow::Error),
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: Receiver<Result<String>>,
    /// How long an answer may take, from the last line sent.
    timeout: Duration,
    last_sent: Instant,
}

/// The words of a command line. Quotes group them as in a shell, but a backslash escapes nothing,
/// because Windows paths are full of them.
fn split(command_line: &str) -> Option<Vec<String>> {
    // No argument of a program can hold this character, so it can stand in.
    let words = shlex::split(&command_line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl Program {
    pub fn spawn(command_line: &str, timeout: Duration) -> Result<Self> {
        let words = split(command_line).context("a quote is not closed")?;
        ensure!(!words.is_empty(), "it is empty");
        let mut command = Command::new(&words[0]);
        let mut child =
            command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, pipe) =
            child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        // A pipe cannot be read with a timeout, but a channel can.
        let (sender, output) = mpsc::sync_channel(0);
        std::thread::spawn(move || {
            let mut pipe = BufReader::new(pipe);
            let mut lines = std::iter::from_fn(|| input_limits::line(&mut pipe).transpose());
            lines.try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, input, output, timeout, last_sent: Instant::now() })
    }

    pub fn send(&mut self, line: &str) -> Result<(), ProgramError> {
        self.last_sent = Instant::now();
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| ProgramError::Ended)
    }

    pub fn receive(&self) -> Result<String, ProgramError> {
        // An engine that talks without end has lines waiting even when its time is up.
        let time_left = self.timeout.checked_sub(self.last_sent.elapsed());
        match time_left.map(|time_left| self.output.recv_timeout(time_left)) {
            Some(Ok(line)) => line.map_err(ProgramError::Unreadable),
            Some(Err(RecvTimeoutError::Disconnected)) => Err(ProgramError::Ended),
            Some(Err(RecvTimeoutError::Timeout)) | None => Err(ProgramError::Silent(self.timeout)),
        }
    }

    /// How a program that has closed its pipes has ended, or `None` if it still runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        while self.last_sent.elapsed() < self.timeout {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        None
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn windows_paths_keep_their_backslashes() {
        let words = split(r#""C:\Program Files\ntest.exe" x \\host\book '.\a b\' "c\""#).unwrap();
        assert_eq!(words, [r"C:\Program Files\ntest.exe", "x", r"\\host\book", r".\a b\", r"c\"]);
    }
}
