//! Dates of the player's own calendar.

use std::{fmt, str::FromStr};

use time::{Date, Month};

use crate::rules::spelled::serde_as_text;

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
/// The Julian day number of 1 January 1970.
const EPOCH: i32 = 2_440_588;

/// The time, and where on Earth it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Milliseconds since 1970.
    pub now: u64,
    /// Minutes ahead of UTC, summer time included.
    pub zone: i32,
}

impl Clock {
    pub fn today(self) -> Day {
        let local = (self.now as i64).saturating_add(i64::from(self.zone) * MINUTE_MS);
        Day((local / DAY_MS).clamp(0, Day::LAST.into()) as u32)
    }

    /// Rounded up, so that it is never none.
    pub fn minutes_to_midnight(self) -> usize {
        let local = (self.now as i64).saturating_add(i64::from(self.zone) * MINUTE_MS);
        (DAY_MS / MINUTE_MS - local.rem_euclid(DAY_MS) / MINUTE_MS) as usize
    }

    /// Whether the date is no earlier than yesterday.
    pub fn is_recent(self, day: Day) -> bool {
        day.offset(1).is_none_or(|next| next >= self.today())
    }
}

/// A date, as the number of days since 1970. It is spelled `2026-12-25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

impl Day {
    /// The last day of the year 9999.
    const LAST: u32 = 2_932_896;

    pub const fn number(self) -> u32 {
        self.0
    }

    pub fn from_number(number: u32) -> Option<Self> {
        (number <= Self::LAST).then_some(Self(number))
    }

    pub fn offset(self, days: i32) -> Option<Self> {
        Self::from_number(self.0.checked_add_signed(days)?)
    }

    /// From 1.
    pub fn of_month(self) -> usize {
        Date::from_julian_day(EPOCH + self.0 as i32).map_or(1, |date| date.day().into())
    }

    /// From 0 for Monday.
    pub const fn weekday(self) -> usize {
        // 1970 began on a Thursday.
        (self.0 as usize + 3) % 7
    }

    /// Its start in UTC, in milliseconds since 1970.
    pub const fn start(self) -> u64 {
        self.0 as u64 * DAY_MS as u64
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = Date::from_julian_day(EPOCH + self.0 as i32).map_err(|_| fmt::Error)?;
        let (year, month, day) = date.to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", month as u8)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date =
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            Self(0).offset(date.to_julian_day() - EPOCH)
        };
        read().ok_or("no such date")
    }
}

serde_as_text!(Day);
