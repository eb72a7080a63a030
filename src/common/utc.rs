//! Days and times in UTC.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

pub const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const LAST_DAY: u32 = 2_932_896;

/// A day from 1970-01-01 to 9999-12-31, written so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(u32);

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
        let date = Date((seconds / SECONDS_A_DAY).min(LAST_DAY.into()) as u32);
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
        Date(self.0.saturating_add_signed(days).min(LAST_DAY))
    }

    /// From 0 for Sunday.
    pub fn weekday(self) -> i32 {
        const THURSDAY: u32 = 4;
        ((self.0 + THURSDAY) % 7) as i32
    }

    /// 20261225.
    pub fn digits(self) -> u32 {
        self.to_string().replace('-', "").parse().unwrap_or_default()
    }

    /// Of the month, from 1.
    pub fn day(self) -> i32 {
        (self.digits() % 100) as i32
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let since = Duration::from_secs(u64::from(self.0) * SECONDS_A_DAY);
        let midnight = humantime::format_rfc3339_seconds(SystemTime::UNIX_EPOCH + since);
        out.write_str(&midnight.to_string()[.."YYYY-MM-DD".len()])
    }
}

impl FromStr for Date {
    type Err = humantime::TimestampError;

    fn from_str(date: &str) -> Result<Date, Self::Err> {
        Ok(Moment::at(humantime::parse_rfc3339(&format!("{date}T00:00:00Z"))?).date)
    }
}

impl TryFrom<String> for Date {
    type Error = humantime::TimestampError;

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
        for wrong in ["2026-02-29", "2026-13-01", "1969-12-31", "26-1-1", "", "내일의 날짜"] {
            assert!(wrong.parse::<Date>().is_err(), "{wrong}");
        }
    }
}
