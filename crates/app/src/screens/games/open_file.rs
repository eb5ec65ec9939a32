//! Opening what was read from a file or from text.

use crate::screen::{Context, Place, Route, places};
use crossflip_library::{Game, ROOT};
use crossflip_links::Address;
use crossflip_workers::Upload;

/// The file of several games that the reader holds.
#[derive(Clone)]
pub struct OpenFile(pub Upload);

pub fn has_open_file(cx: &Context) -> bool {
    cx.feature_state().get::<OpenFile>().is_some()
}

pub fn open_file(cx: &Context) -> Option<Upload> {
    cx.feature_state().get().map(|OpenFile(upload)| upload.clone())
}

pub fn close_file(cx: &mut Context) {
    cx.feature_state_mut().take::<OpenFile>();
}

/// For a screen about the open file, which has to give way if there is none.
pub fn open_file_or_leave(cx: &mut Context) -> Option<Upload> {
    if !has_open_file(cx) {
        cx.route(Route::Instead(Place::Open.address(cx)));
        cx.inform(cx.text().file_closed);
    }
    open_file(cx)
}

/// Opens one game of a file of many, to be looked at. Returns its address in Study.
pub fn open_record(game: Game, cx: &mut Context) -> Address {
    let address = address_of(&game);
    cx.games().load_game(game);
    address
}

/// Opens a game that came alone, and adds it to My games. Returns its address in Study.
pub fn import_record(game: Game, cx: &mut Context) -> Address {
    // A bare position is no game yet, and its address holds all there is to it.
    if !game.has_moves() && game.is_anonymous() && game.tree().note(ROOT).text.is_empty() {
        return open_record(game, cx);
    }
    let address = address_of(&game);
    cx.games().import(game);
    address
}

fn address_of(game: &Game) -> Address {
    places::study(game.id(), game.main(), game.main().moves().len())
}
