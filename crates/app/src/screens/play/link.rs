//! Opening Play from a link: `game=othello&p1=human&p2=hard&moves=f5d6&seed=1`.

use crate::model::{Address, LinkError, Seat};
use crate::screens::base::Context;

/// Shows the link's game, or the saved one if the link brings none.
pub fn follow(link: &Address, cx: &mut Context) -> Result<(), LinkError> {
    let kind = cx.game_of(link)?;
    let seat = |part| match link.get(part) {
        Some(name) if name.eq_ignore_ascii_case("human") => Ok(Some(Seat::Human)),
        _ => link.opponent(part, kind).map(|level| level.map(Seat::Computer)),
    };
    let seats = [seat("p1")?, seat("p2")?];
    let (line, seed) = (link.line()?, link.number("seed")?);
    if line.is_none() && seed.is_none() && seats == [None, None] {
        let kind = link.game()?.unwrap_or(cx.session.settings().game);
        cx.session.playing().show(kind);
    } else if cx.session.visited_link() != Some(link) {
        cx.session.playing().visit(link.clone(), kind, line, seats, seed);
    }
    Ok(())
}
