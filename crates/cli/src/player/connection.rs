//! Lines to and from an engine, in this process or another.

use super::program::{Program, ProgramError};
use anyhow::Result;
use crossflip_engine::nboard::Session;
use std::collections::VecDeque;
use std::time::Duration;

/// Its errors say what the engine did, and follow the engine's name.
pub enum Connection {
    BuiltIn { session: Box<Session>, replies: VecDeque<String> },
    Program(Program),
}

impl Connection {
    pub fn built_in(session: Session) -> Self {
        Self::BuiltIn { session: Box::new(session), replies: VecDeque::new() }
    }

    pub fn spawn(command_line: &str, timeout: Duration) -> Result<Self> {
        Program::spawn(command_line, timeout).map(Self::Program)
    }

    pub fn send(&mut self, line: &str) -> Result<()> {
        match self {
            Self::BuiltIn { session, replies } => {
                session.answer(line, &mut |reply| replies.push_back(reply.to_owned()));
                Ok(())
            }
            Self::Program(program) => Ok(program.send(line)?),
        }
    }

    pub fn receive(&mut self) -> Result<String> {
        match self {
            Self::BuiltIn { replies, .. } => Ok(replies.pop_front().ok_or(ProgramError::Ended)?),
            Self::Program(program) => Ok(program.receive()?),
        }
    }
}
