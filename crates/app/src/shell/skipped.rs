//! Saying which entries of a backup could not be read.

use crossflip_library::EntryKind;
use crossflip_text::{Phrases, say};

pub fn message(news: usize, skipped: &[(EntryKind, usize)], text: &Phrases) -> String {
    let counted = |&(kind, count): &(EntryKind, usize)| say!(phrase(kind, text), count = count);
    let skipped = Vec::from_iter(skipped.iter().map(counted)).join(text.list_separator);
    say!(text.backup_skipped, skipped = skipped, count = news)
}

fn phrase(kind: EntryKind, text: &Phrases) -> &'static str {
    match kind {
        EntryKind::Game => text.games_count,
        EntryKind::Table => text.skipped_tables,
        EntryKind::CollectionPart => text.skipped_parts,
        EntryKind::Review => text.skipped_reviews,
        EntryKind::Result => text.skipped_results,
        EntryKind::Lesson => text.skipped_lessons,
        EntryKind::Puzzle => text.skipped_puzzles,
        EntryKind::Line => text.skipped_lines,
        EntryKind::Player => text.skipped_players,
        EntryKind::Settings => text.skipped_settings,
        EntryKind::Other => text.skipped_others,
    }
}
