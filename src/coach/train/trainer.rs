//! One round of Train: what must come back, and what has been learnt. `next_question` asks.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::aim::Aim;
use super::choosing::Sitting;
use super::gains::{Gain, gains};
use super::goal::{Breakdown, Forecast, Preparation, TestGoal};
use super::learning::Learning;
use super::needs::Needs;
use super::placing::Placing;
use super::pool::{Candidate, Pool};
use crate::coach::course::Skill;
use crate::coach::model::{CourseRecord, PlayerModel, SkillStatus};
use crate::coach::turn::Turn;
use crate::engine::{Millis, Rng, Seed, Stream};

const CHOOSING: Stream = Stream(40);

/// The most facts that come back in a round only because they are due.
const MOST_DUE: usize = 8;

/// Why a question is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Placing,
    Learning,
    /// It is of a skill that they have passed, or that comes before their aim.
    GoingOver,
    /// It was missed before.
    ComingBack,
    /// It stands in for one that was missed twice.
    Easier,
    Aim,
}

/// The open question, and why it is asked.
#[derive(Clone, Debug, Default)]
pub struct Asking {
    pub purpose: Purpose,
    pub skill: Option<Skill>,
    /// Whether its skill starts here, with a card.
    pub has_card: bool,
    /// The new skill that it is one of the first questions of, which come with a picture.
    pub introduces: Option<Skill>,
    /// How long the player usually takes, if they know it but are slow at it.
    pub time_to_beat: Option<Millis>,
}

#[derive(Clone, Debug)]
pub struct Trainer {
    pub(super) aim: Aim,
    before: Arc<PlayerModel>,
    /// With a test as the aim.
    pub(super) preparation: Option<Preparation>,
    first_forecast: Option<Forecast>,
    turns: Vec<Turn>,
    pub(super) model: PlayerModel,
    pub(super) needs: Needs,
    pub(super) seed: Seed,
    pub(super) rng: Rng,
    /// The questions of each skill that has been asked, and those of the aim.
    pub(super) pools: BTreeMap<Skill, Pool>,
    pub(super) aimed: Pool,
    pub(super) placing: Option<Placing>,
    pub(super) sitting: Sitting,
    pub(super) asking: Asking,
    /// Missed questions, which must come back.
    pub(super) returning: VecDeque<Candidate>,
    /// Facts that once gave trouble, and are due again.
    pub(super) due: VecDeque<Candidate>,
    pub(super) learning: Learning,
    /// The skills that became secure.
    mastered: Vec<Skill>,
    pub(super) just_mastered: Option<Skill>,
}

impl Trainer {
    pub fn new(model: PlayerModel, aim: Aim, seed: Seed) -> Self {
        let aimed = match &aim {
            Aim::Course => Pool::default(),
            Aim::Test(goal) => Pool::of_rules(&goal.ask, seed),
            Aim::Set(_, rules) => Pool::of_rules(rules, seed),
            Aim::Skill(skill) => Pool::of_skill(*skill, seed),
        };
        let mut preparation = None;
        if let Aim::Test(goal) = &aim {
            preparation = Some(Preparation::new(TestGoal::clone(goal), &model, seed));
        }
        let mut trainer = Self {
            first_forecast: preparation.as_ref().and_then(Preparation::forecast),
            preparation,
            turns: Vec::new(),
            before: Arc::new(model.clone()),
            needs: Needs::of(&model),
            aim,
            model,
            seed,
            rng: Rng::new(seed, CHOOSING),
            pools: BTreeMap::new(),
            aimed,
            placing: None,
            sitting: Sitting::default(),
            asking: Asking::default(),
            returning: VecDeque::new(),
            due: VecDeque::new(),
            learning: Learning::default(),
            mastered: Vec::new(),
            just_mastered: None,
        };
        trainer.recall_misses();
        trainer.starting_at(None)
    }

    /// The same, for a player who has chosen where on the course to `start`.
    pub fn starting_at(mut self, start: Option<Skill>) -> Self {
        if self.aim == Aim::Course {
            self.placing = Placing::new(self.model.course(), start);
        }
        self
    }

    /// Lines up what was left wrong last time, and then the facts that gave trouble and are due.
    fn recall_misses(&mut self) {
        let mut owed = Vec::new();
        for (question, misses_today) in self.model.owed() {
            owed.push(Candidate::new(&question));
            self.sitting.note_misses(&Candidate::new(&question), misses_today);
        }
        let due = chain(Skill::table_facts(), Skill::sum_facts())
            .filter(|&fact| self.model.was_ever_missed(fact) && self.model.is_due(fact))
            .sorted_by(|&a, &b| self.model.trouble(b).total_cmp(&self.model.trouble(a)))
            .flat_map(Skill::examples)
            .map(|question| Candidate::new(&question))
            .filter(|fact| !owed.iter().any(|owed| owed.is_like(fact)) && self.may_ask(fact));
        self.due = due.take(MOST_DUE).collect();
        self.returning = owed.into_iter().filter(|it| self.may_ask(it)).collect();
    }

    fn may_ask(&self, candidate: &Candidate) -> bool {
        if self.aim == Aim::Course {
            let skill = candidate.difficulty.practises;
            return skill.is_some_and(|skill| self.course().status(skill) >= SkillStatus::Learning);
        }
        self.aimed.candidates.iter().any(|it| it.question == candidate.question)
    }

    /// Learns from the answer to the open question.
    pub fn learn(&mut self, turn: &Turn) {
        self.just_mastered = self.model.learn(turn);
        self.mastered.extend(self.just_mastered.filter(|skill| !skill.is_fact()));
        self.turns.push(turn.clone());
        if let Some(preparation) = &mut self.preparation {
            preparation.learn(turn);
        }
        let Some(asked) = self.sitting.latest.first().cloned() else { return };
        let is_miss = !turn.is_first_try();
        self.returning.retain(|waiting| waiting.question != asked.question);
        self.due.retain(|waiting| !waiting.is_like(&asked));
        if let Some(placing) = &mut self.placing {
            // Misses are how a level is found, so they are not held against what follows.
            let climbs = placing.climb(!is_miss, asked.difficulty.was_quick(turn));
            if !climbs || self.model.course().is_placed() {
                (self.learning.newest, self.placing) = (Some(placing.skill), None);
            }
        } else {
            self.sitting.note_answer(is_miss);
        }
        if is_miss {
            let is_owed = self.model.owed().iter().any(|(owed, _)| *owed == asked.question);
            let returns = match self.aim {
                Aim::Course => is_owed && self.asking.purpose != Purpose::Placing,
                Aim::Test(_) | Aim::Skill(_) => is_owed,
                Aim::Set(..) => true,
            };
            self.sitting.note_misses(&asked, turn.misses.len().max(1));
            if returns {
                self.returning.push_back(asked);
            }
        }
    }

    pub fn aim(&self) -> &Aim {
        &self.aim
    }

    pub fn asking(&self) -> &Asking {
        &self.asking
    }

    /// Where the player stands now.
    pub fn course(&self) -> &CourseRecord {
        self.model.course()
    }

    /// Where they stood before this round.
    pub fn course_before(&self) -> &CourseRecord {
        self.before.course()
    }

    /// Whether `skill` had been started or passed before this round.
    pub fn had_met(&self, skill: Skill) -> bool {
        self.course_before().status(skill) >= SkillStatus::Learning
    }

    /// The skill or fact that was mastered with the last answer.
    pub fn just_mastered(&self) -> Option<Skill> {
        self.just_mastered
    }

    pub fn mastered(&self) -> &[Skill] {
        &self.mastered
    }

    /// What has got better in this round.
    pub fn gains(&self) -> Vec<Gain> {
        gains(self.before.log(), &self.turns)
    }

    /// How the test that is the goal would have gone before this round, if enough was known to say.
    pub fn first_forecast(&self) -> Option<&Forecast> {
        self.first_forecast.as_ref()
    }

    /// How it would go now.
    pub fn forecast(&self) -> Option<Forecast> {
        self.preparation.as_ref()?.forecast()
    }

    pub fn is_for_a_timed_test(&self) -> bool {
        self.preparation.as_ref().is_some_and(Preparation::is_timed)
    }

    /// Where their time goes, if the goal is a test against the clock.
    pub fn breakdown(&self) -> Option<Breakdown> {
        self.preparation.as_ref().filter(|it| it.is_timed()).map(Preparation::breakdown)
    }
}
