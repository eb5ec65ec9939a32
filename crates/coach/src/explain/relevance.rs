//! Whether a true fact is also the cause. It is if nothing bigger is going on, and the rest of the
//! two lines bear it out.

use super::play::Play;
use super::{Point, Theme, corners};

/// Good players often give up a corner or an edge to keep their moves. Where that may be the idea,
/// the better line's [standing](Play::standing) must be higher by more than this.
const SACRIFICE_MARGIN: i32 = 20;

/// A side with this many safe moves has no need of a sacrifice.
const PLENTY: u8 = 5;

/// With this many empty squares, offering a corner is hardly ever right.
const VERY_EARLY_EMPTIES: u8 = 40;

/// With this many, it is seldom a sacrifice.
const EARLY_EMPTIES: u8 = 32;

pub fn is_the_point(point: Point, better: &Play, worse: &Play) -> bool {
    let theme = point.theme();
    let is_about_moves =
        matches!(theme, Theme::Mobility | Theme::Wall | Theme::Tempo | Theme::Centre);
    if is_about_moves && corners::is_at_stake(better, worse) {
        return false;
    }
    let lead = better.standing() - worse.standing();
    let offers_corner = theme == Theme::XSquare || matches!(point, Point::OpensCorner(_));
    let is_at_once = offers_corner || matches!(point, Point::MissesCorner(_));
    match theme {
        _ if worse.is_bare() => true,
        _ if offers_corner && worse.empties() >= VERY_EARLY_EMPTIES => true,
        _ if offers_corner && worse.empties() >= EARLY_EMPTIES => lead > 0,
        _ if is_about_moves => lead > 0,
        Theme::Swindle => lead > 0,
        _ if is_at_once && worse.choices(0).size() >= PLENTY => lead > 0,
        Theme::Wedge | Theme::Diagonal if !worse.is_late() => lead > 0,
        // The sacrifice has bought moves.
        _ if worse.is_freer_than(better) && point != Point::LosesLastMove => {
            lead > 2 * SACRIFICE_MARGIN
        }
        Theme::Parity | Theme::Wedge | Theme::Diagonal => lead > 0,
        // A late standing leaves out the frontier, which is about half of it.
        _ if worse.is_late() => lead > SACRIFICE_MARGIN / 2,
        _ => lead > SACRIFICE_MARGIN,
    }
}
