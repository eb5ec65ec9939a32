//! A range of years to filter by.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::str::FromStr;

/// The years from `first` to `last`, both included. The default lets every game through, even one
/// without a date.
///
/// As text it is `2005` or `2001-2010`, and either end of a range may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Years {
    /// `None` for no limit.
    pub first: Option<u16>,
    /// `None` for no limit.
    pub last: Option<u16>,
}

/// These stand for an open end, since a link loses a hyphen at its end.
const EARLIEST: u16 = 0;
const LATEST: u16 = 9999;

impl Years {
    /// Whether it leaves out any game.
    pub fn is_limited(self) -> bool {
        self != Self::default()
    }

    pub(crate) fn allows(self, year: Option<u16>) -> bool {
        let range = self.first.unwrap_or(EARLIEST)..=self.last.unwrap_or(LATEST);
        year.map_or(!self.is_limited(), |year| range.contains(&year))
    }
}

impl FromStr for Years {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let year = |text: &str, open_end: u16| match text.trim().parse() {
            Ok(year) if year == open_end => Ok(None),
            Ok(year @ 1000..=LATEST) => Ok(Some(year)),
            _ if text.trim().is_empty() => Ok(None),
            _ => Err("give a year such as 2005, or a range such as 2001-2010"),
        };
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (year(first, EARLIEST)?, year(last, LATEST)?) {
            (Some(first), Some(last)) if first > last => Err("the earlier year must come first"),
            (first, last) => Ok(Self { first, last }),
        }
    }
}

impl Display for Years {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.first.unwrap_or(EARLIEST), self.last.unwrap_or(LATEST)) {
            (first, last) if first == last => write!(f, "{first}"),
            (first, last) => write!(f, "{first}-{last}"),
        }
    }
}
