//! Every stored key and value, as literal text. Players' saves depend on it, so an expectation here
//! may be added to but never changed.

mod browser_storage;
mod games;
mod profiles;
mod progress;
mod released;
#[path = "../support/mod.rs"]
mod support;

use crossflip_library::Entry;

const OTHELLO_START: &str = "---------------------------OX------XO--------------------------- X";

fn enveloped(json: &str) -> String {
    format!(r#"{{"version":2,"data":{json}}}"#)
}

/// Checks that `entry` is written as `json` under `key`, and is read back from that.
#[track_caller]
fn assert_stored(entry: Entry, key: &str, json: &str) {
    assert_eq!((entry.key().as_str(), entry.to_stored()), (key, enveloped(json)));
    assert_eq!(Entry::read(key, &enveloped(json)), Some(entry));
}

/// Checks that the stored form of `entry` contains `part`, and is read back as `entry`.
#[track_caller]
fn assert_stored_with(entry: Entry, part: &str) {
    let stored = entry.to_stored();
    assert!(stored.contains(part), "{part} is not in {stored}");
    assert_eq!(Entry::read(&entry.key(), &stored), Some(entry));
}
