//! A game as it is stored: enough to play it again exactly, with no generator, config or coach.

use serde::{Deserialize, Serialize};
use toml::Table;

use super::input::Timed;
use super::setting::{Fault, Settings};
use super::text::{excerpt, printable};
use super::{Ending, Engine, Game, Millis, Origin, Replay, Round, Score, Spec, guess, math, word};

/// The latest moment in a game. A year is far past real play, and keeps sums of times small.
const LAST_MOMENT: Millis = Millis::from_seconds(366 * 24 * 60 * 60);

const MAX_LABEL_CHARS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    game: Game,
    #[serde(flatten)]
    origin: Origin,
    /// A setting that is left out has its default.
    rules: Table,
    own_words: bool,
    /// Each question as it was asked, or the secret.
    questions: Vec<String>,
    inputs: Vec<Timed>,
    /// What the inputs come to, so that a cut or edited recording can be told from a whole one.
    result: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Outcome {
    ending: Ending,
    score: Score,
    elapsed_ms: Millis,
}

/// Why a recording can't be played.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Nonsense {
    #[error("its rules can't be played: {0}")]
    Rules(#[from] Fault),
    #[error("`{}` is not a question or secret under its rules", excerpt(.0))]
    Question(String),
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

impl Recording {
    pub fn of(engine: &Engine) -> Self {
        let (round, summary) = (engine.round(), engine.summary());
        Self {
            game: round.game(),
            origin: engine.origin().clone(),
            rules: round.settings().into_iter().map(|(name, value)| (name.into(), value)).collect(),
            own_words: round.has_own_words(),
            questions: round.play().asked(),
            inputs: engine.log().to_vec(),
            result: Outcome {
                ending: summary.ending,
                score: summary.score,
                elapsed_ms: summary.elapsed,
            },
        }
    }

    /// The game ready to be watched, once playing it through has shown that it is whole.
    pub fn replay(self) -> Result<Replay, Nonsense> {
        let plain =
            |label: &String| label.chars().count() <= MAX_LABEL_CHARS && printable(label) == *label;
        if !self.origin.preset.iter().chain(&self.origin.daily).all(plain) {
            return Err(Nonsense::Label);
        }
        if self.result.elapsed_ms > LAST_MOMENT {
            return Err(Nonsense::TooLong);
        }
        let spec = Spec { round: self.round()?, origin: self.origin };
        let replay = Replay::new(spec, self.inputs.clone());
        let again = Self::of(replay.finished());
        if !replay.finished().is_over() {
            Err(Nonsense::Unfinished)
        } else if again.inputs != self.inputs {
            Err(Nonsense::Inputs)
        } else if (again.questions.len(), again.result) != (self.questions.len(), self.result) {
            Err(Nonsense::Mismatch)
        } else {
            Ok(replay)
        }
    }

    fn round(&self) -> Result<Round, Nonsense> {
        let secret = self.questions.first().map_or("", String::as_str);
        let bad = |text: &str| Nonsense::Question(text.into());
        Ok(match self.game {
            Game::Math => {
                let rules = math::Rules::default().with(&self.rules)?;
                let listed = self.questions.iter().map(|text| text.parse().map_err(|_| bad(text)));
                let source = math::Source::Listed(listed.collect::<Result<_, _>>()?);
                math::Round::new(rules, self.origin.seed, source)?.into()
            }
            Game::Guess => {
                let rules = guess::Rules::default().with(&self.rules)?;
                let round = secret.parse().ok().and_then(|n| guess::Round::with_secret(rules, n));
                Round::Guess(round.ok_or_else(|| bad(secret))?)
            }
            Game::Word => {
                let rules = word::Rules::default().with(&self.rules)?;
                let vocabulary = match self.own_words {
                    true => word::Vocabulary::Own([].into()),
                    false => word::Vocabulary::BuiltIn,
                };
                let secret = secret.parse().map_err(|_| bad(secret))?;
                Round::Word(word::Round::new(rules, secret, vocabulary))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{guess_game, sprint, word_game};
    use crate::game::{Input, Seed};

    fn recording() -> Recording {
        let mut engine = sprint("questions = 2", &["1 + 1", "2 + 2"]);
        engine.apply(Millis(1000), Input::line("2"));
        engine.apply(Millis(2500), Input::line("4"));
        Recording::of(&engine)
    }

    fn refusal(edit: impl FnOnce(&mut Recording)) -> Option<Nonsense> {
        let mut recording = recording();
        edit(&mut recording);
        recording.replay().err()
    }

    #[test]
    fn a_replay_uses_the_recorded_questions_whatever_the_seed() {
        let mut recording = recording();
        recording.origin.seed = Seed(7);
        assert_eq!(recording.replay().unwrap().finished().origin().seed, Seed(7));
    }

    #[test]
    fn rules_left_out_have_their_defaults() {
        assert_eq!(refusal(|r| r.rules.retain(|name, _| name == "questions")), None);
    }

    #[test]
    fn an_edited_recording_is_refused_with_the_cause() {
        assert_eq!(refusal(|r| r.inputs.truncate(1)), Some(Nonsense::Unfinished));
        assert_eq!(refusal(|r| r.inputs[0].at = Millis(3000)), Some(Nonsense::Inputs));
        assert_eq!(refusal(|r| r.result.score = Score::each(3)), Some(Nonsense::Mismatch));
        assert_eq!(refusal(|r| r.questions.push("1".into())), Some(Nonsense::Mismatch));
        const YEAR: Millis = Millis(31_622_400_000);
        assert_eq!(refusal(|r| r.result.elapsed_ms = YEAR + Millis(1)), Some(Nonsense::TooLong));
        assert_eq!(refusal(|r| r.result.elapsed_ms = YEAR), Some(Nonsense::Mismatch));
        assert_eq!(refusal(|r| r.origin.preset = Some("\x1b[2J".into())), Some(Nonsense::Label));
        assert_eq!(refusal(|r| r.origin.daily = Some("9".repeat(65))), Some(Nonsense::Label));
        assert_eq!(refusal(|r| r.origin.daily = Some("2026-12-25".into())), None);
        let question = refusal(|r| r.questions[0] = "1 / 0".into());
        assert_eq!(question, Some(Nonsense::Question("1 / 0".into())));
        let rules = refusal(|r| drop(r.rules.insert("min".into(), 99.into())));
        assert!(matches!(rules, Some(Nonsense::Rules(_))));
    }

    #[test]
    fn a_secret_is_the_same_however_its_accents_are_stored() {
        let mut engine = word_game("", "éclair");
        engine.apply(Millis(1), Input::line("éclair"));
        let recording =
            Recording { questions: vec!["e\u{301}clair".into()], ..Recording::of(&engine) };
        assert_eq!(recording.replay().unwrap().finished().summary(), engine.summary());
    }

    #[test]
    fn a_secret_outside_its_range_is_refused() {
        let mut recording = Recording::of(&guess_game("", 62));
        recording.questions = vec!["101".into()];
        assert_eq!(recording.replay().err(), Some(Nonsense::Question("101".into())));
    }
}
