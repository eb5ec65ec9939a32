//! Why a hint is a good move. There is always a reason, and it is always true of the board.

use crate::{Point, merit};
use crossflip_core::{Game as _, Move, Position, Squares};

/// What speaks for a move that the engine has chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintReason {
    /// There is no other move.
    OnlyMove,
    /// The other side has two threats, so no move helps.
    TooLate,
    /// Most other moves have this fault, and it does not.
    Merit(Point),
    /// It ends the game with a win.
    WinsGame,
    /// The other side must pass after it.
    ForcesPass,
    /// Whatever the reply, no other move leaves the mover more moves.
    MostOptions,
    /// It leaves the other side only this many moves, and no other move leaves fewer.
    FewestReplies(u8),
    /// No other move flips fewer discs, and the game is still young.
    FlipsFewest,
    /// It makes a line that the other side must block.
    Threat,
    /// Its cell lies on this many lines, and no free cell on more.
    MostLines(u8),
    /// It takes a corner, although the fewest discs win.
    CornerAnyway,
    /// Only the search speaks for it.
    LooksAhead,
}

/// With fewer empty squares than this, flipping few discs is no longer a merit.
const MIDDLE_GAME_EMPTIES: u8 = 24;

impl HintReason {
    /// `hint` must be legal in `position`, and as good as any other move.
    pub fn of(position: &Position, hint: Move) -> Self {
        let after = position.play_unchecked(hint);
        let wins = after.outcome().is_some_and(|it| it.winner == Some(position.turn()));
        let plain = match &after {
            Position::TicTacToe(_) | Position::Cube(_)
                if !wins && !after.threats(after.turn()).is_empty() =>
            {
                return Self::TooLate;
            }
            Position::TicTacToe(_) | Position::Cube(_) => tictactoe(position, hint, &after),
            _ if wins => return Self::WinsGame,
            _ if is_unwelcome_corner(position, hint) => return Self::CornerAnyway,
            _ => othello(position, hint, &after),
        };
        match merit(position, hint) {
            Some(found) => Self::Merit(found.point),
            None if wins => Self::WinsGame,
            None if position.moves().count() == 1 => Self::OnlyMove,
            None => plain.unwrap_or(Self::LooksAhead),
        }
    }
}

fn is_unwelcome_corner(position: &Position, hint: Move) -> bool {
    let is_corner = hint.square().is_some_and(|it| position.kind().stable_corners().contains(it));
    is_corner && position.rules().fewest_discs_win && position.moves().count() > 1
}

/// Whether no move has a higher `measure` than `hint`, and some have a lower one.
fn stands_out(position: &Position, hint: Move, measure: impl Fn(Move) -> i32) -> bool {
    let (own, all) = (measure(hint), Vec::from_iter(position.moves().map(&measure)));
    all.iter().all(|&other| other <= own) && all.iter().any(|&other| other < own)
}

fn othello(position: &Position, hint: Move, after: &Position) -> Option<HintReason> {
    let choices = |at: Position| i32::from(at.legal_squares().size());
    let options = |mv| {
        let after = position.play_unchecked(mv);
        after.moves().map(|reply| choices(after.play_unchecked(reply))).min().unwrap_or(0)
    };
    let flipped = |mv: Move| mv.square().map_or(0, |it| i32::from(position.flips(it).size()));
    let is_young = position.empties().size() >= MIDDLE_GAME_EMPTIES;
    // In anti-Othello, an extra move is seldom welcome.
    if after.must_pass() && !position.rules().fewest_discs_win {
        Some(HintReason::ForcesPass)
    } else if after.legal_squares().is_empty() {
        None
    } else if stands_out(position, hint, options) {
        Some(HintReason::MostOptions)
    } else if stands_out(position, hint, |mv| -choices(position.play_unchecked(mv))) {
        Some(HintReason::FewestReplies(after.legal_squares().size()))
    } else {
        (is_young && stands_out(position, hint, |mv| -flipped(mv)))
            .then_some(HintReason::FlipsFewest)
    }
}

fn tictactoe(position: &Position, hint: Move, after: &Position) -> Option<HintReason> {
    let lines = |mv: Move| {
        let has_it = |line: &&Squares| mv.square().is_some_and(|it| line.contains(it));
        position.rules().lines.iter().filter(has_it).count() as i32
    };
    if !after.threats(position.turn()).is_empty() {
        return Some(HintReason::Threat);
    }
    stands_out(position, hint, lines).then(|| HintReason::MostLines(lines(hint) as u8))
}
