use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, SubsecRound};

/// A study day, named after the date on which it begins.
pub type Day = NaiveDate;

/// An instant, and the study day that it falls in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub at: DateTime<FixedOffset>,
    pub day: Day,
}

impl Moment {
    /// Only the wall clock decides the day, so summer time moves no boundary.
    pub fn new(at: DateTime<FixedOffset>, day_starts_at: NaiveTime) -> Moment {
        let day = (at.naive_local() - (day_starts_at - NaiveTime::MIN)).date();
        // The log keeps milliseconds.
        Moment { at: at.trunc_subsecs(3), day }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day_of(instant: &str, starts_at: &str) -> String {
        Moment::new(instant.parse().unwrap(), starts_at.parse().unwrap()).day.to_string()
    }

    #[test]
    fn the_small_hours_belong_to_the_day_before() {
        assert_eq!(day_of("2027-01-05T03:59:59+01:00", "04:00"), "2027-01-04");
        assert_eq!(day_of("2027-01-05T04:00:00+01:00", "04:00"), "2027-01-05");
        assert_eq!(day_of("2027-01-01T00:30:00-08:00", "04:00"), "2026-12-31");
        assert_eq!(day_of("2027-01-05T00:00:00Z", "00:00"), "2027-01-05");
    }
}
