//! The questions that Train chooses among: every fact, and a few of each other kind.

use itertools::{Itertools, chain, iproduct};

use crate::coach::model::Difficulty;
use crate::coach::skill::{LARGEST_ADDEND, LARGEST_TABLE, Skill};
use crate::engine::Seed;
use crate::questions::Form::{Decimal, Fraction, Integer};
use crate::questions::Operator::{Add, Divide, Multiply, Subtract};
use crate::questions::{Form, Operator, Question, QuestionRules, Questions, Source, Span, Topic};

/// How many questions of each kind are on offer at a time, and of a test that is the goal.
const OF_EACH_KIND: usize = 10;
const OF_A_TEST: usize = 200;

/// The lowest and the highest.
type Bounds = [i64; 2];

/// Single operations: the numbers' form, the operator, and the ranges of the two numbers that are
/// added or multiplied. A subtraction or a division undoes such a sum or product.
#[rustfmt::skip]
const OPERATIONS: [(Form, &[Operator], Bounds, Bounds); 22] = [
    (Integer, &[Subtract], [1, 4], [1, 5]),
    (Integer, &[Subtract], [2, 9], [2, 9]),
    (Integer, &[Add, Subtract], [2, 5], [11, 15]),
    (Integer, &[Add, Subtract], [2, 9], [20, 90]),
    (Integer, &[Add], [11, 49], [11, 49]),
    (Integer, &[Subtract], [11, 49], [11, 49]),
    (Integer, &[Add, Subtract], [25, 99], [25, 199]),
    (Integer, &[Add, Subtract], [101, 999], [101, 999]),
    (Integer, &[Add, Subtract], [1001, 9999], [1001, 9999]),
    (Integer, &[Divide], [2, 5], [2, 10]),
    (Integer, &[Divide], [6, 12], [3, 12]),
    (Integer, &[Multiply, Divide], [2, 6], [13, 39]),
    (Integer, &[Multiply, Divide], [3, 12], [21, 99]),
    (Integer, &[Multiply, Divide], [13, 29], [13, 59]),
    (Integer, &[Multiply, Divide], [23, 99], [23, 199]),
    (Integer, &[Multiply, Divide], [31, 99], [201, 999]),
    (Integer, &[Multiply], [201, 999], [201, 2999]),
    (Decimal, &[Add, Subtract], [11, 99], [11, 299]),
    (Decimal, &[Multiply, Divide], [2, 9], [2, 15]),
    (Decimal, &[Multiply, Divide], [3, 49], [13, 99]),
    (Fraction, &[Add, Subtract], [1, 10], [1, 10]),
    (Fraction, &[Multiply, Divide], [1, 10], [1, 10]),
];

/// Other topics, each with its lowest and highest number.
const TOPICS: [(Topic, i64, i64); 7] = [
    (Topic::Squares, 4, 20),
    (Topic::Squares, 21, 99),
    (Topic::Roots, 4, 30),
    (Topic::Percentages, 10, 100),
    (Topic::Percentages, 100, 900),
    (Topic::Sequences, 1, 20),
    (Topic::Equations, 2, 10),
];

#[derive(Clone, Debug)]
pub struct Candidate {
    pub question: Question,
    pub difficulty: Difficulty,
    /// How often it has come in this round.
    pub asked: u32,
    /// Whether it is one of the questions that the round is aimed at.
    pub is_aimed_at: bool,
    /// Which of the pool's sources replaces it once it has been asked.
    source: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub candidates: Vec<Candidate>,
    /// Each source of questions, and whether the round is aimed at all that it gives.
    sources: Vec<(Questions, bool)>,
    /// The skills that the round is aimed at.
    skills: Vec<Skill>,
}

fn kinds() -> impl Iterator<Item = QuestionRules> {
    let single =
        QuestionRules { operators: 1, negative_answers: false, ..QuestionRules::default() };
    let operations = OPERATIONS.map(|(form, operators, left, right)| {
        let spans = Some([left, right].map(|[low, high]| Span { low, high }));
        let (numbers, operations) = (vec![form], operators.to_vec());
        let (add_range, multiply_range) = (spans, spans);
        QuestionRules {
            numbers,
            operations,
            add_range,
            multiply_range,
            reverse: true,
            ..single.clone()
        }
    });
    let topics = TOPICS.map(|(topic, min, max)| QuestionRules {
        topics: vec![topic],
        min,
        max,
        ..QuestionRules::default()
    });
    let blanks = QuestionRules { operations: vec![Add], missing_operands: 100, ..single };
    let signed = QuestionRules { operators: 1, min: -9, max: 9, ..QuestionRules::default() };
    let chains = QuestionRules { operators: 3, min: 6, max: 29, ..QuestionRules::default() };
    chain!(operations, topics, [blanks, signed, chains])
}

fn facts() -> impl Iterator<Item = Question> {
    let sums = iproduct!(1..=LARGEST_ADDEND, 1..=LARGEST_ADDEND).filter(|(a, b)| a >= b);
    let products = iproduct!(2..=LARGEST_TABLE, 2..=LARGEST_TABLE);
    let texts =
        chain(sums.map(|(a, b)| format!("{a} + {b}")), products.map(|(a, b)| format!("{a} * {b}")));
    texts.filter_map(|text| text.parse().ok())
}

impl Candidate {
    fn new(question: Question, source: Option<usize>, is_aimed_at: bool) -> Self {
        Self { difficulty: Difficulty::of(&question), question, asked: 0, is_aimed_at, source }
    }

    fn serves(&self, skills: &[Skill]) -> bool {
        skills.iter().any(|skill| match Skill::SYLLABUS.contains(skill) {
            true => self.difficulty.practises == Some(*skill),
            false => self.difficulty.skills.contains(skill),
        })
    }
}

impl Pool {
    pub fn new(seed: Seed) -> Self {
        let candidates = facts().map(|fact| Candidate::new(fact, None, false)).collect();
        let mut pool = Self { candidates, sources: Vec::new(), skills: Vec::new() };
        for (number, rules) in (0..).zip(kinds()) {
            pool.draw(
                &rules,
                Seed(seed.0.wrapping_mul(100).wrapping_add(number)),
                OF_EACH_KIND,
                false,
            );
        }
        pool
    }

    /// Adds the questions of a test, to be typed.
    pub fn aim_at_test(&mut self, rules: &QuestionRules, seed: Seed) {
        self.draw(&QuestionRules { choices: false, ..rules.clone() }, seed, OF_A_TEST, true);
    }

    /// Adds `question`, to be typed.
    pub fn aim_at(&mut self, question: &Question) -> Candidate {
        let candidate = Candidate::new(Question::new(question.prompt().clone()), None, true);
        self.candidates.push(candidate.clone());
        candidate
    }

    /// Aims at the questions that are practice for any of `skills`, or that ask it if it is a fact
    /// or is outside the syllabus.
    pub fn aim_at_skills(&mut self, skills: &[Skill]) {
        // Nothing else offers the ones table.
        if skills.contains(&Skill::Table(1)) {
            self.candidates.extend(
                Skill::Table(1).examples().into_iter().map(|it| Candidate::new(it, None, true)),
            );
        }
        self.skills = skills.to_vec();
        for candidate in &mut self.candidates {
            candidate.is_aimed_at |= candidate.serves(skills);
        }
    }

    fn draw(&mut self, rules: &QuestionRules, seed: Seed, count: usize, is_aimed_at: bool) {
        let Ok(mut questions) = Questions::new(rules, seed, Source::Seeded) else { return };
        let drawn = questions.by_ref().take(count).unique_by(|it| it.prompt().clone());
        let source = Some(self.sources.len());
        self.candidates.extend(drawn.map(|question| Candidate::new(question, source, is_aimed_at)));
        self.sources.push((questions, is_aimed_at));
    }

    /// Hands out a candidate. A drawn one makes way for another, unless it is a fact that is aimed at.
    pub fn take(&mut self, index: usize) -> Candidate {
        let candidate = &mut self.candidates[index];
        let taken = candidate.clone();
        let stays = candidate.is_aimed_at && candidate.difficulty.fact().is_some();
        match candidate.source.filter(|_| !stays) {
            Some(source) => {
                let (questions, is_aimed_at) = &mut self.sources[source];
                *candidate = Candidate::new(questions.draw(), Some(source), *is_aimed_at);
                candidate.is_aimed_at |= candidate.serves(&self.skills);
            }
            None => candidate.asked += 1,
        }
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_can_be_drawn_and_every_skill_is_on_offer() {
        assert_eq!(Pool::new(Seed(1)).sources.len(), kinds().count());
        let pool = Pool::new(Seed(1));
        let offered = pool.candidates.iter().filter_map(|it| it.difficulty.practises).collect_vec();
        assert_eq!(Skill::SYLLABUS.iter().find(|skill| !offered.contains(skill)), None);
    }
}
