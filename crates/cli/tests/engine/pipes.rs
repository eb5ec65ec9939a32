//! Input that never ends, and output that nobody reads.

use crate::{LAST_MOVE, command, finish};
use std::io::Write;

#[test]
fn endless_input_is_refused_at_a_limit() {
    for (args, unit, limit) in [
        (&["nboard"][..], "\0", "limit of 1 MiB"),
        (&["gtp"], "\0", "limit of 1 MiB"),
        (&["nboard"], "y\n", "limit of 100000 lines"),
        (&["gtp"], "\n", "limit of 100000 lines"),
        (&["solve", "-"], "\0", "limit of 64 MiB"),
        (&["solve", "-"], &format!("{LAST_MOVE}\n"), "limit of 64 MiB"),
        (&["match", "easy", "easy", "--openings", "-"], "f5\n", "limit of 64 MiB"),
    ] {
        let mut child = command(args).spawn().unwrap();
        let (mut input, block) = (child.stdin.take().unwrap(), unit.repeat(4096));
        while input.write_all(block.as_bytes()).is_ok() {}
        let message = finish(child).unwrap_err();
        assert!(message.contains(limit), "{args:?}: {message}");
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    for (args, input) in [
        (&["nboard"][..], "set depth 60\nhint 1\n"),
        (&["gtp"], "name\n"),
        (&["solve", "-"], LAST_MOVE),
        (&["match", "easy", "easy", "--games", "2"], ""),
        (&["bench"], ""),
        (&["perft"], ""),
        (&["convert"], "f5d6"),
        (&["review"], "f5d6"),
        (&["--help"], ""),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(args).stdout(writer).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}
