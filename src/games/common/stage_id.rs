//! What a stage of a ladder is called, in commands and in stored rounds.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::text::{excerpt, stored_as_text};

const MAX_CHARS: usize = 32;
const OWN: &str = "own/";

/// Stored as `bonds-10`, or as `own/bonds-10` so that a teacher's ids never meet the built-in ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StageId {
    word: String,
    is_own: bool,
}

impl StageId {
    pub fn new(word: &str, is_own: bool) -> Result<Self, String> {
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        if is_plain && !word.starts_with('-') && (1..=MAX_CHARS).contains(&word.chars().count()) {
            return Ok(Self { word: word.into(), is_own });
        }
        let allowed = format!("1 to {MAX_CHARS} letters, digits, - or _, and not start with -");
        Err(format!("a stage's id must be {allowed}; `{}` is not", excerpt(word)))
    }

    /// The id as a player types it.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// Whether the stage is from a ladder file.
    pub fn is_own(&self) -> bool {
        self.is_own
    }
}

impl fmt::Display for StageId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_own { OWN } else { "" }, self.word)
    }
}

impl FromStr for StageId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let own = text.strip_prefix(OWN);
        Self::new(own.unwrap_or(text), own.is_some())
    }
}

stored_as_text!(StageId);
