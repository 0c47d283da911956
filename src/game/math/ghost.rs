//! Racing a recorded sprint.

use std::cmp::Ordering;

use super::Round;
use crate::game::Millis;

/// When a recorded player gave each right answer.
#[derive(Clone, Debug)]
pub struct Ghost(Vec<Millis>);

/// How a race stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    pub ghost_correct: usize,
    /// `Greater` when the player leads.
    pub lead: Ordering,
    pub by_answers: usize,
    /// When level on answers, how much sooner the leader gave the latest one.
    pub by_time: Option<Millis>,
}

fn right_times(round: &Round) -> impl Iterator<Item = Millis> {
    let closes = round.closed().iter().scan(Millis::ZERO, |now, turn| {
        *now = *now + turn.time;
        Some(turn.is_right().then_some(*now))
    });
    closes.flatten()
}

impl Ghost {
    pub fn of(recorded: &Round) -> Self {
        Self(right_times(recorded).collect())
    }

    /// How many right answers the ghost ends with.
    pub fn total(&self) -> usize {
        self.0.len()
    }

    /// How a finished round compares with all that the ghost did.
    pub fn result(&self, round: &Round) -> Race {
        self.race(round, Millis(u64::MAX))
    }

    pub fn race(&self, round: &Round, now: Millis) -> Race {
        let ghost_correct = self.0.partition_point(|&at| at <= now);
        let correct = round.right().count();
        // Level on answers, the lead goes to whoever gave the latest one sooner.
        let times = right_times(round)
            .zip(self.0.iter().copied())
            .last()
            .filter(|_| correct == ghost_correct);
        let sooner = times.map_or(Ordering::Equal, |(player, ghost)| ghost.cmp(&player));
        Race {
            ghost_correct,
            lead: correct.cmp(&ghost_correct).then(sooner),
            by_answers: correct.abs_diff(ghost_correct),
            by_time: times.map(|(player, ghost)| player.max(ghost) - player.min(ghost)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::played_sprint;

    fn round(answers: &[(u64, &str)]) -> Round {
        played_sprint("skip = true", &["1", "2", "3", "4"], answers)
    }

    #[test]
    fn the_lead_is_shown_in_answers_and_in_time() {
        let ghost = Ghost::of(&round(&[(2000, "1"), (2500, "skip"), (4000, "3")]));
        let race = |answers, now| {
            let race = ghost.race(&round(answers), Millis(now));
            (race.ghost_correct, race.lead, race.by_answers, race.by_time.map(|time| time.0))
        };
        assert_eq!(race(&[], 1999), (0, Ordering::Equal, 0, None));
        assert_eq!(race(&[], 2000), (1, Ordering::Less, 1, None));
        assert_eq!(race(&[], 4500), (2, Ordering::Less, 2, None));
        assert_eq!(race(&[(1500, "1")], 1600), (0, Ordering::Greater, 1, None));
        assert_eq!(race(&[(1500, "1")], 3000), (1, Ordering::Greater, 0, Some(500)));
        assert_eq!(race(&[(2700, "1")], 3000), (1, Ordering::Less, 0, Some(700)));
        assert_eq!(race(&[(1, "1"), (2, "2"), (3, "3")], 5000), (2, Ordering::Greater, 1, None));
        let result = ghost.result(&round(&[(1, "1")]));
        assert_eq!((result.lead, result.by_answers, ghost.total()), (Ordering::Less, 1, 2));
    }
}
