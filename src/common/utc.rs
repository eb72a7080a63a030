//! Days and times in UTC.

use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use chrono::{Datelike, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

pub const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const FIRST_DAY: Date = Date(NaiveDate::from_ymd_opt(1970, 1, 1).unwrap());
const LAST_DAY: Date = Date(NaiveDate::from_ymd_opt(9999, 12, 31).unwrap());

/// A day from 1970-01-01 to 9999-12-31, written so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(NaiveDate);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub date: Date,
    /// Since midnight.
    pub seconds: u64,
}

impl Moment {
    pub fn now() -> Moment {
        Moment::at(SystemTime::now())
    }

    /// A clock that is set outside the calendar reads as its first or last day.
    fn at(time: SystemTime) -> Moment {
        let seconds = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let date = FIRST_DAY.plus((seconds / SECONDS_A_DAY).try_into().unwrap_or(i32::MAX));
        Moment { date, seconds: seconds % SECONDS_A_DAY }
    }

    /// `2026-12-25-051819`, which sorts as time does.
    pub fn stamp(self) -> String {
        let (hour, minute) = (self.seconds / 3600, self.seconds / 60 % 60);
        format!("{}-{hour:02}{minute:02}{:02}", self.date, self.seconds % 60)
    }
}

impl Date {
    /// Stops at either end of the calendar.
    pub fn plus(self, days: i32) -> Date {
        let end = if days < 0 { FIRST_DAY } else { LAST_DAY };
        let later = self.0.checked_add_signed(TimeDelta::days(days.into()));
        later.map_or(end, Date).clamp(FIRST_DAY, LAST_DAY)
    }

    /// From 0 for Sunday.
    pub fn weekday(self) -> i32 {
        self.0.weekday().num_days_from_sunday() as i32
    }

    /// 20261225.
    pub fn digits(self) -> u32 {
        self.0.year() as u32 * 10_000 + self.0.month() * 100 + self.0.day()
    }

    /// Of the month, from 1.
    pub fn day(self) -> i32 {
        self.0.day() as i32
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(date: &str) -> Result<Date, Self::Err> {
        let date = date.parse().ok().map(Date).filter(|date| (FIRST_DAY..=LAST_DAY).contains(date));
        date.ok_or("not a day from 1970 to 9999")
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(date: String) -> Result<Date, Self::Error> {
        date.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> String {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_clock_outside_the_calendar_reads_as_its_nearest_day() {
        let years = |count: u64| Duration::from_secs(count * 366 * SECONDS_A_DAY);
        let clocks = [SystemTime::UNIX_EPOCH - years(3), SystemTime::UNIX_EPOCH + years(9000)];
        let stamps = clocks.map(|clock| Moment::at(clock).stamp());
        assert_eq!(stamps, ["1970-01-01-000000", "9999-12-31-000000"]);
    }

    #[test]
    fn only_real_days_are_dates() {
        assert_eq!("2028-02-29".parse::<Date>().unwrap().to_string(), "2028-02-29");
        let christmas: Date = "2026-12-25".parse().unwrap();
        assert_eq!((christmas.digits(), christmas.day(), christmas.weekday()), (20_261_225, 25, 5));
        assert_eq!([i32::MIN, i32::MAX].map(|days| christmas.plus(days)), [FIRST_DAY, LAST_DAY]);
        for wrong in ["2026-02-29", "2026-13-01", "1969-12-31", "26-1-1", "", "내일의 날짜"] {
            assert!(wrong.parse::<Date>().is_err(), "{wrong}");
        }
    }
}
