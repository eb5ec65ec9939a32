//! The stored forms of a collection's parts and imports.

use crate::stored::StoredForm;
use crate::{CollectionPart, ImportProgress};
use crossflip_explorer::Collection;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Serialize, Deserialize)]
pub struct StoredPart<'a> {
    name: String,
    number: u8,
    /// Written through the stored types in `crates/explorer/src/stored.rs`.
    games: Cow<'a, Collection>,
}

impl StoredForm for StoredPart<'_> {}

impl<'a> From<&'a CollectionPart> for StoredPart<'a> {
    fn from(CollectionPart { name, number, games }: &'a CollectionPart) -> Self {
        Self { name: name.clone(), number: *number, games: Cow::Borrowed(games) }
    }
}

impl From<StoredPart<'_>> for CollectionPart {
    fn from(StoredPart { name, number, games }: StoredPart) -> Self {
        Self { name, number, games: games.into_owned() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredImport {
    collection: u64,
    file: u64,
    parts: u64,
}

impl StoredForm for StoredImport {}

impl From<ImportProgress> for StoredImport {
    fn from(ImportProgress { collection, file, parts }: ImportProgress) -> Self {
        Self { collection, file, parts }
    }
}

impl From<StoredImport> for ImportProgress {
    fn from(StoredImport { collection, file, parts }: StoredImport) -> Self {
        Self { collection, file, parts }
    }
}
