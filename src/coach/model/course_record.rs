//! Where one player stands on the course. It goes by counts of their answers in any game, and
//! nothing in it fades.
//!
//! A skill is closed, then open once those before it are passed, then being learnt, and at last
//! secure. A player who plainly knows something later skips it instead. Either is passed, and
//! either is being learnt again if half of its latest answers are wrong.

use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, chain};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::difficulty::Difficulty;
use super::memory::DayNumber;
use crate::coach::course::Skill;
use crate::coach::turn::Turn;
use crate::questions::{Number, Operator, Question};

/// No new skill starts while this many are being learnt.
pub const MOST_LEARNING: usize = 2;
/// A player with fewer answers than this is still being placed.
const PLACING_ANSWERS: u32 = 30;
/// The answers, given while a skill is open, that make it started.
pub(super) const ANSWERS_TO_START: u8 = 3;

/// A skill is secure when its latest answers come to this many points: 1 for a right answer and -4 for
/// a miss, which is 8 of 8, 12 of 13 or 16 of 18. With one miss at most, a quick answer counts twice.
const POINTS_TO_SECURE: u32 = 8;
const POINTS_FOR_A_MISS: u32 = 4;
const ANSWERS_KEPT: u32 = 20;
/// A times table also needs this many of its facts to have been right.
const FACTS_TO_SECURE: u32 = 9;
/// The latest answers that say whether a skill is shaky.
const LATEST: u32 = 8;
/// Knowing a later skill doesn't vouch for these tables until most of each one's facts have been right.
const HARD_TABLES: [u8; 5] = [6, 7, 8, 9, 12];
const FACTS_TO_VOUCH: u32 = 6;
/// Nor does it vouch for anything before the player has given this many answers in all.
const ANSWERS_TO_VOUCH: u32 = 60;

/// The oldest missed facts past this many are forgotten.
const MOST_OWED: usize = 30;
const DAYS_HELD_BACK: DayNumber = 7;
/// Any single sum of numbers up to this is brought back as a fact is.
const LARGEST_OWED: i64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkillStatus {
    Closed,
    Open,
    Learning,
    /// Taken as known, since something later is. It has won no star yet.
    Skipped,
    Secure,
}

impl SkillStatus {
    pub fn is_passed(self) -> bool {
        self >= Self::Skipped
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Pass {
    Skipped,
    Secure,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct SkillRecord {
    pass: Option<Pass>,
    /// It stays so if the skill slips, since a star is never taken back.
    was_secure: bool,
    /// Up to [`ANSWERS_TO_START`].
    answers_while_open: u8,
    /// Up to [`ANSWERS_KEPT`]. `missed` and `quick` have a bit for each, the latest lowest.
    answers: u32,
    missed: u32,
    quick: u32,
    /// For a times table, bit n is set once its fact with n has been right.
    facts: u16,
}

impl SkillRecord {
    fn count(&mut self, is_right: bool, is_quick: bool) {
        let kept = (1 << ANSWERS_KEPT) - 1;
        self.answers = (self.answers + 1).min(ANSWERS_KEPT);
        self.missed = (self.missed << 1 | u32::from(!is_right)) & kept;
        self.quick = (self.quick << 1 | u32::from(is_quick)) & kept;
    }

    /// Notes those of `skills` that are facts of `table`. A fact with 1 says nothing.
    fn note_facts(&mut self, table: u8, skills: &[Skill]) {
        for &skill in skills {
            match skill {
                Skill::Fact(a @ 2.., b) if a == table => self.facts |= 1 << b,
                Skill::Fact(a @ 2.., b) if b == table => self.facts |= 1 << a,
                _ => {}
            }
        }
    }

    fn is_being_learnt(self) -> bool {
        self.pass.is_none() && self.answers_while_open >= ANSWERS_TO_START
    }

    fn right(self) -> u32 {
        self.answers.saturating_sub(self.missed.count_ones())
    }

    fn has_enough_points(self) -> bool {
        let misses = self.missed.count_ones();
        let for_speed = if misses <= 1 { self.quick.count_ones() } else { 0 };
        self.right() + for_speed >= POINTS_TO_SECURE + POINTS_FOR_A_MISS * misses
    }

    /// Whether half of the latest answers were missed, and more than one.
    fn is_shaky(self) -> bool {
        let misses = (self.missed % (1 << LATEST)).count_ones();
        misses >= 2 && 2 * misses >= self.answers.min(LATEST)
    }

    fn facts_lacking(self, skill: Skill) -> u32 {
        skill.table().map_or(0, |_| FACTS_TO_SECURE.saturating_sub(self.facts.count_ones()))
    }
}

fn is_hard_table(skill: Skill) -> bool {
    !skill.is_fact() && skill.table().is_some_and(|table| HARD_TABLES.contains(&table))
}

/// A fact that was wrong when it was last asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Owed {
    #[serde(serialize_with = "write_question", deserialize_with = "read_question")]
    question: Question,
    skill: Skill,
    fact: Option<Skill>,
    /// The day of the last miss, and how many it had on that day.
    day: DayNumber,
    misses: usize,
}

impl Owed {
    /// A skill isn't secure on a day when one of its facts is wrong. A table waits longer, or it could
    /// be secured by its easy facts alone, and a hard one waits for its facts either way round.
    fn holds_back(&self, skill: Skill, today: DayNumber) -> bool {
        let Some(Skill::Fact(a, b)) = self.fact else {
            return self.skill == skill && self.day == today;
        };
        let is_in_table = is_hard_table(skill) && [Some(a), Some(b)].contains(&skill.table());
        (self.skill == skill || is_in_table) && today - self.day < DAYS_HELD_BACK
    }
}

fn write_question<S: Serializer>(question: &Question, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(question)
}

fn read_question<'de, D: Deserializer<'de>>(from: D) -> Result<Question, D::Error> {
    String::deserialize(from)?.parse().map_err(|_| D::Error::custom("not a question"))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CourseRecord {
    skills: BTreeMap<Skill, SkillRecord>,
    /// The oldest first.
    owed: Vec<Owed>,
    answers: u32,
    was_last_quick: bool,
}

impl CourseRecord {
    fn of(&self, skill: Skill) -> SkillRecord {
        self.skills.get(&skill).copied().unwrap_or_default()
    }

    /// For a skill of the course.
    pub fn status(&self, skill: Skill) -> SkillStatus {
        let record = self.of(skill);
        match record.pass {
            Some(Pass::Secure) => SkillStatus::Secure,
            Some(Pass::Skipped) => SkillStatus::Skipped,
            None if record.is_being_learnt() => SkillStatus::Learning,
            None if skill.after().all(|before| self.of(before).pass.is_some()) => SkillStatus::Open,
            None => SkillStatus::Closed,
        }
    }

    /// In the order of the course.
    pub fn with_status(&self, status: SkillStatus) -> Vec<Skill> {
        Skill::course().filter(|&skill| self.status(skill) == status).collect()
    }

    /// Whether `skill` has had a few answers of its own, open or not.
    pub(super) fn was_practised(&self, skill: Skill) -> bool {
        self.of(skill).answers >= ANSWERS_TO_START.into()
    }

    pub fn is_placed(&self) -> bool {
        self.answers >= PLACING_ANSWERS
    }

    /// Whether half of the latest answers at `skill` were missed.
    pub fn is_shaky(&self, skill: Skill) -> bool {
        self.of(skill).is_shaky()
    }

    /// Whether `skill` was skipped, and must be asked before it can be called secure.
    pub fn needs_checking(&self, skill: Skill) -> bool {
        let record = self.of(skill);
        record.pass == Some(Pass::Skipped)
            && (5 * record.missed.count_ones() > record.answers
                || (is_hard_table(skill) && record.facts.count_ones() < FACTS_TO_VOUCH))
    }

    /// How near `skill` is to secure, from 0 to 1: its right answers, of all that it would take.
    pub fn share_secured(&self, skill: Skill) -> f64 {
        let record = self.of(skill);
        if record.pass == Some(Pass::Secure) {
            return 1.0;
        }
        let (mut future, mut needed) = (record, 0);
        while !future.has_enough_points() {
            future.count(true, false);
            needed += 1;
        }
        let needed = record.facts_lacking(skill).max(needed).max(1);
        f64::from(record.right()) / f64::from(record.right() + needed)
    }

    /// The ids of the built-in ladder's stages whose skills have all been secure.
    pub fn secure_stages(&self) -> BTreeSet<&'static str> {
        let (secure, others): (Vec<_>, Vec<_>) =
            Skill::course().partition(|&skill| self.of(skill).was_secure);
        let mut stages: BTreeSet<_> = secure.iter().flat_map(|it| it.stages()).copied().collect();
        for stage in others.iter().flat_map(|skill| skill.stages()) {
            stages.remove(stage);
        }
        stages
    }

    /// The facts that were wrong when last asked, the latest first, each with its misses `today`.
    pub(super) fn owed(&self, today: DayNumber) -> Vec<(Question, usize)> {
        let misses = |owed: &Owed| if owed.day == today { owed.misses } else { 0 };
        self.owed.iter().rev().map(|owed| (owed.question.clone(), misses(owed))).collect()
    }

    pub(super) fn learn(&mut self, question: &Difficulty, turn: &Turn, today: DayNumber) {
        let (Some(skill), false) = (question.practises, question.is_giveaway) else { return };
        if self.answers == 0 && skill.table().is_some() {
            // Whoever begins with the times tables starts the course there.
            self.skip(Skill::times_table(2).rests_on());
        }
        let (is_right, is_quick) = (turn.is_first_try(), question.was_quick(turn));
        let learning = self.skills.values().filter(|record| record.is_being_learnt());
        if self.status(skill) == SkillStatus::Open && learning.count() < MOST_LEARNING {
            self.skills.entry(skill).or_default().answers_while_open += 1;
        }
        // A fact that comes back on the day that it was missed is no second sample of its skill.
        let has_come_back = self.note_owed(skill, question, turn, today);
        for shown in self.skills_shown(skill, question, turn) {
            let record = self.skills.entry(shown).or_default();
            // A miss in a sum of several steps is not blamed on a step that they know.
            let is_excused = !is_right
                && question.in_steps.contains(&shown)
                && shown != skill
                && record.pass.is_some();
            if !has_come_back && !is_excused {
                record.count(is_right, is_quick && shown == skill && question.is_typical());
            }
            if is_right && let Some(table) = shown.table() {
                record.note_facts(table, &question.skills);
            }
            self.judge(shown, today);
        }
        if !self.is_placed() && is_quick && self.was_last_quick && question.is_typical() {
            match question.in_steps.is_empty() {
                true => self.skip(Skill::course().take_while(|&earlier| earlier <= skill)),
                false => self.skip(skill.rests_on().chain([skill])),
            }
        }
        (self.answers, self.was_last_quick) = (self.answers.saturating_add(1), is_quick);
        if self.answers == ANSWERS_TO_VOUCH {
            for skipped in self.with_status(SkillStatus::Skipped) {
                self.judge(skipped, today);
            }
        }
    }

    /// The skills that an answer counts for: `skill`, those of its steps, and any hard table that it
    /// keeps a watch on. Once the sevens are passed, 8 × 7 and 56 ÷ 8 do that as 7 × 8 does.
    fn skills_shown(&self, skill: Skill, question: &Difficulty, turn: &Turn) -> Vec<Skill> {
        let is_passed = |skill| self.of(skill).pass.is_some();
        // A child who is only now learning to divide by 7 may still know her sevens.
        let is_new_division =
            !is_passed(skill) && turn.question.equation().operators() == [Operator::Divide];
        let keeps_watch = question.fact().is_some() && !is_new_division;
        let watched =
            question.skills.iter().filter(|&&it| keeps_watch && is_hard_table(it) && is_passed(it));
        chain!([&skill], &question.in_steps, watched).copied().unique().collect()
    }

    /// Keeps a missed fact until it is right. Says whether it had been missed on this `day`.
    fn note_owed(&mut self, skill: Skill, of: &Difficulty, turn: &Turn, day: DayNumber) -> bool {
        let (prompt, equation) = (turn.question.prompt(), turn.question.equation());
        let place = self.owed.iter().position(|owed| owed.question.prompt() == prompt);
        let earlier = place.map(|place| self.owed.remove(place));
        let is_small = |it: &Number| it.as_whole().is_some() && *it <= LARGEST_OWED.into();
        let is_fact = || of.fact().is_some() || equation.operands().iter().all(is_small);
        if !turn.is_first_try() && of.is_one_step && is_fact() {
            let before = earlier.as_ref().map_or(0, |it| if it.day == day { it.misses } else { 0 });
            let misses = before + turn.misses.len().max(1);
            let (question, fact) = (Question::new(prompt.clone()), of.fact());
            self.owed.push(Owed { question, skill, fact, day, misses });
            self.owed.drain(..self.owed.len().saturating_sub(MOST_OWED));
        }
        earlier.is_some_and(|earlier| earlier.day == day)
    }

    /// Moves `skill` on or back, after an answer.
    fn judge(&mut self, skill: Skill, today: DayNumber) {
        let record = self.of(skill);
        if record.pass.is_some() && record.is_shaky() {
            let again = SkillRecord { pass: None, answers_while_open: ANSWERS_TO_START, ..record };
            self.skills.insert(skill, again);
        } else if record.pass != Some(Pass::Secure)
            && record.has_enough_points()
            && !record.is_shaky()
            && record.facts_lacking(skill) == 0
            && !self.owed.iter().any(|owed| owed.holds_back(skill, today))
        {
            self.pass(skill, Pass::Secure);
            for before in skill.rests_on() {
                self.vouch_for(before);
            }
            self.skip(skill.rests_on());
        } else if record.pass == Some(Pass::Skipped) {
            let later = self.skills.range(skill..);
            let mut secure = later.filter(|(_, it)| it.pass == Some(Pass::Secure));
            if secure.any(|(later, _)| later.rests_on().contains(&skill)) {
                self.vouch_for(skill);
            }
        }
    }

    /// A skipped skill is secure once one that rests on it is, unless its own answers say otherwise.
    fn vouch_for(&mut self, skill: Skill) {
        let is_in_doubt = self.answers < ANSWERS_TO_VOUCH || self.needs_checking(skill);
        if self.status(skill) == SkillStatus::Skipped && !is_in_doubt {
            self.pass(skill, Pass::Secure);
        }
    }

    /// Skips those of `skills` that are not passed, unless the player is having trouble with any.
    fn skip(&mut self, skills: impl Iterator<Item = Skill>) {
        let unpassed = skills.filter(|&skill| self.of(skill).pass.is_none()).collect_vec();
        let has_trouble = |&skill: &Skill| {
            let record = self.of(skill);
            record.is_shaky() || record.missed.count_ones() > 2
        };
        if !unpassed.iter().any(has_trouble) {
            for skill in unpassed {
                self.pass(skill, Pass::Skipped);
            }
        }
    }

    fn pass(&mut self, skill: Skill, pass: Pass) {
        let record = self.skills.entry(skill).or_default();
        record.pass = Some(pass);
        record.was_secure |= pass == Pass::Secure;
    }
}
