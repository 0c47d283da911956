//! Whether a player's scores are rising or falling.

use libm::sqrt;

const LEAST_SCORES: usize = 4;
/// A slope counts from this many standard errors.
const BEYOND_LUCK: f64 = 3.0;
/// A few scores can fall on a line by chance, so they are taken to scatter by this share at least.
const LEAST_SCATTER: f64 = 0.05;
/// The line is not followed past the range of this many of the latest scores.
const LATEST: usize = 3;

/// How far above the mean of `scores` the player now is, by a straight line through them. It is 0
/// if luck could explain the line's slope. The newest score comes first.
pub fn rise(scores: &[f64]) -> f64 {
    if scores.len() < LEAST_SCORES {
        return 0.0;
    }
    let count = scores.len() as f64;
    let (mean, middle) = (scores.iter().sum::<f64>() / count, (count - 1.0) / 2.0);
    let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
    for (age, score) in scores.iter().enumerate() {
        let (x, y) = (middle - age as f64, score - mean);
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    let slope = xy / xx;
    let scatter = sqrt((yy - slope * xy) / (count - 2.0)).max(LEAST_SCATTER * mean.abs());
    if slope.abs() <= BEYOND_LUCK * scatter / sqrt(xx) {
        return 0.0;
    }
    let latest = scores[..LATEST].iter().copied();
    let (low, high) = (latest.clone().fold(f64::MAX, f64::min), latest.fold(f64::MIN, f64::max));
    (mean + slope * middle).max(low).min(high) - mean
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_slope_beyond_luck_counts_and_it_stops_at_the_latest_scores() {
        assert_eq!(rise(&[50.0, 45.0, 40.0, 35.0]), 7.5);
        assert_eq!(rise(&[35.0, 40.0, 45.0, 50.0]), -7.5);
        assert_eq!(rise(&[50.0, 50.0, 50.0, 40.0, 30.0, 20.0]), 10.0);
        for luck in [&[50.0, 40.0, 30.0][..], &[38.0, 37.0, 36.0, 35.0], &[0.0; 5], &[]] {
            assert_eq!(rise(luck), 0.0, "{luck:?}");
        }
    }
}
