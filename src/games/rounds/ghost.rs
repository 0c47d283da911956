//! Racing a recorded round.

use std::cmp::{Ordering, Reverse};
use std::fmt;

use crate::coach::Turn;
use crate::engine::{Contest, Millis, Rank, Score, Summary};

/// A recorded player.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub name: String,
    /// When they gave each right answer, on the round's clock, which stops between turns.
    times: Vec<Millis>,
    /// Those of them that were first tries.
    first_tries: Vec<Millis>,
    summary: Summary,
}

/// Who is ahead, and by how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    /// `Greater` when it is the player.
    pub side: Ordering,
    pub points: Score,
    /// What decides it when the points are level.
    pub time: Millis,
}

impl Lead {
    pub fn between(player: Rank, ghost: Rank) -> Self {
        let [(more, Reverse(one)), (fewer, Reverse(other))] =
            [player.max(ghost), player.min(ghost)];
        Self {
            side: player.cmp(&ghost),
            points: more.less(fewer, 1),
            time: Millis(one.0.abs_diff(other.0)),
        }
    }
}

/// `2 ahead`, `1.4 s behind`, `level`.
impl fmt::Display for Lead {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = match self.side {
            Ordering::Greater => "ahead",
            Ordering::Less => "behind",
            Ordering::Equal => return f.write_str("level"),
        };
        match self.points == Score::default() {
            // A tenth would round so small a lead to nothing.
            true if self.time < Millis(100) => write!(f, "{} {side}", self.time.shown(3)),
            true => write!(f, "{} {side}", self.time.shown(1)),
            false => write!(f, "{} {side}", self.points),
        }
    }
}

impl Ghost {
    pub fn of(name: &str, turns: &[Turn], summary: Summary) -> Self {
        let times = |counts: fn(&Turn) -> bool| {
            let closes = turns.iter().scan(Millis::ZERO, |now, turn| {
                *now = *now + turn.time;
                Some(counts(turn).then_some(*now))
            });
            closes.flatten().collect()
        };
        let (times, first_tries) = (times(Turn::is_right), times(Turn::is_first_try));
        Self { name: name.into(), times, first_tries, summary }
    }

    /// How many more answers a `round` in play has than the ghost had by then, of the kind that it
    /// ranks by.
    pub fn margin(&self, round: &Summary) -> i64 {
        let (own, theirs) = match round.contest {
            Contest::FirstTries => (round.first_try, &self.first_tries),
            Contest::Points | Contest::Countdown => (round.correct, &self.times),
        };
        own as i64 - theirs.partition_point(|&at| at <= round.elapsed) as i64
    }

    /// How many right answers the ghost has given by `now`.
    pub fn correct(&self, now: Millis) -> usize {
        self.times.partition_point(|&at| at <= now)
    }

    /// When it had given `count` right answers, or else its last.
    pub fn reached(&self, count: usize) -> Millis {
        self.times[..count.min(self.times.len())].last().copied().unwrap_or_default()
    }

    /// How many it ends with.
    pub fn total(&self) -> usize {
        self.times.len()
    }

    /// In play, the lead is in right answers, and then in who gave the latest one sooner.
    pub fn lead(&self, (correct, latest): (usize, Millis), now: Millis) -> Lead {
        let ghost = &self.times[..self.correct(now)];
        Lead::between(
            (Score::each(correct), Reverse(latest)),
            (Score::each(ghost.len()), Reverse(ghost.last().copied().unwrap_or_default())),
        )
    }

    /// A race that was finished goes to the round that ranks higher, penalties and all.
    pub fn result(&self, summary: &Summary) -> Option<Lead> {
        summary.ending.is_finished().then(|| Lead::between(summary.rank(), self.summary.rank()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Ending;
    use crate::games::sprint::Sprint;
    use crate::testing::played_sprint;

    fn round(answers: &[(u64, &str)]) -> Sprint {
        played_sprint("skip = true", &["1", "2", "3", "4"], answers)
    }

    fn summary(points: usize, elapsed: u64) -> Summary {
        Summary {
            ending: Ending::Completed,
            ranking_score: Score::each(points),
            elapsed: Millis(elapsed),
            ..Summary::default()
        }
    }

    fn ghost() -> Ghost {
        Ghost::of(
            "Ada",
            round(&[(2000, "1"), (2500, "skip"), (4000, "3")]).closed(),
            summary(2, 4000),
        )
    }

    fn lead(side: Ordering, points: usize, time: u64) -> Lead {
        Lead { side, points: Score::each(points), time: Millis(time) }
    }

    #[test]
    fn the_lead_is_in_answers_and_then_in_time() {
        let at = |answers, now| ghost().lead(round(answers).progress(), Millis(now));
        assert_eq!(at(&[], 1999), lead(Ordering::Equal, 0, 0));
        assert_eq!(at(&[], 4000), lead(Ordering::Less, 2, 4000));
        assert_eq!(at(&[(1500, "1")], 1600), lead(Ordering::Greater, 1, 1500));
        assert_eq!(at(&[(1500, "1")], 3000), lead(Ordering::Greater, 0, 500));
        assert_eq!(at(&[(2700, "1")], 3000), lead(Ordering::Less, 0, 700));
        assert_eq!(ghost().total(), 2);
    }

    #[test]
    fn the_margin_counts_only_first_tries_where_those_rank() {
        let turns = round(&[(1000, "9"), (2000, "1"), (3000, "2")]);
        let ghost = Ghost::of("Ada", turns.closed(), Summary::default());
        let margin = |contest, elapsed| {
            ghost.margin(&Summary { contest, correct: 3, first_try: 1, ..summary(0, elapsed) })
        };
        assert_eq!([2999, 3000].map(|at| margin(Contest::FirstTries, at)), [1, 0]);
        assert_eq!([2999, 3000].map(|at| margin(Contest::Countdown, at)), [2, 1]);
    }

    #[test]
    fn the_result_is_by_rank() {
        assert_eq!(ghost().result(&summary(1, 3000)), Some(lead(Ordering::Less, 1, 1000)));
        assert_eq!(ghost().result(&summary(2, 3000)), Some(lead(Ordering::Greater, 0, 1000)));
        assert_eq!(ghost().result(&Summary::default()), None);
    }
}
