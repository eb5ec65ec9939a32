//! `crossflip match` with pupils' programs, and at tic-tac-toe.

use crate::{file, run};

fn tictactoe(first: &str, second: &str, flags: &[&str]) -> Result<String, String> {
    run(&[&["match", "--rules", "tictactoe", first, second], flags].concat(), b"")
}

/// The first player's wins, draws and losses.
fn results(output: &str) -> [usize; 3] {
    let mut numbers = output.lines().nth(1).unwrap().split([' ', ',']);
    [0; 3].map(|_| numbers.next().unwrap()[1..].parse().unwrap())
}

#[cfg(unix)]
fn script(name: &str, text: &str) -> String {
    format!("line:sh '{}'", file(name, text))
}

#[test]
fn the_levels_and_built_players_play_tictactoe() {
    let output = tictactoe("hard", "easy", &[]).unwrap();
    let [wins, _, losses] = results(&output);
    assert!(wins > 30 && losses == 0 && !output.contains("discs"), "{output}");
    assert_eq!(results(&tictactoe("minimax_depth.9", "hard", &[]).unwrap()), [0, 100, 0]);

    let (openings, log) = (file("lost.txt", "b2b1\n"), file("tictactoe.tsv", ""));
    let flags = ["--games", "2", "--openings", &openings, "--log", &log];
    assert_eq!(results(&tictactoe("hard", "hard", &flags).unwrap()), [1, 0, 1]);
    assert!(std::fs::read_to_string(log).unwrap().starts_with("b2b1"));
}

#[test]
fn a_player_that_does_not_play_tictactoe_is_refused_with_those_that_do() {
    for name in ["expert", "step3", "max:100", "gtp:rhino", "python3 player.py"] {
        let message = tictactoe(name, "easy", &[]).unwrap_err();
        assert!(
            message.contains("Choose easy, medium, hard, a built player, or line:"),
            "{message}"
        );
    }
}

#[test]
fn both_examples_play_every_flat_game_to_the_end() {
    let example = |variable, program: &str, name| {
        let program = std::env::var(variable).unwrap_or(program.to_owned());
        format!("line:'{program}' '{}/../../examples/{name}'", env!("CARGO_MANIFEST_DIR"))
    };
    let (python, node) =
        (example("PYTHON", "python3", "player.py"), example("NODE", "node", "player.mjs"));
    for rules in ["tictactoe", "othello", "othello6", "anti"] {
        let output = run(&["match", "--rules", rules, &python, &node, "--games", "20"], b"");
        assert_eq!(results(&output.unwrap()).iter().sum::<usize>(), 20);
    }
    assert_eq!(results(&tictactoe(&python, "hard", &[]).unwrap())[0], 0);
}

#[cfg(unix)]
#[test]
fn a_program_may_answer_once_and_end_and_may_write_as_windows_does() {
    let first_empty = r#"read cells side; rest=${cells%%-*}; set -- A1 B1 C1 A2 B2 C2 A3 B3 C3
        shift ${#rest}; printf '\r\n %s \r\n' $1"#;
    let looping = format!("while true; do {first_empty}; done").replace("side;", "side || exit;");
    let [once, looping] =
        [("once.sh", first_empty), ("looping.sh", &looping)].map(|(name, text)| {
            results(&tictactoe(&script(name, text), "medium", &["--games", "10"]).unwrap())
        });
    assert_eq!(once, looping);
}

#[cfg(unix)]
#[test]
fn each_fault_of_a_program_gets_a_message_that_says_what_to_do() {
    let opening = file("one-opening.txt", "b2a1\n");
    for (text, advice) in [
        ("read line; exit 3", "crashed (exit status: 3)"),
        ("read line; echo c1; read line; kill -9 $$", "crashed (signal: 9"),
        ("read line", "ended without answering\nIt must print a square"),
        ("cat > /dev/null", "flush its output"),
        ("read line; printf c1; read line", "end the answer with a new line"),
        ("read line; echo thinking", "answered “thinking”, which is not a square"),
        ("read line; echo 4", "send anything else to standard error"),
        ("read line; echo d4", "not a square on the board"),
        ("read line; echo pass", "It never has to pass"),
        ("read line; echo b2", "played b2, which is already taken"),
        ("while read line; do echo c1; echo c1; done", "print one line for it"),
    ] {
        let flags = ["--games", "2", "--timeout", "2", "--openings", &opening];
        let message = tictactoe(&script("faulty.sh", text), "hard", &flags).unwrap_err();
        assert!(message.contains(advice) && message.contains("that it was sent: O"), "{message}");
    }
    let message = run(&["match", &script("a1.sh", "read line; echo a1"), "easy"], b"").unwrap_err();
    assert!(message.contains("played a1, which flips no discs"), "{message}");
    let message = tictactoe("line:player.py", "easy", &[]).unwrap_err();
    assert!(message.contains("put the whole command"), "{message}");
}

#[cfg(unix)]
#[test]
fn an_illegal_move_is_shown_with_its_board() {
    let (player, opening) = (script("b1.sh", "read line; echo b1"), file("b1.txt", "b2b1\n"));
    let message =
        tictactoe(&player, "hard", &["--games", "2", "--openings", &opening]).unwrap_err();
    let expected = [
        &format!("error: \"{player}\" played b1, which is already taken"),
        "Has it swapped row and column? The letter is the column.",
        "The last line that it was sent: -O--X---- X",
        "    a b c",
        "  1 - O -",
        "  2 - X -",
        "  3 - - -",
        "The legal moves were: a1 c1 a2 c2 a3 b3 c3",
    ];
    assert_eq!(Vec::from_iter(message.lines()), expected);
}

#[cfg(unix)]
#[test]
fn a_forgotten_prefix_is_pointed_out() {
    let program = script("no-prefix.sh", "read a; read b; read c").replace("line:", "");
    for name in [&program, "player.py"] {
        let message = run(&["match", name, "easy", "--timeout", "2"], b"").unwrap_err();
        assert!(message.contains("put line: before its command"), "{message}");
    }
    assert!(!run(&["match", "max:soon", "easy"], b"").unwrap_err().contains("line:"));
}
