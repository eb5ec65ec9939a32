//! Opening Play from a link: `game=othello&p1=human&p2=hard&moves=f5d6&seed=1`.

use crate::model::{Address, LinkError, Seat};
use crate::screens::base::Context;
use crossflip_engine::Opponent;

/// Shows the link's game, or the saved one if the link brings none.
pub fn follow(link: &Address, cx: &mut Context) -> Result<(), LinkError> {
    let kind = cx.game_of(link)?;
    let seat = |name: &str| match name.parse::<Opponent>() {
        Ok(level) => level.plays(kind).then_some(Seat::Computer(level)),
        Err(_) => name.eq_ignore_ascii_case("human").then_some(Seat::Human),
    };
    let seats = [link.read("p1", seat)?, link.read("p2", seat)?];
    let (line, seed) = (link.line()?, link.number("seed")?);
    if line.is_none() && seed.is_none() && seats == [None, None] {
        let kind = link.game()?.unwrap_or(cx.session.settings().game);
        cx.session.playing().show(kind);
    } else if cx.session.visited_link() != Some(link) {
        cx.session.playing().visit(link.clone(), kind, line, seats, seed);
    }
    Ok(())
}
