//! The games, and what the engine needs from each.

use std::fmt;

use serde::{Deserialize, Serialize};
use toml::Value;

use super::setting::Settings;
use super::{Ending, Feedback, Millis, Summary, guess, math, word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    #[default]
    Math,
    Guess,
    Word,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Math, Self::Guess, Self::Word];

    /// The game's command, its table in the config file, and its name in stored data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Math => "math",
            Self::Guess => "guess",
            Self::Word => "word",
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The part of a game that is its own. The engine keeps the clock, the entry and the log.
pub(super) trait Play {
    /// The character that the key `c` adds to `entry`, if any.
    fn key(&self, entry: &str, c: char) -> Option<char>;

    /// Takes an answer or a guess, which is neither empty nor too long.
    fn submit(&mut self, now: Millis, text: &str) -> Feedback;

    /// How the round ended, if play has ended it.
    fn ending(&self) -> Option<Ending>;

    /// The figures that are the game's to know; the engine adds the ending, time and pauses.
    fn summary(&self) -> Summary;

    /// The questions asked, or the secret, as a recording stores them.
    fn asked(&self) -> Vec<String>;
}

#[derive(Clone, Debug)]
pub enum Round {
    Math(Box<math::Round>),
    Guess(guess::Round),
    Word(word::Round),
}

impl Round {
    pub fn game(&self) -> Game {
        match self {
            Self::Math(_) => Game::Math,
            Self::Guess(_) => Game::Guess,
            Self::Word(_) => Game::Word,
        }
    }

    pub fn as_sprint(&self) -> Option<&math::Round> {
        match self {
            Self::Math(round) => Some(round),
            _ => None,
        }
    }

    /// Every rule in force, as settings.
    pub fn settings(&self) -> Vec<(&'static str, Value)> {
        match self {
            Self::Math(round) => round.rules().values(),
            Self::Guess(round) => round.rules().values(),
            Self::Word(round) => round.rules().values(),
        }
    }

    /// The settings that are not at their defaults.
    pub fn changes(&self) -> Vec<(&'static str, Value)> {
        match self {
            Self::Math(round) => round.rules().changes_from(&Default::default()),
            Self::Guess(round) => round.rules().changes_from(&Default::default()),
            Self::Word(round) => round.rules().changes_from(&Default::default()),
        }
    }

    /// Whether the secret comes from the player's own word list.
    pub fn has_own_words(&self) -> bool {
        matches!(self, Self::Word(round) if round.vocabulary().is_own())
    }

    pub(super) fn play(&self) -> &dyn Play {
        match self {
            Self::Math(round) => round.as_ref(),
            Self::Guess(round) => round,
            Self::Word(round) => round,
        }
    }

    pub(super) fn play_mut(&mut self) -> &mut dyn Play {
        match self {
            Self::Math(round) => round.as_mut(),
            Self::Guess(round) => round,
            Self::Word(round) => round,
        }
    }
}

impl From<math::Round> for Round {
    fn from(round: math::Round) -> Self {
        Self::Math(Box::new(round))
    }
}
