//! Telling what was left out or guessed when a file or a text was read.

use super::open_file::OpenFile;
use crate::screen::{Context, Route, ShellAction};
use crossflip_core::GameKind;
use crossflip_links::Address;
use crossflip_records::Warning;
use crossflip_ui::{Node, WarningKind, el};
use crossflip_workers::Upload;

/// A paragraph for each of the first `most` warnings, and one that counts the rest.
pub fn paragraphs<A>(warnings: &[Warning], most: usize, cx: &Context) -> Vec<Node<A>> {
    Vec::from_iter(sentences(warnings, most, cx).into_iter().map(|text| el("p").child(text)))
}

fn sentences(warnings: &[Warning], most: usize, cx: &Context) -> Vec<String> {
    let (shown, rest) = warnings.split_at(most.min(warnings.len()));
    let count = |warning: &Warning| if let Warning::More(count) = warning { *count } else { 1 };
    let more = (!rest.is_empty()).then(|| Warning::More(rest.iter().map(count).sum()));
    let words = cx.words(GameKind::Othello);
    shown.iter().chain(&more).map(|warning| words.warning(warning)).collect()
}

/// For a game that opens at once: a notice with the first warning, and a way to the others.
pub fn show_notice(warnings: &[Warning], upload: Upload, cx: &mut Context) {
    if warnings.is_empty() {
        return;
    }
    let (text, show_all) = (sentences(warnings, 1, cx).join(" "), cx.text().show_warnings);
    if warnings.len() > 1 {
        cx.feature_state_mut().set(OpenFile(upload));
    }
    let notice = cx.warn_of(WarningKind::Link, text);
    if warnings.len() > 1 {
        notice.offer(show_all, ShellAction::Go(Route::To(Address::of_view("file"))));
    }
}
