//! What a player asks to play, by flags or on the title screen.

use std::path::PathBuf;

use super::error::SessionError;
use super::past::GameRef;
use crate::engine::Seed;
use crate::games::GameKind;
use crate::settings::Changes;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    pub game: GameKind,
    /// Settings that override the preset or the config file.
    pub changes: Changes,
    pub seed: Option<Seed>,
    pub daily: bool,
    pub preset: Option<String>,
    pub drill: bool,
    pub ghost: Option<GameRef>,
    pub practise: Option<GameRef>,
    pub secret: Option<String>,
    pub words: Option<PathBuf>,
}

impl Request {
    /// Whether it replays a past game's rules, so that the config file's have no say.
    pub fn is_of_a_past_game(&self) -> bool {
        self.ghost.is_some() || self.practise.is_some()
    }

    /// Whether the round depends on what the player has played before.
    pub fn reads_history(&self) -> bool {
        self.drill || self.is_of_a_past_game() || (self.daily && self.game.about().is_guessing)
    }

    /// Some overrides settle so much of a round that others would have nothing left to do.
    pub fn check(&self) -> Result<(), SessionError> {
        let setting = self.changes.keys().next().map(|name| format!("a change to `{name}`"));
        let flag = |given: bool, name: &str| given.then(|| format!("--{name}"));
        let seed = flag(self.seed.is_some(), "seed");
        let daily = flag(self.daily, "daily");
        let preset = flag(self.preset.is_some(), "preset");
        let drill = flag(self.drill, "drill");
        let ghost = flag(self.ghost.is_some(), "ghost");
        let practise = flag(self.practise.is_some(), "practise");
        let secret = flag(self.secret.is_some(), "secret");
        let words = flag(self.words.is_some(), "words");
        let recorded = "plays the rules and questions of a past game";
        let clashes = [
            (&ghost, recorded, vec![&setting, &seed, &daily, &preset, &drill, &practise]),
            (&practise, recorded, vec![&setting, &seed, &daily, &preset, &drill]),
            (&daily, "is the same for everyone", vec![&setting, &seed, &drill, &secret, &words]),
            (&secret, "sets the word", vec![&seed]),
        ];
        for (flag, effect, others) in clashes {
            if let Some((flag, other)) = flag.as_ref().zip(others.into_iter().flatten().next()) {
                return Err(SessionError::Refused(format!(
                    "{flag} {effect}, so it can't go with {other}"
                )));
            }
        }
        Ok(())
    }
}
