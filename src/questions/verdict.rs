//! Judging answers.

use std::fmt;

use super::number::Number;
use super::reading::Reading;

/// How good an answer is. Displays as the game says it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// `Correct!`
    Correct,
    /// `Close. Try again.`
    Close,
    /// `Keep trying.`
    Wrong,
}

impl Verdict {
    /// An entry that may mean two things is given the better verdict.
    pub(crate) fn of(reading: Reading, answer: Number, close_within: u32) -> Self {
        let errors = reading.meanings().filter_map(|meant| meant.minus(answer));
        match errors.map(Number::abs).min() {
            Some(error) if error == Number::ZERO => Self::Correct,
            Some(error) if error <= margin(answer, close_within) => Self::Close,
            _ => Self::Wrong,
        }
    }
}

/// The largest error that is close. Round an answer that isn't whole, `close_within` also counts
/// twentieths of the answer, and the smaller margin holds.
fn margin(answer: Number, close_within: u32) -> Number {
    const PARTS: i128 = 20;
    let fixed = Number::from(i64::from(close_within));
    let scaled = || answer.abs().times(Number::ratio(close_within.into(), PARTS)?);
    if answer.as_whole().is_some() { fixed } else { scaled().map_or(fixed, |it| it.min(fixed)) }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Correct => "Correct!",
            Self::Close => "Close. Try again.",
            Self::Wrong => "Keep trying.",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::number;

    fn verdict(typed: &str, answer: &str) -> String {
        Verdict::of(Reading::of(typed, false).unwrap(), number(answer), 2).to_string()
    }

    #[test]
    fn close_is_inclusive() {
        assert_eq!(verdict("20", "20"), "Correct!");
        for typed in ["18", "19", "21", "22", "20.5"] {
            assert_eq!(verdict(typed, "20"), "Close. Try again.");
        }
        for typed in ["17", "23", "-20", "22.01", &"9".repeat(60)] {
            assert_eq!(verdict(typed, "20"), "Keep trying.");
        }
    }

    #[test]
    fn close_scales_with_an_answer_that_is_not_whole() {
        for (answer, close, far) in [
            ("3/8", ["0.35", "0.4125"], ["0", "1", "2", "0.5"]),
            ("-2.5", ["-2.25", "-2.7"], ["-2", "-3", "-2.24", "2.5"]),
            ("138.6", ["136.6", "140"], ["136.5", "141", "13.86", "130"]),
            ("1", ["-1", "3"], ["-1.1", "3.1", "4", "10"]),
        ] {
            assert_eq!(close.map(|typed| verdict(typed, answer)), ["Close. Try again."; 2]);
            assert_eq!(far.map(|typed| verdict(typed, answer)), ["Keep trying."; 4]);
        }
    }

    #[test]
    fn an_ambiguous_comma_is_right_either_way() {
        assert_eq!([verdict("1,250", "1250"), verdict("1,250", "1.25")], ["Correct!"; 2]);
    }
}
