//! Many rounds in one file, as homework is handed in. Each is written as its replay file would be.

use std::io;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::replay_file::{self, HAND_IN_FORMAT, LIMIT, ReplayError};
use super::rows::SavedRound;
use crate::files;

const VERSION: u64 = 1;
const END: &str = "\n]}\n";

#[derive(Deserialize)]
struct HandIn {
    version: u64,
    #[serde(default)]
    rounds: Vec<Value>,
}

/// The file's text, with a round on each line. It fails as soon as it is too large to be read again.
pub fn text(rounds: impl Iterator<Item = SavedRound>) -> io::Result<String> {
    let mut text = format!(r#"{{"format":"{HAND_IN_FORMAT}","version":{VERSION},"rounds":["#);
    for (index, round) in rounds.enumerate() {
        text += if index == 0 { "\n" } else { ",\n" };
        text += &serde_json::to_string(&replay_file::contents(&round))?;
        LIMIT.check((text.len() + END.len()) as u64)?;
    }
    Ok(text + END)
}

/// Each round of a hand-in file, or the one round of a replay file. A round that is damaged costs
/// only itself. Its player and date may be any text, which the caller must check.
pub fn read(path: &Path) -> Result<Vec<Result<SavedRound, ReplayError>>, ReplayError> {
    let text = files::read_text(path, LIMIT)?;
    match replay_file::parse(&text) {
        Err(ReplayError::HandIn) => {}
        round => return Ok(vec![Ok(round?)]),
    }
    let HandIn { version, rounds } = serde_json::from_str(&text)?;
    if version > VERSION {
        return Err(ReplayError::Newer(version));
    }
    if rounds.is_empty() {
        return Err(ReplayError::Damaged("it has no rounds".into()));
    }
    Ok(rounds.iter().map(|round| replay_file::parse(&round.to_string())).collect())
}
