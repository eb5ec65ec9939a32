//! What a fault did to the result, and why, in English.

use super::{Row, counted};
use crossflip_coach::{Point, Reason};

pub fn of(row: &Row) -> Option<String> {
    let change = row.judgement.reason_beside(row.explanation).map(result_change).map(str::to_owned);
    let parts =
        Vec::from_iter(change.into_iter().chain(row.explanation.map(|why| fact(why.point))));
    (!parts.is_empty()).then(|| parts.join("; "))
}

fn result_change(change: Reason) -> &'static str {
    match change {
        Reason::WinToLoss => "turns a won game into a lost one",
        Reason::WinToDraw => "turns a won game into a draw",
        Reason::DrawToLoss => "turns a drawn game into a lost one",
    }
}

fn fact(point: Point) -> String {
    let safe = |count: u8| counted(count.into(), "safe move", "safe moves");
    let frontier = |count: u8| counted(count.into(), "frontier disc", "frontier discs");
    match point {
        Point::BesideCorner(corner) => format!("plays beside the corner {corner}, and gives it up"),
        Point::EarlyXSquare(corner) => format!("plays the X-square of {corner} early"),
        Point::LeavesCentre => "leaves the centre early".to_owned(),
        Point::GivesCorner(corner) => format!("gives up the corner {corner}"),
        Point::MissesCorner(corner) => format!("misses the corner {corner}"),
        Point::OpensCorner(corner) => format!("lets the opponent take the corner {corner} at once"),
        Point::ForgoesCorner(corner) => format!("misses the way to the corner {corner}"),
        Point::AllowsWedge(square) => format!("allows a wedge at {square}"),
        Point::MissesWedge(square) => format!("misses the wedge at {square}"),
        Point::LosesEdge(square) => format!("loses the edge to {square}"),
        Point::MissesSwindle(square) => format!("misses a swindle for {square}"),
        Point::MissesDiagonal => "misses control of a long diagonal".to_owned(),
        Point::EvenRegion(even, odd) => format!("plays into a region of {even}, not one of {odd}"),
        Point::LosesLastMove => "gives up the last move in a region".to_owned(),
        Point::MissesTempo(square) => format!("opens a safe move, where {square} opens none"),
        Point::LosesTempo(square) => format!("lets the opponent play {square} first"),
        Point::GivesMoves(count, better) => {
            format!("leaves the opponent {}, not {better}", safe(count))
        }
        Point::LosesMoves(reply, count, better) => {
            format!("keeps {} after {reply}, not {better}", safe(count))
        }
        Point::BuildsWall(count, better) => format!("leaves {}, not {better}", frontier(count)),
        Point::SparesWall(reply, count, better) => {
            format!("lets the opponent play {reply} with {}, not {better}", frontier(count))
        }
        Point::MissesStable => "misses stable discs".to_owned(),
        Point::GivesStable => "gives the opponent stable discs".to_owned(),
        Point::MissesWin(cell) => format!("misses the win at {cell}"),
        Point::MissesBlock(cell) => format!("does not block {cell}"),
        Point::AllowsFork(cell) => format!("allows a fork at {cell}"),
        Point::MissesFork(cell) => format!("misses the fork at {cell}"),
        other => other.theme().name().to_owned(),
    }
}
