//! Why settings are refused.

use super::value::Value;
use crate::engine::text::excerpt;

/// How alike a misspelt name and a real one must be for the real one to be offered.
const LIKELY_SIMILARITY: f64 = 0.75;

/// Settings that can't be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SettingError {
    /// The settings to blame, likeliest first, so that a file's line can be named.
    pub names: Vec<String>,
    pub message: String,
}

impl SettingError {
    pub fn new(names: &[&str], message: impl Into<String>) -> Self {
        Self { names: names.iter().map(ToString::to_string).collect(), message: message.into() }
    }

    /// `name` is not one of `known`; `what` says what it should have been.
    pub fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        Self::unknown_or(what, name, known, &format!("choose from {}", known.join(", ")))
    }

    /// The same, with other `advice` for a name that is like none of them.
    pub fn unknown_or(what: &str, name: &str, known: &[&str], advice: &str) -> Self {
        let similarity = |candidate: &str| strsim::jaro_winkler(&excerpt(name), candidate);
        let closest = known.iter().max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
        let advice = match closest.filter(|closest| similarity(closest) >= LIKELY_SIMILARITY) {
            Some(likely) => format!("did you mean `{likely}`?"),
            None => advice.into(),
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
