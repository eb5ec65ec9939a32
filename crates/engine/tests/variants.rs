//! The engine in 6x6 Othello and anti-Othello.

mod positions;

use crossflip_core::{Game, GameKind, History, Move, Othello, Side, Squares, Variant};
use crossflip_engine::internals::{Book, LIVE_EMPTIES, SolvedOpenings};
use crossflip_engine::{Engine, InstructionSet, Level, Limits};
use fastrand::Rng;
use positions::{engine, margin_after, true_margin};
use std::collections::HashSet;

const VARIANTS: [Variant; 2] = [Variant::Small, Variant::Anti];
const SMALL_START: Othello = Othello::start(Variant::Small);

/// Feinstein's line of perfect play (1993).
const PERFECT_GAME: &str = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1";

fn solved_openings() -> SolvedOpenings {
    let mut file = &include_bytes!("../data/othello6/openings.bin")[..];
    SolvedOpenings(Book::read(Variant::Small, &mut file).unwrap())
}

fn solve(engine: &mut Engine, position: &Othello) -> i32 {
    let line = engine.search(position, Limits::depth(64), &mut |_| {}).lines.remove(0);
    assert!(line.exact);
    assert_eq!(line.score, 100 * margin_after(position, &line.moves), "the line reaches its score");
    line.score / 100
}

/// The position of a random game with so many empty squares, unless the game ends sooner.
fn played(variant: Variant, empties: u8, seed: u64) -> Option<Othello> {
    let (mut position, mut rng) = (Othello::start(variant), Rng::with_seed(seed));
    while position.empties().size() > empties {
        position = position.play_unchecked(rng.choice(Vec::from_iter(position.moves()))?);
    }
    position.outcome().is_none().then_some(position)
}

/// A board that need not be reachable. These are rich in passes, early ends and stable discs.
fn lopsided(variant: Variant, empties: usize, seed: u64) -> Option<Othello> {
    let (mut squares, mut rng) = (Vec::from_iter(variant.squares()), Rng::with_seed(seed));
    rng.shuffle(&mut squares);
    let discs = &squares[empties..];
    let (black, white) = discs.split_at(rng.usize(..=discs.len()));
    let discs = [black, white].map(|squares| Squares::from_iter(squares.iter().copied()));
    Othello::in_variant(variant, discs, Side::First).filter(|it| it.outcome().is_none())
}

#[test]
fn exact_scores_agree_with_minimax() {
    let mut engine = engine();
    for variant in VARIANTS {
        let games = (0..600).map(|seed| played(variant, 1 + seed as u8 % 11, seed));
        let boards = (0..1500).map(|seed| lopsided(variant, 1 + seed as usize % 9, seed));
        let deep = (0..3).map(|seed| played(variant, 14, seed));
        for position in games.chain(boards).chain(deep).flatten() {
            assert_eq!(solve(&mut engine, &position), true_margin(&position), "{position:?}");
        }
    }
}

#[test]
fn a_search_is_the_same_on_every_instruction_set_and_after_another_variant() {
    let mut engine = engine();
    for (variant, empties) in VARIANTS.into_iter().flat_map(|it| [(it, 24), (it, 16)]) {
        let position = played(variant, empties, 1).unwrap();
        let reports = [InstructionSet::PORTABLE, InstructionSet::fastest()].map(|instructions| {
            // The same discs by standard rules would leave wrong scores in every table.
            let discs = Side::BOTH.map(|side| position.pieces(side));
            let standard = Othello::new(discs[0], discs[1], position.turn()).unwrap();
            engine.search(&standard, Limits::depth(6), &mut |_| {});
            engine.set_instructions(instructions);
            engine.search(&position, Limits::depth(if empties > 16 { 8 } else { 16 }), &mut |_| {})
        });
        let limits = Limits::depth(if empties > 16 { 8 } else { 16 });
        let fresh = positions::engine().search(&position, limits, &mut |_| {});
        assert_eq!(reports, [fresh.clone(), fresh]);
    }
}

#[test]
fn white_wins_the_small_board_by_20_to_16_along_the_known_line() {
    let mut game = History::new(SMALL_START);
    for square in GameKind::Othello6.rules().notation.read_transcript(PERFECT_GAME).unwrap() {
        game.place(square).unwrap();
    }
    assert_eq!(game.end().discs(), Some([16, 20]));
    let (solved, mut engine) = (solved_openings(), engine());
    assert_eq!(solved.score(&SMALL_START), Some(-400));
    let late = game
        .positions()
        .filter_map(|it| it.any_othello())
        .filter(|it| it.empties().size() <= LIVE_EMPTIES);
    for position in late.filter(|it| it.outcome().is_none()) {
        assert_eq!(
            solve(&mut engine, &position),
            if position.turn() == Side::First { -4 } else { 4 }
        );
    }
}

/// Follows Max's stored moves and every reply. Max is to move in the positions that it returns.
fn stored_for(max: Side, solved: &SolvedOpenings) -> Vec<Othello> {
    let (mut waiting, mut seen, mut stored) = (vec![SMALL_START], HashSet::new(), Vec::new());
    while let Some(position) = waiting.pop() {
        let is_live = position.empties().size() <= LIVE_EMPTIES || position.outcome().is_some();
        if is_live || !seen.insert(position.canonical()) {
            continue;
        }
        if position.turn() == max {
            waiting
                .push(position.play_unchecked(solved.best_move(&position).expect("a stored move")));
            stored.push(position);
        } else {
            waiting.extend(position.moves().map(|mv| position.play_unchecked(mv)));
        }
    }
    stored
}

#[test]
fn max_has_a_stored_move_against_every_reply_and_no_reply_does_better_than_the_stored_score() {
    let solved = solved_openings();
    for position in Side::BOTH.into_iter().flat_map(|max| stored_for(max, &solved)) {
        let after = position.play_unchecked(solved.best_move(&position).unwrap());
        let replies =
            Vec::from_iter(after.moves().map(|mv| solved.score(&after.play_unchecked(mv))));
        if let Some(scores) =
            replies.into_iter().collect::<Option<Vec<_>>>().filter(|it| !it.is_empty())
        {
            assert_eq!(scores.into_iter().min(), solved.score(&position), "{position:?}");
        }
    }
}

/// `crossflip-train solve --check` takes a larger sample, from every depth.
#[test]
fn stored_scores_are_found_again_from_scratch() {
    let (solved, mut engine, mut rng) = (solved_openings(), engine(), Rng::with_seed(1));
    engine.close_book();
    for max in Side::BOTH {
        let mut last = stored_for(max, &solved);
        last.retain(|position| position.empties().size() <= LIVE_EMPTIES + 2);
        for position in (0..4).map(|_| last[rng.usize(..last.len())]) {
            engine.clear();
            assert_eq!(Some(100 * solve(&mut engine, &position)), solved.score(&position));
        }
    }
}

#[test]
fn with_no_time_to_think_max_still_gets_at_least_the_perfect_result_with_either_colour() {
    let mut engine = Engine::new(positions::ticking);
    for (seed, max) in (0..4).zip(Side::BOTH.into_iter().cycle()) {
        let (mut position, mut rng, mut promised) = (SMALL_START, Rng::with_seed(seed), -36);
        while position.outcome().is_none() {
            let mv: Move = if position.turn() == max && position.moves().count() > 1 {
                let mut found = None;
                let mv = engine.choose(&position.into(), Level::Max.into(), 0, seed, &mut |it| {
                    found = it.lines.first().cloned()
                });
                let line = found.unwrap();
                assert!(line.exact && line.score / 100 >= promised, "{position:?}");
                promised = line.score / 100;
                mv.unwrap()
            } else {
                rng.choice(Vec::from_iter(position.moves())).unwrap()
            };
            position = position.play(mv).unwrap();
        }
        assert!(position.outcome().unwrap().margin_for(max) >= promised.max(-4));
    }
}

#[test]
fn data_that_is_supplied_in_one_piece_is_used_and_anything_else_is_ignored() {
    let files: [&[u8]; 2] =
        [include_bytes!("../data/margins.bin"), include_bytes!("../data/weights.bin")];
    let joined = files.map(|file| [&(file.len() as u32).to_le_bytes(), file].concat()).concat();
    let (mut engine, position) = (engine(), played(Variant::Anti, 40, 1).unwrap());
    let score = |engine: &mut Engine| {
        engine.search(&position, Limits::depth(2), &mut |_| {}).lines[0].score
    };
    let usual = score(&mut engine);
    for damaged in [&[][..], &joined[..joined.len() - 1], &joined[4..]] {
        engine.supply_data(Variant::Anti, damaged);
        assert_eq!(score(&mut engine), usual);
    }
    engine.supply_data(Variant::Anti, &joined);
    assert_ne!(score(&mut engine), usual);
}
