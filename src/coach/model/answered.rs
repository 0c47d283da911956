//! A turn as the log of answers keeps it.

use super::difficulty::Difficulty;
use crate::coach::answers::{Answer, Build, Outcome};
use crate::coach::course::Skill;
use crate::coach::turn::Turn;
use crate::engine::Millis;

impl Answer {
    /// `None` for a question that the end of the round cut off untried.
    pub(in crate::coach) fn of(turn: &Turn) -> Option<Self> {
        turn.was_tried().then(|| Self::new(turn, Difficulty::of(&turn.question), false))
    }

    pub(super) fn new(turn: &Turn, difficulty: Difficulty, is_slow: bool) -> Self {
        let build = Build::of(&turn.question);
        let mut skills = difficulty.skills;
        if difficulty.is_giveaway {
            // 7 × 1 teaches the model nothing of the sevens, but a player counts it among them.
            skills = Vec::from_iter(Skill::of(&turn.question));
        }
        let outcome = match (turn.is_right(), turn.was_missed()) {
            (false, _) => Outcome::NeverRight,
            (true, true) => Outcome::RightAfterAMiss,
            (true, false) if is_slow => Outcome::SlowFirstTry,
            (true, false) => Outcome::FirstTry,
        };
        let adult_time = Millis((1000.0 * difficulty.seconds) as u64);
        Self {
            skills,
            practises: difficulty.practises,
            build,
            outcome,
            time: turn.time,
            adult_time,
        }
    }
}
