//! The time of day.

use serde::{Deserialize, Serialize};

/// A moment, and the time zone that it was seen in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timestamp {
    pub utc: u64,
    pub zone: i16,
    #[serde(skip)]
    steady: Option<u64>,
}

impl Timestamp {
    /// From milliseconds since 1970 in UTC, and the minutes that local time is ahead of UTC.
    pub const fn new(utc_millis: u64, minutes_ahead: i16) -> Self {
        Self { utc: utc_millis, zone: minutes_ahead, steady: None }
    }

    /// Adds the milliseconds on a clock that is never set, from which durations are then taken.
    pub fn with_steady(self, millis: u64) -> Self {
        Self { steady: Some(millis), ..self }
    }

    /// The moment as it is stored, and the reading for durations.
    pub fn split(self) -> (Self, u64) {
        (Self { steady: None, ..self }, self.steady.unwrap_or(self.utc))
    }

    /// The moment at which a clock in this zone showed `local_millis`.
    pub fn at_local(self, local_millis: u64) -> Self {
        Self { utc: local_millis.saturating_add_signed(i64::from(self.zone) * -60_000), ..self }
    }

    /// The local date: `2026-12-31`.
    pub fn date(self) -> String {
        crossflip_records::calendar_date((self.utc / 1000) as i64 + i64::from(self.zone) * 60)
    }
}
