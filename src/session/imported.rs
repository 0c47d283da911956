//! What came of importing a file.

use crate::games::Round;
use crate::store::{ImportResult, RoundInfo};

/// What came of one file.
#[derive(Debug, Default)]
pub struct ImportedFile {
    pub rounds: Vec<ImportedRound>,
    /// Why the file, or each of some of its rounds, was not taken.
    pub refusals: Vec<String>,
}

#[derive(Debug)]
pub struct ImportedRound {
    pub result: ImportResult,
    pub info: RoundInfo,
    /// The game and its result, in words.
    pub description: String,
}

impl ImportedRound {
    pub(super) fn new(result: ImportResult, round: &Round, info: RoundInfo) -> Self {
        let game = round.kind();
        Self { result, info, description: format!("{game}, {}", game.result(&round.summary())) }
    }
}
