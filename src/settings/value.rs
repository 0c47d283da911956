//! A setting's value, before it has been checked.

use std::collections::BTreeMap;
use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Settings to lay over others, by name.
pub type Changes = BTreeMap<String, Value>;
/// Settings in the order of their list.
pub type Values = Vec<(&'static str, Value)>;

pub fn to_changes(values: Values) -> Changes {
    values.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

/// Those of `ours` that are not as in `theirs`, which lists the same settings.
pub fn differing(ours: Values, theirs: Values) -> Values {
    ours.into_iter()
        .zip(theirs)
        .filter(|(ours, theirs)| ours != theirs)
        .map(|(ours, _)| ours)
        .collect()
}

/// Displays as a config file would have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a setting is a number, a flag, text or a list")]
pub enum Value {
    Flag(bool),
    Whole(i64),
    Real(f64),
    Text(String),
    List(Vec<Value>),
    /// Something that no setting takes, such as a date, kept to be quoted.
    #[serde(skip)]
    Other(String),
}

impl Value {
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// With no quotes or spaces. Record keys are made of this, so it must never change.
    pub fn compact(&self) -> String {
        match self {
            Self::List(items) => format!("[{}]", items.iter().map(Self::compact).join(",")),
            Self::Text(text) => text.clone(),
            Self::Real(real) => real.to_string(),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(f, "{flag}"),
            Self::Whole(whole) => write!(f, "{whole}"),
            Self::Real(real) if real.fract() == 0.0 => write!(f, "{real}.0"),
            Self::Real(real) => f.write_str(&real.to_string().to_lowercase()),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) => write!(f, "[{}]", items.iter().format(", ")),
            Self::Other(text) => f.write_str(text),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
