//! What a question asks of the player.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::columns::{Exchange, exchanges};
use crate::engine::text::stored_as_text;
use crate::questions::{Form, Number, Operator, Question, Step, Topic};

pub const LARGEST_TABLE: u8 = 12;

/// Stored under the name that it displays as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Skill {
    Operation(Operator),
    Carrying,
    Borrowing,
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
}

const NAMES: [(&str, Skill); 19] = [
    ("adding", Skill::Operation(Operator::Add)),
    ("subtracting", Skill::Operation(Operator::Subtract)),
    ("multiplying", Skill::Operation(Operator::Multiply)),
    ("dividing", Skill::Operation(Operator::Divide)),
    ("carrying", Skill::Carrying),
    ("borrowing", Skill::Borrowing),
    ("precedence", Skill::Precedence),
    ("negatives", Skill::Negatives),
    ("decimals", Skill::Decimals),
    ("fractions", Skill::Fractions),
    ("adding fractions", Skill::OnFractions(Operator::Add)),
    ("subtracting fractions", Skill::OnFractions(Operator::Subtract)),
    ("multiplying fractions", Skill::OnFractions(Operator::Multiply)),
    ("dividing fractions", Skill::OnFractions(Operator::Divide)),
    ("missing operands", Skill::MissingOperands),
    ("squares", Skill::Squares),
    ("roots", Skill::Roots),
    ("percentages", Skill::Percentages),
    ("sequences", Skill::Sequences),
];

impl Skill {
    pub fn fact(a: u8, b: u8) -> Self {
        Self::Fact(a.min(b), a.max(b))
    }

    /// `7 × 8`, `7 times table`, `carrying`.
    pub fn title(self) -> String {
        match self {
            Self::Fact(a, b) => format!("{a} × {b}"),
            other => other.to_string(),
        }
    }

    pub fn is_fact(self) -> bool {
        matches!(self, Self::Fact(..))
    }

    /// The times table that it is, or the larger that it is in.
    pub fn table(self) -> Option<u8> {
        if let Self::Table(table) | Self::Fact(_, table) = self { Some(table) } else { None }
    }

    /// Whether to be weak at this is to be weak at `other`, as with a table and its facts.
    pub fn takes_in(self, other: Self) -> bool {
        match (self, other) {
            (Self::Table(table), Self::Fact(a, b)) => table == a || table == b,
            (Self::Operation(operator), Self::Fact(..)) => operator.binds_tightly(),
            (Self::Fractions, Self::OnFractions(_)) => true,
            _ => false,
        }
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
        general.chain(steps.iter().flat_map(|&step| Self::of_step(step, form))).collect()
    }

    fn of_step(step: Step, form: Form) -> Vec<Self> {
        let mut skills = vec![Self::Operation(step.operator)];
        skills.extend((form == Form::Fraction).then_some(Self::OnFractions(step.operator)));
        skills.extend(exchanges(step, form).into_iter().map(|(exchange, _)| match exchange {
            Exchange::Carry => Self::Carrying,
            Exchange::Borrow => Self::Borrowing,
        }));
        let factors = match step.operator {
            Operator::Multiply => [step.left, step.right].map(table_row),
            Operator::Divide => [step.right, step.result].map(table_row),
            Operator::Add | Operator::Subtract => [None; 2],
        };
        skills.extend(factors.into_iter().flatten().map(Self::Table));
        if let [Some(a), Some(b)] = factors {
            skills.push(Self::fact(a, b));
        }
        skills
    }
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
            _ => f.pad(NAMES.iter().find(|(_, skill)| skill == self).map_or("", |(name, _)| name)),
        }
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = NAMES.iter().find(|(name, _)| *name == text).map(|&(_, skill)| skill);
        let table = || Some(Self::Table(text.strip_suffix(" times table")?.parse().ok()?));
        let fact = || {
            text.split_once('x')
                .and_then(|(a, b)| Some(Self::fact(a.parse().ok()?, b.parse().ok()?)))
        };
        named.or_else(table).or_else(fact).ok_or("an unknown skill")
    }
}

stored_as_text!(Skill);

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::testing::question;

    #[test]
    fn a_question_needs_the_skills_of_its_steps() {
        for (text, expected) in [
            ("2 + 3", "adding"),
            ("47 + 38 - 9", "adding, subtracting, carrying, borrowing"),
            (
                "1 - 9 * 7",
                "subtracting, multiplying, precedence, negatives, 7 times table, 9 times table, 7x9",
            ),
            ("2 * 13 + 1", "adding, multiplying, 2 times table"),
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
}
