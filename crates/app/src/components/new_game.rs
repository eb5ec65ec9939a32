//! Starting a game in place of another, with a way back.

use crate::screen::{Context, Route};
use crossflip_core::GameKind;
use crossflip_engine::Opponent;
use crossflip_library::Game;
use crossflip_links::Address;
use crossflip_records::opening_name;
use crossflip_text::say;
use crossflip_ui::words::opening_title;
use crossflip_ui::{Command, WarningKind};

/// Says which chosen opening a new game begins in, unless there is an offer to return to another game.
pub fn tell_of_opening(cx: &mut Context) {
    let (text, chosen) = (cx.text(), cx.table().chosen_opening.as_ref());
    let opening = chosen.and_then(|line| opening_name(line, line.moves().len()));
    if let Some(opening) = opening.filter(|_| cx.notices().passing.is_none()) {
        let name = say!(text.reset_returns, name = opening_title(opening, cx.language()));
        cx.inform(name).offer(text.usual_start, Command::LeaveOpening);
    }
}

/// Lets `start` put a new game on the table, and offers to return to one that was under way there.
pub fn replace_game(cx: &mut Context, start: impl FnOnce(&mut Context)) {
    let (text, old) = (cx.text(), cx.table());
    let (old_game, was_under_way) = (old.game, !old.is_blank() && !old.is_finished());
    // Notices are about the game that is left, but the offer to return outlasts a second Reset.
    let is_saved = cx.game(old_game).is_some_and(Game::is_saved);
    if is_saved || old.chosen_opening.is_some() {
        cx.end_notice();
    }
    cx.notices_mut().end_warning_of(WarningKind::Link);
    start(cx);
    if was_under_way && cx.tables().previous().is_some_and(|left| left.game == old_game) {
        cx.inform(text.new_game_started).offer(text.take_back, Command::ReturnToGame);
    }
}

/// Leads to Play, with a game against `opponent` on the table.
pub fn challenge(game: GameKind, opponent: Opponent, cx: &mut Context) {
    cx.route(Route::To(Address::default()));
    cx.playing().show(game);
    replace_game(cx, |cx| cx.playing().challenge(opponent));
    cx.announce(say!(cx.text().game_against, level = cx.words(game).level(opponent)));
}
