//! Statistics over one player's finished rounds under one set of rules.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::civil::Date;

use super::daily::days_between;
use crate::engine::{Ending, Summary, share};

/// How many rounds the recent average is taken over.
const RECENT_ROUNDS: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Every round's figure, oldest first.
    pub scores: Vec<f64>,
    pub recent_average: Option<f64>,
    /// The share of questions right first time.
    pub accuracy: Option<f64>,
    pub win_rate: Option<f64>,
    /// How many wins took each number of guesses.
    pub spread: BTreeMap<usize, usize>,
    /// Days in a row with a round, up to today, or to yesterday while today's is still to play.
    pub day_streak: usize,
}

impl Progress {
    /// `rounds` come oldest first, each with the local date that it was played on.
    pub fn of(rounds: &[(Date, Summary)], today: Date) -> Self {
        let summaries = || rounds.iter().map(|(_, summary)| summary);

        let scores = summaries().map(|summary| f64::from(summary.figure())).collect_vec();
        let recent = &scores[scores.len().saturating_sub(RECENT_ROUNDS)..];
        let wins = || summaries().filter(|summary| summary.ending == Ending::Completed);
        Self {
            recent_average: share(1, recent.len()).map(|each| recent.iter().sum::<f64>() * each),
            accuracy: share(
                summaries().map(|summary| summary.first_try).sum(),
                summaries().map(|summary| summary.attempted).sum(),
            ),
            win_rate: share(wins().count(), rounds.len()),
            spread: wins().map(|summary| summary.answers).counts().into_iter().collect(),
            day_streak: day_streak(rounds.iter().map(|(day, _)| *day), today),
            scores,
        }
    }
}

pub fn day_streak(days: impl Iterator<Item = Date>, today: Date) -> usize {
    let days_ago: BTreeSet<i64> = days.dedup().map(|day| days_between(day, today)).collect();
    let latest = i64::from(!days_ago.contains(&0));
    (latest..).take_while(|ago| days_ago.contains(ago)).count()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::engine::{Contest, Score};

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [date(2028, 2, 26), date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)];
        let streak = |day| day_streak(days.into_iter(), date(2028, 3, day));
        assert_eq!([streak(1), streak(2), streak(3)], [3, 3, 0]);
    }

    #[test]
    fn figures_cover_all_rounds_and_the_average_only_recent_ones() {
        let today = date(2026, 12, 25);
        let round = |n: usize| Summary {
            ending: if n < 3 { Ending::Lost } else { Ending::Completed },
            score: Score::each(n),
            answers: 3 + n % 2,
            attempted: 4,
            first_try: 1,
            ..Summary::default()
        };
        let progress = Progress::of(&(0..12).map(|n| (today, round(n))).collect_vec(), today);
        assert_eq!(progress.scores.len(), 12);
        assert_eq!(progress.recent_average, Some(6.5));
        assert_eq!((progress.accuracy, progress.win_rate), (Some(0.25), Some(0.75)));
        assert_eq!(progress.spread, BTreeMap::from([(3, 4), (4, 5)]));
        assert_eq!(progress.day_streak, 1);
        let unclocked = Summary { merit: Score::each(3), contest: Contest::FirstTries, ..round(4) };
        assert_eq!(Progress::of(&[(today, unclocked)], today).scores, [3.0]);
        assert_eq!(Progress::of(&[], today), Progress::default());
    }
}
