//! The settings that say what is asked.

use super::equation::MAX_OPERATORS;
use super::feature::{Feature, FeatureKind};
use super::kinds::{NumberKind, OPERAND, Operations, Spans, TopicKind};
use super::number::Form;
use super::operator::Operator;
use super::span::Span;
use super::topic::Topic;
use crate::settings::{
    Changes, Flag, Kind, OrOff, Ranges, SetOf, Setting, Settings, Whole, settings,
};

/// How many questions the quotas are shared among.
pub const PAPER_LENGTH: usize = 25;
const SHEET_LENGTH: usize = 20;

/// What is asked. With a seed, these fix the whole sequence of questions.
#[derive(Clone, Debug, PartialEq)]
pub struct QuestionRules {
    pub operators: u8,
    pub operations: Vec<Operator>,
    pub min: i64,
    pub max: i64,
    pub negative_answers: bool,
    pub max_answer: Option<i64>,
    pub add_range: Option<[Span; 2]>,
    pub subtract_range: Option<[Span; 2]>,
    pub multiply_range: Option<[Span; 2]>,
    pub divide_range: Option<[Span; 2]>,
    pub reverse: bool,
    pub tables: Option<Vec<u8>>,
    pub numbers: Vec<Form>,
    /// The percentage of questions with an operand to find.
    pub missing_operands: u8,
    pub choices: bool,
    pub topics: Vec<Topic>,
    pub no_repeats: bool,
    /// Whether each times table gets its share of a paper, as in a tables check.
    pub quotas: bool,
    /// The number that every sum makes, and that every subtraction takes from.
    pub bonds: Option<i64>,
    /// Every equation has all of these.
    pub requires: Option<Vec<Feature>>,
    /// No equation has any of these.
    pub avoids: Option<Vec<Feature>>,
}

impl Default for QuestionRules {
    fn default() -> Self {
        Self {
            operators: 2,
            operations: vec![Operator::Add, Operator::Subtract, Operator::Multiply],
            min: 1,
            max: 10,
            negative_answers: true,
            max_answer: None,
            add_range: None,
            subtract_range: None,
            multiply_range: None,
            divide_range: None,
            reverse: false,
            tables: None,
            numbers: vec![Form::Integer],
            missing_operands: 0,
            choices: false,
            topics: vec![Topic::Equations],
            no_repeats: false,
            quotas: false,
            bonds: None,
            requires: None,
            avoids: None,
        }
    }
}

impl Settings for QuestionRules {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            "operators" => operators: Self::OPERATORS,
            "operations" => operations: Operations,
            "min" => min: OPERAND,
            "max" => max: OPERAND,
            "negative_answers" => negative_answers: Flag,
            "max_answer" => max_answer: OrOff(Whole(0, i64::MAX)),
            "add_range" => add_range: OrOff(Spans),
            "subtract_range" => subtract_range: OrOff(Spans),
            "multiply_range" => multiply_range: OrOff(Spans),
            "divide_range" => divide_range: OrOff(Spans),
            "reverse" => reverse: Flag,
            "tables" => tables: OrOff(Ranges(Whole(1, 100))),
            "numbers" => numbers: SetOf(NumberKind),
            "missing_operands" => missing_operands: Whole(0, 100),
            "choices" => choices: Flag,
            "topics" => topics: SetOf(TopicKind),
            "no_repeats" => no_repeats: Flag,
            "quotas" => quotas: Flag,
            "bonds" => bonds: OrOff(Whole(1, 1_000_000)),
            "requires" => requires: OrOff(SetOf(FeatureKind)),
            "avoids" => avoids: OrOff(SetOf(FeatureKind)),
        }
    }

    /// `min` and `max` move the ranges that operations have of their own, or they would do nothing.
    fn make_way(&mut self, changes: &Changes) {
        let [min, max] = ["min", "max"].map(|name| OPERAND.read(changes.get(name)?));
        self.move_ranges(min, max);
    }
}

impl QuestionRules {
    pub const OPERATORS: Whole<u8> = Whole(0, MAX_OPERATORS);

    /// How many questions a worksheet has, unless a number is asked for.
    pub fn sheet_length(&self) -> usize {
        if self.quotas { PAPER_LENGTH } else { SHEET_LENGTH }
    }

    pub fn asks_equations(&self) -> bool {
        self.topics.contains(&Topic::Equations)
    }

    /// From `min` to `max`.
    pub(super) fn span(&self) -> Span {
        Span { low: self.min, high: self.max }
    }

    /// Moves the low or the high end of every range of its own that an operation has.
    fn move_ranges(&mut self, low: Option<i64>, high: Option<i64>) {
        let ranges = [
            &mut self.add_range,
            &mut self.subtract_range,
            &mut self.multiply_range,
            &mut self.divide_range,
        ];
        for span in ranges.into_iter().flatten().flatten() {
            let high = high.unwrap_or(span.high.max(low.unwrap_or(span.low)));
            *span = Span { low: low.unwrap_or(span.low).min(high), high };
        }
    }

    pub(super) fn range(&self, operator: Operator) -> Option<[Span; 2]> {
        [self.add_range, self.subtract_range, self.multiply_range, self.divide_range]
            [operator as usize]
    }

    /// Whether `operator`'s questions are made by undoing an addition or a multiplication.
    pub(super) fn reverses(&self, operator: Operator) -> bool {
        (self.reverse || self.tables.is_some()) && operator.is_reverse()
    }

    /// What the operands before and after `operator` are drawn from.
    pub(super) fn spans(&self, operator: Operator) -> [Span; 2] {
        let drawn_as = if self.reverses(operator) { operator.inverse() } else { operator };
        let spans = self.range(drawn_as).unwrap_or([self.span(); 2]);
        let lowest = if self.negative_answers { i64::MIN } else { 0 };
        spans.map(|span| Span { low: span.low.max(lowest), ..span })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rules;

    #[test]
    fn moving_an_end_moves_every_range_and_keeps_it_in_order() {
        let moved = |changes: &str| {
            let base: QuestionRules =
                rules("operators = 1\nmax = 99\nmultiply_range = [[2, 12], [30, 99]]");
            let ask = base.with(&crate::testing::changes(changes)).unwrap();
            ask.multiply_range.unwrap().map(|span| (span.low, span.high))
        };
        assert_eq!(moved(""), [(2, 12), (30, 99)]);
        assert_eq!(moved("max = 20"), [(2, 20), (20, 20)]);
        assert_eq!(moved("min = 20"), [(20, 20), (20, 99)]);
    }
}
