//! The daily word.

use jiff::civil::{Date, date};

use super::spelling::Word;
use super::vocabulary::Vocabulary;
use crate::engine::{Rng, Seed, Stream};
use crate::games::common::daily::days_between;

const DAILY_WORDS: Stream = Stream(5);
/// The day on which the walk through the shuffled words starts.
const FIRST_DAY: Date = date(2026, 1, 1);

const LENGTH: usize = 5;

/// Each day takes the next word of one fixed shuffle, so none repeats until all have come.
pub fn daily_word(day: Date) -> Word {
    let mut words = Vec::from_iter(Vocabulary::BuiltIn.pool(LENGTH).iter());
    Rng::new(Seed(0), DAILY_WORDS).shuffle(&mut words);
    words.swap_remove(days_between(FIRST_DAY, day).rem_euclid(words.len() as i64) as usize)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use jiff::ToSpan;

    use super::*;

    #[test]
    fn daily_words_never_change() {
        let words = [date(2025, 12, 31), date(2026, 1, 1), date(2026, 12, 25)].map(daily_word);
        insta::assert_snapshot!(words.iter().join(" "), @"stiff queen skirt");
    }

    #[test]
    fn the_daily_word_does_not_repeat_for_years() {
        let weekly = date(2026, 12, 25).series(1.week()).take(4 * 52);
        assert!(weekly.map(daily_word).all_unique());
    }
}
