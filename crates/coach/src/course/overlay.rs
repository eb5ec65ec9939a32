//! What a lesson marks on the board. Where it can, it works the squares out from the position.

use super::illustration::{Illustration, Stroke, Symbol, ends};
use crate::explain::{CENTRE, around, only, region, x_squares};
use crossflip_core::{Game, History, Move, Notation, Position, Side, Square, Squares};
use crossflip_engine::internals::stable_discs;

const DIAGONALS: [Squares; 2] = [Squares(0x0040_2010_0804_0200), Squares(0x0002_0408_1020_4000)];

/// Something to point out in a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    /// The four corners.
    Corners,
    /// The X-squares of the empty corners.
    XSquares,
    /// The C-squares of the empty corners.
    CSquares,
    /// The sixteen middle squares.
    Centre,
    /// The two long diagonals, between their X-squares.
    Diagonals,
    /// The size of each group of empty squares.
    Gaps,
    /// A side's stable discs.
    Stable(Side),
    /// A side's discs that touch an empty square.
    Wall(Side),
    /// A side's legal moves.
    Moves(Side),
    /// A side's legal moves, with those beside an empty corner told apart.
    SafeMoves(Side),
    /// The same, with the safe moves that the other side has just opened told apart too.
    NewMoves(Side),
    /// In tic-tac-toe, the squares on which a side would win.
    Threats(Side),
    /// In the cube, the lines that hold two of a side's marks and nothing else.
    Pairs(Side),
    /// A move that a side could make if it were its turn, with the lines that it would flip.
    Could(Side, Square),
    /// The same, for a move that no reply can prevent.
    Sure(Side, Square),
    /// A move that a side could not make.
    Cannot(Side, Square),
    /// A disc that no reply can flip.
    Locked(Square),
    /// The lines that the last move flipped.
    Trace,
    /// The discs that the last move flipped. It counts Black’s before, those, and Black’s after.
    Flipped,
    /// Marks nothing, since the page shows the discs. It lets a lesson state them.
    Score,
    /// Any squares.
    Mark(Squares),
    /// A line from the first of these squares to the last. In the cube, the whole line through them.
    Line(Squares),
}

impl Overlay {
    pub(super) fn read(text: &str) -> Option<Self> {
        let words = Vec::from_iter(text.split(' '));
        let side = || match *words.get(1)? {
            "black" | "x" => Some(Side::First),
            "white" | "o" => Some(Side::Second),
            _ => None,
        };
        let square = || Notation::read_any_square(words.last()?);
        let squares =
            || words[1..].iter().map(|name| Notation::read_any_square(name)).collect::<Option<_>>();
        Some(match words[0] {
            "corners" => Self::Corners,
            "x-squares" => Self::XSquares,
            "c-squares" => Self::CSquares,
            "centre" => Self::Centre,
            "diagonals" => Self::Diagonals,
            "gaps" => Self::Gaps,
            "stable" => Self::Stable(side()?),
            "wall" => Self::Wall(side()?),
            "moves" => Self::Moves(side()?),
            "safe-moves" => Self::SafeMoves(side()?),
            "new-moves" => Self::NewMoves(side()?),
            "threats" => Self::Threats(side()?),
            "pairs" => Self::Pairs(side()?),
            "could" => Self::Could(side()?, square()?),
            "sure" => Self::Sure(side()?, square()?),
            "cannot" => Self::Cannot(side()?, square()?),
            "locked" => Self::Locked(square()?),
            "trace" => Self::Trace,
            "flipped" => Self::Flipped,
            "score" => Self::Score,
            "mark" => Self::Mark(squares()?),
            "line" => Self::Line(squares()?),
            _ => return None,
        })
    }

    /// How it looks at the end of `line`.
    pub fn illustrate(self, line: &History) -> Illustration {
        let (now, before) = (line.end(), line.position(line.moves().len().saturating_sub(1)));
        let last = line.moves().last().and_then(|mv| mv.square());
        let corners = now.kind().stable_corners();
        let risky = around(corners & now.empties());
        let moves = |side| with_turn(&now, side).legal_squares();

        let mut drawn = Illustration::default();
        match self {
            Self::Corners => drawn.put(corners, Symbol::Corner),
            Self::XSquares => {
                drawn.put(risky & now.empties() & x_squares(corners), Symbol::XSquare)
            }
            Self::CSquares => {
                drawn.put(risky & now.empties() & !x_squares(corners), Symbol::CSquare)
            }
            Self::Centre => {
                drawn.counts.push(CENTRE.size());
                drawn.strokes.extend(ends(CENTRE).map(Stroke::Frame));
            }
            Self::Diagonals => DIAGONALS.into_iter().for_each(|line| drawn.line_through(line)),
            Self::Gaps => {
                for gap in gaps(now.empties()) {
                    drawn.number(gap, |number| Symbol::Gap { number, size: gap.size() });
                }
            }
            Self::Stable(side) => {
                let stable = now.any_othello().map(|position| stable_discs(&position, side));
                drawn.put(stable.unwrap_or_default(), Symbol::Padlock)
            }
            Self::Wall(side) => {
                drawn.put(now.pieces(side) & around(now.empties()), Symbol::Highlight)
            }
            Self::Moves(side) => drawn.number(moves(side), |it| Symbol::Move(side, Some(it))),
            Self::SafeMoves(side) => {
                drawn.number(moves(side) & !risky, |it| Symbol::Move(side, Some(it)));
                drawn.put(moves(side) & risky, Symbol::RiskyMove(side));
            }
            Self::NewMoves(side) => {
                let earlier = if before.turn() == side { now } else { before };
                let (safe, old) = (moves(side) & !risky, with_turn(&earlier, side).legal_squares());
                drawn.put(safe & old, Symbol::Move(side, None));
                drawn.put(safe & !old, Symbol::NewMove(side));
                drawn.put(moves(side) & risky, Symbol::RiskyMove(side));
            }
            Self::Threats(side) => {
                let start = with_turn(&now, side);
                let wins = |square| start.play_unchecked(Move::Place(square)).winning_lines();
                let threats = moves(side).filter(|&square| !wins(square).is_empty());
                drawn.put(threats.collect(), Symbol::Highlight);
                moves(side).flat_map(wins).for_each(|line| drawn.line_through(line));
            }
            Self::Pairs(side) => {
                for &line in now.rules().lines {
                    if (line & now.pieces(side)).size() == 2
                        && (line & now.pieces(side.other())).is_empty()
                    {
                        drawn.line_through(line);
                    }
                }
                drawn.counts.push(drawn.strokes.len() as u8);
            }
            Self::Could(side, square) | Self::Sure(side, square) => {
                drawn.put(only(square), Symbol::Move(side, None));
                drawn.trace(&with_turn(&now, side), square);
            }
            Self::Cannot(side, square) => drawn.put(only(square), Symbol::IllegalMove(side)),
            Self::Locked(square) => drawn.put(only(square), Symbol::Padlock),
            Self::Trace => last.into_iter().for_each(|square| drawn.trace(&before, square)),
            Self::Flipped => {
                drawn.counts.push(before.pieces(Side::First).size());
                drawn.number(last.map_or(Squares(0), |it| before.flips(it)), Symbol::Flipped);
                drawn.counts.push(now.pieces(Side::First).size());
            }
            Self::Score => drawn.counts.extend(now.discs().into_iter().flatten()),
            Self::Mark(squares) => drawn.put(squares, Symbol::Highlight),
            Self::Line(squares) => drawn.line_through(squares),
        }
        drawn
    }
}

fn with_turn(position: &Position, side: Side) -> Position {
    let pieces = Side::BOTH.map(|side| position.pieces(side));
    Position::new(position.kind(), pieces, side).unwrap_or(*position)
}

/// The groups of `empties` that touch, in reading order.
fn gaps(mut empties: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let gap = region(empties, { empties }.next()?);
        empties = empties & !gap;
        Some(gap)
    })
}
