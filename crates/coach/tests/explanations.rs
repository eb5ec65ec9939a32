//! Explanations, checked square by square against the lines that they speak of.

mod support;

use crossflip_coach::{
    Explanation, Judgement, Point, Theme, Verdict, explain, judge_with, merit, takeaways,
};
use crossflip_core::{Game, History, Move, Position, Side, Square, Squares};
use crossflip_engine::Level;
use std::collections::BTreeSet;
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

fn safe_moves(at: Position) -> u8 {
    let is_safe =
        |&square: &Square| !at.empties().any(|empty| is_corner(empty) && touch(empty, square));
    at.legal_squares().filter(is_safe).count() as u8
}

fn frontier(at: Position) -> u8 {
    let is_outside = |&disc: &Square| at.empties().any(|empty| touch(empty, disc));
    at.pieces(at.turn().other()).filter(is_outside).count() as u8
}

fn holds(start: &Position, judged: &Judgement, why: Explanation) -> bool {
    let [best, played] = [&judged.best, &judged.played].map(|line| replay(start, line.shown()));
    let (mover, other) = (start.turn(), start.turn().other());
    let plays = |line: &History, side: Side, square| {
        plies(line).any(|(at, mv)| at.turn() == side && mv == Move::Place(square))
    };
    let counts = |count: fn(Position) -> u8, plies| {
        Some((count(played.position(plies)), count(best.position(plies))))
    };
    let first = played.moves()[0].square().unwrap();
    let stay = |line: &History, from: usize, side, discs: Squares| {
        line.positions().skip(from).all(|at| at.pieces(side) & discs == discs)
    };
    match why.point {
        Point::BesideCorner(corner) => touch(corner, first) && plays(&played, other, corner),
        Point::EarlyXSquare(corner) => touch(corner, first) && start.empties().contains(corner),
        Point::GivesCorner(corner) => {
            is_corner(corner) && plays(&played, other, corner) && !plays(&best, other, corner)
        }
        Point::OpensCorner(corner) => {
            is_corner(corner)
                && played.moves()[1] == Move::Place(corner)
                && !best.position(1).legal_squares().contains(corner)
        }
        Point::MissesCorner(corner) => {
            is_corner(corner)
                && best.moves()[0] == Move::Place(corner)
                && !plays(&played, mover, corner)
        }
        Point::DelaysCorner(corner) => {
            is_corner(corner)
                && best.moves()[0] == Move::Place(corner)
                && !is_corner(first)
                && plays(&played, mover, corner)
        }
        Point::ForgoesCorner(corner) => {
            is_corner(corner) && plays(&best, mover, corner) && !plays(&played, mover, corner)
        }
        Point::AllowsWedge(square) => {
            (why.worse.squares & played.position(1).pieces(mover)).size() == 2
                && plays(&played, other, square)
        }
        Point::LosesEdge(square) | Point::LosesTempo(square) => plays(&played, other, square),
        Point::MissesWedge(square) => {
            (why.worse.squares & start.pieces(other)).size() == 2 && plays(&best, mover, square)
        }
        Point::MissesSwindle(square) => {
            !best.position(1).legal_squares().contains(square) && plays(&best, mover, square)
        }
        Point::MissesTempo(_) => (best.position(1).legal_squares()
            & !start.othello().unwrap().mobility(other))
        .is_empty(),
        Point::GivesMoves(..) => why.point.counts() == counts(safe_moves, 1),
        Point::LosesMoves(..) => why.point.counts() == counts(safe_moves, 2),
        Point::BuildsWall(..) => why.point.counts() == counts(frontier, 1),
        Point::SparesWall(..) => why.point.counts() == counts(frontier, 2),
        Point::EvenRegion(even, odd) => {
            (even % 2, odd % 2, why.worse.squares.size()) == (0, 1, even)
        }
        Point::LosesLastMove => {
            let last = |line: &History| {
                let inside = plies(line)
                    .filter(|(_, mv)| mv.square().is_some_and(|it| why.worse.squares.contains(it)));
                inside.last().map(|(at, _)| at.turn())
            };
            (last(&played), last(&best)) == (Some(other), Some(mover))
        }
        Point::MissesStable => stay(&best, why.better.plies, mover, why.worse.squares),
        Point::GivesStable => stay(&played, why.worse.plies, other, why.worse.squares),
        Point::MissesDiagonal => {
            best.position(1).pieces(mover) & why.better.squares == why.better.squares
                && !(start.pieces(other) & why.better.squares).is_empty()
        }
        Point::LeavesCentre => !why.worse.squares.contains(first),
        point => panic!("{point:?} is not Othello's"),
    }
}

#[test]
fn every_explanation_is_true_of_its_lines_and_has_squares() {
    let mut themes = BTreeSet::new();
    for (position, judged) in mistakes() {
        if let Some(why) = judged.explanation(&position) {
            assert!(holds(&position, judged, why), "{position} {why:?}");
            let counts_none = why.point.counts().is_some_and(|(count, _)| count == 0);
            assert_eq!(why.worse.squares.is_empty(), counts_none, "{position} {why:?}");
            if let Point::LosesMoves(reply, ..) | Point::SparesWall(reply, ..) = why.point {
                assert_eq!(judged.played.moves[1], Move::Place(reply));
                assert_eq!(why.squares_at_once(), Squares(reply.bit()));
            }
            themes.insert(why.point.theme());
        }
    }
    assert!(themes.len() >= 8, "{themes:?}");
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
    assert!(100 * right >= 65 * all && right >= 4 * wrong, "{right} and {wrong} of {all}");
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
    assert!(delays >= 5, "{delays}");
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
fn takeaways_are_a_sides_own_faults_of_different_themes_and_then_a_good_move() {
    for (game, judged) in REVIEWS.iter() {
        let found = takeaways(game, judged, Side::Second);
        let (praise, faults) = found.split_last().unwrap();
        assert!(praise.is_praise && judged[praise.ply].as_ref().unwrap().is_as_good());
        assert!(found.iter().all(|it| game.position(it.ply).turn() == Side::Second));
        assert!(faults.iter().all(|it| judged[it.ply].as_ref().unwrap().verdict.is_some()));

        let own = game
            .positions()
            .zip(judged.iter().flatten())
            .filter(|(at, _)| at.turn() == Side::Second)
            .collect::<Vec<_>>();
        let all: BTreeSet<_> =
            own.iter().filter_map(|(at, it)| Some(it.explanation(at)?.point.theme())).collect();
        let chosen: BTreeSet<_> =
            faults.iter().filter_map(|it| Some(it.explanation?.point.theme())).collect();
        let blunders = own.into_iter().filter(|(_, it)| it.verdict == Some(Verdict::Blunder));
        let worst = blunders.max_by(|one, other| one.1.loss.total_cmp(&other.1.loss));
        let is_shown = |at| faults.iter().any(|it| game.position(it.ply) == at);
        assert!(worst.is_none_or(|(at, _)| is_shown(at)));
        let is_unexplained = worst.is_some_and(|(at, it)| it.explanation(&at).is_none());
        assert_eq!(chosen.len(), all.len().min(3 - usize::from(is_unexplained)));
    }
}

#[test]
fn a_quicker_loss_gets_no_praise() {
    let moves = ["b2", "b1", "a1", "a3", "c3"].map(|mv| mv.parse().unwrap());
    let game = replay(&crossflip_core::GameKind::TicTacToe.start(), &moves);
    let judge = |(at, mv)| Some(judge_with(&mut engine(), &at, mv, support::QUICK));
    let found = takeaways(&game, &Vec::from_iter(plies(&game).map(judge)), Side::Second);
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
