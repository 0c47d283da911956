//! How long this player takes over a question of any size, and which questions take longer.
//!
//! This is ridge regression on the logs of the times, built up one cause at a time. Each cause
//! adds a direction, and what lies along the directions is accounted for.

use itertools::Itertools;
use libm::log;

use super::odds::Sign;
use super::sample::{Group, Sample, groups};
use crate::engine::Millis;

/// Added to every time, so that differences too small to be thought count for nothing.
const REFLEX: Millis = Millis(100);

// Spreads are standard deviations of a log time: 0.1 is about a tenth either way.
/// Between answers to like questions: for a usual player, and the least that is believed.
const USUAL_NOISE: f64 = 0.35;
const LEAST_NOISE: f64 = 0.15;
/// Between one round and the next.
const ROUND_SPREAD: f64 = 0.2;
/// Between the skills of a player who has no weak one.
const SKILL_SPREAD: f64 = 0.09;
/// Of anything that only this player's answers can tell.
const WIDE_SPREAD: f64 = 0.7;

/// How many times as long a slow skill may take.
const SLOWDOWNS: [f64; 3] = [1.5, 2.0, 3.0];
/// An answer counts as taking at most this many times the usual, since players get interrupted.
const LONGEST: f64 = 3.5;

#[derive(Clone)]
pub struct Pace {
    /// Only an answer that was right first time says how long the thinking took.
    is_timed: Vec<bool>,
    logs: Vec<f64>,
    directions: Vec<Vec<f64>>,
    /// What is left of each log time once every cause is accounted for.
    residuals: Vec<f64>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Pace {
    pub fn new(samples: &[Sample]) -> Self {
        let is_timed = samples.iter().map(|sample| !sample.turn.was_missed()).collect();
        let mut pace = Self { is_timed, logs: vec![], directions: vec![], residuals: vec![] };
        pace.logs = pace.centred(samples, |sample| log((sample.turn.time + REFLEX).0 as f64));
        pace.residuals = pace.logs.clone();
        let causes: [fn(&Sample) -> f64; 4] = [
            |sample| log(sample.size.steps),
            |sample| log(sample.size.digits),
            |sample| log(sample.size.work),
            |sample| sample.turn.question.choices().next().is_some().into(),
        ];
        for cause in causes {
            pace.allow(&pace.centred(samples, cause), WIDE_SPREAD);
        }
        // No size compares a sequence with a square, so each topic has its own pace.
        for topic in groups(samples, |sample| [sample.turn.question.prompt().topic()]).values() {
            pace.allow(&pace.marking(topic), WIDE_SPREAD);
        }
        for round in groups(samples, |sample| [sample.round]).values() {
            pace.allow(&pace.marking(round), ROUND_SPREAD);
        }
        let most = log(LONGEST);
        for (time, residual) in pace.logs.iter_mut().zip(&pace.residuals) {
            *time -= residual - residual.clamp(-most, most);
        }
        pace.residuals = pace.unaccounted(&pace.logs);
        pace
    }

    /// A figure for each timed sample, less the mean of them, and 0 for the rest.
    fn centred(&self, samples: &[Sample], figure: impl Fn(&Sample) -> f64) -> Vec<f64> {
        let figures = samples.iter().zip(&self.is_timed);
        let figures = figures.map(|(sample, timed)| timed.then(|| figure(sample))).collect_vec();
        let mean = figures.iter().flatten().sum::<f64>() / self.timed().max(1.0);
        figures.into_iter().map(|figure| figure.map_or(0.0, |figure| figure - mean)).collect()
    }

    fn timed(&self) -> f64 {
        self.is_timed.iter().filter(|&&timed| timed).count() as f64
    }

    /// 1 for each timed sample of `group`, and 0 for the rest.
    fn marking(&self, group: &Group) -> Vec<f64> {
        let mut marks = vec![0.0; self.is_timed.len()];
        group.iter().for_each(|&at| marks[at] = self.is_timed[at].into());
        marks
    }

    fn unaccounted(&self, figures: &[f64]) -> Vec<f64> {
        let mut left = figures.to_vec();
        self.directions.iter().for_each(|direction| take_out(&mut left, direction, figures));
        left
    }

    /// Accounts for `cause`, whose effect is thought to lie within `spread`.
    fn allow(&mut self, cause: &[f64], spread: f64) {
        let new = self.unaccounted(cause);
        let length = ((USUAL_NOISE / spread).powi(2) + dot(cause, &new)).sqrt();
        let direction = new.into_iter().map(|part| part / length).collect_vec();
        take_out(&mut self.residuals, &direction, &self.logs);
        self.directions.push(direction);
    }

    /// Lets `group` have its own pace, so that it is not held against anything else.
    pub fn explain(&mut self, group: &Group) {
        self.allow(&self.marking(group), WIDE_SPREAD);
    }

    /// How many times as long as expected each sample took; 1 for one that was missed.
    pub fn ratios(&self) -> Vec<f64> {
        self.residuals.iter().copied().map(libm::exp).collect()
    }

    /// Whether `group` is slow. The extent is the log of how many times as long it takes.
    pub fn sign(&self, group: &Group) -> Sign {
        let sum = |figures: &[f64]| group.iter().map(|&at| figures[at]).sum::<f64>();
        let count = group.iter().filter(|&&at| self.is_timed[at]).count() as f64;
        // Answers are worth less where some other cause could have made them all slow.
        let worth = count - self.directions.iter().map(|along| sum(along).powi(2)).sum::<f64>();
        if worth < f64::from(f32::EPSILON) {
            return Sign::default();
        }
        let seen = sum(&self.residuals) / worth;
        let scatter = dot(&self.logs, &self.residuals) - seen * seen * worth;
        let noise = (scatter + USUAL_NOISE.powi(2)) / self.timed();
        let doubt = noise.max(LEAST_NOISE.powi(2)) / worth + SKILL_SPREAD.powi(2);
        Sign::any_of(
            SLOWDOWNS
                .map(log)
                .map(|extent| Sign { weight: extent * (seen - extent / 2.0) / doubt, extent }),
        )
    }
}

/// Takes from `left` the part of `figures` that lies along `direction`.
fn take_out(left: &mut [f64], direction: &[f64], figures: &[f64]) {
    let along = dot(direction, figures);
    left.iter_mut().zip(direction).for_each(|(left, part)| *left -= along * part);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::knowledge::tests::assert_near;
    use crate::coach::knowledge::tests::players::turn;
    use crate::testing::question;

    /// Three timed answers and one that is quicker, with nothing accounted for.
    fn unexplained() -> Pace {
        let logs = vec![2.0, 2.0, 1.0, -1.0];
        Pace { is_timed: vec![true; 4], residuals: logs.clone(), logs, directions: vec![] }
    }

    #[test]
    fn like_questions_are_measured_from_the_middle_of_their_times() {
        let turns = [900, 3900].map(|millis| turn(question("7 * 8"), millis, false));
        let ratios = Pace::new(&turns.each_ref().map(|turn| Sample::new(turn, 0))).ratios();
        assert_near(ratios[0], 0.5);
        assert_near(ratios[1], 2.0);
    }

    #[test]
    fn one_answer_with_its_own_pace_keeps_the_share_that_may_be_noise() {
        let mut pace = unexplained();
        pace.explain(&[2]);
        let [noise, spread] = [USUAL_NOISE, WIDE_SPREAD].map(|it| it.powi(2));
        assert_near(pace.residuals[2], noise / (noise + spread));
    }

    #[test]
    fn a_sign_compares_the_likelihoods_of_what_is_left_unexplained() {
        // The direction takes one of the group's three answers' worth, and leaves a scatter of 1.5.
        let (directions, residuals) = (vec![vec![0.5, 0.5, 0.0, 0.0]], vec![1.0, 1.0, 1.0, -1.0]);
        let sign = Pace { directions, residuals, ..unexplained() }.sign(&[0, 1, 2]);
        let variance = (1.5 + USUAL_NOISE.powi(2)) / 4.0 / 2.0 + SKILL_SPREAD.powi(2);
        let likelihood = |mean: f64| libm::exp(-(1.5 - mean).powi(2) / (2.0 * variance));
        let if_slow = SLOWDOWNS.map(log).map(likelihood).iter().sum::<f64>() / 3.0;
        assert_near(sign.weight, log(if_slow / likelihood(0.0)));
    }

    #[test]
    fn missed_answers_say_nothing_of_pace() {
        let pace = Pace { is_timed: vec![false, true, true, true], ..unexplained() };
        assert_near(pace.sign(&[0]).weight, 0.0);
    }
}
