//! Choosing the rules of a record, whose moves may be Othello or anti-Othello.

use super::sheets::SheetAction;
use crate::screen::{Context, Route, places};
use crossflip_core::GameKind;
use crossflip_library::{Game, GameId};
use crossflip_text::say;
use crossflip_ui::Node;
use crossflip_ui::widgets::{field, segment, segments};

/// `None` if its moves fit only one game.
pub fn choice(game: &Game, is_enabled: bool, cx: &Context) -> Option<Node<SheetAction>> {
    let games = game.possible_rules();
    let button = |&kind: &GameKind| {
        segment(cx.words(kind).game_name(), kind == game.kind(), SheetAction::Rules(kind))
            .enabled(is_enabled)
    };
    (games.len() > 1).then(|| field(segments(cx.text().rules).children(games.iter().map(button))))
}

/// Opens a copy with the rules of `kind`. A saved original goes to the bin, so that it no longer
/// counts as a game of the other kind.
pub fn switch(id: GameId, kind: GameKind, cursor: usize, cx: &mut Context) {
    let Some(original) = cx.game(id) else { return };
    let (is_saved, now) = (original.is_saved(), cx.now());
    let Some(mut copy) = original.with_rules_of(kind) else { return };
    if is_saved {
        // Unsaved, it would pass for a record just opened, which brings deleted moves back.
        copy.mark_edited(now);
    }
    let (copy_id, plies) = (copy.id(), cursor.min(copy.main().moves().len()));
    let address = places::study(copy_id, copy.main(), plies);
    cx.games().load_game(copy);
    if is_saved {
        cx.games().edit(copy_id, |copy| copy.mark_edited(now));
        cx.games().edit(id, |original| original.set_in_bin(true, now.utc));
    }
    cx.route(Route::Instead(address));
    cx.announce(say!(cx.text().rules_changed, game = cx.words(kind).game_name()));
}
