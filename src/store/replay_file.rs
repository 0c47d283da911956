//! A game as a file to give to a friend.

use std::io;
use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::rows::SavedRound;
use crate::engine::text::excerpt;
use crate::files;
use crate::files::Limit;
use crate::games::{Outline, Recording};

pub(super) const LIMIT: Limit = Limit { mib: 16 };
const FORMAT: &str = "reckon replay";
pub(super) const HAND_IN_FORMAT: &str = "reckon hand-in";
/// Version 2 only adds to what a recording may hold, so one reader takes both.
const VERSION: u64 = 2;
/// The most JSON values in a round besides its questions and inputs. Only a list has many.
const MAX_OTHER_VALUES: usize = 200_000;
/// A round has at most this many more questions than inputs, since some may run out of time.
const MAX_UNANSWERED: usize = 20_000;

/// Read on its own first, so that a newer file is named as such whatever else it holds.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File<R> {
    format: String,
    version: u64,
    player: String,
    played_at: String,
    recording: R,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("{0}")]
    Unreadable(#[from] io::Error),
    #[error("it is not a Reckon replay")]
    Foreign,
    #[error("it is homework with many rounds; `reckon import` takes it in")]
    HandIn,
    #[error("it is from a newer release (format {0})")]
    Newer(u64),
    #[error("a newer release wrote it, with {0}; upgrade to play it")]
    Unknown(String),
    #[error("it is past the limit of {0}")]
    TooLarge(String),
    #[error("it is cut short")]
    Cut,
    #[error("it is damaged: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for ReplayError {
    fn from(error: serde_json::Error) -> Self {
        /// The message may quote any amount of the file.
        const QUOTED_CHARS: usize = 200;
        match error.is_eof() {
            true => Self::Cut,
            false => Self::Damaged(error.to_string().chars().take(QUOTED_CHARS).collect()),
        }
    }
}

/// The game in a file, with its player and date made safe to show.
pub fn read(path: &Path) -> Result<SavedRound, ReplayError> {
    let SavedRound { player, played_at, replay } = parse(&files::read_text(path, LIMIT)?)?;
    Ok(SavedRound { player: excerpt(&player), played_at: excerpt(&played_at), replay })
}

/// Succeeds if `text` says that it is a replay file, of a version that this release reads.
pub(super) fn check_header(text: &str) -> Result<(), ReplayError> {
    if !text.trim_start().starts_with('{') {
        return Err(ReplayError::Foreign);
    }
    match serde_json::from_str(text)? {
        Header { format, version: 1..=VERSION } if format == FORMAT => Ok(()),
        Header { format, version } if format == FORMAT && version > VERSION => {
            Err(ReplayError::Newer(version))
        }
        Header { format, .. } if format == HAND_IN_FORMAT => Err(ReplayError::HandIn),
        _ => Err(ReplayError::Foreign),
    }
}

/// Refuses what no play could make, before it takes many times its size in memory.
fn check_size(text: &str) -> Result<(), ReplayError> {
    #[derive(Deserialize)]
    struct Lists<'a> {
        #[serde(borrow)]
        questions: &'a RawValue,
        #[serde(borrow)]
        inputs: &'a RawValue,
    }

    let Lists { questions, inputs } = serde_json::from_str::<File<Lists>>(text)?.recording;
    let values = |json: &str| json.matches([',', '[', '{']).count();
    if values(text) - values(questions.get()) - values(inputs.get()) > MAX_OTHER_VALUES {
        return Err(ReplayError::TooLarge(format!("{MAX_OTHER_VALUES} values in a round's rules")));
    }
    let count =
        |list: &RawValue| serde_json::from_str(list.get()).map(|it: Vec<IgnoredAny>| it.len());
    if count(questions)? > count(inputs)? + MAX_UNANSWERED {
        return Err(ReplayError::TooLarge(format!("{MAX_UNANSWERED} unanswered questions")));
    }
    Ok(())
}

pub(super) fn parse(text: &str) -> Result<SavedRound, ReplayError> {
    check_header(text)?;
    if let Some(unknown) = serde_json::from_str::<File<Outline>>(text)?.recording.unknown() {
        return Err(ReplayError::Unknown(unknown));
    }
    check_size(text)?;
    let file: File<Recording> = serde_json::from_str(text)?;
    let replay = file.recording.replay().map_err(|why| ReplayError::Damaged(why.to_string()))?;
    Ok(SavedRound { player: file.player, played_at: file.played_at, replay })
}

pub(super) fn contents(saved: &SavedRound) -> impl Serialize + use<> {
    File {
        format: FORMAT.into(),
        version: VERSION,
        player: saved.player.clone(),
        played_at: saved.played_at.clone(),
        recording: Recording::of(saved.replay.finished()),
    }
}

/// The file's text, unless it should not be shared or could not be read again.
pub fn text(saved: &SavedRound) -> io::Result<String> {
    if saved.replay.finished().is_set_aside() {
        return Err(io::Error::other(
            "that daily is unfinished, and the file would hold its answer",
        ));
    }
    let text = serde_json::to_string_pretty(&contents(saved))? + "\n";
    LIMIT.check(text.len() as u64)?;
    Ok(text)
}

/// Writes the file, but never over one that holds something else.
pub fn write(path: &Path, saved: &SavedRound) -> io::Result<()> {
    files::write_unless_taken(path, &text(saved)?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::{Input, Millis};
    use crate::testing::{round, seeded, sprint};

    fn sample() -> String {
        let mut round = round(sprint("questions = 1", &["7 * 8"]));
        round.engine.input(Millis(900), Input::line("54"));
        round.engine.input(Millis(1840), Input::line("56"));
        let replay = Recording::of(&round).replay().unwrap();
        text(&SavedRound {
            player: "Ada".into(),
            played_at: "2026-12-25T09:30:00+01:00".into(),
            replay,
        })
        .unwrap()
    }

    #[test]
    fn a_bad_file_is_refused_with_the_cause() {
        let refusal = |text: &str| parse(text).unwrap_err().to_string();
        let edited = |old, new| refusal(&sample().replace(old, new));
        assert_eq!(refusal(&sample()[..200]), "it is cut short");
        assert_eq!([refusal("hello"), refusal("{}")], ["it is not a Reckon replay"; 2]);
        assert_eq!(
            edited("\"version\": 2", "\"version\": 3"),
            "it is from a newer release (format 3)"
        );
        assert!(edited("line 54", "fly 54").contains("`900 fly 54` is not a timed input at line"));
        assert_eq!(edited("7 * 8", "7 * 9"), "it is damaged: its inputs stop before the game ends");
    }

    #[test]
    fn an_unknown_game_or_setting_is_from_a_newer_release() {
        for (old, new, named) in [
            (r#""math""#, r#""chess""#, "the game `chess`"),
            (r#""play_version": 3"#, r#""play_version": 9"#, "version 9 of the rules of play"),
            (r#""rules": {"#, r#""rules": {"wind": {"from": 3},"#, "the setting `wind`"),
        ] {
            let refusal = parse(&sample().replace(old, new)).unwrap_err().to_string();
            assert!(refusal.starts_with(&format!("a newer release wrote it, with {named}")));
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_edit_is_refused_or_leaves_a_game_that_can_be_shared_again(
            at in 0..sample().len(),
            cut in 0..4_usize,
            inserted in "[0-9]{0,20}|\\PC{0,3}",
        ) {
            let mut edited = sample();
            edited.replace_range(at..edited.len().min(at + cut), &inserted);
            if let Ok(saved) = parse(&edited) {
                let again = parse(&text(&saved).unwrap()).unwrap();
                prop_assert_eq!(again.replay.finished().summary(), saved.replay.finished().summary());
            }
        }
    }
}
