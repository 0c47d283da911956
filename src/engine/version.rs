//! Which release's rules of play a round is graded by.

use serde::{Deserialize, Serialize};

/// A stored round is graded again from its inputs, so it must be graded as it was when played.
/// A release that changes what an input does adds a version, and the games keep the earlier
/// behaviour for rounds that name an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub enum PlayVersion {
    /// Reads only ASCII and full-width digits, no brackets, and `1.200` only as 1.2. Each digit
    /// key picks a choice, and a pause stops a question's own clock.
    V1 = 1,
    /// Takes `1.125` for 1125 even where the question has a decimal point, and any equal value for
    /// a teacher's fraction.
    V2,
    /// What every new round is played by.
    #[default]
    V3,
}

impl TryFrom<u64> for PlayVersion {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        let known =
            [Self::V1, Self::V2, Self::V3].into_iter().find(|&known| u64::from(known) == number);
        known.ok_or_else(|| format!("version {number} of the rules of play"))
    }
}

impl From<PlayVersion> for u64 {
    fn from(version: PlayVersion) -> Self {
        version as Self
    }
}
