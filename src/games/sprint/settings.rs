//! The sprint's settings.

use itertools::Itertools;

use crate::engine::{Contest, Millis, Score, Seed};
use crate::questions::{QuestionRules, Questions, Source};
use crate::settings::{
    Changes, Flag, OrOff, Points, Setting, SettingError, Settings, Whole, settings,
};

/// Only `ask` affects which questions come.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub seconds: Option<u32>,
    pub questions: Option<u16>,
    pub close_within: u32,
    pub overtime: bool,
    pub wrong_penalty: Score,
    pub retry: bool,
    pub skip: bool,
    pub auto_submit: bool,
    pub ask: QuestionRules,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            seconds: Some(60),
            questions: None,
            close_within: 2,
            overtime: true,
            wrong_penalty: Score::default(),
            retry: true,
            skip: false,
            auto_submit: false,
            ask: QuestionRules::default(),
        }
    }
}

impl Settings for Rules {
    fn all() -> Vec<Setting<Self>> {
        /// The question settings that have flags, and so are listed early.
        const BASIC: usize = 4;
        let length = settings! {
            "seconds" => seconds: OrOff(Self::SECONDS),
            "questions" => questions: OrOff(Self::QUESTIONS),
        };
        let answering = settings! {
            "close_within" => close_within: Whole(0, 1_000_000_000),
            "overtime" => overtime: Flag,
            "wrong_penalty" => wrong_penalty: Points,
            "retry" => retry: Flag,
            "skip" => skip: Flag,
            "auto_submit" => auto_submit: Flag,
        };
        let inside = |ask: Setting<_>| ask.inside(|all: &Self| &all.ask, |all| &mut all.ask);
        let mut basic = QuestionRules::all().into_iter().map(inside).collect_vec();
        let further = basic.split_off(BASIC);
        [length, basic, answering, further].into_iter().flatten().collect()
    }

    fn make_way(&mut self, changes: &Changes) {
        self.ask.make_way(changes);
    }

    fn check(&self) -> Result<(), SettingError> {
        if self.seconds.is_none() && self.questions.is_none() {
            let message = "`seconds` is \"off\", so the round needs a number of `questions`";
            return Err(SettingError::new(&["seconds", "questions"], message));
        }
        Questions::new(&self.ask, Seed::default(), Source::Seeded).map(drop)
    }
}

impl Rules {
    pub const SECONDS: Whole<u32> = Whole(1, 3600);
    pub const QUESTIONS: Whole<u16> = Whole(1, 10_000);

    pub fn has_penalty(&self) -> bool {
        self.wrong_penalty != Score::default()
    }

    pub fn countdown(&self) -> Option<Millis> {
        self.seconds.map(Millis::from_seconds)
    }

    /// With no clock and nothing to lose, every round would end on much the same score.
    pub fn contest(&self) -> Contest {
        match (self.seconds, self.has_penalty()) {
            (Some(_), _) => Contest::Countdown,
            (None, true) => Contest::Points,
            (None, false) => Contest::FirstTries,
        }
    }
}
