//! Saving and merging a backup. The session does the work, so it goes on if this screen is left.

use super::tabs::Tab;
use crate::components::controls::can_install;
use crate::screen::{
    Activity, Context, ForScreen, Layout, Screen, ScreenResult, ShellAction, opened,
};
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{icon_button, note, progress};
use crossflip_ui::{el, icons};
use std::convert::Infallible;

struct BackupScreen;

pub fn open(_: &Address, _: &mut Context) -> ScreenResult {
    opened(BackupScreen)
}

impl Screen for BackupScreen {
    type Action = Infallible;

    fn address(&self, _: &Context) -> Address {
        Tab::Backup.address()
    }

    fn view(&self, cx: &Context) -> Layout<Infallible> {
        let (text, transfers) = (cx.text(), cx.transfers());
        let is_busy = transfers.is_saving_backup() || transfers.is_importing();
        let save = icon_button(icons::DOWNLOAD, text.save_backup, ShellAction::SaveBackup)
            .class("primary");
        let merge = icon_button(icons::FOLDER, text.merge_backup, ShellAction::PickFiles);
        let merging = transfers.merge_progress().map(|(count, total)| {
            progress(say!(text.merging, count = count, total = total), count, total)
        });
        let unsaved = Some(cx.storage().games_without_backup()).filter(|&count| count > 0);
        let is_at_risk = cx.storage().is_at_risk();
        let content = el("div.scroll.topics")
            .child(el("p").child(text.backup_note))
            .child(el("div.row.even").child(save.enabled(!is_busy)).child(merge.enabled(!is_busy)))
            .child(merging)
            .child(transfers.is_saving_backup().then(|| el("progress").label(text.save_backup)))
            .child(unsaved.map(|count| note(say!(text.backup_advice, count = count))))
            .child(is_at_risk.then(|| note(text.why_back_up)))
            .child((is_at_risk && can_install(cx)).then(|| note(text.how_to_install)));
        Tab::Backup.layout(vec![content.for_screen()], Activity::thinking_if(is_busy), cx)
    }

    fn update(&mut self, action: Infallible, _: &mut Context) {
        match action {}
    }
}
