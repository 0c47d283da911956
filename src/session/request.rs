//! What a player asks to play, by flags or on the title screen.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::error::{SessionError, refuse};
use crate::config::ladder;
use crate::engine::Seed;
use crate::files;
use crate::games::ladder::Ladder;
use crate::games::{GameKind, OwnList, daily};
use crate::settings::Changes;

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub game: GameKind,
    /// Settings that override the preset or the config file.
    pub changes: Changes,
    /// Whether the preset and the changes are the player's options, and not flags.
    pub is_from_options: bool,
    pub seed: Option<Seed>,
    pub daily: bool,
    pub preset: Option<String>,
    pub drill: bool,
    pub ghost: Option<GameRef>,
    pub practise: Option<GameRef>,
    pub secret: Option<String>,
    /// The text of a list of the player's own. A request names no file but a past game's.
    pub list: Option<OwnList>,
}

impl Request {
    /// Whether it replays a past game's rules, so that the config file's have no say.
    pub fn is_of_a_past_game(&self) -> bool {
        self.ghost.is_some() || self.practise.is_some()
    }

    /// Refuses all but a seed, since `flag` chooses the questions.
    pub(super) fn check_has_no_rules(&self, flag: &str) -> Result<(), SessionError> {
        let Self { changes, daily, preset, drill, list, .. } = self;
        let has_rules = !changes.is_empty() || preset.is_some() || list.is_some();
        if has_rules || *daily || *drill || self.is_of_a_past_game() {
            return refuse(format!(
                "{flag} chooses the questions, so of a sprint's flags it takes only --questions and --seed"
            ));
        }
        Ok(())
    }

    /// Refuses flags that contradict each other, such as `--daily` with `--seed`.
    pub fn check(&self) -> Result<(), SessionError> {
        let mut changed = self.changes.keys();
        let setting = changed.find(|name| !(self.daily && daily::keeps(name)));
        let setting = setting.map(|name| format!("a change to `{name}`"));
        let flag = |given: bool, name: &str| given.then(|| format!("--{name}"));
        let seed = flag(self.seed.is_some(), "seed");
        let daily = flag(self.daily, "daily");
        let preset = flag(self.preset.is_some(), "preset");
        let drill = flag(self.drill, "drill");
        let ghost = flag(self.ghost.is_some(), "ghost");
        let practise = flag(self.practise.is_some(), "practise");
        let secret = flag(self.secret.is_some(), "secret");
        let list =
            flag(self.list.is_some(), if self.game.asks_questions() { "list" } else { "words" });
        let recorded = "plays the rules and questions of a past game";
        let clashes = [
            (&ghost, recorded, vec![&setting, &seed, &daily, &preset, &drill, &practise, &list]),
            (&practise, recorded, vec![&setting, &seed, &daily, &preset, &drill, &list]),
            (&list, "asks every question in turn", vec![&drill]),
            (&daily, "is the same for everyone", vec![&setting, &seed, &drill, &secret, &list]),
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

/// A past game, as a player names it.
#[derive(Clone, Debug, PartialEq)]
pub enum GameRef {
    Id(u64),
    Last,
    /// The record under the rules last played.
    Best,
    File(PathBuf),
}

impl FromStr for GameRef {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text.trim().to_lowercase().as_str() {
            "last" => Self::Last,
            "best" => Self::Best,
            other => other.parse().map_or_else(|_| Self::File(text.into()), Self::Id),
        })
    }
}

impl GameRef {
    /// The game that it is the command or the title of, where a file would make no sense.
    pub fn as_kind(&self) -> Option<GameKind> {
        let Self::File(path) = self else { return None };
        let name = path.to_str()?.trim();
        let names = |game: &GameKind| [game.name(), game.about().title];
        let is_named = |game: &GameKind| names(game).iter().any(|n| n.eq_ignore_ascii_case(name));
        GameKind::ALL.iter().copied().find(is_named)
    }
}

pub fn read_list(path: &Path) -> Result<OwnList, SessionError> {
    files::list::read(path).or_else(refuse)
}

/// The ladder in `file`, or else the built-in one.
pub fn read_ladder(file: Option<&Path>) -> Result<Ladder, SessionError> {
    ladder::read(file).or_else(|why| refuse(why.to_string()))
}
