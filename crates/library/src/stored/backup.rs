//! The backup file. It has keys and values exactly as they are stored, so it includes unreadable
//! ones too.

use super::envelope::{KeyValue, Unreadable, VERSION, from_stored, to_json, to_stored};
use super::keys;
use crossflip_engine::{PlayerName, clipped_name};
use crossflip_records::MAX_BYTES;
use itertools::Itertools;
use serde::Deserialize;
use std::borrow::Cow;

/// Gives the text of a file in Unicode.
pub type Decode = fn(&[u8]) -> Cow<'_, str>;

const FORMAT: &str = "crossflip-backup";
const CLOSING: &str = "]}";

/// Whether the file is a backup, however it has been reformatted. It may still be damaged.
pub fn is_backup(file: &[u8], decode: Decode) -> bool {
    // Most files show at once that they are not JSON, and need not be decoded whole.
    let start = decode(&file[..file.len().min(200)]);
    start.trim_start().starts_with('{') && crossflip_records::is_backup(&decode(file))
}

/// The keys and values of a backup of any version.
pub fn read_backup(file: &[u8], decode: Decode) -> Result<Vec<KeyValue>, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    #[derive(Deserialize)]
    struct Backup {
        version: u32,
        entries: Vec<KeyValue>,
    }
    let text = &*decode(file);
    let is_newer = || serde_json::from_str(text).is_ok_and(|head: Header| head.version > VERSION);
    match serde_json::from_str::<Backup>(text) {
        Ok(backup) if backup.version <= VERSION => Ok(backup.entries),
        _ if is_newer() => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The name of the profile that a backup with these entries was saved from, if it says so.
pub fn backup_owner(entries: &[KeyValue]) -> Option<PlayerName> {
    let (_, value) = entries.iter().find(|(key, _)| key == keys::OWNER)?;
    Some(clipped_name(&from_stored::<String>(value).ok()?))
}

/// Writes a backup. One that would be too large to open is split into several files, each of which
/// opens alone.
#[derive(Default)]
pub struct BackupWriter {
    files: Vec<String>,
    owner: Option<PlayerName>,
}

impl BackupWriter {
    /// With an `owner`, each file says whose it is, in its name and in its first entry.
    pub fn of(owner: Option<PlayerName>) -> Self {
        Self { files: Vec::new(), owner }
    }

    pub fn add(&mut self, entry: &KeyValue) {
        let entry = to_json(entry);
        match self.files.last_mut() {
            Some(file) if file.len() + entry.len() + CLOSING.len() < MAX_BYTES => {
                file.extend([",", &entry]);
            }
            _ => {
                let signature = |name: PlayerName| (keys::OWNER, to_stored(&name.to_string()));
                let owner = self.owner.map_or(String::new(), |it| to_json(&signature(it)) + ",");
                let head = format!(r#"{{"format":"{FORMAT}","version":{VERSION},"entries":["#);
                self.files.push(head + &owner + &entry);
            }
        }
    }

    /// The name and the text of each file.
    pub fn finish(self, date: &str) -> impl Iterator<Item = (String, String)> {
        let (count, owner) = (self.files.len(), self.owner.unwrap_or_default());
        // Some of the other ASCII characters are not allowed in a file's name.
        let words = owner.split(|it: char| it.is_ascii() && !it.is_ascii_alphanumeric());
        let stem =
            [FORMAT].into_iter().chain(words).chain([date]).filter(|it| !it.is_empty()).join("-");
        self.files.into_iter().zip(1..).map(move |(file, number): (_, u32)| {
            let part = if count == 1 { String::new() } else { format!("-{number}-of-{count}") };
            (format!("{stem}{part}.json"), file + CLOSING)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Cow<'_, str> {
        crossflip_records::decode(bytes, true)
    }

    #[test]
    fn a_backup_opens_as_an_editor_saves_it() {
        let text = format!(
            "\u{feff}{{\r\n  \"format\": \"{FORMAT}\", \"version\": 2, \"entries\": [[\"a\", \"é\"]]}}"
        );
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [text.into_bytes(), utf16] {
            assert!(is_backup(&file, decode));
            assert_eq!(read_backup(&file, decode), Ok(vec![("a".to_owned(), "é".to_owned())]));
        }
    }

    #[test]
    fn a_profiles_backup_says_whose_it_is() {
        for (name, part) in
            [("Ann", "-Ann"), ("../Zoë <3>", "-Zoë-3"), ("花子", "-花子"), ("?", "")]
        {
            let mut writer = BackupWriter::of(Some(clipped_name(name)));
            writer.add(&("a".to_owned(), "b".to_owned()));
            let (file, text) = writer.finish("2027-01-15").next().unwrap();
            assert_eq!(file, format!("crossflip-backup{part}-2027-01-15.json"));
            let entries = read_backup(text.as_bytes(), decode).unwrap();
            assert_eq!((entries.len(), backup_owner(&entries)), (2, Some(clipped_name(name))));
        }
    }

    #[test]
    fn a_backup_past_the_limit_for_files_is_saved_in_parts_that_open() {
        let mut writer = BackupWriter::default();
        for key in ["a", "b", "c"] {
            writer.add(&(key.to_owned(), "x".repeat(MAX_BYTES / 3)));
        }
        let files: Vec<_> = writer.finish("2027-01-15").collect();
        assert_eq!(files[1].0, "crossflip-backup-2027-01-15-2-of-2.json");
        assert!(files.iter().all(|(_, text)| text.len() <= MAX_BYTES));
        let entries =
            files.iter().flat_map(|(_, text)| read_backup(text.as_bytes(), decode).unwrap());
        assert_eq!(entries.map(|(key, _)| key).collect::<String>(), "abc");
    }
}
