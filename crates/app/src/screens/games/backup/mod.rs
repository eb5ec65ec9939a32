//! Saving and merging a backup. The session does the work, so it goes on if this screen is left.

use super::tabs::Tab;
use crate::components::controls::can_install;
use crate::screen::{
    Activity, Context, ForScreen, Layout, Screen, ScreenResult, Sheet, ShellAction, Work, opened,
};
use crossflip_library::is_same_name;
use crossflip_links::Address;
use crossflip_text::say;
use crossflip_ui::widgets::{button, icon_button, note, progress};
use crossflip_ui::{el, icons};
use crossflip_workers::{BackupSummary, Upload};

/// A backup that has been read, and waits for an answer because it is someone else's.
struct OthersBackup(Upload, BackupSummary);

#[derive(Clone, Copy)]
enum BackupAction {
    MergeAnyway,
    DoNotMerge,
}

struct BackupScreen {
    in_question: Option<OthersBackup>,
}

/// Begins to merge a backup, or has this screen ask first, since a merge cannot be undone.
pub fn merge(upload: Upload, backup: BackupSummary, cx: &mut Context) {
    let names = cx.profile().zip(backup.owner);
    if names.is_some_and(|(profile, owner)| !is_same_name(&profile.name, &owner)) {
        cx.feature_state_mut().set(OthersBackup(upload, backup));
    } else {
        cx.transfers_mut().merge_backup(upload, backup);
    }
}

impl BackupScreen {
    fn question(&self, cx: &Context) -> Option<String> {
        let OthersBackup(_, backup) = self.in_question.as_ref()?;
        let name = cx.profiles().current()?.name;
        Some(say!(cx.text().others_backup, owner = backup.owner?, name = name))
    }
}

pub fn open(_: &Address, cx: &mut Context) -> ScreenResult {
    opened(BackupScreen { in_question: cx.feature_state_mut().take() })
}

impl Screen for BackupScreen {
    type Action = BackupAction;

    fn address(&self, _: &Context) -> Address {
        Tab::Backup.address()
    }

    fn view(&self, cx: &Context) -> Layout<BackupAction> {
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
            .child(
                cx.profile().map(|it| el("p").child(say!(text.backup_of_profile, name = it.name))),
            )
            .child(el("p").child(text.backup_note))
            .child(el("div.row.even").child(save.enabled(!is_busy)).child(merge.enabled(!is_busy)))
            .child(merging)
            .child(transfers.is_saving_backup().then(|| el("progress").label(text.save_backup)))
            .child(unsaved.map(|count| note(say!(text.backup_advice, count = count))))
            .child(is_at_risk.then(|| note(text.why_back_up)))
            .child((is_at_risk && can_install(cx)).then(|| note(text.how_to_install)));
        Tab::Backup.layout(vec![content.for_screen()], Activity::thinking_if(is_busy), cx)
    }

    fn sheet(&self, cx: &Context) -> Option<Sheet<BackupAction>> {
        let (text, question) = (cx.text(), self.question(cx)?);
        let answers = el("div.row.even")
            .child(button(text.do_not_merge, BackupAction::DoNotMerge).class("primary"))
            .child(button(text.merge_anyway, BackupAction::MergeAnyway));
        let content = vec![el("p").child(question), answers];
        Some(Sheet { title: text.merge_backup, content, close: BackupAction::DoNotMerge })
    }

    fn update(&mut self, action: BackupAction, cx: &mut Context) {
        let Some(OthersBackup(upload, backup)) = self.in_question.take() else { return };
        match action {
            BackupAction::MergeAnyway => cx.transfers_mut().merge_backup(upload, backup),
            BackupAction::DoNotMerge => {}
        }
    }

    fn work(&self, _: &Context, work: &mut Work<Self>) {
        if self.in_question.is_some() {
            work.keep_reader();
        }
    }
}
