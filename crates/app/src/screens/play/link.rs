//! Opening Play from a link: `game=othello&p1=human&p2=hard&moves=f5d6&clock=5`.

use crate::screen::Context;
use crossflip_library::Seat;
use crossflip_links::{Address, LinkError};

pub const PARTS: &[&str] = &["clock", "increment"];

/// In minutes for a side, and in seconds for a move.
const LONGEST_TIME: i32 = 180;

/// Shows the link's game, or the saved one if the link brings none.
pub fn sync(link: &Address, cx: &mut Context) -> Result<(), LinkError> {
    let kind = cx.game_of(link)?;
    let seat = |part| match link.get(part) {
        Some(name) if name.eq_ignore_ascii_case("human") => Ok(Some(Seat::Human)),
        _ => link.opponent(part, kind).map(|level| level.map(Seat::Computer)),
    };
    let seats = [seat("p1")?, seat("p2")?];
    let (line, seed) = (link.line()?, link.number("seed")?);
    let time = time(link)?;
    if line.is_none() && seed.is_none() && time.is_none() && seats == [None, None] {
        let kind = link.game()?.unwrap_or(cx.settings().game);
        cx.playing().show(kind);
    } else if cx.tables().link() != Some(link) {
        cx.playing().visit(link.clone(), kind, line, seats, seed, time);
    }
    Ok(())
}

/// The minutes for each side, and the seconds that a move adds.
fn time(link: &Address) -> Result<Option<(u8, u8)>, LinkError> {
    let minutes = link.number_in("clock", 0..=LONGEST_TIME)?;
    match (minutes, link.number_in("increment", 0..=LONGEST_TIME)?) {
        (Some(minutes), seconds) => Ok(Some((minutes as u8, seconds.unwrap_or(0) as u8))),
        (None, None) => Ok(None),
        (None, Some(_)) => {
            Err(LinkError::OutOfRange { part: "clock", count: 1, least: 1, most: LONGEST_TIME })
        }
    }
}
