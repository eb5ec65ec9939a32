//! Days of the calendar.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use time::{Date, Month};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The Julian day of 1 January 1970.
const EPOCH: i32 = 2_440_588;

/// The number of 31 December 9999.
const LAST: i32 = 2_932_896;

/// A date from 1970 to 9999, in no particular time zone.
///
/// ```
/// use crossflip_coach::Day;
///
/// let day: Day = "2028-02-28".parse()?;
/// assert_eq!(day.plus(2).to_string(), "2028-03-01");
/// assert_eq!((day.weekday(), day.whole_month().count()), (0, 29));
/// # Ok::<(), crossflip_coach::NotADay>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(i32);

/// The text is not a date in the form `2027-01-30`.
#[derive(Debug, PartialEq)]
pub struct NotADay;

impl Day {
    /// The day on which a clock shows this many milliseconds since 1970.
    pub fn at(local_millis: u64) -> Self {
        Self((local_millis / DAY_MS).min(LAST as u64) as i32)
    }

    /// The milliseconds from that moment until the next day begins.
    pub fn millis_left(local_millis: u64) -> u32 {
        (DAY_MS - local_millis % DAY_MS) as u32
    }

    /// The days since 1 January 1970.
    pub fn number(self) -> u32 {
        self.0 as u32
    }

    /// So many days later, or earlier. It stops at the ends of the calendar.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days).clamp(0, LAST))
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.date().weekday().number_days_from_monday().into()
    }

    /// The year, the month from 1, and the day of the month from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, day) = self.date().to_calendar_date();
        (year, month.into(), day)
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.parts().2))
    }

    /// Every day of its month.
    pub fn whole_month(self) -> impl Iterator<Item = Self> {
        let first = self.first_of_month();
        (first.0..=LAST).map(Self).take_while(move |day| day.first_of_month() == first)
    }

    fn date(self) -> Date {
        Date::from_julian_day(EPOCH + self.0).unwrap_or(Date::MAX)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = NotADay;

    fn from_str(text: &str) -> Result<Self, NotADay> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?);
            Some(date.ok()?.to_julian_day() - EPOCH).filter(|number| (0..=LAST).contains(number))
        };
        read().map(Self).ok_or(NotADay)
    }
}

impl fmt::Display for NotADay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not a date in the form 2027-01-30")
    }
}

impl std::error::Error for NotADay {}
