//! One round of Train: what has been asked, what must come back, and what has been mastered.

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;

use super::gains::{Gain, gains};
use super::goal::{Forecast, TestGoal};
use super::next_question::{
    Emphasis, PLACING_ANSWERS, Part, Situation, is_new_fact, is_slow, next_skill,
};
use super::pool::{Candidate, Pool};
use crate::coach::model::{Difficulty, Mastery, PlayerModel};
use crate::coach::skill::Skill;
use crate::coach::turn::Turn;
use crate::engine::{Millis, Rng, Seed, Stream};
use crate::questions::Question;

const CHOOSING: Stream = Stream(40);

/// How many other questions come between two askings of one fact.
const SPACING: usize = 3;
/// No new fact is added while this many are still to be got right a second time.
const NEW_FACTS_AT_ONCE: usize = 3;
/// A fact or a missed question comes back no more often than this in one round.
const MOST_RETURNS: u32 = 4;
/// How many questions of a new skill come with its card and picture.
const INTRODUCTIONS: usize = 2;

/// The share of misses that a round aims at, and what a miss still counts for after each answer.
const WANTED_MISSES: f64 = 0.2;
const MISS_MEMORY: f64 = 0.96;

/// What a round of Train is for.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Aim {
    /// Whatever the player needs.
    #[default]
    Everything,
    Test(Box<TestGoal>),
    Skill(Skill),
    /// These questions and others like them, with any weak skill that their round showed.
    Misses(Vec<Question>, Option<Skill>),
}

impl Aim {
    /// How the test that is the goal would go, if enough is known of the player to say.
    pub fn forecast(&self, model: &PlayerModel) -> Option<Forecast> {
        let Self::Test(goal) = self else { return None };
        (model.answers() >= PLACING_ANSWERS).then(|| goal.forecast(model))
    }
}

/// The open question, and why it is asked.
#[derive(Clone, Debug)]
pub struct Asking {
    pub part: Part,
    /// The new skill that it is one of the first questions of.
    pub introduces: Option<Skill>,
    /// How long the player usually takes, if they know it but are slow at it.
    pub time_to_beat: Option<Millis>,
    pub(super) is_new_fact: bool,
    is_focused: bool,
}

#[derive(Clone, Debug)]
pub struct Trainer {
    aim: Aim,
    before: Arc<PlayerModel>,
    first_forecast: Option<Forecast>,
    model: PlayerModel,
    pool: Pool,
    rng: Rng,
    asking: Asking,
    /// The latest questions, newest first.
    latest: Vec<Candidate>,
    /// Questions that must come back: missed ones, and facts just met.
    returning: VecDeque<Candidate>,
    misses_running: usize,
    excess_misses: f64,
    /// The skill being introduced, with how many of its questions have come.
    new_skill: Option<(Skill, usize)>,
    /// The skills and facts that questions were practice for.
    practised: Vec<Skill>,
    /// Those that were mastered for the first time.
    mastered: Vec<Skill>,
    just_mastered: Option<Skill>,
}

impl Trainer {
    pub fn new(model: PlayerModel, aim: Aim, seed: Seed) -> Self {
        let mut pool = Pool::new(seed);
        let (mut returning, mut skills) = (VecDeque::new(), Vec::new());
        match &aim {
            Aim::Everything => {}
            Aim::Test(goal) => pool.aim_at_test(&goal.ask, seed),
            Aim::Skill(skill) => skills.push(*skill),
            Aim::Misses(questions, weak) => {
                skills.extend(weak);
                returning.extend(questions.iter().map(|question| pool.aim_at(question)));
                skills.extend(questions.iter().filter_map(|it| Difficulty::of(it).practises));
            }
        }
        pool.aim_at_skills(&skills);
        let asking = Asking {
            part: Part::WarmUp,
            introduces: None,
            time_to_beat: None,
            is_new_fact: false,
            is_focused: false,
        };
        Self {
            first_forecast: aim.forecast(&model),
            aim,
            before: Arc::new(model.clone()),
            model,
            pool,
            rng: Rng::new(seed, CHOOSING),
            asking,
            latest: Vec::new(),
            returning,
            misses_running: 0,
            excess_misses: 0.0,
            new_skill: None,
            practised: Vec::new(),
            mastered: Vec::new(),
            just_mastered: None,
        }
    }

    /// The different questions that a round of `count` would ask, with no answers to go by.
    pub fn worksheet(model: PlayerModel, seed: Seed, count: usize) -> Vec<Question> {
        let mut trainer = Self::new(model, Aim::Everything, seed);
        let mut sheet = Vec::new();
        // A beginner may have fewer different questions than were asked for, and then gets repeats.
        for attempt in 0.. {
            if sheet.len() == count {
                break;
            }
            let question = trainer.next_question(sheet.len() as f64 / count as f64);
            sheet.extend((attempt > 3 * count || !sheet.contains(&question)).then_some(question));
        }
        sheet
    }

    /// The question to ask when the share `done` of the round has gone.
    pub fn next_question(&mut self, done: f64) -> Question {
        let (emphasis, part) = match self.aim {
            Aim::Everything => (Emphasis::None, Part::at(done, &self.model)),
            Aim::Test(_) => (Emphasis::Test, Part::at(done, &self.model)),
            Aim::Skill(_) | Aim::Misses(..) => (Emphasis::Chosen, Part::Weak),
        };
        if (emphasis, part) == (Emphasis::None, Part::New) {
            self.choose_new_skill();
        }
        let (candidate, is_focused) = match self.take_returning(emphasis, part) {
            Some(candidate) => (candidate, true),
            None => {
                let odds = self.situation(emphasis, part).odds(&self.pool.candidates);
                (self.pool.take(self.rng.weighted(&odds.weights)), odds.is_focused)
            }
        };
        let prediction = self.model.predict(&candidate.difficulty);
        let mut introduces = None;
        if let Some((skill, asked)) = &mut self.new_skill
            && candidate.difficulty.practises == Some(*skill)
        {
            *asked += 1;
            introduces = (*asked <= INTRODUCTIONS).then_some(*skill);
        }
        let is_for_speed = is_focused && is_slow(&candidate, prediction);
        self.asking = Asking {
            part,
            introduces,
            time_to_beat: is_for_speed.then_some(Millis((prediction.seconds * 1000.0) as u64)),
            is_new_fact: part != Part::FindingLevel
                && is_new_fact(&self.model, &candidate, prediction),
            is_focused,
        };
        let question = candidate.question.clone();
        self.latest.insert(0, candidate);
        self.latest.truncate(SPACING);
        question
    }

    fn situation(&self, emphasis: Emphasis, part: Part) -> Situation<'_> {
        Situation {
            model: &self.model,
            part,
            emphasis,
            latest: &self.latest,
            misses_running: self.misses_running,
            excess_misses: self.excess_misses,
            may_focus: !self.asking.is_focused,
            may_add_fact: !self.asking.is_new_fact && self.returning.len() < NEW_FACTS_AT_ONCE,
            new_skill: self.new_skill.map(|(skill, _)| skill),
        }
    }

    /// A round has one new skill, unless the player turns out to know it already.
    fn choose_new_skill(&mut self) {
        if self.new_skill.is_none_or(|(skill, _)| self.model.mastery(skill) == Mastery::Fluent) {
            self.new_skill = next_skill(&self.model, &self.pool.candidates).map(|skill| (skill, 0));
        }
    }

    /// The question that has waited longest to come back, if this is a time for it.
    fn take_returning(&mut self, emphasis: Emphasis, part: Part) -> Option<Candidate> {
        let situation = self.situation(emphasis, part);
        let is_time = situation.may_bring_back() && !situation.is_too_soon(self.returning.front()?);
        is_time.then(|| self.returning.pop_front())?
    }

    /// Learns from the answer to the open question.
    pub fn learn(&mut self, turn: &Turn) {
        self.just_mastered = self.model.learn(turn);
        self.mastered.extend(self.just_mastered);
        let Some(mut candidate) = self.latest.first().cloned() else { return };
        let is_miss = !turn.is_first_try();
        self.misses_running = if is_miss { self.misses_running + 1 } else { 0 };
        let is_placing = self.asking.part == Part::FindingLevel;
        self.excess_misses = MISS_MEMORY * self.excess_misses + f64::from(is_miss) - WANTED_MISSES;
        if is_placing {
            // Misses are how a level is found, so they are not held against what follows. A run
            // without any speeds the search.
            self.excess_misses = if is_miss { 0.0 } else { self.excess_misses - WANTED_MISSES };
        }

        let (fact, skill) = (candidate.difficulty.fact(), candidate.difficulty.practises);
        self.practised.extend([skill, fact].into_iter().flatten());

        let is_to_be_learnt = fact.is_some() || matches!(self.aim, Aim::Misses(..));
        let must_return = self.asking.is_new_fact || (is_miss && is_to_be_learnt && !is_placing);
        candidate.asked += 1;
        if must_return && candidate.asked < MOST_RETURNS {
            self.returning.retain(|waiting| waiting.question != candidate.question);
            self.returning.push_back(candidate);
        }
    }

    pub fn aim(&self) -> &Aim {
        &self.aim
    }

    pub fn asking(&self) -> &Asking {
        &self.asking
    }

    /// The skill or fact that was mastered with the last answer.
    pub fn just_mastered(&self) -> Option<Skill> {
        self.just_mastered
    }

    pub fn mastered(&self) -> &[Skill] {
        &self.mastered
    }

    /// What has got better in this round, the best first.
    pub fn gains(&self) -> Vec<Gain> {
        gains(&self.before, &self.model, self.most_practised(), &self.mastered)
    }

    /// How the test that is the goal would have gone before this round, if enough was known to say.
    pub fn first_forecast(&self) -> Option<&Forecast> {
        self.first_forecast.as_ref()
    }

    /// How it would go now.
    pub fn forecast(&self) -> Option<Forecast> {
        self.aim.forecast(&self.model)
    }

    /// The skills that most questions were practice for.
    pub fn main_skills(&self) -> Vec<Skill> {
        self.most_practised().filter(|skill| !skill.is_fact()).take(3).collect()
    }

    fn most_practised(&self) -> impl Iterator<Item = Skill> {
        let counted = self.practised.iter().copied().sorted().dedup_with_count();
        counted.sorted().rev().map(|(_, skill)| skill)
    }
}
