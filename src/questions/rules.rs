//! The settings that say what is asked.

use itertools::Itertools;

use super::equation::MAX_OPERATORS;
use super::feature::{Feature, FeatureKind};
use super::kinds::{NumberKind, OPERAND, Operations, Spans, TopicKind};
use super::list::{ListOfQuestions, QuestionList};
use super::number::Form;
use super::operator::Operator;
use super::prompt::Prompt;
use super::span::Span;
use super::topic::{Bounds, Topic, TopicRow};
use crate::settings::{
    Changes, Flag, Kind, OrOff, Ranges, SetOf, Setting, Settings, Stepped, Whole, settings,
};

/// How many questions the quotas are shared among.
pub const PAPER_LENGTH: usize = 25;
const SHEET_LENGTH: usize = 20;
const TABLE: Whole<u8> = Whole(0, 100);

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
    /// Whether each equation has a pair of brackets that change its answer.
    pub brackets: bool,
    /// A teacher's own questions, which are asked in place of any that the rest would make.
    pub list: Option<QuestionList>,
    /// The id of the one pattern that sequences follow. It is for the course, and is no setting.
    pub pattern: Option<&'static str>,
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
            brackets: false,
            list: None,
            pattern: None,
        }
    }
}

impl Settings for QuestionRules {
    fn all() -> Vec<Setting<Self>> {
        settings! {
            /// How many signs each question has: 3 + 4 has one.
            "operators" => operators: Self::OPERATORS,
            /// The signs that questions use.
            "operations" => operations: Operations,
            /// The smallest number that a question is built from.
            "min" as "Smallest number" => min: OPERAND,
            /// The largest number that a question is built from.
            "max" as "Largest number" => max: OPERAND,
            /// When off, no step goes below zero.
            "negative_answers" => negative_answers: Flag,
            /// No answer is further from zero than this.
            "max_answer" as "Largest answer" => max_answer: OrOff(Stepped(Whole(0, i64::MAX), &[10, 20, 50, 100, 1000])),
            /// The two numbers in a +. Type 2-12,2-100.
            "add_range" => add_range: OrOff(Spans),
            /// The two numbers in a -. Type 2-12,2-100.
            "subtract_range" => subtract_range: OrOff(Spans),
            /// The two numbers in a ×. Type 2-12,2-100.
            "multiply_range" => multiply_range: OrOff(Spans),
            /// The two numbers in a ÷. Type 2-12,2-100.
            "divide_range" => divide_range: OrOff(Spans),
            /// Makes each - and ÷ by undoing a + or a ×.
            "reverse" => reverse: Flag,
            /// Times tables. Pick one, or type several: 7,8 or 2-5.
            "tables" => tables: OrOff(Ranges(TABLE)),
            /// The kinds of number in a question.
            "numbers" => numbers: SetOf(NumberKind),
            /// The percentage of questions like 7 × ? = 56.
            "missing_operands" as "Missing numbers" => missing_operands: Stepped(Whole(0, 100), &[0, 10, 25, 50, 75, 100]),
            /// Pick one of four answers, with no typing.
            "choices" => choices: Flag,
            /// The kinds of question.
            "topics" => topics: SetOf(TopicKind),
            /// No question comes twice until all have come.
            "no_repeats" => no_repeats: Flag,
            /// Shares 25 questions among the tables, as a tables check does.
            "quotas" => quotas: Flag,
            /// Every + makes this number, and every - takes from it.
            "bonds" => bonds: OrOff(Stepped(Whole(1, 1_000_000), &[5, 10, 20, 100, 1000])),
            /// Every question has all of these.
            "requires" => requires: OrOff(SetOf(FeatureKind)),
            /// No question has any of these.
            "avoids" => avoids: OrOff(SetOf(FeatureKind)),
            /// Every question has brackets that change its answer.
            "brackets" => brackets: Flag,
            /// Asks only your own sums. Type 7x8,6+9.
            "list" as "Own list" => list: OrOff(ListOfQuestions),
        }
    }

    /// `min` and `max` move the operations' own ranges and the list of tables, which would
    /// otherwise go on asking numbers outside them. A list replaces all that would make questions up.
    fn make_way(&mut self, changes: &Changes) {
        if changes.get(QuestionList::SETTING).is_some_and(|list| list.as_list().is_some()) {
            *self = Self { choices: self.choices, ..Self::default() };
        }
        let [min, max] = ["min", "max"].map(|name| OPERAND.read(changes.get(name)?));
        self.move_ranges(min, max);
        self.move_tables(min, max);
    }
}

impl QuestionRules {
    pub const OPERATORS: Whole<u8> = Whole(0, MAX_OPERATORS);

    /// How many questions a worksheet has, unless a number is asked for.
    pub fn sheet_length(&self) -> usize {
        match &self.list {
            Some(list) => list.prompts().len(),
            None if self.quotas => PAPER_LENGTH,
            None => SHEET_LENGTH,
        }
    }

    /// Just these rules' list, if they have one. It is all that a label need say of their questions.
    pub fn list_alone(&self) -> Option<Self> {
        self.list.clone().map(|list| Self { list: Some(list), ..Self::default() })
    }

    /// Whether any question may have a fraction for its answer.
    pub fn asks_fractions(&self) -> bool {
        let mut listed = self.list.iter().flat_map(QuestionList::prompts);
        self.numbers.contains(&Form::Fraction)
            || self.topic_rows().any(|row| row.asks_fractions)
            || listed.any(Prompt::takes_fractions)
    }

    /// The signs that an answer is likely to need, beside digits.
    pub fn answer_signs(&self) -> Vec<char> {
        let is_any = self.list.is_some() || self.topic_rows().any(|row| row.needs_signs);
        let subtracts = self.operations.contains(&Operator::Subtract) && !self.reverse;
        let signs = [
            ('-', is_any || self.min < 0 || (self.negative_answers && subtracts)),
            ('.', is_any || self.numbers.contains(&Form::Decimal)),
            ('/', self.asks_fractions()),
        ];
        signs.into_iter().filter_map(|(sign, is_needed)| is_needed.then_some(sign)).collect()
    }

    pub fn asks_equations(&self) -> bool {
        self.list.is_none() && self.topics.contains(&Topic::Equations)
    }

    fn topic_rows(&self) -> impl Iterator<Item = &'static TopicRow> {
        self.topics.iter().filter_map(|topic| topic.row())
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds { span: self.span(), max_answer: self.max_answer, pattern: self.pattern }
    }

    /// From `min` to `max`.
    pub(super) fn span(&self) -> Span {
        Span { low: self.min, high: self.max }
    }

    /// The same rules, with regrouping allowed. Earlier releases looked for it only in the ones, so
    /// rules stored with them may avoid it and now fit no question. Those must still open.
    pub fn allowing_regrouping(&self) -> Self {
        let mut rules = self.clone();
        for all in rules.avoids.iter_mut() {
            all.retain(|&it| it != Feature::Regrouping);
        }
        rules
    }

    /// Keeps each operation's own ranges within a new `min` and `max`. Only the outermost ends
    /// follow outward: with `[[2, 12], [2, 100]]`, a `max` of 50 or 200 leaves the 12 alone.
    fn move_ranges(&mut self, min: Option<i64>, max: Option<i64>) {
        let ranges = [
            &mut self.add_range,
            &mut self.subtract_range,
            &mut self.multiply_range,
            &mut self.divide_range,
        ];
        let spans = ranges.into_iter().flatten().flatten().collect_vec();
        let lowest = spans.iter().map(|span| span.low).fold(self.min, i64::min);
        let highest = spans.iter().map(|span| span.high).fold(self.max, i64::max);
        let within = |end: i64| end.max(min.unwrap_or(end)).min(max.unwrap_or(i64::MAX));
        for span in spans {
            let low = if span.low == lowest { min.unwrap_or(lowest) } else { span.low };
            let high = if span.high == highest { max.unwrap_or(highest) } else { span.high };
            *span = Span { low: within(low), high: within(high) };
        }
    }

    /// A list of every table from `min` to `max` keeps to a new `min` and `max`, and if none of it
    /// does, becomes the tables between them. Any other list was picked on purpose, and stays.
    fn move_tables(&mut self, min: Option<i64>, max: Option<i64>) {
        let Some(tables) = &mut self.tables else { return };
        if !tables.iter().map(|&table| i64::from(table)).eq(self.min..=self.max) {
            return;
        }
        let bounds = min.unwrap_or(self.min)..=max.unwrap_or(self.max);
        let is_within = |table: &u8| bounds.contains(&i64::from(*table));
        let kept = tables.iter().copied().filter(is_within).collect_vec();
        let between = (TABLE.0..=TABLE.1).filter(is_within).collect_vec();
        if let Some(moved) = [kept, between].into_iter().find(|moved| !moved.is_empty()) {
            *tables = moved;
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
    use crate::testing::{changes, preset, rules};

    #[test]
    fn a_new_max_never_raises_a_range_that_was_kept_smaller() {
        let highs = |name, changed| {
            let ask = preset(name).ask.with(&changes(changed)).unwrap();
            ask.multiply_range.unwrap().map(|span| span.high)
        };
        assert_eq!(highs("zetamac", "max = 50"), [12, 50]);
        assert_eq!(highs("zetamac", "max = 200"), [12, 200]);
        assert_eq!(highs("zetamac", "max = 9"), [9, 9]);
        assert_eq!(highs("80in8", "max = 500"), [99, 30]);
    }

    #[test]
    fn a_list_of_all_the_tables_keeps_within_min_and_max() {
        let tables =
            |ask: QuestionRules, changed| ask.with(&changes(changed)).unwrap().tables.unwrap();
        let all = || preset("tables").ask;
        assert_eq!(tables(all(), "min = 10"), [10, 11, 12]);
        assert_eq!(tables(all(), "max = 3"), [1, 2, 3]);
        assert_eq!(tables(all(), "min = 13\nmax = 14"), [13, 14]);
        assert_eq!(tables(all(), "max = 3\ntables = [7]"), [7]);
        assert_eq!(tables(rules("operators = 1\ntables = [2, 7]"), "max = 3"), [2, 7]);
    }

    #[test]
    fn moving_an_end_moves_every_range_and_keeps_it_in_order() {
        let moved = |changed: &str| {
            let base: QuestionRules =
                rules("operators = 1\nmax = 99\nmultiply_range = [[2, 12], [30, 99]]");
            let ask = base.with(&changes(changed)).unwrap();
            ask.multiply_range.unwrap().map(|span| (span.low, span.high))
        };
        assert_eq!(moved(""), [(2, 12), (30, 99)]);
        assert_eq!(moved("max = 20"), [(2, 12), (20, 20)]);
        assert_eq!(moved("min = 20"), [(20, 20), (30, 99)]);
    }
}
