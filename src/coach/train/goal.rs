//! A test as Train's goal: the score that the player would get, and where they lose most time.

use itertools::Itertools;
use libm::log;

use crate::coach::course::Skill;
use crate::coach::model::{Difficulty, PlayerModel, Prediction, logistic};
use crate::engine::Seed;
use crate::questions::{QuestionRules, Questions, Source};

/// How many of a test's questions a forecast is made from.
const SAMPLE: usize = 300;
/// The chance at a skill that has been trained.
const TRAINED_CHANCE: f64 = 0.97;
/// How widely one person's times for a question spread, as the scale of a logistic curve in their log.
const TIME_SPREAD: f64 = 0.2;

/// How a test turns answers and their times into a score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    pub seconds: Option<f64>,
    pub questions: Option<f64>,
    pub seconds_per_question: Option<f64>,
    /// The points that a miss costs.
    pub penalty: f64,
    /// Whether a missed question is tried until it is right, and then scores.
    pub second_tries_score: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestGoal {
    pub name: String,
    pub ask: QuestionRules,
    pub scoring: Scoring,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub test: String,
    pub score: f64,
    /// The skill whose training would raise the score most, and by how much.
    pub best_gain: Option<(Skill, f64)>,
}

impl Forecast {
    /// `Today you would score about 41 in 80in8. Most to gain: decimals, +6.2.`
    pub fn summary(&self) -> String {
        let gain =
            self.best_gain.map(|(skill, gain)| format!(" Most to gain: {skill}, +{gain:.1}."));
        let score = self.score.round() as i64;
        format!("Today you would score about {score} in {}.{}", self.test, gain.unwrap_or_default())
    }
}

/// The player's time over a typical adult's at the quickest quarter of `questions`, which shows
/// what they could do at the rest.
pub fn best_pace<'a>(questions: impl Iterator<Item = (&'a Difficulty, Prediction)>) -> f64 {
    let paces = questions.map(|(question, prediction)| prediction.seconds / question.seconds);
    let paces = paces.sorted_by(f64::total_cmp).collect_vec();
    paces.get(paces.len() / 4).copied().unwrap_or(1.0)
}

/// How `question` would go once trained: seldom missed, and a tenth quicker than their best `pace`.
fn trained(question: &Difficulty, now: Prediction, pace: f64) -> Prediction {
    let seconds = now.seconds.min(0.9 * pace * question.seconds);
    Prediction { chance: now.chance.max(TRAINED_CHANCE), seconds }
}

/// A miss wastes the time that it took, so a right answer costs time / chance. At 6 s and 75%, that
/// is 8 s; if training would make it 4 s and 97%, then 3.9 s are lost.
pub fn seconds_lost(question: &Difficulty, now: Prediction, pace: f64) -> f64 {
    let cost = |prediction: Prediction| prediction.seconds / prediction.chance;
    cost(now) - cost(trained(question, now, pace))
}

impl Scoring {
    /// The expected score, when the questions are like those of `sample`.
    fn score(&self, sample: impl Iterator<Item = Prediction>) -> f64 {
        let (mut count, mut points, mut time) = (0.0, 0.0, 0.0);
        for Prediction { chance, seconds } in sample {
            let in_time =
                self.seconds_per_question.map(|limit| logistic(log(limit / seconds) / TIME_SPREAD));
            let miss = 1.0 - chance * in_time.unwrap_or(1.0);
            let (right, tries) =
                if self.second_tries_score { (1.0, 1.0 + miss) } else { (1.0 - miss, 1.0) };
            (count, points, time) =
                (count + 1.0, points + right - self.penalty * miss, time + seconds * tries);
        }
        let time_for = self.seconds.map(|seconds| seconds * count / time);
        let asked = time_for.into_iter().chain(self.questions).reduce(f64::min).unwrap_or(0.0);
        asked * points / f64::max(count, 1.0)
    }
}

impl TestGoal {
    pub fn forecast(&self, model: &PlayerModel) -> Forecast {
        let questions =
            Questions::new(&self.ask, Seed::default(), Source::Seeded).into_iter().flatten();
        let sample = questions.take(SAMPLE).map(|question| Difficulty::of(&question)).collect_vec();
        let predicted =
            sample.iter().map(|question| (question, model.predict(question))).collect_vec();
        let pace = best_pace(predicted.iter().copied());
        let score_with = |skill: Option<Skill>| {
            self.scoring.score(predicted.iter().map(|&(question, now)| match skill {
                Some(skill) if question.practises == Some(skill) => trained(question, now, pace),
                _ => now,
            }))
        };
        let score = score_with(None);
        let gains = Skill::course().map(|skill| (skill, score_with(Some(skill)) - score));
        let best_gain = gains.max_by(|(_, a), (_, b)| a.total_cmp(b));
        Forecast {
            test: self.name.clone(),
            score,
            best_gain: best_gain.filter(|&(_, gain)| gain >= 0.1),
        }
    }
}
