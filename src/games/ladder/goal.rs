//! What a round must do to earn a stage's stars.

use crate::engine::text::counted;
use crate::engine::{Ending, Millis, Summary};
use crate::games::rounds::list::AnyRules;
use crate::settings::{SettingError, Value};

pub type Stars = usize;
pub const MOST_STARS: Stars = 3;

/// Where a stage ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageLength {
    Questions(usize),
    Waves(usize),
}

impl StageLength {
    pub fn of(rules: &AnyRules) -> Result<Self, SettingError> {
        let length = rules.values().into_iter().find_map(|setting| match setting {
            ("questions", Value::Whole(count)) => count.try_into().ok().map(Self::Questions),
            ("waves", Value::Whole(count)) => count.try_into().ok().map(Self::Waves),
            _ => None,
        });
        let message = "a stage needs a number of `questions`, or in a storm of `waves`";
        length.ok_or_else(|| SettingError::new(&["questions", "waves", "game"], message))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub length: StageLength,
    /// The percentage that must be right first time, for any star.
    pub accuracy: u8,
    /// The longest that the round may take, for two stars and for three.
    pub seconds: [u32; 2],
}

impl Goal {
    /// The fewest right first time that earn a star. A question that a countdown left unasked
    /// counts as missed, or one right answer and a long wait would be perfect.
    pub fn least_right(&self) -> usize {
        match self.length {
            StageLength::Questions(count) => (count * usize::from(self.accuracy)).div_ceil(100),
            StageLength::Waves(_) => 1,
        }
    }

    pub fn stars(&self, round: &Summary) -> Stars {
        let is_accurate = round.first_try >= self.least_right()
            && round.first_try * 100 >= round.attempted * usize::from(self.accuracy);
        if round.ending != Ending::Completed || !is_accurate {
            return 0;
        }
        1 + self.unpassed(round).count()
    }

    /// How many more must be right first time, for a star.
    pub fn still_needed(&self, round: &Summary) -> usize {
        self.least_right().saturating_sub(round.first_try)
    }

    /// The most stars that a round in play can still earn, and when the clock will take one away.
    pub fn in_reach(&self, round: &Summary) -> (Stars, Option<Millis>) {
        if let StageLength::Questions(count) = self.length
            && round.attempted + self.still_needed(round) > count
        {
            return (0, None);
        }
        (1 + self.unpassed(round).count(), self.unpassed(round).min())
    }

    /// The times for a star that the round is within. The clock stops in a pause and thinking
    /// doesn't, so a paused round is within none.
    fn unpassed(&self, round: &Summary) -> impl Iterator<Item = Millis> {
        let limits = self.seconds.into_iter().map(Millis::from_seconds);
        limits.filter(|&limit| !round.paused && round.elapsed <= limit)
    }

    /// What one, two and three stars need. Each finishes the sentence "it needs …".
    pub fn in_words(&self) -> [String; MOST_STARS] {
        let accuracy = match self.length {
            StageLength::Questions(count) => format!("{} of {count}", self.least_right()),
            StageLength::Waves(count) => {
                format!("{} survived, {}%", counted(count, "wave"), self.accuracy)
            }
        };
        let [two, three] = self.seconds.map(|seconds| format!("the same within {seconds} s"));
        [format!("{accuracy} right first time"), two, three]
    }
}
