//! Othello's rules against published counts and real games.

mod support;

use crossflip_core::{Game, GameKind, History, IllegalMove, Move, Othello, Outcome, Side, perft};
use std::collections::BTreeSet;
use support::replay;

/// A file of reference games from beside the repository.
fn reference(name: &str) -> String {
    let path = format!("{}/../../../shared/reference/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}

/// Each pass as its side and the number of discs placed before it: `O@39`.
fn passes(history: &History) -> Vec<String> {
    let passing = history.positions().zip(history.moves()).filter(|(_, mv)| **mv == Move::Pass);
    passing
        .map(|(position, _)| {
            format!("{}@{}", ["X", "O"][position.turn().index()], 60 - position.empties().size())
        })
        .collect()
}

fn collect_endings(history: &History, plies: u8, endings: &mut BTreeSet<String>) {
    if history.end().outcome().is_some() {
        endings.insert(history.transcript());
    }
    for mv in history.end().moves().filter(|_| plies > 0) {
        let mut longer = history.clone();
        longer.play(mv).unwrap();
        collect_endings(&longer, plies - 1, endings);
    }
}

#[test]
fn perft_matches_aart_biks_counts() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
    for (depth, count) in (0..).zip(counts) {
        assert_eq!(perft(&Othello::START, depth), count, "depth {depth}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn games_at_the_edges_of_the_rules_replay() {
    let table = reference("edge_cases.tsv");
    let spell = |[black, white]: [u8; 2]| format!("{black}-{white}");
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [case, transcript, discs, official, passed] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("not five columns: {row}");
        };
        let history = replay(GameKind::Othello, transcript);
        let end = history.end().othello().unwrap();
        assert_eq!(history.transcript(), transcript, "{case}");
        assert_eq!(spell(end.discs()), discs, "{case}");
        let score = end.outcome().map_or("unfinished".into(), |_| spell(end.tournament_score()));
        assert_eq!(score, official, "{case}");
        let expected: Vec<&str> = passed.split(' ').filter(|&pass| pass != "none").collect();
        assert_eq!(passes(&history), expected, "{case}");
    }
}

fn shortest_games() -> BTreeSet<String> {
    let mut endings = BTreeSet::new();
    collect_endings(&replay(GameKind::Othello, "f5"), 8, &mut endings);
    endings
}

#[test]
fn the_shortest_games_are_57_wipe_outs_in_nine_moves() {
    let endings = shortest_games();
    assert_eq!(endings.len(), 57);
    for transcript in &endings {
        let end = replay(GameKind::Othello, transcript).end().othello().unwrap();
        assert_eq!(end.discs(), [13, 0]);
        assert_eq!(end.outcome(), Some(Outcome { winner: Some(Side::First), margin: 64 }));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_shortest_games_are_the_published_ones() {
    let published = reference("shortest_games_f5.txt");
    assert_eq!(shortest_games(), published.lines().map(str::to_owned).collect());
}

#[test]
fn an_illegal_move_changes_nothing_even_where_a_pass_is_due() {
    let games = (0..)
        .map(|seed| support::random_game(GameKind::Othello, &mut fastrand::Rng::with_seed(seed)));
    let (mut history, pass) = games
        .filter_map(|game| Some((game.clone(), game.positions().position(|at| at.must_pass())?)))
        .next()
        .unwrap();
    let next = history.moves()[pass + 1];
    history.truncate(pass);
    let (before, taken) = (history.clone(), "d4".parse().unwrap());

    assert_eq!(history.place(taken), Err(IllegalMove(Move::Place(taken))));
    assert_eq!(history.play(next), Err(IllegalMove(next)));
    assert_eq!(history, before);
    history.place(next.square().unwrap()).unwrap();
    assert_eq!(history.moves()[pass..], [Move::Pass, next]);
}
