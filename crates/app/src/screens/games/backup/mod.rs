//! Saving and merging a backup. The session does the work, so it goes on if this screen is left.

use super::tabs::Tab;
use crate::action::Action;
use crate::model::Address;
use crate::screens::base::controls::{Common, can_install};
use crate::screens::base::{Activity, Context, Layout, Opened, Screen};
use crate::ui::widgets::{icon_button, note, progress};
use crate::ui::{el, icons};
use crossflip_text::say;

struct Backup;

pub fn open(_: &Address, _: &mut Context) -> Opened {
    Ok(Box::new(Backup))
}

impl Screen for Backup {
    fn address(&self, _: &Context) -> Address {
        Tab::Backup.address()
    }

    fn view(&self, cx: &Context) -> Layout {
        let (text, session) = (cx.text(), &cx.session);
        let is_busy = session.is_saving_backup() || session.is_importing();
        let save =
            icon_button(icons::DOWNLOAD, text.save_backup, Common::SaveBackup).class("primary");
        let merge = icon_button(icons::FOLDER, text.merge_backup, Common::PickFiles);
        let merging = session.merge_progress().map(|(count, total)| {
            progress(say!(text.merging, count = count, total = total), count, total)
        });
        let unsaved = Some(session.games_without_backup()).filter(|&count| count > 0);
        let is_at_risk = session.is_storage_at_risk();
        let content = el("div.scroll.topics")
            .child(el("p").child(text.backup_note))
            .child(el("div.row.even").child(save.enabled(!is_busy)).child(merge.enabled(!is_busy)))
            .child(merging)
            .child(session.is_saving_backup().then(|| el("progress").label(text.save_backup)))
            .child(unsaved.map(|count| note(say!(text.backup_advice, count = count))))
            .child(is_at_risk.then(|| note(text.why_back_up)))
            .child((is_at_risk && can_install(cx)).then(|| note(text.how_to_install)));
        Tab::Backup.layout(vec![content], Activity::thinking_if(is_busy), cx)
    }

    fn press(&mut self, action: Action, cx: &mut Context) {
        Tab::Backup.press(action, cx);
    }
}
