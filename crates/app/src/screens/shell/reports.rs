//! Telling a person what has become of their saved things, on whichever screen they are by then.

use crate::library::{Change, Selection};
use crate::saved::Unreadable;
use crate::screens::base::Context;
use crate::session::Report;
use crossflip_text::say;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TakeBack;

#[derive(Default)]
pub struct Reports {
    /// What takes back the last deletion.
    remedy: Option<Change>,
}

impl Reports {
    pub fn tell(&mut self, cx: &mut Context) {
        let text = cx.text();
        for report in cx.session.take_reports() {
            let notices = &mut cx.notices;
            match report {
                Report::Unreadable(Unreadable::Damaged) => notices.warn(text.save_damaged),
                Report::Unreadable(Unreadable::Newer) => notices.warn(text.save_newer),
                Report::StorageBlocked => notices.warn(text.storage_blocked),
                Report::StorageFull => notices.warn(text.storage_full),
                Report::LibraryUnavailable => notices.warn(text.library_unavailable),
                Report::NothingSaved => notices.warn(text.nothing_saved),
                Report::Failed => notices.warn(text.library_failed),
                Report::MergeFailed => notices.warn(text.merge_failed),
                Report::Merged(count) => notices.inform(say!(text.backup_merged, count = count)),
                Report::Kept { added, total } => {
                    notices.inform(say!(text.games_kept, count = added, total = total))
                }
                Report::KeepFailed => notices.warn(text.keep_failed),
                Report::AllReviewed => notices.inform(text.all_reviewed),
                Report::ReviewsFailed => notices.warn(text.reviews_failed),
                Report::BackupSaved => notices.inform(text.backup_saved),
                Report::BackupPartial => notices.warn(text.backup_partial),
                Report::Changed(change, ids, time) => {
                    let count = ids.len();
                    let (message, remedy) = match change {
                        Change::Bin(_) => {
                            (text.games_binned, Some(Change::Restore(Selection::Games(ids))))
                        }
                        Change::Restore(_) => (text.games_restored, None),
                        Change::EmptyBin => (text.bin_is_empty, None),
                        Change::ClearResults => {
                            (text.stats_cleared, Some(Change::RestoreResults(time)))
                        }
                        Change::RestoreResults(_) => (text.stats_restored, None),
                        Change::DeleteCollection(_) => (text.collection_deleted, None),
                    };
                    let notice = notices.inform(say!(message, count = count));
                    if remedy.is_some() {
                        notice.offer(text.take_back, TakeBack);
                    }
                    self.remedy = remedy;
                    notice
                }
            };
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        if let Some(remedy) = self.remedy.take() {
            cx.session.change_library(remedy);
        }
    }
}
