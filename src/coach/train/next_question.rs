//! What Train may ask next. In order, it is the first of these that there is:
//!
//! 1. the next rung of a new player's placing;
//! 2. an easier neighbour of a question that has just been missed twice;
//! 3. a missed question, come back;
//! 4. with an aim, one of its questions;
//! 5. a question of a skill being learnt, or else of one that is passed.

use std::collections::VecDeque;

use itertools::Itertools;

use super::aim::Aim;
use super::choosing::{Sitting, draw};
use super::goal::Preparation;
use super::pool::{Candidate, Pool};
use super::trainer::{Asking, Purpose, Trainer};
use crate::coach::course::Skill;
use crate::coach::model::{FLUENT_SLOWNESS, PlayerModel};
use crate::engine::{Millis, Seed};
use crate::questions::Question;

/// How many questions of a new skill come with its picture.
const WITH_PICTURES: usize = 2;
/// No second skill is started once this share of the round has gone, or with this many facts wrong.
const TOO_LATE_TO_START: f64 = 0.8;
const TOO_MANY_OWED: usize = 3;
/// A skill has had enough for the day once this many of its questions have been missed twice.
const ENOUGH_FOR_A_DAY: usize = 4;
/// With this many misses beyond one in five, a player is struggling.
const STRUGGLING: f64 = 1.5;

impl Trainer {
    /// The question to ask when the share `done` of the round has gone.
    pub fn next_question(&mut self, done: f64) -> Question {
        let (candidate, purpose) = self.choose(done);
        let skill = candidate.difficulty.practises;
        let since_card = match (purpose, skill) {
            (Purpose::Learning, Some(skill)) => {
                self.learning.note_asked(skill, self.model.course())
            }
            _ => None,
        };
        let prediction = self.model.predict(&candidate.difficulty);
        let is_for_speed = purpose == Purpose::GoingOver
            && prediction.chance >= 0.9
            && prediction.seconds > FLUENT_SLOWNESS * candidate.difficulty.seconds
            && self.needs.times(&candidate.difficulty.skills) > 1.0;
        self.asking = Asking {
            purpose,
            skill,
            has_card: since_card == Some(0),
            introduces: if since_card.is_some_and(|it| it < WITH_PICTURES) { skill } else { None },
            time_to_beat: is_for_speed.then_some(Millis((prediction.seconds * 1000.0) as u64)),
        };
        let question = candidate.question.clone();
        self.sitting.note_asked(candidate);
        question
    }

    /// The different questions that a round of `count` would ask, with no answers to go by.
    pub fn worksheet(model: PlayerModel, aim: Aim, seed: Seed, count: usize) -> Vec<Question> {
        let mut trainer = Self::new(model, aim, seed);
        trainer.placing = None;
        let mut sheet = Vec::new();
        // A beginner may have fewer different questions than were asked for, and then gets repeats.
        for attempt in 0.. {
            if sheet.len() == count {
                break;
            }
            let question = trainer.next_question(sheet.len() as f64 / count as f64);
            if attempt > 3 * count || !sheet.contains(&question) {
                sheet.push(question);
            }
        }
        sheet
    }

    /// A practice of just these `misses`. They come back as they would in Train: in turn, with
    /// others between two forms of one fact.
    pub fn practice(misses: &[Question]) -> Vec<Question> {
        let mut waiting: VecDeque<_> = misses.iter().map(Candidate::new).collect();
        let (mut sitting, mut practice) = (Sitting::default(), Vec::new());
        while let Some(next) = sitting.take_first(&mut waiting).or_else(|| waiting.pop_front()) {
            practice.push(next.question.clone());
            sitting.note_asked(next);
        }
        practice
    }

    fn choose(&mut self, done: f64) -> (Candidate, Purpose) {
        if let Some(placing) = &self.placing {
            return self.take_of(placing.skill, Purpose::Placing);
        }
        if let Some(easier) = self.take_neighbour() {
            return (easier, Purpose::Easier);
        }
        if let Some(missed) = self.take_returning() {
            return (missed, Purpose::ComingBack);
        }
        if self.aim != Aim::Course {
            return match self.skill_before_the_aim() {
                Some(skill) => self.take_of(skill, Purpose::GoingOver),
                None => (self.take_aimed(), Purpose::Aim),
            };
        }
        let mut passed = Skill::course().collect_vec();
        passed.retain(|&skill| self.course().status(skill).is_passed());
        if (passed.is_empty() || self.is_time_to_learn())
            && let Some(skill) = self.skill_to_learn(done, passed.is_empty())
        {
            return self.take_of(skill, Purpose::Learning);
        }
        if !self.sitting.needs_an_easy_one()
            && !self.sitting.latest.is_empty()
            && let Some(due) = self.sitting.take_first(&mut self.due)
        {
            return (due, Purpose::GoingOver);
        }
        let skill = self.skill_to_go_over(&passed).unwrap_or(Skill::FIRST);
        self.take_of(skill, Purpose::GoingOver)
    }

    /// A round opens with something known. After that, most of it goes on what is being learnt, and
    /// less if that is going badly.
    fn is_time_to_learn(&mut self) -> bool {
        // The next skill's card would hide the cheer for this one.
        let has_just_finished = self.just_mastered.is_some_and(Skill::is_in_course);
        let in_six = match self.sitting.excess_misses {
            _ if self.asking.purpose == Purpose::Placing && !self.sitting.latest.is_empty() => 6,
            _ if self.sitting.latest.is_empty() || self.sitting.needs_an_easy_one() => 0,
            _ if has_just_finished => 0,
            _ if self.asking.introduces.is_some() => 6,
            STRUGGLING.. => 2,
            0.0.. => 4,
            _ => 5,
        };
        self.rng.index(6) < in_six
    }

    /// A skill that has had enough, or has no fresh question left, waits, unless it is all that there is.
    fn skill_to_learn(&mut self, done: f64, is_all_there_is: bool) -> Option<Skill> {
        let is_coping = self.sitting.excess_misses < STRUGGLING
            && self.sitting.resting(|it| it.fact().is_some()) + self.returning.len()
                < TOO_MANY_OWED;
        let can_take_more = is_coping && done < TOO_LATE_TO_START;
        let has_had_enough =
            |skill| self.sitting.resting(|it| it.practises == Some(skill)) >= ENOUGH_FOR_A_DAY;
        let skills = self.learning.skills(self.model.course(), can_take_more, has_had_enough);
        skills.into_iter().find(|&skill| {
            let pool = self.pools.entry(skill).or_insert_with(|| Pool::of_skill(skill, self.seed));
            let has_fresh = pool.candidates.iter().any(|it| self.sitting.is_fresh(it));
            is_all_there_is || (has_fresh && !has_had_enough(skill))
        })
    }

    fn skill_to_go_over(&mut self, skills: &[Skill]) -> Option<Skill> {
        let logs = skills.iter().map(|&skill| self.sitting.worth_going_over(skill, &self.model));
        draw(&mut self.rng, logs).map(|place| skills[place])
    }

    /// A player who is struggling with the aim, and has not passed what comes before it, gets some of
    /// that between its questions. A test is trained for as it stands.
    fn skill_before_the_aim(&mut self) -> Option<Skill> {
        let is_struggling = self.sitting.excess_misses > 2.0 * STRUGGLING;
        if !is_struggling || self.asking.purpose == Purpose::GoingOver || self.preparation.is_some()
        {
            return None;
        }
        let easiest =
            self.aimed.candidates.iter().filter_map(|it| it.difficulty.practises).min()?;
        let mut before = easiest.rests_on().collect_vec();
        before.retain(|&skill| !self.course().status(skill).is_passed());
        self.skill_to_go_over(&before)
    }

    fn take_of(&mut self, skill: Skill, purpose: Purpose) -> (Candidate, Purpose) {
        let pool = self.pools.entry(skill).or_insert_with(|| Pool::of_skill(skill, self.seed));
        let (sitting, model) = (&self.sitting, &self.model);
        let odds = |it: &Candidate| match (purpose, it.difficulty.fact()) {
            // Only a typical question can show that a skill is known.
            (Purpose::Placing, _) => {
                20.0 * f64::from(it.difficulty.is_typical())
                    - it.difficulty.hardness
                    - sitting.staleness(it)
            }
            // A table is met from its small end, though adults find 2 × 11 easier than 2 × 4.
            (Purpose::Learning, Some(fact @ Skill::Fact(a, b))) if !model.has_started(fact) => {
                let other = a + b - skill.table().unwrap_or(a);
                sitting.suitability(it, model, &self.needs) + 0.5 * (8.0 - f64::from(other))
            }
            _ => sitting.suitability(it, model, &self.needs),
        };
        let place = draw(&mut self.rng, pool.candidates.iter().map(odds));
        (pool.take(place.unwrap_or_default()), purpose)
    }

    fn take_aimed(&mut self) -> Candidate {
        if !self.sitting.needs_an_easy_one()
            && let Some(question) = self.preparation.as_mut().and_then(Preparation::next_question)
        {
            return Candidate::new(&question);
        }
        let odds = |it: &Candidate| self.sitting.suitability(it, &self.model, &self.needs);
        let place = draw(&mut self.rng, self.aimed.candidates.iter().map(odds));
        self.aimed.take(place.unwrap_or_default())
    }

    /// An easier question in place of the last, if that has now been missed twice.
    fn take_neighbour(&mut self) -> Option<Candidate> {
        let missed = self.sitting.latest.first().filter(|last| self.sitting.is_resting(last))?;
        if matches!(self.asking.purpose, Purpose::Easier | Purpose::Placing) {
            return None;
        }
        let mut pool = &mut self.aimed;
        if self.aim == Aim::Course {
            let skill = missed.difficulty.practises?;
            pool = self.pools.entry(skill).or_insert_with(|| Pool::of_skill(skill, self.seed));
        }
        let place = self.sitting.easier_neighbour(missed, &pool.candidates, &self.model)?;
        Some(pool.take(place))
    }

    /// The question that has waited longest to come back. They come one after another only while
    /// they are being got right.
    fn take_returning(&mut self) -> Option<Candidate> {
        let sitting = &self.sitting;
        for waiting in [&mut self.returning, &mut self.due] {
            waiting.retain(|it| !sitting.is_resting(it));
        }
        let is_spaced = self.asking.purpose != Purpose::ComingBack || sitting.misses_running == 0;
        if !is_spaced || sitting.latest.is_empty() || sitting.needs_an_easy_one() {
            return None;
        }
        sitting.take_first(&mut self.returning)
    }
}
