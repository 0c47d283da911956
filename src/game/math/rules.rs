//! The sprint's settings.

use super::equation::MAX_OPERATORS;
use super::kinds::{NumberKind, OPERAND, Operations, Points, Spans};
use super::{Operator, Questions, Source};
use crate::game::setting::{Fault, Flag, Kind, OrOff, SetOf, Setting, Settings, Whole, settings};
use crate::game::{Form, Millis, Score, Seed};

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub round: RoundRules,
    pub ask: QuestionRules,
}

/// How a round is timed and graded. None of this affects which questions come.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundRules {
    pub seconds: Option<u32>,
    pub questions: Option<u16>,
    pub close_within: u32,
    pub overtime: bool,
    pub wrong_penalty: Score,
    pub retry: bool,
    pub skip: bool,
    pub auto_submit: bool,
}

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
}

/// The whole numbers from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Default for Rules {
    fn default() -> Self {
        let round = RoundRules {
            seconds: Some(60),
            questions: None,
            close_within: 2,
            overtime: true,
            wrong_penalty: Score::default(),
            retry: true,
            skip: false,
            auto_submit: false,
        };
        let ask = QuestionRules {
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
        };
        Self { round, ask }
    }
}

impl Settings for Rules {
    const ALL: &[Setting<Self>] = settings! {
        "seconds" => round.seconds: OrOff(Self::SECONDS),
        "questions" => round.questions: OrOff(Self::QUESTIONS),
        "operators" => ask.operators: Self::OPERATORS,
        "operations" => ask.operations: Operations,
        "min" => ask.min: OPERAND,
        "max" => ask.max: OPERAND,
        "close_within" => round.close_within: Whole(0, 1_000_000_000),
        "overtime" => round.overtime: Flag,
        "wrong_penalty" => round.wrong_penalty: Points,
        "retry" => round.retry: Flag,
        "skip" => round.skip: Flag,
        "auto_submit" => round.auto_submit: Flag,
        "negative_answers" => ask.negative_answers: Flag,
        "max_answer" => ask.max_answer: OrOff(Whole(0, i64::MAX)),
        "add_range" => ask.add_range: OrOff(Spans),
        "subtract_range" => ask.subtract_range: OrOff(Spans),
        "multiply_range" => ask.multiply_range: OrOff(Spans),
        "divide_range" => ask.divide_range: OrOff(Spans),
        "reverse" => ask.reverse: Flag,
        "tables" => ask.tables: OrOff(SetOf(Whole(1, 100))),
        "numbers" => ask.numbers: SetOf(NumberKind),
        "missing_operands" => ask.missing_operands: Whole(0, 100),
        "choices" => ask.choices: Flag,
    };

    /// `min` and `max` move the ranges that operations have of their own, or they would do nothing.
    fn make_way(&mut self, changes: &toml::Table) {
        let [min, max] = ["min", "max"].map(|name| OPERAND.read(changes.get(name)?));
        self.ask.move_ranges(min, max);
    }

    fn check(&self) -> Result<(), Fault> {
        if self.round.seconds.is_none() && self.round.questions.is_none() {
            let message = "`seconds` is \"off\", so the round needs a number of `questions`";
            return Err(Fault::new(&["seconds", "questions"], message));
        }
        Questions::new(&self.ask, Seed::default(), Source::Seeded).map(drop)
    }
}

impl Rules {
    pub const SECONDS: Whole<u32> = Whole(1, 3600);
    pub const OPERATORS: Whole<u8> = Whole(0, MAX_OPERATORS);
    pub const QUESTIONS: Whole<u16> = Whole(1, 10_000);
}

impl RoundRules {
    pub fn has_penalty(&self) -> bool {
        self.wrong_penalty != Score::default()
    }

    pub fn countdown(&self) -> Option<Millis> {
        self.seconds.map(Millis::from_seconds)
    }

    /// When the round stops whether or not a question is open.
    pub fn buzzer(&self) -> Option<Millis> {
        self.countdown().filter(|_| !self.overtime)
    }
}

impl Span {
    pub(super) fn nearest(self, target: i64) -> i64 {
        target.max(self.low).min(self.high)
    }

    pub(super) fn magnitude(self) -> u128 {
        self.low.unsigned_abs().max(self.high.unsigned_abs()).into()
    }
}

impl QuestionRules {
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
        let spans = self.range(drawn_as).unwrap_or([Span { low: self.min, high: self.max }; 2]);
        let lowest = if self.negative_answers { i64::MIN } else { 0 };
        spans.map(|span| Span { low: span.low.max(lowest), ..span })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::rules;

    #[test]
    fn moving_an_end_moves_every_range_and_keeps_it_in_order() {
        let moved = |changes: &str| {
            let base: Rules =
                rules("operators = 1\nmax = 99\nmultiply_range = [[2, 12], [30, 99]]");
            let ask = base.with(&changes.parse().unwrap()).unwrap().ask;
            ask.multiply_range.unwrap().map(|span| (span.low, span.high))
        };
        assert_eq!(moved(""), [(2, 12), (30, 99)]);
        assert_eq!(moved("max = 20"), [(2, 20), (20, 20)]);
        assert_eq!(moved("min = 20"), [(20, 20), (20, 99)]);
    }

    #[test]
    fn any_penalty_above_zero_counts() {
        assert!(rules::<Rules>("wrong_penalty = 0.01").round.has_penalty());
        assert!(!Rules::default().round.has_penalty());
    }
}
