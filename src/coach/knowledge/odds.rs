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
