//! The bitboard rules against a slow referee that walks from square to square.

mod support;

use crossflip_core::{
    Game, Move, Othello, Outcome, Side, Square, Squares, Symmetry, Variant, bitboard, perft,
};
use fastrand::Rng;
use std::collections::HashSet;
use support::{arbitrary_positions, random_game};

const BOARD: Squares = Squares(u64::MAX);
const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

fn step(from: Square, (right, down): (i8, i8)) -> Option<Square> {
    Square::new(from.column().checked_add_signed(right)?, from.row().checked_add_signed(down)?)
}

#[derive(Clone, Debug, PartialEq)]
struct Referee(Vec<Option<Side>>, Variant);

impl Referee {
    fn of(position: &Othello) -> Self {
        Self(BOARD.map(|square| position.piece_at(square)).collect(), position.variant())
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        let size = if self.1 == Variant::Small { 6 } else { 8 };
        BOARD.filter(move |square| square.column() < size && square.row() < size)
    }

    fn perft(&self, side: Side, depth: u8) -> u64 {
        let moves = if depth == 0 { Vec::new() } else { self.moves(side) };
        let lines = moves.iter().map(|&mv| self.after(side, mv).perft(side.other(), depth - 1));
        lines.sum::<u64>().max(1)
    }

    fn turned(&self, side: Side, placed: Square) -> Vec<Square> {
        let mut turned = Vec::new();
        for direction in STEPS {
            let (mut run, mut next) = (Vec::new(), step(placed, direction));
            while let Some(square) = next.filter(|at| self.0[at.index()] == Some(side.other())) {
                run.push(square);
                next = step(square, direction);
            }
            if next.is_some_and(|end| self.0[end.index()] == Some(side)) {
                turned.extend(run);
            }
        }
        turned
    }

    fn placements(&self, side: Side) -> Vec<Move> {
        let legal =
            |&at: &Square| self.0[at.index()].is_none() && !self.turned(side, at).is_empty();
        self.squares().filter(legal).map(Move::Place).collect()
    }

    fn moves(&self, side: Side) -> Vec<Move> {
        let own = self.placements(side);
        let passes = own.is_empty() && !self.placements(side.other()).is_empty();
        if passes { vec![Move::Pass] } else { own }
    }

    fn after(&self, side: Side, mv: Move) -> Self {
        let mut next = self.clone();
        if let Move::Place(placed) = mv {
            for square in self.turned(side, placed).into_iter().chain([placed]) {
                next.0[square.index()] = Some(side);
            }
        }
        next
    }

    fn result(&self) -> Outcome {
        let count = |piece| self.squares().filter(|at| self.0[at.index()] == piece).count() as u8;
        let lead = |side: Side| count(Some(side)).saturating_sub(count(Some(side.other())));
        let leader = Side::BOTH.into_iter().find(|&side| lead(side) > 0);
        let winner = if self.1 == Variant::Anti { leader.map(Side::other) } else { leader };
        Outcome { winner, margin: leader.map_or(0, |side| lead(side) + count(None)) }
    }
}

fn assert_follows_the_referee(position: Othello) {
    let (referee, side) = (Referee::of(&position), position.turn());
    let legal = referee.moves(side);
    assert_eq!(position.moves().collect::<Vec<_>>(), legal, "{position:?}");
    assert_eq!(position.outcome(), legal.is_empty().then(|| referee.result()), "{position:?}");
    for mv in BOARD.map(Move::Place).chain([Move::Pass]) {
        let expected = legal.contains(&mv).then(|| (referee.after(side, mv), side.other()));
        let actual = position.play(mv).ok().map(|next| (Referee::of(&next), next.turn()));
        assert_eq!(actual, expected, "{mv} in {position:?}");
    }
}

#[test]
fn played_games_follow_the_referee() {
    for variant in Variant::ALL {
        let games = (0..60).map(|seed| random_game(variant.kind(), &mut Rng::with_seed(seed)));
        let positions = games
            .flat_map(|game| Vec::from_iter(game.positions().filter_map(|it| it.any_othello())));
        let positions = Vec::from_iter(positions);
        assert!(positions.iter().any(Othello::must_pass));
        positions.into_iter().for_each(assert_follows_the_referee);
    }
}

#[test]
fn perft_agrees_with_the_referee() {
    for variant in Variant::ALL {
        let start = Othello::start(variant);
        for depth in 1..=6 {
            assert_eq!(
                perft(&start, depth),
                Referee::of(&start).perft(Side::First, depth),
                "{variant:?}"
            );
        }
    }
}

/// The discs of `position` that fit each variant's board.
fn in_every_variant(position: Othello) -> [Othello; 3] {
    Variant::ALL.map(|variant| {
        let discs = Side::BOTH.map(|side| position.pieces(side) & variant.squares());
        Othello::in_variant(variant, discs, position.turn()).unwrap()
    })
}

#[test]
fn the_small_board_has_the_same_rules_from_every_side() {
    for [_, position, _] in arbitrary_positions(500).map(in_every_variant) {
        for image in Symmetry::all().map(|symmetry| position.transformed(symmetry)) {
            assert_eq!(
                (image.canonical(), image.outcome()),
                (position.canonical(), position.outcome())
            );
            assert_eq!(image.moves().count(), position.moves().count());
            assert_eq!(image.empties().size(), position.empties().size());
        }
    }
}

#[test]
fn arbitrary_boards_follow_the_referee() {
    arbitrary_positions(3000).flat_map(in_every_variant).for_each(assert_follows_the_referee);
}

#[test]
fn neighbours_do_not_wrap_around_the_board() {
    for square in BOARD {
        let around = STEPS.into_iter().filter_map(|direction| step(square, direction));
        let expected: Squares = around.chain([square]).collect();
        assert_eq!(bitboard::with_neighbours(square.bit()), expected.0, "{square}");
    }
}

#[test]
fn the_symmetries_are_the_eight_of_a_square() {
    let expected: HashSet<Vec<Square>> = (0..8)
        .map(|choice| {
            let mirror = |line: u8, bit: u8| if choice & bit == 0 { line } else { 7 - line };
            let image = |square: Square| {
                let (column, row) = (mirror(square.column(), 1), mirror(square.row(), 2));
                if choice & 4 == 0 { Square::new(column, row) } else { Square::new(row, column) }
            };
            BOARD.filter_map(image).collect()
        })
        .collect();
    let images = |symmetry: Symmetry| BOARD.map(|at| symmetry.square(at)).collect::<Vec<_>>();
    assert_eq!(expected.len(), 8);
    assert_eq!(Symmetry::all().map(images).collect::<HashSet<_>>(), expected);
    assert_eq!(Symmetry::all().map(images).next(), Some(BOARD.collect()));
}

#[test]
fn the_rules_are_the_same_from_every_side() {
    for position in arbitrary_positions(500) {
        for symmetry in Symmetry::all() {
            let image = position.transformed(symmetry);
            assert_eq!(image.canonical(), position.canonical());
            assert_eq!(image.outcome(), position.outcome());
            assert_eq!(image.legal_squares().0, symmetry.apply(position.legal_squares().0));
            for square in position.legal_squares() {
                let next = position.play_unchecked(Move::Place(square)).transformed(symmetry);
                assert_eq!(image.play(Move::Place(symmetry.square(square))), Ok(next));
            }
        }
        assert!(Symmetry::all().any(|turn| position.transformed(turn) == position.canonical()));
    }
}
