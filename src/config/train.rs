//! Train's settings.

use crate::coach::TrainLength;
use crate::games::sprint::Rules;
use crate::settings::{OrOff, Setting, Settings, Stepped, Whole, settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Train {
    pub minutes: u32,
    pub questions: Option<u16>,
}

impl Default for Train {
    fn default() -> Self {
        Self { minutes: 10, questions: None }
    }
}

impl Settings for Train {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            /// How long Train lasts.
            "minutes" => minutes: Stepped(Whole(1, 60), &[1, 2, 3, 5, 10, 15, 20, 30, 45, 60]),
            /// Asks this many, with no clock, in place of the minutes.
            "questions" => questions: OrOff(Stepped(Rules::QUESTIONS, Rules::QUESTION_STEPS)),
        }
    }
}

impl Train {
    pub fn length(self) -> TrainLength {
        self.questions.map_or(TrainLength::Minutes(self.minutes), TrainLength::Questions)
    }
}
