//! Verdicts: how well each skill is known, and which are weak or due.

use itertools::Itertools;
use libm::sqrt;

use super::course_record::SkillStatus;
use super::difficulty::{Difficulty, FLUENT_SLOWNESS};
use super::memory::Traits;
use super::player::PlayerModel;
use super::rating::Rating;
use crate::coach::course::{LARGEST_TABLE, Skill};

/// A skill is started after this many answers, and a table needs this many different facts.
const ANSWERS_TO_START: u32 = 5;
const FACTS_TO_START: usize = 4;

/// The answers that it takes to call a skill fluent or weak, and a fact fluent.
const ENOUGH_FOR_A_SKILL: u32 = 8;
const ENOUGH_FOR_A_FACT: u32 = 2;

const FLUENT_CHANCE: f64 = 0.9;
/// The shares of recent answers missed that rule out fluency, and that call for work.
const SOME_MISSES: f64 = 0.2;
const MANY_MISSES: f64 = 0.3;

/// A skill stands out when its rating is this many standard errors worse than the player's others.
/// Times are steadier evidence than misses, so they need fewer.
const MISSES_STAND_OUT: f64 = 2.0;
const SLOWNESS_STANDS_OUT: f64 = 1.2;
/// Each tenth of recent answers missed, above or below [`MANY_MISSES`], counts as this many more.
const PER_TENTH_MISSED: f64 = 0.8;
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
            Self::Fluent => "fluent",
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

/// How many standard errors `rating` is above zero. The variance that the answers have taken from
/// the `prior` is the variance of the mean that chance alone would have given.
fn standard_errors(rating: Rating, prior: f64) -> f64 {
    rating.mean / sqrt((prior - rating.variance).max(prior / 100.0))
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

    /// Whether they would be right often enough to be fluent, going by what else they can do.
    pub fn seems_known(&self, skill: Skill) -> bool {
        self.chance(skill) >= FLUENT_CHANCE
    }

    /// Whether they get it right, however long they take.
    fn is_sure(&self, skill: Skill) -> bool {
        let memory = self.memory(skill);
        let enough = if skill.is_fact() { ENOUGH_FOR_A_FACT } else { ENOUGH_FOR_A_SKILL };
        memory.answers >= enough && memory.recent_misses() < SOME_MISSES && self.seems_known(skill)
    }

    fn is_fluent(&self, skill: Skill) -> bool {
        self.is_sure(skill)
            && self.slowness(skill) <= FLUENT_SLOWNESS
            && self.shortfall(skill).is_none()
    }

    pub fn mastery(&self, skill: Skill) -> Mastery {
        match self.memory(skill).recent_misses() {
            _ if !self.has_started(skill) => Mastery::NotStarted,
            MANY_MISSES.. if !self.seems_known(skill) => Mastery::NeedsWork,
            _ if self.is_fluent(skill) => Mastery::Fluent,
            _ => Mastery::Learning,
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

    /// The skills that need work, the most often missed first. Single facts are left out.
    pub fn needs_work(&self) -> Vec<Skill> {
        let skills = Skill::all().filter(|&skill| self.mastery(skill) == Mastery::NeedsWork);
        self.most_missed_first(skills)
    }

    /// The facts that went wrong when they were last asked, the most often missed first.
    pub fn missed_facts(&self) -> Vec<Skill> {
        let missed =
            self.memories.iter().filter(|(it, memory)| it.is_fact() && memory.was_last_missed());
        self.most_missed_first(missed.map(|(&fact, _)| fact))
    }

    fn most_missed_first(&self, skills: impl Iterator<Item = Skill>) -> Vec<Skill> {
        let misses = |skill: &Skill| self.memory(*skill).recent_misses();
        skills.sorted_by(|a, b| misses(b).total_cmp(&misses(a))).collect()
    }

    /// The skills that are clearly slower or more often missed than the player's others, worst
    /// first. If none stands out, they are those that need work.
    pub fn weak(&self) -> Vec<Skill> {
        let shortfalls = Skill::all().filter_map(|skill| Some((skill, self.shortfall(skill)?)));
        let worst_first = shortfalls.sorted_by(|(_, a), (_, b)| b.total_cmp(a));
        let standing_out = worst_first.map(|(skill, _)| skill).collect_vec();
        if !standing_out.is_empty() {
            return standing_out;
        }
        let has_enough = |skill: &Skill| self.memory(*skill).answers >= ENOUGH_FOR_A_SKILL;
        self.needs_work().into_iter().filter(has_enough).collect()
    }

    /// By how many standard errors `skill` is past the point of standing out, if it is.
    fn shortfall(&self, skill: Skill) -> Option<f64> {
        let (memory, traits) = (self.memory(skill), Traits::of(skill));
        let missed = (memory.recent_misses() > SOME_MISSES).then(|| {
            let lately = PER_TENTH_MISSED * 10.0 * (memory.recent_misses() - MANY_MISSES);
            lately - standard_errors(memory.accuracy, traits.accuracy) - MISSES_STAND_OUT
        });
        let slow = (memory.slowness.mean >= NOTICEABLY_SLOW)
            .then(|| standard_errors(memory.slowness, traits.slowness) - SLOWNESS_STANDS_OUT);
        // Whoever misses 9 - 4 × 1 has some other trouble than the ones table.
        let is_bystander = skill == Skill::times_table(1) && !self.has_started(skill);
        let is_judged = memory.answers >= ENOUGH_FOR_A_SKILL && !skill.is_fact() && !is_bystander;
        missed.into_iter().chain(slow).reduce(f64::max).filter(|&past| past >= 0.0 && is_judged)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::model::memory::Memory;

    /// A player who missed the last `misses` of `answers` at borrowing, and whose ratings for it have
    /// these means. Both have a standard error of 0.2.
    fn borrowing(answers: u32, misses: u32, accuracy: f64, slowness: f64) -> PlayerModel {
        let (mut memory, traits) = (
            Memory::new(crate::testing::skill("borrowing"), 0),
            Traits::of(crate::testing::skill("borrowing")),
        );
        (0..answers)
            .rev()
            .for_each(|left| memory.count(crate::testing::skill("borrowing"), left >= misses, 0));
        memory.accuracy = Rating::new(accuracy, traits.accuracy - 0.04);
        memory.slowness = Rating::new(slowness, traits.slowness - 0.04);
        let mut model = PlayerModel::default();
        model.memories.insert(crate::testing::skill("borrowing"), memory);
        model
    }

    #[test]
    fn a_skill_stands_out_by_its_standard_errors() {
        let past = |model: PlayerModel| {
            model.shortfall(crate::testing::skill("borrowing")).map(|it| format!("{it:.1}"))
        };
        // 0.5 / 0.2 is 2.5 standard errors, of which 1.2 are allowed.
        assert_eq!(past(borrowing(8, 0, 0.0, 0.5)).unwrap(), "1.3");
        // 5 standard errors, less 2, and 0.8 for each tenth by which 87% missed is above 30%.
        assert_eq!(past(borrowing(8, 8, -1.0, 0.0)).unwrap(), "7.6");
        assert_eq!(past(borrowing(7, 7, -1.0, 0.5)), None);
    }

    #[test]
    fn a_skill_that_does_not_stand_out_is_weak_only_after_enough_misses() {
        let weak = |answers| borrowing(answers, 3, 0.0, 0.0).weak();
        assert_eq!([weak(7), weak(8)], [vec![], vec![crate::testing::skill("borrowing")]]);
    }
}
