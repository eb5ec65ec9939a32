//! The cube, checked against a slow referee that walks coordinates and shares no code with it.

use crossflip_core::cube::weights::{LineWeights, cell_weight};
use crossflip_core::minimax::{Heuristic, Minimax};
use crossflip_core::{Cube, Game, Move, Outcome, Side, Square, Squares, perft};
use fastrand::Rng;

/// A layer, a column and a row, or a step in each.
type Point = [i8; 3];

#[derive(Clone, Copy)]
struct Referee {
    grid: [[[Option<Side>; 4]; 4]; 4],
    turn: Side,
}

fn points() -> impl Iterator<Item = Point> {
    (0..4).flat_map(|layer| {
        (0..4).flat_map(move |row| (0..4).map(move |column| [layer, column, row]))
    })
}

/// One of each pair of opposite directions.
fn directions() -> impl Iterator<Item = Point> {
    (0..27).map(|n| [n / 9 - 1, n / 3 % 3 - 1, n % 3 - 1]).filter(|&step| step > [0; 3])
}

/// The four points from `start` in each direction that has room for them.
fn walks_from(start: Point) -> impl Iterator<Item = [Point; 4]> {
    let walk = move |step: Point| [0, 1, 2, 3].map(|n| [0, 1, 2].map(|i| start[i] + n * step[i]));
    directions().map(walk).filter(|walk| walk[3].iter().all(|at| (0..4).contains(at)))
}

fn cell([layer, column, row]: Point) -> Square {
    Square::from_index((16 * layer + 4 * row + column) as u8).unwrap()
}

impl Referee {
    fn start(turn: Side) -> Self {
        Self { grid: [[[None; 4]; 4]; 4], turn }
    }

    fn at(&self, [layer, column, row]: Point) -> Option<Side> {
        self.grid[layer as usize][column as usize][row as usize]
    }

    fn marked(mut self, [layer, column, row]: Point, side: Side) -> Self {
        self.grid[layer as usize][column as usize][row as usize] = Some(side);
        Self { turn: side.other(), ..self }
    }

    fn empties(&self) -> impl Iterator<Item = Point> {
        points().filter(|&point| self.at(point).is_none())
    }

    fn full_lines(&self, side: Side) -> usize {
        let owns = |point: &Point| self.at(*point) == Some(side);
        points().filter(owns).flat_map(walks_from).filter(|walk| walk.iter().all(owns)).count()
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.full_lines(side) > 0)
    }

    fn moves(&self) -> Vec<Point> {
        if self.winner().is_some() { Vec::new() } else { self.empties().collect() }
    }

    fn threats(&self, side: Side) -> Squares {
        let fills = |point: &Point| self.marked(*point, side).full_lines(side) > 0;
        self.empties().filter(fills).map(cell).collect()
    }

    fn perft(&self, depth: u8) -> u64 {
        let below =
            |point| if depth > 1 { self.marked(point, self.turn).perft(depth - 1) } else { 1 };
        self.moves().into_iter().map(below).sum::<u64>().max(1)
    }
}

/// Each position of a random game, in both forms.
fn random_game(seed: u64) -> Vec<(Cube, Referee)> {
    let (mut rng, turn) = (Rng::with_seed(seed), Side::BOTH[seed as usize % 2]);
    let next = |(position, referee): &(Cube, Referee)| {
        let point = rng.choice(referee.moves())?;
        let position = position.play(Move::Place(cell(point))).unwrap();
        Some((position, referee.marked(point, referee.turn)))
    };
    std::iter::successors(Some((Cube::start(turn), Referee::start(turn))), next).collect()
}

fn cells(names: &str) -> Squares {
    names.split(' ').map(|name| Cube::parse_cell(name).unwrap()).collect()
}

#[test]
fn the_lines_are_the_walks_in_thirteen_directions() {
    assert_eq!(directions().count(), 13);
    let line = |walk: [Point; 4]| Squares::from_iter(walk.map(cell));
    let (mut walks, mut lines) =
        (Vec::from_iter(points().flat_map(walks_from).map(line)), Cube::LINES);
    walks.sort();
    lines.sort();
    assert_eq!(walks, lines);

    for point in points() {
        let is_outer = point.map(|at| at == 0 || at == 3);
        let expected = if is_outer == [is_outer[0]; 3] { 7 } else { 4 };
        assert_eq!(Cube::lines_through(cell(point)).count(), expected, "{point:?}");
    }
}

#[test]
fn cells_have_coordinates_and_names() {
    for point in points() {
        let ([layer, column, row], cell) = (point.map(|at| at as u8), cell(point));
        assert_eq!(Cube::cell(layer, column, row), Some(cell));
        assert_eq!(Cube::coordinates(cell), (layer, column, row));
        assert_eq!(Cube::parse_cell(&Cube::cell_name(cell)), Some(cell));
        assert_eq!(Cube::parse_cell(&Cube::cell_name(cell).to_uppercase()), Some(cell));
    }
    assert_eq!(Cube::cell_name(cell([1, 1, 2])), "2b3");
    for text in ["", "b3", "0a1", "5a1", "1e1", "1a0", "1a5", "a11", "1a11", "1é"] {
        assert_eq!(Cube::parse_cell(text), None, "{text}");
    }
}

#[test]
fn perft_agrees_with_the_referee() {
    assert_eq!(perft(&Cube::start(Side::First), 3), Referee::start(Side::First).perft(3));
    // No game ends that soon, so also count from just before the ends of some.
    for seed in 0..4 {
        let (position, referee) = *random_game(seed).iter().nth_back(2).unwrap();
        assert_eq!(perft(&position, 3), referee.perft(3), "seed {seed}");
    }
}

#[test]
fn random_games_agree_with_the_referee() {
    for seed in 0..100 {
        for (position, referee) in random_game(seed) {
            let moves = referee.moves().into_iter().map(|point| Move::Place(cell(point)));
            assert!(position.moves().eq(moves), "seed {seed}");
            assert_eq!(position.turn(), referee.turn);
            assert!(points().all(|point| position.piece_at(cell(point)) == referee.at(point)));

            let winner = referee.winner();
            let margin = winner.map_or(0, |_| referee.empties().count() as u8 + 1);
            let outcome = referee.moves().is_empty().then_some(Outcome { winner, margin });
            assert_eq!(position.outcome(), outcome, "seed {seed}");
            for side in Side::BOTH {
                assert_eq!(position.full_lines(side).count(), referee.full_lines(side));
                if seed < 10 && winner.is_none() {
                    assert_eq!(position.threats(side), referee.threats(side), "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn a_full_cube_without_a_line_is_a_draw() {
    let x = Squares(0xdab6_8618_7c17_17e4);
    let mark = |referee: Referee, point| {
        referee.marked(point, if x.contains(cell(point)) { Side::First } else { Side::Second })
    };
    assert_eq!(points().fold(Referee::start(Side::First), mark).winner(), None);
    let position = Cube::new(x, !x, Side::First).unwrap();
    assert_eq!(position.outcome(), Some(Outcome { winner: None, margin: 0 }));
}

#[test]
fn two_marks_cannot_share_a_cell() {
    assert_eq!(Cube::new(cells("1a1 2b2"), cells("2b2"), Side::First), None);
}

#[test]
fn a_cells_weight_is_what_the_heuristic_gains_there() {
    for (position, _) in random_game(1) {
        let value = |of: &Cube| LineWeights.value(of, position.turn());
        for cell in position.legal_squares() {
            let gain = value(&position.play_unchecked(Move::Place(cell))) - value(&position);
            assert_eq!(cell_weight(&position, cell), gain);
        }
    }
}

#[test]
fn minimax_makes_two_threats_at_once() {
    let position = Cube::new(cells("1b1 1c1 2a1 3a1"), cells("2b3 3d2 4c4 4a2"), Side::First);
    let best = Minimax::new(LineWeights).best_moves(&position.unwrap(), 3);
    assert_eq!(best, Vec::from_iter(cells("1a1").map(Move::Place)));
}
