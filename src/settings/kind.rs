//! The kinds of value that a setting can take.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::value::Value;
use crate::engine::Score;

pub const OFF: &str = "off";

/// How one kind of value is described, read and written. Reading also takes the value as text,
/// which is how it comes from a flag or a prompt.
pub trait Kind {
    type Item;

    /// Finishes the sentence "it must be …".
    fn allowed(&self) -> String;
    fn read(&self, value: &Value) -> Option<Self::Item>;
    fn write(&self, item: &Self::Item) -> Value;

    /// The values that the arrow keys go through on the options screen.
    fn steps(&self) -> Vec<Value> {
        self.members().into_iter().map(|member| Value::List(vec![member])).collect()
    }

    /// For a set, what it may hold.
    fn members(&self) -> Vec<Value> {
        Vec::new()
    }
}

/// Those of `values` that `kind` takes, as it writes them.
fn taken_by<K: Kind>(kind: &K, values: impl IntoIterator<Item = Value>) -> Vec<Value> {
    values.into_iter().filter_map(|value| Some(kind.write(&kind.read(&value)?))).collect()
}

/// The item that `value` names, in any letter case.
pub fn named<T: Copy>(value: &Value, names: &[(&str, T)]) -> Option<T> {
    let text = value.as_str()?.trim();
    names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, item)| item)
}

pub struct Flag;

impl Kind for Flag {
    type Item = bool;

    fn allowed(&self) -> String {
        "true or false".into()
    }

    fn read(&self, value: &Value) -> Option<bool> {
        let names = [("true", true), ("on", true), ("false", false), (OFF, false)];
        if let Value::Flag(flag) = value { Some(*flag) } else { named(value, &names) }
    }

    fn write(&self, item: &bool) -> Value {
        Value::Flag(*item)
    }

    fn steps(&self) -> Vec<Value> {
        vec![Value::Flag(false), Value::Flag(true)]
    }
}

/// A whole number from the first bound to the second.
pub struct Whole<T>(pub T, pub T);

impl<T: Copy + PartialOrd + TryFrom<i64> + Into<i64>> Kind for Whole<T> {
    type Item = T;

    fn allowed(&self) -> String {
        match (self.0.into(), self.1.into()) {
            (i64::MIN, i64::MAX) => "a whole number of up to 18 digits".into(),
            (least, i64::MAX) => format!("a whole number from {least}, of up to 18 digits"),
            (least, most) => format!("a whole number from {least} to {most}"),
        }
    }

    fn read(&self, value: &Value) -> Option<T> {
        let whole = match value {
            Value::Whole(whole) => *whole,
            other => other.as_str()?.trim().parse().ok()?,
        };
        T::try_from(whole).ok().filter(|item| (self.0..=self.1).contains(item))
    }

    fn write(&self, item: &T) -> Value {
        Value::Whole((*item).into())
    }

    fn steps(&self) -> Vec<Value> {
        let below = [-100, -50, -20, -12, -10, -5];
        let above = [12, 15, 20, 25, 30, 40, 50, 75, 100, 200, 500, 1000, 10_000];
        taken_by(self, chain!(below, -1..=10, above).map(Value::Whole))
    }
}

/// Another kind, with steps of its own for the arrow keys.
pub struct Stepped<K>(pub K, pub &'static [i64]);

impl<K: Kind> Kind for Stepped<K> {
    type Item = K::Item;

    fn allowed(&self) -> String {
        self.0.allowed()
    }

    fn read(&self, value: &Value) -> Option<K::Item> {
        self.0.read(value)
    }

    fn write(&self, item: &K::Item) -> Value {
        self.0.write(item)
    }

    fn steps(&self) -> Vec<Value> {
        taken_by(self, self.1.iter().copied().map(Value::Whole))
    }
}

/// Any number from 0 to the bound.
pub struct Rate(pub f64);

impl Kind for Rate {
    type Item = f64;

    fn allowed(&self) -> String {
        format!("a number from 0 to {}", self.0)
    }

    fn read(&self, value: &Value) -> Option<f64> {
        let rate = match value {
            Value::Real(rate) => *rate,
            Value::Whole(whole) => *whole as f64,
            other => other.as_str()?.trim().replace(',', ".").parse().ok()?,
        };
        (0.0..=self.0).contains(&rate).then_some(rate.abs())
    }

    fn write(&self, item: &f64) -> Value {
        Value::Real(*item)
    }

    fn steps(&self) -> Vec<Value> {
        taken_by(self, [0.0, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0].map(Value::Real))
    }
}

/// A value of another kind, or `"off"`.
pub struct OrOff<K>(pub K);

impl<K: Kind> Kind for OrOff<K> {
    type Item = Option<K::Item>;

    fn allowed(&self) -> String {
        format!("{}, or \"{OFF}\"", self.0.allowed())
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        if Flag.read(value) == Some(false) { Some(None) } else { self.0.read(value).map(Some) }
    }

    fn write(&self, item: &Self::Item) -> Value {
        item.as_ref().map_or_else(|| OFF.into(), |item| self.0.write(item))
    }

    fn steps(&self) -> Vec<Value> {
        chain(self.0.steps(), [OFF.into()]).collect()
    }

    fn members(&self) -> Vec<Value> {
        self.0.members()
    }
}

/// One or more values of another kind. Order and repeats mean nothing.
pub struct SetOf<K>(pub K);

impl<K: Kind<Item: Ord>> Kind for SetOf<K> {
    type Item = Vec<K::Item>;

    fn allowed(&self) -> String {
        format!("a list of one or more, each {}", self.0.allowed())
    }

    fn read(&self, value: &Value) -> Option<Self::Item> {
        let items = match value {
            Value::List(items) => items.clone(),
            Value::Text(text) => {
                text.split([',', ' ']).filter(|item| !item.is_empty()).map(Value::from).collect()
            }
            lone => vec![lone.clone()],
        };
        let items: Vec<_> = items.iter().map(|item| self.0.read(item)).collect::<Option<_>>()?;
        (!items.is_empty()).then(|| items.into_iter().sorted().dedup().collect())
    }

    fn write(&self, items: &Self::Item) -> Value {
        Value::List(items.iter().map(|item| self.0.write(item)).collect())
    }

    fn members(&self) -> Vec<Value> {
        self.0.steps()
    }
}

/// A set of small whole numbers, where `2-5` stands for 2, 3, 4 and 5.
pub struct Ranges(pub Whole<u8>);

impl Ranges {
    fn read_item(&self, item: &Value) -> Option<Vec<u8>> {
        let Some(text) = item.as_str() else { return Some(vec![self.0.read(item)?]) };
        // Spaces separate items, so those in `2 - 5` are taken out first.
        let text = text.split(['-', '–', '—', '−']).map(str::trim).join("-");
        let range = |range: &str| {
            let (low, high) = range.split_once('-').unwrap_or((range, range));
            let (low, high) = (self.0.read(&low.into())?, self.0.read(&high.into())?);
            (low <= high).then_some(low..=high)
        };
        let ranges = text.split(',').flat_map(str::split_whitespace).map(range);
        Some(ranges.collect::<Option<Vec<_>>>()?.into_iter().flatten().unique().collect())
    }
}

impl Kind for Ranges {
    type Item = Vec<u8>;

    fn allowed(&self) -> String {
        format!("a list of one or more, each {} or a range such as 2-5", self.0.allowed())
    }

    fn read(&self, value: &Value) -> Option<Vec<u8>> {
        let mut all = BTreeSet::new();
        for item in value.as_list().unwrap_or(std::slice::from_ref(value)) {
            all.extend(self.read_item(item)?);
        }
        (!all.is_empty()).then(|| all.into_iter().collect())
    }

    fn write(&self, items: &Vec<u8>) -> Value {
        items.iter().map(|item| self.0.write(item)).collect()
    }

    fn steps(&self) -> Vec<Value> {
        taken_by(self, (2..=12).map(Value::Whole))
    }
}

/// Points, exact to two decimals.
pub struct Points;

const MOST_POINTS: Rate = Rate(100.0);

impl Kind for Points {
    type Item = Score;

    fn allowed(&self) -> String {
        format!("{}, with at most two decimals", MOST_POINTS.allowed())
    }

    fn read(&self, value: &Value) -> Option<Score> {
        let points = MOST_POINTS.read(value)?;
        Some(Score::from(points)).filter(|&score| f64::from(score) == points)
    }

    fn write(&self, score: &Score) -> Value {
        score.to_string().parse().map_or(Value::Real((*score).into()), Value::Whole)
    }

    fn steps(&self) -> Vec<Value> {
        taken_by(self, MOST_POINTS.steps())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_like_the_value_it_spells() {
        assert_eq!(Flag.read(&" TRUE ".into()), Some(true));
        assert_eq!(Whole(1, 9).read(&" 9 ".into()), Some(9));
        assert_eq!(Rate(1.0).read(&"0,5".into()), Some(0.5));
        assert_eq!(OrOff(Whole(1, 9)).read(&"Off".into()), Some(None));
        assert_eq!(SetOf(Whole(1, 9)).read(&"8, 7,8".into()), Some(vec![7, 8]));
        assert_eq!(SetOf(Whole(1, 9)).read(&Value::Whole(7)), Some(vec![7]));
    }

    #[test]
    fn a_range_stands_for_all_its_numbers() {
        let read = |value: Value| Ranges(Whole(1, 9)).read(&value);
        for text in ["2-5,7", "7, 2–5", " 2 - 5  7", "2 – 4,4-5, 7-7,", "2\u{a0}-\u{a0}5\t7"] {
            assert_eq!(read(text.into()), Some(vec![2, 3, 4, 5, 7]), "{text}");
        }
        assert_eq!(read(Value::List(vec![Value::Whole(7), "2-3".into()])), Some(vec![2, 3, 7]));
        assert_eq!(read(Value::Whole(7)), Some(vec![7]));
        for text in ["", "5-2", "2-", "-5", "2-10", "0-3", "2-3-4", "2,-5", "2--5", "a-b"] {
            assert_eq!(read(text.into()), None, "{text}");
        }
    }

    #[test]
    fn values_past_the_bounds_are_refused() {
        for whole in [0, 10, 265] {
            assert_eq!(Whole(1_u8, 9).read(&Value::Whole(whole)), None);
        }
        for rate in [-0.1, 1.1, f64::NAN] {
            assert_eq!(Rate(1.0).read(&Value::Real(rate)), None);
        }
        assert_eq!(Rate(1.0).read(&Value::Whole(1)), Some(1.0));
        assert_eq!(SetOf(Whole(1, 9)).read(&" ".into()), None);
        assert_eq!(Rate(1.0).allowed(), "a number from 0 to 1");
    }
}
