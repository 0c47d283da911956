//! Placing a new player: climbing the course in strides, for as long as they are right and quick.

use crate::coach::course::Skill;
use crate::coach::model::{CourseRecord, SkillStatus};

/// Each quick answer makes the stride one skill longer, up to this.
const LONGEST_STRIDE: usize = 5;
/// With a stride of this, they have shown an adult's speed three times.
const PROVEN_STRIDE: usize = 4;

#[derive(Clone, Debug)]
pub struct Placing {
    /// The skill to ask next.
    pub skill: Skill,
    stride: usize,
    /// The answers running that were wrong or slow.
    stumbles: usize,
}

impl Placing {
    /// From `start`, or from past the last skill that they have passed. `None` if they have a place.
    pub fn new(record: &CourseRecord, start: Option<Skill>) -> Option<Self> {
        if record.is_placed() || !record.with_status(SkillStatus::Learning).is_empty() {
            return None;
        }
        let passed = Skill::course().filter(|&skill| record.status(skill).is_passed()).last();
        let skill = Skill::course().find(|&it| Some(it) > passed && Some(it) >= start)?;
        Some(Self { skill, stride: 1, stumbles: 0 })
    }

    /// Moves on after an answer. False once the climb has stopped.
    pub fn climb(&mut self, is_right: bool, is_quick: bool) -> bool {
        let is_proven = self.stride >= PROVEN_STRIDE;
        let mut step = usize::from(is_right && is_proven);
        if is_quick {
            (step, self.stumbles) = (self.stride, 0);
            self.stride = (self.stride + 1).min(LONGEST_STRIDE);
        } else {
            self.stumbles += 1;
        }
        let onward = Skill::course().skip_while(|&skill| skill < self.skill);
        let next = onward.take(step + 1).last().unwrap_or(self.skill);
        let is_at_top = step > 0 && next == self.skill;
        self.skill = next;
        !is_at_top && self.stumbles < if is_proven { 3 } else { 2 }
    }
}
