//! Many rounds in one file, as homework is handed in. Each is written as its replay file would be.

use std::io;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::replay_file::{self, HAND_IN_FORMAT, LIMIT, ReplayError};
use super::rows::SavedRound;
use crate::files;

const VERSION: u64 = 1;
const END: &str = "\n]}\n";

/// More than a file of the largest size can hold.
const MAX_ROUNDS: usize = 100_000;

#[derive(Deserialize)]
struct HandIn<R> {
    version: u64,
    #[serde(default = "Vec::new")]
    rounds: Vec<R>,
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

/// The text of a hand-in file, or of a replay file.
pub struct RoundsFile(String);

impl RoundsFile {
    pub fn read(path: &Path) -> Result<Self, ReplayError> {
        Ok(Self(files::read_text(path, LIMIT)?))
    }

    /// Each round, read as it is reached. One that is damaged costs only itself. Its player and date
    /// may be any text, which the caller must check.
    pub fn rounds(
        &self,
    ) -> Result<impl Iterator<Item = Result<SavedRound, ReplayError>>, ReplayError> {
        let texts = match replay_file::check_header(&self.0) {
            Ok(()) => vec![self.0.as_str()],
            Err(ReplayError::HandIn) => round_texts(&self.0)?,
            Err(why) => return Err(why),
        };
        Ok(texts.into_iter().map(replay_file::parse))
    }
}

fn round_texts(text: &str) -> Result<Vec<&str>, ReplayError> {
    // Counting them first takes no memory, however many there are.
    let HandIn::<IgnoredAny> { version, rounds } = serde_json::from_str(text)?;
    match rounds.len() {
        _ if version > VERSION => return Err(ReplayError::Newer(version)),
        0 => return Err(ReplayError::Damaged("it has no rounds".into())),
        1..=MAX_ROUNDS => {}
        _ => return Err(ReplayError::TooLarge(format!("{MAX_ROUNDS} rounds"))),
    }
    let HandIn::<&RawValue> { rounds, .. } = serde_json::from_str(text)?;
    Ok(rounds.into_iter().map(RawValue::get).collect())
}
