//! The kinds of setting that question rules have.

use itertools::Itertools;

use super::number::Form;
use super::operator::{Notation, Operator};
use super::span::Span;
use super::topic::{TOPICS, Topic};
use crate::settings::{Kind, Value, Whole, named};

pub const OPERAND: Whole<i64> = Whole(i64::MIN, i64::MAX);

/// A set of operations, as a list or run together: `["+", "x"]` or `"+x"`.
pub struct Operations;

impl Kind for Operations {
    type Item = Vec<Operator>;

    fn allowed(&self) -> String {
        r#"one or more of "+", "-", "*" and "/""#.into()
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        let symbols: String = match value {
            Value::List(items) => items.iter().map(Value::as_str).collect::<Option<_>>()?,
            other => other.as_str()?.into(),
        };
        let symbols = symbols.chars().filter(|&c| c != ',' && !c.is_whitespace());
        let operators: Vec<_> = symbols.map(Operator::from_symbol).collect::<Option<_>>()?;
        (!operators.is_empty()).then(|| operators.into_iter().sorted().dedup().collect())
    }

    fn write(&self, operators: &Self::Item) -> Value {
        let symbol = |operator: &Operator| operator.symbol(Notation::Ascii).to_string();
        operators.iter().map(symbol).map(Value::Text).collect()
    }

    fn members(&self) -> Vec<Value> {
        ["+", "-", "*", "/"].map(Value::from).into()
    }
}

/// The ranges of an operation's two operands.
pub struct Spans;

impl Kind for Spans {
    type Item = [Span; 2];

    fn allowed(&self) -> String {
        "a range for each operand, low then high, such as [[2, 12], [2, 100]]".into()
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        let pair = |value: &Value| value.as_list()?.iter().cloned().collect_array::<2>();
        let span = |value: Value| {
            let [low, high] = pair(&value).or_else(|| ends(&value))?.map(|end| OPERAND.read(&end));
            Some(Span { low: low?, high: high? }).filter(|span| span.low <= span.high)
        };
        let [left, right] = pair(value)?.map(span);
        Some([left?, right?])
    }

    fn write(&self, spans: &Self::Item) -> Value {
        spans.iter().map(|span| Value::from_iter([span.low, span.high].map(Value::Whole))).collect()
    }
}

/// The two ends of a range that is written as `2-12` or `-5--1`.
fn ends(range: &Value) -> Option<[Value; 2]> {
    let text = range.as_str()?.trim();
    let (dash, _) = text.match_indices('-').find(|&(place, _)| place > 0)?;
    Some([text[..dash].into(), text[dash + 1..].into()])
}

pub struct NumberKind;

const FORMS: [(&str, Form); 3] =
    [("integers", Form::Integer), ("decimals", Form::Decimal), ("fractions", Form::Fraction)];

impl Kind for NumberKind {
    type Item = Form;

    fn allowed(&self) -> String {
        r#""integers", "decimals" or "fractions""#.into()
    }

    fn read(&self, value: &Value) -> Option<Form> {
        named(value, &FORMS)
    }

    fn write(&self, form: &Form) -> Value {
        FORMS[*form as usize].0.into()
    }

    fn steps(&self) -> Vec<Value> {
        FORMS.iter().map(|&(name, _)| name.into()).collect()
    }
}

pub struct TopicKind;

impl Kind for TopicKind {
    type Item = Topic;

    fn allowed(&self) -> String {
        let [most @ .., last] = TOPICS.each_ref().map(|row| format!("\"{}\"", row.id));
        format!("{} or {last}", most.join(", "))
    }

    fn read(&self, value: &Value) -> Option<Topic> {
        named(value, &TOPICS.each_ref().map(|row| (row.id, row.topic)))
    }

    fn write(&self, topic: &Topic) -> Value {
        topic.row().map_or("", |row| row.id).into()
    }

    fn steps(&self) -> Vec<Value> {
        TOPICS.iter().map(|row| row.id.into()).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::games::sprint::Rules;
    use crate::settings::Settings;
    use crate::testing::{rules, try_rules};

    #[test]
    fn operations_are_a_set_however_written() {
        let expected: Rules = rules("operations = ['*', '/']");
        for written in ["['÷', '×']", "'/X'", "'x, /, *'"] {
            assert_eq!(rules::<Rules>(&format!("operations = {written}")), expected);
        }
    }

    #[test]
    fn bad_values_are_refused_with_what_is_allowed() {
        for (changes, allowed) in [
            ("operations = []", "one or more of"),
            ("operations = ['+', '^']", "one or more of"),
            ("add_range = [[2, 1], [1, 2]]", "low then high"),
            ("add_range = [1, 2]", "low then high"),
            ("numbers = ['surds']", "a list of one or more, each \"integers\""),
            ("wrong_penalty = 0.125", "from 0 to 100, with at most two decimals"),
        ] {
            let message = try_rules::<Rules>(changes).unwrap_err().message;
            assert!(message.contains(allowed), "{message}");
        }
    }

    #[test]
    fn what_is_written_is_read_back() {
        let original: Rules = rules(
            "operators = 1\nwrong_penalty = 0.25\nadd_range = [[-1, 2], [3, 3]]\nnumbers = 'fractions'",
        );
        let table =
            original.values().into_iter().map(|(name, value)| (name.into(), value)).collect();
        assert_eq!(Rules::default().with(&table), Ok(original));
    }
}
