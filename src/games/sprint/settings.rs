//! The sprint's settings.

use itertools::Itertools;

use crate::engine::{Contest, Millis, Score, Seed};
use crate::questions::{QuestionRules, Questions, Source};
use crate::settings::{
    Changes, Flag, Kind, OrOff, Points, Setting, SettingError, Settings, Stepped, Value, Whole,
    named, settings,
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
    pub question_seconds: Option<u32>,
    pub gap_seconds: u32,
    /// How many questions come first and don't count.
    pub warm_up: u8,
    pub feedback: bool,
    pub pause_after_miss: bool,
    /// `None` is the same as `wrong_penalty`.
    pub skip_penalty: Option<Score>,
    pub hints: bool,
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
            question_seconds: None,
            gap_seconds: 0,
            warm_up: 0,
            feedback: true,
            pause_after_miss: false,
            skip_penalty: None,
            hints: false,
            ask: QuestionRules::default(),
        }
    }
}

impl Settings for Rules {
    fn all() -> Vec<Setting<Self>> {
        /// The first four question settings are changed most, so they are listed early.
        const BASIC: usize = 4;
        let length = settings! {
            /// The length of the round.
            "seconds" => seconds: OrOff(Stepped(Self::SECONDS, &[15, 30, 60, 120, 180, 300, 600])),
        };
        let answering = settings! {
            /// A miss by at most this much is called Close.
            "close_within" => close_within: Whole(0, 1_000_000_000),
            /// Ends the round after this many.
            "questions" => questions: OrOff(Stepped(Self::QUESTIONS, Self::QUESTION_STEPS)),
            /// Lets you finish the open question after the buzzer.
            "overtime" => overtime: Flag,
            /// The points lost for each miss.
            "wrong_penalty" => wrong_penalty: Points,
            /// When off, there is one try, and a miss shows the answer.
            "retry" => retry: Flag,
            /// Lets you see the answer and move on.
            "skip" => skip: Flag,
            /// Takes a right answer as soon as it is typed.
            "auto_submit" => auto_submit: Flag,
        };
        let testing = settings! {
            /// A time limit for each question.
            "question_seconds" => question_seconds: OrOff(Stepped(Self::SECONDS, &[3, 6, 10, 20, 30, 60])),
            /// The wait between questions.
            "gap_seconds" => gap_seconds: Whole(0, 60),
            /// Questions that come first, and don't count.
            "warm_up" => warm_up: Whole(0, 20),
            /// When off, there is no verdict or score until the end.
            "feedback" => feedback: Flag,
            /// An answer that is shown stays up until you go on.
            "pause_after_miss" => pause_after_miss: Flag,
            /// The points lost for a skip or a time-out.
            "skip_penalty" => skip_penalty: PointsOrSame,
            /// A second miss shows how to start.
            "hints" => hints: Flag,
        };
        let inside = |ask: Setting<_>| ask.inside(|all: &Self| &all.ask, |all| &mut all.ask);
        let mut basic = QuestionRules::all().into_iter().map(inside).collect_vec();
        let further = basic.split_off(BASIC);
        [length, basic, answering, further, testing].into_iter().flatten().collect()
    }

    /// Turning `feedback` off turns off all that would give a verdict away.
    fn make_way(&mut self, changes: &Changes) {
        if changes.get("feedback").and_then(|value| Flag.read(value)) == Some(false) {
            [self.retry, self.auto_submit, self.pause_after_miss, self.hints] = [false; 4];
        }
        self.ask.make_way(changes);
    }

    fn check(&self) -> Result<(), SettingError> {
        if self.seconds.is_none() && self.questions.is_none() {
            let message = "`seconds` is \"off\", so the round needs a number of `questions`";
            return Err(SettingError::new(&["seconds", "questions"], message));
        }
        let telling = [
            ("retry", self.retry),
            ("auto_submit", self.auto_submit),
            ("pause_after_miss", self.pause_after_miss),
            ("hints", self.hints),
        ];
        if let Some((name, _)) = telling.into_iter().find(|&(_, is_on)| is_on && !self.feedback) {
            let message =
                format!("`{name}` gives verdicts away; set it to false, or `feedback` to true");
            return Err(SettingError::new(&[name, "feedback"], message));
        }
        Questions::new(&self.ask.allowing_regrouping(), Seed::default(), Source::Seeded).map(drop)
    }
}

impl Rules {
    pub const SECONDS: Whole<u32> = Whole(1, 3600);
    pub const QUESTIONS: Whole<u16> = Whole(1, 10_000);
    pub const QUESTION_STEPS: &[i64] = &[5, 10, 20, 30, 50, 100];

    pub fn has_penalty(&self) -> bool {
        self.wrong_penalty.max(self.skip_cost()) != Score::default()
    }

    /// The points lost for a skip, or for letting a question's time run out.
    pub fn skip_cost(&self) -> Score {
        self.skip_penalty.unwrap_or(self.wrong_penalty)
    }

    pub fn question_limit(&self) -> Option<Millis> {
        self.question_seconds.map(Millis::from_seconds)
    }

    pub fn countdown(&self) -> Option<Millis> {
        self.seconds.map(Millis::from_seconds)
    }

    /// What rounds rank by. With no clock and no penalty everyone would get every question in the
    /// end, so only first tries count.
    pub fn contest(&self) -> Contest {
        match (self.seconds, self.has_penalty()) {
            (Some(_), _) => Contest::Countdown,
            (None, true) => Contest::Points,
            (None, false) => Contest::FirstTries,
        }
    }
}

/// Points, or `"same"` to follow another setting. "off" would read as no points at all.
struct PointsOrSame;

const SAME: &str = "same";

impl Kind for PointsOrSame {
    type Item = Option<Score>;

    fn allowed(&self) -> String {
        format!("{}, or \"{SAME}\"", Points.allowed())
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        named(value, &[(SAME, None)]).or_else(|| Points.read(value).map(Some))
    }

    fn write(&self, points: &Self::Item) -> Value {
        points.as_ref().map_or_else(|| SAME.into(), |points| Points.write(points))
    }

    fn steps(&self) -> Vec<Value> {
        [Points.steps(), vec![SAME.into()]].concat()
    }
}
