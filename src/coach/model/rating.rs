//! An estimate that knows how unsure it is, and how one answer moves it.

use std::iter::Sum;

use libm::{exp, log, sqrt};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Rating {
    pub mean: f64,
    pub variance: f64,
}

/// How far one answer was from what the sum of some ratings predicted.
#[derive(Clone, Copy)]
pub struct Surprise {
    /// How far each rating moves, for each unit of its variance.
    pull: f64,
    /// How much the answer tells, which is what makes a rating surer.
    information: f64,
}

/// ln(p / (1 − p)): 0 for a chance of 50%, and 1.4 for 80%.
pub fn log_odds(chance: f64) -> f64 {
    log(chance / (1.0 - chance))
}

/// The inverse of [`log_odds`].
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + exp(-log_odds))
}

impl Rating {
    pub const fn new(mean: f64, variance: f64) -> Self {
        Self { mean, variance }
    }

    pub fn times(self, weight: f64) -> Self {
        Self::new(self.mean * weight, self.variance * weight * weight)
    }

    /// As in Glicko, doubt pulls a chance toward a half: g = 1 / √(1 + πv / 8).
    fn confidence(self) -> f64 {
        1.0 / sqrt(1.0 + std::f64::consts::FRAC_PI_8 * self.variance)
    }

    /// The chance for log-odds of this rating. A mean of 2 gives 88% if it is sure, and 78% with
    /// a variance of 4.
    pub fn chance(self) -> f64 {
        logistic(self.confidence() * self.mean)
    }

    /// For a rating of log-odds, and an answer that was right or wrong.
    pub fn surprise_at_outcome(self, is_right: bool) -> Surprise {
        let (chance, confidence) = (self.chance(), self.confidence());
        let information = confidence * confidence * chance * (1.0 - chance);
        Surprise { pull: confidence * (f64::from(is_right) - chance), information }
    }

    /// For a rating of something measured, with a variance of `noise` from one time to the next.
    /// This is a Kalman filter's step, but a wild value, as when the doorbell rings, is cut short.
    pub fn surprise_at_value(self, value: f64, noise: f64) -> Surprise {
        const WILD_DEVIATIONS: f64 = 2.5;
        let variance = self.variance + noise;
        let limit = WILD_DEVIATIONS * sqrt(variance);
        let pull = (value - self.mean).clamp(-limit, limit) / variance;
        Surprise { pull, information: 1.0 / variance }
    }

    /// Takes its share of a `surprise` at a sum in which it had this `weight`. The least sure
    /// ratings move most, so a miss is put down to the new skill, and not to the well-known one
    /// that came with it.
    pub fn learn(&mut self, surprise: Surprise, weight: f64) {
        let share = self.variance * weight;
        self.mean += share * surprise.pull;
        self.variance -= share * share * surprise.information;
    }

    /// People change, so it becomes less sure: by `share` of the way back to `variance`.
    pub fn loosen(&mut self, variance: f64, share: f64) {
        self.variance += (variance - self.variance) * share.min(1.0);
    }
}

impl Sum for Rating {
    fn sum<I: Iterator<Item = Self>>(ratings: I) -> Self {
        ratings.fold(Self::default(), |a, b| Self::new(a.mean + b.mean, a.variance + b.variance))
    }
}

impl From<[f64; 2]> for Rating {
    fn from([mean, variance]: [f64; 2]) -> Self {
        Self { mean, variance }
    }
}

impl From<Rating> for [f64; 2] {
    fn from(Rating { mean, variance }: Rating) -> Self {
        [mean, variance]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubt_pulls_a_chance_toward_a_half() {
        let percent = |variance| (100.0 * Rating::new(2.0, variance).chance()).round();
        assert_eq!([0.0, 4.0].map(percent), [88.0, 78.0]);
    }

    #[test]
    fn a_measured_value_is_weighed_against_what_was_known() {
        let mut rating = Rating::new(0.0, 1.0);
        rating.learn(rating.surprise_at_value(2.0, 3.0), 1.0);
        assert_eq!(rating, Rating::new(0.5, 0.75));
    }

    #[test]
    fn a_wild_value_counts_as_two_and_a_half_deviations() {
        let mut rating = Rating::new(0.0, 1.0);
        rating.learn(rating.surprise_at_value(600.0, 3.0), 1.0);
        assert_eq!(rating.mean, 2.5 * 2.0 / 4.0);
    }

    #[test]
    fn it_is_stored_as_two_numbers() {
        let rating = Rating::new(1.5, 0.25);
        assert_eq!(serde_json::to_string(&rating).unwrap(), "[1.5,0.25]");
        assert_eq!(serde_json::from_str::<Rating>("[1.5,0.25]").unwrap(), rating);
    }

    #[test]
    fn the_less_sure_rating_takes_more_of_a_miss() {
        let mut ratings = [Rating::new(1.0, 0.1), Rating::new(1.0, 1.0)];
        let surprise = ratings.into_iter().sum::<Rating>().surprise_at_outcome(false);
        for rating in ratings.iter_mut() {
            rating.learn(surprise, 1.0);
        }
        let [sure, unsure] = ratings.map(|rating| 1.0 - rating.mean);
        assert!(sure > 0.0 && (unsure / sure - 10.0).abs() < 1e-9, "{sure} {unsure}");
    }
}
