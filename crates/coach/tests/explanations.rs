//! Explanations, checked square by square against the lines that they speak of.

mod support;

use crossflip_coach::{
    Explanation, Judgement, Lesson, Point, Score, Sequel, Theme, Variation, Verdict, explain,
    explain_all, explain_at_once, judge_with, merit, takeaways,
};
use crossflip_core::{Game, History, Move, Position, Side, Square, Squares};
use crossflip_engine::Level;
use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;
use support::{engine, game, plies, replay};

type Review = (History, Vec<Option<Judgement>>);

static REVIEWS: LazyLock<Vec<Review>> = LazyLock::new(|| {
    let (mut engine, mut effort) = (engine(), support::QUICK);
    effort.nodes = 60_000;
    let review = |seed| {
        let history = game([Level::Medium, [Level::Easy, Level::Medium][seed as usize % 2]], seed);
        let judged = plies(&history).map(|(at, mv)| Some(judge_with(&mut engine, &at, mv, effort)));
        let judged = judged.collect();
        (history, judged)
    };
    (0..16).map(review).collect()
});

fn mistakes() -> impl Iterator<Item = (Position, &'static Judgement)> {
    let all =
        REVIEWS.iter().flat_map(|(game, judged)| game.positions().zip(judged.iter().flatten()));
    all.filter(|(_, judged)| judged.verdict >= Some(Verdict::Mistake))
}

fn touch(one: Square, other: Square) -> bool {
    one != other
        && one.row().abs_diff(other.row()) <= 1
        && one.column().abs_diff(other.column()) <= 1
}

fn is_corner(square: Square) -> bool {
    square.row().is_multiple_of(7) && square.column().is_multiple_of(7)
}

fn safe_moves(at: Position) -> Squares {
    let is_safe =
        |&square: &Square| !at.empties().any(|empty| is_corner(empty) && touch(empty, square));
    at.legal_squares().filter(is_safe).filter(|&square| !is_corner(square)).collect()
}

fn has_no_safe_move(at: Position) -> bool {
    safe_moves(at).is_empty() && !at.legal_squares().any(is_corner)
}

fn outside(at: Position, discs: Squares) -> Squares {
    discs.filter(|&disc| at.empties().any(|empty| touch(empty, disc))).collect()
}

/// The discs that the move at `ply` flips and that then touch an empty square.
fn flipped_outside(line: &History, ply: usize) -> Squares {
    let flipped = line.position(ply).flips(line.moves()[ply].square().unwrap());
    outside(line.position(ply + 1), flipped)
}

/// Each line is cut at its proof, so a proof that stops before a move that is spoken of fails.
fn holds(start: &Position, judged: &Judgement, why: Explanation) -> bool {
    let [whole_best, whole_played] =
        [&judged.best, &judged.played].map(|line| replay(start, line.shown()));
    let best = replay(start, &judged.best.moves[..why.better.plies.max(1)]);
    let played = replay(start, &judged.played.moves[..why.worse.plies.max(1)]);
    let (mover, other) = (start.turn(), start.turn().other());
    let plays = |line: &History, side: Side, square| {
        plies(line).any(|(at, mv)| at.turn() == side && mv == Move::Place(square))
    };
    let [better, first] = [&best, &played].map(|line| line.moves()[0].square().unwrap());
    let [after_better, after_first] = [&best, &played].map(|line| line.position(1).legal_squares());
    let had = start.othello().unwrap().mobility(other);
    let is_reply = |square| played.moves().get(1) == Some(&Move::Place(square));
    let marked = why.worse.squares;
    let stay = |line: &History, from: usize, side, discs: Squares| {
        line.positions().skip(from).all(|at| at.pieces(side) & discs == discs)
    };
    let fills = |line: &History, side| {
        let is_last = line.moves().last().unwrap().square().is_some_and(|it| marked.contains(it));
        is_last && line.end().turn() != side && (line.end().empties() & marked).is_empty()
    };
    let is_x_square = |square| {
        start.empties().any(|it| {
            is_corner(it)
                && touch(it, square)
                && it.row() != square.row()
                && it.column() != square.column()
        })
    };
    let wall = |line: &History, side| outside(line.end(), line.end().pieces(side));
    match why.point {
        Point::BesideCorner(corner) => {
            touch(corner, first) && (after_first.contains(corner) || plays(&played, other, corner))
        }
        Point::EarlyXSquare(corner) => touch(corner, first) && is_x_square(first),
        Point::EarlyCSquare(corner) => touch(corner, first) && !is_x_square(first),
        Point::GivesCorner(corner) => {
            plays(&played, other, corner) && !plays(&whole_best, other, corner)
        }
        Point::OpensCorner(corner) => (after_first & !after_better).contains(corner),
        Point::MissesCorner(corner) => better == corner && !plays(&whole_played, mover, corner),
        Point::DelaysCorner(corner) => {
            better == corner && !is_corner(first) && plays(&whole_played, mover, corner)
        }
        Point::ForgoesCorner(corner) => {
            plays(&best, mover, corner) && !plays(&whole_played, mover, corner)
        }
        Point::AllowsWedge(square) => {
            (marked & played.position(1).pieces(mover)).size() == 2 && plays(&played, other, square)
        }
        Point::MissesWedge(square) => {
            (marked & start.pieces(other)).size() == 2 && better == square
        }
        Point::LosesEdge(square) => {
            (marked & played.end().pieces(mover)).is_empty() && plays(&played, other, square)
        }
        Point::AllowsEdgeAttack(square) => {
            is_reply(square) && (marked & played.position(1).pieces(mover)).size() == 5
        }
        Point::MissesEdgeAttack(square) => {
            better == square && is_x_square(square) && (marked & start.pieces(other)).size() == 5
        }
        Point::MissesSwindle(square) => {
            better == square && (marked & after_better).is_empty() && { marked }
                .all(|square| plays(&best, mover, square))
        }
        Point::AllowsSwindle(square) => {
            is_reply(square) && { marked }.all(|square| plays(&played, other, square))
        }
        Point::MissesDiagonal => {
            best.end().pieces(mover) & marked == marked
                && !(start.pieces(other) & marked).is_empty()
        }
        Point::AllowsDiagonal(square) => {
            is_reply(square) && played.end().pieces(other) & marked == marked
        }
        Point::EvenRegion(count) => {
            count % 2 == 0 && marked.contains(first) && fills(&played, other)
        }
        Point::LosesLastMove => fills(&played, other) && fills(&best, mover),
        Point::MissesTempo(_) => {
            (safe_moves(best.position(1)) & !had).is_empty()
                && marked & after_first & !had == marked
        }
        Point::LosesTempo(square) => is_reply(square) && better == square,
        Point::OpensReply(square) => is_reply(square) && !(had | after_better).contains(square),
        Point::LeavesReply(square) => is_reply(square) && (had & !after_better).contains(square),
        Point::GivesMoves(_) => {
            marked == safe_moves(played.end()) && safe_moves(best.end()).size() <= 3
        }
        Point::OpensMoves(_) => marked & safe_moves(played.end()) & !had & !after_better == marked,
        Point::LosesMoves(reply, count) => {
            is_reply(reply) && marked == safe_moves(played.end()) && count <= 3
        }
        Point::LosesAccess(square) => {
            better == square && !played.position(2).legal_squares().contains(square)
        }
        Point::RunsOutOfMoves => {
            played.end().turn() == mover && safe_moves(played.end()).size() <= 1
        }
        Point::SpendsSpareMove(square) => {
            better == square
                && (had & after_first).contains(square)
                && !(had | after_better).contains(first)
                && safe_moves(whole_best.position(2)).contains(first)
        }
        Point::RunsOutFirst => {
            let (at, forced) =
                plies(&played).skip(1).find(|&(at, _)| has_no_safe_move(at)).unwrap();
            at.turn() == mover && marked == Squares::from_iter(forced.square())
        }
        Point::MissesAccess(square) => {
            best.moves()[2] == Move::Place(square)
                && !(start.legal_squares() | whole_played.position(2).legal_squares())
                    .contains(square)
        }
        Point::HasToPass => {
            let passes = |line| plies(line).any(|(at, mv)| at.turn() == mover && mv == Move::Pass);
            passes(&played) && !passes(&whole_best) && { marked }
                .all(|it| plays(&played, other, it))
        }
        Point::MissesPass => plies(&best).any(|(at, mv)| at.turn() == other && mv == Move::Pass),
        Point::BuildsWall(count) => {
            marked == flipped_outside(&played, 0) && count > flipped_outside(&best, 0).size()
        }
        Point::MissesQuietMove => {
            marked == flipped_outside(&played, 0) && flipped_outside(&best, 0).is_empty()
        }
        Point::AllowsQuietMove(reply) => is_reply(reply) && flipped_outside(&played, 1).is_empty(),
        Point::LeftOutside(reply) => {
            is_reply(reply)
                && marked == wall(&played, mover)
                && marked.size() > wall(&played, other).size()
        }
        Point::SparesWall(reply) => {
            is_reply(reply) && wall(&best, other).size() > wall(&played, other).size()
        }
        Point::MissesStable => stay(&whole_best, why.better.plies, mover, marked),
        Point::GivesStable => stay(&whole_played, why.worse.plies, other, marked),
        Point::LosesStable => {
            stay(&whole_played, why.worse.plies, other, marked)
                && stay(&whole_best, why.better.plies, mover, marked)
        }
        Point::SpendsOwnRegion => {
            marked.size() % 2 == 1
                && marked.contains(first)
                && (marked & (had | after_better)).is_empty()
        }
        Point::LeavesCentre => !marked.contains(first),
        point => panic!("{point:?} is not Othello's"),
    }
}

#[test]
fn every_explanation_is_true_of_its_lines_and_marks_what_it_counts() {
    let mut themes = BTreeSet::new();
    for (position, judged) in mistakes() {
        for why in explain_all(&position, &judged.best, &judged.played) {
            assert!(holds(&position, judged, why), "{position} {why:?}");
            assert!(why.point.corner().is_none_or(is_corner));
            let shown = replay(&position, &why.demonstration(judged.played.shown())).end();
            if let Point::BesideCorner(corner) | Point::OpensCorner(corner) = why.point {
                assert_eq!(shown.piece_at(corner), Some(position.turn().other()));
            }
            assert!(why.point.count().is_none_or(|count| count == why.worse.squares.size()));
            assert_ne!(why.point.square(), judged.played.moves[0].square(), "{position} {why:?}");
            themes.insert(why.point.theme());
        }
    }
    assert!(themes.len() >= 10, "{themes:?}");
}

fn line(moves: &str) -> Variation {
    let moves = moves.split(' ').map(|mv| mv.parse().unwrap()).collect();
    Variation { moves, score: Score::Estimate(0) }
}

#[test]
fn the_rarer_reasons_are_found_true_and_never_held_against_the_better_move() {
    let mut unseen: Vec<fn(Point) -> bool> = vec![
        |point| point == Point::HasToPass,
        |point| point == Point::RunsOutFirst,
        |point| point == Point::GivesStable,
        |point| point == Point::LosesStable,
        |point| point == Point::SpendsOwnRegion,
        |point| matches!(point, Point::SpendsSpareMove(_)),
        |point| matches!(point, Point::MissesAccess(_)),
    ];
    for (position, judged) in mistakes() {
        let swapped = explain_all(&position, &judged.played, &judged.best);
        for why in explain_all(&position, &judged.best, &judged.played) {
            assert!(holds(&position, judged, why), "{position} {why:?}");
            assert!(swapped.iter().all(|other| other.point != why.point), "{position} {why:?}");
            unseen.retain(|is_it| !is_it(why.point));
        }
    }
    assert_eq!(unseen.len(), 0);
}

#[test]
fn a_move_that_opens_a_corner_is_explained_by_that_corner() {
    let mut count = 0;
    for position in REVIEWS.iter().flat_map(|(game, _)| game.positions()) {
        let opens = |&mv: &Move| position.play_unchecked(mv).legal_squares().any(is_corner);
        let moves = position.legal_squares().filter(|&it| !is_corner(it)).map(Move::Place);
        let (opening, closed): (Vec<_>, Vec<_>) = moves.partition(opens);
        for (worse, better) in opening.into_iter().zip(closed) {
            let all = explain_all(&position, &line(&better.to_string()), &line(&worse.to_string()));
            let is_about_moves = |why: &Explanation| {
                matches!(why.point.theme(), Theme::Mobility | Theme::Wall | Theme::Tempo)
            };
            assert!(all[0].point.corner().is_some() && !all.iter().any(is_about_moves), "{all:?}");
            count += 1;
        }
    }
    assert!(count >= 50, "{count}");
}

#[test]
fn a_swindle_in_the_wrong_order_names_the_square_to_start_on() {
    // Whichever square of the pair was played, the reason names the other.
    let mut count = 0;
    for position in REVIEWS.iter().flat_map(|(game, _)| game.positions()) {
        let squares = Vec::from_iter(position.legal_squares());
        for (&better, &worse) in itertools::iproduct!(&squares, &squares) {
            let all = explain_all(&position, &line(&better.to_string()), &line(&worse.to_string()));
            for why in all.iter().filter(|why| why.point.theme() == Theme::Swindle) {
                assert_eq!(why.point, Point::MissesSwindle(better));
                count += usize::from(why.worse.squares.contains(worse));
            }
        }
    }
    assert!(count > 0);
}

#[test]
fn a_lessons_reason_about_parity_is_played_up_to_the_last_move_in_the_gap() {
    let (mut engine, mut count) = (engine(), 0);
    for drill in Lesson::Idea(Theme::Parity).drills().take(8) {
        for mv in drill.position.moves() {
            let judged = judge_with(&mut engine, &drill.position, mv, support::QUICK);
            let all = explain_at_once(&drill.position, &judged.best, &judged.played);
            for why in all.into_iter().filter(|why| why.point.theme() == Theme::Parity) {
                assert!(holds(&drill.position, &judged, why), "{} {why:?}", drill.position);
                count += 1;
            }
        }
    }
    assert!(count >= 5, "{count}");
}

#[test]
fn a_known_theme_is_preferred_but_never_to_a_corner_that_is_about_to_go() {
    let mut preferred = 0;
    for (position, judged) in mistakes() {
        let all = explain_all(&position, &judged.best, &judged.played);
        for known in all.iter().map(|why| why.point.theme()) {
            let found = judged.explanation_for(&position, &[known]).unwrap();
            assert!(found.point.theme() == known || found.is_basic());
            assert!(found == all[0] || !all[0].is_basic());
            preferred += usize::from(found != all[0]);
        }
        let for_beginner = judged.familiar_explanation(&position, &[]);
        assert!(for_beginner.is_none_or(|why| why.point.corner().is_some()));
    }
    assert!(preferred >= 20, "{preferred}");
}

#[test]
fn a_sequel_says_what_the_game_has() {
    let mut kinds = HashSet::new();
    for (game, judged) in REVIEWS.iter() {
        for (ply, (position, judged)) in game.positions().zip(judged.iter().flatten()).enumerate() {
            let Some(why) = judged.explanation(&position) else { continue };
            let Some(sequel) = Sequel::of(game, ply, &why) else { continue };
            let is_true = match sequel {
                Sequel::CornerTaken { corner, by, ply } => {
                    game.moves()[ply] == Move::Place(corner)
                        && game.end().piece_at(corner) == Some(by)
                }
                Sequel::CornerLeft(corner) => game.end().piece_at(corner).is_none(),
                Sequel::Punished(square) => plies(game)
                    .skip(ply)
                    .take(4)
                    .any(|(at, mv)| at.turn() != position.turn() && mv == Move::Place(square)),
                Sequel::Unpunished => game.moves()[ply + 1].square() != why.point.threat(),
                Sequel::LastMove(side) => plies(game)
                    .filter(|(_, mv)| mv.square().is_some_and(|it| why.worse.squares.contains(it)))
                    .last()
                    .is_some_and(|(at, _)| at.turn() == side),
            };
            assert!(is_true, "{position} {why:?} {sequel:?}");
            kinds.insert(std::mem::discriminant(&sequel));
            // Where the moves stop at the mistake, nothing has happened yet.
            let stopped = replay(&game.start(), &game.moves()[..=ply]);
            assert_eq!(Sequel::of(&stopped, ply, &why), None);
        }
    }
    assert!(kinds.len() >= 4, "{kinds:?}");
}

#[test]
fn most_mistakes_are_explained_and_few_best_moves_would_be_blamed() {
    let count = |is_swapped| {
        let explained = mistakes().filter_map(|(position, Judgement { best, played, .. })| {
            if is_swapped {
                explain(&position, played, best)
            } else {
                explain(&position, best, played)
            }
        });
        explained.count()
    };
    let (right, wrong, all) = (count(false), count(true), mistakes().count());
    assert!(100 * right >= 72 * all && right >= 4 * wrong, "{right} and {wrong} of {all}");
}

#[test]
fn a_corner_that_is_left_is_not_explained_by_safe_moves_or_walls() {
    let (mut engine, mut delays) = (engine(), 0);
    let positions = REVIEWS.iter().flat_map(|(game, _)| game.positions());
    for position in positions.filter(|at| at.legal_squares().any(is_corner)) {
        for square in position.legal_squares().filter(|&square| !is_corner(square)).take(3) {
            let judged = judge_with(&mut engine, &position, Move::Place(square), support::QUICK);
            let is_left = judged.best.moves[0].square().is_some_and(is_corner);
            let Some(why) = judged.explanation(&position).filter(|_| is_left) else { continue };
            let is_beside_the_point =
                matches!(why.point.theme(), Theme::Mobility | Theme::Wall | Theme::Tempo);
            assert!(!is_beside_the_point && holds(&position, &judged, why), "{position} {why:?}");
            delays += usize::from(matches!(why.point, Point::DelaysCorner(_)));
        }
    }
    assert!(delays >= 3, "{delays}");
}

#[test]
fn a_merit_names_the_idea_behind_a_move_and_an_ordinary_move_has_none() {
    let theme = |board: &str, square: &str| {
        merit(&board.parse().unwrap(), square.parse().unwrap()).map(|found| found.point.theme())
    };
    let open_corner = "-------- -O------ --XO---- --OOX--- ---XOX-- -------- -------- -------- X";
    assert_eq!(theme(open_corner, "a1"), Some(Theme::Corner));
    assert_eq!(theme(open_corner, "h8"), None);
    assert_eq!(theme(&crossflip_core::GameKind::Othello.start().to_string(), "f5"), None);
    assert_eq!(theme("XX- OO- --- X", "c1"), Some(Theme::Win));
    assert_eq!(theme("XX- -O- --- O", "c1"), Some(Theme::Block));
    assert_eq!(theme("XO- -X- --O X", "a3"), Some(Theme::Fork));
}

#[test]
fn takeaways_lead_with_the_simplest_mistake_keep_the_worst_blunder_and_end_with_praise() {
    let (mut corners_first, mut changed) = (0, 0);
    for (game, judged) in REVIEWS.iter() {
        let own = game.positions().zip(judged.iter().flatten());
        let own = Vec::from_iter(own.filter(|(at, _)| at.turn() == Side::Second));
        let blunders = own.iter().filter(|(_, it)| it.verdict == Some(Verdict::Blunder));
        let worst = blunders.max_by(|one, other| one.1.loss.total_cmp(&other.1.loss));
        for known in [&[][..], &[Theme::Tempo], &[Theme::Wall], Theme::OTHELLO] {
            let found = takeaways(game, judged, Side::Second, known);
            let (praise, faults) = found.split_last().unwrap();
            assert!(praise.is_praise && judged[praise.ply].as_ref().unwrap().is_as_good());
            assert!(found.iter().all(|it| game.position(it.ply).turn() == Side::Second));
            assert!(faults.iter().all(|it| judged[it.ply].as_ref().unwrap().verdict.is_some()));
            assert!(
                worst.is_none_or(|(at, _)| faults.iter().any(|it| game.position(it.ply) == *at))
            );

            let mattered = own.iter().filter(|(_, it)| it.verdict >= Some(Verdict::Mistake));
            let reasons =
                Vec::from_iter(mattered.flat_map(|(at, it)| it.explanation_for(at, known)));
            let first = faults[0].explanation.unwrap();
            assert_eq!(first.is_basic(), reasons.iter().any(Explanation::is_basic));
            let familiar = reasons.iter().filter(|why| why.is_familiar(known));
            let themes = BTreeSet::from_iter(familiar.map(|why| why.point.theme()));
            let shown =
                faults.iter().flat_map(|it| it.explanation).filter(|it| it.is_familiar(known));
            assert!(shown.count() >= themes.len().min(2), "{known:?} {found:?}");
            corners_first += usize::from(first.is_basic());
            changed += usize::from(found != takeaways(game, judged, Side::Second, &[]));
        }
    }
    assert!(corners_first >= 10 && changed >= 10, "{corners_first} {changed}");
}

#[test]
fn a_quicker_loss_gets_no_praise() {
    let moves = ["b2", "b1", "a1", "a3", "c3"].map(|mv| mv.parse().unwrap());
    let game = replay(&crossflip_core::GameKind::TicTacToe.start(), &moves);
    let judge = |(at, mv)| Some(judge_with(&mut engine(), &at, mv, support::QUICK));
    let found = takeaways(&game, &Vec::from_iter(plies(&game).map(judge)), Side::Second, &[]);
    assert_eq!(Vec::from_iter(found.iter().map(|it| (it.ply, it.is_praise))), [(1, false)]);
}

#[test]
fn a_move_on_a_corner_is_praised_for_taking_it() {
    let positions = REVIEWS.iter().flat_map(|(game, _)| game.positions());
    let mut count = 0;
    for position in positions.filter(|at| at.moves().count() > 1 && at.empties().size() > 2) {
        for corner in position.legal_squares().filter(|&square| is_corner(square)) {
            let point = merit(&position, Move::Place(corner)).map(|found| found.point);
            assert_eq!(point, Some(Point::MissesCorner(corner)), "{position}");
            count += 1;
        }
    }
    assert!(count >= 20, "{count}");
}
