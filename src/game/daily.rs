//! The daily challenge: one game for everyone on each calendar date.

use jiff::civil::{Date, date};

use super::Seed;
use super::rng::{Rng, Stream};
use super::word::{Rules, Vocabulary, Word};

/// The day on which the walk through the shuffled words starts.
const FIRST_DAY: Date = date(2026, 1, 1);

/// The date as `YYYYMMDD`. A preset puts digits of its own in front, so that playing one daily
/// doesn't make another a seed already had.
pub fn seed(day: Date, preset: Option<&str>) -> Seed {
    let name = preset.unwrap_or_default().bytes().map(i64::from).sum::<i64>();
    let [year, month, day] = [day.year(), day.month().into(), day.day().into()].map(i64::from);
    Seed((((name * 10_000 + year) * 100 + month) * 100 + day).unsigned_abs())
}

/// Each day takes the next word of one fixed shuffle, so none repeats until all have come.
pub fn word(day: Date) -> Word {
    let mut words = Vocabulary::BuiltIn.pool(Rules::default().length.into()).to_vec();
    Rng::new(Seed(0), Stream::DailyWords).shuffle(&mut words);
    words[days_between(FIRST_DAY, day).rem_euclid(words.len() as i64) as usize]
}

/// Calendar days from `from` to `to`, whatever the clocks did in between.
pub(super) fn days_between(from: Date, to: Date) -> i64 {
    const HOURS_A_DAY: i64 = 24;
    to.duration_since(from).as_hours() / HOURS_A_DAY
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use jiff::ToSpan;

    use super::*;

    #[test]
    fn daily_seeds_never_change() {
        assert_eq!(seed(date(2026, 12, 25), None), Seed(20_261_225));
        assert_eq!(seed(date(2027, 3, 4), Some("tables")), Seed(63_520_270_304));
    }

    #[test]
    fn daily_words_never_change() {
        let words = [date(2025, 12, 31), date(2026, 1, 1), date(2026, 12, 25)].map(word);
        insta::assert_snapshot!(words.iter().join(" "), @"stiff queen skirt");
    }

    #[test]
    fn the_daily_word_does_not_repeat_for_years() {
        let weekly = date(2026, 12, 25).series(1.week()).take(4 * 52);
        assert!(weekly.map(word).all_unique());
    }
}
