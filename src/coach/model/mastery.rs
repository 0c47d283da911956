//! Verdicts: how well each skill is known, and which are weak or due.

use super::course_record::SkillStatus;
use super::difficulty::Difficulty;
use super::player::PlayerModel;
use crate::coach::answers::{Need, needs};
use crate::coach::course::{LARGEST_TABLE, Skill};

/// A skill is started after this many answers, and a table needs this many different facts.
const ANSWERS_TO_START: u32 = 5;
const FACTS_TO_START: usize = 4;

/// The answers that it takes to call a broad skill secure, and a fact.
const ENOUGH_FOR_A_SKILL: u32 = 8;
const ENOUGH_FOR_A_FACT: u32 = 2;

/// The share of recent answers missed that rules out being secure.
const SOME_MISSES: f64 = 0.2;
/// Slowness counts only from here, which is 1.3 times as long.
const NOTICEABLY_SLOW: f64 = 0.25;

/// How well a skill or a fact is known.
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
    pub fn has_started(&self, skill: Skill) -> bool {
        let memory = self.memory(skill);
        match skill.table() {
            _ if skill.is_fact() => memory.answers > 0,
            // Meeting 5 × 9 among the fives is not studying the nines.
            Some(table) => {
                let asked =
                    (1..=LARGEST_TABLE).filter(|&by| self.has_started(Skill::fact(table, by)));
                memory.practised >= ANSWERS_TO_START && asked.count() >= FACTS_TO_START
            }
            None => memory.answers >= ANSWERS_TO_START,
        }
    }

    /// Whether they get it right, however long they take.
    fn is_sure(&self, skill: Skill) -> bool {
        let memory = self.memory(skill);
        let enough = if skill.is_fact() { ENOUGH_FOR_A_FACT } else { ENOUGH_FOR_A_SKILL };
        memory.answers >= enough && memory.recent_misses() < SOME_MISSES
    }

    /// The verdict on `skill`, given what the player `needs` to work on. A fact that was cheered
    /// stays secure until it needs work.
    pub fn mastery(&self, skill: Skill, needs: &[Need]) -> Mastery {
        let is_secure = match skill.is_in_course() {
            true => self.course().status(skill) == SkillStatus::Secure,
            false => self.memory(skill).was_mastered || self.is_sure(skill),
        };
        if needs.iter().any(|need| need.skill == skill) {
            Mastery::NeedsWork
        } else if is_secure {
            Mastery::Fluent
        } else if self.has_started(skill) {
            Mastery::Learning
        } else {
            Mastery::NotStarted
        }
    }

    /// Whether `skill` is worth a cheer: it is secure, or it is a fact that they used to miss and
    /// now get right. Neither need be quick, or a small child would never hear a cheer.
    pub fn is_mastered(&self, skill: Skill) -> bool {
        match skill.is_fact() {
            true => self.was_ever_missed(skill) && self.is_sure(skill),
            false => self.course().status(skill) == SkillStatus::Secure,
        }
    }

    /// After a right answer to `question`: the skill or fact that is mastered for the first time.
    pub(super) fn note_mastery(
        &mut self,
        question: &Difficulty,
        was: Option<SkillStatus>,
    ) -> Option<Skill> {
        // A skill that was secure already, on the strength of a later one, is no news.
        let news = if was == Some(SkillStatus::Secure) { None } else { question.practises };
        let mut skills = news.into_iter().chain(question.fact());
        let skill = skills.find(|&it| !self.memory(it).was_mastered && self.is_mastered(it))?;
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
