//! What every game's rules can do: be asked for, be put in words, and deal a game.

use std::sync::Arc;

use jiff::civil::Date;

use super::origin::{Mode, Origin};
use super::teaching::Teaching;
use crate::engine::text::excerpt;
use crate::engine::{PlayVersion, Seed, Summary};
use crate::questions::{Question, QuestionRules, Source};
use crate::settings::{Changes, SettingError, Settings, Value, Values};

/// The facts about a game that hold under any rules.
pub struct About {
    /// Its command, its table in the config file, and its name in stored data.
    pub name: &'static str,
    /// What it is called on screen.
    pub title: &'static str,
    /// If not, it is won by finding a secret.
    pub asks_questions: bool,
    pub daily_mode: Mode,
    /// The settings that a repeat command gives by a flag of their own, each with that flag.
    pub flags: &'static [(&'static str, &'static str)],
    /// A result as records and lists give it: `12 in 61.2 s`, `3 guesses`.
    pub result: fn(&Summary) -> String,
}

/// A named set of the sprint's settings, as changes to its defaults.
#[derive(Clone, Debug, PartialEq)]
pub struct Preset {
    pub name: String,
    pub changes: Changes,
}

impl Preset {
    pub const TABLES: &str = "tables";

    /// Asking for some times tables means their preset, if no other is `named`.
    pub fn implied(named: Option<String>, asks_tables: bool) -> Option<String> {
        named.or_else(|| asks_tables.then(|| Self::TABLES.into()))
    }

    /// `error`, as met under this preset.
    pub fn blame(&self, error: SettingError) -> SettingError {
        SettingError { message: format!("with the preset {}, {error}", self.name), ..error }
    }
}

/// The text of a player's own list of secrets.
#[derive(Clone, Debug)]
pub struct OwnList {
    pub name: String,
    /// Shared, since a list may be many megabytes long.
    pub text: Arc<String>,
}

/// What a player asks of a game's rules.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub changes: Changes,
    pub preset: Option<Preset>,
    pub secret: Option<String>,
    pub list: Option<OwnList>,
}

/// What settles one game under some rules.
#[derive(Clone, Debug)]
pub struct Deal {
    pub seed: Seed,
    pub source: Source,
    /// The date, for a daily.
    pub day: Option<Date>,
    pub secret: Option<String>,
    pub teaching: Teaching,
}

impl Deal {
    pub fn seeded(seed: Seed) -> Self {
        Self {
            seed,
            source: Source::Seeded,
            day: None,
            secret: None,
            teaching: Teaching::default(),
        }
    }

    pub fn origin(&self, game: &About, preset: Option<String>) -> Origin {
        let mode = match (&self.source, self.day, &self.secret) {
            (Source::Weighted(_), ..) => Mode::Drill,
            (_, Some(_), _) => game.daily_mode,
            (_, _, Some(_)) => Mode::Set,
            _ => Mode::Seeded,
        };
        let daily = self.day.map(|day| day.to_string());
        Origin { seed: self.seed, mode, preset, daily, stage: None }
    }
}

/// Why what a recording says was asked can't be asked again.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum AskedError {
    #[error("its rules can't be played: {0}")]
    Rules(#[from] SettingError),
    #[error("`{}` is not a question or secret under its rules", excerpt(.0))]
    Question(String),
}

/// The questions or secret of a recording.
pub struct Asked<'a> {
    pub version: PlayVersion,
    pub seed: Seed,
    pub texts: &'a [String],
    pub own_words: bool,
    pub teaching: &'a Teaching,
    /// The name of the rule that a secret word was read by.
    pub lettering: Option<&'a str>,
}

impl Asked<'_> {
    pub fn questions(&self) -> Result<Vec<Question>, AskedError> {
        let read = |text: &String| text.parse().map_err(|_| AskedError::Question(text.clone()));
        self.texts.iter().map(read).collect()
    }

    pub fn secret<T>(&self, read: impl FnOnce(&str) -> Option<T>) -> Result<T, AskedError> {
        let text = self.texts.first().map_or("", String::as_str);
        read(text).ok_or_else(|| AskedError::Question(text.into()))
    }
}

pub trait GameRules: Settings + Clone {
    type Game;
    const ABOUT: About;

    /// These rules, which are the config file's, with what the game takes from `preset`.
    fn under_preset(self, _preset: &Preset) -> Result<Self, SettingError> {
        Ok(self)
    }

    /// These rules, which are the config file's, as `overrides` would have them. Anything that the
    /// player should know about that is added to `notes`.
    fn with_overrides(
        self,
        overrides: &Overrides,
        _notes: &mut Vec<String>,
    ) -> Result<Self, SettingError> {
        self.with(&overrides.changes)
    }

    fn deal(&self, deal: Deal) -> Result<Self::Game, SettingError>;

    /// The game that a recording started from.
    fn recorded(self, asked: &Asked) -> Result<Self::Game, AskedError>;

    /// Such as `60 s · 2 operators`. What sets these rules apart from `preset`, or else from the
    /// defaults, is always named.
    fn label(&self, origin: &Origin, preset: Option<&Preset>) -> String;

    /// What is asked, in a game of questions.
    fn questions(&self) -> Option<&QuestionRules> {
        None
    }

    /// Whether the secret comes from the player's own list.
    fn has_own_words(&self) -> bool {
        false
    }
}

/// Each of `changes` in words, but for those that a label has `covered` already.
pub fn in_words(changes: Values, covered: &[&str]) -> impl Iterator<Item = String> {
    changes.into_iter().filter(|(name, _)| !covered.contains(name)).map(|(name, value)| {
        let name = name.replace('_', " ");
        match value {
            Value::Flag(true) => name,
            Value::Flag(false) => format!("no {name}"),
            value => format!("{name} {}", value.to_string().replace('"', "")),
        }
    })
}
