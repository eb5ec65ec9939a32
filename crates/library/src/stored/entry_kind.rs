//! What a stored entry is, going by its key alone, since its value may be unreadable.

use super::keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    Game,
    Table,
    CollectionPart,
    Review,
    Result,
    Lesson,
    Puzzle,
    Line,
    Player,
    Settings,
    Other,
}

impl EntryKind {
    pub fn of(key: &str) -> Self {
        let key = keys::bare(key);
        let families = [
            (keys::GAME, Self::Game),
            (keys::STUDIED, Self::Game),
            (keys::COLLECTION, Self::CollectionPart),
            (keys::REVIEW, Self::Review),
            (keys::RESULT, Self::Result),
            (keys::LESSON, Self::Lesson),
            (keys::PUZZLE, Self::Puzzle),
            (keys::DAILY, Self::Puzzle),
            (keys::LINE, Self::Line),
            (keys::PLAYER, Self::Player),
        ];
        match families.into_iter().find(|(family, _)| key.starts_with(family)) {
            Some((_, kind)) => kind,
            None if keys::is_table(key) => Self::Table,
            None if keys::is_settings(key) => Self::Settings,
            None => Self::Other,
        }
    }
}
