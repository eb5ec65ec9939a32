//! `crossflip gtp`

use crate::run;

/// Black has no move after these, and White has.
const BLACK_MUST_PASS: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
const BLACK_WINS_BY_64: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn replies(flags: &[&str], script: &str) -> Vec<String> {
    let output = run(&[&["gtp", "--seed", "1"], flags].concat(), script.as_bytes()).unwrap();
    assert!(output.ends_with("\n\n"), "{output}");
    output.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

/// The replies to `script`, once the sides have played `moves` in turn.
fn after(moves: &str, script: &str) -> Vec<String> {
    let colours = ["B", "White"].into_iter().cycle();
    let plays: Vec<_> = colours
        .zip(moves.split_whitespace())
        .map(|(colour, mv)| format!("play {colour} {mv}\n"))
        .collect();
    let mut replies = replies(&["--level", "hard"], &(plays.concat() + script));
    assert!(replies.drain(..plays.len()).all(|reply| reply == "="));
    replies
}

#[test]
fn repeats_ids_skips_comments_and_ends_at_quit() {
    let script = "# hello\n\n1 protocol_version\r\n name # ours\n22\tdance\nknown_command undo\n\
                  known_command dance\nset_game Othello\n3 quit\nname\n";
    let expected = ["=1 2", "= Crossflip", "?22 unknown command", "= true", "= false", "=", "=3"];
    assert_eq!(replies(&[], script), expected);
}

#[test]
fn knows_every_command_that_it_lists() {
    let listed = replies(&[], "list_commands").remove(0).replace("= ", "").replace("quit\n", "");
    let answers = replies(&[], &listed);
    assert_eq!(answers.len(), listed.lines().count());
    assert!(!answers.iter().any(|answer| answer.contains("unknown command")), "{answers:?}");
}

#[test]
fn genmove_plays_and_undo_takes_back_but_reg_genmove_only_tells() {
    let script = "showboard\nreg_genmove w\nshowboard\ngenmove w\nshowboard\nundo\nshowboard";
    let replies = after("F5", script);
    assert!(
        replies[0].starts_with("= white to move\n") && replies[0].contains("5 - - - X X X - -")
    );
    assert!(["= d6", "= f4", "= f6"].contains(&&*replies[3]), "{replies:?}");
    assert!(replies[4].starts_with("= black to move"));
    assert_eq!([&replies[2], &replies[6]], [&replies[0]; 2]);
}

#[test]
fn a_forced_pass_may_be_played_asked_for_or_left_out() {
    assert_eq!(after(BLACK_MUST_PASS, "play b PASS\nplay w e3"), ["=", "="]);
    assert_eq!(after(BLACK_MUST_PASS, "genmove b\nplay w e3"), ["= pass", "="]);
    let replies = after(BLACK_MUST_PASS, "play w h8\nshowboard\nplay w e3\nundo\nshowboard");
    assert_eq!([&replies[0], &replies[2], &replies[4]], ["? illegal move", "=", &replies[1]]);
    assert!(replies[1].starts_with("= black to move"));
}

#[test]
fn scores_a_finished_game() {
    let script = "genmove w\ngenmove b\nfinal_score\nkomi 64.5\nfinal_score\nclear_board\nundo";
    let expected = ["= pass", "= pass", "= B+64", "=", "= W+0.5", "=", "? cannot undo"];
    assert_eq!(after(BLACK_WINS_BY_64, script), expected);
}

#[test]
fn names_what_is_wrong() {
    for (command, problem) in [
        ("boardsize 19", "unacceptable size"),
        ("set_game Go", "unsupported game"),
        ("play b a1", "illegal move"),
        ("play b pass", "illegal move"),
        ("genmove w", "illegal move: black is to move"),
        ("play red f5", "syntax error: \"red\" is neither"),
        ("play b j9", "syntax error: \"j9\" is not a square"),
        ("play b", "syntax error: play has the wrong number"),
        ("komi NaN", "syntax error: \"NaN\" is no number"),
        ("time_left b soon 0", "syntax error: \"soon\" is no number"),
        ("final_score", "cannot score"),
    ] {
        let reply = after("", command).remove(0);
        assert!(reply.starts_with(&format!("? {problem}")), "{command}: {reply}");
    }
}

/// Without the clock, each of these moves would take 46 days.
#[test]
fn max_keeps_to_the_clock() {
    for clock in
        ["time_settings 1 0 0", "time_settings 0 1 20", "time_left b 1.5 0", "time_left b -1 0"]
    {
        let replies = replies(&["--movetime", "4000000000"], &format!("{clock}\ngenmove b"));
        assert!(["= c4", "= d3", "= e6", "= f5"].contains(&&*replies[1]), "{replies:?}");
    }
}
