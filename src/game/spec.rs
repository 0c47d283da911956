//! Everything about a game that is settled before it starts.

use serde::{Deserialize, Serialize};

use super::{Round, Seed};

#[derive(Clone, Debug)]
pub struct Spec {
    pub origin: Origin,
    /// The round, with its rules and its questions or secret, not yet played.
    pub round: Round,
}

/// Where a round's rules and questions came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub seed: Seed,
    pub mode: Mode,
    pub preset: Option<String>,
    /// The date, for a daily challenge.
    pub daily: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// The seed and the rules give the round.
    #[default]
    Seeded,
    /// The secret was set, by a friend or by the date.
    Set,
    /// The questions lean toward the player's weak spots.
    Drill,
    /// The questions are the missed and slow ones of an earlier round.
    Practice,
}
