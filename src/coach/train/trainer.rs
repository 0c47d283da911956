//! One round of Train: what may be asked next, what must come back, and what has been mastered.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::aim::Aim;
use super::choosing::{Sitting, draw};
use super::gains::{Gain, gains};
use super::goal::{Forecast, Preparation, TestGoal};
use super::needs::Needs;
use super::placing::Placing;
use super::pool::{Candidate, Pool};
use crate::coach::course::Skill;
use crate::coach::model::{
    CourseRecord, Difficulty, FLUENT_SLOWNESS, MOST_LEARNING, PlayerModel, SkillStatus,
};
use crate::coach::turn::Turn;
use crate::engine::{Millis, Rng, Seed, Stream};
use crate::questions::Question;

const CHOOSING: Stream = Stream(40);

/// How many questions of a new skill come with its picture.
const WITH_PICTURES: usize = 2;
/// How many questions of a skill being learnt come before the other has its turn.
const RUN: usize = 5;
/// No second skill is started once this share of the round has gone.
const TOO_LATE_TO_START: f64 = 0.8;
/// With this many misses beyond one in five, a player is struggling.
const STRUGGLING: f64 = 1.5;
/// The most facts that come back in a round only because they are due.
const MOST_DUE: usize = 6;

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
    aim: Aim,
    before: Arc<PlayerModel>,
    /// With a test as the aim.
    preparation: Option<Preparation>,
    first_forecast: Option<Forecast>,
    turns: Vec<Turn>,
    model: PlayerModel,
    needs: Needs,
    seed: Seed,
    rng: Rng,
    /// The questions of each skill that has been asked, and those of the aim.
    pools: BTreeMap<Skill, Pool>,
    aimed: Vec<Pool>,
    placing: Option<Placing>,
    sitting: Sitting,
    asking: Asking,
    /// Questions that must come back: missed ones, and facts that are due.
    returning: VecDeque<Candidate>,
    /// The skill that this round started last.
    new_skill: Option<Skill>,
    /// The skills that have had a card, each with how many of its questions have come since.
    introduced: BTreeMap<Skill, usize>,
    /// How many questions of skills being learnt have come, in all and since one was started.
    learning_asked: [usize; 2],
    /// The skills and facts that questions were practice for.
    practised: Vec<Skill>,
    /// Those that became secure, or were got right at last.
    mastered: Vec<Skill>,
    just_mastered: Option<Skill>,
}

impl Trainer {
    pub fn new(model: PlayerModel, aim: Aim, seed: Seed) -> Self {
        let aimed = match &aim {
            Aim::Course => Vec::new(),
            Aim::Test(goal) => vec![Pool::of_rules(&goal.ask, seed)],
            Aim::Set(_, rules) => vec![Pool::of_rules(rules, seed)],
            Aim::Skill(skill) => vec![Pool::of_skill(*skill, seed)],
            Aim::Misses(questions, weak) => {
                let missed = Pool::of_questions(questions);
                let skills = missed.candidates.iter().filter_map(|it| it.difficulty.practises);
                let pools = chain(*weak, skills).unique().map(|it| Pool::of_skill(it, seed));
                let pools = pools.collect_vec();
                if pools.is_empty() { vec![missed] } else { pools }
            }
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
            new_skill: None,
            introduced: BTreeMap::new(),
            learning_asked: [0; 2],
            practised: Vec::new(),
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
        if let Aim::Misses(questions, _) = &self.aim {
            return self.returning.extend(questions.iter().map(Candidate::new));
        }
        let mut owed = Vec::new();
        for (question, misses_today) in self.model.owed() {
            owed.push(Candidate::new(&question));
            self.sitting.missed.extend(vec![Candidate::new(&question); misses_today]);
        }
        let due = chain(Skill::table_facts(), Skill::sum_facts())
            .filter(|&fact| self.model.was_ever_missed(fact) && self.model.is_due(fact))
            .flat_map(Skill::examples)
            .map(|question| Candidate::new(&question))
            .filter(|fact| !owed.iter().any(|owed| owed.is_like(fact)) && self.may_ask(fact));
        let due = due.take(MOST_DUE).collect_vec();
        self.returning = owed.into_iter().filter(|it| self.may_ask(it)).chain(due).collect();
    }

    fn may_ask(&self, candidate: &Candidate) -> bool {
        if self.aim == Aim::Course {
            let skill = candidate.difficulty.practises;
            return skill.is_some_and(|skill| self.course().status(skill) >= SkillStatus::Learning);
        }
        self.aimed
            .iter()
            .flat_map(|pool| &pool.candidates)
            .any(|it| it.question == candidate.question)
    }

    /// The different questions that a round of `count` would ask, with no answers to go by.
    pub fn worksheet(model: PlayerModel, aim: Aim, seed: Seed, count: usize) -> Vec<Question> {
        let mut trainer = Self { placing: None, ..Self::new(model, aim, seed) };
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

    /// The question to ask when the share `done` of the round has gone.
    pub fn next_question(&mut self, done: f64) -> Question {
        let (candidate, purpose) = self.choose(done);
        let skill = candidate.difficulty.practises;
        let mut since_card = usize::MAX;
        if purpose == Purpose::Learning {
            self.learning_asked = self.learning_asked.map(|asked| asked + 1);
            if let Some(asked) = skill.and_then(|skill| self.introduced.get_mut(&skill)) {
                since_card = std::mem::replace(asked, *asked + 1);
            }
        }
        let prediction = self.model.predict(&candidate.difficulty);
        let is_for_speed = purpose == Purpose::GoingOver
            && prediction.chance >= 0.9
            && prediction.seconds > FLUENT_SLOWNESS * candidate.difficulty.seconds
            && self.needs.times(&candidate.difficulty.skills) > 1.0;
        self.asking = Asking {
            purpose,
            skill,
            has_card: since_card == 0,
            introduces: if since_card < WITH_PICTURES { skill } else { None },
            time_to_beat: is_for_speed.then_some(Millis((prediction.seconds * 1000.0) as u64)),
        };
        let question = candidate.question.clone();
        self.sitting.note_asked(candidate);
        question
    }

    fn choose(&mut self, done: f64) -> (Candidate, Purpose) {
        if let Some(placing) = &self.placing {
            return (self.take_of(placing.skill), Purpose::Placing);
        }
        if let Some(easier) = self.take_neighbour() {
            return (easier, Purpose::Easier);
        }
        if let Some(missed) = self.take_returning() {
            return (missed, Purpose::ComingBack);
        }
        if self.aim != Aim::Course {
            return match self.skill_before_the_aim() {
                Some(skill) => (self.take_of(skill), Purpose::GoingOver),
                None => (self.take_aimed(), Purpose::Aim),
            };
        }
        let passed =
            Skill::course().filter(|&it| self.course().status(it).is_passed()).collect_vec();
        if (passed.is_empty() || self.is_time_to_learn())
            && let Some(skill) = self.skill_to_learn(done, passed.is_empty())
        {
            return (self.take_of(skill), Purpose::Learning);
        }
        let skill = self.skill_to_go_over(&passed).unwrap_or(Skill::FIRST);
        (self.take_of(skill), Purpose::GoingOver)
    }

    /// A round opens with something known. After that, most of it goes on what is being learnt, and
    /// less if that is going badly.
    fn is_time_to_learn(&mut self) -> bool {
        let has_just_started = self.asking.introduces.is_some();
        let in_six = match self.sitting.excess_misses {
            _ if self.sitting.latest.is_empty() || self.sitting.needs_an_easy_one() => 0,
            _ if has_just_started => 6,
            STRUGGLING.. => 2,
            0.0.. => 4,
            _ => 5,
        };
        self.rng.index(6) < in_six
    }

    /// The skills being learnt take turns. One is started when there is room, and the other is not
    /// going badly.
    fn skill_to_learn(&mut self, done: f64, is_all_there_is: bool) -> Option<Skill> {
        let course = self.model.course();
        let mut skills = course.with_status(SkillStatus::Learning);
        skills.truncate(MOST_LEARNING);
        let mut new_skill =
            self.new_skill.filter(|&skill| course.status(skill) == SkillStatus::Open);
        let is_ready = |&other: &Skill| {
            !course.is_shaky(other) && self.learning_asked[1] >= RUN && done < TOO_LATE_TO_START
        };
        if skills.len() < MOST_LEARNING && new_skill.is_none() && skills.iter().all(is_ready) {
            new_skill = course.with_status(SkillStatus::Open).first().copied();
            (self.new_skill, self.learning_asked[1]) = (new_skill, 0);
        }
        let skill = match new_skill {
            Some(skill) if skills.len() < MOST_LEARNING => skill,
            _ => *skills.get((self.learning_asked[0] / RUN).checked_rem(skills.len())?)?,
        };
        // A skill that is going badly has its card again.
        if Some(skill) == new_skill || course.is_shaky(skill) {
            self.introduced.entry(skill).or_default();
        }
        let pool = self.pools.entry(skill).or_insert_with(|| Pool::of_skill(skill, self.seed));
        let is_free =
            |it: &Candidate| !self.sitting.is_resting(it) && !self.sitting.is_too_soon(it);
        if is_all_there_is || pool.candidates.iter().any(is_free) {
            return Some(skill);
        }
        self.learning_asked[0] += 1;
        None
    }

    fn skill_to_go_over(&mut self, skills: &[Skill]) -> Option<Skill> {
        let logs = skills.iter().map(|&skill| self.sitting.worth_going_over(skill, &self.model));
        draw(&mut self.rng, logs).map(|place| skills[place])
    }

    /// A player who is struggling with the aim, and has not passed what comes before it, gets some of
    /// that between its questions.
    fn skill_before_the_aim(&mut self) -> Option<Skill> {
        let is_struggling = self.sitting.excess_misses > 2.0 * STRUGGLING;
        if !is_struggling || self.asking.purpose == Purpose::GoingOver {
            return None;
        }
        let aimed = self.aimed.iter().flat_map(|pool| &pool.candidates);
        let easiest = aimed.filter_map(|it| it.difficulty.practises).min()?;
        let mut before = easiest.rests_on().collect_vec();
        before.retain(|&skill| !self.course().status(skill).is_passed());
        self.skill_to_go_over(&before)
    }

    fn take_of(&mut self, skill: Skill) -> Candidate {
        let pool = self.pools.entry(skill).or_insert_with(|| Pool::of_skill(skill, self.seed));
        let odds = |it: &Candidate| match self.placing {
            // Only a typical question can show that a skill is known.
            Some(_) => {
                20.0 * f64::from(it.difficulty.is_typical())
                    - it.difficulty.hardness
                    - self.sitting.staleness(it)
            }
            None => self.sitting.suitability(it, &self.model, &self.needs),
        };
        let place = draw(&mut self.rng, pool.candidates.iter().map(odds));
        pool.take(place.unwrap_or_default())
    }

    fn take_aimed(&mut self) -> Candidate {
        if !self.sitting.needs_an_easy_one()
            && let Some(question) = self.preparation.as_mut().and_then(Preparation::next_question)
        {
            return Candidate { difficulty: Difficulty::of(&question), question };
        }
        let place = self.rng.index(self.aimed.len());
        let (pool, model) = (&mut self.aimed[place], &self.model);
        let odds = |it: &Candidate| self.sitting.suitability(it, model, &self.needs);
        let place = draw(&mut self.rng, pool.candidates.iter().map(odds));
        pool.take(place.unwrap_or_default())
    }

    /// An easier question in place of the last, if that has now been missed twice.
    fn take_neighbour(&mut self) -> Option<Candidate> {
        let missed = self.sitting.latest.first().filter(|last| self.sitting.is_resting(last))?;
        if matches!(self.asking.purpose, Purpose::Easier | Purpose::Placing) {
            return None;
        }
        if self.aim == Aim::Course {
            let skill = missed.difficulty.practises?;
            let pool = self.pools.entry(skill).or_insert_with(|| Pool::of_skill(skill, self.seed));
            let place = self.sitting.easier_neighbour(missed, &pool.candidates, &self.model)?;
            return Some(pool.take(place));
        }
        self.aimed.iter_mut().find_map(|pool| {
            let place = self.sitting.easier_neighbour(missed, &pool.candidates, &self.model)?;
            Some(pool.take(place))
        })
    }

    /// The question that has waited longest to come back. They don't come one after another unless
    /// they are the aim, or are being got right.
    fn take_returning(&mut self) -> Option<Candidate> {
        let sitting = &self.sitting;
        self.returning.retain(|waiting| !sitting.is_resting(waiting));
        let is_aim = matches!(self.aim, Aim::Misses(..));
        let is_spaced = self.asking.purpose != Purpose::ComingBack || sitting.misses_running == 0;
        let is_time = is_aim || (is_spaced && !sitting.latest.is_empty());
        if !is_time || sitting.needs_an_easy_one() {
            return None;
        }
        let place = self.returning.iter().position(|waiting| !sitting.is_too_soon(waiting))?;
        self.returning.remove(place)
    }

    /// Learns from the answer to the open question.
    pub fn learn(&mut self, turn: &Turn) {
        self.just_mastered = self.model.learn(turn);
        self.mastered.extend(self.just_mastered);
        self.turns.push(turn.clone());
        if let Some(preparation) = &mut self.preparation {
            preparation.learn(turn);
        }
        let Some(asked) = self.sitting.latest.first().cloned() else { return };
        let is_miss = !turn.is_first_try();
        self.practised.extend(chain(asked.difficulty.practises, asked.difficulty.fact()));
        self.returning.retain(|waiting| waiting.question != asked.question);
        if let Some(placing) = &mut self.placing {
            // Misses are how a level is found, so they are not held against what follows.
            let climbs = placing.climb(!is_miss, asked.difficulty.was_quick(turn));
            if !climbs || self.model.course().is_placed() {
                (self.new_skill, self.placing) = (Some(placing.skill), None);
            }
        } else {
            self.sitting.note_answer(is_miss);
        }
        if is_miss {
            let is_owed = self.model.owed().iter().any(|(owed, _)| *owed == asked.question);
            let returns = match self.aim {
                Aim::Course => is_owed && self.asking.purpose != Purpose::Placing,
                Aim::Test(_) | Aim::Skill(_) => is_owed,
                Aim::Set(..) | Aim::Misses(..) => true,
            };
            self.sitting.missed.extend(vec![asked.clone(); turn.misses.len().clamp(1, 2)]);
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

    /// The skill or fact that was mastered with the last answer.
    pub fn just_mastered(&self) -> Option<Skill> {
        self.just_mastered
    }

    pub fn mastered(&self) -> &[Skill] {
        &self.mastered
    }

    /// What has got better in this round, the best first.
    pub fn gains(&self) -> Vec<Gain> {
        let mastered = self.mastered.iter().filter(|&&skill| self.model.is_mastered(skill));
        let mastered = mastered.copied().map(Gain::Mastered);
        mastered.chain(gains(self.before.log(), &self.turns)).collect()
    }

    /// How the test that is the goal would have gone before this round, if enough was known to say.
    pub fn first_forecast(&self) -> Option<&Forecast> {
        self.first_forecast.as_ref()
    }

    /// How it would go now.
    pub fn forecast(&self) -> Option<Forecast> {
        self.preparation.as_ref()?.forecast()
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
