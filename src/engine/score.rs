//! Points, exact to two decimals.

use std::fmt;

use serde::{Deserialize, Serialize};

const HUNDREDTHS: i64 = 100;

/// Points, held as hundredths so that equal scores compare equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Score {
    pub hundredths: i64,
}

impl Score {
    /// One point for each of `count` things.
    pub fn each(count: usize) -> Self {
        Self { hundredths: count as i64 * HUNDREDTHS }
    }

    /// This score, less `penalty` `times` over.
    pub fn less(self, penalty: Self, times: usize) -> Self {
        Self { hundredths: self.hundredths - penalty.hundredths * times as i64 }
    }

    /// The score with at least one decimal, as word scores are written: `90.0`, `83.33`.
    pub fn with_decimal(self) -> String {
        format!("{:?}", f64::from(self))
    }
}

/// Rounds halves away from zero.
impl From<f64> for Score {
    fn from(points: f64) -> Self {
        // A half such as 81.225 may be held as a float just short of it.
        const NUDGE: f64 = 1e-7;
        let hundredths = points * HUNDREDTHS as f64 + NUDGE.copysign(points);
        Self { hundredths: hundredths.round() as i64 }
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        score.hundredths as f64 / HUNDREDTHS as f64
    }
}

/// With no more decimals than it needs: `12`, `11.75`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero() {
        assert_eq!(Score::from(1.005).to_string(), "1.01");
        assert_eq!(Score::from(-1.005).to_string(), "-1.01");
        assert_eq!(Score::from(1.004).to_string(), "1");
    }

    #[test]
    fn penalties_can_take_a_score_below_zero() {
        assert_eq!(Score::each(1).less(Score::from(0.25), 7).to_string(), "-0.75");
    }
}
