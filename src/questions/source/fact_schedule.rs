//! A drill's order of facts: each comes round at its own even pace, the heavier the sooner.

use crate::engine::Rng;
use crate::questions::equation::Equation;

/// Other facts come between two askings of one, at least this many if there are enough.
const SPACING: usize = 2;
/// A fact's wait is this over its weight.
const LAP: i64 = 1 << 30;

#[derive(Clone, Debug, Default)]
pub struct FactSchedule {
    /// When each fact is next to come.
    due: Vec<i64>,
    /// The latest to have come, newest first.
    latest: Vec<usize>,
}

impl FactSchedule {
    /// An index into `facts`, each of which has one of `weights`.
    pub fn next(&mut self, rng: &mut Rng, facts: &[Equation], weights: &[u32]) -> usize {
        let wait = |at: usize| LAP / i64::from(weights[at].max(1));
        if self.due.is_empty() {
            self.due = (0..facts.len()).map(|at| rng.within(0..=wait(at))).collect();
        }
        let freshness = |at: usize| {
            let since = self.latest.iter().position(|&last| facts[last].is_same_fact(&facts[at]));
            SPACING - since.unwrap_or(SPACING)
        };
        let next = (0..facts.len()).min_by_key(|&at| (freshness(at), self.due[at])).unwrap_or(0);
        // Uneven waits keep the order from being learnt in place of the facts.
        self.due[next] += rng.within(wait(next) * 3 / 4..=wait(next) * 5 / 4);
        self.latest.insert(0, next);
        self.latest.truncate(SPACING);
        next
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::engine::{Seed, Stream};
    use crate::testing::question;

    #[test]
    fn a_wait_varies_by_a_quarter_either_way() {
        let (facts, mut rng) =
            ([question("7 * 8").equation().clone()], Rng::new(Seed(1), Stream(0)));
        let mut schedule = FactSchedule::default();
        let dues = (0..500).map(|_| {
            let next = schedule.next(&mut rng, &facts, &[1]);
            schedule.due[next]
        });
        let percents = dues.tuple_windows().map(|(due, next)| (next - due) * 100 / LAP);
        assert_eq!(percents.minmax().into_option(), Some((75, 124)));
    }
}
