//! The days that a report or a hand-in covers.

use std::str::FromStr;

use itertools::Itertools;
use jiff::Span;
use jiff::civil::Date;

use crate::coach::{Answer, PlayerModel};

const FORMS: &str = "give a date such as 2026-12-01, or a span such as 7d or 2w";
const DATE_FORMATS: [&str; 12] = [
    "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d %b %Y", "%d %B %Y", "%B %d %Y", "%b %d %Y", "%d.%m.%Y",
    "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y",
];
/// A longer span would reach back before any history.
const MAX_DAYS: u32 = 36_500;

/// Where a period starts. Every period runs up to today.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Since {
    Date(Date),
    /// This many days, of which today is the last.
    Days(u32),
}

impl Since {
    /// The first day of the period.
    pub fn first_day(self, today: Date) -> Result<Date, String> {
        match self {
            Self::Date(date) if date > today => Err(format!("{date} is in the future")),
            Self::Date(date) => Ok(date),
            Self::Days(days) => Ok(days_before(today, days - 1)),
        }
    }
}

fn days_before(date: Date, days: u32) -> Date {
    Span::new().try_days(days).map_or(Date::MIN, |span| date.saturating_sub(span))
}

/// `7d`, `2 weeks`.
fn span_in_days(text: &str) -> Option<u32> {
    let (count, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let days_in_unit = match unit.trim().trim_end_matches('s') {
        "d" | "day" => 1,
        "w" | "week" => 7,
        "m" | "mo" | "month" => 30,
        "y" | "year" => 365,
        _ => return None,
    };
    count.parse::<u32>().ok()?.checked_mul(days_in_unit)
}

/// Every date that `text` could be. `01/12/2026` is two, since some write the month first.
fn readings(text: &str) -> Vec<Date> {
    let text = text.replace(',', "");
    let dates = DATE_FORMATS.iter();
    let dates = dates.filter_map(|format| Date::strptime(format, &text).ok());
    dates.filter(|date| date.year() >= 1970).unique().collect()
}

impl FromStr for Since {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let days = match text.as_str() {
            "today" => Some(1),
            "yesterday" => Some(2),
            span => span_in_days(span),
        };
        match (days, &readings(&text)[..]) {
            (Some(days @ 1..=MAX_DAYS), _) => Ok(Self::Days(days)),
            (Some(_), _) => Err(format!("a span is 1 to {MAX_DAYS} days")),
            (None, &[date]) => Ok(Self::Date(date)),
            (None, [one, other]) => {
                Err(format!("that could be {one} or {other}; write it as one of those"))
            }
            (None, _) => Err(FORMS.into()),
        }
    }
}

/// The days that a class's figures cover, and the two stretches that its changes compare.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Period {
    /// The first day that the figures cover, or `None` for all time.
    pub since: Option<Date>,
    /// A change is from the days that start here...
    pub earlier: Date,
    /// ...to as many days that start here.
    pub later: Date,
    pub last_day: Date,
}

impl Period {
    pub fn starting(first_day: Date, today: Date) -> Self {
        let days = (today - first_day).get_days().unsigned_abs() + 1;
        let earlier = days_before(first_day, days);
        Self { since: Some(first_day), earlier, later: first_day, last_day: today }
    }

    /// A pupil's clock may be a day ahead, in another time zone. Further ahead, it is wrong.
    pub(super) fn has(&self, day: Date) -> bool {
        self.since.is_none_or(|since| since <= day && days_before(day, 1) <= self.last_day)
    }

    /// The answers that the player of `model` gave in the period, newest first.
    pub fn answers<'a>(&self, model: &'a PlayerModel) -> Vec<&'a Answer> {
        model.log().answers_in(|round| self.has(round.day))
    }

    /// How many rounds [`Self::answers`] are from.
    pub(super) fn rounds_logged(&self, model: &PlayerModel) -> usize {
        model.log().headings().filter(|round| self.has(round.day)).count()
    }

    /// Whether `model` may have let go of rounds in the period, or in the stretch before it.
    pub(super) fn outruns(&self, model: &PlayerModel) -> bool {
        model.log().cut_off_at().is_some_and(|day| self.since.is_none() || self.earlier <= day)
    }

    /// All time has no period before it, so its change is over the week up to `last_played`.
    pub fn all_time(last_played: Date) -> Self {
        Self { since: None, ..Self::starting(days_before(last_played, 6), last_played) }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const TODAY: Date = date(2026, 12, 29);

    fn first_day(text: &str) -> String {
        let day = text.parse().and_then(|since: Since| since.first_day(TODAY));
        day.map_or_else(|why| why, |day| day.to_string())
    }

    #[test]
    fn a_date_or_a_span_is_read_as_people_write_it() {
        for text in [
            "7d",
            "1W",
            " 7 days ",
            "2026-12-23",
            "2026/12/23",
            "23.12.2026",
            "23/12/2026",
            "12/23/2026",
            "23 Dec 2026",
            "December 23, 2026",
        ] {
            assert_eq!(first_day(text), "2026-12-23", "{text}");
        }
        assert_eq!(["today", "Yesterday"].map(first_day), ["2026-12-29", "2026-12-28"]);
    }

    #[test]
    fn what_is_no_period_or_could_be_two_is_refused() {
        for (text, cause) in [
            ("01/12/2026", "could be 2026-12-01 or 2026-01-12"),
            ("2027-01-01", "is in the future"),
            ("0d", "1 to 36500 days"),
            ("7", "give a date"),
            ("1/2/26", "give a date"),
            ("2026-02-30", "give a date"),
            ("99999999999w", "give a date"),
        ] {
            assert!(first_day(text).contains(cause), "{text}: {}", first_day(text));
        }
    }

    #[test]
    fn the_period_before_is_as_long() {
        let week = Period::starting(date(2026, 12, 23), TODAY);
        assert_eq!(week.earlier, date(2026, 12, 16));
        assert_eq!(Period::all_time(TODAY), Period { since: None, ..week });
    }
}
