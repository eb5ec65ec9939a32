//! `crossflip nboard`, with scripts and with a stand-in for a GUI.

use crate::{command, file, finish, run};
use std::fs::File;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};
use std::time::Duration;

struct Gui {
    engine: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Gui {
    /// The engine is set to solve the start position, so its searches end only if they are stopped.
    fn start(threads: &str) -> Self {
        let mut engine = command(&["nboard", "--threads", threads]).spawn().unwrap();
        let replies = BufReader::new(engine.stdout.take().unwrap()).lines();
        let mut gui = Self { engine, replies };
        gui.send("nboard 2\nset depth 60");
        gui
    }

    fn send(&mut self, lines: &str) {
        self.engine.stdin.as_ref().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    fn wait_for(&mut self, start: &str) {
        assert!(self.replies.any(|reply| reply.unwrap().starts_with(start)), "no {start}");
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        self.engine.kill().and_then(|()| self.engine.wait()).unwrap();
    }
}

#[test]
fn answers_a_script_until_quit() {
    let script = b"nboard 2\n\xff\nmove F5\ngo\nping 1\nquit\nping 2\n";
    let output = run(&["nboard", "--level", "expert"], script).unwrap();
    assert!(
        ["=== D6/", "=== F6/", "=== F4/"].iter().any(|reply| output.contains(reply)),
        "{output}"
    );
    assert!(output.ends_with("pong 1\n"), "{output}");
}

#[test]
fn a_script_gets_whole_answers_whatever_follows_them() {
    let output = run(&["nboard"], b"set depth 12\nhint 1\nping 1\nhint 2\nquit\n").unwrap();
    assert_eq!(output.lines().filter(|line| line.ends_with(" 0 12")).count(), 3, "{output}");
}

#[test]
fn so_does_a_script_that_is_too_long_to_read_ahead() {
    let script =
        format!("set depth 11\n{}", format!("hint 1\n{}ping\n", "?\n".repeat(2000)).repeat(40));
    let script = File::open(file("long-script.txt", &script)).unwrap();
    let output = finish(command(&["nboard"]).stdin(script).spawn().unwrap()).unwrap();
    assert_eq!(output.lines().filter(|line| line.ends_with(" 0 11")).count(), 40);
}

#[test]
fn a_ping_stops_the_search_however_soon_it_follows_an_answer() {
    let mut gui = Gui::start("1");
    for (number, search) in ["hint 1", "go", "analyze", "hint 4"].into_iter().enumerate() {
        gui.send(&format!("ping {number}\n{search}"));
        gui.wait_for(&format!("pong {number}"));
    }
    gui.send("ping 4");
    gui.wait_for("pong 4");
    gui.send("hint 1");
    gui.wait_for("search ");
    gui.send("ping 5");
    gui.wait_for("pong 5");
}

#[test]
fn quit_stops_the_search() {
    for threads in ["1", "33"] {
        let mut gui = Gui::start(threads);
        gui.send("go");
        gui.wait_for("status thinking");
        std::thread::sleep(Duration::from_millis(40));
        gui.send("quit");
        assert!(gui.engine.wait().unwrap().success());
    }
}

#[test]
fn a_ping_stops_every_thread() {
    let mut gui = Gui::start("33");
    for number in 0..3 {
        gui.send("hint 1");
        gui.wait_for("status thinking, depth 15");
        gui.send(&format!("ping {number}"));
        gui.wait_for(&format!("pong {number}"));
    }
}

#[test]
fn flags_keep_the_level_and_turn_the_analysis_to_black() {
    let moves = |flags: &[&str], setting: &str| {
        let args = [&["nboard", "--level", "easy", "--seed", "1"], flags].concat();
        let output = run(&args, format!("{setting}{}", "go\n".repeat(12)).as_bytes()).unwrap();
        output.split("=== ").skip(1).map(|reply| &reply[..2]).collect::<String>()
    };
    assert_eq!(moves(&["--keep-level"], "set depth 4\n"), moves(&[], ""));
    assert_ne!(moves(&[], "set depth 4\n"), moves(&[], ""));

    let wipe_out = b"set depth 1\nset game (;GM[Othello]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)\nanalyze\n";
    assert!(run(&["nboard"], wipe_out).unwrap().contains("analysis 9 -64.00"));
    assert!(
        run(&["nboard", "--analyze-for-black"], wipe_out).unwrap().contains("analysis 9 64.00")
    );
}
