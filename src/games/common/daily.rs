//! The daily challenge: one game for everyone on each calendar date.

use jiff::civil::Date;

use crate::engine::Seed;

/// Whether a daily keeps the player's own value of `setting`. A storm's pace changes no question,
/// and a child who needs a slow one could not play without it.
pub fn keeps(setting: &str) -> bool {
    setting == "pace"
}

/// The date as `YYYYMMDD`. A preset puts digits of its own in front, so that playing one daily
/// doesn't make another a seed already had.
pub fn seed(day: Date, preset: Option<&str>) -> Seed {
    let name = preset.unwrap_or_default().bytes().map(i64::from).sum::<i64>();
    let [year, month, day] = [day.year(), day.month().into(), day.day().into()].map(i64::from);
    Seed((((name * 10_000 + year) * 100 + month) * 100 + day).unsigned_abs())
}

/// Calendar days from `from` to `to`, whatever the clocks did in between.
pub fn days_between(from: Date, to: Date) -> i64 {
    const HOURS_A_DAY: i64 = 24;
    to.duration_since(from).as_hours() / HOURS_A_DAY
}

#[cfg(test)]
mod tests {

    use jiff::civil::date;

    use super::*;

    #[test]
    fn daily_seeds_never_change() {
        assert_eq!(seed(date(2026, 12, 25), None), Seed(20_261_225));
        assert_eq!(seed(date(2027, 3, 4), Some("tables")), Seed(63_520_270_304));
    }
}
