//! Statistics over one player's finished rounds under one set of rules.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;

use crate::engine::{Score, share};
use crate::games::common::daily::days_between;

/// The little that statistics need of a finished round, since there may be very many to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    /// The local date.
    pub day: Date,
    /// As [`crate::engine::Summary::figure`].
    pub figure: Score,
    pub is_won: bool,
    pub answers: u32,
    pub attempted: u32,
    pub first_try: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Every round's figure, oldest first.
    pub scores: Vec<f64>,
    /// The day of each.
    pub days: Vec<Date>,
    /// The share of questions right first time.
    pub accuracy: Option<f64>,
    pub win_rate: Option<f64>,
    /// How many wins took each number of guesses.
    pub spread: BTreeMap<usize, usize>,
}

impl Progress {
    /// How many rounds an average is taken over.
    pub const RECENT_ROUNDS: usize = 10;

    /// The mean of the score at `place` and those just before it.
    pub fn average_up_to(&self, place: usize) -> Option<f64> {
        let scores = self.scores.get((place + 1).saturating_sub(Self::RECENT_ROUNDS)..=place)?;
        Some(scores.iter().sum::<f64>() / scores.len() as f64)
    }

    pub fn recent_average(&self) -> Option<f64> {
        self.average_up_to(self.scores.len().checked_sub(1)?)
    }

    /// `rounds` come oldest first.
    pub fn of(rounds: &[Finish]) -> Self {
        let total = |count: fn(&Finish) -> u32| rounds.iter().map(|it| count(it) as usize).sum();
        let scores = rounds.iter().map(|round| f64::from(round.figure)).collect_vec();
        let wins = || rounds.iter().filter(|round| round.is_won);
        Self {
            days: rounds.iter().map(|round| round.day).collect(),
            accuracy: share(total(|round| round.first_try), total(|round| round.attempted)),
            win_rate: share(wins().count(), rounds.len()),
            spread: wins().map(|round| round.answers as usize).counts().into_iter().collect(),
            scores,
        }
    }
}

/// Days in a row with a round, up to today, or to yesterday while today's is still to play.
pub fn day_streak(days: impl Iterator<Item = Date>, today: Date) -> usize {
    let days_ago: BTreeSet<i64> = days.dedup().map(|day| days_between(day, today)).collect();
    let latest = i64::from(!days_ago.contains(&0));
    (latest..).take_while(|ago| days_ago.contains(ago)).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [date(2028, 2, 26), date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)];
        let streak = |day| day_streak(days.into_iter(), date(2028, 3, day));
        assert_eq!([streak(1), streak(2), streak(3)], [3, 3, 0]);
    }

    #[test]
    fn figures_cover_all_rounds_and_the_average_only_recent_ones() {
        let today = date(2026, 12, 25);
        let round = |n: u32| Finish {
            day: today,
            figure: Score::each(n as usize),
            is_won: n >= 3,
            answers: 3 + n % 2,
            attempted: 4,
            first_try: 1,
        };
        let progress = Progress::of(&(0..12).map(round).collect_vec());
        assert_eq!(progress.scores.len(), 12);
        assert_eq!(progress.recent_average(), Some(6.5));
        assert_eq!((progress.accuracy, progress.win_rate), (Some(0.25), Some(0.75)));
        assert_eq!(progress.spread, BTreeMap::from([(3, 4), (4, 5)]));
        assert_eq!(Progress::of(&[]), Progress::default());
    }
}
