//! The skills that a round is teaching: whose turn it is, and when another may start.

use std::collections::BTreeMap;

use crate::coach::course::Skill;
use crate::coach::model::{CourseRecord, MOST_LEARNING, SkillStatus};

/// How many questions of one skill come before the other has its turn.
const RUN: usize = 5;
/// A second skill is at most this many places further on in the course than the first.
const REACH: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Learning {
    /// The skill that this round started last. It is still open until it has had a few answers.
    pub newest: Option<Skill>,
    /// The skills that have had a card, each with how many of its questions have come since.
    introduced: BTreeMap<Skill, usize>,
    /// How many questions have come, in all and since a skill was started.
    asked: usize,
    asked_since_start: usize,
}

impl Learning {
    /// The skills to ask, the one whose turn it is first. One is started if there is none, or if
    /// there is room and the player `can_take_more`. While the other is going badly, the new one
    /// waits until that `has_had_enough` for the day.
    pub fn skills(
        &mut self,
        course: &CourseRecord,
        can_take_more: bool,
        has_had_enough: impl Fn(Skill) -> bool,
    ) -> Vec<Skill> {
        let mut skills = course.with_status(SkillStatus::Learning);
        skills.truncate(MOST_LEARNING);
        self.newest.take_if(|skill| course.status(*skill) != SkillStatus::Open);
        let next = course.with_status(SkillStatus::Open).first().copied();
        let may_start = match skills[..] {
            [] => true,
            [other] => {
                let between = Skill::course().filter(|&it| it > other && Some(it) <= next);
                can_take_more
                    && (has_had_enough(other)
                        || (self.asked_since_start >= RUN && !course.is_shaky(other)))
                    && between.count() <= REACH
            }
            _ => false,
        };
        if may_start && self.newest.is_none() {
            (self.newest, self.asked_since_start) = (next, 0);
        }
        let turn = (self.asked / RUN).checked_rem(skills.len());
        skills.rotate_left(turn.unwrap_or(0));
        if let Some(newest) = self.newest
            && skills.len() < MOST_LEARNING
        {
            skills.insert(0, newest);
        }
        skills
    }

    /// Counts a question of `skill`. If the skill has had a card in this round, says how many of its
    /// questions came before this one. A new skill has a card, and so has one that is going badly.
    pub fn note_asked(&mut self, skill: Skill, course: &CourseRecord) -> Option<usize> {
        self.asked += 1;
        self.asked_since_start += 1;
        if self.newest == Some(skill) || course.is_shaky(skill) {
            self.introduced.entry(skill).or_default();
        }
        let asked = self.introduced.get_mut(&skill)?;
        Some(std::mem::replace(asked, *asked + 1))
    }
}
