//! Targets that let a child beat a parent.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::{Millis, Score, Summary};

/// What a player has made under some rules, and in how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RacePace {
    pub ranking_score: Score,
    pub time: Millis,
}

impl RacePace {
    /// The pace of the best finished round. With a mean, every round that a player threw would
    /// lower their target.
    pub fn best_of(summaries: &[Summary]) -> Option<Self> {
        let played = |summary: &&Summary| summary.ending.is_finished() && summary.answers > 0;
        let best = summaries.iter().filter(played).max_by_key(|summary| summary.rank())?;
        Some(Self { ranking_score: best.ranking_score, time: best.elapsed })
    }

    pub(super) fn rate(self) -> f64 {
        f64::from(self.ranking_score) / self.time.0 as f64
    }

    /// This pace, raised to where a share of it means something.
    pub(super) fn as_target(self) -> Self {
        Self {
            ranking_score: self.ranking_score.max(Score::each(1)),
            time: self.time.max(Millis(1)),
        }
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
