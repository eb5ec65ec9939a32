//! What the engine promises about its reports, its limits and its levels.

mod positions;

use crossflip_core::{Game, GameKind, History, Move, Othello, Position, Side};
use crossflip_engine::{Engine, Level, Limits, SearchCheckpoint, SearchReport, bench};
use positions::{
    after, arbitrary, engine, margin_after, random_game, ticking, true_margin, with_empties,
};
use std::collections::HashSet;

fn assert_playable(position: &Othello, report: &SearchReport) {
    assert_eq!(report.lines.is_empty(), position.outcome().is_some());
    assert!(report.lines.is_sorted_by_key(|line| -line.score));
    for line in &report.lines {
        assert!(!line.moves.is_empty() && line.score.abs() <= 6400);
        line.moves.iter().try_fold(*position, |now, &mv| now.play(mv)).unwrap();
    }
}

#[test]
fn the_bench_has_its_signature() {
    assert_eq!(bench::run(&mut engine()), bench::SIGNATURE);
}

#[test]
fn a_search_cut_short_still_has_a_legal_move() {
    let mut engine = Engine::new(ticking);
    for (index, position) in (0..).zip((0..4).flat_map(random_game)) {
        let by_nodes = Limits { nodes: Some(index * index % 9000), ..Limits::default() };
        let by_time = Limits { millis: Some(index as u32 % 4), ..Limits::default() };
        for limits in [by_nodes, by_time, Limits::depth(0)] {
            assert_playable(&position, &engine.search(&position, limits, &mut |_| {}));
            let every = engine.score_moves(&position, limits, &mut |_| {});
            assert_playable(&position, &every);
            let scored: HashSet<Move> = every.lines.iter().map(|line| line.moves[0]).collect();
            assert_eq!(scored, position.moves().collect());
        }
    }
}

#[test]
fn any_set_up_board_can_be_searched() {
    let mut engine = engine();
    for position in (0..650).map(|seed| arbitrary(seed as usize % 65, seed)) {
        let limits = Limits { nodes: Some(10_000), ..Limits::default() };
        assert_playable(&position, &engine.search(&position, limits, &mut |_| {}));
    }
}

#[test]
fn a_node_limit_is_kept_and_repeats_exactly() {
    let mut engine = engine();
    for position in [24, 40].into_iter().flat_map(|empties| with_empties(empties).take(3)) {
        let [first, second] = [(); 2].map(|()| {
            engine.clear();
            engine.search(
                &position,
                Limits { nodes: Some(100_000), ..Limits::default() },
                &mut |_| {},
            )
        });
        assert_eq!(first, second);
        assert!((100_000..120_000).contains(&first.nodes), "{}", first.nodes);
    }
}

#[test]
fn the_engines_own_node_limit_ends_any_search_but_the_bench() {
    let (mut engine, position) = (engine(), with_empties(40).next().unwrap());
    engine.limit_nodes(Some(20_000));
    let report = engine.score_moves(&position, Limits::depth(40), &mut |_| {});
    assert!((20_000..21_000).contains(&report.nodes), "{}", report.nodes);
    assert_eq!(bench::run(&mut engine), bench::SIGNATURE);
}

#[test]
fn a_search_ends_when_a_wipe_out_is_proved() {
    let limits = Limits { nodes: Some(1_000_000), ..Limits::default() };
    let report = engine().search(&after("f5d6c5f6e7f4g5e6"), limits, &mut |_| {});
    assert_eq!(report.lines[0].moves, ["e3".parse().unwrap()]);
    assert_eq!((report.lines[0].score, report.lines[0].exact), (6400, true));
    assert!(report.nodes < 100, "{}", report.nodes);

    // The move that allows it is proved too, while the others stay estimates.
    let report = engine().score_moves(&after("f5d6c5f6e7f4g5"), Limits::depth(5), &mut |_| {});
    let proved = report.lines.iter().filter(|line| line.exact);
    let proved: Vec<_> = proved.map(|line| (line.moves[0].to_string(), line.score)).collect();
    assert_eq!((proved, report.depth), (vec![("e6".to_owned(), -6400)], 5));
}

#[test]
fn a_move_that_ends_the_game_is_not_thereby_the_best() {
    let board = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXX-XXXXXXXXOXXXXXXXO-XXXXX-X-XXXXXXXX X";
    let position = board.parse::<Position>().unwrap().othello().unwrap();
    let report = engine().compare(&position, "f7".parse().unwrap(), Limits::default());
    let scores: Vec<_> = report.lines.iter().map(|line| (line.score, line.exact)).collect();
    assert_eq!(scores, [(6400, true), (6200, true)]);
}

#[test]
fn whatever_a_shallow_search_calls_exact_is_true() {
    let (mut engine, mut proofs) = (engine(), 0);
    for position in (0..3000).map(|seed| arbitrary(4 + seed as usize % 6, seed)) {
        let best = engine.search(&position, Limits::depth(3), &mut |_| {}).lines;
        if let Some(line) = best.first().filter(|line| line.exact) {
            assert_eq!(line.score, 100 * true_margin(&position), "{position:?}");
        }
        for played in position.moves() {
            let best = engine.compare(&position, played, Limits::depth(3)).lines.remove(0);
            assert!(!best.exact || best.score == 100 * true_margin(&position), "{position:?}");
        }
        let lines = engine.score_moves(&position, Limits::depth(3), &mut |_| {}).lines;
        for line in lines.iter().filter(|line| line.exact) {
            assert_eq!(line.score, -100 * true_margin(&position.play_unchecked(line.moves[0])));
            assert_eq!(line.score, 100 * margin_after(&position, &line.moves));
            proofs += 1;
        }
    }
    assert!(proofs >= 20, "{proofs}");
}

#[test]
fn a_move_pursued_in_short_spells_goes_through_the_same_depths_to_the_same_score() {
    let mut engine = engine();
    let position = with_empties(18).next().unwrap();
    let mut depths = Vec::new();
    let whole = engine.score_moves(&position, Limits::default(), &mut |at| depths.push(at.depth));
    engine.clear();
    let (spell, mut spells) = (Limits { nodes: Some(30_000), ..Limits::default() }, 0);
    for line in &whole.lines {
        let (mut checkpoint, mut reports) =
            (SearchCheckpoint::default(), Vec::<SearchReport>::new());
        while reports.last().is_none_or(|report| !report.lines[0].exact) {
            reports.extend(engine.resume_search(&position, line.moves[0], &mut checkpoint, spell));
            spells += 1;
            assert!(spells < 2000, "the spells lead nowhere");
        }
        assert_eq!(reports.iter().map(|report| report.depth).collect::<Vec<_>>(), depths);
        assert_eq!(reports.last().unwrap().lines[0].score, line.score);
    }
    assert!(spells > 2 * whole.lines.len());
    assert_eq!(
        engine.resume_search(&position, Move::Pass, &mut SearchCheckpoint::default(), spell),
        []
    );
}

#[test]
fn max_stops_when_its_time_is_up() {
    let position = with_empties(40).next().unwrap().into();
    let began = ticking();
    assert!(
        Engine::new(ticking).choose(&position, Level::Max.into(), 50, 0, &mut |_| {}).is_some()
    );
    assert!((50.0..55.0).contains(&(ticking() - began)));
}

#[test]
fn progress_tells_of_each_depth_and_lines_are_as_long() {
    let position = with_empties(44).next().unwrap();
    let mut heard = Vec::new();
    let report =
        engine().score_moves(&position, Limits::depth(7), &mut |report| heard.push(report.clone()));
    assert_eq!(heard.iter().map(|report| report.depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(heard.last(), Some(&report));
    assert!(report.lines.iter().all(|line| line.moves.len() >= 7 && !line.exact));
}

#[test]
fn compare_gives_the_best_and_the_played_move_their_true_scores() {
    let mut engine = engine();
    for position in with_empties(9).take(30) {
        for played in position.moves() {
            let report = engine.compare(&position, played, Limits::depth(9));
            assert_playable(&position, &report);
            let (best, own) = (&report.lines[0], report.lines.last().unwrap());
            assert_eq!((best.score, own.moves[0]), (100 * true_margin(&position), played));
            assert_eq!(own.score, -100 * true_margin(&position.play_unchecked(played)));
        }
    }
}

#[test]
fn every_level_finishes_both_games() {
    let mut engine = Engine::new(ticking);
    for (kind, level) in
        GameKind::ALL.into_iter().flat_map(|kind| Level::ALL.map(|level| (kind, level)))
    {
        let mut position = kind.start();
        while let Some(mv) = engine.choose(&position, level.into(), 2, 7, &mut |_| {}) {
            position = position.play(mv).unwrap();
        }
        assert!(position.outcome().is_some());
    }
}

#[test]
fn expert_and_max_vary_their_openings_and_stay_level() {
    let mut engine = Engine::new(ticking);
    for level in [Level::Expert, Level::Max] {
        let mut reached = HashSet::new();
        for game in 0..12 {
            let end = (0..8).fold(Position::from(Othello::START), |position, ply| {
                let mv = engine.choose(&position, level.into(), 10, 8 * game + ply, &mut |_| {});
                position.play_unchecked(mv.unwrap())
            });
            let end = end.othello().unwrap();
            let score = engine.search(&end, Limits::depth(10), &mut |_| {}).lines[0].score;
            assert!(score.abs() <= 600, "{level} reached {score}");
            reached.insert(end.canonical());
        }
        assert!(reached.len() >= 5, "{level} reached {} positions", reached.len());
    }
}

#[test]
fn expert_scores_80_percent_against_hard() {
    let mut engine = engine();
    let mut half_points = 0;
    for seed in 0..10 {
        let opening = engine.balanced_opening(seed).end();
        for side in Side::BOTH {
            let mut position = opening;
            let level = |position: &Position| {
                if position.turn() == side { Level::Expert } else { Level::Hard }
            };
            while let Some(mv) =
                engine.choose(&position, level(&position).into(), 0, seed, &mut |_| {})
            {
                position = position.play_unchecked(mv);
            }
            half_points += 1 + position.outcome().unwrap().margin_for(side).signum();
        }
    }
    assert!(half_points >= 32, "{half_points} of 40");
}

#[test]
fn balanced_openings_are_near_even_and_follow_the_seed() {
    let mut engine = engine();
    let openings: Vec<History> = (0..6).map(|seed| engine.balanced_opening(seed)).collect();
    assert_eq!(engine.balanced_opening(3), openings[3]);
    assert_eq!(openings.iter().map(History::transcript).collect::<HashSet<_>>().len(), 6);
    for opening in openings {
        assert_eq!(opening.transcript().len(), 16);
        let report =
            engine.search(&opening.end().othello().unwrap(), Limits::depth(13), &mut |_| {});
        assert!(report.lines[0].score.abs() <= 400);
    }
}
