//! Dates. A record holds them as `2025`, `2025-01` or `2025-01-30`.

use crate::text::{fold, split_while};
use std::fmt::Write;
use time::{Month, OffsetDateTime};

/// The first and last second of the years that have four digits.
const SECONDS: std::ops::RangeInclusive<i64> = -62_167_219_200..=253_402_300_799;

/// The date of a moment in UTC. Moments outside the years 0 to 9999 give the nearest date in them.
///
/// ```
/// assert_eq!(crossflip_records::calendar_date(1_798_761_599), "2026-12-31");
/// ```
pub fn calendar_date(unix_seconds: i64) -> String {
    let seconds = unix_seconds.clamp(*SECONDS.start(), *SECONDS.end());
    let moment = OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    format!("{:04}-{:02}-{:02}", moment.year(), u8::from(moment.month()), moment.day())
}

/// As much of year, month and day as `value` gives. It may also be Unix seconds.
pub fn read(value: &str) -> Option<String> {
    let folded = fold(value.trim_ascii());
    let (year, mut rest) = split_while(&folded, |c| c.is_ascii_digit());
    if let (9 | 10, "", Ok(seconds)) = (year.len(), rest, year.parse()) {
        return Some(calendar_date(seconds));
    }
    if year.len() != 4 || year.starts_with('0') {
        let is_unknown = folded.bytes().all(|byte| b"0?.-/".contains(&byte));
        return (!is_unknown).then(|| value.to_owned());
    }
    let mut date = year.to_owned();
    for most in [12, 31] {
        let Some(next) = rest.strip_prefix(['.', '-', '/']) else { break };
        let (digits, after) = split_while(next, |c| c.is_ascii_digit());
        let Some(part) = digits.parse().ok().filter(|part| (1..=most).contains(part)) else {
            break;
        };
        let _ = write!(date, "-{part:02}");
        rest = after;
    }
    Some(date)
}

/// A date that a person has typed, in a record's form. `None` unless it begins with the year, and
/// is in the calendar.
///
/// ```
/// use crossflip_records::typed_date;
///
/// assert_eq!(typed_date("2024/2/29").as_deref(), Some("2024-02-29"));
/// assert_eq!([typed_date("2025-02-29"), typed_date("04/03/2025")], [None, None]);
/// ```
pub fn typed_date(text: &str) -> Option<String> {
    let parts = text.split(['.', '-', '/', ' ', '年', '月', '日']).filter(|part| !part.is_empty());
    let numbers: Vec<u16> = parts.map(|part| fold(part).parse().ok()).collect::<Option<_>>()?;
    match numbers[..] {
        [year @ 1000..=9999] => Some(year.to_string()),
        [year @ 1000..=9999, month @ 1..=12] => Some(format!("{year}-{month:02}")),
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => {
            let days = Month::try_from(month as u8).ok()?.length(year.into());
            (day <= days.into()).then(|| format!("{year}-{month:02}-{day:02}"))
        }
        _ => None,
    }
}

/// `2025.01.30`, unless the date is in some other form than a record's own.
pub fn dotted(date: &str) -> Option<String> {
    let fits = |(c, form): (u8, u8)| c == form || (form == b'0' && c.is_ascii_digit());
    let is_own = matches!(date.len(), 4 | 7 | 10) && date.bytes().zip(*b"0000-00-00").all(fits);
    (is_own && !date.starts_with('0')).then(|| date.replace('-', "."))
}
