//! What a round in play has to beat.

use super::ghost::Ghost;
use super::record::{Familiarity, NoRecord, RecordEligibility, Records};
use super::round::Round;
use crate::engine::{Ending, Summary};

#[derive(Clone, Debug, Default)]
pub struct Targets {
    pub records: Records,
    /// The best round of anyone here.
    pub high_score: Option<Summary>,
    /// The player's own best round, to keep pace with.
    pub pace: Option<Ghost>,
    pub familiarity: Familiarity,
}

/// The later one is the greater feat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    OwnBest,
    HighScore,
}

impl Targets {
    /// Whether `round` would set a record, if it were played out and were good enough.
    pub fn are_open_to(&self, round: &Round) -> bool {
        let finished = Summary { ending: Ending::Completed, ..round.summary() };
        let eligibility = RecordEligibility::of(round, self.familiarity, false);
        NoRecord::of(&finished, round.origin.mode, eligibility).is_none()
    }

    /// What `round` has passed so far. A guessing game passes nothing until it is won.
    pub fn passed_by(&self, round: &Round) -> Option<Feat> {
        let ranking_score = round.summary().ranking_score;
        let feats = [(self.high_score, Feat::HighScore), (self.records.best, Feat::OwnBest)];
        let (_, feat) = feats
            .into_iter()
            .find(|(best, _)| best.is_some_and(|best| ranking_score > best.ranking_score))?;
        (round.kind().asks_questions() && self.are_open_to(round)).then_some(feat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Input, Millis, Score};
    use crate::testing::{round, sprint};

    #[test]
    fn a_feat_needs_more_than_a_tie_and_a_round_that_can_set_a_record() {
        let best =
            |count| Some(Summary { ranking_score: Score::each(count), ..Summary::default() });
        let targets = Targets {
            records: Records { best: best(1), fastest: None },
            high_score: best(2),
            ..Targets::default()
        };
        let mut round = round(sprint("", &["1 + 1", "2 * 1", "3 - 1"]));
        let feats = [1, 2, 3].map(|at| {
            round.engine.input(Millis(at), Input::line("2"));
            targets.passed_by(&round)
        });
        assert_eq!(feats, [None, Some(Feat::OwnBest), Some(Feat::HighScore)]);
        assert_eq!(
            Targets { familiarity: Familiarity { seed: true, secret: None }, ..targets.clone() }
                .passed_by(&round),
            None
        );
        round.engine.input(Millis(4), Input::Pause);
        assert_eq!(targets.passed_by(&round), None);
    }
}
