//! Dates and times of day.

use crossflip_coach::Day;
use serde::{Deserialize, Serialize};

/// A moment, with the local time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timestamp {
    /// Milliseconds since 1970.
    pub utc: u64,
    /// The minutes that local time is ahead of UTC.
    pub zone: i16,
    #[serde(skip)]
    steady: Option<u64>,
}

impl Timestamp {
    /// From milliseconds since 1970 in UTC, and the minutes that local time is ahead of UTC.
    pub const fn new(utc_millis: u64, minutes_ahead: i16) -> Self {
        Self { utc: utc_millis, zone: minutes_ahead, steady: None }
    }

    /// Adds a reading of a monotonic clock, in milliseconds. Durations are measured on that, so
    /// that setting the time of day does not affect them.
    pub fn with_steady(self, millis: u64) -> Self {
        Self { steady: Some(millis), ..self }
    }

    /// The timestamp without its monotonic reading, and that reading or else the UTC time.
    pub fn split(self) -> (Self, u64) {
        (Self { steady: None, ..self }, self.steady.unwrap_or(self.utc))
    }

    /// The moment at which a clock in this zone showed `local_millis`.
    pub fn at_local(self, local_millis: u64) -> Self {
        Self { utc: local_millis.saturating_add_signed(i64::from(self.zone) * -60_000), ..self }
    }

    /// The day of the local calendar.
    pub fn day(self) -> Day {
        Day::at(self.local_millis())
    }

    /// The milliseconds until the local date changes.
    pub fn until_midnight(self) -> u32 {
        Day::millis_left(self.local_millis())
    }

    fn local_millis(self) -> u64 {
        self.utc.saturating_add_signed(i64::from(self.zone) * 60_000)
    }

    /// The local date: `2026-12-31`.
    pub fn date(self) -> String {
        crossflip_records::calendar_date((self.utc / 1000) as i64 + i64::from(self.zone) * 60)
    }
}
