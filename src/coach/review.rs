//! Looking back over a round: what was missed, what was slow, and why.

use std::cmp::Reverse;

use itertools::Itertools;

use super::methods::{Explanation, Taught, explain_as_taught};
use super::slip::Slip;
use super::turn::{Close, Turn};
use crate::engine::Millis;
use crate::questions::Question;

/// An answer is slow from `median + max(median / 2, SLOW_MARGIN)`: from 2.4 s if the round's median
/// is 1.4 s, and from 6 s if it is 4 s.
const SLOW_MARGIN: Millis = Millis(1000);

#[derive(Clone, Debug)]
pub struct Reviewed {
    /// Its place in the round, from 1.
    pub number: usize,
    /// A question left open is timed to the end of the round.
    pub turn: Turn,
    pub slow: bool,
}

impl Reviewed {
    pub fn needs_practice(&self) -> bool {
        self.turn.was_missed() || self.slow
    }

    /// How to do it, unless it went fine.
    pub fn explanation(&self, taught: &Taught) -> Option<Explanation> {
        self.needs_practice().then(|| explain_as_taught(&self.turn.question, taught))
    }

    /// Each wrong entry, with the slip that it shows, if any.
    pub fn misses(&self) -> impl Iterator<Item = (&str, Option<Slip>)> {
        let named = |typed| (typed, Slip::of_typed(&self.turn.question, typed));
        self.turn.misses.iter().map(move |miss| named(&*miss.typed))
    }
}

/// The time from which an answer is slow for the round of `turns`.
pub(super) fn slow_from(turns: &[Turn]) -> Option<Millis> {
    let times =
        turns.iter().filter(|turn| turn.is_right()).map(|turn| turn.time).sorted().collect_vec();
    let median = *times.get(times.len().saturating_sub(1) / 2)?;
    Some(median + Millis(median.0 / 2).max(SLOW_MARGIN))
}

/// Every turn: the meteors that landed, then the other misses, then the rest, each with the slowest first.
pub fn review(turns: Vec<Turn>) -> Vec<Reviewed> {
    let slow_from = slow_from(&turns);
    let reviewed = |(number, turn): (usize, Turn)| Reviewed {
        number,
        slow: slow_from.is_some_and(|slow_from| turn.time >= slow_from),
        turn,
    };
    (1..)
        .zip(turns)
        .map(reviewed)
        .sorted_by_key(|Reviewed { turn, .. }| {
            Reverse((turn.close == Close::Landed, turn.was_missed(), turn.time))
        })
        .collect()
}

/// The missed and slow questions, each once.
pub fn to_practise(turns: Vec<Turn>) -> Vec<Question> {
    (review(turns).into_iter())
        .filter(Reviewed::needs_practice)
        .map(|reviewed| reviewed.turn.question)
        .unique_by(|question| question.prompt().unblanked())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seed;
    use crate::games::Playable;
    use crate::games::sprint::Sprint;
    use crate::testing::{played_sprint, question};

    fn round() -> Sprint {
        let questions = ["1", "2", "7 * 8", "4", "5", "7 * 8", "7"];
        let answers = [(4000, "1"), (10_000, "2"), (10_100, "48"), (10_200, "3"), (11_000, "56")];
        let later = [(16_999, "4"), (17_999, "5"), (18_000, "skip")];
        played_sprint("skip = true", &questions, &[&answers[..], &later].concat())
    }

    #[test]
    fn missed_questions_come_first_and_then_the_slowest() {
        let review = review(round().turns(Millis(20_000)));
        let order = review.iter().map(|reviewed| (reviewed.number, reviewed.slow)).collect_vec();
        assert_eq!(
            order,
            [(3, false), (6, false), (2, true), (4, false), (1, false), (7, false), (5, false)]
        );
        assert_eq!(review[0].misses().collect_vec(), [("48", Some(Slip::NextRow)), ("3", None)]);
        let explained =
            review.iter().map(|reviewed| reviewed.explanation(&Taught::default()).is_some());
        assert_eq!(explained.positions(|is_explained| is_explained).collect_vec(), [0, 1, 2]);
        assert_eq!((review[5].turn.time, review[5].turn.was_tried()), (Millis(2000), false));
    }

    #[test]
    fn practice_asks_the_missed_and_slow_questions_once_each() {
        let practice =
            round().rules().clone().practice(Seed(0), round().turns(Millis(20_000))).unwrap();
        let (rules, questions) = (practice.rules(), practice.upcoming().take(2).collect_vec());
        assert_eq!(questions, [question("7 * 8"), question("2")]);
        assert_eq!((rules.seconds, rules.questions), (None, Some(2)));
    }

    #[test]
    fn a_quick_clean_round_leaves_nothing_to_practise() {
        let round = played_sprint("", &["1", "2", "3"], &[(100, "1"), (200, "2"), (1299, "3")]);
        assert!(round.rules().clone().practice(Seed(0), round.turns(Millis(1300))).is_none());
    }
}
