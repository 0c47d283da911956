//! Rules that can be raced.

use serde::{Deserialize, Serialize};

use crate::engine::{Millis, Seed};
use crate::games::common::origin::Origin;
use crate::games::common::rules::Deal;
use crate::games::rounds::list::{AnyRules, GameKind};
use crate::games::rounds::round::Round;
use crate::settings::{Changes, SettingError, Value, to_changes};

/// With less time left than this, a race is not worth joining.
const SHORTEST_LATE_ROUND: u32 = 5;

/// Rules under which a seed alone gives every player the same questions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SentFormat", into = "SentFormat")]
pub struct RaceFormat {
    rules: AnyRules,
    /// What the rules are called.
    preset: Option<String>,
}

/// A format as it is sent to a guest, who checks its rules like any others.
#[derive(Serialize, Deserialize)]
struct SentFormat {
    game: GameKind,
    rules: Changes,
    preset: Option<String>,
}

impl From<RaceFormat> for SentFormat {
    fn from(RaceFormat { rules, preset }: RaceFormat) -> Self {
        Self { game: rules.kind(), rules: to_changes(rules.changes()), preset }
    }
}

impl TryFrom<SentFormat> for RaceFormat {
    type Error = &'static str;

    fn try_from(SentFormat { game, rules, preset }: SentFormat) -> Result<Self, Self::Error> {
        let format = game.defaults().with(&rules).ok().and_then(Self::new);
        Ok(format.ok_or("these rules can't be raced")?.called(preset))
    }
}

impl RaceFormat {
    /// Only a game of questions can be raced.
    pub fn new(rules: AnyRules) -> Option<Self> {
        rules.questions().is_some().then_some(Self { rules, preset: None })
    }

    /// These rules with overtime allowed or not. Only a sprint with a countdown has it.
    pub fn with_overtime(mut self, is_allowed: bool) -> Self {
        if let AnyRules::Sprint(rules) = &mut self.rules
            && rules.seconds.is_some()
        {
            rules.overtime = is_allowed;
        }
        self
    }

    /// Rules that give no verdicts make a race a test.
    pub fn is_test(&self) -> bool {
        matches!(&self.rules, AnyRules::Sprint(rules) if !rules.feedback)
    }

    pub fn called(self, preset: Option<String>) -> Self {
        Self { preset, ..self }
    }

    pub fn rules(&self) -> &AnyRules {
        &self.rules
    }

    /// The same questions for a latecomer, in the whole seconds that are left after `elapsed`.
    /// Only a game that counts down can be joined late.
    pub fn for_time_left(&self, elapsed: Millis) -> Option<Self> {
        let countdown = self.deal(Seed::default()).ok()?.game().playable().countdown()?;
        let seconds = u32::try_from((countdown - elapsed).0 / 1000).ok()?;
        if seconds < SHORTEST_LATE_ROUND {
            return None;
        }
        self.lasting(seconds).ok()
    }

    /// These rules with another countdown, which makes them no longer the preset.
    fn lasting(&self, seconds: u32) -> Result<Self, SettingError> {
        let changes = [("seconds".into(), Value::Whole(seconds.into()))].into();
        Ok(Self { rules: self.rules.clone().with(&changes)?, preset: None })
    }

    /// That of every round in this format, but for the seed.
    pub fn origin(&self) -> Origin {
        Origin { preset: self.preset.clone(), ..Origin::default() }
    }

    pub fn deal(&self, seed: Seed) -> Result<Round, SettingError> {
        Ok(Round::new(Origin { seed, ..self.origin() }, self.rules.deal(Deal::seeded(seed))?))
    }
}
