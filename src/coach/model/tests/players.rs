//! Simulated players with a planted weakness. Their idea of a question's size is not the model's.

use std::f64::consts::TAU;

use itertools::Itertools;
use jiff::civil::{Date, date};

use crate::coach::{Close, Miss, PlayerModel, Skill, Turn};
use crate::engine::{Millis, Rng, Seed, Stream};
use crate::questions::{Notation, Question, QuestionRules, Questions, Source};
use crate::testing::question;

pub const DAY: Date = date(2026, 3, 1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// Takes this many times as long.
    Slow(f64),
    /// Misses with this chance.
    Wrong(f64),
}

pub struct FlawedPlayer {
    pub flaws: Vec<(Skill, Flaw)>,
    rng: Rng,
    /// Milliseconds for a question of five characters, and the power by which that grows.
    pub pace: f64,
    pub growth: f64,
    /// The spread of the log of their pace from one round to the next.
    pub moods: f64,
    noise: f64,
    slips: f64,
}

pub fn turn(question: Question, millis: u64, missed: bool) -> Turn {
    let misses = Vec::from_iter(missed.then(|| Miss { typed: "0".into(), silent: false }));
    Turn { misses, time: Millis(millis), close: Close::Right, ..Turn::new(question) }
}

/// A round of questions, each with its time and whether it was missed.
pub fn round(answers: &[(&str, u64, bool)]) -> Vec<Turn> {
    answers.iter().map(|&(text, millis, missed)| turn(question(text), millis, missed)).collect()
}

/// The model after `rounds`, oldest first, which were all played on [`DAY`].
pub fn model_of(rounds: &[Vec<Turn>]) -> PlayerModel {
    rounds.iter().fold(PlayerModel::default(), |model, turns| model.after_round(DAY, turns))
}

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.within(1..=999_999) as f64 / 1e6
}

impl FlawedPlayer {
    pub fn new(seed: u64, flaws: &[(Skill, Flaw)]) -> Self {
        let mut rng = Rng::new(Seed(seed), Stream(77));
        let [pace, growth, noise, slips] = [(1200., 5000.), (0.5, 1.3), (0.25, 0.4), (0.02, 0.08)]
            .map(|(low, high)| between(&mut rng, low, high));
        Self { flaws: flaws.to_vec(), rng, pace, growth, moods: 0.1, noise, slips }
    }

    fn chance(&mut self) -> f64 {
        between(&mut self.rng, 0.0, 1.0)
    }

    fn log_normal(&mut self, spread: f64) -> f64 {
        (spread * (-2.0 * self.chance().ln()).sqrt() * (TAU * self.chance()).cos()).exp()
    }

    /// Their form changes from round to round, and one answer in fifty is interrupted.
    pub fn play(&mut self, questions: impl Iterator<Item = Question>) -> Vec<Turn> {
        let form = self.log_normal(self.moods);
        let answer = |question: Question| {
            let length = question.solved(Notation::Ascii).replace([' ', '(', ')'], "").len();
            let mut time = form * self.pace * (length as f64 / 5.0).powf(self.growth);
            time *= self.log_normal(self.noise) * if self.chance() < 0.02 { 4.0 } else { 1.0 };
            let (mut misses, skills) = (self.slips, Skill::of(&question));
            for (_, flaw) in self.flaws.iter().filter(|(skill, _)| skills.contains(skill)) {
                match *flaw {
                    Flaw::Slow(times) => time *= times,
                    Flaw::Wrong(chance) => misses = chance,
                }
            }
            let missed = self.chance() < misses;
            turn(question, (time * if missed { 2.0 } else { 1.0 }) as u64, missed)
        };
        questions.map(answer).collect()
    }

    /// Rounds of `length`, oldest first, that stop at 120 questions or 15 that need `skill`,
    /// whichever takes longer.
    pub fn history(
        &mut self,
        ask: &QuestionRules,
        length: usize,
        skill: Option<Skill>,
    ) -> Vec<Vec<Turn>> {
        let ask = QuestionRules { choices: false, ..ask.clone() };
        let (mut rounds, mut asked, mut of_kind) = (Vec::new(), 0, 0);
        while asked < 120 || of_kind < 15 {
            let seed = Seed(self.rng.within(0..=i64::MAX).unsigned_abs());
            let questions = Questions::new(&ask, seed, Source::Seeded).unwrap().take(length);
            let questions = questions.take_while_inclusive(|question| {
                asked += 1;
                of_kind += usize::from(skill.is_none_or(|s| Skill::of(question).contains(&s)));
                asked < 120 || of_kind < 15
            });
            rounds.push(self.play(questions));
        }
        rounds
    }
}
