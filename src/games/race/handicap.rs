//! Targets that let a child beat a parent.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::{Millis, Score, Summary};

/// How many rounds a pace is taken over.
const RECENT_ROUNDS: usize = 5;

/// What a player usually makes under some rules, and in how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RacePace {
    pub merit: Score,
    pub time: Millis,
}

impl RacePace {
    /// The mean of the latest finished rounds among `summaries`, which come oldest first.
    pub fn of(summaries: &[Summary]) -> Option<Self> {
        let played = |summary: &&Summary| summary.ending.is_finished() && summary.answers > 0;
        let recent = summaries.iter().rev().filter(played).take(RECENT_ROUNDS).collect_vec();
        let time = recent.iter().map(|summary| summary.elapsed).sum::<Millis>();
        let merit: f64 = recent.iter().map(|summary| f64::from(summary.merit)).sum();
        Some(Self { time: time.over(recent.len())?, merit: (merit / recent.len() as f64).into() })
    }

    fn rate(self) -> f64 {
        f64::from(self.merit) / self.time.0 as f64
    }

    /// This pace, raised to where a share of it means something.
    fn as_target(self) -> Self {
        Self { merit: self.merit.max(Score::each(1)), time: self.time.max(Millis(1)) }
    }
}

/// A target for each player. One with no pace gets the middle one of the rest, or the slower of
/// the middle two. If nobody has a pace, nobody has a target.
pub fn targets(paces: &[Option<RacePace>]) -> Vec<Option<RacePace>> {
    let known = paces.iter().flatten().map(|pace| pace.as_target());
    let known = known.sorted_by(|a, b| a.rate().total_cmp(&b.rate())).collect_vec();
    let middle = known.get(known.len().saturating_sub(1) / 2).copied();
    paces.iter().map(|pace| pace.map(RacePace::as_target).or(middle)).collect()
}
