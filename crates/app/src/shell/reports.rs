//! Telling a person what has become of their saved things, on whichever screen they are by then.

use super::skipped;
use super::storage_notices::warn_of_unfinished_merge;
use crate::screen::{Context, ShellAction};
use crate::session::SessionNews;
use crossflip_library::{Change, Selection, Unreadable};
use crossflip_text::say;
use crossflip_ui::WarningKind;

#[derive(Default)]
pub struct NewsNotices {
    /// What takes back the last deletion.
    undo: Option<Change>,
}

impl NewsNotices {
    pub fn tell(&mut self, cx: &mut Context) {
        self.tell_reports(cx);
        warn_of_unfinished_merge(cx);
    }

    fn tell_reports(&mut self, cx: &mut Context) {
        let text = cx.text();
        // My games would have taken these, to ask about them, if it were still open.
        if cx.changes_mut().take_refused_by_bin().is_some() {
            cx.notices_mut().warn(text.library_failed);
        }
        for report in cx.storage_mut().take_reports() {
            let notices = cx.notices_mut();
            match report {
                SessionNews::Unreadable(Unreadable::Damaged) => notices.warn(text.save_damaged),
                SessionNews::Unreadable(Unreadable::Newer) => notices.warn(text.save_newer),
                SessionNews::StorageBlocked => notices.warn(text.storage_blocked),
                SessionNews::StorageFull => notices.warn(text.storage_full),
                SessionNews::ProfileNotSaved => {
                    // It would say that the change has been made.
                    notices.passing = None;
                    notices.warn(text.profile_not_saved)
                }
                SessionNews::LibraryUnavailable => notices.warn(text.library_unavailable),
                SessionNews::NothingSaved => notices.warn(text.nothing_saved),
                SessionNews::LibraryDeleted => {
                    notices.warn_of(WarningKind::NeedsBackup, text.library_deleted)
                }
                SessionNews::GameImported => notices.inform(text.game_imported),
                SessionNews::ChangeFailed => notices.warn(text.library_failed),
                SessionNews::Duplicate(Change::AddToCollection(name, _)) => {
                    notices.inform(say!(text.already_collected, name = name))
                }
                SessionNews::Duplicate(_) => notices.warn(text.collection_name_taken),
                SessionNews::CollectionMissing => notices.warn(text.collection_gone),
                SessionNews::MergeFailed => {
                    notices.warn_of(WarningKind::NeedsBackup, text.merge_failed)
                }
                SessionNews::Merged(count) => {
                    notices.end_warning_of(WarningKind::NeedsBackup);
                    notices.inform(say!(text.backup_merged, count = count))
                }
                SessionNews::MergedInPart(count, kinds) => {
                    notices.warn_of(WarningKind::NeedsBackup, skipped::message(count, &kinds, text))
                }
                SessionNews::Imported { added, total } => {
                    notices.inform(say!(text.games_imported, count = added, total = total))
                }
                SessionNews::ImportFailed => notices.warn(text.import_failed),
                SessionNews::AllReviewed => notices.inform(text.all_reviewed),
                SessionNews::ReviewsFailed => notices.warn(text.reviews_failed),
                SessionNews::BackupSaved => notices.inform(text.backup_saved),
                SessionNews::BackupPartial => notices.warn(text.backup_partial),
                SessionNews::BackupAfterDeletion => notices.warn(text.backup_after_deletion),
                SessionNews::Changed(change, ids, time) => {
                    let (count, mut collection) = (ids.len(), String::new());
                    let (message, undo) = match change {
                        Change::Bin(_) => {
                            (text.games_binned, Some(Change::Restore(Selection::Games(ids))))
                        }
                        Change::Restore(_) => (text.games_restored, None),
                        Change::EmptyBin => (text.bin_is_empty, None),
                        Change::Destroy(_) => (text.games_destroyed, None),
                        Change::AcceptCollection(_) | Change::ForgetUnfinishedMerges => continue,
                        Change::ClearResults => {
                            (text.stats_cleared, Some(Change::RestoreResults(time)))
                        }
                        Change::RestoreResults(_) => (text.stats_restored, None),
                        Change::DeleteCollection(name) => {
                            (text.collection_deleted, Some(Change::RestoreCollection(name)))
                        }
                        Change::RestoreCollection(_) => (text.collection_restored, None),
                        Change::RenameCollection { .. } => (text.collection_renamed, None),
                        Change::AddToCollection(name, game) => {
                            collection.clone_from(&name);
                            (text.game_collected, Some(Change::RemoveFromCollection(name, game)))
                        }
                        Change::RemoveFromCollection(name, game) => {
                            collection.clone_from(&name);
                            (text.game_uncollected, Some(Change::AddToCollection(name, game)))
                        }
                    };
                    let notice = notices.inform(say!(message, count = count, name = collection));
                    if undo.is_some() {
                        notice.offer(text.take_back, ShellAction::UndoDeletion);
                    }
                    self.undo = undo;
                    notice
                }
            };
        }
    }

    pub fn undo_deletion(&mut self, cx: &mut Context) {
        if let Some(undo) = self.undo.take() {
            cx.change_library(undo);
        }
    }
}
