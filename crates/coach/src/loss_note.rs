//! The one thing to say about a lost game. It needs no search, so it is ready as the game ends.

use crossflip_core::{Game as _, History, Move, Position, Side};
use crossflip_records::Ending;

/// A loss by no more than this many discs was close.
pub const CLOSE_GAME: i32 = 6;

/// A lead with this many squares left is worth a word.
const LATE_EMPTIES: u8 = 10;

/// What stands out in a loss, seen from the loser's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LossNote {
    /// Their time ran out.
    OutOfTime,
    /// They resigned, with nothing else to remark on.
    Resigned,
    /// They had no discs left.
    WipedOut,
    /// They lost by only this many discs.
    Close(u8),
    /// The winner had more corners: this many.
    LostCorners(u8),
    /// They had more discs near the end.
    LedLate,
    /// They had to pass this often.
    Passes(u8),
    /// They had this many corners, and the winner no more.
    WonCorners(u8),
    /// They ended with this many discs.
    Discs(u8),
    /// Anti-Othello: they had only this many discs more.
    FewTooMany(u8),
    /// Anti-Othello: they had more corners: this many.
    TookCorners(u8),
    /// Anti-Othello: they ended with this many discs.
    TooManyDiscs(u8),
    /// They could have filled a line.
    MissedWin,
    /// They left the winner's only threat open.
    MissedBlock,
    /// The winner had two threats at once.
    Fork,
}

impl LossNote {
    /// For the game that `ending` ended after `line`. `None` for a draw.
    pub fn of(line: &History, ending: Ending) -> Option<Self> {
        let loser = ending.winner()?.other();
        Some(match (ending, line.end()) {
            (Ending::Stated { .. }, _) => return None,
            (Ending::OutOfTime(_), _) => Self::OutOfTime,
            (Ending::Resigned(_), Position::Othello(_) | Position::Othello6(_)) => {
                lost_corners(&line.end(), loser).unwrap_or(Self::Resigned)
            }
            (
                Ending::Resigned(_),
                Position::TicTacToe(_) | Position::Cube(_) | Position::Anti(_),
            ) => Self::Resigned,
            (Ending::PlayedOut { .. }, Position::Othello(_) | Position::Othello6(_)) => {
                othello(line, loser)
            }
            (Ending::PlayedOut { .. }, Position::Anti(_)) => anti(&line.end(), loser),
            (Ending::PlayedOut { .. }, Position::TicTacToe(_) | Position::Cube(_)) => {
                tictactoe(line, loser)
            }
        })
    }
}

fn corners(position: &Position, side: Side) -> u8 {
    (position.pieces(side) & position.kind().stable_corners()).size()
}

fn lost_corners(end: &Position, loser: Side) -> Option<LossNote> {
    let theirs = corners(end, loser.other());
    (theirs > corners(end, loser)).then_some(LossNote::LostCorners(theirs))
}

/// The positions in which `side` moved.
fn turns(line: &History, side: Side) -> impl Iterator<Item = (Position, Move)> {
    let plies = line.positions().zip(line.moves().iter().copied());
    plies.filter(move |(position, _)| position.turn() == side)
}

fn othello(line: &History, loser: Side) -> LossNote {
    let end = line.end();
    let lead = |at: &Position| {
        i32::from(at.pieces(loser).size()) - i32::from(at.pieces(loser.other()).size())
    };
    let late = line.positions().find(|position| position.empties().size() == LATE_EMPTIES);
    let passes = turns(line, loser).filter(|(_, mv)| *mv == Move::Pass).count() as u8;
    if end.pieces(loser).is_empty() {
        LossNote::WipedOut
    } else if -lead(&end) <= CLOSE_GAME {
        LossNote::Close(-lead(&end) as u8)
    } else if let Some(note) = lost_corners(&end, loser) {
        note
    } else if late.is_some_and(|position| lead(&position) > 0) {
        LossNote::LedLate
    } else if passes > 1 {
        LossNote::Passes(passes)
    } else if corners(&end, loser) > 0 {
        LossNote::WonCorners(corners(&end, loser))
    } else {
        LossNote::Discs(end.pieces(loser).size())
    }
}

fn anti(end: &Position, loser: Side) -> LossNote {
    let [own, theirs] = [loser, loser.other()].map(|side| end.pieces(side).size());
    if i32::from(own - theirs) <= CLOSE_GAME {
        LossNote::FewTooMany(own - theirs)
    } else if corners(end, loser) > corners(end, loser.other()) {
        LossNote::TookCorners(corners(end, loser))
    } else {
        LossNote::TooManyDiscs(own)
    }
}

fn tictactoe(line: &History, loser: Side) -> LossNote {
    let threats = |(position, _): (Position, Move), side| position.threats(side).size();
    if turns(line, loser).any(|turn| threats(turn, loser) > 0) {
        LossNote::MissedWin
    } else if turns(line, loser).last().is_some_and(|turn| threats(turn, loser.other()) > 1) {
        LossNote::Fork
    } else {
        LossNote::MissedBlock
    }
}
