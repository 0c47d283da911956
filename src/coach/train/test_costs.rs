//! What each kind of question in a test costs a player, in seconds and in points.
//!
//! Training asks slow kinds more often than the test does. So a player's answers are sorted into
//! kinds, and each kind's mean is weighed by how often the test itself asks that kind.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::Itertools;
use libm::{log, sqrt};

use crate::coach::answers::{Answer, Build, INSTANT, Outcome, TIME_SPREAD, median_time};
use crate::coach::course::Skill;
use crate::engine::{Millis, Seed};
use crate::questions::{Operator, QuestionRules, Questions, Source};

/// How many of a test's questions are drawn to see how often it asks each kind: this many for each
/// kind that turns up, within these limits.
const SAMPLE_FOR_A_KIND: usize = 25;
const LEAST_SAMPLE: usize = 300;
const MOST_SAMPLE: usize = 1500;
/// An answer counts as taking at most this many times the median, in case the doorbell rang.
const LONGEST: u64 = 8;
/// A part is slow from this many times its neighbours' time, if that is so many standard errors.
const TIMES_AS_LONG: f64 = 1.4;
const BEYOND_LUCK: f64 = 2.5;
/// A skill that is more than this share of an operation has no neighbours to speak of.
const MOST_OF_AN_OPERATION: f64 = 0.8;
/// A skill that is less than this share of the test is not worth a candidate's time.
const LEAST_SHARE: f64 = 0.015;

/// How a test turns answers and their times into a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    pub seconds: Option<f64>,
    /// Whether the question that is open at the buzzer may still be answered.
    pub has_overtime: bool,
    pub questions: Option<f64>,
    pub time_for_each: Option<Millis>,
    /// The points that a miss costs.
    pub penalty: f64,
    /// Whether a missed question is tried until it is right, and then scores.
    pub second_tries_score: bool,
}

/// Some of a test's questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TestPart {
    Operation(Operator),
    Skill(Skill),
}

impl TestPart {
    pub(super) fn of(skill: Skill) -> Self {
        let operation =
            Operator::ALL.into_iter().find(|&it| Self::Operation(it).skill() == Some(skill));
        operation.map_or(Self::Skill(skill), Self::Operation)
    }

    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Operation(Operator::Add) => "adding".parse().ok(),
            Self::Operation(Operator::Subtract) => "subtracting".parse().ok(),
            Self::Operation(Operator::Multiply) => "multiplying".parse().ok(),
            Self::Operation(Operator::Divide) => "dividing".parse().ok(),
            Self::Skill(skill) => Some(skill),
        }
    }

    pub fn is_narrow(self) -> bool {
        matches!(self, Self::Skill(skill) if skill.is_in_course())
    }

    pub(super) fn has(self, skills: &[Skill], build: Build) -> bool {
        match self {
            Self::Operation(operator) => build.operation == Some(operator),
            Self::Skill(skill) => skills.contains(&skill),
        }
    }
}

/// Questions that need the same skills, single facts aside, and are built alike.
type KindAsked = (Vec<Skill>, Build);

fn kind(skills: impl IntoIterator<Item = Skill>, build: Build) -> KindAsked {
    (skills.into_iter().filter(|skill| !skill.is_fact()).sorted().collect(), build)
}

/// The share of a test's questions that are of each kind.
#[derive(Debug)]
pub(super) struct Mix(BTreeMap<KindAsked, f64>);

impl Mix {
    pub fn of(ask: &QuestionRules) -> Self {
        // Making up wrong choices is slow, and changes no kind.
        let typed = QuestionRules { choices: false, ..ask.clone() };
        let questions = Questions::new(&typed, Seed::default(), Source::Seeded);
        let (mut counts, mut drawn) = (BTreeMap::<_, f64>::new(), 0);
        for question in questions.into_iter().flatten() {
            let build = Build { has_choices: ask.choices, ..Build::of(&question) };
            *counts.entry(kind(Skill::of(&question), build)).or_default() += 1.0;
            drawn += 1;
            if drawn >= (SAMPLE_FOR_A_KIND * counts.len()).clamp(LEAST_SAMPLE, MOST_SAMPLE) {
                break;
            }
        }
        Self(counts.into_iter().map(|(kind, count)| (kind, count / drawn as f64)).collect())
    }
}

/// The means for one question, among some that are a `share` of the test and had these `answers`.
#[derive(Clone, Copy, Default)]
struct Cost {
    share: f64,
    answers: usize,
    seconds: f64,
    points: f64,
}

impl Cost {
    fn of(share: f64, answers: &[&Answer], longest: Millis, scoring: Scoring) -> Self {
        let (mut points, mut times) = (0.0, Vec::new());
        // Train lets a miss be tried again, which takes time that such a test would not.
        let times_misses = scoring.second_tries_score || answers.iter().all(|it| it.was_missed());
        for answer in answers {
            let is_late = scoring.time_for_each.is_some_and(|limit| answer.time > limit);
            let is_miss = answer.was_missed() || is_late;
            let is_mended =
                scoring.second_tries_score && answer.outcome == Outcome::RightAfterAMiss;
            points += f64::from(!is_miss || is_mended) - scoring.penalty * f64::from(is_miss);
            if times_misses || !answer.was_missed() {
                times.push(Duration::from(answer.time.min(longest)).as_secs_f64());
            }
        }
        let seconds = times.iter().sum::<f64>() / times.len() as f64;
        Self { share, answers: answers.len(), seconds, points: points / answers.len() as f64 }
    }

    fn mean(costs: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut sum = Self::default();
        for cost in costs {
            sum.share += cost.share;
            sum.answers += cost.answers;
            sum.seconds += cost.share * cost.seconds;
            sum.points += cost.share * cost.points;
        }
        let (seconds, points) = (sum.seconds / sum.share, sum.points / sum.share);
        (sum.answers > 0).then_some(Self { seconds, points, ..sum })
    }
}

/// The kinds of a test that a player has answered.
pub(super) struct Costs<'a> {
    kinds: Vec<(&'a KindAsked, Cost)>,
    scoring: Scoring,
}

impl<'a> Costs<'a> {
    pub fn new(mix: &'a Mix, answers: &[&Answer], scoring: Scoring) -> Self {
        let median = median_time(answers.iter().copied());
        let longest = Millis(median.map_or(u64::MAX, |time| time.0.saturating_mul(LONGEST)));
        let mut by_kind = BTreeMap::<KindAsked, Vec<&Answer>>::new();
        for &answer in answers {
            let kind = kind(answer.skills.iter().copied(), answer.build);
            by_kind.entry(kind).or_default().push(answer);
        }
        let mut kinds = Vec::new();
        for (kind, &share) in &mix.0 {
            if let Some(answers) = by_kind.get(kind) {
                kinds.push((kind, Cost::of(share, answers, longest, scoring)));
            }
        }
        Self { kinds, scoring }
    }

    /// The same for the questions that are in none of `parts`.
    pub fn without(&self, parts: &[TestPart]) -> Self {
        let mut kinds = self.kinds.clone();
        kinds.retain(|((skills, build), _)| !parts.iter().any(|part| part.has(skills, *build)));
        Self { kinds, scoring: self.scoring }
    }

    fn mean_of(&self, wanted: impl Fn(&[Skill], Build) -> bool) -> Option<Cost> {
        let kinds = self.kinds.iter().filter(|((skills, build), _)| wanted(skills, *build));
        Cost::mean(kinds.map(|&(_, cost)| cost))
    }

    pub fn is_asked(&self, part: TestPart) -> bool {
        self.of(part).is_some()
    }

    fn of(&self, part: TestPart) -> Option<Cost> {
        self.mean_of(|skills, build| part.has(skills, build))
    }

    /// The operations that are asked, and the skills of the course that are a fair share.
    pub fn parts(&self) -> Vec<TestPart> {
        let parts = Operator::ALL.map(TestPart::Operation).into_iter();
        let parts = parts.chain(Skill::course().map(TestPart::Skill));
        parts.filter(|&part| self.of(part).is_some_and(|it| it.share >= LEAST_SHARE)).collect()
    }

    /// For an operation, the quickest one. For a skill, the other questions of its operations.
    fn neighbours(&self, part: TestPart) -> Option<Cost> {
        if let TestPart::Operation(_) = part {
            let operations =
                Operator::ALL.into_iter().filter_map(|it| self.of(TestPart::Operation(it)));
            return operations.min_by(|a, b| a.seconds.total_cmp(&b.seconds));
        }
        let own = self.kinds.iter().filter(|((skills, build), _)| part.has(skills, *build));
        let builds = own.map(|((_, build), _)| *build).collect_vec();
        let others = self.mean_of(|skills, it| builds.contains(&it) && !part.has(skills, it))?;
        let share = self.of(part)?.share;
        (share <= MOST_OF_AN_OPERATION * (share + others.share)).then_some(others)
    }

    pub fn is_slow(&self, part: TestPart) -> bool {
        let Some((own, neighbours)) = self.of(part).zip(self.neighbours(part)) else {
            return false;
        };
        let error = TIME_SPREAD * sqrt(1.0 / own.answers as f64 + 1.0 / neighbours.answers as f64);
        log(own.seconds / neighbours.seconds) >= log(TIMES_AS_LONG).max(BEYOND_LUCK * error)
    }

    pub fn share_of_time(&self, parts: &[TestPart]) -> f64 {
        let time = |cost: Option<Cost>| cost.map_or(0.0, |cost| cost.share * cost.seconds);
        let own = self.mean_of(|skills, build| parts.iter().any(|part| part.has(skills, build)));
        time(own) / time(self.mean_of(|_, _| true))
    }

    /// The score that a round would have. `None` if the answers had no times.
    pub fn score(&self) -> Option<f64> {
        self.scoring.score(self.mean_of(|_, _| true)?)
    }

    /// The points that it would add if each of `parts` went as well as its neighbours.
    pub fn gain(&self, parts: &[TestPart]) -> f64 {
        let mut kinds = self.kinds.clone();
        for &part in parts {
            let Some((own, neighbours)) = self.of(part).zip(self.neighbours(part)) else {
                continue;
            };
            for (((skills, build), before), (_, cost)) in self.kinds.iter().zip(&mut kinds) {
                if part.has(skills, *build) {
                    let time_kept = (neighbours.seconds / own.seconds).min(1.0);
                    let points_won = (neighbours.points - own.points).max(0.0);
                    cost.seconds = cost.seconds.min(before.seconds * time_kept);
                    cost.points = cost.points.max(before.points + points_won);
                }
            }
        }
        let trained = Self { kinds, scoring: self.scoring };
        trained.score().zip(self.score()).map_or(0.0, |(trained, now)| (trained - now).max(0.0))
    }
}

impl Scoring {
    fn score(&self, each: Cost) -> Option<f64> {
        // The buzzer comes, on average, half-way through a question.
        let last = if self.has_overtime { 0.5 } else { -0.5 };
        let time_for = self.seconds.map(|seconds| (seconds / each.seconds + last).max(0.0));
        let asked = time_for.into_iter().chain(self.questions).reduce(f64::min)?;
        let was_timed = each.seconds > Duration::from(INSTANT).as_secs_f64();
        (was_timed || self.seconds.is_none()).then_some(asked * each.points)
    }
}
