//! What a question asks of the player.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::columns::{Exchange, exchanges};
use crate::engine::text::stored_as_text;
use crate::questions::{Form, Number, Operator, Question, Step, Topic};

pub const LARGEST_TABLE: u8 = 12;
/// Sums of two numbers up to this are learnt by heart, as the times tables are.
pub const LARGEST_ADDEND: u8 = 10;

/// Stored under the name that it displays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Skill {
    Operation(Operator),
    WithinTen,
    WithinTwenty,
    /// Adding and subtracting past 20, with nothing to carry or borrow.
    TensAndOnes,
    Carrying,
    Borrowing,
    /// Any product of whole numbers that is beyond the times tables.
    LongMultiplication,
    LongDivision,
    Precedence,
    Negatives,
    Decimals,
    Fractions,
    /// One operation on fractions, since each has a method of its own.
    OnFractions(Operator),
    MissingOperands,
    Squares,
    Roots,
    Percentages,
    Sequences,
    Table(u8),
    /// A times-table fact, either way round and as a division. Made by [`Skill::fact`].
    Fact(u8, u8),
    /// An addition fact, either way round and as a subtraction. Made by [`Skill::sum`].
    Sum(u8, u8),
}

/// Each skill's name, and some typical questions by which the player's chance at it is given.
#[rustfmt::skip]
const NAMED: [(Skill, &str, &[&str]); 24] = [
    (Skill::Operation(Operator::Add), "adding", &["4 + 3", "8 + 5", "23 + 14"]),
    (Skill::Operation(Operator::Subtract), "subtracting", &["7 - 3", "13 - 5", "37 - 14"]),
    (Skill::Operation(Operator::Multiply), "multiplying", &["2 * 7", "5 * 6", "4 * 8", "9 * 3"]),
    (Skill::Operation(Operator::Divide), "dividing", &["14 / 2", "30 / 5", "32 / 4", "54 / 9"]),
    (Skill::WithinTen, "sums within 10", &["2 + 3", "4 + 5", "7 - 2", "9 - 6"]),
    (Skill::WithinTwenty, "sums within 20", &["13 + 4", "8 + 5", "17 - 3", "15 - 7"]),
    (Skill::TensAndOnes, "tens and ones", &["43 + 25", "68 - 26"]),
    (Skill::Carrying, "carrying", &["47 + 38"]),
    (Skill::Borrowing, "borrowing", &["52 - 27"]),
    (Skill::LongMultiplication, "long multiplication", &["47 * 6", "83 * 4"]),
    (Skill::LongDivision, "long division", &["92 / 4", "282 / 6"]),
    (Skill::Precedence, "precedence", &["2 + 3 * 4", "30 - 5 * 4"]),
    (Skill::Negatives, "negatives", &["5 - 12", "(-6) * 4"]),
    (Skill::Decimals, "decimals", &["4.2 + 3.5", "0.6 * 0.7", "4.2 / 0.6"]),
    (Skill::Fractions, "fractions", &["1/5 + 2/5", "1/2 - 1/3", "2/3 * 3/4"]),
    (Skill::OnFractions(Operator::Add), "adding fractions", &["1/5 + 2/5", "1/2 + 1/3"]),
    (Skill::OnFractions(Operator::Subtract), "subtracting fractions", &["4/5 - 1/5", "1/2 - 1/3"]),
    (Skill::OnFractions(Operator::Multiply), "multiplying fractions", &["2/3 * 3/4"]),
    (Skill::OnFractions(Operator::Divide), "dividing fractions", &["(2/3) / (3/4)"]),
    (Skill::MissingOperands, "missing operands", &["7 + [3]", "[12] - 5"]),
    (Skill::Squares, "squares", &["9^2", "14^2"]),
    (Skill::Roots, "roots", &["sqrt(81)", "sqrt(196)"]),
    (Skill::Percentages, "percentages", &["25% of 60", "15% of 80"]),
    (Skill::Sequences, "sequences", &["3, 7, 11, 15, [19]"]),
];

impl Skill {
    /// The skills that a player learns one after another, in the ladder's order.
    pub const SYLLABUS: [Self; 31] = [
        Self::WithinTen,
        Self::WithinTwenty,
        Self::MissingOperands,
        Self::TensAndOnes,
        Self::Carrying,
        Self::Borrowing,
        Self::Table(2),
        Self::Table(5),
        Self::Table(10),
        Self::Table(3),
        Self::Table(4),
        Self::Table(9),
        Self::Table(11),
        Self::Table(12),
        Self::Table(6),
        Self::Table(7),
        Self::Table(8),
        Self::Operation(Operator::Divide),
        Self::LongMultiplication,
        Self::LongDivision,
        Self::Precedence,
        Self::Negatives,
        Self::Squares,
        Self::Roots,
        Self::Decimals,
        Self::OnFractions(Operator::Add),
        Self::OnFractions(Operator::Subtract),
        Self::OnFractions(Operator::Multiply),
        Self::OnFractions(Operator::Divide),
        Self::Percentages,
        Self::Sequences,
    ];

    /// Every skill but the single facts.
    pub fn all() -> impl Iterator<Item = Self> {
        chain(NAMED.map(|(skill, ..)| skill), (1..=LARGEST_TABLE).map(Self::Table))
    }

    /// The 78 facts of the times tables.
    pub fn table_facts() -> impl Iterator<Item = Self> {
        (1..=LARGEST_TABLE).flat_map(|a| (a..=LARGEST_TABLE).map(move |b| Self::Fact(a, b)))
    }

    /// The 55 facts from 1 + 1 to 10 + 10.
    pub fn sum_facts() -> impl Iterator<Item = Self> {
        (1..=LARGEST_ADDEND).flat_map(|a| (a..=LARGEST_ADDEND).map(move |b| Self::Sum(a, b)))
    }

    pub fn fact(a: u8, b: u8) -> Self {
        Self::Fact(a.min(b), a.max(b))
    }

    pub fn sum(a: u8, b: u8) -> Self {
        Self::Sum(a.min(b), a.max(b))
    }

    /// `7 × 8`, `7 times table`, `carrying`.
    pub fn title(self) -> String {
        match self {
            Self::Fact(a, b) => format!("{a} × {b}"),
            Self::Sum(a, b) => format!("{a} + {b}"),
            other => other.to_string(),
        }
    }

    pub fn is_fact(self) -> bool {
        matches!(self, Self::Fact(..) | Self::Sum(..))
    }

    /// The times table that it is, or the larger that it is in.
    pub fn table(self) -> Option<u8> {
        if let Self::Table(table) | Self::Fact(_, table) = self { Some(table) } else { None }
    }

    /// Typical questions that need it. A fact has just itself.
    pub fn examples(self) -> Vec<Question> {
        let texts = match self {
            Self::Table(table) => (2..=LARGEST_TABLE).map(|by| format!("{table} * {by}")).collect(),
            Self::Fact(a, b) => vec![format!("{a} * {b}")],
            Self::Sum(a, b) => vec![format!("{a} + {b}")],
            _ => (NAMED.iter().filter(|(skill, ..)| *skill == self))
                .flat_map(|(.., examples)| examples.iter().map(ToString::to_string))
                .collect_vec(),
        };
        texts.iter().filter_map(|text| text.parse().ok()).collect()
    }

    /// Only an equation says which steps the player must take; other topics are one skill each.
    pub fn of(question: &Question) -> BTreeSet<Self> {
        match question.prompt().topic() {
            Topic::Equations => Self::of_equation(question),
            Topic::Squares => [Self::Squares].into(),
            Topic::Roots => [Self::Roots].into(),
            Topic::Percentages => [Self::Percentages].into(),
            Topic::Sequences | Topic::HardSequences => [Self::Sequences].into(),
            Topic::FractionsOf => [Self::Fractions].into(),
            Topic::Conversions => [Self::Fractions, Self::Decimals].into(),
            Topic::Text => BTreeSet::new(),
        }
    }

    fn of_equation(question: &Question) -> BTreeSet<Self> {
        let (working, form) = (question.working(), question.equation().form());
        let steps = working.steps();
        let mut numbers =
            working.operands().iter().copied().chain(steps.iter().map(|step| step.result));
        let general = [
            // Precedence matters where it takes the working out of reading order.
            (Self::Precedence, steps.iter().any(|step| step.position > 0)),
            (Self::Negatives, numbers.any(Number::is_negative)),
            (Self::Decimals, form == Form::Decimal),
            (Self::Fractions, form == Form::Fraction),
            (Self::MissingOperands, question.has_blank()),
        ];
        let general = general.into_iter().filter_map(|(skill, needed)| needed.then_some(skill));
        let sum = steps.iter().exactly_one().ok().and_then(|&step| Self::sum_in(step));
        chain!(general, sum, steps.iter().flat_map(|&step| Self::of_step(step, form))).collect()
    }

    /// The operation of `step`, and the kind of sum, product or quotient that it is.
    pub(super) fn of_step(step: Step, form: Form) -> Vec<Self> {
        let kinds = match (form, step.operator.binds_tightly()) {
            (Form::Fraction, _) => vec![Self::OnFractions(step.operator)],
            (_, true) => Self::of_product(step),
            (_, false) => Self::of_sum(step, form),
        };
        chain([Self::Operation(step.operator)], kinds).collect()
    }

    fn of_product(step: Step) -> Vec<Self> {
        let factors = parts(step);
        let is_long = factors.iter().all(|factor| factor.as_whole().is_some_and(|it| it.abs() > 1));
        match factors.map(table_row) {
            [Some(a), Some(b)] => vec![Self::Table(a), Self::Table(b), Self::fact(a, b)],
            _ if !is_long => Vec::new(),
            _ if step.operator == Operator::Multiply => vec![Self::LongMultiplication],
            _ => vec![Self::LongDivision],
        }
    }

    /// Within 20, crossing ten is a matter of knowing the facts, and no column is carried.
    fn of_sum(step: Step, form: Form) -> Vec<Self> {
        let sizes = [step.left, step.right, step.result].map(|number| number.abs().as_whole());
        let largest = sizes.into_iter().try_fold(0, |largest, size| Some(size?.max(largest)));
        let is_signed = [step.left, step.right, step.result].into_iter().any(Number::is_negative);
        let exchange = exchanges(step, form).first().map(|&(exchange, _)| exchange);
        Vec::from_iter(match (largest, exchange) {
            (Some(..=20), _) | (_, None) if is_signed => None,
            (Some(..=10), _) => Some(Self::WithinTen),
            (Some(..=20), _) => Some(Self::WithinTwenty),
            (_, Some(Exchange::Carry)) => Some(Self::Carrying),
            (_, Some(Exchange::Borrow)) => Some(Self::Borrowing),
            (Some(_), None) => Some(Self::TensAndOnes),
            (None, None) => None,
        })
    }

    fn sum_in(step: Step) -> Option<Self> {
        let addend = |part: Number| {
            u8::try_from(part.as_whole()?).ok().filter(|part| (1..=LARGEST_ADDEND).contains(part))
        };
        let [a, b] = parts(step).map(addend);
        (!step.operator.binds_tightly()).then_some(Self::sum(a?, b?))
    }
}

/// The two numbers that make the whole: 7 and 8, for both 7 × 8 and 56 ÷ 7.
pub(super) fn parts(step: Step) -> [Number; 2] {
    if step.operator.is_reverse() { [step.right, step.result] } else { [step.left, step.right] }
}

/// Which row of the times tables `factor` is, whatever its sign.
pub fn table_row(factor: Number) -> Option<u8> {
    u8::try_from(factor.abs().as_whole()?).ok().filter(|row| (1..=LARGEST_TABLE).contains(row))
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(table) => f.pad(&format!("{table} times table")),
            Self::Fact(a, b) => f.pad(&format!("{a}x{b}")),
            Self::Sum(a, b) => f.pad(&format!("{a}+{b}")),
            _ => f.pad(NAMED.iter().find(|(skill, ..)| skill == self).map_or("", |named| named.1)),
        }
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = || NAMED.iter().find(|(_, name, _)| *name == text).map(|&(skill, ..)| skill);
        let table = || Some(Self::Table(text.strip_suffix(" times table")?.parse().ok()?));
        let fact = |sign: char, make: fn(u8, u8) -> Self| {
            let (a, b) = text.split_once(sign)?;
            Some(make(a.parse().ok()?, b.parse().ok()?))
        };
        let fact = fact('x', Self::fact).or_else(|| fact('+', Self::sum));
        fact.or_else(table).or_else(named).ok_or("an unknown skill")
    }
}

stored_as_text!(Skill);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::question;

    #[test]
    fn a_question_needs_the_skills_of_its_steps() {
        for (text, expected) in [
            ("2 + 3", "adding, sums within 10, 2+3"),
            ("10 - 3", "subtracting, sums within 10, 3+7"),
            ("13 - 5", "subtracting, sums within 20, 5+8"),
            ("68 - 26", "subtracting, tens and ones"),
            ("12 * 47", "multiplying, long multiplication"),
            ("7 * 12", "multiplying, 7 times table, 12 times table, 7x12"),
            ("47 + 38 - 9", "adding, subtracting, carrying, borrowing"),
            (
                "1 - 9 * 7",
                "subtracting, multiplying, precedence, negatives, 7 times table, 9 times table, 7x9",
            ),
            ("2 * 13 + 1", "adding, multiplying, tens and ones, long multiplication"),
            ("7 * [8]", "dividing, missing operands, 7 times table, 8 times table, 7x8"),
            ("0.1 + 0.2", "adding, decimals"),
            ("1/2 * 1/3", "multiplying, fractions, multiplying fractions"),
            ("7^2", "squares"),
            ("sqrt(49)", "roots"),
            ("15% of 30", "percentages"),
            ("3, 7, 11, 15, [19]", "sequences"),
        ] {
            let skills = Skill::of(&question(text));
            assert_eq!(skills.iter().join(", "), expected);
            assert!(skills.iter().all(|skill| skill.to_string().parse() == Ok(*skill)));
        }
        assert!(Skill::fact(9, 7).is_fact() && !Skill::Table(7).is_fact());
        assert!("juggling".parse::<Skill>().is_err());
    }

    #[test]
    fn every_example_needs_its_skill() {
        for skill in chain!(Skill::all(), Skill::table_facts(), Skill::sum_facts()) {
            let examples = skill.examples();
            assert!(!examples.is_empty(), "{skill}");
            assert!(examples.iter().all(|it| Skill::of(it).contains(&skill)), "{skill}");
        }
        assert!(NAMED.iter().all(|(skill, _, texts)| skill.examples().len() == texts.len()));
    }
}
