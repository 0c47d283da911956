//! Weighing one explanation against another.

/// What some answers say about one kind of trouble.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sign {
    /// The log of how much likelier the answers are with the trouble than without.
    pub weight: f64,
    /// How bad the trouble is, if it is there.
    pub extent: f64,
}

impl Sign {
    /// The sign of a trouble that is any one of `cases`, each as likely as the next beforehand.
    pub fn any_of<const N: usize>(cases: [Self; N]) -> Self {
        let most = cases.iter().map(|case| case.weight).fold(f64::MIN, f64::max);
        let odds = cases.map(|case| libm::exp(case.weight - most));
        let total: f64 = odds.iter().sum();
        Self {
            weight: most + libm::log(total / N as f64),
            extent: cases.iter().zip(odds).map(|(case, odds)| case.extent * odds / total).sum(),
        }
    }

    /// The sign of both troubles at once.
    pub fn and(self, other: Self) -> Self {
        Self { weight: self.weight + other.weight, extent: self.extent + other.extent }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::knowledge::tests::assert_near;

    #[test]
    fn alternatives_are_averaged_by_their_odds_and_joint_troubles_add_up() {
        let [even, likely] =
            [(1.0, 1.0), (3.0, 2.0)].map(|(odds, extent)| Sign { weight: libm::log(odds), extent });
        let either = Sign::any_of([even, likely]);
        assert_near(either.weight, libm::log(2.0));
        assert_near(either.extent, (1.0 + 3.0 * 2.0) / 4.0);
        assert_near(even.and(likely).extent, 3.0);
    }
}
