//! Whether a true fact is also the cause. It is if nothing bigger is going on, and the rest of the
//! two lines bear it out. Good players often give up a corner or an edge to keep their moves, so
//! where that may be the idea, the lines must bear it out by a wide margin.

use super::play::Play;
use super::{Point, Theme, anti, corners};

/// A side with this many safe moves has no need of a sacrifice.
const PLENTY: u8 = 5;

/// With this many empty squares, offering a corner is hardly ever right.
const VERY_EARLY_EMPTIES: u8 = 40;

/// With this many, it is seldom a sacrifice.
const EARLY_EMPTIES: u8 = 32;

/// In anti-Othello, a line that gains more moves than this has had something for its corner or its discs.
const MOVES_IN_RETURN: i32 = 10;

pub fn is_the_point(point: Point, better: &Play, worse: &Play) -> bool {
    if point.theme() == Theme::Anti {
        return worse.is_bare()
            || anti::lead_in_choices(worse) - anti::lead_in_choices(better) <= MOVES_IN_RETURN;
    }
    if is_about_moves(point.theme()) && corners::is_at_stake(better, worse) {
        return false;
    }
    let lead = || better.standing() - worse.standing();
    worse.is_bare() || margin(point, better, worse).is_none_or(|margin| lead() > margin)
}

/// By more than how much the better line's standing must be higher. `None` if it need not be.
fn margin(point: Point, better: &Play, worse: &Play) -> Option<i32> {
    let theme = point.theme();
    let offers_corner = theme == Theme::XSquare || matches!(point, Point::OpensCorner(_));
    let is_at_once = offers_corner || matches!(point, Point::MissesCorner(_));
    Some(match theme {
        _ if offers_corner && worse.empties() >= VERY_EARLY_EMPTIES => return None,
        _ if offers_corner && worse.empties() >= EARLY_EMPTIES => 0,
        _ if is_at_once && worse.choices(0).size() >= PLENTY => 0,
        _ if is_about_moves(theme) || theme == Theme::Swindle => 0,
        Theme::Parity if point == Point::SpendsOwnRegion => 0,
        Theme::Stability if point == Point::LosesStable => 10,
        Theme::Wedge if !worse.is_late() => 0,
        // Whatever the worse line gives up, it has got moves in return.
        _ if worse.is_freer_than(better) && point != Point::LosesLastMove => 40,
        // A side that is short of moves often has to play beside a corner.
        Theme::XSquare => 30,
        // A late standing leaves out the frontier, which is about half of it.
        _ if worse.is_late() || theme == Theme::Parity => 10,
        _ => 20,
    })
}

fn is_about_moves(theme: Theme) -> bool {
    matches!(theme, Theme::Mobility | Theme::Wall | Theme::Tempo | Theme::Centre)
}
