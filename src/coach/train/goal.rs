//! A test as Train's goal: which questions to ask for it, and the score that the player would get.

use std::sync::Arc;

use itertools::Itertools;

use super::test_costs::{Costs, Mix, Scoring, TestPart};
use super::trend::rise;
use crate::coach::answers::{Answer, AnswerLog, INSTANT, RoundHeading, needs};
use crate::coach::course::Skill;
use crate::coach::model::PlayerModel;
use crate::coach::turn::Turn;
use crate::engine::{Millis, Rng, Seed, Stream};
use crate::questions::{Question, QuestionRules, Questions, Source};

const DEALING: Stream = Stream(41);

/// A forecast needs this many answers to the test's questions, and goes by the latest of them.
const LEAST_ANSWERS: usize = 20;
const MOST_ANSWERS: usize = 1000;
/// To see whether they are getting better, their answers are scored in runs of this many.
const RUN_OF_ANSWERS: usize = 100;
/// The real rounds that count are the latest few, of those in this many days.
const REAL_ROUNDS: usize = 20;
const REAL_DAYS: f64 = 14.0;
/// Some do worse, or better, in the test than in training. So the score that is worked out from
/// answers is held within this share of the real rounds' mean, over the root of their number.
const MOST_DISAGREEMENT: f64 = 0.25;
/// Training asks more of what is slow, so times are shown from real rounds alone once they have this
/// many answers.
const ENOUGH_REAL_ANSWERS: usize = 100;
const LEAST_FOR_A_TIME: usize = 3;

/// A question of a weak kind is this many times as likely to be asked. While those kinds are half
/// of the test's time or less, each then gets at least 4 / (1 + 3/2) = 1.6 times its share.
const WEAK_TIMES_AS_LIKELY: usize = 4;
const MOST_WEAK_TIME: f64 = 0.5;
/// The weak kinds are found again after this many answers.
const ANSWERS_BETWEEN_LOOKS: usize = 25;
/// Of each 15 questions for a test with choices, the last 5 are typed, so that ruling out choices
/// is not all that is learnt.
const WITH_CHOICES: usize = 10;
const TYPED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct TestGoal {
    /// Its preset.
    pub name: String,
    pub rules_key: String,
    pub ask: QuestionRules,
    pub scoring: Scoring,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub test: String,
    pub score: f64,
    /// The kinds of question that are slow or often missed, and the points that they cost together.
    pub weak: Vec<Skill>,
    pub to_gain: f64,
}

impl Forecast {
    /// The score as it is shown.
    pub fn figure(&self) -> String {
        (self.score.round() as i64).to_string()
    }

    /// `Today you would score about 41 in 80in8.`
    pub fn score_in_words(&self) -> String {
        let test = if self.test.is_empty() { String::new() } else { format!(" in {}", self.test) };
        format!("Today you would score about {}{test}.", self.figure())
    }

    /// `Most to gain: borrowing, dividing by 7 (+6.2).`
    pub fn gain_in_words(&self) -> Option<String> {
        let (weak, points) = (self.weak.iter().join(", "), self.to_gain);
        let points = if points >= 0.05 { format!(" (+{points:.1})") } else { String::new() };
        (!weak.is_empty()).then(|| format!("Most to gain: {weak}{points}."))
    }

    pub fn summary(&self) -> String {
        [self.score_in_words()].into_iter().chain(self.gain_in_words()).join(" ")
    }
}

/// How long one part of a test takes the player.
#[derive(Clone, Debug, PartialEq)]
pub struct PartTime {
    pub part: TestPart,
    /// The mean of its answers, second tries included.
    pub each: Millis,
    /// The points that it would add if it went as well as its neighbours.
    pub to_gain: f64,
    pub is_weak: bool,
}

/// Where a player's time goes in a test.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Breakdown {
    /// The operations and then the skills, each with the most to gain first.
    pub times: Vec<PartTime>,
    /// How many of the latest answers the times are from, and whether any were given in training.
    pub answers: usize,
    pub has_training: bool,
}

/// One player's work toward one test.
#[derive(Clone, Debug)]
pub struct Preparation {
    goal: TestGoal,
    mix: Arc<Mix>,
    log: AnswerLog,
    /// The scores of their recent real rounds, newest first.
    scores: Vec<f64>,
    /// The answers of the sitting in play, oldest first.
    fresh: Vec<Answer>,
    /// The skills that the sitting asks more often.
    weak: Vec<Skill>,
    questions: Option<Questions>,
    rng: Rng,
    dealt: usize,
}

impl Preparation {
    pub fn new(goal: TestGoal, model: &PlayerModel, seed: Seed) -> Self {
        let is_recent = |round: &&RoundHeading| {
            round.rules_key == goal.rules_key && model.days_since(round.day) < REAL_DAYS
        };
        let scores = model.log().headings().filter(is_recent).filter_map(|round| round.score);
        let mut preparation = Self {
            scores: scores.take(REAL_ROUNDS).collect(),
            mix: Arc::new(Mix::of(&goal.ask)),
            log: model.log().clone(),
            fresh: Vec::new(),
            weak: Vec::new(),
            questions: Questions::new(&goal.ask, seed, Source::Seeded).ok(),
            rng: Rng::new(seed, DEALING),
            dealt: 0,
            goal,
        };
        preparation.find_weak();
        preparation
    }

    /// The latest answers to the test's questions, given as the test takes them. Newest first.
    fn answers(&self) -> Vec<&Answer> {
        let TestGoal { name, rules_key, ask, .. } = &self.goal;
        let logged = self.log.answers_in(|round| {
            round.rules_key == *rules_key || round.trains_for.as_ref() == Some(name)
        });
        let answers = self.fresh.iter().rev().chain(logged);
        answers.filter(|it| it.build.has_choices == ask.choices).take(MOST_ANSWERS).collect()
    }

    /// What is slow for its neighbours or needs work, skills before whole operations, and then
    /// by the most to gain. Once a kind is named its questions are set aside, so dividing is not
    /// called slow for the sevens alone.
    fn weak_skills(answers: Vec<&Answer>, costs: &Costs) -> Vec<Skill> {
        let needs =
            needs(&[answers]).into_iter().map(|need| TestPart::of(need.skill)).collect_vec();
        let mut named: Vec<TestPart> = Vec::new();
        loop {
            let rest = costs.without(&named);
            let slow = rest.parts().into_iter().filter(|&part| rest.is_slow(part));
            let weak = slow.chain(needs.iter().copied().filter(|&part| rest.is_asked(part)));
            let has_room = |&part: &TestPart| {
                named.is_empty()
                    || costs.share_of_time(&[&named[..], &[part]].concat()) <= MOST_WEAK_TIME
            };
            let ranked = weak.filter(has_room).map(|it| (it.is_narrow(), rest.gain(&[it]), it));
            match ranked.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))) {
                Some((.., part)) => named.push(part),
                None => return named.into_iter().filter_map(TestPart::skill).collect(),
            }
        }
    }

    fn find_weak(&mut self) {
        let answers = self.answers();
        let costs = Costs::new(&self.mix, &answers, self.goal.scoring);
        self.weak = Self::weak_skills(answers, &costs);
    }

    /// One of the test's own questions, most likely of a weak kind.
    pub fn next_question(&mut self) -> Option<Question> {
        let questions = self.questions.as_mut()?;
        let question = loop {
            let question = questions.draw();
            let is_weak = Skill::of(&question).iter().any(|skill| self.weak.contains(skill));
            if self.weak.is_empty() || is_weak || self.rng.index(WEAK_TIMES_AS_LIKELY) == 0 {
                break question;
            }
        };
        let is_typed = self.dealt % (WITH_CHOICES + TYPED) >= WITH_CHOICES;
        self.dealt += 1;
        Some(if is_typed { Question::new(question.prompt().clone()) } else { question })
    }

    pub fn learn(&mut self, turn: &Turn) {
        self.fresh.extend(Answer::of(turn));
        if self.fresh.len().is_multiple_of(ANSWERS_BETWEEN_LOOKS) {
            self.find_weak();
        }
    }

    /// `None` until they have answered enough of the test's questions. Two thirds of it is the mean
    /// of their real rounds, once there are two, and the rest is worked out from all their answers.
    /// A mean lags behind a player who is changing, so each part follows its trend.
    pub fn forecast(&self) -> Option<Forecast> {
        let answers = self.answers();
        if answers.len() < LEAST_ANSWERS {
            return None;
        }
        let costs = Costs::new(&self.mix, &answers, self.goal.scoring);
        let rounds = self.scores.len() as f64;
        let weight = (rounds / 2.0).max(1.0);
        let runs = answers.chunks_exact(RUN_OF_ANSWERS);
        let runs = runs.filter_map(|run| Costs::new(&self.mix, run, self.goal.scoring).score());
        let mut worked_out = costs.score()? + rise(&runs.collect_vec());
        let real = self.scores.iter().sum::<f64>() + rounds * rise(&self.scores);
        if self.scores.len() > 1 {
            let mean = real / rounds;
            let reach = MOST_DISAGREEMENT * mean.abs() / libm::sqrt(rounds);
            worked_out = worked_out.max(mean - reach).min(mean + reach);
        }
        let total = weight * worked_out + real;
        let weak = Self::weak_skills(answers, &costs);
        Some(Forecast {
            test: self.goal.name.clone(),
            score: total / (weight + rounds),
            to_gain: costs.gain(&weak.iter().map(|&skill| TestPart::of(skill)).collect_vec()),
            weak,
        })
    }

    /// Whether the test is against the clock, as a candidate's is.
    pub fn is_timed(&self) -> bool {
        self.goal.scoring.seconds.is_some()
    }

    pub fn breakdown(&self) -> Breakdown {
        let answers = self.answers();
        let costs = Costs::new(&self.mix, &answers, self.goal.scoring);
        let mut real = self.log.answers_in(|round| round.rules_key == self.goal.rules_key);
        real.truncate(MOST_ANSWERS);
        let has_training = real.len() < ENOUGH_REAL_ANSWERS && answers.len() > real.len();
        let shown = if has_training { answers } else { real };
        let mut times = Vec::new();
        for part in costs.parts() {
            let own = shown.iter().copied().filter(|it| part.has(&it.skills, it.build));
            let own = own.map(|it| it.time).filter(|&time| time > INSTANT).collect_vec();
            if let Some(each) = own.iter().copied().sum::<Millis>().over(own.len())
                && own.len() >= LEAST_FOR_A_TIME
            {
                let is_weak = part.skill().is_some_and(|skill| self.weak.contains(&skill));
                times.push(PartTime { part, each, to_gain: costs.gain(&[part]), is_weak });
            }
        }
        times.sort_by(|a, b| {
            let kinds = a.part.is_narrow().cmp(&b.part.is_narrow());
            kinds.then(b.to_gain.total_cmp(&a.to_gain)).then(b.each.cmp(&a.each))
        });
        Breakdown { times, answers: shown.len(), has_training }
    }
}
