//! Choosing among the questions on offer, and among the skills to go over, so that a round stays at
//! about four right in five. What may be asked at all is the trainer's business.

use std::collections::VecDeque;

use itertools::Itertools;
use libm::{exp, log};

use super::needs::Needs;
use super::pool::Candidate;
use crate::coach::course::Skill;
use crate::coach::model::{Difficulty, PlayerModel, log_odds};
use crate::engine::Rng;

/// The chance that a question is chosen to have, and that of one after two misses running.
const AT_LEVEL: f64 = 0.8;
const AFTER_TWO_MISSES: f64 = 0.99;
/// Each miss beyond one in five makes the next questions this much easier, in log-odds.
const EASING_PER_MISS: f64 = 0.5;
/// What a miss still counts for after each answer.
const MISS_MEMORY: f64 = 0.94;
/// How many other questions come between two askings of one fact.
const SPACING: usize = 3;
/// How many of the latest questions count against asking the same again.
const REMEMBERED: usize = 120;
/// After this many misses, a question is left until tomorrow.
const MISSES_TO_REST: usize = 2;

/// How the round has gone so far.
#[derive(Clone, Debug, Default)]
pub struct Sitting {
    /// The latest questions, newest first.
    pub latest: Vec<Candidate>,
    /// The questions that were missed today, each once for every miss until it rests.
    missed: Vec<Candidate>,
    pub misses_running: usize,
    /// The recent misses beyond one in five. It is below zero when the round has been too easy.
    pub excess_misses: f64,
}

impl Sitting {
    pub fn note_asked(&mut self, candidate: Candidate) {
        self.latest.insert(0, candidate);
        self.latest.truncate(REMEMBERED);
    }

    pub fn note_answer(&mut self, is_miss: bool) {
        self.misses_running = if is_miss { self.misses_running + 1 } else { 0 };
        self.excess_misses =
            MISS_MEMORY * self.excess_misses + f64::from(is_miss) - (1.0 - AT_LEVEL);
    }

    pub fn note_misses(&mut self, candidate: &Candidate, misses: usize) {
        let noted = self.missed.iter().filter(|it| it.question == candidate.question).count();
        self.missed.extend(vec![candidate.clone(); misses.min(MISSES_TO_REST - noted)]);
    }

    pub fn needs_an_easy_one(&self) -> bool {
        self.misses_running >= 2
    }

    pub fn is_resting(&self, candidate: &Candidate) -> bool {
        self.missed.iter().filter(|missed| missed.is_like(candidate)).count() >= MISSES_TO_REST
    }

    /// How many of the questions that `counts` have been left until tomorrow.
    pub fn resting(&self, counts: impl Fn(&Difficulty) -> bool) -> usize {
        let missed = self.missed.iter().filter(|missed| counts(&missed.difficulty));
        let misses = missed.counts_by(|missed| missed.question.prompt());
        misses.into_values().filter(|&misses| misses >= MISSES_TO_REST).count()
    }

    pub fn is_too_soon(&self, candidate: &Candidate) -> bool {
        self.latest.iter().take(SPACING).any(|last| last.is_like(candidate))
    }

    /// Whether `candidate` may come now, and has not come twice already.
    pub fn is_fresh(&self, candidate: &Candidate) -> bool {
        let askings = self.latest.iter().filter(|last| last.question == candidate.question);
        askings.count() < 2 && !self.is_resting(candidate) && !self.is_too_soon(candidate)
    }

    /// Takes the first of `waiting` that is not too soon after one like it.
    pub fn take_first(&self, waiting: &mut VecDeque<Candidate>) -> Option<Candidate> {
        waiting.remove(waiting.iter().position(|it| !self.is_too_soon(it))?)
    }

    /// How far a question with this `chance` is from what is wanted now, in log-odds.
    fn misfit(&self, chance: f64) -> f64 {
        if self.needs_an_easy_one() {
            return 3.0 * (log_odds(AFTER_TWO_MISSES) - log_odds(chance)).abs();
        }
        let easing = (EASING_PER_MISS * self.excess_misses).clamp(-0.7, 2.0);
        (log_odds(chance) - log_odds(AT_LEVEL) - easing).abs()
    }

    /// The log of how little `candidate` is wanted again, after what has been asked.
    pub fn staleness(&self, candidate: &Candidate) -> f64 {
        let askings = self.latest.iter().filter(|last| last.is_like(candidate)).count();
        let is_last = self.latest.first().is_some_and(|last| last.is_like(candidate));
        1.2 * askings as f64
            + 30.0 * f64::from(self.is_too_soon(candidate))
            + 30.0 * f64::from(is_last)
            + 100.0 * f64::from(self.is_resting(candidate))
    }

    /// The log of the odds of asking `candidate`.
    pub fn suitability(&self, candidate: &Candidate, model: &PlayerModel, needs: &Needs) -> f64 {
        let need =
            if self.needs_an_easy_one() { 1.0 } else { needs.times(&candidate.difficulty.skills) };
        let chance = model.predict(&candidate.difficulty).chance;
        log(need) - 1.4 * self.misfit(chance) - self.staleness(candidate)
    }

    /// The log of the odds of going over `skill`: more if it is at their level, gives them trouble or
    /// is due, and less if it has just come.
    pub fn worth_going_over(&self, skill: Skill, model: &PlayerModel) -> f64 {
        let example = Difficulty::of_examples(skill).first();
        let fit = -1.3 * self.misfit(example.map_or(AT_LEVEL, |it| model.predict(it).chance));
        if self.needs_an_easy_one() {
            return fit;
        }
        let check = f64::from(model.course().needs_checking(skill));
        let odds = exp(fit) + 0.1 * (model.trouble(skill) - 1.0) + 0.5 * check;
        // Or else the many patterns of sequence would crowd out the sums.
        let kind = |of: &Difficulty| of.skills.iter().copied().rfind(|it| !it.is_fact());
        let mut staleness = 0.0;
        for Candidate { difficulty, .. } in self.latest.iter().take(20) {
            staleness += 0.3 * f64::from(difficulty.practises == Some(skill));
            staleness += 0.4 * f64::from(Some(kind(difficulty)) == example.map(kind));
        }
        log(odds) + f64::from(model.is_due(skill)) - staleness
    }

    /// The place among `candidates` of one that is like `missed`, but easier: 7 × 5 for 7 × 7.
    pub fn easier_neighbour(
        &self,
        missed: &Candidate,
        candidates: &[Candidate],
        model: &PlayerModel,
    ) -> Option<usize> {
        let size = |it: &Candidate| {
            let equation = it.question.equation();
            equation.operands().iter().copied().chain([equation.value()]).map(|it| it.abs()).max()
        };
        let is_easier = |it: &Candidate| {
            (size(it) < size(missed) || it.difficulty.hardness < missed.difficulty.hardness - 0.2)
                && it.difficulty.practises == missed.difficulty.practises
                && !self.is_resting(it)
                && !self.is_too_soon(it)
        };
        let merit = |it: &Candidate| {
            let [own, other] = [it, missed].map(|it| it.question.equation().operands());
            let shared = own.iter().filter(|number| other.contains(number)).count();
            log_odds(model.predict(&it.difficulty).chance) + 0.5 * shared as f64
                - 0.3 * self.staleness(it)
        };
        let easier = candidates.iter().enumerate().filter(|(_, it)| is_easier(it));
        easier.max_by(|(_, a), (_, b)| merit(a).total_cmp(&merit(b))).map(|(place, _)| place)
    }
}

/// A place among `logs`, drawn with odds of e to the power of each. `None` if there are none.
pub fn draw(rng: &mut Rng, logs: impl Iterator<Item = f64>) -> Option<usize> {
    const HEAVIEST: f64 = 100_000.0;
    let logs = logs.collect_vec();
    let best = logs.iter().copied().reduce(f64::max)?;
    Some(rng.weighted(&logs.iter().map(|log| (HEAVIEST * exp(log - best)) as u32).collect_vec()))
}
