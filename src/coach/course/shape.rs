//! What a question is made of, and the tests of that in the course's `is` column.
//!
//! A test is a set of operators such as `+-`, one of [`WORDS`], one of [`MEASURES`] with a range such
//! as `a=7` or `top=11..20`, or `topic=` or `pattern=` with an id. A `!` before it turns it round.

use std::ops::RangeInclusive;

use crate::coach::columns::{Exchange, exchanges};
use crate::questions::{ExpressionStep, Form, Number, Operator, Prompt, Question, Step, Topic};

/// One step of a question's working, or the question as a whole.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    topic: &'static str,
    pattern: &'static str,
    /// `None` for the question as a whole.
    pub operator: Option<Operator>,
    /// The [`parts`] without their signs, where they are whole.
    pub parts: [Option<i128>; 2],
    /// The largest number in it, answer included, if all are whole.
    top: Option<i128>,
    /// The smaller of the parts, with no point: 23 for 2.3 × 3.4.
    digits: Option<i128>,
    form: Option<Form>,
    exchange: Option<Exchange>,
    steps: usize,
    has_blank: bool,
    pub is_signed: bool,
    has_like_bottoms: bool,
    needs_precedence: bool,
    has_brackets: bool,
}

type WordTest = fn(&Shape) -> bool;
type Measure = fn(&Shape) -> Option<i128>;

const WORDS: [(&str, WordTest); 10] = [
    ("decimal", |shape| shape.form == Some(Form::Decimal)),
    ("fraction", |shape| shape.form == Some(Form::Fraction)),
    ("alike", |shape| shape.has_like_bottoms),
    ("carry", |shape| shape.exchange == Some(Exchange::Carry)),
    ("borrow", |shape| shape.exchange == Some(Exchange::Borrow)),
    ("round", |shape| shape.parts.iter().flatten().any(|part| part % 10 == 0)),
    ("blank", |shape| shape.has_blank),
    ("signed", |shape| shape.is_signed),
    ("precedence", |shape| shape.needs_precedence),
    ("brackets", |shape| shape.has_brackets),
];

const MEASURES: [(&str, Measure); 7] = [
    ("a", |shape| shape.parts[0]),
    ("b", |shape| shape.parts[1]),
    ("small", |shape| Some(shape.parts[0]?.min(shape.parts[1]?))),
    ("large", |shape| Some(shape.parts[0]?.max(shape.parts[1]?))),
    ("top", |shape| shape.top),
    ("digits", |shape| shape.digits),
    ("steps", |shape| Some(shape.steps as i128)),
];

#[derive(Debug)]
pub enum Test {
    Operators(Vec<Operator>),
    Word(WordTest),
    Within(Measure, RangeInclusive<i128>),
    Topic(&'static str),
    Pattern(&'static str),
    Not(Box<Self>),
}

impl Test {
    pub fn read(text: &'static str) -> Option<Self> {
        if let Some(test) = text.strip_prefix('!') {
            return Some(Self::Not(Self::read(test)?.into()));
        }
        if let Some(&(_, word)) = WORDS.iter().find(|(name, _)| *name == text) {
            return Some(Self::Word(word));
        }
        Some(match text.split_once('=') {
            None => {
                Self::Operators(text.chars().map(Operator::from_symbol).collect::<Option<_>>()?)
            }
            Some(("topic", id)) => Self::Topic(id),
            Some(("pattern", id)) => Self::Pattern(id),
            Some((measure, range)) => {
                let &(_, measure) = MEASURES.iter().find(|(name, _)| *name == measure)?;
                let (low, high) = range.split_once("..").unwrap_or((range, range));
                let high = if high.is_empty() { i128::MAX } else { high.parse().ok()? };
                Self::Within(measure, low.parse().ok()?..=high)
            }
        })
    }

    /// Whether every shape with this `operator` fails it.
    pub fn rules_out(&self, operator: Option<Operator>) -> bool {
        match self {
            Self::Operators(operators) => operator.is_none_or(|it| !operators.contains(&it)),
            Self::Topic(_) | Self::Pattern(_) => operator.is_some(),
            Self::Word(_) | Self::Within(..) | Self::Not(_) => false,
        }
    }

    pub fn passes(&self, shape: &Shape) -> bool {
        match self {
            Self::Operators(operators) => shape.operator.is_some_and(|it| operators.contains(&it)),
            Self::Word(word) => word(shape),
            Self::Within(measure, range) => measure(shape).is_some_and(|it| range.contains(&it)),
            Self::Topic(id) => shape.topic == *id,
            Self::Pattern(id) => shape.pattern == *id,
            Self::Not(test) => !test.passes(shape),
        }
    }
}

impl Shape {
    /// Each step of a sum, and then the whole of it if it isn't just one step. Only a sum says which
    /// steps the player must take, so a question on another topic is just a whole.
    pub fn all_of(question: &Question) -> Vec<Self> {
        let (prompt, topic) = (question.prompt(), question.prompt().topic());
        if topic != Topic::Equations {
            let operand = |place: usize| question.equation().operands().get(place)?.as_whole();
            let pattern = if let Prompt::Sequence(it) = prompt { it.pattern().id() } else { "" };
            let parts = [operand(0), operand(1)];
            return vec![Self { topic: topic.id(), pattern, parts, ..Self::default() }];
        }
        let (steps, form) = (steps_of(question), question.equation().form());
        let mut shapes = Vec::with_capacity(steps.len() + 1);
        for &step in &steps {
            shapes.push(Self { has_blank: question.has_blank(), ..Self::of_step(step, form) });
        }
        if steps.len() != 1 {
            shapes.push(Self {
                form: Some(form),
                steps: steps.len(),
                is_signed: question.answer().is_negative(),
                // Precedence matters where it takes the working out of reading order.
                needs_precedence: steps.iter().any(|step| step.position > 0),
                has_brackets: prompt.as_written().is_some_and(|sum| sum.has_brackets()),
                ..Self::default()
            });
        }
        shapes
    }

    fn of_step(step: Step, form: Form) -> Self {
        let numbers = [step.left, step.right, step.result];
        let size = |number: Number| match form {
            Form::Fraction => None,
            Form::Integer | Form::Decimal => number.abs().as_whole(),
        };
        let is_sum = !step.operator.binds_tightly();
        let exchanges = if is_sum { exchanges(step, form) } else { Vec::new() };
        Self {
            operator: Some(step.operator),
            parts: parts(step).map(size),
            top: numbers.into_iter().try_fold(0, |top, number| Some(size(number)?.max(top))),
            digits: parts(step).map(figures).into_iter().min(),
            form: Some(form),
            exchange: exchanges.first().map(|&(exchange, _)| exchange),
            is_signed: numbers.into_iter().any(Number::is_negative),
            has_like_bottoms: step.left.denominator() == step.right.denominator(),
            ..Self::default()
        }
    }
}

fn steps_of(question: &Question) -> Vec<Step> {
    let Some(sum) = question.prompt().as_written().filter(|sum| !sum.is_flat()) else {
        return question.working().steps();
    };
    let operation = |step: &ExpressionStep| match step {
        ExpressionStep::Operation(step) => Some(*step),
        ExpressionStep::Known(..) => None,
    };
    sum.steps().iter().filter_map(operation).collect()
}

/// The two numbers that make the whole: 7 and 8, for both 7 × 8 and 56 ÷ 7.
pub fn parts(step: Step) -> [Number; 2] {
    if step.operator.is_reverse() { [step.right, step.result] } else { [step.left, step.right] }
}

/// The digits of `number` with no sign or point: 47 for −0.47.
pub fn figures(number: Number) -> i128 {
    let digits = number.places().and_then(|places| number.abs().digits(places));
    digits.unwrap_or_else(|| number.denominator())
}
