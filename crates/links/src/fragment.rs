//! Splitting a link into its parts, without what messengers and the sentence around it have added.

/// Parts that sites add to links in order to count clicks. A `*` stands for any letters.
const TRACKERS: [&str; 14] = [
    "*clid", "utm_*", "mc_*", "_*", "igsh*", "*braid", "mibextid", "mkt_tok", "si", "ref", "ref_*",
    "feature", "trk", "usp",
];

/// Parts that hold what a person has typed, which may end in any character.
const FREE_TEXT: [&str; 4] = ["search", "collection", "player", "event"];

pub fn parts_of(fragment: &str) -> Vec<(String, String)> {
    // Some sites append `?fbclid=…` as if the link had no `#`.
    let has_tracker =
        |(_, query): &(&str, &str)| query.split_once('=').is_some_and(|(name, _)| is_tracker(name));
    let fragment = fragment.split_once('?').filter(has_tracker).map_or(fragment, |(own, _)| own);
    let fragment = fragment.replace("&amp;", "&");
    let parts = form_urlencoded::parse(fragment.as_bytes()).into_owned();
    let is_ours = |name: &str| name.contains(char::is_alphanumeric) && !is_tracker(name);
    let mut parts = Vec::from_iter(parts.filter(|(name, _)| is_ours(name)));
    // A game by link always ends in its check, so whatever follows that was added.
    if let Some(check) = parts.iter().position(|(name, _)| name == "check") {
        let added = parts.split_off(check + 1).into_iter();
        let value = &mut parts[check].1;
        value.truncate(value.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(value.len()));
        parts.extend(added.filter(|(name, _)| ["lang", "pace"].contains(&name.as_str())));
    }
    if let Some((_, value)) = parts.last_mut().filter(|(name, _)| !FREE_TEXT.contains(&&**name)) {
        value.truncate(without_punctuation(value).len());
    }
    parts
}

fn is_tracker(name: &str) -> bool {
    TRACKERS.iter().any(|pattern| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == *pattern,
    })
}

/// Several dots stay, so that a link that a forum has shortened is refused and not misread.
fn without_punctuation(value: &str) -> &str {
    let bare = value.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let tail = &value[bare.len()..];
    // Any other value is wrong anyway, and its message should show it as it came.
    let is_plain =
        !bare.is_empty() && bare.chars().all(|it| it.is_alphanumeric() || "-_.,'’/ ".contains(it));
    if !is_plain || tail.contains("..") || tail.contains('…') { value } else { bare }
}
