//! Telling the page's backup from files of games.

/// Whether `text` is a Crossflip backup, however its keys are ordered or spaced. It may be damaged.
///
/// ```
/// assert!(crossflip_records::is_backup(r#"{"entries": [], "format": "crossflip-backup"}"#));
/// assert!(!crossflip_records::is_backup(r#"{"note": "crossflip-backup", "moves": "f5"}"#));
/// ```
pub fn is_backup(text: &str) -> bool {
    let values_of = |key| {
        let after_key = text.split(key).skip(1);
        after_key.filter_map(|rest| Some(rest.trim_start().strip_prefix(':')?.trim_start()))
    };
    // A backup with sorted keys that is cut short has lost its `format`, but not its entries.
    let is_entries = |value: &str| {
        let first_value = value.strip_prefix('[').and_then(|list| list.splitn(4, '"').nth(3));
        first_value.is_some_and(|stored| stored.starts_with(r#"{\"version\":"#))
    };
    text.trim_start().starts_with('{')
        && (values_of("\"format\"").any(|value| value.starts_with("\"crossflip-backup\""))
            || values_of("\"entries\"").any(is_entries))
}
