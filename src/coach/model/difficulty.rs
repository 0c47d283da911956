//! How hard a question is for people in general, before anything is known of the player.
//!
//! Hardness is in log-odds: a question that is 1 harder has e = 2.7 times the odds of a miss. The
//! scale runs from 0.5 for 2 + 3, through 4.9 for 7 × 8, to about 10 for 386 × 457. A typical adult's
//! ability is 7.5, so they get 7 × 8 right with a chance of 1 / (1 + e^(4.9 − 7.5)) = 93%.
//!
//! Only the 2 to 9 tables are measured. The other figures are estimates that put the topics in the
//! order in which schools teach them, and a player's own ratings soon outweigh them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::{Itertools, chain};
use libm::{exp, log, log10};

use crate::coach::columns::exchanges;
use crate::coach::course::{Needed, Skill, figures, parts};
use crate::coach::turn::Turn;
use crate::questions::{Form, Notation, Number, Operator, Question, Step, Topic};

/// The facts from 1 × 1 to 12 × 12. `scripts/fit-model` fitted the 2 to 9 tables to adults' answers
/// that Soh Mei Ling collected (github.com/sohmeiling/multiplication_stroop).
const TABLES: [[f64; 12]; 12] = [
    [1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2, 1.2],
    [1.2, 2.6, 3.5, 3.5, 3.2, 3.5, 3.7, 3.5, 3.5, 3.0, 3.2, 3.7],
    [1.2, 3.5, 3.0, 3.7, 3.1, 4.0, 3.7, 4.3, 5.0, 3.1, 3.4, 4.5],
    [1.2, 3.5, 3.7, 3.7, 3.6, 4.1, 4.6, 4.8, 5.0, 3.1, 3.4, 4.9],
    [1.2, 3.2, 3.1, 3.6, 3.9, 3.8, 4.3, 4.1, 4.1, 3.1, 3.4, 4.6],
    [1.2, 3.5, 4.0, 4.1, 3.8, 4.4, 5.1, 5.0, 5.1, 3.1, 3.5, 5.2],
    [1.2, 3.7, 3.7, 4.6, 4.3, 5.1, 4.0, 4.9, 5.4, 3.1, 3.5, 5.4],
    [1.2, 3.5, 4.3, 4.8, 4.1, 5.0, 4.9, 4.5, 5.2, 3.1, 3.5, 5.4],
    [1.2, 3.5, 5.0, 5.0, 4.1, 5.1, 5.4, 5.2, 4.3, 3.2, 3.6, 5.5],
    [1.2, 3.0, 3.1, 3.1, 3.1, 3.1, 3.1, 3.1, 3.2, 3.3, 4.4, 4.2],
    [1.2, 3.2, 3.4, 3.4, 3.4, 3.5, 3.5, 3.5, 3.6, 4.4, 5.2, 5.7],
    [1.2, 3.7, 4.5, 4.9, 4.6, 5.2, 5.4, 5.4, 5.5, 4.2, 5.7, 5.1],
];

/// In times a typical adult's: 5 s for 7 × 8, where England's tables check allows 6.
pub const FLUENT_SLOWNESS: f64 = 2.0;
/// A question may be this much easier than its skill's first example, and still be typical of it.
const TYPICAL_WITHIN: f64 = 0.35;

/// For a question whose working Reckon can't see, such as a teacher's in words, and the variance
/// of that guess. With so much doubt, such a question says little about the player's ability.
const UNSEEN_WORKING: f64 = 4.0;
const UNSEEN_DOUBT: f64 = 9.0;
/// How much easier a question is with four answers to choose from.
const CHOICES: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct Difficulty {
    pub skills: Vec<Skill>,
    /// The one skill of the course that the question is practice for.
    pub practises: Option<Skill>,
    /// For a sum of several steps, what each step would be practice for by itself.
    pub in_steps: Vec<Skill>,
    /// Whether it is a sum of one operation.
    pub is_one_step: bool,
    /// Whether it only multiplies or divides by 1, which says nothing of any other question.
    pub is_giveaway: bool,
    pub hardness: f64,
    /// The variance of `hardness`.
    pub doubt: f64,
    /// How long a typical adult takes.
    pub seconds: f64,
    /// The characters to read and to type.
    pub length: f64,
}

impl Difficulty {
    pub fn of(question: &Question) -> Self {
        let Needed { mut skills, practises, in_steps } = Needed::by(question);
        let working = question.working();
        let steps = working.steps().into_iter().map(|step| of_step(step, working.form()));
        // Any step may go wrong, so the odds of a miss add up: two steps of 4 make ln(2e⁴) = 4.7.
        let mut hardness = steps.map(exp).sum1().map_or(UNSEEN_WORKING, log);
        for skill in skills.iter().rev() {
            hardness = skill.harden(hardness);
        }
        let steps = working.operators().len().max(1) as f64;
        let length = question.solved(Notation::Ascii).matches(|c| !" ()".contains(c)).count();
        let is_one_step = question.prompt().topic() == Topic::Equations
            && working.operators().len() == 1
            && in_steps.is_empty();
        let is_ones_table =
            |skill: &Skill| matches!(skill, Skill::Fact(1, _)) || skill.table() == Some(1);
        let is_giveaway = is_one_step && skills.iter().any(is_ones_table);
        skills.retain(|skill| !is_giveaway || is_ones_table(skill));
        Self {
            practises,
            in_steps,
            is_one_step,
            is_giveaway,
            doubt: if skills.is_empty() { UNSEEN_DOUBT } else { 0.0 },
            skills,
            // 1.4 s for 2 + 3, 2.5 s for 7 × 8, and 10 s for 47 × 38.
            seconds: 1.3 * steps + exp(0.65 * (hardness.min(12.0) - 4.6)),
            hardness: hardness - if question.choices().next().is_some() { CHOICES } else { 0.0 },
            length: length as f64,
        }
    }

    /// Those of [`Skill::examples`].
    pub fn of_examples(skill: Skill) -> &'static [Self] {
        static EXAMPLES: LazyLock<BTreeMap<Skill, Vec<Difficulty>>> = LazyLock::new(|| {
            let skills = chain!(Skill::all(), Skill::table_facts(), Skill::sum_facts());
            skills.map(|it| (it, it.examples().iter().map(Difficulty::of).collect())).collect()
        });
        EXAMPLES.get(&skill).map_or(&[], Vec::as_slice)
    }

    /// The single fact that it asks, if that is all that it asks.
    pub fn fact(&self) -> Option<Skill> {
        if self.is_one_step { self.skills.iter().copied().find(|it| it.is_fact()) } else { None }
    }

    /// Whether it is about as hard as its skill's questions usually are, or harder.
    pub fn is_typical(&self) -> bool {
        let example = self.practises.and_then(|skill| Self::of_examples(skill).first());
        example.is_some_and(|example| self.hardness >= example.hardness - TYPICAL_WITHIN)
    }

    /// Whether `turn`, which asked it, was right first time and as quick as an adult's. A choice
    /// among four may be a quick guess.
    pub fn was_quick(&self, turn: &Turn) -> bool {
        turn.is_first_try()
            && turn.question.choices().next().is_none()
            && turn.time.0 as f64 / 1000.0 <= FLUENT_SLOWNESS * self.seconds
    }
}

fn of_step(step: Step, form: Form) -> f64 {
    let undoing = if step.operator.is_reverse() { 0.4 } else { 0.0 };
    let [a, b] = parts(step).map(|part| figures(part) as f64);
    let forwards = match (form, step.operator) {
        (Form::Fraction, operator) => {
            let bottoms = [step.left.denominator(), step.right.denominator()];
            let size = log10(bottoms[0] as f64) + log10(bottoms[1] as f64);
            match operator.binds_tightly() {
                true => 5.8 + 0.7 * size,
                false if bottoms[0] == bottoms[1] => 5.6,
                false => 5.9 + size,
            }
        }
        (_, Operator::Multiply | Operator::Divide) => of_product(a, b),
        (_, Operator::Add | Operator::Subtract) => {
            of_sum(a, b, exchanges(step, form).len(), step.result)
        }
    };
    forwards + undoing
}

fn of_sum(a: f64, b: f64, exchanges: usize, result: Number) -> f64 {
    let (smaller, whole) = (a.min(b), a + b);
    match whole {
        // A child counts on from the larger number, so the smaller is what makes it hard.
        ..=10.0 => 0.05 * whole + 0.15 * smaller,
        ..=20.0 if a.max(b) >= 10.0 => 1.5 + 0.05 * smaller,
        ..=20.0 => 1.7 + 0.08 * smaller,
        _ => {
            0.9 + 0.7 * log10(whole.max(figures(result) as f64) * (1.0 + smaller))
                + 0.7 * exchanges as f64
        }
    }
}

fn of_product(a: f64, b: f64) -> f64 {
    let row = |factor: f64| (factor as usize).checked_sub(1);
    let fact = |a: f64, b: f64| TABLES.get(row(a)?)?.get(row(b)?).copied();
    let unrounded = |mut factor: f64| {
        while factor > 12.0 && factor % 10.0 == 0.0 {
            factor /= 10.0;
        }
        factor
    };
    let [short_a, short_b] = [a, b].map(unrounded);
    match (fact(a, b), fact(short_a, short_b)) {
        (Some(fact), _) => fact,
        _ if a.min(b) <= 1.0 => TABLES[0][0],
        // 40 × 6 is 4 × 6 and a zero.
        (_, Some(fact)) => fact + 0.7,
        // The work grows with the product of the lengths, and hardness with its logarithm:
        // 47 × 6 is 5.9, 47 × 38 is 7.8, and 386 × 457 is 10.1.
        _ => 3.3 + 3.3 * log(1.0 + log10(short_a) * log10(short_b)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    #[test]
    fn questions_get_harder_in_the_order_that_they_are_taught() {
        let texts = "1 + 1; 2 + 3; 9 - 4; 13 + 4; 8 + 5; 43 + 25; 47 + 38; 52 - 27; 7 * 8; 56 / 7; \
                     47 * 6; 1/2 + 1/3; 47 * 38; 4.7 * 0.38; 386 * 457";
        let hardness = texts.split("; ").map(|text| Difficulty::of(&question(text)).hardness);
        assert!(hardness.clone().is_sorted(), "{:?}", hardness.collect_vec());
    }

    #[test]
    fn a_fact_is_as_hard_either_way_round() {
        assert!((0..12).cartesian_product(0..12).all(|(a, b)| TABLES[a][b] == TABLES[b][a]));
    }

    #[test]
    fn any_question_has_a_finite_difficulty() {
        let vast = format!("{0} * {0}", "9".repeat(15));
        for text in ["0", "0 * 0", "0 / 5", "0 - 0", "1 / 3", "10 * 1000", "sqrt(0)", &vast] {
            let Difficulty { hardness, seconds, .. } = Difficulty::of(&question(text));
            assert!(hardness.is_finite() && seconds.is_finite(), "{text}");
        }
    }
}
