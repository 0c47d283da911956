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

    pub(super) fn magnitude(self) -> u128 {
        self.low.unsigned_abs().max(self.high.unsigned_abs()).into()
    }
}
