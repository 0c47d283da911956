//! Settings as data. Each set of rules lists its settings once, and config files, flags, presets,
//! recordings and record keys all read and write them through that list.

mod kind;

use itertools::Itertools;
pub use kind::{Flag, Kind, OrOff, Rate, SetOf, Whole, named, typed};
use toml::{Table, Value};

use super::text::excerpt;

/// How alike a misspelt name and a real one must be for the real one to be offered.
const LIKELY_SIMILARITY: f64 = 0.75;

/// Settings that can't be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// The settings to blame, likeliest first, so that a file's line can be named.
    pub names: Vec<String>,
    pub message: String,
}

impl Fault {
    pub fn new(names: &[&str], message: impl Into<String>) -> Self {
        Self { names: names.iter().map(ToString::to_string).collect(), message: message.into() }
    }

    /// `name` is not one of `known`; `what` says what it should have been.
    pub fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        let similarity = |candidate: &str| strsim::jaro_winkler(&excerpt(name), candidate);
        let closest = known.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
        let advice = match closest.filter(|closest| similarity(closest) >= LIKELY_SIMILARITY) {
            Some(likely) => format!("did you mean `{likely}`?"),
            None => format!("choose from {}", known.join(", ")),
        };
        Self::new(&[name], format!("there is no {what} `{}`; {advice}", excerpt(name)))
    }

    /// `value` is not what the setting `name` takes.
    pub fn refused(name: &str, allowed: &str, value: &Value) -> Self {
        let value = excerpt(&value.to_string());
        Self::new(&[name], format!("`{name}` must be {allowed}, not {value}"))
    }

    /// Refuses a range that runs backwards.
    pub fn unless_ordered(min: i64, max: i64) -> Result<(), Self> {
        if min <= max {
            return Ok(());
        }
        let message = format!("`min` ({min}) is above `max` ({max}); it must be at most `max`");
        Err(Self::new(&["min", "max"], message))
    }
}

/// One named field of `S`. Made by [`settings!`].
pub struct Setting<S> {
    pub name: &'static str,
    pub allowed: fn() -> String,
    pub read: fn(&mut S, &Value) -> Option<()>,
    pub write: fn(&S) -> Value,
}

/// Lists settings as `"name" => field: kind`.
macro_rules! settings {
    ($($name:literal => $($field:ident).+ : $kind:expr,)*) => {{
        use $crate::game::setting::{Kind as _, Setting};
        &[$(Setting {
            name: $name,
            allowed: || $kind.allowed(),
            read: |settings, value| $kind.read(value).map(|read| settings.$($field).+ = read),
            write: |settings| $kind.write(&settings.$($field).+),
        },)*]
    }};
}
pub(crate) use settings;

/// A group of settings. Its `Default` must never change: stored rules and record keys rest on it.
pub trait Settings: Default + 'static {
    const ALL: &[Setting<Self>];

    /// Refuses values that are each allowed, but can't be met together.
    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }

    /// Adjusts any settings that would otherwise cancel `changes`.
    fn make_way(&mut self, _changes: &Table) {}

    fn set(&mut self, name: &str, value: &Value) -> Result<(), Fault> {
        let Some(setting) = Self::ALL.iter().find(|setting| setting.name == name) else {
            let known = Self::ALL.iter().map(|setting| setting.name).collect_vec();
            return Err(Fault::unknown("setting", name, &known));
        };
        (setting.read)(self, value).ok_or_else(|| Fault::refused(name, &(setting.allowed)(), value))
    }

    /// These settings with `changes` laid over them, and checked.
    fn with(mut self, changes: &Table) -> Result<Self, Fault> {
        self.make_way(changes);
        for (name, value) in changes {
            self.set(name, value)?;
        }
        self.check()?;
        Ok(self)
    }

    /// Every setting, in the order listed.
    fn values(&self) -> Vec<(&'static str, Value)> {
        Self::ALL.iter().map(|setting| (setting.name, (setting.write)(self))).collect()
    }

    /// The settings that differ from `base`.
    fn changes_from(&self, base: &Self) -> Vec<(&'static str, Value)> {
        let pairs = self.values().into_iter().zip(base.values());
        pairs.filter(|(ours, theirs)| ours != theirs).map(|(ours, _)| ours).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::math::Rules;
    use crate::game::testing::{rules, try_rules};

    fn refusal(changes: &str) -> String {
        try_rules::<Rules>(changes).unwrap_err().to_string()
    }

    #[test]
    fn a_misspelt_name_gets_the_likely_one() {
        assert_eq!(
            refusal("secnods = 1"),
            "there is no setting `secnods`; did you mean `seconds`?"
        );
        assert!(refusal("zzz = 1").contains("choose from seconds, questions"));
    }

    #[test]
    fn a_wrong_value_gets_what_is_allowed() {
        assert_eq!(
            refusal("seconds = 'ten'"),
            "`seconds` must be a whole number from 1 to 3600, or \"off\", not \"ten\""
        );
        assert_eq!(refusal("skip = 1"), "`skip` must be true or false, not 1");
    }

    #[test]
    fn only_what_differs_is_a_change() {
        let changed: Rules = rules("seconds = 30\noperations = '*-+'\nmin = 1");
        assert_eq!(changed.changes_from(&Rules::default()), [("seconds", Value::Integer(30))]);
    }
}
