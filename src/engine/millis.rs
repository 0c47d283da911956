//! Time as the rules see it.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

const PER_SECOND: u64 = 1000;

/// A moment or a span in whole milliseconds. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    pub const ZERO: Self = Self(0);

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds as u64 * PER_SECOND)
    }

    /// Seconds as a player reads them, rounded to 1 to 3 decimal `places`: `1.25 s`.
    pub fn shown(self, places: usize) -> String {
        let half = Self(PER_SECOND / 10_u64.pow(places as u32) / 2);
        format!("{} s", (self + half).seconds(places))
    }

    /// To the nearest minute, but never none for someone who has played at all.
    pub fn minutes_played(self) -> u64 {
        (self.0.saturating_add(30 * PER_SECOND) / (60 * PER_SECOND)).max(u64::from(self.0 > 0))
    }

    /// The mean of `count` spans that add up to this one.
    pub fn over(self, count: usize) -> Option<Self> {
        self.0.checked_div(count as u64).map(Self)
    }

    /// Seconds cut to 1 to 3 decimal places, as a stopwatch shows them.
    pub fn seconds(self, places: usize) -> String {
        let thousandths = format!("{:03}", self.0 % PER_SECOND);
        format!("{}.{thousandths:.places$}", self.0 / PER_SECOND)
    }
}

/// Seconds, to the millisecond.
impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.seconds(3))
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Millis {
    fn sum<I: Iterator<Item = Self>>(spans: I) -> Self {
        spans.fold(Self::ZERO, Add::add)
    }
}

impl From<Duration> for Millis {
    fn from(duration: Duration) -> Self {
        Self(u64::try_from(duration.as_millis()).unwrap_or(u64::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(millis: Millis) -> Self {
        Self::from_millis(millis.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_are_cut_not_rounded() {
        assert_eq!(Millis(12_031).to_string(), "12.031");
        assert_eq!(Millis(1_999).seconds(1), "1.9");
        assert_eq!(Millis(5).seconds(2), "0.00");
        let shown =
            [(1_949, 1), (1_950, 1), (1_599, 2), (1_599, 3)].map(|(it, to)| Millis(it).shown(to));
        assert_eq!(shown, ["1.9 s", "2.0 s", "1.60 s", "1.599 s"]);
    }

    #[test]
    fn durations_convert_both_ways() {
        assert_eq!(Millis::from(Duration::from_micros(2_999)), Millis(2));
        assert_eq!(Duration::from(Millis::from_seconds(2)), Duration::from_secs(2));
    }
}
