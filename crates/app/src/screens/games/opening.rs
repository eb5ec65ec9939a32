//! Opening a game that was read from a file or from text.

use crate::model::Address;
use crate::screens::base::{Context, places};
use crossflip_library::{Game, ROOT};

/// Opens one game of a file of many, to be looked at. Returns its address in Study.
pub fn open_record(game: Game, cx: &mut Context) -> Address {
    let address = address_of(&game);
    cx.session.load_game(game);
    address
}

/// Opens a game that came alone, and adds it to My games. Returns its address in Study.
pub fn import_record(game: Game, cx: &mut Context) -> Address {
    // A bare position is no game yet, and its address holds all there is to it.
    if !game.has_moves() && game.is_anonymous() && game.tree().note(ROOT).text.is_empty() {
        return open_record(game, cx);
    }
    let address = address_of(&game);
    cx.session.import(game);
    address
}

fn address_of(game: &Game) -> Address {
    places::study(game.id(), game.main(), game.main().moves().len())
}
