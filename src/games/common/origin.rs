//! Where a round's rules and questions came from.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::stage_id::StageId;
use crate::engine::Seed;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: Seed,
    pub mode: Mode,
    pub preset: Option<String>,
    /// The date, for a daily challenge.
    pub daily: Option<String>,
    /// The stage of a ladder that the round may earn stars for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<StageId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The seed and the rules give the round.
    #[default]
    Seeded,
    /// The secret was set, by a friend or by the date.
    Set,
    /// The player's weak spots come more often.
    Drill,
    /// The questions are the missed and slow ones of an earlier round.
    Practice,
    /// Each question was chosen for the player, going by their answers so far.
    Train,
}

/// `seed 42`, `daily 2026-12-25`, `drill`.
impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.daily, self.mode) {
            (Some(date), _) => write!(f, "daily {date}"),
            (None, Mode::Seeded) => write!(f, "seed {}", self.seed),
            (None, Mode::Set) => f.write_str("set secret"),
            (None, Mode::Drill) => f.write_str("drill"),
            (None, Mode::Practice) => f.write_str("practice"),
            (None, Mode::Train) => f.write_str("train"),
        }
    }
}
