//! Variations and notes, in and out of PGN and SGF.

mod common;

use common::{
    BEFORE_PASS, any_game, awkward_text, for_each_seed, main_lines, only_game, pick, random_game,
};
use crossflip_core::Move;
use crossflip_records::{
    Annotated, Cause, Line, MAX_LINES, ReadOptions, Record, read, to_annotated_pgn, to_sgf,
};
use std::collections::BTreeMap;

#[track_caller]
fn annotated(text: &str) -> Annotated {
    let games = read(&[text.as_bytes()], ReadOptions::default()).unwrap();
    let [Ok(game)] = &games[..] else { panic!("{games:?} from:\n{text}") };
    assert_eq!(game.record, only_game(text));
    game.clone()
}

/// The main line, then each line as `moves: note`.
#[track_caller]
fn outline(text: &str) -> Vec<String> {
    let game = annotated(text);
    let spell = |line: &Line| {
        let moves: String = line.moves.iter().map(Move::to_string).collect();
        if line.note.is_empty() { moves } else { format!("{moves}: {}", line.note) }
    };
    [game.record.history.transcript()].into_iter().chain(game.lines.iter().map(spell)).collect()
}

fn pgn(moves: &str) -> String {
    format!("[Event \"?\"]\n\n{moves}\n")
}

#[test]
fn pgn_keeps_comments_and_nested_variations() {
    let moves = "{\"Tiger\": a study} 1. f5 d6 $1 {solid} ({or} 1... f6 2. e6 (2. c4) f4) (1... f4) \
                 2. c3 ; the usual\nd3 *";
    assert_eq!(
        outline(&pgn(moves)),
        [
            "f5d6c3d3",
            ": \"Tiger\": a study",
            "f5d6: solid",
            "f5d6c3: the usual",
            "f5f6: or",
            "f5f6e6f4",
            "f5f6c4",
            "f5f4"
        ]
    );
    assert_eq!(outline(&pgn("1. f5 d6 *")), ["f5d6"]);
}

#[test]
fn pgn_without_tags_is_read_as_pgn_with_them() {
    for moves in [
        "1. f5 d6 {solid} (1... f6 {sharp (very)} 2. e6 (2. c4) f4) 2. c3 *",
        "{A study, see https://example.org/！} 1.f5 d6\n(1...f6\n2.e6)\n2.c3 $1 {or\n\nc5}",
        "1. f5 d6\n2. c3 d3 ; not f4\n3. c4 (3. c5 b4)\n\n3... f4 {good}",
        "F5 D6 (F6 {sharp} E6) C3",
        "f5d6 {solid} c3",
    ] {
        let expected = outline(&pgn(moves));
        assert!(expected.len() > 1);
        for text in [
            moves.to_owned(),
            format!("Club night\n\nMy game: {moves}\n\nBest wishes"),
            format!("{{\"moves\":{moves:?}}}"),
        ] {
            assert_eq!(outline(&text), expected, "{text}");
        }
        let twice = read(&[format!("{moves}\n\n{moves}").as_bytes()], ReadOptions::default());
        assert_eq!(twice.unwrap(), [Ok(annotated(moves)), Ok(annotated(moves))], "{moves}");
    }
    let board = "------------------XO------OXXO-----XXX------O------------------- O";
    assert_eq!(outline(&format!("{board}\n1... b3 {{best}} 2. d2")), ["b3d2", "b3: best"]);
    assert!(main_lines(&[b"1. f5 d6 (1... f6 2. e6\n2. c3"]).unwrap()[0].is_err());
}

#[test]
fn brackets_without_a_legal_variation_become_a_note() {
    assert_eq!(
        outline(&pgn("1. f5 (a long think) d6 (1... a1) (1... f6 (why?) 2. e6) (f4 is bad) *")),
        ["f5d6", "f5: a long think", "f5d6: 1... a1\nf4 is bad", "f5f6: why?", "f5f6e6"]
    );
    assert_eq!(
        outline("(;GM[2];B[f5](;W[d6])(;W[f6];B[a1]C[a slip]))"),
        ["f5d6", "f5f6: a1\na slip"]
    );
}

#[test]
fn a_pass_takes_its_own_note_or_may_be_left_out() {
    let before = format!("{BEFORE_PASS}e3");
    assert_eq!(
        outline(&pgn(&format!("{BEFORE_PASS} -- {{forced}} e3 *"))),
        [before.clone(), format!("{BEFORE_PASS}pass: forced")]
    );
    assert_eq!(
        outline(&pgn(&format!("{BEFORE_PASS} e3 {{best}} (f6) *"))),
        [before, format!("{BEFORE_PASS}passe3: best"), format!("{BEFORE_PASS}passf6")]
    );
}

#[test]
fn sgf_keeps_comments_and_branches() {
    assert_eq!(
        outline("(;GM[2]C[start];C[a \\] b\\\nc]B[fe](;W[df](;B[cc])(;B[ce]C[x]))(;W[ff]))"),
        ["f5d6c3", ": start", "f5: a ] bc", "f5d6c5: x", "f5f6"]
    );
}

#[test]
fn variations_are_written_as_the_standards_have_them() {
    let game = annotated(&pgn("1. f5 d6 {solid} (1... f6 2. e6) 2. c3 *"));
    assert!(to_annotated_pgn(&game).ends_with("\n1. f5 d6 {solid} (1... f6 2. e6) 2. c3 *\n\n"));
    assert_eq!(
        to_sgf(&game),
        "(;FF[4]GM[2]CA[UTF-8]SZ[8]RE[Void]\nAB[e4][d5]AW[d4][e5]PL[B];B[f5]\n\
         (;W[d6]C[solid];B[c3])\n(;W[f6];B[e6]))\n"
    );
}

/// Each node's note, and its children in order.
fn tree(game: &Annotated) -> BTreeMap<&[Move], (&str, Vec<Move>)> {
    let mut nodes = BTreeMap::<_, (&str, Vec<Move>)>::new();
    let lines = game.lines.iter().map(|line| (&line.moves[..], line.note.as_str()));
    for (moves, note) in [(game.record.history.moves(), "")].into_iter().chain(lines) {
        for (ply, mv) in moves.iter().enumerate() {
            let (_, children) = nodes.entry(&moves[..ply]).or_default();
            if !children.contains(mv) {
                children.push(*mv);
            }
        }
        nodes.entry(moves).or_default().0 = note;
    }
    nodes
}

#[test]
fn any_tree_with_any_notes_survives_both_formats() {
    for_each_seed(|rng| {
        let history = any_game(rng);
        let mut paths = vec![history.moves().to_vec()];
        let mut lines: Vec<Line> = Vec::new();
        for _ in 0..rng.u8(..12) {
            let mut moves = paths[rng.u32(..paths.len() as u32) as usize].clone();
            let fork = rng.u32(..=moves.len() as u32) as usize;
            moves.truncate(pick(rng, &[fork, fork, usize::MAX]));
            let mut stem = crossflip_core::History::new(history.start());
            moves.iter().for_each(|&mv| stem.play(mv).unwrap());
            let plies = rng.u8(..6).into();
            moves.extend(random_game(rng, stem.end(), plies).moves());
            if lines.iter().all(|line| line.moves != moves) {
                paths.push(moves.clone());
                lines.push(Line::new(moves, awkward_text(rng).unwrap_or_default()));
            }
        }
        let players = [awkward_text(rng), awkward_text(rng)];
        let game = Annotated::new(Record { players, ..Record::new(history) }, lines);
        for write in [to_annotated_pgn, to_sgf] {
            let text = write(&game);
            let twice = read(&[text.repeat(2).as_bytes()], ReadOptions::default()).unwrap();
            let [Ok(first), Ok(second)] = &twice[..] else { panic!("{twice:?} from:\n{text}") };
            assert_eq!((&first.record, tree(first)), (&game.record, tree(&game)), "{text}");
            assert_eq!((first, write(second)), (second, text));
        }
    });
}

#[test]
fn deep_nesting_needs_no_stack() {
    let depth = 50_000;
    let nested = format!("1. f5 d6 {}{} *", "(f6 ".repeat(depth), ")".repeat(depth));
    assert_eq!(outline(&pgn(&nested)), ["f5d6", "f5f6"]);
    let nested = format!("(;GM[2];B[f5]{};W[d6]{})", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(outline(&nested), ["f5d6"]);
}

#[test]
fn too_many_variations_stop_only_the_reader_that_keeps_them() {
    let text = format!("(;GM[2];B[f5]{})", "()".repeat(3 * MAX_LINES));
    assert_eq!(read(&[text.as_bytes()], ReadOptions::default()), Err(Cause::TooLarge));
    assert_eq!(main_lines(&[text.as_bytes()]).unwrap().len(), 1);
}

#[test]
fn what_was_read_is_the_same_after_it_is_handed_over() {
    let files = [
        format!("[Black \"Ann\"]\n\n{BEFORE_PASS}"),
        "1. f5 {A note} d6 (1... f6 2. e6) *".to_owned(),
        "(;GM[2]SZ[8];B[fe]C[A note](;W[df])(;W[ff]))".to_owned(),
        "XX--O---- O".to_owned(),
        "f5d6a1".to_owned(),
    ];
    let found = read(&files.each_ref().map(String::as_bytes), ReadOptions::default()).unwrap();
    assert!(found.iter().flatten().any(|game| !game.lines.is_empty()) && found[4].is_err());
    let bytes = postcard::to_allocvec(&found).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<Result<_, _>>>(&bytes).unwrap(), found);
}
