//! A range that operands are drawn from.

/// The whole numbers from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    pub(super) fn nearest(self, target: i64) -> i64 {
        target.max(self.low).min(self.high)
    }

    /// The part that is `lowest` or more, if there is one.
    pub(super) fn at_least(self, lowest: i64) -> Option<Self> {
        (lowest <= self.high).then(|| Self { low: self.low.max(lowest), ..self })
    }

    pub(super) fn magnitude(self) -> u128 {
        self.low.unsigned_abs().max(self.high.unsigned_abs()).into()
    }
}
