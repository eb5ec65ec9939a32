//! What a fault did to the result, and why, in English.

use super::{Row, counted};
use crossflip_coach::{Point, Reason};
use crossflip_core::GameKind;

pub fn of(game: GameKind, row: &Row) -> Option<String> {
    let change = row.judgement.reason_beside(row.explanation).map(result_change).map(str::to_owned);
    let parts =
        Vec::from_iter(change.into_iter().chain(row.explanation.map(|why| fact(game, why.point))));
    (!parts.is_empty()).then(|| parts.join("; "))
}

fn result_change(change: Reason) -> &'static str {
    match change {
        Reason::WinToLoss => "turns a won game into a lost one",
        Reason::WinToDraw => "turns a won game into a draw",
        Reason::DrawToLoss => "turns a drawn game into a lost one",
    }
}

fn fact(game: GameKind, point: Point) -> String {
    let cell = |square| game.rules().notation.square_name(square);
    let safe = |count: u8| counted(count.into(), "safe move", "safe moves");
    match point {
        Point::BesideCorner(corner) => {
            format!("plays beside the corner {corner}, and opens a way to it")
        }
        Point::EarlyXSquare(corner) => format!("plays the X-square of {corner} early"),
        Point::EarlyCSquare(corner) => format!("plays a lone C-square of {corner} early"),
        Point::TakesOwnCorner(corner) => format!("takes the corner {corner}"),
        Point::EndsInCorner(corner) => format!("leads to having to take the corner {corner}"),
        Point::SparesCorner(corner) => {
            format!("misses pushing the opponent into the corner {corner}")
        }
        Point::KeepsDiscs(count) => format!("is left with {count} more stable discs"),
        Point::GivesChoice(count) => format!("leaves the opponent {count} moves off the corners"),
        Point::NarrowsChoice(reply, count) => format!(
            "has only {} off the corners after {reply}",
            counted(count.into(), "move", "moves")
        ),
        Point::MissesForcedWin(first, count) => {
            format!("misses a forced win in {count} moves, from {}", cell(first))
        }
        Point::AllowsForcedWin(first) => format!("allows a forced win, from {}", cell(first)),
        Point::LeavesCentre => "leaves the centre early".to_owned(),
        Point::GivesCorner(corner) => format!("lets the opponent win the corner {corner}"),
        Point::MissesCorner(corner) => format!("misses the corner {corner}"),
        Point::DelaysCorner(corner) => format!("puts off taking the corner {corner}"),
        Point::OpensCorner(corner) => format!("lets the opponent take the corner {corner} at once"),
        Point::ForgoesCorner(corner) => format!("misses the way to the corner {corner}"),
        Point::AllowsWedge(square) => format!("allows a wedge at {square}"),
        Point::MissesWedge(square) => format!("misses the wedge at {square}"),
        Point::LosesEdge(square) => format!("lets the opponent take the edge with {square}"),
        Point::AllowsEdgeAttack(square) => format!("lets {square} attack an unbalanced edge"),
        Point::MissesEdgeAttack(square) => {
            format!("misses {square}, which attacks an unbalanced edge")
        }
        Point::MissesSwindle(square) => format!("misses the swindle that starts at {square}"),
        Point::AllowsSwindle(square) => format!("allows a swindle that starts at {square}"),
        Point::MissesDiagonal => "misses control of a long diagonal".to_owned(),
        Point::AllowsDiagonal(square) => format!("lets {square} take control of a long diagonal"),
        Point::EvenRegion(count) => format!("plays into an even region, of {count} squares"),
        Point::LosesLastMove => "gives up the last move in a region".to_owned(),
        Point::SpendsOwnRegion => "uses up a region where the opponent cannot play".to_owned(),
        Point::MissesTempo(square) => format!("opens a safe move, where {square} opens none"),
        Point::LosesTempo(square) => format!("lets the opponent play {square} first"),
        Point::SpendsSpareMove(square) => {
            format!("uses a move that could wait, while {square} is open to both sides")
        }
        Point::OpensReply(square) => format!("opens the strong reply {square}"),
        Point::LeavesReply(square) => format!("does not take away the strong reply {square}"),
        Point::GivesMoves(count) => {
            format!("leaves {} to an opponent who could have been short of them", safe(count))
        }
        Point::OpensMoves(count) => format!("opens {count} new safe moves to the opponent"),
        Point::LosesMoves(reply, count) => format!("keeps {} after {reply}", safe(count)),
        Point::LosesAccess(square) => format!("loses access to {square}"),
        Point::RunsOutOfMoves => "soon runs short of safe moves".to_owned(),
        Point::RunsOutFirst => "runs out of safe moves before the opponent".to_owned(),
        Point::MissesAccess(square) => format!("misses a way to gain access to {square}"),
        Point::HasToPass => "soon has to pass".to_owned(),
        Point::MissesPass => "misses a way to make the opponent pass".to_owned(),
        Point::BuildsWall(count) => format!("builds a wall by flipping {count} frontier discs"),
        Point::MissesQuietMove => "flips frontier discs when there is a quiet move".to_owned(),
        Point::AllowsQuietMove(reply) => format!("allows the quiet reply {reply}"),
        Point::LeftOutside(reply) => format!("is left with a wall after {reply}"),
        Point::SparesWall(reply) => format!("lets the opponent avoid a wall with {reply}"),
        Point::MissesStable => "misses stable discs".to_owned(),
        Point::GivesStable => "lets the opponent make stable discs".to_owned(),
        Point::LosesStable => "loses discs for good that it could have made stable".to_owned(),
        Point::MissesWin(square) => format!("misses the win at {}", cell(square)),
        Point::MissesBlock(square) => format!("does not block {}", cell(square)),
        Point::AllowsFork(square) => format!("allows a fork at {}", cell(square)),
        Point::MissesFork(square) => format!("misses the fork at {}", cell(square)),
    }
}
