//! The questions on offer: a few of one skill, or of one aim, to choose among.

use crate::coach::course::Skill;
use crate::coach::model::Difficulty;
use crate::engine::Seed;
use crate::questions::{Question, QuestionRules, Questions, Source};

/// How many questions are on offer at a time, of a skill and of an aim's rules.
const OF_A_SKILL: usize = 12;
const OF_AN_AIM: usize = 100;
/// The draws that go into finding each question. A rare kind gets many more, to have one at all.
const DRAWS_FOR_EACH: usize = 3;
const MOST_DRAWS: usize = 300;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub question: Question,
    pub difficulty: Difficulty,
}

impl Candidate {
    pub fn new(question: &Question) -> Self {
        Self { difficulty: Difficulty::of(question), question: question.clone() }
    }

    /// Whether the two are one question, or one fact as 7 × 8 and 56 ÷ 7 are.
    pub fn is_like(&self, other: &Self) -> bool {
        let fact = self.difficulty.fact();
        self.question == other.question || (fact.is_some() && fact == other.difficulty.fact())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Pool {
    pub candidates: Vec<Candidate>,
    source: Option<Questions>,
    /// What the source's questions must be practice for.
    skill: Option<Skill>,
}

impl Pool {
    /// A fact has just itself.
    pub fn of_skill(skill: Skill, seed: Seed) -> Self {
        let Some(rules) = skill.rules() else {
            let candidates = skill.examples().iter().map(Candidate::new).collect();
            return Self { candidates, ..Self::default() };
        };
        // Or else every table would deal its facts in the same order.
        let place = Skill::all().take_while(|&earlier| earlier < skill).count();
        let seed = Seed(seed.0.wrapping_mul(256).wrapping_add(place as u64));
        Self::drawn(&rules, Some(skill), seed, OF_A_SKILL)
    }

    pub fn of_rules(rules: &QuestionRules, seed: Seed) -> Self {
        Self::drawn(&QuestionRules { choices: false, ..rules.clone() }, None, seed, OF_AN_AIM)
    }

    fn drawn(rules: &QuestionRules, skill: Option<Skill>, seed: Seed, size: usize) -> Self {
        let source = Questions::new(rules, seed, Source::Seeded).ok();
        let mut pool = Self { candidates: Vec::new(), source, skill };
        for draws in 0..MOST_DRAWS {
            let has_tried = draws >= size * DRAWS_FOR_EACH && !pool.candidates.is_empty();
            if has_tried || pool.candidates.len() == size {
                break;
            }
            let drawn = pool.draw();
            pool.candidates.extend(drawn);
        }
        pool
    }

    /// One try at a question that is not on offer already.
    fn draw(&mut self) -> Option<Candidate> {
        let question = self.source.as_mut()?.draw();
        if self.candidates.iter().any(|offered| offered.question == question) {
            return None;
        }
        let candidate = Candidate::new(&question);
        let is_wanted = match self.skill {
            Some(skill) if skill.is_in_course() => candidate.difficulty.practises == Some(skill),
            Some(broad) => candidate.difficulty.skills.contains(&broad),
            None => true,
        };
        is_wanted.then_some(candidate)
    }

    /// Hands out a candidate. Another takes its place, if one turns up.
    pub fn take(&mut self, index: usize) -> Candidate {
        match (0..OF_A_SKILL * DRAWS_FOR_EACH).find_map(|_| self.draw()) {
            Some(next) => std::mem::replace(&mut self.candidates[index], next),
            None => {
                // All that there is to ask is on offer, as in a times table.
                self.source = None;
                self.candidates[index].clone()
            }
        }
    }
}
