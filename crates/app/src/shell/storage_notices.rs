//! The notices about storage that wait for a good moment.

use crate::components::controls;
use crate::screen::{AnyScreen, Context, ShellAction};
use crossflip_core::{Game as _, Position};
use crossflip_library::Change;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::WarningKind;

/// Stays for every visit until the backup is merged whole, or the person dismisses it.
pub fn warn_of_unfinished_merge(cx: &mut Context) {
    if cx.notices_mut().take_dismissal_of(WarningKind::UnfinishedMerge) {
        cx.storage_mut().database_mut().forget_unfinished_merge();
        cx.change_library(Change::ForgetUnfinishedMerges);
    }
    let is_merging = cx.transfers().merge_progress().is_some();
    match cx.storage().database().unfinished_merge().filter(|_| !is_merging) {
        None => cx.notices_mut().end_warning_of(WarningKind::UnfinishedMerge),
        Some(merge) if cx.notices().warning.is_none() => {
            let label = cx.text().merge_again;
            let message = say!(cx.text().merge_unfinished, count = merge.done, total = merge.total);
            cx.notices_mut()
                .warn_of(WarningKind::UnfinishedMerge, message)
                .offer(label, ShellAction::PickFiles);
        }
        Some(_) => {}
    }
}

/// Says once that the browser may delete what is stored.
#[derive(Default)]
pub struct StorageAdvice {
    /// What was on the table when the page opened.
    first_position: Option<Position>,
}

impl StorageAdvice {
    pub fn give(&mut self, screen: &dyn AnyScreen, cx: &mut Context) {
        let first_position = *self.first_position.get_or_insert_with(|| cx.table().position());
        // An import ends with a notice of its own, which would replace this one unread.
        let has_room = cx.notices().passing.is_none()
            && cx.notices().warning.is_none()
            && !cx.transfers().is_importing();
        let is_seen = cx.is_in_view();
        if cx.storage().is_advice_due()
            && has_room
            && is_seen
            && !would_crowd_board(screen, cx)
            && !would_interrupt_play(first_position, cx)
        {
            cx.storage_mut().note_advice();
            let (advice, label) = (controls::storage_advice(cx), cx.text().back_up);
            cx.notices_mut().mention(advice).offer(label, ShellAction::SaveBackup);
        }
    }
}

/// On a phone, a board and the words about it leave no room. Only Play has a place for notices.
fn would_crowd_board(screen: &dyn AnyScreen, cx: &Context) -> bool {
    screen.shown(cx).is_some() && screen.address(cx).view() != Address::PLAY
}

/// In Play a notice takes the place of the status, which a game in progress and a result both
/// need. So there it waits for the person's first move of a game or of a visit.
fn would_interrupt_play(first_position: Position, cx: &Context) -> bool {
    let table = cx.table();
    // The board is updated after this, so it may still show the position before a move.
    let shows_table = table.line.positions().any(|position| position == cx.board().shown);
    let is_about_to_begin = table.is_blank() || table.position() == first_position;
    let can_move = table.is_humans_turn() && table.is_at_end() && !table.position().must_pass();
    shows_table && !(is_about_to_begin && can_move)
}
