//! A player that someone has built: the core's minimax, with weights and settings of their choice.

mod text;

pub use text::MinimaxConfigError;

use crate::MoveValues;
use crate::basic_levels::searches;
use crate::games::opponents;
use arrayvec::ArrayString;
use crossflip_core::Ordered;
use crossflip_core::cube::weights::{LINE_WEIGHTS, LineWeights};
use crossflip_core::minimax::{Choice, Heuristic, Minimax, SearchEvent};
use crossflip_core::weights::{MOBILITY_WEIGHT, OpenLines, square_weight};
use crossflip_core::{
    Cube, Game, GameKind, Move, Othello, Position, Side, Square, Squares, TicTacToe,
};
use itertools::Itertools;
use std::ops::RangeInclusive;

/// A name of at most [`NAME_CHARS`] characters.
pub type PlayerName = ArrayString<{ 4 * NAME_CHARS }>;

/// The length of the longest [`PlayerName`].
pub const NAME_CHARS: usize = 20;

/// As much of `text` as fits a name, without control characters.
pub fn clipped_name(text: &str) -> PlayerName {
    let mut name = PlayerName::new();
    text.chars().filter(|it| !it.is_control()).take(NAME_CHARS).for_each(|it| name.push(it));
    name
}

/// The order in which moves are tried. It changes the work, and never a move's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum MoveOrder {
    /// The square with the highest weight first.
    Good,
    /// Row by row.
    Board,
    /// The lowest first.
    Bad,
}

/// One of a [`MinimaxConfig`]'s numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Parameter {
    /// How many moves it looks ahead.
    Depth,
    /// Othello: what one more legal move than the opponent is worth.
    Mobility,
    /// Othello: what a disc is worth on this square, and on its mirror images.
    Square(Square),
    /// Tic-tac-toe: what a line is worth that holds only marks of one side.
    Line {
        /// Whether they are the player's own.
        is_own: bool,
        /// Whether there are two, or one.
        is_pair: bool,
    },
    /// The cube: the same for a line with three marks.
    Triple {
        /// Whether they are the player's own.
        is_own: bool,
    },
}

impl Parameter {
    /// The four kinds of line.
    pub const LINES: [Self; 4] = [
        Self::Line { is_own: true, is_pair: false },
        Self::Line { is_own: true, is_pair: true },
        Self::Line { is_own: false, is_pair: false },
        Self::Line { is_own: false, is_pair: true },
    ];

    /// The weights of the lines of `game`: first the player's own, from one mark up.
    pub fn of_lines(game: GameKind) -> impl Iterator<Item = Self> {
        let marks = 1..game.size();
        [true, false]
            .into_iter()
            .flat_map(move |is_own| marks.clone().map(move |count| Self::of_line(is_own, count)))
    }

    fn of_line(is_own: bool, marks: u8) -> Self {
        if marks > 2 { Self::Triple { is_own } } else { Self::Line { is_own, is_pair: marks == 2 } }
    }

    /// The weight of `square` on the board of `game`. A square of a smaller board has the weight of
    /// the one that lies as far from the edges of the large board.
    pub fn of_square(game: GameKind, square: Square) -> Self {
        let size = game.size();
        let on_large_board = |line: u8| if 2 * line < size { line } else { line + 8 - size };
        Self::Square(
            Square::new(on_large_board(square.column()), on_large_board(square.row()))
                .unwrap_or(square),
        )
    }

    /// The values that it can have in `game`.
    pub fn range(self, game: GameKind) -> RangeInclusive<i16> {
        match self {
            Self::Depth => 1..=opponents(game).max_built_depth,
            Self::Line { .. } | Self::Triple { .. } => -9_999..=9_999,
            Self::Mobility | Self::Square(_) => -999..=999,
        }
    }

    /// Whether both stand for one number.
    pub fn is_same_as(self, other: Self) -> bool {
        self.place() == other.place()
    }

    /// The squares are in the order a1 b1 c1 d1 b2 c2 d2 c3 d3 d4.
    fn place(self) -> usize {
        match self {
            Self::Depth => 0,
            Self::Mobility => 1,
            Self::Square(square) => {
                let [across, down] =
                    [square.column(), square.row()].map(|it| usize::from(it.min(7 - it)));
                SQUARES + [0, 3, 5, 6][across.min(down)] + across.max(down)
            }
            Self::Line { is_own, is_pair } => {
                LINES + 2 * usize::from(!is_own) + usize::from(is_pair)
            }
            Self::Triple { is_own } => TRIPLES + usize::from(!is_own),
        }
    }
}

/// Where those weights begin among a configuration's numbers.
const SQUARES: usize = 2;
const LINES: usize = 12;
const TRIPLES: usize = 16;
const NUMBERS: usize = 18;

/// A built player. The default has Medium's depth and table in Othello, and counts open lines in
/// tic-tac-toe. As text it is `minimax`, its depth, and whatever else differs from that:
///
/// ```
/// use crossflip_engine::{MinimaxConfig, Parameter};
///
/// let config: MinimaxConfig = "minimax_depth.4_mobility.9_name.Ada".parse()?;
/// assert_eq!((config.get(Parameter::Depth), config.name.as_str()), (4, "Ada"));
/// # Ok::<(), crossflip_engine::MinimaxConfigError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MinimaxConfig {
    numbers: [i16; NUMBERS],
    /// The order in which it tries moves.
    pub order: MoveOrder,
    /// Whether it prunes.
    pub pruning: bool,
    /// It may be empty.
    pub name: PlayerName,
}

impl Default for MinimaxConfig {
    fn default() -> Self {
        Self::of_othello_medium(&Othello::START)
    }
}

impl MinimaxConfig {
    fn of_othello_medium(start: &Othello) -> Self {
        let medium = searches(start);
        let mobility = if medium.medium_counts_moves { MOBILITY_WEIGHT as i16 } else { 0 };
        let mut numbers = [
            medium.medium_depth.into(),
            mobility,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            1,
            1,
            -1,
            -1,
            1,
            -1,
        ];
        let variant = start.variant();
        for square in variant.squares() {
            numbers[Parameter::of_square(variant.kind(), square).place()] =
                square_weight(variant, square) as i16;
        }
        Self { numbers, order: MoveOrder::Good, pruning: true, name: PlayerName::new() }
    }

    /// The one that plays as Medium does, but for Medium's free choice of Othello's first moves.
    pub fn of_medium(game: GameKind) -> Self {
        let mut config = Self::default();
        match game.start() {
            Position::Othello(start) | Position::Othello6(start) | Position::Anti(start) => {
                config = Self::of_othello_medium(&start)
            }
            Position::TicTacToe(_) => {
                // What a move changes of these sums is Medium's weight for its cell.
                config.numbers[LINES..TRIPLES].copy_from_slice(&[3, 8, -10, -1_000]);
                config.set(Parameter::Depth, 1, game);
            }
            Position::Cube(_) => {
                let [_, one, two, three, _] = LINE_WEIGHTS.map(|weight| weight as i16);
                config.numbers[LINES..].copy_from_slice(&[one, two, -one, -two, three, -three]);
                config.set(Parameter::Depth, 2, game);
            }
        }
        config
    }

    /// One of its numbers.
    pub fn get(&self, parameter: Parameter) -> i16 {
        self.numbers[parameter.place()]
    }

    /// Sets a number, or the nearest one in its [range](Parameter::range).
    pub fn set(&mut self, parameter: Parameter, value: i16, game: GameKind) {
        self.numbers[parameter.place()] =
            value.clamp(*parameter.range(game).start(), *parameter.range(game).end());
    }

    /// Whether it is shallow enough for `game`.
    pub fn plays(&self, game: GameKind) -> bool {
        Parameter::Depth.range(game).contains(&self.get(Parameter::Depth))
    }

    /// How many moves it looks ahead.
    pub fn depth(&self) -> u8 {
        self.get(Parameter::Depth) as u8
    }

    /// What its weights make of `position` for `side`, without looking ahead.
    pub fn estimate(&self, position: &Position, side: Side) -> i32 {
        match position {
            Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
                self.value(game, side)
            }
            Position::TicTacToe(game) => self.value(game, side),
            Position::Cube(game) => self.value(game, side),
        }
    }

    /// Puts `moves` in the order in which it tries them in `position`.
    pub fn order_moves(&self, position: &Position, moves: &mut [Move]) {
        match position {
            Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
                Heuristic::order(&self, game, moves)
            }
            Position::TicTacToe(game) => Heuristic::order(&self, game, moves),
            Position::Cube(game) => Heuristic::order(&self, game, moves),
        }
    }

    fn minimax<'a>(&'a self) -> Minimax<'a, &'a Self> {
        Minimax::new(self).pruning(self.pruning)
    }

    /// Searches `depth` moves ahead, and tells `watcher` every step. Also gives the positions
    /// visited.
    pub fn search<'a>(
        &'a self,
        position: &Position,
        depth: u8,
        watcher: &'a mut dyn FnMut(SearchEvent),
    ) -> (Choice, u64) {
        let mut search = self.minimax().watched_by(watcher);
        let choice = match position {
            Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
                search.search(game, depth)
            }
            Position::TicTacToe(game) => search.search(game, depth),
            Position::Cube(game) => search.search(game, depth),
        };
        (choice, search.nodes())
    }

    /// The moves that it likes best, all equally.
    pub fn favourites(&self, position: &Position) -> Vec<Move> {
        (match position {
            Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
                self.minimax().best_moves(game, self.depth())
            }
            Position::TicTacToe(game) => self.minimax().best_moves(game, self.depth()),
            Position::Cube(game) => self.minimax().best_moves(game, self.depth()),
        })
        .into_iter()
        .ordered()
        .collect_vec()
    }

    pub(crate) fn move_values(&self, position: &Position) -> MoveValues {
        // Each move is searched for the other side, whose lines are weighed from this one's view.
        let mut theirs = *self;
        theirs.numbers[LINES..TRIPLES].rotate_left(2);
        theirs.numbers[TRIPLES..].rotate_left(1);
        theirs.numbers[LINES..].iter_mut().for_each(|weight| *weight = -*weight);
        match position {
            Position::Othello(game) | Position::Othello6(game) | Position::Anti(game) => {
                MoveValues::by_minimax(game, self, self.depth())
            }
            Position::TicTacToe(game) => MoveValues::by_minimax(game, &theirs, self.depth()),
            Position::Cube(game) => MoveValues::by_minimax(game, &theirs, self.depth()),
        }
    }

    /// The weights of the `lines` that hold only one side's marks.
    fn weigh_lines(&self, lines: &[Squares], position: &impl Game, side: Side) -> i32 {
        let marks = [side, side.other()].map(|side| position.pieces(side));
        let weight = |&line: &Squares| {
            // A full line counts as one that is a mark short.
            let weight_of = |is_own, count: u8| {
                self.get(Parameter::of_line(is_own, count.min(line.size() - 1)))
            };
            match marks.map(|marks| (line & marks).size()) {
                [own @ 1..=4, 0] => weight_of(true, own),
                [0, theirs @ 1..=4] => weight_of(false, theirs),
                _ => 0,
            }
        };
        lines.iter().map(weight).map(i32::from).sum()
    }

    /// Turns the good order into the chosen one.
    fn arrange(&self, moves: &mut [Move], put_good_first: impl FnOnce(&mut [Move])) {
        if self.order != MoveOrder::Board {
            put_good_first(moves);
        }
        if self.order == MoveOrder::Bad {
            moves.reverse();
        }
    }
}

impl Heuristic<Othello> for &MinimaxConfig {
    fn value(&self, position: &Othello, side: Side) -> i32 {
        let weight = |parameter| i32::from(self.get(parameter));
        let total = |side| {
            let discs: i32 = position
                .pieces(side)
                .map(|square| weight(Parameter::of_square(position.variant().kind(), square)))
                .sum();
            discs + weight(Parameter::Mobility) * i32::from(position.mobility(side).size())
        };
        total(side) - total(side.other())
    }

    fn order(&self, position: &Othello, moves: &mut [Move]) {
        let badness = |mv: &Move| {
            mv.square().map_or(0, |square| {
                -i32::from(self.get(Parameter::of_square(position.variant().kind(), square)))
            })
        };
        self.arrange(moves, |moves| moves.sort_by_key(badness));
    }
}

impl Heuristic<TicTacToe> for &MinimaxConfig {
    fn value(&self, position: &TicTacToe, side: Side) -> i32 {
        self.weigh_lines(&TicTacToe::LINES, position, side)
    }

    fn order(&self, position: &TicTacToe, moves: &mut [Move]) {
        self.arrange(moves, |moves| OpenLines.order(position, moves));
    }
}

impl Heuristic<Cube> for &MinimaxConfig {
    fn value(&self, position: &Cube, side: Side) -> i32 {
        self.weigh_lines(&Cube::LINES, position, side)
    }

    fn order(&self, position: &Cube, moves: &mut [Move]) {
        self.arrange(moves, |moves| LineWeights.order(position, moves));
    }
}
