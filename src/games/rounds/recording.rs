//! A game as it is stored: enough to play it again exactly, with no generator, config or coach.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::list::{AnyGame, GameKind};
use super::replay::Replay;
use super::round::Round;
use crate::engine::text::{excerpt, printable};
use crate::engine::{Ending, Millis, PlayVersion, Score, Timed};
use crate::games::common::origin::Origin;
use crate::games::common::rules::{Asked, AskedError};
use crate::games::common::teaching::Teaching;
use crate::games::word::Lettering;
use crate::settings::{Changes, to_changes};

/// The latest moment in a game. A year is far past real play, and keeps sums of times small.
const LAST_MOMENT: Millis = Millis::from_seconds(366 * 24 * 60 * 60);

const MAX_LABEL_CHARS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    game: GameKind,
    /// The first releases didn't store it.
    #[serde(default = "first_version")]
    play_version: PlayVersion,
    #[serde(flatten)]
    origin: Origin,
    /// A setting that is left out has its default.
    rules: Changes,
    own_words: bool,
    /// How a word game read its letters. It is no setting, so it splits no records, and a release
    /// that doesn't know it passes over it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lettering: Option<String>,
    #[serde(default, skip_serializing_if = "Teaching::is_default")]
    teaching: Teaching,
    /// Each question as it was asked, or the secret.
    questions: Vec<String>,
    inputs: Vec<Timed>,
    /// What the inputs come to, so that a cut or edited recording can be told from a whole one.
    result: Claim,
}

fn first_version() -> PlayVersion {
    PlayVersion::V1
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Claim {
    ending: Ending,
    score: Score,
    elapsed_ms: Millis,
}

impl Claim {
    fn of(round: &Round) -> Self {
        let summary = round.summary();
        Self { ending: summary.ending, score: summary.score, elapsed_ms: summary.elapsed }
    }
}

/// Why a recording can't be played.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RecordingError {
    #[error(transparent)]
    Asked(#[from] AskedError),
    #[error("its preset or date is not a short, plain name")]
    Label,
    #[error("it lasts more than a year")]
    TooLong,
    #[error("its inputs stop before the game ends")]
    Unfinished,
    #[error("its inputs are out of order, or could not have been made")]
    Inputs,
    #[error("its inputs don't match its questions and result")]
    Mismatch,
}

/// The part of a recording that says whether this release could play it.
#[derive(Deserialize)]
pub struct Outline {
    game: String,
    play_version: Option<u64>,
    rules: BTreeMap<String, IgnoredAny>,
    lettering: Option<String>,
}

impl Outline {
    /// The version, game, lettering or setting that this release doesn't have, if there is one.
    pub fn unknown(&self) -> Option<String> {
        if let Some(Err(version)) = self.play_version.map(PlayVersion::try_from) {
            return Some(version);
        }
        let Ok(game) = self.game.parse::<GameKind>() else {
            return Some(format!("the game `{}`", excerpt(&self.game)));
        };
        if let Some(name) =
            self.lettering.as_ref().filter(|it| Lettering::named(Some(it)).is_none())
        {
            return Some(format!("the lettering `{}`", excerpt(name)));
        }
        let setting = self.rules.keys().find(|name| !game.has_setting(name))?;
        Some(format!("the setting `{}`", excerpt(setting)))
    }
}

impl Recording {
    pub fn of(round: &Round) -> Self {
        let rules = round.game().rules();
        Self {
            game: round.kind(),
            play_version: round.game().playable().version(),
            origin: round.origin.clone(),
            rules: to_changes(rules.changes()),
            own_words: rules.has_own_words(),
            lettering: match round.game() {
                AnyGame::Word(word) => word.lettering().name().map(String::from),
                _ => None,
            },
            teaching: round.game().playable().teaching(),
            questions: round.game().playable().asked(),
            inputs: round.engine.log().to_vec(),
            result: Claim::of(round),
        }
    }

    /// The game ready to be watched, once playing it through has shown that it is whole.
    pub fn replay(self) -> Result<Replay, RecordingError> {
        let plain =
            |label: &String| label.chars().count() <= MAX_LABEL_CHARS && printable(label) == *label;
        if !self.origin.preset.iter().chain(&self.origin.daily).all(plain) {
            return Err(RecordingError::Label);
        }
        let last_input = self.inputs.last().map_or(Millis::ZERO, |input| input.at);
        if self.result.elapsed_ms.max(last_input) > LAST_MOMENT {
            return Err(RecordingError::TooLong);
        }
        let asked = Asked {
            version: self.play_version,
            seed: self.origin.seed,
            texts: &self.questions,
            own_words: self.own_words,
            teaching: &self.teaching,
            lettering: self.lettering.as_deref(),
        };
        let game =
            self.game.defaults().with(&self.rules).map_err(AskedError::from)?.recorded(&asked)?;
        let replay = Replay::new(Round::new(self.origin, game), &self.inputs);
        let round = replay.finished();
        if !(round.engine.is_over() || round.is_set_aside()) {
            Err(RecordingError::Unfinished)
        } else if round.engine.log() != self.inputs {
            Err(RecordingError::Inputs)
        } else if round.game().playable().asked().len() != self.questions.len()
            || Claim::of(round) != self.result
        {
            Err(RecordingError::Mismatch)
        } else {
            Ok(replay)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Input, Seed};
    use crate::settings::Value;
    use crate::testing::{changes, number_game, round, sprint, word_game};

    fn recording() -> Recording {
        let mut played = round(sprint("questions = 2", &["1 + 1", "2 + 2"]));
        played.engine.input(Millis(1000), Input::line("2"));
        played.engine.input(Millis(2500), Input::line("4"));
        Recording::of(&played)
    }

    fn refusal(edit: impl FnOnce(&mut Recording)) -> Option<RecordingError> {
        let mut recording = recording();
        edit(&mut recording);
        recording.replay().err()
    }

    #[test]
    fn a_replay_uses_the_recorded_questions_whatever_the_seed() {
        let mut recording = recording();
        recording.origin.seed = Seed(7);
        assert_eq!(recording.replay().unwrap().finished().origin.seed, Seed(7));
    }

    #[test]
    fn only_the_rules_that_differ_from_the_defaults_are_written() {
        assert_eq!(recording().rules, changes("questions = 2"));
    }

    #[test]
    fn an_edited_recording_is_refused_with_the_cause() {
        assert_eq!(refusal(|r| r.inputs.truncate(1)), Some(RecordingError::Unfinished));
        assert_eq!(refusal(|r| r.inputs[0].at = Millis(3000)), Some(RecordingError::Inputs));
        assert_eq!(refusal(|r| r.result.score = Score::each(3)), Some(RecordingError::Mismatch));
        assert_eq!(refusal(|r| r.questions.push("1".into())), Some(RecordingError::Mismatch));
        const YEAR: Millis = Millis(31_622_400_000);
        assert_eq!(
            refusal(|r| r.result.elapsed_ms = YEAR + Millis(1)),
            Some(RecordingError::TooLong)
        );
        assert_eq!(refusal(|r| r.inputs[1].at = YEAR + Millis(1)), Some(RecordingError::TooLong));
        assert_eq!(refusal(|r| r.result.elapsed_ms = YEAR), Some(RecordingError::Mismatch));
        assert_eq!(
            refusal(|r| r.origin.preset = Some("\x1b[2J".into())),
            Some(RecordingError::Label)
        );
        assert_eq!(refusal(|r| r.origin.daily = Some("9".repeat(65))), Some(RecordingError::Label));
        assert_eq!(refusal(|r| r.origin.daily = Some("2026-12-25".into())), None);
        let question = refusal(|r| r.questions[0] = "1 / 0".into());
        assert_eq!(question, Some(AskedError::Question("1 / 0".into()).into()));
        let rules = refusal(|r| drop(r.rules.insert("min".into(), Value::Whole(99))));
        assert!(matches!(rules, Some(RecordingError::Asked(AskedError::Rules(_)))));
    }

    #[test]
    fn a_secret_is_the_same_however_its_accents_are_stored() {
        let mut played = round(word_game("", "éclair"));
        played.engine.input(Millis(1), Input::line("éclair"));
        let recording =
            Recording { questions: vec!["e\u{301}clair".into()], ..Recording::of(&played) };
        assert_eq!(recording.replay().unwrap().finished().summary(), played.summary());
    }

    #[test]
    fn a_secret_outside_its_range_is_refused() {
        let mut recording = Recording::of(&round(number_game("", 62)));
        recording.questions = vec!["101".into()];
        assert_eq!(recording.replay().err(), Some(AskedError::Question("101".into()).into()));
    }
}
