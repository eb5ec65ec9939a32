//! Opening a game that was read from a file or from text.

use crate::model::{Address, Game};
use crate::screens::base::{Context, places};

/// Returns its address in Study.
pub fn open_record(game: Game, cx: &mut Context) -> Address {
    let address = places::study(game.id(), game.main(), game.main().moves().len());
    cx.session.open(game);
    address
}
