//! How a round gives its hints. It is stored with the round, so that a replay and a review show
//! the stage's methods with no ladder file at hand, and score as the round did.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::coach::{Skill, Taught};
use crate::questions::{Notation, Operator, Question};

/// The default has no lesson behind it, and sets no limits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Teaching {
    /// By name. A name that this release doesn't know is passed over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    methods: Vec<String>,
    /// Those that a step may use, such as `+-*`. With none, it may use any.
    #[serde(skip_serializing_if = "String::is_empty")]
    operations: String,
    /// Whether each question's picture shows without being asked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pictures: bool,
    /// Whether it is Train's: each question has its own skill's method, and is shown at its second
    /// miss in the round.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_trains: bool,
    /// For each question that had a hint, by its place from 0, how many come before its answer.
    /// An answer that is shown scores nothing, and a later release may work the question in
    /// another number of steps.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hint_counts: BTreeMap<usize, usize>,
}

impl Teaching {
    pub fn new(taught: &Taught) -> Self {
        Self {
            methods: taught.methods.iter().map(ToString::to_string).collect(),
            operations: taught.operators.iter().map(|it| it.symbol(Notation::Ascii)).collect(),
            ..Self::default()
        }
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn taught_for(&self, question: &Question) -> Taught {
        match self.is_trains {
            true => Skill::practised_by(question).map(Skill::taught).unwrap_or_default(),
            false => self.taught(),
        }
    }

    pub fn taught(&self) -> Taught {
        let may_use = |operator: &Operator| {
            self.operations.is_empty() || self.operations.contains(operator.symbol(Notation::Ascii))
        };
        Taught {
            methods: self.methods.iter().filter_map(|name| name.parse().ok()).collect(),
            operators: Operator::ALL.into_iter().filter(may_use).collect(),
        }
    }
}
