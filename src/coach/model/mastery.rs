//! Where a player stands at any skill or fact, the verdict that shows it, and what is weak or due.

use super::course_record::{ANSWERS_TO_START, SkillStatus};
use super::difficulty::Difficulty;
use super::player::PlayerModel;
use crate::coach::answers::{Need, needs};
use crate::coach::course::Skill;

/// The answers that it takes to call a broad skill secure, and a fact.
const ENOUGH_FOR_A_SKILL: u32 = 8;
const ENOUGH_FOR_A_FACT: u32 = 2;

/// The share of recent answers missed that rules out being secure.
const SOME_MISSES: f64 = 0.2;
/// Slowness counts only from here, which is 1.3 times as long.
const NOTICEABLY_SLOW: f64 = 0.25;

/// A [`SkillStatus`] as it is shown and exported, unless the ranking says that the skill needs work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mastery {
    NotStarted,
    NeedsWork,
    Learning,
    Fluent,
}

impl Mastery {
    pub const ALL: [Self; 4] = [Self::Fluent, Self::Learning, Self::NeedsWork, Self::NotStarted];

    /// As exports give it. It never changes, whatever the screen comes to call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::NotStarted => "not started",
            Self::NeedsWork => "needs work",
            Self::Learning => "learning",
            Self::Fluent => "fluent",
        }
    }

    /// As a player reads it.
    pub fn words(self) -> &'static str {
        match self {
            Self::NotStarted => "not started",
            Self::NeedsWork => "needs work",
            Self::Learning => "learning",
            Self::Fluent => "secure",
        }
    }

    /// Stands for it on the map of the tables, with no need of colour.
    pub fn sign(self) -> char {
        match self {
            Self::NotStarted => '.',
            Self::NeedsWork => '#',
            Self::Learning => '~',
            Self::Fluent => '+',
        }
    }
}

impl PlayerModel {
    /// The course judges its own skills. A fact or a broad skill is never closed, and is secure
    /// while they get it right, however long they take.
    fn status(&self, skill: Skill) -> SkillStatus {
        if skill.is_in_course() {
            return self.course().status(skill);
        }
        let memory = self.memory(skill);
        let is_secure_table =
            |table| self.course().status(Skill::times_table(table)) == SkillStatus::Secure;
        let (to_start, to_secure) = match skill {
            Skill::Fact(a, b) if is_secure_table(a) || is_secure_table(b) => (1, 1),
            Skill::Fact(..) | Skill::Sum(..) => (1, ENOUGH_FOR_A_FACT),
            Skill::Listed(_) => (ANSWERS_TO_START.into(), ENOUGH_FOR_A_SKILL),
        };
        if memory.answers >= to_secure && memory.recent_misses() < SOME_MISSES {
            SkillStatus::Secure
        } else if memory.answers >= to_start {
            SkillStatus::Learning
        } else {
            SkillStatus::Open
        }
    }

    /// Other games ask what the course has not reached, so a skill may be started before it opens.
    pub fn has_started(&self, skill: Skill) -> bool {
        matches!(self.status(skill), SkillStatus::Learning | SkillStatus::Secure)
            || self.course().was_practised(skill)
    }

    /// The verdict on `skill`, given what the player `needs` to work on.
    pub fn mastery(&self, skill: Skill, needs: &[Need]) -> Mastery {
        if needs.iter().any(|need| need.skill == skill) {
            Mastery::NeedsWork
        } else if self.status(skill) == SkillStatus::Secure {
            Mastery::Fluent
        } else if self.has_started(skill) {
            Mastery::Learning
        } else {
            Mastery::NotStarted
        }
    }

    /// The skills of the course that are shown and counted as secure, in order.
    pub fn secure(&self, needs: &[Need]) -> Vec<Skill> {
        Skill::course().filter(|&skill| self.mastery(skill, needs) == Mastery::Fluent).collect()
    }

    /// After a right answer to `question`: the skill that is secure for the first time, or the fact
    /// that they used to miss and now get right.
    pub(super) fn note_mastery(
        &mut self,
        question: &Difficulty,
        was: Option<SkillStatus>,
    ) -> Option<Skill> {
        // A skill that was secure already, on the strength of a later one, is no news.
        let news = if was == Some(SkillStatus::Secure) { None } else { question.practises };
        let mended = question.fact().filter(|&fact| self.was_ever_missed(fact));
        let is_new = |&skill: &Skill| {
            !self.memory(skill).was_mastered && self.status(skill) == SkillStatus::Secure
        };
        let skill = news.into_iter().chain(mended).find(is_new)?;
        self.memories.get_mut(&skill)?.was_mastered = true;
        Some(skill)
    }

    /// The skills and facts that need work, worst first.
    pub fn needs(&self) -> Vec<Need> {
        needs(&[self.log().answers()])
    }

    /// The skills among [`Self::needs`].
    pub fn weak(&self) -> Vec<Skill> {
        self.needs().iter().map(|need| need.skill).filter(|skill| !skill.is_fact()).collect()
    }

    /// Whether it has been left for long enough to be asked again, or was missed last time.
    pub fn is_due(&self, skill: Skill) -> bool {
        self.memories.get(&skill).is_some_and(|memory| memory.is_due(self.today))
    }

    /// How many times as much practice `skill` needs as one that gives no trouble: 1, and more for
    /// recent misses, for slowness, and for being due after it was once missed.
    pub fn trouble(&self, skill: Skill) -> f64 {
        let memory = self.memory(skill);
        let misses =
            if memory.recent_misses() >= SOME_MISSES { 8.0 * memory.recent_misses() } else { 0.0 };
        let slowness =
            if memory.slowness.mean >= NOTICEABLY_SLOW { 4.0 * memory.slowness.mean } else { 0.0 };
        let due = if self.was_ever_missed(skill) && self.is_due(skill) { 2.0 } else { 0.0 };
        1.0 + f64::max(misses + slowness, due)
    }

    pub fn was_ever_missed(&self, skill: Skill) -> bool {
        self.memory(skill).recent_misses() > 0.0
    }
}
