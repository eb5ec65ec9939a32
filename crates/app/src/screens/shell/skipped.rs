//! Saying which entries of a backup could not be read.

use crate::saved::EntryKind;
use crossflip_text::{Phrases, say};

const NEW_PHRASE_BACKUP_SKIPPED: &str = "Some of this backup could not be read. Skipped: {skipped}. The rest added {count} new {count|item|items}.";
const NEW_PHRASE_SKIPPED_TABLES: &str = "{count} {count|board|boards} saved from Play";
const NEW_PHRASE_SKIPPED_PARTS: &str = "{count} {count|part|parts} of a collection";
const NEW_PHRASE_SKIPPED_REVIEWS: &str = "{count} game {count|review|reviews}";
const NEW_PHRASE_SKIPPED_RESULTS: &str = "{count} {count|result|results}";
const NEW_PHRASE_SKIPPED_LESSONS: &str = "{count} finished {count|lesson|lessons}";
const NEW_PHRASE_SKIPPED_PUZZLES: &str = "{count} {count|puzzle|puzzles}";
const NEW_PHRASE_SKIPPED_LINES: &str = "{count} repertoire {count|line|lines}";
const NEW_PHRASE_SKIPPED_PLAYERS: &str = "{count} built {count|player|players}";
const NEW_PHRASE_SKIPPED_SETTINGS: &str = "the settings";
const NEW_PHRASE_SKIPPED_OTHERS: &str = "{count} other {count|item|items}";

pub fn message(news: usize, skipped: &[(EntryKind, usize)], text: &Phrases) -> String {
    let counted = |&(kind, count): &(EntryKind, usize)| say!(phrase(kind, text), count = count);
    let skipped = Vec::from_iter(skipped.iter().map(counted)).join(text.list_separator);
    say!(NEW_PHRASE_BACKUP_SKIPPED, skipped = skipped, count = news)
}

fn phrase(kind: EntryKind, text: &Phrases) -> &'static str {
    match kind {
        EntryKind::Game => text.games_count,
        EntryKind::Table => NEW_PHRASE_SKIPPED_TABLES,
        EntryKind::CollectionPart => NEW_PHRASE_SKIPPED_PARTS,
        EntryKind::Review => NEW_PHRASE_SKIPPED_REVIEWS,
        EntryKind::Result => NEW_PHRASE_SKIPPED_RESULTS,
        EntryKind::Lesson => NEW_PHRASE_SKIPPED_LESSONS,
        EntryKind::Puzzle => NEW_PHRASE_SKIPPED_PUZZLES,
        EntryKind::Line => NEW_PHRASE_SKIPPED_LINES,
        EntryKind::Player => NEW_PHRASE_SKIPPED_PLAYERS,
        EntryKind::Settings => NEW_PHRASE_SKIPPED_SETTINGS,
        EntryKind::Other => NEW_PHRASE_SKIPPED_OTHERS,
    }
}
