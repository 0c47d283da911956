//! How likely luck alone is to give a result. Each is the log of a chance, which can be tiny.

use std::f64::consts::{LN_2, SQRT_2};

use libm::{erfc, lgamma, log};

/// The standard deviation of the log of one person's times at one skill. Adults' times at the
/// tables have 0.34.
pub const TIME_SPREAD: f64 = 0.4;

/// For `missed` or more in `asked`, where each is missed with a `chance` below that share.
pub fn of_misses(missed: usize, asked: usize, chance: f64) -> f64 {
    let (misses, rights) = (missed as f64, (asked - missed) as f64);
    let ways = lgamma(misses + rights + 1.0) - lgamma(misses + 1.0) - lgamma(rights + 1.0);
    let exactly = ways + misses * log(chance) + rights * log(1.0 - chance);
    // Each further miss, as a multiple of the chance of exactly `missed`.
    let (mut term, mut terms) = (1.0, 1.0);
    for so_far in missed..asked {
        term *= (asked - so_far) as f64 / (so_far + 1) as f64 * chance / (1.0 - chance);
        terms += term;
    }
    exactly + log(terms)
}

/// For a mean that is this many standard errors too high.
pub fn of_mean(standard_errors: f64) -> f64 {
    log(erfc(standard_errors / SQRT_2).max(f64::MIN_POSITIVE)) - LN_2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_are_those_in_printed_tables() {
        let shown = |log: f64| format!("{:.4}", log.exp());
        assert_eq!(shown(of_misses(2, 2, 0.2)), "0.0400");
        assert_eq!(shown(of_misses(5, 10, 0.2)), "0.0328");
        assert_eq!(shown(of_mean(1.96)), "0.0250");
        assert!(of_misses(9000, 9000, 0.01).is_finite() && of_mean(99.0).is_finite());
    }
}
